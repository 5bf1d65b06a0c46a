//! Killers.

use pavane::{Cell, Puzzle, Rules};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::puzzles::values;

pub const HARD_KILLER_SOLUTION: &str =
    "896512743234786159157934826581249637473168592629375481342651978765893214918427365";

/// A killer by tarek, without the sums of the cages whose letters are in `dropped`.
pub fn hard_killer(dropped: &str) -> Puzzle {
    let map = b"aabbcddeeafffcgggehfiicjjgkhfiicjjgklllmmnnnnolppmqqrsoppptqqrsuupttrrrvuuwwtxxvv";
    let values = values(HARD_KILLER_SOLUTION);
    let mut rules = Rules::builder(9);
    for letter in b'a'..=b'x' {
        let cage = Vec::from_iter((0..81).filter(|&cell| map[cell] == letter));
        let sum = (!dropped.contains(char::from(letter))).then(|| sum(&cage, &values));
        rules = rules.cage(cells(&cage, 9), sum);
    }
    Puzzle::blank(rules.build().unwrap())
}

/// Random cages of up to `longest` cells that fill the grid, with the sums of these `values`.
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
        rules = rules.cage(cells(&cage, size), Some(sum(&cage, values)));
    }
    rules.build().unwrap()
}

fn sum(cage: &[usize], values: &[u8]) -> u32 {
    cage.iter().map(|&cell| u32::from(values[cell])).sum()
}

fn cells(cage: &[usize], size: usize) -> Vec<Cell> {
    let cell = |index: &usize| Cell::new(index / size + 1, index % size + 1).unwrap();
    cage.iter().map(cell).collect()
}
