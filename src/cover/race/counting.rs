//! Counting covers: by a race, and then by tasks if there are threads, shards or a checkpoint.

use std::sync::Mutex;

use super::division::{self, Begun, Cut, Division};
use super::heats::{Leader, Race};
use super::means::Means;
use super::search::FEW_COVERS;
use super::{lineup, listing};
use crate::base::checkpoint::Ledger;
use crate::base::count::{Count, Natural};
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel::{self, Worker};
use crate::base::work::Shard;
use crate::cover::Problem;
use crate::cover::turn::{Outcome, Turn};

/// A whole count is cut into this many tasks for each thread. Their sizes differ widely, and it
/// takes some dozens for the threads to finish together.
const TASKS_A_THREAD: u64 = 32;

/// The work on a task between looks at the limit and the race.
const TURN: usize = 100_000;

/// The leader may have misjudged its tree. So the other methods race on, with this share of the
/// work that the tasks get; and with as much as they, while the sweep seems to be ahead of them.
const RACE_SHARE: f64 = 1.0 / 24.0;

pub fn count(
    problem: &Problem,
    means: Means,
    limit: Option<u64>,
    ledger: &Ledger,
    mut watch: Watch,
) -> Count {
    let count = match limit {
        // The methods that find covers come to a few sooner than those that count them.
        Some(mut wanted) if wanted <= FEW_COVERS as u64 && !ledger.is_kept() => {
            listing::list(problem, means, watch, &mut |_| {
                wanted -= 1;
                wanted > 0
            })
        }
        _ => {
            let race = Race::new(problem, lineup::to_count(problem, means), means.workshop());
            let counting = Counting {
                problem,
                means,
                limit,
                ledger,
            };
            match means.shard == Shard::WHOLE {
                true => counting.whole(race, &mut watch),
                false => counting.shard(race, &mut watch),
            }
        }
    };
    Count::of_parts([count], limit)
}

struct Counting<'a> {
    problem: &'a Problem,
    means: Means,
    limit: Option<u64>,
    ledger: &'a Ledger,
}

/// A race that goes on beside the tasks.
struct Sideshow {
    race: Race,
    /// The work that it may yet do.
    credit: f64,
    /// The work of the tasks so far.
    paid_for: f64,
    is_exhausted: bool,
}

impl Counting<'_> {
    fn whole(&self, mut race: Race, watch: &mut Watch) -> Count {
        let Counting {
            problem,
            means,
            ledger,
            ..
        } = *self;
        let wants_tasks = means.threads > 1 || ledger.is_kept();
        while !(wants_tasks
            && (race.entrants() == 1 || division::is_due(&race, means.threads as f64)))
        {
            match race.take_turn(problem, None, watch) {
                Ok(Outcome::Exhausted) => return Count::new(race.found(), None),
                Ok(_) if self.is_enough(|| race.found()) => {
                    return Count::new(race.found(), Some(Stopped::Enough));
                }
                Ok(_) => {}
                Err(why) => return Count::new(race.found(), Some(why)),
            }
        }
        let before = race.found();
        let count = self.divide(race, watch);
        match count.stopped() {
            Some(why) if *count.found() < before => Count::new(before, Some(why)),
            _ => count,
        }
    }

    fn shard(&self, mut race: Race, watch: &mut Watch) -> Count {
        let hands = self.means.threads as f64 * self.means.shard.of() as f64;
        if let Err(why) = division::try_out(&mut race, self.problem, hands, watch) {
            return Count::new(0u64, Some(why));
        }
        // No method that counts the whole can answer for a shard.
        let favourite = race.favourite().map(|(method, _)| method);
        race.retain(|method| Some(method) == favourite);
        self.divide(race, watch)
    }

    fn is_enough(&self, found: impl FnOnce() -> Natural) -> bool {
        self.limit
            .is_some_and(|limit| found().saturated() >= limit.into())
    }

    /// Has the favourite of the race count the tasks that are left, and the others race on.
    fn divide(&self, mut race: Race, watch: &mut Watch) -> Count {
        let Counting {
            problem,
            means,
            ledger,
            limit,
        } = *self;
        let free = Cut::Free(TASKS_A_THREAD * means.threads as u64);
        let cut = ledger.fixed_cut(means.shard).map_or(free, Cut::Fixed);
        let division = match Division::new(problem, means, &race, cut, watch) {
            Ok(Some(division)) => division,
            Ok(None) => return Count::ZERO,
            Err(why) => return Count::new(0u64, Some(why)),
        };
        race.retain(|method| method != division.method);
        let sideshow = Mutex::new(Sideshow {
            race,
            credit: 0.0,
            paid_for: 0.0,
            is_exhausted: false,
        });
        let parts = parallel::share(means.threads, ledger.tasks_left(means.shard), |worker| {
            let mut watch = watch.clone().until(worker.stop_flag());
            let mut found = Natural::ZERO;
            let counted =
                self.count_tasks(worker, division.clone(), &sideshow, &mut found, &mut watch);
            if counted.is_err() {
                worker.stop_flag().cancel();
            }
            Count::new(found, counted.err())
        });
        match sideshow.into_inner() {
            Ok(Sideshow {
                race,
                is_exhausted: true,
                ..
            }) => Count::new(race.found(), None),
            _ => Count::of_parts(parts.into_iter().chain([ledger.earlier()]), limit),
        }
    }

    /// Adds to `found` the covers of the tasks that fall to one worker, finished or not.
    fn count_tasks(
        &self,
        worker: &mut Worker<u64, Vec<()>>,
        mut division: Division,
        sideshow: &Mutex<Sideshow>,
        found: &mut Natural,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let mut unpaid = 0;
        while let Some(task) = worker.next_job() {
            let fraction_done = division.fraction_done();
            let runner = match division.begin(self.problem, task, watch)? {
                Begun::Live(runner) => runner,
                Begun::DeadEnd => {
                    self.ledger.record(task, &Natural::ZERO);
                    continue;
                }
                Begun::PastTheEnd => break,
            };
            let mut finish = || loop {
                let turn = &mut Turn::new(watch, TURN, fraction_done);
                let outcome = runner.run(self.problem, None, turn)?;
                unpaid += turn.spent();
                if unpaid >= TURN
                    && let Ok(mut sideshow) = sideshow.try_lock()
                {
                    sideshow.run(
                        self.problem,
                        std::mem::take(&mut unpaid),
                        fraction_done,
                        watch,
                    )?;
                }
                let so_far = || {
                    runner
                        .found()
                        .saturated()
                        .saturating_add(found.saturated())
                        .into()
                };
                if self.is_enough(so_far) {
                    return Err(Stopped::Enough);
                } else if outcome == Outcome::Exhausted {
                    return Ok(());
                }
            };
            let finished = finish();
            let in_task = runner.found();
            *found += &in_task;
            finished?;
            self.ledger.record(task, &in_task);
        }
        Ok(())
    }
}

impl Sideshow {
    /// Takes the turns that this much work on the tasks has earned. [`Stopped::Enough`] if it ends.
    fn run(
        &mut self,
        problem: &Problem,
        work: usize,
        fraction_done: f64,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        self.paid_for += work as f64;
        let tasks_left = self.paid_for * (1.0 - fraction_done) / fraction_done;
        let is_ahead = |leader: Leader| !leader.method.is_a_walk() && leader.work_left < tasks_left;
        let share = if self.race.leader().is_some_and(is_ahead) {
            1.0
        } else {
            RACE_SHARE
        };
        self.credit += share * work as f64;
        self.race.shown_fraction = Some(fraction_done);
        while !self.is_exhausted && self.credit > 0.0 && self.race.entrants() > 0 {
            let before = self.race.spent();
            self.is_exhausted = self.race.take_turn(problem, None, watch)? == Outcome::Exhausted;
            self.credit -= self.race.spent() - before;
        }
        if self.is_exhausted {
            Err(Stopped::Enough)
        } else {
            Ok(())
        }
    }
}
