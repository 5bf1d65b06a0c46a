//! A problem as sets of options. It never changes, so all searches of the problem share it.

use std::sync::{Arc, OnceLock};

use super::masks::{self, BITS, Gatherer, Mask};
use super::supports::Supports;
use crate::cover::Problem;
use crate::cover::lists::Lists;
use crate::cover::palette::{NO_HUE, Palette};
use crate::cover::problem::Bounds;

/// The rows of rivals take the square of the options in bits: 32 MiB at most.
const MAX_OPTIONS_WITH_RIVALS: usize = 1 << 14;

pub struct Table {
    /// The number that each option has in the problem. They are sorted by their first item, which
    /// keeps many items' options within few words.
    pub options: Vec<usize>,
    /// The other way: by option of the problem that can be chosen, its number here.
    pub places: Vec<u32>,
    /// The length of a full row.
    pub words: usize,
    pub primary: usize,
    pub items: usize,
    /// By primary item.
    pub bounds: Vec<Bounds>,
    pub has_bounds: bool,
    /// By option.
    pub primaries: Lists<u32>,
    /// By option: its secondary items, each with its hue.
    pub secondaries: Lists<(u32, u32)>,
    /// The options of each item, and of each shade.
    pub holders: Lists<Mask>,
    pub shaded: Lists<Mask>,
    /// By word: each primary item that has options there, and which.
    pub primaries_of_word: Lists<(u32, u64)>,
    /// How many primary items an option has, on average and rounded up.
    pub option_length: usize,
    pub palette: Arc<Palette>,
    /// These are made when a search first wants them.
    rivals: Vec<OnceLock<Box<[u64]>>>,
    supports: OnceLock<Supports>,
}

impl Table {
    pub fn new(problem: &Problem, palette: Arc<Palette>) -> Table {
        let (primary, items) = (problem.primary_count(), problem.item_count());
        let options = by_first_item(problem);
        let words = options.len().div_ceil(BITS);
        let (mut primaries, mut secondaries) = (Lists::new(), Lists::new());
        let (mut holders, mut shaded) =
            (Gatherer::new(items), Gatherer::new(palette.shade_count()));
        let mut places = vec![0; problem.option_count()];
        for (number, &option) in options.iter().enumerate() {
            places[option] = number as u32;
            for (item, hue) in palette.uses(problem, option) {
                holders.add(item, number);
                if hue != NO_HUE {
                    shaded.add(palette.shade(item, hue), number);
                }
                match item < primary {
                    true => primaries.push(item as u32),
                    false => secondaries.push((item as u32, hue)),
                }
            }
            primaries.end_list();
            secondaries.end_list();
        }
        let of_primaries = holders.masks().filter(|&(item, _)| item < primary);
        let by_word = of_primaries.map(|(item, mask)| (mask.word, (item as u32, mask.bits)));
        let rows = if options.len() <= MAX_OPTIONS_WITH_RIVALS {
            options.len()
        } else {
            0
        };
        Table {
            places,
            words,
            primary,
            items,
            bounds: problem.binding_bounds(),
            has_bounds: problem.has_bounds(),
            option_length: primaries.values().len().div_ceil(options.len().max(1)),
            primaries,
            secondaries,
            primaries_of_word: Lists::grouped(words, by_word),
            holders: holders.finish(),
            shaded: shaded.finish(),
            palette,
            rivals: (0..rows).map(|_| OnceLock::new()).collect(),
            supports: OnceLock::new(),
            options,
        }
    }

    pub fn has_rivals(&self) -> bool {
        !self.rivals.is_empty()
    }

    /// The full row of the other options that can never be chosen along with this one.
    #[inline(always)]
    pub fn rivals(&self, option: usize) -> &[u64] {
        self.rivals[option].get_or_init(|| self.find_rivals(option))
    }

    #[cold]
    fn find_rivals(&self, option: usize) -> Box<[u64]> {
        let mut others = vec![u64::MAX; self.words];
        for &item in &self.primaries[option] {
            if self.bounds[item as usize].most == 1 {
                masks::remove(&mut others, &self.holders[item as usize]);
            }
        }
        for &(item, hue) in &self.secondaries[option] {
            self.purify(&mut others, item as usize, hue);
        }
        let mut rivals: Box<[u64]> = others.iter().map(|bits| !bits).collect();
        masks::remove_one(&mut rivals, option);
        rivals
    }

    /// Removes from `row` the options of a secondary item that do not give it `hue`.
    #[inline(always)]
    pub fn purify(&self, row: &mut [u64], item: usize, hue: u32) {
        match hue {
            NO_HUE => masks::remove(row, &self.holders[item]),
            _ => masks::remove_except(row, &self.holders[item], self.of_hue(item, hue)),
        }
    }

    #[inline(always)]
    pub fn of_hue(&self, item: usize, hue: u32) -> &[Mask] {
        &self.shaded[self.palette.shade(item, hue)]
    }

    #[inline(always)]
    pub fn supports(&self) -> &Supports {
        let Table {
            holders,
            secondaries,
            ..
        } = self;
        (self.supports)
            .get_or_init(|| Supports::new(&self.bounds, holders, secondaries, &self.palette))
    }
}

/// The options that have a primary item, in the order of the first that they have.
fn by_first_item(problem: &Problem) -> Vec<usize> {
    let primary = problem.primary_count();
    let with_first = |option| {
        let first = problem
            .option(option)
            .min()
            .filter(|&item| item < primary)?;
        Some((first, option))
    };
    let pairs: Vec<(usize, usize)> = (0..problem.option_count()).filter_map(with_first).collect();
    Lists::grouped(primary, pairs.iter().copied())
        .values()
        .to_vec()
}
