//! Counting the solutions of a classic 9x9 grid without listing them.
//!
//! Bands meet only through which three digits each column of a box holds: its *partition*. In a
//! stack, two boxes' partitions fix the third. So the count is a sum, over a triple of partitions
//! for each stack, of the product of the three bands' numbers of ways to arrange their rows.
//!
//! ```text
//!             stack 0  stack 1  stack 2
//!    band 0     a0       a1       a2      ways0(a0, a1, a2)
//!    band 1     b0       b1       b2    x ways1(b0, b1, b2)
//!    band 2     c0       c1       c2    x ways2(c0, c1, c2)
//! ```
//!
//! [`pieces`] does that sum in capped memory. Where two bands hold no clue, [`one_band`] does it by
//! classes.

mod fillings;
mod free;
mod one_band;
mod partition;
mod pieces;
mod product;

use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel;
use crate::base::work::Shard;
use crate::board::CandidateGrid;
use fillings::Cells;
use one_band::OneBand;
use pieces::Pieces;

/// A count, ready to be done as numbered tasks.
pub enum Plan {
    OneBand(Box<OneBand>),
    Pieces(Box<Pieces>),
}

impl Plan {
    /// The cheaper of going by bands and going by stacks.
    pub fn new(grid: &CandidateGrid) -> Plan {
        let upright = Cells::new(grid);
        let both = [upright.transposed(), upright];
        if let Some(plan) = both.iter().find_map(OneBand::new) {
            return Plan::OneBand(Box::new(plan));
        }
        let [a, b] = both.each_ref().map(Pieces::new);
        Plan::Pieces(Box::new(if a.cost() < b.cost() { a } else { b }))
    }

    /// Roughly, in nanoseconds.
    pub fn cost(&self) -> f64 {
        match self {
            Plan::OneBand(plan) => plan.cost(),
            Plan::Pieces(plan) => plan.cost(),
        }
    }

    pub fn count(
        mut self,
        backend: Backend,
        threads: usize,
        shard: Shard,
        limit: Option<u64>,
        watch: &Watch,
    ) -> Count {
        // Smaller pieces repeat work, so there are no more than are needed. A shard's do not depend
        // on the threads.
        let threads = threads.min(1 + (self.cost() / 2e7) as usize);
        if let Plan::Pieces(plan) = &mut self {
            plan.cut(if shard == Shard::WHOLE {
                6 * (threads as u64 - 1)
            } else {
                32 * shard.of()
            });
        }
        let tasks = match &self {
            Plan::OneBand(plan) => plan.task_count(),
            Plan::Pieces(plan) => plan.task_count(),
        };
        let own_tasks = shard.tasks().take_while(|&task| task < tasks);
        let parts = parallel::share(threads, own_tasks, |worker| {
            let mut found = 0;
            let watch = &mut watch.clone().until(worker.stop_flag());
            let mut tables = Default::default();
            while let Some(task) = worker.next_job() {
                let mut tally = Tally {
                    found: &mut found,
                    watch,
                    done: task as f64 / tasks as f64,
                    limit,
                };
                let counted = match &self {
                    Plan::OneBand(plan) => plan.count(task, &mut tally),
                    Plan::Pieces(plan) => plan.count(task, backend, &mut tables, &mut tally),
                };
                if let Err(why) = counted {
                    worker.stop_flag().cancel();
                    return Count::new(found, Some(why));
                }
            }
            Count::new(found, None)
        });
        Count::of_parts(parts, limit)
    }
}

/// Where a thread adds up solutions. What it holds is always a true lower bound.
pub struct Tally<'a> {
    found: &'a mut u128,
    watch: &'a mut Watch,
    done: f64,
    limit: Option<u64>,
}

impl Tally<'_> {
    /// Adds `solutions`, which took `work` to find.
    #[inline]
    fn add(&mut self, solutions: u128, work: usize) -> Result<(), Stopped> {
        *self.found += solutions;
        match self.watch.is_due(work) {
            true if self.limit.is_some_and(|limit| *self.found >= limit.into()) => {
                Err(Stopped::Enough)
            }
            true => self.watch.look(self.done),
            false => Ok(()),
        }
    }
}
