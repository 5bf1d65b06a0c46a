//! Which option of an item to try first. It matters only to a search that stops at a cover.

use super::masks;
use super::moves::Current;
use super::table::Table;
use crate::base::random::Random;
use crate::cover::style::Preference;

/// An item is taken to have 16 options as a rule, so that long options score as short ones do.
const USUAL_LOG_SIZE: f32 = 4.0;

#[derive(Clone)]
pub struct Picker {
    preference: Preference,
    random: Random,
}

impl Picker {
    /// The seed is fixed, so that a search does the same each time.
    pub fn new(preference: Preference) -> Picker {
        Picker {
            preference,
            random: Random::new(1, preference as u64),
        }
    }

    #[inline(always)]
    pub fn shuffle(&mut self, options: &mut [u64]) {
        if self.preference != Preference::Given {
            self.random.shuffle(options);
        }
    }

    /// One of the live options of a primary item.
    #[inline(always)]
    pub fn first_option(
        &mut self,
        table: &Table,
        current: &mut Current,
        item: usize,
    ) -> Option<usize> {
        let node = &current.node;
        let count = node.options_of(item) as usize;
        let mut options = masks::common(&node.live, &table.holders[item]);
        match self.preference {
            Preference::Given => return options.next(),
            Preference::Random => return options.nth(self.random.below(count)),
            Preference::Scarce => {}
        }
        current.steps += 4 * count * table.option_length;
        // The share of its options that an item needs is the chance that it takes a given one.
        let chance = |&item: &u32| match node.needs[item as usize] {
            0 => 0.0,
            need => rough_log(need as f32 / node.options_of(item as usize) as f32) + USUAL_LOG_SIZE,
        };
        let scored = options.map(|option| {
            let noise = self.random.noise();
            (
                table.primaries[option].iter().map(chance).sum::<f32>() + noise,
                option,
            )
        });
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, option)| option)
    }
}

/// The base-2 logarithm to within 0.09, read from the bits. It is the same on every machine.
#[inline(always)]
fn rough_log(x: f32) -> f32 {
    x.to_bits() as f32 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32 - (f32::MAX_EXP - 1) as f32
}
