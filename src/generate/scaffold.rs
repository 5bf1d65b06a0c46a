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

/// As few as one plan in twenty suits both diagonals, and drawing one costs next to nothing.
const MAX_PLANS: usize = 64;

/// A random scaffold. It may have no solution, even where the rules have.
pub fn scaffold(rules: &Rules, random: &mut Random) -> CandidateGrid {
    let layout = rules.layout();
    let mut plan = Plan::random(layout, random);
    for _ in 1..MAX_PLANS {
        if layout.houses.iter().all(|(_, cells)| plan.suits(cells)) {
            break;
        }
        plan = Plan::random(layout, random);
    }
    let contacts = Contacts::new(layout, &plan.class_of);
    let mut classes = contacts.best_classes(layout.size, plan.class_size, random);
    let [first, second] = plan.pooled;
    let pool = classes[first] | classes[second];
    (classes[first], classes[second]) = (pool, pool);
    let sets = plan.class_of.iter().map(|&class| classes[class]);
    CandidateGrid::from_sets(rules.clone(), sets.collect())
}

/// Where the classes go, whichever digits they have.
struct Plan {
    /// By cell.
    class_of: Vec<usize>,
    class_size: usize,
    /// Two classes that share their digits, or one twice. Some mixes of rules leave no room in any
    /// scaffold without that.
    pooled: [usize; 2],
}

impl Plan {
    fn random(layout: &Layout, random: &mut Random) -> Plan {
        let size = layout.size;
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
        let mut pooled = [random.below(width); 2];
        if width > 2 && random.below(2) == 1 {
            pooled[1] = (pooled[0] + 1 + random.below(width - 1)) % width;
        }
        Plan {
            class_of,
            class_size: height,
            pooled,
        }
    }

    /// Whether a house has as many cells of each class as the class has digits. The pooled ones get
    /// the cells that are left.
    fn suits(&self, house: &[usize]) -> bool {
        let classes = 0..house.len() / self.class_size;
        let mut unpooled = classes.filter(|class| !self.pooled.contains(class));
        unpooled.all(|class| {
            let cells = house.iter().filter(|&&cell| self.class_of[cell] == class);
            cells.count() == self.class_size
        })
    }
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
