//! Which options keep a colour possible.
//!
//! If every option of a needed item colours X, then that item *decides* X: in any cover, X has a
//! colour that one of those options gives it. A row of a nonogram decides its cells, and a word
//! its letters. The options that give X a colour are that colour's *support*.

use super::masks::{self, BITS, Gatherer, Mask};
use crate::cover::lists::Lists;
use crate::cover::palette::{NO_HUE, Palette};
use crate::cover::problem::Bounds;

/// A secondary item that some primary item decides.
#[derive(Clone, Copy, Default)]
pub struct Decided {
    pub item: u32,
    /// The number of the support of its first hue. Those of the others follow.
    pub first_support: u32,
}

pub struct Supports {
    /// By primary item.
    pub decided: Lists<Decided>,
    pub options: Lists<Mask>,
}

impl Supports {
    /// Leaves out an item with more hues than a word has bits.
    pub fn new(
        bounds: &[Bounds],
        holders: &Lists<Mask>,
        secondaries: &Lists<(u32, u32)>,
        palette: &Palette,
    ) -> Supports {
        let all = vec![u64::MAX; secondaries.count().div_ceil(BITS)];
        let options_of = |item: usize| masks::common(&all, &holders[item]);
        let colored = |option: usize| {
            secondaries[option]
                .iter()
                .filter(|&&(_, hue)| hue != NO_HUE)
        };

        let (mut decided, mut supports) = (Lists::new(), 0);
        let mut times_colored = vec![0; holders.count()];
        for (item, bounds) in bounds.iter().enumerate() {
            if let (Some(first), 1..) = (options_of(item).next(), bounds.least) {
                colored(first).for_each(|&(other, _)| times_colored[other as usize] = 0);
                for option in options_of(item) {
                    colored(option).for_each(|&(other, _)| times_colored[other as usize] += 1);
                }
                let size = masks::count_common(&all, &holders[item]);
                for &(other, _) in colored(first) {
                    let hues = palette.hue_count(other as usize);
                    if times_colored[other as usize] == size && hues <= u64::BITS {
                        decided.push(Decided {
                            item: other,
                            first_support: supports,
                        });
                        supports += hues;
                    }
                }
            }
            decided.end_list();
        }

        let mut options = Gatherer::new(supports as usize);
        let mut first_supports = vec![None; holders.count()];
        for item in (0..bounds.len()).filter(|&item| !decided[item].is_empty()) {
            for other in &decided[item] {
                first_supports[other.item as usize] = Some(other.first_support);
            }
            for option in options_of(item) {
                for &(other, hue) in colored(option) {
                    if let Some(first) = first_supports[other as usize] {
                        options.add((first + hue) as usize, option);
                    }
                }
            }
            for other in &decided[item] {
                first_supports[other.item as usize] = None;
            }
        }
        Supports {
            decided,
            options: options.finish(),
        }
    }
}
