//! Trying several sets of digits on some cells at once, a set in each SIMD lane.
//!
//! The cells all differ, and a set has as many digits as there are cells. So within its lane, a set
//! is a little house, and gets one pass of naked and hidden singles. For a cage of 12:
//!
//! ```text
//!     candidates      set 129   set 138   set 246   set 345       kept
//!     12              12        1         2         -             12
//!     1236            12        3         6         3             1236
//!     3489            9         8         4         34            489
//!                     fits      fits      fits      does not
//! ```
//!
//! The loops over lanes are plain ones, without closures or early exits, so that the compiler
//! vectorises them.

use crate::board::MAX_SIZE;

/// As many masks as an AVX2 register holds. Few cages have more sets than that.
pub const LANES: usize = 8;

/// An empty set fits nothing, and so pads a block.
pub type Lanes = [u32; LANES];

#[inline(always)]
pub fn all_if(condition: bool) -> u32 {
    0u32.wrapping_sub(condition.into())
}

#[inline(always)]
fn if_single(mask: u32) -> u32 {
    mask & all_if(mask & mask.wrapping_sub(1) == 0)
}

/// What the sets that were tried allow between them.
pub struct Fitting {
    /// For each cell, the digits that it holds in some set that fits.
    pub kept: [u32; MAX_SIZE],
    /// The digits that are in every set that fits.
    pub needed: u32,
}

impl Fitting {
    pub const NONE: Fitting = Fitting {
        kept: [0; MAX_SIZE],
        needed: u32::MAX,
    };

    /// Tries `sets` on cells with these `masks`. `allowed` takes a cell's place among them, and
    /// gives the digits of each set that may stand there.
    #[inline(always)]
    pub fn add(&mut self, masks: &[u32], sets: &Lanes, allowed: impl Fn(usize) -> Lanes) {
        let [mut once, mut twice, mut naked, mut clash] = [[0; LANES]; 4];
        for (place, &mask) in masks.iter().enumerate() {
            let allowed = allowed(place);
            for i in 0..LANES {
                let digits = mask & allowed[i];
                twice[i] |= once[i] & digits;
                once[i] |= digits;
                clash[i] |= all_if(digits == 0) | naked[i] & if_single(digits);
                naked[i] |= if_single(digits);
            }
        }
        let mut fits = [0; LANES];
        for i in 0..LANES {
            fits[i] = all_if(clash[i] == 0) & all_if(once[i] == sets[i]);
            self.needed &= sets[i] | !fits[i];
        }
        for ((place, &mask), kept) in masks.iter().enumerate().zip(&mut self.kept) {
            let allowed = allowed(place);
            let mut in_any_lane = 0;
            for i in 0..LANES {
                let digits = mask & allowed[i] & fits[i];
                let hidden = digits & !twice[i];
                let free = digits & !naked[i] & all_if(hidden == 0);
                in_any_lane |= if_single(hidden) | if_single(digits) | free;
            }
            *kept |= in_any_lane;
        }
    }
}
