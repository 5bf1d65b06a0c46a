//! The ways to ask for packings.

use std::ops::ControlFlow;

use super::count::{self, Counts};
use super::model;
use super::puzzle::{Placed, Puzzle};
use super::solution::Packing;
use super::symmetry::Group;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::limits::{Limits, Stopped};
use crate::base::work::Engine;
use crate::cover::Solver;

/// Finds, lists and counts the packings of a [`Puzzle`].
#[derive(Clone, Debug, Default)]
pub struct Packer {
    solver: Solver,
    limits: Limits,
}

impl Packer {
    /// The fastest packer for one thread of this CPU, with no limits.
    pub fn new() -> Packer {
        Packer::default()
    }

    /// As [`Solver::engine`].
    #[must_use]
    pub fn engine(mut self, engine: Engine) -> Packer {
        self.solver = self.solver.engine(engine);
        self
    }

    /// As [`Solver::backend`].
    #[must_use]
    pub fn backend(mut self, backend: Backend) -> Packer {
        self.solver = self.solver.backend(backend);
        self
    }

    /// As [`Solver::threads`].
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Packer {
        self.solver = self.solver.threads(threads);
        self
    }

    /// As [`Solver::memory`].
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Packer {
        self.solver = self.solver.memory(bytes);
        self
    }

    /// Sets when to give up. A count takes several searches, which share the limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Packer {
        Packer {
            solver: self.solver.limits(limits.clone()),
            limits,
        }
    }

    /// One packing, or `None` if there is none.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve<'a>(&self, puzzle: &'a Puzzle) -> Result<Option<Packing<'a>>, Stopped> {
        if puzzle.obstacle().is_some() {
            return Ok(None);
        }
        let model = model::whole(puzzle);
        let cover = model.solve(&self.solver)?;
        Ok(cover.map(|cover| Packing::new(puzzle, cover.into_iter().copied().collect())))
    }

    /// Shows each packing to `visitor`, on the calling thread, until it breaks. The count says how
    /// many were shown.
    pub fn visit<'a>(
        &self,
        puzzle: &'a Puzzle,
        visitor: impl FnMut(Packing<'a>) -> ControlFlow<()>,
    ) -> Count {
        self.visit_if(puzzle, |_| true, visitor)
    }

    /// The same, but of packings that a symmetry takes to each other only one is shown.
    pub fn visit_distinct<'a>(
        &self,
        puzzle: &'a Puzzle,
        visitor: impl FnMut(Packing<'a>) -> ControlFlow<()>,
    ) -> Count {
        let group = Group::of(puzzle);
        self.visit_if(puzzle, |packing| group.is_canonical(packing), visitor)
    }

    fn visit_if<'a>(
        &self,
        puzzle: &'a Puzzle,
        is_wanted: impl Fn(&[&Placed]) -> bool,
        mut visitor: impl FnMut(Packing<'a>) -> ControlFlow<()>,
    ) -> Count {
        if puzzle.obstacle().is_some() {
            return Count::ZERO;
        }
        let model = model::whole(puzzle);
        let mut shown = 0u64;
        let covers = self.solver.visit(model.problem(), |cover| {
            let placed: Vec<&Placed> = model.decode(cover).into_iter().copied().collect();
            if !is_wanted(&placed) {
                return ControlFlow::Continue(());
            }
            shown += 1;
            visitor(Packing::new(puzzle, placed))
        });
        Count::new(shown, covers.stopped())
    }

    /// The numbers of packings.
    pub fn count(&self, puzzle: &Puzzle) -> Counts {
        count::count(puzzle, &self.solver, &self.limits, None)
    }

    /// The numbers of packings, stopping once there are `limit` in all.
    pub fn count_up_to(&self, puzzle: &Puzzle, limit: u64) -> Counts {
        count::count(puzzle, &self.solver, &self.limits, Some(limit))
    }
}
