//! A search as numbered tasks, each for the walk that led a race.

use super::heats::Race;
use super::lineup;
use super::means::Means;
use super::method::{Method, Runner, Workshop};
use crate::base::limits::{Stopped, Watch};
use crate::cover::Problem;
use crate::cover::position::Position;
use crate::cover::turn::Outcome;
use crate::cover::walk::{Forecast, Task, Tasks};

/// What a race has walked is walked again by the tasks. So it ends once it has cost this share of
/// what a thread will then have to do.
const RACE_SHARE: f64 = 1.0 / 12.0;

/// But it lasts some milliseconds, for estimates to mean something, and at most a fifth of a
/// second, as other threads stand idle.
const MIN_RACE: f64 = 500_000.0;
const MAX_RACE: f64 = 20_000_000.0;

/// How a tree is cut.
#[derive(Clone, Copy)]
pub enum Cut {
    /// Into about so many tasks, as the leader would walk it.
    Free(u64),
    /// Into about so many tasks, which are the same whoever leads.
    Fixed(u64),
}

/// What [`Division::begin`] came to.
pub enum Begun<'a> {
    Live(&'a mut Runner),
    DeadEnd,
    /// There are not that many tasks.
    PastTheEnd,
}

/// Whether it is time to divide what is left of a race among so many `hands`.
pub fn is_due(race: &Race, hands: f64) -> bool {
    race.leader().is_some_and(|leader| {
        let enough = match leader.work_left < race.spent() {
            // It seems nearly done, but a lopsided tree seems so for ever.
            true => MAX_RACE,
            false => (RACE_SHARE * leader.work_left / hands).clamp(MIN_RACE, MAX_RACE),
        };
        leader.method.is_a_walk() && race.spent() >= enough
    })
}

/// Has the walks of a race count until one finishes or it is time to divide, only to learn which
/// is best. Returns whether one finished.
pub fn try_out(
    race: &mut Race,
    problem: &Problem,
    hands: f64,
    watch: &mut Watch,
) -> Result<bool, Stopped> {
    race.retain(Method::is_a_walk);
    while race.entrants() > 1 && !is_due(race, hands) {
        if race.take_turn(problem, None, watch)? == Outcome::Exhausted {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Each thread works on a clone.
#[derive(Clone)]
pub struct Division {
    pub method: Method,
    tasks: Tasks,
    workshop: Workshop,
    /// As the race left it. Each task starts from it, and so goes the same way on any thread.
    forecast: Option<Forecast>,
    /// Of the latest task. The next takes over its memo.
    runner: Option<Runner>,
}

impl Division {
    /// `None` if there is no cover.
    pub fn new(
        problem: &Problem,
        means: Means,
        race: &Race,
        cut: Cut,
        watch: &mut Watch,
    ) -> Result<Option<Division>, Stopped> {
        let cutter = lineup::to_cut(means.engine);
        let (method, runner) = race.favourite().unwrap_or((cutter, None));
        let mut workshop = race.workshop.clone();
        workshop.memory /= means.threads;
        let (root, wanted) = match (cut, runner.and_then(Runner::tree)) {
            (Cut::Free(wanted), Some(tree)) => (frozen(tree.root(), method), wanted),
            (Cut::Free(wanted) | Cut::Fixed(wanted), _) => {
                let root = workshop.root(problem, cutter);
                (root.and_then(|root| frozen(root, cutter)), wanted)
            }
        };
        let Some(root) = root else {
            return Ok(None);
        };
        Ok(Some(Division {
            method,
            tasks: Tasks::new(root, wanted, watch)?,
            workshop,
            forecast: runner.and_then(Runner::forecast),
            runner: None,
        }))
    }

    pub fn fraction_done(&self) -> f64 {
        self.tasks.fraction_done()
    }

    /// Sets the walk to work on `task`, which is later than the last one.
    pub fn begin(
        &mut self,
        problem: &Problem,
        task: u64,
        watch: &mut Watch,
    ) -> Result<Begun<'_>, Stopped> {
        let node = match self.tasks.seek(task, watch)? {
            Task::Live(node) => node,
            Task::DeadEnd => return Ok(Begun::DeadEnd),
            Task::PastTheEnd => return Ok(Begun::PastTheEnd),
        };
        let Some(root) = self.method.style().and_then(|style| node.offshoot(style)) else {
            return Ok(Begun::DeadEnd);
        };
        let runner = self
            .workshop
            .walk(problem, self.method, root, self.runner.take());
        let runner = self.runner.insert(runner);
        runner.set_forecast(self.forecast);
        Ok(Begun::Live(runner))
    }
}

/// The tree that a walk makes under `root`, with its weights as they stand.
fn frozen(root: Box<dyn Position>, method: Method) -> Option<Box<dyn Position>> {
    root.offshoot(method.style()?.frozen())
}
