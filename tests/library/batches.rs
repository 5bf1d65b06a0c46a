//! Batches on several threads.

use pavane::{Puzzle, Rules, Shard, Solver};

use crate::support::puzzles::{self, FOUR_SOLUTIONS, IMPOSSIBLE, puzzle, random, scrambled};

/// Enough for several slices, with some that the lanes cannot take and some that they give up on.
fn mixed_batch() -> Vec<Puzzle> {
    let random = &mut random(2);
    let grids: Vec<Vec<u8>> = (0..50).map(|_| puzzles::assorted(random)).collect();
    let mut batch: Vec<Puzzle> = (0..2100)
        .map(|index| puzzle(&scrambled(&grids[index % 50], random)))
        .collect();
    for index in (0..2100).step_by(300) {
        batch[index] = Puzzle::blank(Rules::builder(4).build().unwrap());
        batch[index + 1] = IMPOSSIBLE.parse().unwrap();
    }
    batch
}

#[test]
fn answers_are_the_same_on_any_number_of_threads() {
    let batch = mixed_batch();
    let ask = |threads| {
        let solver = Solver::new().threads(threads);
        (
            solver.solve_batch(&batch),
            solver.check_batch(&batch),
            solver.count_batch(&batch, Some(300)),
            solver.count_batch(&batch, None),
        )
    };
    let alone = ask(1);
    for (puzzle, count) in batch.iter().zip(&alone.2) {
        assert_eq!(&Solver::new().count_up_to(puzzle, 300), count);
    }
    assert!(ask(2) == alone && ask(5) == alone);
}

#[test]
fn an_empty_batch_has_no_answers() {
    assert!(Solver::new().threads(4).check_batch([]).is_empty());
}

#[test]
fn the_shards_of_a_batch_add_up() {
    let batch = [
        FOUR_SOLUTIONS.parse().unwrap(),
        Puzzle::blank(Rules::builder(4).build().unwrap()),
    ];
    for limit in [None, Some(1000)] {
        let mut totals = [0, 0];
        for number in 1..=3 {
            let solver = Solver::new().shard(Shard::new(number, 3).unwrap());
            for (total, count) in totals.iter_mut().zip(solver.count_batch(&batch, limit)) {
                *total += count.exact().unwrap();
            }
        }
        assert_eq!(totals, [4, 288]);
    }
}
