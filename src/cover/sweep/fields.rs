//! What the sweep must remember of each item while its options are being decided.

use crate::cover::Problem;
use crate::cover::palette::{NO_HUE, Palette};
use crate::cover::problem::Bounds;

/// How an item is kept in a state.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// Any choice among its options suits it.
    Nothing,
    /// A bit, set once it is used.
    Flag { is_needed: bool, is_exclusive: bool },
    /// Its uses in binary, under a guard bit that comparisons carry into.
    Tally(Bounds),
    /// Empty while it is free, and then its hue's code: see [`hue_code`].
    Hue { bits: u32 },
}

impl Field {
    pub fn bits(self) -> u32 {
        match self {
            Field::Nothing => 0,
            Field::Flag { .. } => 1,
            Field::Tally(bounds) => bounds.most.max(bounds.least).ilog2() + 2,
            Field::Hue { bits } => bits,
        }
    }

    /// Whether no two of its options can be chosen.
    pub fn is_exclusive(self) -> bool {
        matches!(
            self,
            Field::Flag {
                is_exclusive: true,
                ..
            }
        )
    }
}

/// The field of each item, once `chosen` are chosen and only the `live` options are left.
pub fn fields(
    problem: &Problem,
    palette: &Palette,
    chosen: &[usize],
    live: &[usize],
) -> Vec<Field> {
    let mut bounds = problem.binding_bounds();
    for item in chosen.iter().flat_map(|&option| problem.option(option)) {
        if let Some(Bounds { least, most }) = bounds.get_mut(item) {
            (*least, *most) = (least.saturating_sub(1), *most - 1);
        }
    }
    // By item: its live options, the hue of the last, and whether two of them clash.
    let mut seen = vec![(0, NO_HUE, false); problem.item_count()];
    for (item, hue) in live
        .iter()
        .flat_map(|&option| palette.uses(problem, option))
    {
        let (size, last, has_clash) = seen[item];
        seen[item] = (
            size + 1,
            hue,
            has_clash || size > 0 && (hue != last || hue == NO_HUE),
        );
    }
    let field = |(item, (size, _, has_clash)): (usize, (u32, u32, bool))| match bounds.get(item) {
        Some(&Bounds { least: 0, most }) if most >= size => Field::Nothing,
        Some(&Bounds { least, most }) if least <= 1 && (most == 1 || most >= size) => Field::Flag {
            is_needed: least == 1,
            is_exclusive: most == 1,
        },
        Some(&Bounds { least, most }) => Field::Tally(Bounds {
            least,
            most: most.min(size),
        }),
        None if !has_clash => Field::Nothing,
        None if palette.hue_count(item) == 0 => Field::Flag {
            is_needed: false,
            is_exclusive: true,
        },
        None => Field::Hue {
            bits: code_bits(palette.hue_count(item)),
        },
    };
    seen.into_iter().enumerate().map(field).collect()
}

/// The fewest bits that have a code for each hue, and one that is not empty or full.
fn code_bits(hues: u32) -> u32 {
    (2..)
        .find(|&bits| binomial(bits, bits / 2) >= hues.into())
        .unwrap_or(u64::BITS)
}

/// The number of that rank among those with half of their bits set. No such code contains another,
/// so two hues clash just if one has a bit that the other lacks.
pub fn hue_code(bits: u32, hue: u32) -> u64 {
    let (mut code, mut rank, mut ones) = (0, u64::from(hue), bits / 2);
    for place in (0..bits).rev() {
        let without = binomial(place, ones);
        if rank >= without {
            (code, rank, ones) = (code | 1 << place, rank - without, ones - 1);
        }
    }
    code
}

fn binomial(of: u32, take: u32) -> u64 {
    (0..take).fold(1, |ways, taken| {
        ways * u64::from(of.saturating_sub(taken)) / u64::from(taken + 1)
    })
}
