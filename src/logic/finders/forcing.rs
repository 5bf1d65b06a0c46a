//! Nishio and forcing chains: suppose that a candidate is true, and see what follows.
//!
//! *By contradiction*: if that leaves a cell with no candidate, or a digit with no place in a
//! house, the candidate is false.
//!
//! *By cases*: one of a cell's candidates is true, and so is one of a digit's places in a house. So
//! what each of them in turn would eliminate is false.
//!
//! Nishio argues only by contradiction, static forcing chains only by cases, and dynamic ones in
//! both ways.

use super::implications::{Chaining, Consequences, Constraint, ImplicationGraph, UNPROVED};
use crate::logic::board::Board;
use crate::logic::reason::{Literal, Reason, Term, reason};
use crate::logic::scale::{Tenths, for_length};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// Proofs are cut off at this cost, which keeps the sums far from overflow.
const MAX_COST: u32 = 1 << 20;
/// The lowest cut-off that is worth trying: no proof of any use is shorter.
const MIN_COST: u32 = 4;
/// A proof up to this cost is taken to repeat no literal. Beyond it, the distinct ones are taken to
/// grow as the square root of the cost.
const MAX_COST_WITHOUT_REPEATS: usize = 16;

const NO_PLACE: &str = "Suppose {0}. That leaves {1} no place for {2}";
const NO_CANDIDATE: &str = "Suppose {0}. That leaves {1} no candidate";
const EACH_PLACE: &str = "Each place for {2} in {1} leads to the same end: {0}";
const EACH_CANDIDATE: &str = "Each candidate of {1} leads to the same end: {0}";

/// The rating of a proof. The scale counts each literal once, less two, while a cost counts a tree,
/// which repeats what its branches share.
pub(super) fn rating(chaining: Chaining, cost: u32) -> Tenths {
    let cost = cost as usize;
    let distinct = if chaining == Chaining::Static || cost <= MAX_COST_WITHOUT_REPEATS {
        cost
    } else {
        (MAX_COST_WITHOUT_REPEATS * cost).isqrt()
    };
    let (technique, uncounted) = match chaining {
        // A cost counts the contradiction as a literal of its own, and on one digit both its sides
        // share the assumption.
        Chaining::Nishio => (Technique::Nishio, 4),
        Chaining::Static => (Technique::ForcingChain, 2),
        Chaining::Dynamic => (Technique::DynamicForcingChain, 2),
    };
    technique.tenths() + for_length(distinct.saturating_sub(uncounted))
}

/// A cost from which on the sink wants no proof.
fn cut_off(chaining: Chaining, sink: &Sink) -> u32 {
    let mut cost = MIN_COST;
    while cost < MAX_COST && sink.wants(rating(chaining, cost)) {
        cost *= 2;
    }
    cost
}

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, chaining: Chaining) -> Flow {
    let graph = ImplicationGraph::new(board, chaining);
    // For each assumption, the cost of proving each candidate false.
    let mut costs: Vec<Vec<u32>> = Vec::new();
    for (assumption, &candidate) in graph.candidates.iter().enumerate() {
        sink.work(graph.candidates.len())?;
        let found = graph.assume(assumption, cut_off(chaining, sink));
        if chaining != Chaining::Static
            && let Some(proof) = found.contradiction
        {
            sink.put(rating(chaining, proof.cost), vec![candidate], || {
                explain_contradiction(&graph, &found, &graph.constraints[proof.cause])
            })?;
        }
        if chaining != Chaining::Nishio {
            costs.push(found.falsity.iter().map(|proof| proof.cost).collect());
        }
    }
    if chaining == Chaining::Nishio {
        return Flow::Continue(());
    }
    by_cases(&graph, &costs, sink, chaining)
}

fn by_cases(
    graph: &ImplicationGraph,
    costs: &[Vec<u32>],
    sink: &mut Sink,
    chaining: Chaining,
) -> Flow {
    for constraint in &graph.constraints {
        // Most goals fail at the first case, for less than a unit of work.
        sink.work(graph.candidates.len() / 4)?;
        let cases = &constraint.members[..];
        for (goal, &candidate) in graph.candidates.iter().enumerate() {
            if cases.iter().any(|&case| costs[case][goal] == UNPROVED) {
                continue;
            }
            let cost = cases.iter().map(|&case| costs[case][goal]).sum();
            sink.put(rating(chaining, cost), vec![candidate], || {
                explain_cases(graph, constraint, goal)
            })?;
        }
    }
    Flow::Continue(())
}

fn explain_contradiction(
    graph: &ImplicationGraph,
    found: &Consequences,
    emptied: &Constraint,
) -> Reason {
    let sentence = match emptied.house {
        Some(_) => NO_PLACE,
        None => NO_CANDIDATE,
    };
    let chain = graph.literals(found, &emptied.members);
    explain(graph, emptied, sentence, vec![chain])
}

fn explain_cases(graph: &ImplicationGraph, constraint: &Constraint, goal: usize) -> Reason {
    let sentence = match constraint.house {
        Some(_) => EACH_PLACE,
        None => EACH_CANDIDATE,
    };
    let mut chains = Vec::new();
    for &case in &constraint.members {
        let found = graph.assume(case, MAX_COST);
        chains.push(graph.literals(&found, &[goal]));
    }
    explain(graph, constraint, sentence, chains)
}

/// The pattern is what the chains make true, and the members of the constraint.
fn explain(
    graph: &ImplicationGraph,
    constraint: &Constraint,
    sentence: &'static str,
    chains: Vec<Vec<Literal>>,
) -> Reason {
    let mut pattern = Vec::new();
    for literal in chains.iter().flatten().filter(|literal| literal.is_true) {
        pattern.push((literal.cells[0], literal.digit));
    }
    for &member in &constraint.members {
        pattern.push(graph.candidates[member]);
    }
    let (cell, digit) = graph.candidates[constraint.members[0]];
    let place = match constraint.house {
        Some(house) => Term::house(house),
        None => Term::cell(cell),
    };
    reason!(pattern, sentence, Term::Chains(chains), place, digit)
}
