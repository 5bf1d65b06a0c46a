//! Random killers.

use pavane::{Cell, Rules};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

/// Cages of up to `longest` cells that fill the grid, with the sums of these `values`.
pub fn killer(values: &[u8], longest: usize, random: &mut Pcg64) -> Rules {
    let size = values.len().isqrt();
    let distance =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size);
    let mut left = Vec::from_iter(0..values.len());
    left.shuffle(random);
    let mut rules = Rules::builder(size);
    while let Some(first) = left.pop() {
        let mut cage = vec![first];
        while cage.len() < longest {
            let mut fitting = left.clone();
            fitting.retain(|&cell| cage.iter().any(|&other| distance(cell, other) == 1));
            fitting.retain(|&cell| cage.iter().all(|&other| values[cell] != values[other]));
            let Some(&next) = fitting.choose(random) else {
                break;
            };
            left.retain(|&cell| cell != next);
            cage.push(next);
        }
        let sum = cage.iter().map(|&cell| u32::from(values[cell])).sum();
        let cell = |index: &usize| Cell::new(index / size + 1, index % size + 1).unwrap();
        rules = rules.cage(cage.iter().map(cell), Some(sum));
    }
    rules.build().unwrap()
}
