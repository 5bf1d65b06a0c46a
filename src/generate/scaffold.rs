//! Pencil marks under which a large grid is easy to fill, however many rules it has.
//!
//! The digits are split into *classes*, as many as a box is wide, and each cell may take only those
//! of one class. The classes repeat along a row, and each band has them in another order:
//!
//! ```text
//!     a b c | a b c | a b c
//!     a b c | a b c | a b c        a = {1, 5, 9}
//!     a b c | a b c | a b c        b = {2, 6, 7}
//!     ------+-------+------        c = {3, 4, 8}
//!     b c a | b c a | b c a
//!     ...
//! ```
//!
//! Every row, column and box then has as many cells of a class as the class has digits. So has each
//! window and each disjoint group, and for many orders each diagonal. Within a band, a knight's or a
//! king's move leaves the class. What is left is a small problem for each class, with room to spare.
//!
//! Without boxes, a prime size has classes of one digit, and the scaffold is a whole Latin square.

use std::collections::BTreeMap;

use crate::base::random::Random;
use crate::board::relation::Relation;
use crate::board::{CandidateGrid, Digit, DigitSet, Layout, Rules, ordinary_shape};

/// A random scaffold. It may have no solution, even where the rules have.
pub fn scaffold(rules: &Rules, random: &mut Random) -> CandidateGrid {
    let (layout, size) = (rules.layout(), rules.size());
    let (rows, cols) = layout.box_shape().unwrap_or(ordinary_shape(size));
    // Stacks serve as well as bands.
    let is_turned = rows > 1 && random.below(2) == 1;
    let (height, width) = if is_turned {
        (cols, rows)
    } else {
        (rows, cols)
    };

    let square = latin_square(width, random);
    let mut class_of = Vec::with_capacity(size * size);
    for cell in 0..size * size {
        let (row, col) = (cell / size, cell % size);
        let (row, col) = if is_turned { (col, row) } else { (row, col) };
        class_of.push(square[row / height][col % width]);
    }
    let mut classes = Contacts::new(layout, &class_of).best_classes(size, height, random);
    // Some mixes of rules leave no room in any strict scaffold, but do where two classes are one.
    if width > 2 && random.below(2) == 1 {
        let first = random.below(width);
        let second = (first + 1 + random.below(width - 1)) % width;
        let both = classes[first] | classes[second];
        (classes[first], classes[second]) = (both, both);
    }
    let sets = class_of.iter().map(|&class| classes[class]);
    CandidateGrid::from_sets(rules.clone(), sets.collect())
}

/// The table of a group, with its lines reordered. Cyclic groups of even order leave no way to
/// suit a diagonal, so powers of two have another as well.
fn latin_square(side: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let is_cyclic = !side.is_power_of_two() || random.below(2) == 1;
    let entry = |a: usize, b: usize| if is_cyclic { (a + b) % side } else { a ^ b };
    let (rows, cols) = (line_order(side, random), line_order(side, random));
    let row_of = |&a: &usize| cols.iter().map(|&b| entry(a, b)).collect();
    rows.iter().map(row_of).collect()
}

/// Half of the time an order in equal steps, which gives each class few others as neighbours.
fn line_order(side: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..side).collect();
    if random.below(2) == 1 {
        random.shuffle(&mut order);
        return order;
    }
    let visits_all = |&step: &usize| (1..side).all(|line| line * step % side != 0);
    let steps: Vec<usize> = (1..side).filter(visits_all).collect();
    let step = steps[random.below(steps.len())];
    order.iter().map(|line| line * step % side).collect()
}

/// How often each relation between two cells, given by its partners, joins each two classes.
struct Contacts<'a>(BTreeMap<([usize; 2], &'a [u32]), usize>);

impl<'a> Contacts<'a> {
    fn new(layout: &'a Layout, class_of: &[usize]) -> Contacts<'a> {
        let mut counts = BTreeMap::new();
        for part in &layout.parts {
            if let Relation::Pair(pair) = &part.relation {
                let classes = pair.cells.map(|cell| class_of[cell]);
                *counts.entry((classes, &pair.partners[..])).or_default() += 1;
            }
        }
        Contacts(counts)
    }

    /// Deals the digits into classes of `length` at random, and then swaps some so that few that
    /// may not be neighbours can meet.
    fn best_classes(&self, size: usize, length: usize, random: &mut Random) -> Vec<DigitSet> {
        let classes = |digits: &[Digit]| -> Vec<DigitSet> {
            let chunks = digits.chunks(length);
            chunks
                .map(|chunk| chunk.iter().copied().collect())
                .collect()
        };
        let mut digits: Vec<Digit> = DigitSet::up_to(size).iter().collect();
        random.shuffle(&mut digits);
        let mut fewest = self.forbidden_pairs(&classes(&digits));
        // Enough to try most swaps.
        for _ in 0..size * size {
            if fewest == 0 {
                break;
            }
            let (a, b) = (random.below(size), random.below(size));
            digits.swap(a, b);
            match self.forbidden_pairs(&classes(&digits)) {
                pairs if pairs <= fewest => fewest = pairs,
                _ => digits.swap(a, b),
            }
        }
        classes(&digits)
    }

    fn forbidden_pairs(&self, classes: &[DigitSet]) -> usize {
        let mut pairs = 0;
        for (&([first, second], partners), count) in &self.0 {
            for digit in classes[first] {
                let allowed = DigitSet::of_bits(partners[digit.index()]);
                pairs += count * (classes[second] - allowed).len();
            }
        }
        pairs
    }
}
