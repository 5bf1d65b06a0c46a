//! A constraint of any kind.

use super::filled::Filled;
use super::kind::Kind;
use super::{Arrow, Cage, Custom, Direction, Dot, Line, Mark, Outside, Side, arrow, quadruple};
use crate::base::words;
use crate::board::regions::Regions;
use crate::board::relation::Lowering;
use crate::board::{Cell, Digit, House, MAX_SIZE, Rule};

/// The most cells on one line, or on all the lines of one arrow.
const MAX_LENGTH: usize = MAX_SIZE * MAX_SIZE;

/// One rule beyond the rows, columns and regions. It prints as its name, such as `the thermometer
/// from r1c1 to r1c3`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// A rule that holds throughout the grid.
    Named(Rule),
    /// No digit repeats in these cells.
    ExtraRegion(Vec<Cell>),
    /// A killer cage, from [`RulesBuilder::cage`](crate::RulesBuilder::cage).
    Cage(Cage),
    /// A line through two cells or more, in order.
    Line(Line, Vec<Cell>),
    /// A circle or a pill, and its lines.
    Arrow(Arrow),
    /// A mark between two cells.
    Dot(Dot, [Cell; 2]),
    /// A mark on one cell.
    Mark(Mark, Cell),
    /// Each digit stands in the cells, of which there are at most four, at least as often as it is
    /// listed.
    Quadruple(Vec<Cell>, Vec<Digit>),
    /// The two cells of each pair hold the same digit.
    Clone(Vec<[Cell; 2]>),
    /// The cells, a diagonal that runs this way from the clue, add up to this sum.
    LittleKiller(Vec<Cell>, Direction, u32),
    /// A clue beside a row or a column.
    Outside(Outside, Side),
    /// A rule of your own.
    Custom(Custom),
}

impl Constraint {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Constraint::Named(rule) => rule.kind(),
            Constraint::ExtraRegion(_) => Kind::ExtraRegion,
            Constraint::Cage(_) => Kind::Cage,
            Constraint::Line(line, _) => line.kind(),
            Constraint::Arrow(_) => Kind::Arrow,
            Constraint::Dot(dot, _) => dot.kind(),
            Constraint::Mark(mark, _) => mark.kind(),
            Constraint::Quadruple(..) => Kind::Quadruple,
            Constraint::Clone(_) => Kind::Clone,
            Constraint::LittleKiller(..) => Kind::LittleKiller,
            Constraint::Outside(clue, _) => clue.kind(),
            Constraint::Custom(_) => Kind::Custom,
        }
    }

    /// The cells that it is drawn on or looks at, in a grid of side `size`. A named rule has none.
    pub fn cells(&self, size: usize) -> Vec<Cell> {
        match self {
            Constraint::Named(_) => Vec::new(),
            Constraint::ExtraRegion(cells)
            | Constraint::Line(_, cells)
            | Constraint::Quadruple(cells, _)
            | Constraint::LittleKiller(cells, ..) => cells.clone(),
            Constraint::Cage(cage) => cage.cells.clone(),
            Constraint::Arrow(arrow) => {
                let lines = arrow.lines().iter().flat_map(|line| line.iter().skip(1));
                arrow.pill().iter().chain(lines).copied().collect()
            }
            Constraint::Dot(_, cells) => cells.to_vec(),
            Constraint::Mark(_, cell) => vec![*cell],
            Constraint::Clone(pairs) => pairs.concat(),
            Constraint::Outside(_, side) => side.cells(size.min(MAX_SIZE)),
            Constraint::Custom(custom) => custom.cells.clone(),
        }
    }

    /// Whether it speaks of cells without a mark, and so says more once a mark has gone.
    pub(in crate::board) fn reads_others(&self) -> bool {
        use Rule::{NegativeDifference, NegativeRatio, NegativeXv, NonConsecutive};
        matches!(
            self,
            Constraint::Named(NonConsecutive | NegativeDifference | NegativeRatio | NegativeXv)
                | Constraint::Mark(Mark::Minimum | Mark::Maximum, _)
        )
    }

    /// The plain statement of the rule. `all` are the puzzle's constraints, in order: some rules
    /// speak of cells without a mark.
    pub(in crate::board) fn holds(&self, all: &[Constraint], grid: Filled) -> bool {
        let regions = grid.regions;
        match self {
            Constraint::Named(rule) => rule.holds(&dots(all, regions), grid),
            Constraint::ExtraRegion(cells) => grid.all_differ(&regions.indices(cells)),
            Constraint::Cage(cage) => cage.holds(grid),
            Constraint::Line(line, cells) => line.holds(cells, grid),
            Constraint::Arrow(arrow) => arrow.holds(grid),
            Constraint::Dot(dot, [a, b]) => dot.allows(grid.digit(*a), grid.digit(*b)),
            Constraint::Mark(mark, cell) => {
                mark.holds(regions.index(*cell), has_mark(*mark, all, regions), grid)
            }
            Constraint::Quadruple(cells, digits) => quadruple::holds(cells, digits, grid),
            Constraint::Clone(pairs) => pairs.iter().all(|&[a, b]| grid.digit(a) == grid.digit(b)),
            Constraint::LittleKiller(cells, _, sum) => grid.sum(cells) == *sum,
            Constraint::Outside(clue, side) => clue.holds(&grid.digits(&side.cells(regions.size))),
            Constraint::Custom(custom) => custom.holds(grid),
        }
    }

    /// States the rule in relations.
    pub(in crate::board) fn lower(
        &self,
        all: &[Constraint],
        out: &mut Lowering,
    ) -> Result<(), String> {
        let regions = out.regions;
        let indices = |pair: [Cell; 2]| pair.map(|cell| regions.index(cell));
        match self {
            Constraint::Named(rule) => rule.lower(&dots(all, regions), out),
            Constraint::ExtraRegion(cells) => {
                out.house(House::ExtraRegion(out.number), regions.indices(cells));
            }
            Constraint::Cage(cage) => cage.lower(out)?,
            Constraint::Line(line, cells) => line.lower(cells, out)?,
            Constraint::Arrow(arrow) => arrow.lower(out)?,
            Constraint::Dot(dot, cells) => out.pair(indices(*cells), |a, b| dot.allows(a, b)),
            Constraint::Mark(mark, cell) => {
                mark.lower(regions.index(*cell), has_mark(*mark, all, regions), out);
            }
            Constraint::Quadruple(cells, digits) => quadruple::lower(cells, digits, out)?,
            Constraint::Clone(pairs) => {
                for &pair in pairs {
                    out.pair(indices(pair), |a, b| a == b);
                }
            }
            Constraint::LittleKiller(cells, _, sum) => {
                let terms = cells.iter().map(|&cell| (regions.index(cell), 1));
                out.sum(terms.collect(), (*sum).into());
            }
            Constraint::Outside(clue, side) => {
                clue.lower(regions.indices(&side.cells(regions.size)), out)?;
            }
            Constraint::Custom(custom) => custom.lower(out),
        }
        Ok(())
    }

    /// Puts in order whatever has none of its own, so that equal rules compare equal.
    pub(in crate::board) fn settle(&mut self) {
        match self {
            Constraint::ExtraRegion(cells) | Constraint::Cage(Cage { cells, .. }) => cells.sort(),
            // A mark that points from one cell to the other must keep their order.
            Constraint::Dot(Dot::Difference(_) | Dot::Ratio(_) | Dot::X | Dot::V, cells) => {
                cells.sort();
            }
            Constraint::Quadruple(cells, digits) => {
                cells.sort();
                digits.sort();
            }
            Constraint::Named(_)
            | Constraint::Line(..)
            | Constraint::Arrow(_)
            | Constraint::Mark(..)
            | Constraint::Clone(_)
            | Constraint::LittleKiller(..)
            | Constraint::Outside(..)
            | Constraint::Custom(_) => {}
        }
    }

    /// Refuses what makes no sense on the grid, in words that follow the constraint's noun and
    /// number. A rule that is well formed and yet cannot be obeyed just leaves no solution.
    pub(in crate::board) fn check(&self, regions: &Regions) -> Result<(), String> {
        let size = regions.size;
        let cells = self.cells(size);
        check_inside(&cells, size)?;
        match self {
            Constraint::Named(_) => Ok(()),
            Constraint::ExtraRegion(cells) => check_set(cells, 1, size),
            Constraint::Cage(cage) => {
                check_set(&cells, 1, size).and_then(|()| cage.check_sum(size))
            }
            Constraint::Line(Line::Entropic, _) if !size.is_multiple_of(3) => Err(format!(
                " needs digits that split into thirds, which those of a {size}x{size} grid do not"
            )),
            Constraint::Line(Line::RegionSum, _) if regions.is_latin() => {
                Err(" needs regions, and the grid has none".into())
            }
            Constraint::Line(_, cells) => check_length(cells, 2, MAX_LENGTH),
            Constraint::Arrow(arrow) => {
                check_set(arrow.pill(), 1, arrow::MAX_PILL)
                    .map_err(|cause| format!("'s pill{cause}"))?;
                for line in arrow.lines() {
                    check_inside(line, size)?;
                    check_length(line, 2, MAX_LENGTH).map_err(|cause| format!("'s line{cause}"))?;
                }
                check_length(&cells, 1, MAX_LENGTH)
            }
            Constraint::Dot(_, cells) => check_set(cells, 2, 2),
            Constraint::Mark(Mark::BoxIndexer, cell)
                if regions.labels[regions.index(*cell)].is_none() =>
            {
                Err(format!(" is on {cell}, which is in no region"))
            }
            Constraint::Mark(..) => Ok(()),
            Constraint::Quadruple(cells, digits) => {
                check_set(cells, 1, quadruple::MAX_CELLS)?;
                match digits.iter().find(|digit| digit.index() >= size) {
                    Some(digit) => Err(format!(
                        " has {}, which is not a digit of a {size}x{size} grid",
                        digit.get()
                    )),
                    None if digits.len() > cells.len() => Err(format!(
                        " has {} digits for {}",
                        digits.len(),
                        words::count(cells.len(), "cell")
                    )),
                    None => Ok(()),
                }
            }
            Constraint::Clone(_) => check_length(&cells, 2, 2 * MAX_LENGTH),
            Constraint::LittleKiller(cells, ..) => check_set(cells, 1, size),
            Constraint::Outside(..) if cells.is_empty() => {
                Err(format!(" is beside no line of the {size}x{size} grid"))
            }
            Constraint::Outside(..) => Ok(()),
            Constraint::Custom(custom) if custom.size != size => {
                Err(format!(" was made for a {0}x{0} grid", custom.size))
            }
            Constraint::Custom(_) => check_length(&cells, 1, MAX_LENGTH),
        }
    }
}

fn dots(all: &[Constraint], regions: &Regions) -> Vec<(Dot, [usize; 2])> {
    let dot = |constraint: &Constraint| match constraint {
        Constraint::Dot(dot, cells) => Some((*dot, cells.map(|cell| regions.index(cell)))),
        _ => None,
    };
    all.iter().filter_map(dot).collect()
}

fn has_mark(mark: Mark, all: &[Constraint], regions: &Regions) -> impl Fn(usize) -> bool {
    move |cell| {
        let marked = Constraint::Mark(mark, Cell::at(cell, regions.size));
        all.binary_search(&marked).is_ok()
    }
}

pub(in crate::board) fn check_inside(cells: &[Cell], size: usize) -> Result<(), String> {
    match cells.iter().find(|cell| cell.index_in(size).is_none()) {
        Some(cell) => Err(format!(
            " has {cell}, which is outside the {size}x{size} grid"
        )),
        None => Ok(()),
    }
}

fn check_length(cells: &[Cell], least: usize, most: usize) -> Result<(), String> {
    if (least..=most).contains(&cells.len()) {
        return Ok(());
    }
    let count = words::count(cells.len(), "cell");
    Err(format!(" has {count}, expected {least} to {most}"))
}

fn check_set(cells: &[Cell], least: usize, most: usize) -> Result<(), String> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(format!(" has {} twice", pair[0])),
        None => check_length(cells, least, most),
    }
}
