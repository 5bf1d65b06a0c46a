//! Putting rules together, and refusing nonsense.

use std::collections::BTreeMap;
use std::hash::Hash;

use super::constraint::{Cage, Constraint, Custom, Kind, check_inside};
use super::regions::Regions;
use super::relation::{Allowance, Automaton, Pair, Relation, Sum};
use super::{BoardError, Cell, Digit, MAX_SIZE, MIN_SIZE, Rule};

/// The most constraints of one kind: enough for a dot on every edge of the largest grid. It bounds
/// the tables built from an untrusted file.
const MAX_OF_A_KIND: usize = 1200;

/// The largest weight in a sum, so that no total overflows.
const MAX_WEIGHT: i64 = 10_000;

/// Rules in the making, from [`Rules::builder`](super::Rules::builder). Faults are reported by
/// [`RulesBuilder::build`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(super) regions: Regions,
    pub(super) constraints: Vec<Constraint>,
    /// A shape of boxes that does not fit the grid.
    misfit: Option<(usize, usize)>,
    /// What was wrong with the first custom rule that could not be made.
    fault: Option<String>,
}

impl RulesBuilder {
    pub(super) fn new(size: usize) -> RulesBuilder {
        RulesBuilder {
            regions: Regions::ordinary(size),
            constraints: Vec::new(),
            misfit: None,
            fault: None,
        }
    }

    /// Has boxes of this shape.
    pub fn boxes(mut self, rows: usize, cols: usize) -> RulesBuilder {
        let size = self.regions.size;
        let fits = rows.checked_mul(cols) == Some(size) && size <= MAX_SIZE;
        if fits {
            self.regions = Regions::boxes(size, (rows, cols));
        }
        self.misfit = (!fits).then_some((rows, cols));
        self
    }

    /// Has jigsaw regions in place of boxes: a label for each cell in reading order, or `None` for
    /// a cell in no region. A region with fewer cells than a row only forbids repeats.
    pub fn regions(
        mut self,
        labels: impl IntoIterator<Item = impl Into<Option<usize>>>,
    ) -> RulesBuilder {
        let labels = labels.into_iter().map(Into::into);
        self.regions.labels = labels.take(MAX_SIZE * MAX_SIZE + 1).collect();
        self.misfit = None;
        self
    }

    /// Adds a rule that needs only its name.
    pub fn rule(self, rule: Rule) -> RulesBuilder {
        self.constraint(Constraint::Named(rule))
    }

    /// Adds a set of cells in which no digit repeats.
    pub fn extra_region(self, cells: impl IntoIterator<Item = Cell>) -> RulesBuilder {
        self.constraint(Constraint::ExtraRegion(cells.into_iter().collect()))
    }

    /// Adds a killer cage: no digit repeats in it, and they add up to `sum` if there is one. Cages
    /// may overlap.
    pub fn cage(self, cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> RulesBuilder {
        let cells = cells.into_iter().collect();
        self.constraint(Constraint::Cage(Cage { cells, sum }))
    }

    /// Adds a line, a dot, a mark or any other [constraint](crate::constraint).
    pub fn constraint(mut self, constraint: Constraint) -> RulesBuilder {
        self.constraints.push(constraint);
        self
    }

    /// Adds a rule of your own between two different cells: `allows` their digits.
    ///
    /// ```
    /// use pavane::{Puzzle, Rules};
    ///
    /// let cells = ["r1c1".parse()?, "r1c2".parse()?];
    /// let rules = Rules::builder(4).pair("greater", cells, |a, b| a > b).build()?;
    /// assert_eq!(pavane::count(&Puzzle::blank(rules)).exact(), Some(288 / 2));
    /// # Ok::<(), pavane::BoardError>(())
    /// ```
    pub fn pair(
        self,
        name: &str,
        cells: [Cell; 2],
        allows: impl Fn(Digit, Digit) -> bool,
    ) -> RulesBuilder {
        self.custom(name, cells.to_vec(), |indices, size| {
            if cells[0] == cells[1] {
                return Err(format!(" has {} twice", cells[0]));
            }
            let allows = |a: u32, b: u32| allows(digit(a), digit(b));
            let pair = Pair::new([indices[0], indices[1]], size, allows);
            Ok(Relation::Pair(pair))
        })
    }

    /// Adds a sum of your own: the digits, each times its weight, add up to `total`. They may
    /// repeat. A cell's weight is at most 10,000 either way.
    ///
    /// ```
    /// use pavane::{Puzzle, Rules};
    ///
    /// let terms = [("r1c1".parse()?, 1), ("r1c2".parse()?, -2)];
    /// let rules = Rules::builder(4).sum("double", terms, 0).build()?;
    /// assert_eq!(pavane::count(&Puzzle::blank(rules)).exact(), Some(288 / 6));
    /// # Ok::<(), pavane::BoardError>(())
    /// ```
    pub fn sum(
        self,
        name: &str,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) -> RulesBuilder {
        let mut merged = BTreeMap::new();
        for (cell, weight) in terms {
            *merged.entry(cell).or_insert(0) += i64::from(weight);
        }
        merged.retain(|_, weight| *weight != 0);
        self.custom(name, merged.keys().copied().collect(), |indices, _| {
            if merged.values().any(|weight| weight.abs() > MAX_WEIGHT) {
                return Err(format!(" has a weight beyond the limit of {MAX_WEIGHT}"));
            }
            let terms = indices.into_iter().zip(merged.values().copied());
            Ok(Relation::Sum(Sum::new(terms, total.into())))
        })
    }

    /// Adds a rule of your own along a line. From `start`, `step` reads the digits in order, and
    /// gives the next state or refuses. The rule holds if the last state is one that it `accepts`.
    ///
    /// ```
    /// use pavane::{Cell, Puzzle, Rules};
    ///
    /// let diagonal = (1..=4).filter_map(|i| Cell::new(i, i));
    /// let product = |&so_far: &u32, digit: pavane::Digit| Some(so_far * u32::from(digit.get()));
    /// let rules = Rules::builder(4).automaton("product 4", diagonal, 1, product, |&all| all == 4).build()?;
    /// assert_eq!(pavane::count(&Puzzle::blank(rules)).exact(), Some(8));
    /// # Ok::<(), pavane::BoardError>(())
    /// ```
    pub fn automaton<S: Clone + Eq + Hash>(
        self,
        name: &str,
        cells: impl IntoIterator<Item = Cell>,
        start: S,
        step: impl Fn(&S, Digit) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> RulesBuilder {
        self.custom(name, cells.into_iter().collect(), |indices, size| {
            let step = |state: &S, _, value: u32| step(state, digit(value));
            Automaton::unroll(
                indices,
                size,
                start,
                step,
                accepts,
                &mut Allowance::default(),
            )
            .map(Relation::Automaton)
            .map_err(|cause| format!(" {cause}"))
        })
    }

    /// `relate` takes the cells' indices and the grid's size.
    fn custom(
        mut self,
        name: &str,
        cells: Vec<Cell>,
        relate: impl FnOnce(Vec<usize>, usize) -> Result<Relation, String>,
    ) -> RulesBuilder {
        let size = self.regions.size;
        if self.fault.is_some() || size > MAX_SIZE {
            return self;
        }
        match check_inside(&cells, size).and_then(|()| relate(self.regions.indices(&cells), size)) {
            Ok(relation) => self.constraints.push(Constraint::Custom(Custom {
                name: name.into(),
                cells,
                relation,
                size,
            })),
            Err(cause) => self.fault = Some(format!("the rule {name:?}{cause}")),
        }
        self
    }

    /// Checks the rules, and puts them in the one form that equal rules share.
    pub(super) fn normalize(mut self) -> Result<RulesBuilder, BoardError> {
        let size = self.regions.size;
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(BoardError::Size(size));
        } else if let Some((rows, cols)) = self.misfit {
            let cause = format!("boxes of {rows}x{cols} do not fit a {size}x{size} grid");
            return Err(BoardError::Rules(cause));
        } else if let Some(cause) = self.fault {
            return Err(BoardError::Rules(cause));
        }
        self.constraints.iter_mut().for_each(Constraint::settle);
        (self.regions.settle())
            .and_then(|()| self.spell_out())
            .and_then(|()| self.check_constraints())
            .map_err(BoardError::Rules)?;
        let mut kinds = self.constraints.iter().map(Constraint::kind);
        if self.regions.are_rows() && !kinds.any(Kind::reads_regions) {
            self.regions.labels.fill(None);
        }
        self.constraints.sort();
        self.constraints
            .dedup_by(|a, b| a == b && matches!(a, Constraint::Named(_)));
        Ok(self)
    }

    /// Replaces the rules that stand for others.
    fn spell_out(&mut self) -> Result<(), String> {
        if self.take(Rule::Diagonal) {
            let halves = [Rule::RisingDiagonal, Rule::FallingDiagonal];
            self.constraints.extend(halves.map(Constraint::Named));
        }
        if self.take(Rule::Windoku) {
            let (size, windows) = (self.regions.size, self.regions.windows());
            if windows.is_empty() {
                return Err(format!(
                    "a {size}x{size} grid has no boxes, and so no windows"
                ));
            }
            for window in windows.into_iter().map(Constraint::ExtraRegion) {
                if !self.constraints.contains(&window) {
                    self.constraints.push(window);
                }
            }
        }
        if self.take(Rule::Latin) {
            self.regions.labels.fill(None);
        }
        let disjoint_groups = Constraint::Named(Rule::DisjointGroups);
        if self.regions.is_latin() && self.constraints.contains(&disjoint_groups) {
            return Err("disjoint groups need boxes or regions".into());
        }
        Ok(())
    }

    /// Takes a rule out, and tells whether it was there.
    fn take(&mut self, rule: Rule) -> bool {
        let before = self.constraints.len();
        self.constraints
            .retain(|other| *other != Constraint::Named(rule));
        self.constraints.len() < before
    }

    fn check_constraints(&self) -> Result<(), String> {
        let mut counts: BTreeMap<Kind, usize> = BTreeMap::new();
        for constraint in &self.constraints {
            let noun = constraint.kind().noun();
            let number = counts.entry(constraint.kind()).or_default();
            *number += 1;
            if *number > MAX_OF_A_KIND && !matches!(constraint, Constraint::Named(_)) {
                return Err(format!(
                    "there are more than the limit of {MAX_OF_A_KIND} {noun}s"
                ));
            }
            (constraint.check(&self.regions)).map_err(|cause| format!("{noun} {number}{cause}"))?;
        }
        Ok(())
    }
}

fn digit(value: u32) -> Digit {
    Digit::from_index(value as usize - 1)
}
