//! A stretch of work that is given to one search, after which it pauses.

use crate::base::limits::{Stopped, Watch};

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A cover was found. The search can go on to the next.
    Cover,
    /// The search is complete.
    Exhausted,
    /// The search cannot finish, for want of memory, say.
    GaveUp,
    TurnOver,
}

pub struct Turn<'a> {
    watch: &'a mut Watch,
    /// In the units of a [`Watch`].
    allowed: usize,
    /// A search that would rather not pause may go on until it has spent this much.
    pub tolerated: usize,
    spent: usize,
    /// The progress of the whole, of which this search may be a part, or not the leader.
    fraction_done: f64,
}

impl<'a> Turn<'a> {
    pub fn new(watch: &'a mut Watch, work: usize, fraction_done: f64) -> Turn<'a> {
        Turn {
            watch,
            allowed: work,
            tolerated: work,
            spent: 0,
            fraction_done,
        }
    }

    /// Notes `work` done, and checks the limits if it is time to.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work;
        self.watch.spend(work, self.fraction_done)
    }

    /// Has `run` pause, where that suits it, after `work` of what is left.
    pub fn at_most<T>(&mut self, work: usize, run: impl FnOnce(&mut Turn) -> T) -> T {
        let allowed = self.allowed;
        self.allowed = allowed.min(self.spent.saturating_add(work));
        let result = run(self);
        self.allowed = allowed;
        result
    }

    #[inline]
    pub fn count_nodes(&mut self, nodes: u64) {
        self.watch.count_nodes(nodes);
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.spent >= self.allowed
    }

    #[inline]
    pub fn is_long_over(&self) -> bool {
        self.spent >= self.tolerated
    }

    #[inline]
    pub fn spent(&self) -> usize {
        self.spent
    }
}
