//! The one place that picks the methods for a problem and a question.
//!
//! It goes by what a problem has, such as colours or bounds, and leaves the rest to the race.

use super::means::Means;
use super::method::Method;
use crate::base::work::Engine;
use crate::cover::Problem;
use crate::cover::cheapest::Bidding;
use crate::cover::sets::Sets;
use crate::cover::style::{Preference, Style, Weighting};

/// A method in a race.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub method: Method,
    /// Its share of the work against the others', before their progress is known.
    pub share: f64,
}

/// Quick at each node, and turns to the items that keep running out.
const WEIGHED: Style = Style {
    weighting: Weighting::Starvation,
    ..Style::TRACKING
};

/// For tight problems, where the smallest item is often not the one that fails.
const WARY: Style = Style {
    weighting: Weighting::FailureRate,
    is_binary: true,
    ..Style::TRACKING
};

/// Domain consistency pays on items up to this size. Larger ones seldom block an option.
const BLOCKING_SIZE: u32 = 8;

/// A fixed choice of items meets the same subproblems again, which a memo needs.
const THOROUGH: Style = Style {
    blocking_size: BLOCKING_SIZE,
    ..Style::TRACKING
};

/// The entrants that may run, each with its share. The first must be one that always may, and never gives up.
fn lineup<const N: usize>(
    problem: &Problem,
    means: Means,
    all: [(Method, f64); N],
) -> Vec<Entrant> {
    let has_sets = Sets::can_take(problem);
    let suits = |method: Method| match method {
        Method::Dance(_) | Method::Lanes(_) | Method::Bid(_) | Method::BidOnLinks => true,
        // Links infer nothing more and have no keys, so on them these would repeat the first.
        Method::Walk(_) | Method::Restart(_) => has_sets,
        Method::Believe => has_sets && !problem.has_colors(),
        Method::Remember(_) => has_sets && means.memory > 0,
        Method::Sweep => means.memory > 0,
        Method::Learn => !problem.has_bounds(),
    };
    let entrants = all
        .into_iter()
        .map(|(method, share)| Entrant { method, share });
    entrants.filter(|entrant| suits(entrant.method)).collect()
}

fn alone(method: Method) -> Vec<Entrant> {
    vec![Entrant { method, share: 1.0 }]
}

pub fn to_count(problem: &Problem, means: Means) -> Vec<Entrant> {
    if means.engine == Engine::Dlx {
        return alone(Method::Dance(Style::PLAIN));
    }
    let all = [
        (Method::Lanes(WEIGHED), 1.0),
        (Method::Remember(THOROUGH), 1.0),
        (Method::Sweep, 1.0),
        (Method::Remember(WARY), 1.0),
        (Method::Learn, 1.0 / 32.0),
    ];
    lineup(problem, means, all)
}

/// For the tasks of a listing.
pub fn to_list(problem: &Problem, means: Means) -> Vec<Entrant> {
    if means.engine == Engine::Dlx {
        return alone(Method::Dance(Style::PLAIN));
    }
    let all = [(Method::Lanes(WEIGHED), 1.0), (Method::Walk(WARY), 1.0)];
    lineup(problem, means, all)
}

fn restart(style: Style, preference: Preference, blocking_size: u32) -> Method {
    Method::Restart(Style {
        is_binary: true,
        preference,
        blocking_size,
        ..style
    })
}

/// Restarts find a cover soonest. The others are there to show that there is none, or no more.
pub fn to_find(problem: &Problem, means: Means) -> Vec<Entrant> {
    if means.engine == Engine::Dlx {
        return for_sudoku(means.engine);
    }
    // Options that may share items seldom block each other.
    let third = match problem.has_bounds() {
        true => restart(WARY, Preference::Scarce, 0),
        false => restart(WEIGHED, Preference::Random, BLOCKING_SIZE),
    };
    let all = [
        (Method::Lanes(WEIGHED), 1.0),
        (restart(WEIGHED, Preference::Scarce, 0), 1.0),
        (restart(WARY, Preference::Random, 0), 1.0),
        (third, 1.0),
        (Method::Walk(WARY), 1.0 / 2.0),
        (Method::Learn, 1.0 / 2.0),
        (Method::Believe, 1.0 / 2.0),
        (Method::Sweep, 1.0 / 32.0),
    ];
    lineup(problem, means, all)
}

/// Where covers are few and hard to find, the quickest way to the cheapest is to find them all.
/// Where they are many, that walk goes first so that a timeout has one to show.
pub fn to_cost(problem: &Problem, means: Means) -> Vec<Entrant> {
    if means.engine == Engine::Dlx {
        return alone(Method::BidOnLinks);
    }
    let all = [
        (Method::Lanes(WEIGHED), 1.0 / 12.0),
        (Method::Bid(Bidding::Rising), 1.0),
        (Method::Bid(Bidding::Falling), 1.0 / 2.0),
        (restart(WEIGHED, Preference::Scarce, 0), 1.0 / 16.0),
    ];
    lineup(problem, means, all)
}

/// A Sudoku's matrix is so sparse that links beat sets. A grid that outlasts their first turn is
/// likely to be of the learner's kind.
pub fn for_sudoku(engine: Engine) -> Vec<Entrant> {
    let mut lineup = alone(Method::Dance(WEIGHED));
    if engine == Engine::Auto {
        let (method, share) = (Method::Learn, 8.0);
        lineup.push(Entrant { method, share });
    }
    lineup
}

/// The walk whose tree is cut where other runs must find the same tasks. A change to it changes
/// what shards and checkpoints mean, and so calls for a new number of the cut.
pub fn to_cut(engine: Engine) -> Method {
    match engine {
        Engine::Auto => Method::Walk(Style::TRACKING),
        Engine::Dlx => Method::Dance(Style::PLAIN),
    }
}
