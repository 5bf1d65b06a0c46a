//! Counting solutions one by one, and estimating their number.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::model::Model;
use super::plain::{Plain, Tasks};
use super::state::{DeadEnd, State};
use super::tree::Tree;
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Shard;
use crate::base::{parallel, sampling};
use crate::board::CandidateGrid;

/// A count whose cut is not fixed has this many tasks: enough for a large machine.
const TASKS: u64 = 512;

/// The work of an estimate: about a second.
const ESTIMATE_WORK: usize = 60_000_000;

/// A thread adds its solutions to the total after this much work, to see if the limit is reached.
const WORK_BETWEEN_TALLIES: usize = 100_000;

pub struct Census<const W: usize> {
    model: Arc<Model<W>>,
    root: Result<State<W>, DeadEnd>,
}

/// A node to count from.
struct Task<const W: usize> {
    number: u64,
    state: State<W>,
    /// The part of the tree that came before it.
    fraction_done: f64,
}

impl<const W: usize> Census<W> {
    pub fn new(grid: &CandidateGrid) -> Census<W> {
        let model = Arc::new(Model::new(grid.rules().layout()));
        let root = model.root(grid);
        Census { model, root }
    }

    fn plain(&self) -> Option<Plain<W>> {
        Some(Plain::new(self.model.clone(), self.root.ok()?))
    }

    pub fn estimate(&self, seed: u64, threads: usize, watch: &Watch) -> Result<Estimate, Stopped> {
        match self.plain() {
            Some(plain) => sampling::estimate(&plain, ESTIMATE_WORK, seed, threads, watch),
            None => Ok(Estimate::sample(None)),
        }
    }

    pub fn count(
        &self,
        backend: Backend,
        threads: usize,
        shard: Shard,
        limit: Option<u64>,
        ledger: &Ledger,
        watch: &Watch,
    ) -> Count {
        let Some(plain) = self.plain() else {
            return Count::ZERO;
        };
        // One at a time, 64 bits last for centuries.
        let (total, enough) = (AtomicU64::new(0), limit.unwrap_or(u64::MAX));
        let wanted = ledger.fixed_cut(shard).unwrap_or(TASKS);
        let tasks = match Tasks::new(plain, wanted, &mut watch.clone()) {
            Ok(tasks) => pick(tasks, ledger.tasks_left(shard), watch.clone()),
            Err(why) => return Count::new(ledger.earlier().found().clone(), Some(why)),
        };
        let ends = parallel::share(threads, tasks, |worker| {
            let mut tree = Tree::new(self.model.clone(), backend);
            let mut watch = watch.clone().until(worker.stop_flag());
            while let Some(task) = worker.next_job() {
                let counted = task.and_then(|task| {
                    let found = count_task(&task, &mut tree, &total, enough, &mut watch)?;
                    ledger.record(task.number, &found.into());
                    Ok(())
                });
                if let Err(why) = counted {
                    worker.stop_flag().cancel();
                    return Count::new(0u64, Some(why));
                }
            }
            Count::ZERO
        });
        let found = Count::new(total.into_inner(), None);
        Count::of_parts(ends.into_iter().chain([found, ledger.earlier()]), limit)
    }
}

/// Those of `tasks` that have these rising `numbers`.
fn pick<const W: usize>(
    mut tasks: Tasks<W>,
    numbers: impl Iterator<Item = u64>,
    mut watch: Watch,
) -> impl Iterator<Item = Result<Task<W>, Stopped>> {
    let mut next = Some(0);
    numbers.map_while(move |number| {
        let skipped = number - next?;
        let fraction_done = tasks.fraction_done;
        let state = tasks.after(skipped, &mut watch).transpose()?;
        // A walk that was stopped has lost its place, and would give tasks the wrong numbers.
        next = state.is_ok().then_some(number + 1);
        Some(state.map(|state| Task {
            number,
            state,
            fraction_done,
        }))
    })
}

/// Adds the task's solutions to `total` as they come, and gives their number.
fn count_task<const W: usize>(
    task: &Task<W>,
    tree: &mut Tree<W>,
    total: &AtomicU64,
    enough: u64,
    watch: &mut Watch,
) -> Result<u64, Stopped> {
    let mut own = 0;
    tree.plant(task.state);
    while !tree.is_done() {
        let mut found = 0;
        let walked = tree.walk(WORK_BETWEEN_TALLIES, task.fraction_done, watch, &mut |_| {
            found += 1;
            ControlFlow::Continue(())
        });
        own += found;
        if total.fetch_add(found, Relaxed) + found >= enough {
            return Err(Stopped::Enough);
        }
        walked?;
    }
    Ok(own)
}
