//! Listing covers on several threads, in an order that does not depend on their number.
//!
//! The first covers come from a [`Search`], which may soon find some that no walk would. If more
//! are wanted, the best walk lists its tree task by task, and leaves those out.

use std::ops::ControlFlow;

use super::division::{self, Begun, Cut, Division};
use super::heats::Race;
use super::known::Known;
use super::lineup;
use super::means::Means;
use super::search::{Found, Search};
use crate::base::checkpoint::Ledger;
use crate::base::count::Count;
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel::{self, Buffer, Worker};
use crate::base::work::{Engine, Shard};
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::turn::{Outcome, Turn};

/// The order may not depend on the threads, so a listing is planned for a large machine: it has
/// this many tasks, and ends its races as if for this many threads.
const TASKS: u64 = 512;
const THREADS: f64 = 8.0;

/// A search that has done this share of what the best walk has left, gives way to that walk.
/// Until then restarts and learning are the better hope.
const SEARCH_SHARE: f64 = 1.0 / 64.0;

/// Takes a cover, and returns whether to go on.
pub type Visitor<'a> = &'a mut dyn FnMut(&[usize]) -> bool;

/// Shows `visitor` the covers of the shard, and says how many it saw.
pub fn list(problem: &Problem, means: Means, watch: Watch, visitor: Visitor) -> Count {
    // One at a time, 64 bits last for centuries.
    let mut found = 0u64;
    let listed = show_all(problem, means, watch, &mut |cover| {
        found += 1;
        visitor(cover)
    });
    Count::new(found, listed.err())
}

fn show_all(
    problem: &Problem,
    means: Means,
    mut watch: Watch,
    visitor: Visitor,
) -> Result<(), Stopped> {
    let mut shown = Known::default();
    let mut workshop = means.workshop();
    if means.shard == Shard::WHOLE && means.engine == Engine::Auto {
        let mut search = Search::new(problem, means);
        while !search.has_many() && !should_give_way(&search.race) {
            match search.advance(problem, &mut watch)? {
                Found::Cover(cover) if !visitor(cover) => return Err(Stopped::Enough),
                Found::Cover(_) | Found::NothingYet => {}
                Found::NoMore => return Ok(()),
            }
        }
        (workshop, shown) = (search.race.workshop, search.race.known);
    }
    let mut race = Race::new(problem, lineup::to_list(problem, means), workshop);
    let is_small = division::try_out(&mut race, problem, THREADS, &mut watch)?;
    let free = Cut::Free(if is_small { 1 } else { TASKS });
    let cut = Ledger::NONE.fixed_cut(means.shard).map_or(free, Cut::Fixed);
    let Some(division) = Division::new(problem, means, &race, cut, &mut watch)? else {
        return Ok(());
    };

    let mut outcome = Ok(());
    let work = |worker: &mut Worker<u64, Batch>| {
        let mut watch = watch.clone().until(worker.stop_flag());
        if let Err(why) = list_tasks(problem, division.clone(), worker, &mut watch) {
            // If the run is already stopped, the visitor has had all that it wants.
            let _ = worker.write(|batch| batch.stopped = Some(why));
        }
    };
    parallel::run(means.threads, means.shard.tasks(), work, |batch| {
        outcome = batch.show(&shown, visitor);
        outcome.map_or(ControlFlow::Break(()), ControlFlow::Continue)
    });
    outcome
}

fn should_give_way(race: &Race) -> bool {
    let is_within_reach = |work_left: f64| race.spent() >= SEARCH_SHARE * work_left;
    division::is_due(race, THREADS)
        && race
            .leader()
            .is_some_and(|leader| is_within_reach(leader.work_left))
}

/// Writes the covers of the tasks that fall to one worker.
fn list_tasks(
    problem: &Problem,
    mut division: Division,
    worker: &mut Worker<u64, Batch>,
    watch: &mut Watch,
) -> Result<(), Stopped> {
    let mut covers = Covers::default();
    while let Some(task) = worker.next_job() {
        let fraction_done = division.fraction_done();
        let runner = match division.begin(problem, task, watch)? {
            Begun::Live(runner) => runner,
            Begun::DeadEnd => continue,
            Begun::PastTheEnd => break,
        };
        let turn = &mut Turn::new(watch, usize::MAX, fraction_done);
        while runner.run(problem, Some(&mut covers), turn)? == Outcome::Cover {
            if worker
                .write(|batch| batch.covers.take_all(&mut covers))
                .is_break()
            {
                return Err(Stopped::Enough);
            }
        }
    }
    Ok(())
}

/// Some covers of one task, on their way to the visitor.
#[derive(Default)]
struct Batch {
    covers: Covers,
    /// Why the task was cut short after these.
    stopped: Option<Stopped>,
}

impl Batch {
    fn show(&mut self, shown: &Known, visitor: Visitor) -> Result<(), Stopped> {
        while let Some(cover) = self.covers.pop() {
            if !shown.has(cover) && !visitor(cover) {
                return Err(Stopped::Enough);
            }
        }
        self.stopped.map_or(Ok(()), Err)
    }
}

impl Buffer for Batch {
    #[inline]
    fn size(&self) -> usize {
        self.covers.bytes() + usize::from(self.stopped.is_some())
    }

    #[inline]
    fn clear(&mut self) {
        self.covers.clear();
        self.stopped = None;
    }
}
