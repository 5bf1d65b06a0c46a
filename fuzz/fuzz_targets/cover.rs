//! Any bytes as an exact-cover problem: no panic, and the engines agree on what was read.
#![no_main]

use std::time::Duration;

use pavane::cover::{DlxText, Solver};
use pavane::{Engine, Limits, Stopped};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = match DlxText::read_as(bytes, None) {
        Ok(text) => text,
        Err(error) => return assert!(!error.cause().contains(char::is_control)),
    };
    let (problem, solver) = (
        text.model().problem(),
        Solver::new().limits(Limits::new().timeout(Duration::from_secs(1))),
    );
    let solvers = [
        solver.clone().engine(Engine::Dlx),
        solver.clone().memory(0),
        solver.clone(),
    ];
    let counts = solvers.map(|solver| solver.count_up_to(problem, 500));
    if counts
        .iter()
        .all(|count| count.stopped() != Some(Stopped::TimedOut))
    {
        assert!(counts[0] == counts[1] && counts[0] == counts[2]);
        assert!(
            solver
                .solve(problem)
                .ok()
                .is_none_or(|cover| cover.is_some() == (counts[0].at_least() > 0))
        );
    }
});
