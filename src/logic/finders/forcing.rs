//! Nishio and forcing chains: following an assumption to a contradiction, or every case to one
//! result.

use super::implications::{Choice, Consequences, NEVER, Reach, Web};
use crate::logic::board::Board;
use crate::logic::rating::for_length;
use crate::logic::sink::{Claim, Flow, Reason, Sink, Tenths, Term, cell, house, reason};

/// Proofs are cut off at this cost, which keeps the sums far from overflow.
const MAX_COST: u32 = 1 << 20;

pub fn nishio<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    find(board, sink, Reach::OneDigit, 75)
}

pub fn plain<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    find(board, sink, Reach::Plain, 80)
}

pub fn dynamic<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    find(board, sink, Reach::Dynamic, 85)
}

/// The scale counts each claim once. A tree repeats the claims that its branches share, ever more
/// as it grows.
fn length(cost: u32, reach: Reach) -> usize {
    let cost = cost as usize;
    let distinct = if reach == Reach::Plain || cost <= 16 {
        cost
    } else {
        (16 * cost).isqrt()
    };
    // A contradiction is counted here as a claim of its own, and on one digit both its sides share
    // the assumption.
    distinct.saturating_sub(if reach == Reach::OneDigit { 4 } else { 2 })
}

fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, reach: Reach, base: Tenths) -> Flow {
    let web = Web::new(board, reach);
    let rating = |cost: u32| base + for_length(length(cost, reach));
    let mut outcomes: Vec<Vec<u32>> = Vec::new();
    for start in 0..web.spots.len() {
        sink.work(web.spots.len())?;
        let most = (2..20)
            .map(|power| 1 << power)
            .find(|&cost| !sink.wants(rating(cost)))
            .unwrap_or(MAX_COST);
        let found = web.assume(start, most);
        if let Some((cost, choice)) = found.contradiction.filter(|_| reach != Reach::Plain) {
            sink.put(rating(cost), vec![web.spots[start]], || {
                contradiction(&web, &found, &web.choices[choice])
            })?;
        }
        outcomes.push(found.falsity.iter().map(|proof| proof.0).collect());
    }
    for choice in web.choices.iter().filter(|_| reach != Reach::OneDigit) {
        sink.work(web.spots.len() / 4)?;
        for goal in (0..web.spots.len()).filter(|&goal| {
            choice
                .members
                .iter()
                .all(|&case| outcomes[case][goal] != NEVER)
        }) {
            let cost = choice
                .members
                .iter()
                .map(|&case| outcomes[case][goal])
                .sum();
            sink.put(rating(cost), vec![web.spots[goal]], || {
                cases(&web, choice, goal)
            })?;
        }
    }
    Flow::Continue(())
}

fn with_proofs(
    web: &Web,
    choice: &Choice,
    sentence: &'static str,
    proofs: Vec<Vec<Claim>>,
) -> Reason {
    let assumed = proofs
        .iter()
        .flatten()
        .filter(|claim| claim.holds)
        .map(|claim| (claim.cells[0], claim.digit));
    let pattern = assumed
        .chain(choice.members.iter().map(|&member| web.spots[member]))
        .collect();
    let (at, digit) = web.spots[choice.members[0]];
    reason!(
        pattern,
        sentence,
        Term::Chains(proofs),
        choice.house.map_or(cell(at), house),
        digit
    )
}

fn contradiction(web: &Web, found: &Consequences, emptied: &Choice) -> Reason {
    let sentence = match emptied.house {
        Some(_) => "Suppose {0}. That leaves {1} no place for {2}",
        None => "Suppose {0}. That leaves {1} no candidate",
    };
    with_proofs(
        web,
        emptied,
        sentence,
        vec![web.proof(found, &emptied.members)],
    )
}

fn cases(web: &Web, choice: &Choice, goal: usize) -> Reason {
    let sentence = match choice.house {
        Some(_) => "Each place for {2} in {1} leads to the same end: {0}",
        None => "Each candidate of {1} leads to the same end: {0}",
    };
    with_proofs(
        web,
        choice,
        sentence,
        choice
            .members
            .iter()
            .map(|&case| web.proof(&web.assume(case, MAX_COST), &[goal]))
            .collect(),
    )
}
