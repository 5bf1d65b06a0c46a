//! The kernel for batches: a puzzle in each lane.
//!
//! All lanes are swept in step. Scalar code then serves only those that stalled (guess), died
//! (backtrack) or finished (load the next puzzle), so no lane waits for another, and no puzzle's
//! search depends on its neighbours or on `N`.

use super::feed::{End, Feed, Sink};
use super::guess::{Guess, SETTLED, chute_key, chute_of};
use super::sweep::{Outcome, tighten};
use super::triads::{BOX_LANES, Triads};
use super::vector::Vector;
use crate::base::limits::Stopped;

/// A lane gives up after this many guesses. The hardest known puzzles take about a thousand, and a
/// lone puzzle is searched faster by the other kernel.
const MAX_GUESSES: u32 = 4096;

/// A lane's stack grows by this many slots, which is as deep as most searches go.
const STACK_GROWTH: usize = 16;

/// The triads of all lanes, by chute, box and line.
#[repr(align(64))]
struct Lanes<const N: usize>([[[[u16; N]; 3]; 3]; 6]);

/// One lane's triads, in the order of [`Lanes`].
type Saved = [[[u16; 3]; 3]; 6];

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

/// The band and stack of each box, a diagonal at a time.
const DIAGONALS: [[Round; 2]; 9] = {
    use Third::{A, B, C};
    let (a, b, c) = (Round([A, B, C]), Round([B, C, A]), Round([C, A, B]));
    [
        [a, a],
        [b, b],
        [c, c],
        [a, b],
        [b, c],
        [c, a],
        [a, c],
        [b, a],
        [c, b],
    ]
};

/// The scalar side of a lane.
struct Search<S> {
    sink: Option<S>,
    /// The other halves of the guesses made, in `untried[..depth]`. Slots are kept, so as to be
    /// written in place.
    untried: Vec<Saved>,
    depth: usize,
    guesses: u32,
}

impl<S> Search<S> {
    /// The slot for the other half of a new guess.
    #[inline(always)]
    fn push(&mut self) -> &mut Saved {
        if self.depth == self.untried.len() {
            self.untried
                .resize(self.depth + STACK_GROWTH, Saved::default());
        }
        self.depth += 1;
        &mut self.untried[self.depth - 1]
    }
}

/// Searches every puzzle of `feed`. Sets of lanes are bit masks, and `lane % N` spares a bounds
/// check.
#[inline(always)]
pub fn search<V: Vector<N>, const N: usize>(feed: &mut impl Feed) {
    let mut lanes = Lanes::<N>([[[[0; N]; 3]; 3]; 6]);
    let mut searches: [Search<_>; N] = std::array::from_fn(|_| Search {
        sink: None,
        untried: Vec::new(),
        depth: 0,
        guesses: 0,
    });
    let mut busy = u32::MAX >> (32 - N);
    let mut vacant = busy;
    loop {
        for lane in each_bit(vacant) {
            let lane = lane % N;
            let Some((start, sink)) = feed.next() else {
                busy &= !(1 << lane);
                continue;
            };
            lanes.start(lane, &start.triads);
            let search = &mut searches[lane];
            (search.sink, search.depth, search.guesses) = (Some(sink), 0, 0);
            if let Some((cell, digit)) = start.forbidden {
                lanes.forbid(lane, cell, digit, search.push());
            }
        }
        if busy == 0 {
            return;
        }
        vacant = 0;

        let outcome = lanes.sweep::<V>();
        let mut dead = outcome.dead_lanes() & busy;
        let stalled = outcome.changed.zero_lanes() & busy & !dead;
        let keys = lanes.best_chutes::<V>();
        let solved = (keys.min(V::splat(SETTLED)) ^ V::splat(SETTLED)).zero_lanes() & stalled;
        let keys = keys.words();
        let mut finish = |lane: usize, search: &mut Search<_>, end: End| {
            if let Some(sink) = search.sink.take() {
                feed.finish(sink, end);
            }
            vacant |= 1 << lane;
        };

        for lane in each_bit(stalled & !solved) {
            let (lane, search) = (lane % N, &mut searches[lane % N]);
            search.guesses += 1;
            if search.guesses > MAX_GUESSES {
                finish(lane, search, End::GaveUp);
            } else {
                lanes.guess(lane, chute_of(keys[lane]), search.push());
            }
        }
        for lane in each_bit(solved) {
            let (lane, search) = (lane % N, &mut searches[lane % N]);
            if let Some(sink) = &mut search.sink
                && sink.take(|| lanes.triads(lane))
            {
                // The way to the next solution is the way out of a dead end.
                dead |= 1 << lane;
            } else {
                finish(lane, search, End::Stopped(Stopped::Enough));
            }
        }
        for lane in each_bit(dead) {
            let (lane, search) = (lane % N, &mut searches[lane % N]);
            search.depth = search.depth.wrapping_sub(1);
            match search.untried.get(search.depth) {
                Some(saved) => lanes.restore(lane, saved),
                None => finish(lane, search, End::Exhausted),
            }
        }
    }
}

#[inline(always)]
fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl<const N: usize> Lanes<N> {
    /// Tightens each box once. Boxes on a diagonal share no chute, so the CPU can overlap three at
    /// a time.
    #[inline(always)]
    fn sweep<V: Vector<N>>(&mut self) -> Outcome<V> {
        let mut outcome = Outcome::<V>::new();
        // A real loop: unrolled, the compiler puts off the outcome to the end, and spills all
        // that it needs.
        for [band, stack] in std::hint::black_box(&DIAGONALS) {
            let (band, stack) = (band.indices(), stack.indices());
            let (rows, cols) = tighten(
                self.chute(band[0], stack),
                self.chute(3 + stack[0], band),
                &mut outcome,
            );
            for line in 0..3 {
                self.0[band[0]][stack[0]][line] = rows[line].words();
                self.0[3 + stack[0]][band[0]][line] = cols[line].words();
            }
        }
        outcome
    }

    /// The triads of a chute, with its boxes in the given order.
    #[inline(always)]
    fn chute<V: Vector<N>>(&self, chute: usize, boxes: [usize; 3]) -> [[V; 3]; 3] {
        let mut triads = [[V::splat(0); 3]; 3];
        for i in 0..9 {
            triads[i / 3][i % 3] = V::load(&self.0[chute][boxes[i / 3]][i % 3]);
        }
        triads
    }

    /// The lowest [`chute_key`] of each lane.
    #[inline(always)]
    fn best_chutes<V: Vector<N>>(&self) -> V {
        let mut best = V::splat(u16::MAX);
        for chute in 0..6 {
            let mut count = V::splat(0);
            for triad in self.0[chute].as_flattened() {
                count = count.plus(V::load(triad).count());
            }
            best = best.min(count.times_eight().plus(V::splat(chute_key(chute, 0))));
        }
        best
    }

    /// Takes one half of a guess in `chute`, and leaves the other in `saved`.
    #[inline(always)]
    fn guess(&mut self, lane: usize, chute: usize, saved: &mut Saved) {
        let in_lane = |lines: &[[u16; N]; 3]| [lines[0][lane], lines[1][lane], lines[2][lane]];
        let guess = Guess::within(self.0[chute].each_ref().map(in_lane));
        self.split(lane, chute, guess, saved);
    }

    /// Triads cannot say that one cell lacks a digit. So either its row triad has it elsewhere, or
    /// lacks it too.
    #[inline(always)]
    fn forbid(&mut self, lane: usize, cell: usize, digit: u16, saved: &mut Saved) {
        let (band, stack) = (cell / 27 % 3, cell % 9 / 3);
        let (place, line) = (stack, cell / 9 % 3);
        self.split(lane, band, Guess { place, line, digit }, saved);
        self.0[3 + stack][band][cell % 3][lane] &= !digit;
    }

    /// Confines the digit to the guess's triad, and leaves the position without it there in
    /// `saved`.
    #[inline(always)]
    fn split(&mut self, lane: usize, chute: usize, guess: Guess, saved: &mut Saved) {
        let Guess { place, line, digit } = guess;
        let words = saved.as_flattened_mut().as_flattened_mut();
        for (word, triad) in words.iter_mut().zip(self.0.as_flattened().as_flattened()) {
            *word = triad[lane];
        }
        saved[chute][place][line] = self.0[chute][place][line][lane] & !digit;
        let triads = &mut self.0[chute][place];
        for triad in &mut *triads {
            triad[lane] &= !digit;
        }
        triads[line][lane] |= digit;
    }

    #[inline(always)]
    fn restore(&mut self, lane: usize, saved: &Saved) {
        let triads = self.0.as_flattened_mut().as_flattened_mut();
        for (triad, word) in triads.iter_mut().zip(saved.as_flattened().as_flattened()) {
            triad[lane] = *word;
        }
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, triads: &Triads) {
        for (i, from) in BOX_LANES.into_iter().enumerate() {
            for line in 0..3 {
                self.0[i / 3][i % 3][line][lane] = triads.0[line][from];
                self.0[3 + i % 3][i / 3][line][lane] = triads.0[3 + line][from];
            }
        }
    }

    #[inline(always)]
    fn triads(&self, lane: usize) -> Triads {
        let mut triads = Triads([[0; 16]; 6]);
        for (i, to) in BOX_LANES.into_iter().enumerate() {
            for line in 0..3 {
                triads.0[line][to] = self.0[i / 3][i % 3][line][lane];
                triads.0[3 + line][to] = self.0[3 + i % 3][i / 3][line][lane];
            }
        }
        triads
    }
}
