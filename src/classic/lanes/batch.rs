//! The kernel for batches: a puzzle in each lane.
//!
//! All lanes are swept in step. Scalar code then serves only those that stalled (guess), died
//! (backtrack) or finished (load the next puzzle), so no lane waits for another, and no puzzle's
//! search depends on its neighbours or on `N`.
//!
//! Only at the end do lanes fall idle, while the longest searches go on. If the order of solutions
//! does not matter, they then take branches of those.

use super::feed::{End, Feed, Sink, Start};
use super::frame::Frame;
use super::triads::Triads;
use super::untried::Untried;
use super::vector::{BoxVector, Vector};
use crate::base::limits::Stopped;

/// A set of lanes, as bits.
type Lanes = u32;

/// The search of one puzzle.
struct Search<S> {
    sink: Option<S>,
    guesses: u32,
    /// The lanes that work on it.
    lanes: Lanes,
}

struct Batch<'a, F: Feed, const N: usize> {
    feed: &'a mut F,
    frame: Frame<N>,
    untried: [Untried; N],
    /// By the lane in which they began.
    searches: [Search<F::Sink>; N],
    /// For each lane, its index in `searches`.
    works_on: [usize; N],
    busy: Lanes,
    /// The lanes in which a search began that has just ended.
    vacant: Lanes,
}

/// Searches every puzzle of `feed`.
#[inline(always)]
pub fn search<V: Vector<N>, B: BoxVector, F: Feed, const N: usize>(feed: &mut F) {
    let all = Lanes::MAX >> (32 - N);
    let mut batch = Batch {
        feed,
        frame: Frame::<N>::EMPTY,
        untried: std::array::from_fn(|_| Untried::default()),
        searches: std::array::from_fn(|_| Search {
            sink: None,
            guesses: 0,
            lanes: 0,
        }),
        works_on: [0; N],
        busy: 0,
        vacant: all,
    };
    loop {
        for lane in each::<N>(std::mem::take(&mut batch.vacant)) {
            batch.begin::<B>(lane);
        }
        if batch.busy == 0 {
            return;
        }
        if F::TAKES_ANY_ORDER && batch.busy != all {
            batch.share_out(all & !batch.busy);
        }
        batch.step::<V>();
    }
}

impl<F: Feed, const N: usize> Batch<'_, F, N> {
    #[inline(always)]
    fn begin<B: BoxVector>(&mut self, lane: usize) {
        let Some((start, sink)) = self.feed.next() else {
            return;
        };
        self.untried[lane].clear();
        match start {
            Start::Clues(clues) => self.frame.set(lane, &Triads::of::<B>(clues)),
            Start::Saved(saved) => self.frame.restore(lane, saved),
            Start::Without(triads, cell, digit) => {
                self.frame.set(lane, triads);
                (self.frame).forbid(lane, cell, digit, self.untried[lane].push());
            }
        }
        self.searches[lane] = Search {
            sink: Some(sink),
            guesses: 0,
            lanes: 1 << lane,
        };
        self.works_on[lane] = lane;
        self.busy |= 1 << lane;
    }

    /// Gives `idle` lanes a branch from each busy one that has some to spare.
    #[inline(always)]
    fn share_out(&mut self, idle: Lanes) {
        let mut helpers = each::<N>(idle).peekable();
        for lane in each::<N>(self.busy) {
            if let Some(&helper) = helpers.peek()
                && let Some(branch) = self.untried[lane].pop_oldest()
            {
                helpers.next();
                self.frame.restore(helper, branch);
                self.untried[helper].clear();
                self.works_on[helper] = self.works_on[lane];
                self.search_of(lane).lanes |= 1 << helper;
                self.busy |= 1 << helper;
            }
        }
    }

    /// Sweeps all lanes, and serves those that need it.
    #[inline(always)]
    fn step<V: Vector<N>>(&mut self) {
        let outcome = self.frame.sweep::<V>(F::CHUTES);
        let guesses = self.frame.survey::<V>(F::CHUTES);
        let dead = outcome.dead_lanes();
        let solved = match F::CHUTES.len() {
            6 => outcome.solved_lanes() & !dead,
            _ => guesses.settled & !dead,
        };

        for lane in each::<N>(guesses.due & !dead & self.busy) {
            self.search_of(lane).guesses += 1;
            self.frame.guess(lane, &guesses, self.untried[lane].push());
        }
        for lane in each::<N>(solved & self.busy) {
            if let Some(sink) = &mut self.searches[self.works_on[lane] % N].sink
                && !sink.take(|| self.frame.get(lane))
            {
                self.finish(lane, End::Stopped(Stopped::Enough));
            }
        }
        // The way to the next solution is the way out of a dead end.
        for lane in each::<N>((dead | solved) & self.busy) {
            self.backtrack(lane);
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        if self.search_of(lane).guesses > F::MAX_GUESSES {
            self.finish(lane, End::GaveUp);
        } else if let Some(saved) = self.untried[lane].pop() {
            self.frame.restore(lane, saved);
        } else if self.search_of(lane).lanes == 1 << lane {
            self.finish(lane, End::Exhausted);
        } else {
            self.search_of(lane).lanes &= !(1 << lane);
            self.busy &= !(1 << lane);
        }
    }

    /// Ends the search that `lane` works on, unless another lane just has.
    #[inline(always)]
    fn finish(&mut self, lane: usize, end: End) {
        let index = self.works_on[lane] % N;
        if let Some(mut sink) = self.searches[index].sink.take() {
            sink.close(self.searches[index].guesses, self.untried[lane].all());
            self.feed.finish(sink, end);
            self.busy &= !self.searches[index].lanes;
            self.vacant |= 1 << index;
        }
    }

    #[inline(always)]
    fn search_of(&mut self, lane: usize) -> &mut Search<F::Sink> {
        &mut self.searches[self.works_on[lane] % N]
    }
}

/// The lanes of a set. Here and elsewhere, `% N` spares a bounds check.
#[inline(always)]
fn each<const N: usize>(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lanes != 0).then_some(lanes.trailing_zeros() as usize % N);
        lanes &= lanes.wrapping_sub(1);
        lowest
    })
}
