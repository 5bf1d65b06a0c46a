//! A plain way down the tree: branch on all the digits of a cell that has few, and is in many rules.
//!
//! It learns nothing about guesses, which is what estimates and shards need. Its agenda does learn
//! which sums to skip, so shards see the same tree only because each walks all of it, in order.

use std::sync::Arc;

use super::agenda::Agenda;
use super::model::Model;
use super::state::{State, digits};
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::sampling::{Paths, Step};

/// A cut that gives too few tasks is raised by this factor.
const CUT_GROWTH: u64 = 8;

/// A tree that has too few tasks even at this cut is small or a thin path.
const MAX_CUT: u64 = 1 << 50;

enum Found {
    DeadEnd,
    Solution,
    /// The cell to branch on.
    Choice(usize),
}

#[derive(Clone)]
pub struct Plain<const W: usize> {
    model: Arc<Model<W>>,
    agenda: Agenda,
    root: State<W>,
    /// Where a random path has got to.
    here: State<W>,
}

impl<const W: usize> Plain<W> {
    pub fn new(model: Arc<Model<W>>, root: State<W>) -> Plain<W> {
        Plain {
            agenda: Agenda::new(&model),
            model,
            root,
            here: root,
        }
    }

    /// The root after propagation; `None` if that is a dead end.
    pub fn propagated_root(mut self) -> Option<State<W>> {
        match self.propagate() {
            Found::DeadEnd => None,
            Found::Solution | Found::Choice(_) => Some(self.here),
        }
    }

    fn propagate(&mut self) -> Found {
        if self.agenda.propagate(&self.model, &mut self.here).is_err() {
            return Found::DeadEnd;
        }
        let score = |cell: usize| {
            self.model.priorities[cell] / self.here.mask(cell).count_ones().pow(2) as f32
        };
        let best = (self.here.open.iter()).max_by(|&a, &b| score(a).total_cmp(&score(b)));
        best.map_or(Found::Solution, Found::Choice)
    }
}

impl<const W: usize> Paths for Plain<W> {
    fn restart(&mut self) {
        self.here = self.root;
    }

    fn descend(&mut self, random: &mut Random) -> Step {
        match self.propagate() {
            Found::DeadEnd => Step::DeadEnd,
            Found::Solution => Step::Solution,
            Found::Choice(cell) => {
                let mask = self.here.mask(cell);
                let picked = random.below(mask.count_ones() as usize);
                let digit = digits(mask).nth(picked).unwrap_or_default();
                self.here = self.here.split(cell, 1 << digit);
                Step::OneOf(mask.count_ones())
            }
        }
    }

    fn take_work(&mut self) -> usize {
        self.agenda.take_work()
    }
}

/// The tree, cut into tasks.
///
/// A node's *weight* is the product of the numbers of children on the way to it. The first nodes to
/// reach the weight of the *cut* are the tasks, along with any solutions above them.
#[derive(Clone)]
pub struct Tasks<const W: usize> {
    plain: Plain<W>,
    cut: u64,
    /// If no node of the whole tree does, a higher cut would change nothing.
    has_met_cut: bool,
    stack: Vec<(State<W>, u64)>,
    /// The part of the tree that has been passed.
    pub fraction_done: f64,
}

impl<const W: usize> Tasks<W> {
    /// About `wanted` tasks or more, if the tree has that many nodes.
    pub fn new(plain: Plain<W>, wanted: u64, watch: &mut Watch) -> Result<Tasks<W>, Stopped> {
        let mut tasks = Tasks {
            stack: vec![(plain.root, 1)],
            plain,
            cut: wanted,
            has_met_cut: false,
            fraction_done: 0.0,
        };
        // Dead ends take their share of the weight with them, so the first cut may be too low.
        while tasks.cut < MAX_CUT {
            let mut trial = tasks.clone();
            if trial.after(wanted / 2, watch)?.is_some() || !trial.has_met_cut {
                break;
            }
            tasks.cut *= CUT_GROWTH;
        }
        Ok(tasks)
    }

    /// Passes over `skipped` tasks, and gives the next.
    pub fn after(
        &mut self,
        mut skipped: u64,
        watch: &mut Watch,
    ) -> Result<Option<State<W>>, Stopped> {
        while let Some((state, weight)) = self.stack.pop() {
            self.plain.here = state;
            let found = match weight < self.cut {
                true => Some(self.plain.propagate()),
                false => None,
            };
            self.has_met_cut |= found.is_none();
            watch.spend(1 + self.plain.take_work(), self.fraction_done)?;
            if let Some(Found::Choice(cell)) = found {
                self.branch(cell, weight);
                continue;
            }
            self.fraction_done += 1.0 / weight as f64;
            match found {
                Some(Found::DeadEnd) => {}
                _ if skipped == 0 => return Ok(Some(state)),
                _ => skipped -= 1,
            }
        }
        Ok(None)
    }

    fn branch(&mut self, cell: usize, weight: u64) {
        let mask = self.plain.here.mask(cell);
        for digit in digits(mask) {
            let child = self.plain.here.clone().split(cell, 1 << digit);
            self.stack
                .push((child, weight * u64::from(mask.count_ones())));
        }
    }
}
