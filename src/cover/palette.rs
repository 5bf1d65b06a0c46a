//! Small numbers for the colours, so that the engines index tables where they would hash.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::Problem;

/// The hue of an entry that has no colour.
pub const NO_HUE: u32 = u32::MAX;

/// A colour's *hue* is its number among the colours of one item. A *shade* is an item and a hue
/// together, numbered through the whole problem.
pub struct Palette {
    /// By entry of the problem, if it has any colours.
    hues: Vec<u32>,
    /// By item: its first shade. One more ends the last item's.
    first_shades: Vec<u32>,
}

impl Palette {
    pub fn new(problem: &Problem) -> Palette {
        let mut hue_counts = vec![0; problem.item_count()];
        let mut hues = Vec::new();
        if problem.has_colors() {
            let mut known: HashMap<u64, u32, RandomState> = HashMap::default();
            let hue = |(entry, &item): (usize, &u32)| {
                let Some(color) = problem.color(entry) else {
                    return NO_HUE;
                };
                let count = &mut hue_counts[item as usize];
                let hue = known.entry(u64::from(item) << 32 | u64::from(color));
                *hue.or_insert_with(|| std::mem::replace(count, *count + 1))
            };
            hues.extend(problem.entries().iter().enumerate().map(hue));
        }
        let mut first_shades = vec![0];
        for (item, count) in hue_counts.into_iter().enumerate() {
            first_shades.push(first_shades[item] + count);
        }
        Palette { hues, first_shades }
    }

    /// The items of an option, each with its hue or [`NO_HUE`].
    #[inline(always)]
    pub fn uses<'a>(
        &'a self,
        problem: &'a Problem,
        option: usize,
    ) -> impl Iterator<Item = (usize, u32)> + Clone + 'a {
        let hue = |entry| self.hues.get(entry).copied().unwrap_or(NO_HUE);
        (problem.span(option)).map(move |entry| (problem.entries()[entry] as usize, hue(entry)))
    }

    #[inline(always)]
    pub fn hue_count(&self, item: usize) -> u32 {
        self.first_shades[item + 1] - self.first_shades[item]
    }

    #[inline(always)]
    pub fn shade(&self, item: usize, hue: u32) -> usize {
        (self.first_shades[item] + hue) as usize
    }

    pub fn shade_count(&self) -> usize {
        self.first_shades.last().map_or(0, |&end| end as usize)
    }
}
