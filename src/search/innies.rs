//! The sums that follow from a puzzle's own. They are what makes killers easy.
//!
//! Some houses together have a known total. Take away the sums that lie in them, and what is left
//! is a new sum: of their *innies*, less the *outies* of the sums that stick out.
//!
//! ```text
//!     row 1    a a a a b b b b .       45 - (a = 18) - (b = 26)
//!     row 2    . . . . . . . b .       r1c9 - r2c8 = 1
//! ```

use std::collections::BTreeSet;

use crate::board::relation::Sum;
use crate::board::{Cells, House, Layout};

/// A longer sum hardly ever rules anything out.
const MAX_CELLS: usize = 12;

/// Each given sum is tried on each region, so only this many are. No killer has more.
const MAX_GIVEN: usize = 640;

/// Only the shortest are kept.
const MAX_SUMS: usize = 64;

/// Unions of more boxes than this add nothing that the runs of rows and columns have not.
const MAX_BOXES: u32 = 3;

/// Beyond this many boxes, their unions are too many.
const MAX_BOXES_TO_JOIN: usize = 12;

/// A sum whose weights are all 1 or -1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Balance<const W: usize> {
    plus: Cells<W>,
    minus: Cells<W>,
    total: i64,
}

/// Which of the sums that stick out of a region to take from it.
#[derive(Clone, Copy)]
enum Overhang {
    /// None: this gives innies. An arrow whose line is inside is still taken, since its circle is
    /// the shorter.
    Never,
    /// Those that are mostly inside, which gives the shortest sum.
    IfShorter,
    /// All: this gives outies.
    Always,
}

impl<const W: usize> Balance<W> {
    fn of(sum: &Sum) -> Option<Self> {
        let with = |weight: i64| sum.terms().filter(move |term| term.1 == weight);
        let [plus, minus] = [1, -1].map(|weight| with(weight).map(|term| term.0).collect());
        let total = sum.total;
        let balance = Balance { plus, minus, total };
        (balance.len() == sum.cells.len()).then_some(balance)
    }

    #[inline(always)]
    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    #[inline(always)]
    fn negated(self) -> Self {
        Balance {
            plus: self.minus,
            minus: self.plus,
            total: -self.total,
        }
    }

    /// Of itself and its negation, always the same one.
    fn normal(self) -> Self {
        self.max(self.negated())
    }

    /// Takes each of `sums` away that `overhang` allows.
    #[inline(always)]
    fn less(mut self, sums: &[Self], overhang: Overhang) -> Self {
        for sum in sums {
            // A weight of 2 would come of it otherwise.
            if sum.plus.meets(self.minus) || sum.minus.meets(self.plus) {
                continue;
            }
            let cancelled = (sum.plus & self.plus | sum.minus & self.minus).len();
            let added = sum.len() - cancelled;
            let is_taken = match overhang {
                Overhang::Never => cancelled > added && sum.plus.is_within(self.plus),
                Overhang::IfShorter => cancelled > added,
                Overhang::Always => sum.plus.meets(self.plus),
            };
            if is_taken {
                self = Balance {
                    plus: (self.plus - sum.plus) | (sum.minus - self.minus),
                    minus: (self.minus - sum.minus) | (sum.plus - self.plus),
                    total: self.total - sum.total,
                };
            }
        }
        self
    }

    fn to_sum(self) -> Sum {
        let plus = self.plus.iter().map(|cell| (cell, 1));
        let minus = self.minus.iter().map(|cell| (cell, -1));
        Sum::new(plus.chain(minus), self.total)
    }
}

/// The new sums that follow from `given`, shortest first. `houses` start with the layout's own.
#[inline(always)]
pub fn derive<const W: usize>(layout: &Layout, houses: &[Cells<W>], given: &[Sum]) -> Vec<Sum> {
    let given: Vec<Balance<W>> = given
        .iter()
        .filter_map(Balance::of)
        .take(MAX_GIVEN)
        .collect();
    if given.is_empty() {
        return Vec::new();
    }
    // An arrow may be read from either side.
    let turned = given.iter().map(|sum| sum.negated());
    let turned = turned.filter(|sum| !sum.plus.is_empty());
    let sums: Vec<Balance<W>> = given.iter().copied().chain(turned).collect();

    let mut found = BTreeSet::new();
    for region in regions(layout, houses) {
        let whole = Balance {
            plus: region,
            minus: Cells::NONE,
            total: (region.len() * (layout.size + 1) / 2) as i64,
        };
        let innies = whole.less(&sums, Overhang::Never);
        for overhang in [Overhang::Never, Overhang::IfShorter, Overhang::Always] {
            let rest = innies.less(&sums, overhang);
            if rest != whole && (1..=MAX_CELLS).contains(&rest.len()) {
                found.insert((rest.len(), rest.normal()));
            }
        }
    }
    for sum in given {
        found.remove(&(sum.len(), sum.normal()));
    }
    let shortest = found.into_iter().take(MAX_SUMS);
    shortest.map(|(_, balance)| balance.to_sum()).collect()
}

/// Houses, and unions of houses that share no cell: runs of rows or columns, and a few boxes.
fn regions<const W: usize>(layout: &Layout, houses: &[Cells<W>]) -> Vec<Cells<W>> {
    let size = layout.size;
    let mut regions = houses.to_vec();
    for lines in houses[..2 * size].chunks(size) {
        for (first, &line) in lines.iter().enumerate() {
            let mut run = line;
            for &next in &lines[first + 1..] {
                run |= next;
                regions.push(run);
            }
        }
    }
    let named = layout.houses.iter().zip(houses);
    let boxes = named.filter(|((house, _), _)| matches!(house, House::Box(_) | House::Region(_)));
    let boxes: Vec<Cells<W>> = boxes.map(|(_, &cells)| cells).collect();
    if boxes.len() <= MAX_BOXES_TO_JOIN {
        let picks =
            (0..1u32 << boxes.len()).filter(|pick| (2..=MAX_BOXES).contains(&pick.count_ones()));
        for pick in picks {
            let picked = (0..boxes.len()).filter(|index| pick >> index & 1 == 1);
            regions.push(picked.fold(Cells::NONE, |union, index| union | boxes[index]));
        }
    }
    regions
}
