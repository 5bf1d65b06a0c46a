//! A thread's part of a count.

use crate::base::limits::{Stopped, Watch};

/// So many steps of a scalar inner loop make one unit of work.
pub const STEPS_PER_UNIT_OF_WORK: usize = 8;

/// The solutions that a thread has counted. That is always a true lower bound.
pub struct Subtotal {
    pub found: u128,
    /// The share of all tasks that came before the present one.
    pub fraction_done: f64,
    limit: Option<u64>,
    watch: Watch,
}

impl Subtotal {
    pub fn new(limit: Option<u64>, watch: Watch) -> Subtotal {
        Subtotal {
            found: 0,
            fraction_done: 0.0,
            limit,
            watch,
        }
    }

    /// Adds `solutions`, which took `work` to find.
    #[inline]
    pub fn add(&mut self, solutions: u128, work: usize) -> Result<(), Stopped> {
        self.found += solutions;
        if !self.watch.is_due(work) {
            return Ok(());
        }
        if self.limit.is_some_and(|limit| self.found >= limit.into()) {
            return Err(Stopped::Enough);
        }
        self.watch.look(self.fraction_done)
    }
}
