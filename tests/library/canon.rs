//! Canonical forms.

use pavane::{Puzzle, Rules};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::puzzles::{puzzle, random, scrambled, with_clues};
use crate::support::seeded;

fn canonical(values: &[u8]) -> Vec<u8> {
    pavane::canonical(&puzzle(values))
        .unwrap()
        .clues()
        .values()
        .to_vec()
}

/// Tries all 3,359,232 rearrangements.
fn smallest(values: &[u8]) -> Vec<u8> {
    let threes = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |n: usize| {
        std::array::from_fn(|i| {
            3 * threes[n % 6][i / 3] + threes[n / [6, 36, 216][i / 3] % 6][i % 3]
        })
    };
    let (orders, mut best): (Vec<[usize; 9]>, _) = ((0..1296).map(order).collect(), [10; 81]);
    for ((down, across), rows) in [(9, 1), (1, 9)]
        .into_iter()
        .flat_map(|steps| orders.iter().map(move |rows| (steps, rows)))
    {
        for cols in &orders {
            let (mut labels, mut used, mut is_smaller) = ([0; 10], 0, false);
            for cell in 0..81 {
                let value = usize::from(values[down * rows[cell / 9] + across * cols[cell % 9]]);
                if value != 0 && labels[value] == 0 {
                    used += 1;
                    labels[value] = used;
                }
                if !is_smaller && labels[value] > best[cell] {
                    break;
                }
                is_smaller |= labels[value] < best[cell];
                best[cell] = labels[value];
            }
        }
    }
    best.to_vec()
}

#[test]
fn the_form_is_the_smallest_of_all() {
    let random = &mut random(1);
    let clashing: Vec<u8> = (0..81).map(|_| random.random_range(0..4)).collect();
    for values in [3, 12, 25, 50, 80, 81, 81]
        .map(|clues| with_clues(clues, random))
        .into_iter()
        .chain([clashing])
    {
        assert_eq!(canonical(&values), smallest(&values));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalent_grids_share_it(seed: u64, clues in 0..100usize) {
        let random = &mut random(seed);
        let values = with_clues(clues.min(81), random);
        prop_assert_eq!(canonical(&scrambled(&values, random)), canonical(&values));
    }
}

#[test]
fn other_rules_have_none() {
    assert_eq!(
        pavane::canonical(&Puzzle::blank(Rules::builder(6).build().unwrap())),
        None
    );
}
