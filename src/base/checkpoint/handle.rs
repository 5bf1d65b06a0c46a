//! The caller's side of a checkpoint.

use super::error::CheckpointError;
use super::label::{CUT, Label};
use super::ledger::{Ledger, SharedTally};
use super::stored;
use super::tally::Tally;
use crate::base::count::Count;
use crate::base::digest::Digest;
use crate::base::limits::Stopped;
use crate::base::work::{Engine, Shard};

/// How far a count has got, for a later run to go on from. Clones share it, so one thread can
/// [save](Checkpoint::save) it while others count.
///
/// ```
/// use pavane::{Checkpoint, Limits, Puzzle, Solver};
///
/// let puzzle: Puzzle =
///     ".....6....59.....82....8....45........3........6..3.54...325..6..................".parse()?;
/// let hasty = Solver::new().limits(Limits::new().work(1_000_000));
/// let checkpoint = hasty.checkpoint(&puzzle);
/// assert!(hasty.resume(&puzzle, &checkpoint)?.stopped().is_some());
/// let saved = checkpoint.save();
///
/// let count = Solver::new().threads(2).resume(&puzzle, &Checkpoint::load(&saved)?)?;
/// assert_eq!(count.exact(), Some(148_357_268));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checkpoint {
    label: Label,
    tally: SharedTally,
}

impl Checkpoint {
    /// Nothing counted yet, of the problem with this fingerprint.
    pub(crate) fn new(problem: Digest, shard: Shard, engine: Engine) -> Checkpoint {
        Checkpoint {
            label: Label {
                problem,
                shard,
                engine,
                cut: CUT,
            },
            tally: SharedTally::new(Tally::EMPTY),
        }
    }

    /// The checkpoint as it stands, as a line of JSON that every later version can load.
    pub fn save(&self) -> String {
        let tally = self.tally.lock().clone();
        stored::write(self.label, tally)
    }

    /// The checkpoint that [`Checkpoint::save`] wrote.
    ///
    /// # Errors
    /// If `text` is no checkpoint, is damaged, or comes from a newer version.
    pub fn load(text: &str) -> Result<Checkpoint, CheckpointError> {
        let (label, tally) = stored::read(text)?;
        let tally = SharedTally::new(tally);
        Ok(Checkpoint { label, tally })
    }

    /// The count if it is finished, and otherwise a lower bound that says [`Stopped::Cancelled`].
    pub fn count(&self) -> Count {
        let tally = self.tally.lock();
        let stopped = (!tally.is_total).then_some(Stopped::Cancelled);
        Count::new(tally.sum.clone(), stopped)
    }

    pub(crate) fn label(&self) -> Label {
        self.label
    }

    /// Has `count` go on from here, if this is a checkpoint of the same count as `fresh`.
    pub(crate) fn resume(
        &self,
        fresh: &Checkpoint,
        count: impl FnOnce(&Ledger) -> Count,
    ) -> Result<Count, CheckpointError> {
        self.check(fresh.label).map_err(CheckpointError)?;
        // The ledger comes first, so that it never starts from a total.
        let ledger = Ledger::new(self.label.shard, self.tally.clone());
        let before = self.count();
        if before.stopped().is_none() {
            return Ok(before);
        }
        let count = count(&ledger);
        if count.stopped().is_none() {
            *self.tally.lock() = Tally::total(count.found().clone());
        }
        // A run may be stopped before it gets to its tasks.
        let is_behind = count.stopped().is_some() && count.found() < before.found();
        Ok(match is_behind {
            true => Count::new(before.found().clone(), count.stopped()),
            false => count,
        })
    }

    fn check(&self, wanted: Label) -> Result<(), String> {
        let (own, count) = (self.label, self.count());
        if own.problem != wanted.problem {
            Err("the checkpoint is of another problem".into())
        } else if own.shard != wanted.shard {
            let (own, wanted) = (own.shard, wanted.shard);
            Err(format!("the checkpoint is of shard {own}, not {wanted}"))
        } else if own.engine != wanted.engine {
            let (own, wanted) = (own.engine, wanted.engine);
            Err(format!("the checkpoint is of engine {own}, not {wanted}"))
        } else if own.cut != wanted.cut && count.stopped().is_some() {
            let (own, wanted) = (own.cut, wanted.cut);
            Err(format!(
                "the checkpoint has got to {count} by cut {own}, and this version of pavane has \
                 cut {wanted}; finish it with the version that began it"
            ))
        } else {
            Ok(())
        }
    }
}
