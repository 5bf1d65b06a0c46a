//! Killer cages, grown by merging.
//!
//! Each cell starts as a cage of its own, which gives the whole solution away. Neighbours are then
//! merged, the lone cells first. Under a [`Referee`] a merge stands only if the cages still make a
//! puzzle by themselves, so that it needs no clue.

use std::collections::BTreeSet;

use super::canvas::Canvas;
use crate::board::{DigitSet, Puzzle, RulesBuilder};
use crate::generate::error::{GenerateError, refused};
use crate::generate::referee::{Referee, Ruling};

/// The share of the cells that cages would cover alone, if they were scattered as in a mix.
const COVER: f64 = 0.6;

/// Cages grow until they have this many cells on average, for a wanted rating from so much up.
const MEAN_SIZES: [(f64, f64); 3] = [(5.5, 3.6), (3.5, 3.2), (0.0, 2.8)];

/// The merges that are made in one pass over the edges between cells.
#[derive(Clone, Copy)]
enum Pass {
    /// Those of a lone cell that make a cage of two or three.
    Small,
    /// Any of a lone cell.
    LoneCells,
    /// Any, until there are few enough cages.
    Any,
}

#[derive(Clone)]
pub struct Cages {
    /// Each cell's cage, named by its first cell.
    labels: Vec<usize>,
    largest: usize,
    fewest: usize,
}

impl Cages {
    pub fn new(canvas: &Canvas, lowest_rating: f64) -> Cages {
        let cells = canvas.size * canvas.size;
        let largest = (canvas.size / 2 + 1).min(5);
        let means = MEAN_SIZES.iter().find(|(from, _)| lowest_rating >= *from);
        let mean = means.map_or(0.0, |&(_, mean)| mean);
        // Small grids have smaller cages.
        let mean = mean * (largest as f64 / 5.0).sqrt();
        Cages {
            labels: (0..cells).collect(),
            largest,
            fewest: (cells as f64 / mean) as usize,
        }
    }

    pub fn grow(
        &mut self,
        canvas: &mut Canvas,
        referee: Option<&Referee>,
    ) -> Result<(), GenerateError> {
        let mut edges = canvas.edges();
        edges.retain(|edge| edge.iter().all(|&cell| !canvas.is_lined[cell]));
        // A merge that was refused would be again, since the puzzle only gets looser.
        let mut refused = BTreeSet::new();
        for pass in [Pass::Small, Pass::LoneCells, Pass::Any] {
            canvas.random.shuffle(&mut edges);
            for &edge in &edges {
                let pair = edge.map(|cell| self.members(cell));
                let is_wanted = match pass {
                    Pass::Small | Pass::LoneCells => pair.iter().any(|cage| cage.len() == 1),
                    Pass::Any => self.first_cells().count() > self.fewest,
                };
                let largest = match pass {
                    Pass::Small => 2 + canvas.random.below(2),
                    Pass::LoneCells | Pass::Any => self.largest,
                };
                if !is_wanted || pair[0] == pair[1] || refused.contains(&pair) {
                    continue;
                }
                let Some(merged) = self.merged(edge, largest, canvas) else {
                    continue;
                };
                if merged.is_allowed(canvas, referee)? {
                    *self = merged;
                } else {
                    refused.insert(pair);
                }
            }
        }
        Ok(())
    }

    /// With the cages on both sides of `edge` and of its images made one; `None` if one would be
    /// too large or repeat a digit.
    fn merged(&self, edge: [usize; 2], largest: usize, canvas: &Canvas) -> Option<Cages> {
        let mut merged = self.clone();
        for image in canvas.symmetry.images_of(&edge, canvas.size) {
            let (a, b) = (merged.labels[image[0]], merged.labels[image[1]]);
            let cage = [merged.members(a), merged.members(b)].concat();
            for cell in cage {
                merged.labels[cell] = a.min(b);
            }
            let cage = merged.members(a);
            let digits = cage.iter().filter_map(|&cell| canvas.solution.at(cell));
            if cage.len() > largest || digits.collect::<DigitSet>().len() < cage.len() {
                return None;
            }
        }
        Some(merged)
    }

    fn is_allowed(
        &self,
        canvas: &Canvas,
        referee: Option<&Referee>,
    ) -> Result<bool, GenerateError> {
        let Some(referee) = referee else {
            return Ok(true);
        };
        let puzzle = Puzzle::blank(rules_with(canvas, self.all()).build().map_err(refused)?);
        Ok(referee.rule_on(&puzzle)? == Ruling::Allowed)
    }

    /// Draws them all; or some with their images, until they cover their `share`. Returns whether
    /// there is any.
    pub fn draw(&self, canvas: &mut Canvas, share: Option<f64>) -> bool {
        let Some(share) = share else {
            canvas.set_rules(rules_with(canvas, self.all()));
            return true;
        };
        let wanted = (COVER * share * self.labels.len() as f64) as usize;
        let mut cages: Vec<Vec<usize>> = self.all().filter(|cage| cage.len() > 1).collect();
        canvas.random.shuffle(&mut cages);
        let mut covered = BTreeSet::new();
        for cage in &cages {
            if covered.len() < wanted {
                covered.extend(canvas.symmetry.images_of(cage, canvas.size).concat());
            }
        }
        cages.retain(|cage| covered.contains(&cage[0]));
        canvas.set_rules(rules_with(canvas, cages.into_iter()));
        !covered.is_empty()
    }

    /// The cage of `cell`, in reading order.
    fn members(&self, cell: usize) -> Vec<usize> {
        let label = self.labels[cell];
        let later = label..self.labels.len();
        later.filter(|&other| self.labels[other] == label).collect()
    }

    fn first_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.labels.len()).filter(|&cell| self.labels[cell] == cell)
    }

    fn all(&self) -> impl Iterator<Item = Vec<usize>> {
        self.first_cells().map(|cell| self.members(cell))
    }
}

fn rules_with(canvas: &Canvas, cages: impl Iterator<Item = Vec<usize>>) -> RulesBuilder {
    cages.fold(canvas.rules(), |rules, cage| {
        let sum = cage.iter().map(|&cell| canvas.digit(cell)).sum();
        rules.cage(canvas.cells(&cage), Some(sum))
    })
}
