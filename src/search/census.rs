//! Counting solutions one by one, and estimating their number.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::model::Model;
use super::plain::{Plain, Tasks};
use super::state::{DeadEnd, State};
use super::tree::Tree;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::estimate::Estimate;
use crate::base::limits::{Stopped, Watch};
use crate::base::work::Shard;
use crate::base::{parallel, sampling};
use crate::board::CandidateGrid;

/// A shard's tasks may not depend on the number of threads, so there are enough for a large
/// machine.
const TASKS_A_SHARD: u64 = 512;

/// The work of an estimate: about a second.
const ESTIMATE_WORK: usize = 60_000_000;

/// A thread adds its solutions to the total after this much work, to see if the limit is reached.
const WORK_BETWEEN_TALLIES: usize = 100_000;

pub struct Census<const W: usize> {
    model: Arc<Model<W>>,
    root: Result<State<W>, DeadEnd>,
}

/// A node to count from, and the part of the tree that came before it.
type Task<const W: usize> = Result<(State<W>, f64), Stopped>;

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
        watch: &Watch,
    ) -> Count {
        let Some(plain) = self.plain() else {
            return Count::ZERO;
        };
        // One at a time, 64 bits last for centuries.
        let (total, enough) = (AtomicU64::new(0), limit.unwrap_or(u64::MAX));
        let tasks = match tasks_of(shard, plain, watch.clone()) {
            Ok(tasks) => tasks,
            Err(why) => return Count::new(0u64, Some(why)),
        };
        let ends = parallel::share(threads, tasks, |worker| {
            let mut tree = Tree::new(self.model.clone(), backend);
            let mut watch = watch.clone().until(worker.stop_flag());
            while let Some(task) = worker.next_job() {
                if let Err(why) = count_task(task, &mut tree, &total, enough, &mut watch) {
                    worker.stop_flag().cancel();
                    return Count::new(0u64, Some(why));
                }
            }
            Count::ZERO
        });
        let found = Count::new(total.into_inner(), None);
        Count::of_parts(ends.into_iter().chain([found]), limit)
    }
}

fn tasks_of<const W: usize>(
    shard: Shard,
    plain: Plain<W>,
    mut watch: Watch,
) -> Result<impl Iterator<Item = Task<W>>, Stopped> {
    let mut tasks = Tasks::new(plain, TASKS_A_SHARD * shard.of(), &mut watch)?;
    let mut next = 0;
    Ok(shard.tasks().map_while(move |number| {
        let skipped = number - std::mem::replace(&mut next, number + 1);
        let fraction_done = tasks.fraction_done;
        let state = tasks.after(skipped, &mut watch).transpose()?;
        Some(state.map(|state| (state, fraction_done)))
    }))
}

fn count_task<const W: usize>(
    task: Task<W>,
    tree: &mut Tree<W>,
    total: &AtomicU64,
    enough: u64,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    let (state, fraction_done) = task?;
    tree.plant(state);
    while !tree.is_done() {
        let mut found = 0;
        let walked = tree.walk(WORK_BETWEEN_TALLIES, fraction_done, watch, &mut |_| {
            found += 1;
            ControlFlow::Continue(())
        });
        if total.fetch_add(found, Relaxed) + found >= enough {
            return Err(Stopped::Enough);
        }
        walked?;
    }
    Ok(())
}
