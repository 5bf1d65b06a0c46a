//! One position with a box in each lane, so that all of it is six vectors.

use super::guess::{best_digits, halves, wide_digits};
use super::sweep::{Outcome, open_digits, tighten};
use super::triads::Triads;
use super::vector::BoxVector;

/// A bit for each lane that holds a box.
const BOXES: u32 = 0x777;

/// The key of a box that offers no guess.
const NO_GUESS: u16 = u16::MAX;

/// The planes of [`Triads`].
#[derive(Clone, Copy)]
pub struct Boxes<V> {
    rows: [V; 3],
    cols: [V; 3],
}

impl<V: BoxVector> Boxes<V> {
    #[inline(always)]
    pub fn load(Triads([a, b, c, x, y, z]): &Triads) -> Boxes<V> {
        Boxes {
            rows: [V::load(a), V::load(b), V::load(c)],
            cols: [V::load(x), V::load(y), V::load(z)],
        }
    }

    #[inline(always)]
    pub fn store(&self) -> Triads {
        let ([a, b, c], [x, y, z]) = (self.rows, self.cols);
        Triads([
            a.words(),
            b.words(),
            c.words(),
            x.words(),
            y.words(),
            z.words(),
        ])
    }

    /// Sweeps all boxes at once until nothing changes. Returns false at a contradiction.
    #[inline(always)]
    pub fn propagate(&mut self) -> bool {
        loop {
            let Boxes { rows, cols } = *self;
            let band = [rows, along_band::<V, 1>(rows), along_band::<V, 2>(rows)];
            let stack = [cols, along_stack::<V, 1>(cols), along_stack::<V, 2>(cols)];
            let mut outcome = Outcome::new();
            (self.rows, self.cols) = tighten(band, stack, &mut outcome);
            if outcome.dead_lanes() & BOXES != 0 {
                return false;
            }
            let mut changed = V::splat(0);
            for line in 0..3 {
                changed = changed | (self.rows[line] ^ rows[line]) | (self.cols[line] ^ cols[line]);
            }
            if changed.zero_lanes() & BOXES == BOXES {
                return true;
            }
        }
    }

    /// Takes one half of a guess, and returns the other; `None` if there is nothing to guess.
    #[inline(always)]
    pub fn guess(&mut self) -> Option<Triads> {
        let (open, wide) = (open_digits(self.rows), wide_digits(self.rows));
        let (row_keys, row_digits) = offers(
            [open, open.along_band::<1>(), open.along_band::<2>()],
            wide | wide.along_band::<1>() | wide.along_band::<2>(),
        );
        let (open, wide) = (open_digits(self.cols), wide_digits(self.cols));
        let (col_keys, col_digits) = offers(
            [open, open.along_stack::<1>(), open.along_stack::<2>()],
            wide | wide.along_stack::<1>() | wide.along_stack::<2>(),
        );

        // The 16 keeps a box's two keys apart.
        let col_keys = col_keys | V::splat(16);
        let best = row_keys.min(col_keys).least();
        if best == NO_GUESS {
            return None;
        }
        let (best, zero) = (V::splat(best), V::splat(0));
        let [rows, other_rows] = halves(self.rows, (row_keys ^ best).if_zero(row_digits, zero));
        let [cols, other_cols] = halves(self.cols, (col_keys ^ best).if_zero(col_digits, zero));
        *self = Boxes { rows, cols };
        let (rows, cols) = (other_rows, other_cols);
        Some(Boxes { rows, cols }.store())
    }
}

/// Each box's key and digit for a guess in one direction, given the open digits of its chute, its
/// own first, and the wide ones. A key is the chute's openness and then the lane; the lowest wins.
#[inline(always)]
fn offers<V: BoxVector>(open: [V; 3], wide: V) -> (V, V) {
    const LANES: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let digits = best_digits(open[0] | open[1] | open[2], wide) & open[0];
    let keys = V::count(open).times_32() | V::load(&LANES);
    (
        digits.if_zero(V::splat(NO_GUESS), keys),
        digits.lowest_bit(),
    )
}

/// Each box's view of the row triads of the box `BY` to its right.
#[inline(always)]
fn along_band<V: BoxVector, const BY: usize>([a, b, c]: [V; 3]) -> [V; 3] {
    [
        a.along_band::<BY>(),
        b.along_band::<BY>(),
        c.along_band::<BY>(),
    ]
}

/// Each box's view of the column triads of the box `BY` below it.
#[inline(always)]
fn along_stack<V: BoxVector, const BY: usize>([x, y, z]: [V; 3]) -> [V; 3] {
    [
        x.along_stack::<BY>(),
        y.along_stack::<BY>(),
        z.along_stack::<BY>(),
    ]
}
