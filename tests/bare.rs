//! The library where there is no clock and no thread. `.ci/run` also runs this as WebAssembly,
//! where reading the clock or waiting for a lock would panic.

use std::ops::ControlFlow;
use std::time::Duration;

use pavane::cover::{self, Problem};
use pavane::generate::Generator;
use pavane::logic::Tutor;
use pavane::{Limits, Puzzle, Rules, Solver, Stopped, Verdict};

const EXAMPLE: &str =
    "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";

/// The first puzzle of seed 1, which is the same whatever the width of a pointer.
const GENERATED: &str =
    "..9...2..15..8.74......291.7....6..4.6..2......19....38..7..5.........6.6....5...";

fn main() {
    let patient = Limits::new().timeout(Duration::from_secs(600));
    let solver = Solver::new().threads(4).limits(patient.clone());
    let puzzles = vec![EXAMPLE.parse::<Puzzle>().unwrap(); 1100];
    let verdicts = solver.check_batch(&puzzles);
    assert!(
        verdicts
            .iter()
            .all(|verdict| matches!(verdict, Ok(Verdict::Unique(_))))
    );
    assert!(Tutor::new().limits(patient).rate(&puzzles[0]).is_ok());

    let blank = Puzzle::blank(Rules::classic());
    let listed = solver.solutions(&blank).take(3000).flatten();
    assert_eq!(listed.filter(|grid| blank.is_solved_by(grid)).count(), 3000);

    let empty = Puzzle::blank(Rules::builder(16).build().unwrap());
    let hasty = solver.limits(Limits::new().timeout(Duration::from_millis(1)));
    assert_eq!(hasty.count(&empty).stopped(), Some(Stopped::TimedOut));

    let mut problem = Problem::new(5, 0).unwrap();
    for option in 0..15 {
        problem.add_option(&[option % 5]).unwrap();
    }
    let solver = cover::Solver::new().threads(4);
    assert_eq!(solver.count(&problem).exact(), Some(243));
    let listed = solver.visit(&problem, |_| ControlFlow::Continue(()));
    assert_eq!(listed.exact(), Some(243));

    let made = Generator::new(1).puzzle(0).unwrap();
    assert_eq!(made.puzzle().to_string(), GENERATED);
}
