//! Asking whether a puzzle has a solution, with bounded work. The bound is met at the same point on
//! any machine, so what is built of attempts does not depend on the threads.

use super::question::{Answer, HowMany};
use super::single;
use crate::base::limits::Stopped;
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
    let (core, watch) = (
        &core.clone().threads(1),
        &mut core.limits.start().within(work),
    );
    let (found, stopped) = single::feed_under(core, puzzle, HowMany::up_to(Some(1)), watch);
    let is_solvable = match stopped {
        _ if !found.wants_more() => Some(true),
        None => Some(false),
        // Only the bound stops with `Enough`. The caller's limits end the whole run.
        Some(Stopped::Enough) => None,
        Some(why) => return Err(why),
    };
    let spent = work - watch.work_left();
    Ok(Attempt { is_solvable, spent })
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
