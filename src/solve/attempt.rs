//! Looking for a puzzle's first solutions, with bounded work. The bound is met at the same point on
//! any machine, so what is built of attempts does not depend on the threads.

use super::question::{Answer, HowMany};
use super::single;
use crate::base::limits::{Limits, Stopped, Watch};
use crate::board::relation::Relation;
use crate::board::{Puzzle, Rules};
use crate::cover;

/// Building a search's matrix or model takes about this much work for each candidate of the grid.
const SETUP_A_CANDIDATE: usize = 8;

/// And lowering a constraint about this much for each entry of its table.
const SETUP_AN_ENTRY: usize = 4;

pub struct Attempt {
    /// `None` if the search was given up.
    pub is_solvable: Option<bool>,
    /// Without the setting up.
    pub spent: u64,
}

/// Searches on one thread, for about this much `work`.
pub fn attempt(core: &cover::Solver, puzzle: &Puzzle, work: u64) -> Result<Attempt, Stopped> {
    let watch = &mut core.limits.start().within(work);
    let count = count_under(&core.clone().threads(1), puzzle, 1, watch)?;
    Ok(Attempt {
        is_solvable: count.map(|count| count > 0),
        spent: work - watch.work_left(),
    })
}

/// How many solutions there are, up to `limit`; `None` if that takes more than `work` on one thread.
pub(crate) fn count_within(
    puzzle: &Puzzle,
    limit: u64,
    work: u64,
    limits: &Limits,
) -> Result<Option<u64>, Stopped> {
    let core = cover::Solver::new().limits(limits.clone());
    count_under(&core, puzzle, limit, &mut limits.start().within(work))
}

fn count_under(
    core: &cover::Solver,
    puzzle: &Puzzle,
    limit: u64,
    watch: &mut Watch,
) -> Result<Option<u64>, Stopped> {
    let (found, stopped) = single::feed_under(core, puzzle, HowMany::up_to(Some(limit)), watch);
    match stopped {
        _ if !found.wants_more() => Ok(Some(limit)),
        None => Ok(Some(found.finish(None).at_least() as u64)),
        // Only the bound stops with `Enough`. The caller's limits end the whole run.
        Some(Stopped::Enough) => Ok(None),
        Some(why) => Err(why),
    }
}

/// At most about what it takes to build rules with some of these constraints and to start a search
/// under them, which no watch sees.
pub fn setup_work(rules: &Rules) -> u64 {
    let size = rules.size();
    let entries = |relation: &Relation| match relation {
        Relation::Table(table) => table.rows().len() * table.cells.len(),
        Relation::Automaton(automaton) => size * automaton.layers.iter().flatten().count(),
        _ => size,
    };
    let parts = rules.layout().parts.iter();
    let entries: usize = parts.map(|part| entries(&part.relation)).sum();
    (SETUP_A_CANDIDATE * size.pow(3) + SETUP_AN_ENTRY * entries) as u64
}
