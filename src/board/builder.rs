//! Putting rules together, and refusing nonsense.

use std::collections::BTreeSet;

use super::{BoardError, Cage, Cell, MAX_SIZE, MIN_SIZE, Rule};
use crate::base::words;

/// The most cages, and the most extra regions. It bounds the tables built from an untrusted file.
const MAX_GROUPS: usize = 1000;
/// The most sets of digits that all cages' sums may allow, since each set is listed.
const MAX_COMBINATIONS: u64 = 200_000;

/// Rules in the making, from [`Rules::builder`](super::Rules::builder). Faults are reported by
/// [`RulesBuilder::build`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(super) size: usize,
    pub(super) regions: Vec<Option<usize>>,
    pub(super) named: BTreeSet<Rule>,
    pub(super) extra_regions: Vec<Vec<Cell>>,
    pub(super) cages: Vec<Cage>,
    /// A shape of boxes that does not fit the grid.
    misfit: Option<(usize, usize)>,
}

fn ordinary_shape(size: usize) -> (usize, usize) {
    let rows = (1..=size.isqrt())
        .rfind(|&rows| size.is_multiple_of(rows))
        .unwrap_or(1);
    (rows, size / rows)
}

/// Boxes that are lines add nothing to the rules.
fn boxes(size: usize, (rows, cols): (usize, usize)) -> Vec<Option<usize>> {
    (0..size * size)
        .map(|cell| (rows > 1 && cols > 1).then(|| cell / size / rows * rows + cell % size / cols))
        .collect()
}

impl RulesBuilder {
    pub(super) fn new(size: usize) -> RulesBuilder {
        let regions = if size <= MAX_SIZE {
            boxes(size, ordinary_shape(size))
        } else {
            Vec::new()
        };
        RulesBuilder {
            size,
            regions,
            named: BTreeSet::new(),
            extra_regions: Vec::new(),
            cages: Vec::new(),
            misfit: None,
        }
    }

    /// Has boxes of this shape.
    pub fn boxes(self, rows: usize, cols: usize) -> RulesBuilder {
        match rows.checked_mul(cols) == Some(self.size) && self.size <= MAX_SIZE {
            true => RulesBuilder {
                regions: boxes(self.size, (rows, cols)),
                misfit: None,
                ..self
            },
            false => RulesBuilder {
                misfit: Some((rows, cols)),
                ..self
            },
        }
    }

    /// Has jigsaw regions in place of boxes: a label for each cell in reading order, or `None` for
    /// a cell in no region.
    pub fn regions(
        self,
        labels: impl IntoIterator<Item = impl Into<Option<usize>>>,
    ) -> RulesBuilder {
        RulesBuilder {
            regions: labels
                .into_iter()
                .map(Into::into)
                .take(MAX_SIZE * MAX_SIZE + 1)
                .collect(),
            misfit: None,
            ..self
        }
    }

    /// Adds a rule.
    pub fn rule(mut self, rule: Rule) -> RulesBuilder {
        self.named.insert(rule);
        self
    }

    /// Adds a set of cells in which no digit repeats.
    pub fn extra_region(mut self, cells: impl IntoIterator<Item = Cell>) -> RulesBuilder {
        self.extra_regions.push(cells.into_iter().collect());
        self
    }

    /// Adds a killer cage: no digit repeats in it, and they add up to `sum` if there is one. Cages
    /// may overlap.
    pub fn cage(mut self, cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> RulesBuilder {
        self.cages.push(Cage {
            cells: cells.into_iter().collect(),
            sum,
        });
        self
    }

    /// Checks the rules, and puts them in the one form that equal rules share.
    pub(super) fn normalize(mut self) -> Result<RulesBuilder, BoardError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&self.size) {
            return Err(BoardError::Size(self.size));
        }
        self.settle_regions()
            .and_then(|()| self.spell_out())
            .and_then(|()| self.check_groups())
            .map_err(BoardError::Rules)?;
        // Equal rules compare equal, in whatever order they were given.
        self.extra_regions.sort();
        self.cages
            .sort_by(|a, b| (&a.cells, a.sum).cmp(&(&b.cells, b.sum)));
        Ok(self)
    }

    pub(super) fn box_shape(&self) -> Option<(usize, usize)> {
        let mut shapes = (2..self.size)
            .filter(|&rows| self.size.is_multiple_of(rows))
            .map(|rows| (rows, self.size / rows));
        shapes.find(|&shape| boxes(self.size, shape) == self.regions)
    }

    /// The extra regions of Windoku.
    pub(super) fn windows(&self) -> Vec<Vec<Cell>> {
        let (size, (rows, cols)) = (
            self.size,
            self.box_shape().unwrap_or(ordinary_shape(self.size)),
        );
        let starts = |length: usize| (1..size - length).step_by(length + 1);
        let window = |top, left| {
            (0..size)
                .map(|i| Cell::at((top + i / cols) * size + left + i % cols, size))
                .collect()
        };
        starts(rows)
            .flat_map(|top| starts(cols).map(move |left| window(top, left)))
            .collect()
    }

    /// Numbers the regions in reading order, so that equal rules compare equal.
    fn settle_regions(&mut self) -> Result<(), String> {
        let size = self.size;
        if let Some((rows, cols)) = self.misfit {
            return Err(format!(
                "boxes of {rows}x{cols} do not fit a {size}x{size} grid"
            ));
        } else if self.regions.len() != size * size {
            return Err(format!(
                "the regions are given for {}, expected {}",
                words::count(self.regions.len(), "cell"),
                size * size
            ));
        }
        let (given, mut labels) = (self.regions.clone(), Vec::new());
        for (cell, label) in given
            .iter()
            .enumerate()
            .filter_map(|(cell, label)| Some((cell, (*label)?)))
        {
            if !labels.contains(&label) {
                let count = given.iter().filter(|&&other| other == Some(label)).count();
                if count != size {
                    return Err(format!(
                        "the region of {} has {}, expected {size}",
                        Cell::at(cell, size),
                        words::count(count, "cell")
                    ));
                }
                labels.push(label);
            }
            self.regions[cell] = labels.iter().position(|&known| known == label);
        }
        let are_rows = self
            .regions
            .iter()
            .enumerate()
            .all(|(cell, &region)| region == Some(cell / size));
        if are_rows {
            self.regions.fill(None);
        }
        Ok(())
    }

    /// Replaces the rules that stand for others.
    fn spell_out(&mut self) -> Result<(), String> {
        let size = self.size;
        if self.named.remove(&Rule::Diagonal) {
            self.named
                .extend([Rule::RisingDiagonal, Rule::FallingDiagonal]);
        }
        if self.named.remove(&Rule::Windoku) {
            let mut windows = self.windows();
            if windows.is_empty() {
                return Err(format!(
                    "a {size}x{size} grid has no boxes, and so no windows"
                ));
            }
            windows.retain(|window| !self.extra_regions.contains(window));
            self.extra_regions.extend(windows);
        }
        if self.named.remove(&Rule::Latin) {
            self.regions.fill(None);
        }
        match self.named.contains(&Rule::DisjointGroups) && self.box_shape().is_none() {
            true => Err("disjoint groups need rectangular boxes".into()),
            false => Ok(()),
        }
    }

    fn check_groups(&mut self) -> Result<(), String> {
        let size = self.size;
        if self.cages.len().max(self.extra_regions.len()) > MAX_GROUPS {
            return Err(format!(
                "there are more than the limit of {MAX_GROUPS} cages or extra regions"
            ));
        }
        let regions = self
            .extra_regions
            .iter_mut()
            .enumerate()
            .map(|(index, cells)| ("extra region", index + 1, cells));
        for (noun, number, cells) in regions.chain(
            self.cages
                .iter_mut()
                .enumerate()
                .map(|(index, cage)| ("cage", index + 1, &mut cage.cells)),
        ) {
            cells.sort_unstable();
            if let Some(cell) = cells.iter().find(|cell| cell.index_in(size).is_none()) {
                return Err(format!(
                    "{noun} {number} has {cell}, which is outside the {size}x{size} grid"
                ));
            } else if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
                return Err(format!("{noun} {number} has {} twice", pair[0]));
            } else if !(1..=size).contains(&cells.len()) {
                return Err(format!(
                    "{noun} {number} has {}, expected 1 to {size}",
                    words::count(cells.len(), "cell")
                ));
            }
        }
        let mut combinations = 0;
        for (index, cage, sum) in self
            .cages
            .iter()
            .enumerate()
            .filter_map(|(index, cage)| Some((index, cage, cage.sum?)))
        {
            let length = cage.cells.len() as u32;
            let least = length * (length + 1) / 2;
            let most = least + length * (size as u32 - length);
            if !(least..=most).contains(&sum) {
                return Err(format!(
                    "cage {}, at {}, has the sum {sum}, but can only make {least} to {most}",
                    index + 1,
                    cage.cells[0]
                ));
            }
            combinations += cage.combinations(size).len() as u64;
            if combinations > MAX_COMBINATIONS {
                return Err(format!(
                    "the cages' sums allow more than the limit of {MAX_COMBINATIONS} sets of digits"
                ));
            }
        }
        Ok(())
    }
}
