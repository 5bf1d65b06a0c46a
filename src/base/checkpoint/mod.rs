//! Counts that outlive their process.
//!
//! A long count is cut into numbered tasks. A [`Checkpoint`] is a [label](label::Label), which says
//! what is counted and how it is cut, and a [tally](tally::Tally) of the finished tasks. A solver
//! writes to it through a [`Ledger`], while a front end saves it now and then.
//!
//! ```text
//!    tasks   0 1 2 3 4 5 6 7 8 9 ...      finished: 0..5, 6..8
//!            # # # # # . # # . .          a kill loses only 5 and 8, which were running
//! ```
//!
//! # What an engine does
//!
//! It takes a `&Ledger`, which is [`Ledger::NONE`] for a count without a checkpoint.
//!
//! 1. If [`Ledger::fixed_cut`] gives a number, it cuts the count into about that many tasks. Which
//!    solutions fall to which task then depends on the problem, the engine and that number alone:
//!    not on threads, CPU, memory, limits or timing, nor on whether there is a checkpoint.
//! 2. It does the tasks of [`Ledger::tasks_left`], and passes each that it *finishes* to
//!    [`Ledger::record`]. That includes dead ends, so that the runs of finished tasks stay few.
//! 3. It returns [`Ledger::earlier`] plus all that it found, parts of tasks included.
//!
//! An exact count that it returns is recorded as the total. So an engine that finishes without
//! cutting returns its answer, leaves out [`Ledger::earlier`], and need not touch the ledger.
//!
//! Whoever changes which solutions fall to which task raises [`label::CUT`].
//!
//! # What a solver offers
//!
//! ```text
//! pub fn checkpoint(&self, problem: &Problem) -> Checkpoint {
//!     Checkpoint::new(problem.fingerprint(), self.shard, self.engine)
//! }
//!
//! pub fn resume(&self, problem: &Problem, checkpoint: &Checkpoint) -> Result<Count, CheckpointError> {
//!     checkpoint.resume(&self.checkpoint(problem), |ledger| self.count_within(problem, None, ledger))
//! }
//! ```

mod error;
mod handle;
mod label;
mod ledger;
mod share;
mod stored;
mod sum;
mod tally;

pub use error::CheckpointError;
pub use handle::Checkpoint;
pub(crate) use label::Label;
pub(crate) use ledger::Ledger;
pub use sum::{ShardSum, SumError};
