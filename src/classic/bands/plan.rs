//! Choosing how to count, and sharing the tasks among threads.

use super::fillings::Cells;
use super::one_band::OneBand;
use super::pieces::Pieces;
use super::product::Tables;
use super::subtotal::Subtotal;
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::cpu::Backend;
use crate::base::limits::Watch;
use crate::base::parallel;
use crate::base::work::Shard;
use crate::board::CandidateGrid;

/// The pieces of a shard or a checkpoint must not depend on the threads, so there are enough for any
/// usual machine. Their tables are capped, so none takes long enough to be a loss in a kill.
const PIECES_PER_SHARD: u64 = 32;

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

    fn task_count(&self) -> u64 {
        match self {
            Plan::OneBand(plan) => plan.task_count(),
            Plan::Pieces(plan) => plan.task_count(),
        }
    }

    pub fn count(
        mut self,
        backend: Backend,
        threads: usize,
        shard: Shard,
        limit: Option<u64>,
        ledger: &Ledger,
        watch: &Watch,
    ) -> Count {
        let (threads, pieces) = Pieces::share_out(self.cost(), threads);
        if let Plan::Pieces(plan) = &mut self {
            plan.cut(match ledger.fixed_cut(shard) {
                None => pieces,
                Some(_) => PIECES_PER_SHARD * shard.of(),
            });
        }
        let tasks = self.task_count();
        let own_tasks = ledger.tasks_left(shard).take_while(|&task| task < tasks);
        let parts = parallel::share(threads, own_tasks, |worker| {
            let mut subtotal = Subtotal::new(limit, watch.clone().until(worker.stop_flag()));
            let mut tables = Tables::default();
            while let Some(task) = worker.next_job() {
                subtotal.fraction_done = task as f64 / tasks as f64;
                let before = subtotal.found;
                let counted = match &self {
                    Plan::OneBand(plan) => plan.count(task, &mut subtotal),
                    Plan::Pieces(plan) => plan.count(task, backend, &mut tables, &mut subtotal),
                };
                if let Err(why) = counted {
                    worker.stop_flag().cancel();
                    return Count::new(subtotal.found, Some(why));
                }
                ledger.record(task, &(subtotal.found - before).into());
            }
            Count::new(subtotal.found, None)
        });
        Count::of_parts(parts.into_iter().chain([ledger.earlier()]), limit)
    }
}
