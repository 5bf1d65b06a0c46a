//! The positions of all lanes of a batch, laid out so that one vector holds the same triad of each.

use std::ops::Range;

use super::guess::{SMALL_GAIN, best_digits, halves, wide_digits};
use super::sweep::{Outcome, open_digits, tighten};
use super::triads::{BOX_LANES, Triads};
use super::vector::Vector;

/// The openness of a new position, so that its first sweep counts as a gain.
const UNSWEPT: u16 = u16::MAX;

/// A position in each of `N` lanes.
#[repr(align(64))]
pub struct Frame<const N: usize> {
    /// By chute, box, line and lane.
    triads: [[[[u16; N]; 3]; 3]; 6],
    /// The openness of each lane's grid, at its last [`Frame::survey`].
    openness: [u16; N],
}

/// One lane of a [`Frame`].
#[derive(Clone, Default)]
pub struct Saved {
    triads: [[[u16; 3]; 3]; 6],
    openness: u16,
}

impl Saved {
    /// A position that has not been swept, from its triads by chute, box and line.
    pub fn new(triads: [[[u16; 3]; 3]; 6]) -> Saved {
        Saved {
            triads,
            openness: UNSWEPT,
        }
    }

    pub fn of(triads: &Triads) -> Saved {
        Saved::new(std::array::from_fn(|chute| triads.chute(chute)))
    }

    /// The candidates of a cell, as bits.
    pub fn candidates(&self, cell: usize) -> u16 {
        let (row, col) = (cell / 9, cell % 9);
        self.triads[row / 3][col / 3][row % 3] & self.triads[3 + col / 3][row / 3][col % 3]
    }
}

/// The guess that each lane would make.
pub struct Guesses<const N: usize> {
    /// A bit for each lane whose sweeps have stalled.
    pub due: u32,
    /// A bit for each lane that has nothing to guess.
    pub settled: u32,
    /// The box, as three times its chute plus its place in that.
    boxes: [u16; N],
    digits: [u16; N],
}

impl<const N: usize> Frame<N> {
    pub const EMPTY: Frame<N> = Frame {
        triads: [[[[0; N]; 3]; 3]; 6],
        openness: [0; N],
    };

    /// Tightens each box of `chutes` once.
    #[inline(always)]
    pub fn sweep<V: Vector<N>>(&mut self, chutes: Range<usize>) -> Outcome<V> {
        let bands = if chutes.end <= 3 { chutes } else { 0..3 };
        let mut outcome = Outcome::<V>::new();
        // A real loop: unrolled, the compiler puts off the outcome to the end, and spills all
        // that it needs.
        for [band, stack] in std::hint::black_box(&BOXES[3 * bands.start..3 * bands.end]) {
            let (band, stack) = (band.indices(), stack.indices());
            let (rows, cols) = tighten(
                self.chute(band[0], stack),
                self.chute(3 + stack[0], band),
                &mut outcome,
            );
            for line in 0..3 {
                self.triads[band[0]][stack[0]][line] = rows[line].words();
                self.triads[3 + stack[0]][band[0]][line] = cols[line].words();
            }
        }
        outcome
    }

    /// The triads of a chute, with its boxes in the given order.
    #[inline(always)]
    fn chute<V: Vector<N>>(&self, chute: usize, boxes: [usize; 3]) -> [[V; 3]; 3] {
        let mut triads = [[V::splat(0); 3]; 3];
        for i in 0..9 {
            triads[i / 3][i % 3] = V::load(&self.triads[chute][boxes[i / 3]][i % 3]);
        }
        triads
    }

    /// Chooses a guess in every lane, which is quicker than doing so in the few that need one.
    #[inline(always)]
    pub fn survey<V: Vector<N>>(&mut self, chutes: Range<usize>) -> Guesses<N> {
        let zero = V::splat(0);
        let mut openness = zero;
        // Of the best chute so far. A key is the openness less one, and then the first box.
        let (mut least_key, mut open, mut wide) = (V::splat(u16::MAX), [zero; 3], zero);
        for chute in chutes {
            let [a, b, c] = self.chute::<V>(chute, [0, 1, 2]);
            let own_open = [open_digits(a), open_digits(b), open_digits(c)];
            let own_wide = wide_digits(a) | wide_digits(b) | wide_digits(c);
            let count = V::count(own_open);
            openness = openness.plus(count);

            // The key of a settled chute wraps round.
            let key = count
                .times_32()
                .plus(V::splat((3 * chute as u16).wrapping_sub(32)));
            let lead = least_key.minus(key);
            least_key = least_key.min(key);
            wide = lead.if_zero(wide, own_wide);
            for place in 0..3 {
                open[place] = lead.if_zero(open[place], own_open[place]);
            }
        }
        let digits = best_digits(open[0] | open[1] | open[2], wide);
        let digit = digits.lowest_bit();
        let later_place = (open[1] & digit).if_zero(V::splat(2), V::splat(1));
        let place = (open[0] & digit).if_zero(later_place, zero);

        let gain = V::load(&self.openness).minus(openness);
        self.openness = openness.words();
        let settled = openness.zero_lanes();
        Guesses {
            due: gain.minus(V::splat(SMALL_GAIN)).zero_lanes() & !settled,
            settled,
            boxes: (least_key & V::splat(31)).plus(place).words(),
            digits: digit.words(),
        }
    }

    /// Takes one half of the lane's guess, and leaves the other in `saved`.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, guesses: &Guesses<N>, saved: &mut Saved) {
        self.save(lane, saved);
        let index = usize::from(guesses.boxes[lane]);
        let [a, b, c] = &mut self.triads.as_flattened_mut()[index];
        [
            [a[lane], b[lane], c[lane]],
            saved.triads.as_flattened_mut()[index],
        ] = halves([a[lane], b[lane], c[lane]], guesses.digits[lane]);
    }

    /// Triads cannot say that one cell lacks a digit. So either its row triad has it in another
    /// column, or lacks it too, which is left in `saved`.
    #[inline(always)]
    pub fn forbid(&mut self, lane: usize, cell: usize, digit: u16, saved: &mut Saved) {
        let (band, stack, row) = (cell / 27 % 3, cell % 9 / 3, cell / 9 % 3);
        self.save(lane, saved);
        saved.triads[band][stack][row] &= !digit;
        for (line, triad) in self.triads[band][stack].iter_mut().enumerate() {
            triad[lane] &= if line == row { u16::MAX } else { !digit };
        }
        self.triads[3 + stack][band][cell % 3][lane] &= !digit;
    }

    #[inline(always)]
    fn save(&self, lane: usize, saved: &mut Saved) {
        let words = saved.triads.as_flattened_mut().as_flattened_mut();
        for (word, triad) in words
            .iter_mut()
            .zip(self.triads.as_flattened().as_flattened())
        {
            *word = triad[lane];
        }
        saved.openness = self.openness[lane];
    }

    #[inline(always)]
    pub fn restore(&mut self, lane: usize, saved: &Saved) {
        let triads = self.triads.as_flattened_mut().as_flattened_mut();
        for (triad, word) in triads
            .iter_mut()
            .zip(saved.triads.as_flattened().as_flattened())
        {
            triad[lane] = *word;
        }
        self.openness[lane] = saved.openness;
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, triads: &Triads) {
        for (i, from) in BOX_LANES.into_iter().enumerate() {
            for line in 0..3 {
                self.triads[i / 3][i % 3][line][lane] = triads.0[line][from];
                self.triads[3 + i % 3][i / 3][line][lane] = triads.0[3 + line][from];
            }
        }
        self.openness[lane] = UNSWEPT;
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Triads {
        let mut triads = Triads([[0; 16]; 6]);
        for (i, to) in BOX_LANES.into_iter().enumerate() {
            for line in 0..3 {
                triads.0[line][to] = self.triads[i / 3][i % 3][line][lane];
                triads.0[3 + line][to] = self.triads[3 + i % 3][i / 3][line][lane];
            }
        }
        triads
    }
}

/// A band or a stack, as a type that needs no bounds check.
#[derive(Clone, Copy)]
enum Third {
    A,
    B,
    C,
}

/// A band or a stack, and then the other two.
#[derive(Clone, Copy)]
struct Round([Third; 3]);

impl Round {
    #[inline(always)]
    fn indices(self) -> [usize; 3] {
        [self.0[0] as usize, self.0[1] as usize, self.0[2] as usize]
    }
}

/// The band and stack of each box.
const BOXES: [[Round; 2]; 9] = {
    use Third::{A, B, C};
    let (a, b, c) = (Round([A, B, C]), Round([B, C, A]), Round([C, A, B]));
    [
        [a, a],
        [a, b],
        [a, c],
        [b, a],
        [b, b],
        [b, c],
        [c, a],
        [c, b],
        [c, c],
    ]
};
