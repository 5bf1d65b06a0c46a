//! A problem as the linear constraints, or *rows*, that get a price.
//!
//! An item without colours is a row: so many of its options must be chosen, and so many may be.
//!
//! An item with colours is a *contest*, which one hue wins. Options that give it the same hue and
//! exclude each other on some other item form a row, of which one may be chosen if that hue wins,
//! and none if it does not. Options that use it without a colour are a row with a hue of its own.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use crate::cover::Problem;
use crate::cover::lists::Lists;
use crate::cover::palette::{NO_HUE, Palette};
use crate::cover::problem::Bounds;

/// A row of a contest. Rows are numbered in this order, after the items.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Claim {
    pub item: u32,
    pub hue: u32,
    /// The item on which its options exclude each other; or, past the items, its only option.
    anchor: u32,
}

pub struct Rows {
    /// By item. The row of one that has colours is empty.
    pub bounds: Vec<Bounds>,
    pub claims: Vec<Claim>,
    /// By option.
    pub rows: Lists<u32>,
    pub costs: Vec<f64>,
    /// What all costs are multiples of, and so the least by which one cover can beat another.
    pub grain: u64,
    /// Rounding moves a bound by less than this share of the size of its terms.
    pub rounding: f64,
}

impl Rows {
    pub fn new(problem: &Problem, palette: &Palette) -> Rows {
        let (items, options) = (problem.item_count(), 0..problem.option_count());
        let mut bounds = problem.binding_bounds();
        bounds.resize(items, Bounds { least: 0, most: 1 });
        let claim = |anchor: u32, (item, hue): (usize, u32)| {
            let (item, anchor) = (item as u32, if hue == NO_HUE { 0 } else { anchor });
            (palette.hue_count(item as usize) > 0).then_some(Claim { item, hue, anchor })
        };
        let anchor_of = |option: usize| {
            let mut uses = palette.uses(problem, option);
            let exclusive = uses.find(|&(item, hue)| hue == NO_HUE && bounds[item].most == 1);
            exclusive.map_or(items + option, |(item, _)| item) as u32
        };

        let mut claims = Vec::new();
        for option in options.clone().filter(|_| problem.has_colors()) {
            let anchor = anchor_of(option);
            claims.extend(
                palette
                    .uses(problem, option)
                    .filter_map(|used| claim(anchor, used)),
            );
        }
        claims.sort_unstable();
        claims.dedup();
        let numbers: HashMap<Claim, usize, RandomState> =
            claims.iter().copied().zip(items..).collect();
        let mut rows = Lists::new();
        for option in options.clone() {
            let anchor = anchor_of(option);
            for used in palette.uses(problem, option) {
                rows.push(claim(anchor, used).map_or(used.0, |claim| numbers[&claim]) as u32);
            }
            rows.end_list();
        }
        let costs = options.map(|option| problem.cost(option));
        let terms = items + claims.len() + problem.option_count() + rows.values().len();
        Rows {
            bounds,
            claims,
            rows,
            costs: costs.clone().map(|cost| cost as f64).collect(),
            grain: costs.fold(0, greatest_common_divisor).max(1),
            rounding: f64::EPSILON * (terms + 4) as f64,
        }
    }

    pub fn count(&self) -> usize {
        self.bounds.len() + self.claims.len()
    }

    pub fn claim(&self, row: u32) -> Claim {
        self.claims[row as usize - self.bounds.len()]
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if a == 0 {
        b
    } else {
        greatest_common_divisor(b % a, a)
    }
}
