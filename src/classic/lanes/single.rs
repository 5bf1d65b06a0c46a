//! The kernel for one puzzle: a depth-first search on [`Boxes`].

use smallvec::SmallVec;

use super::boxes::Boxes;
use super::feed::{End, Sink};
use super::triads::Triads;
use super::vector::BoxVector;
use crate::base::limits::{Stopped, Watch};

/// After this many guesses without a solution, the grid is sparse and perhaps impossible. Sweeps
/// can take very long to show that, and matching and clause learning do not.
const MAX_FRUITLESS_GUESSES: u32 = 4096;

/// The units of work from one leaf of the search to the next: a few sweeps and a guess.
const WORK_OF_LEAF: usize = 16;

/// So many guesses are kept without allocating, which is deeper than hard puzzles go.
const USUAL_DEPTH: usize = 32;

/// The other half of a guess.
struct Untried {
    triads: Triads,
    /// The share of the search tree under each half.
    share: f64,
}

#[inline(always)]
pub fn search<V: BoxVector>(clues: &[u8; 81], sink: &mut impl Sink, watch: &mut Watch) -> End {
    let mut untried: SmallVec<[Untried; USUAL_DEPTH]> = SmallVec::new();
    let mut boxes = Boxes::<V>::load(&Triads::of::<V>(clues));
    let (mut fruitless_guesses, mut share) = (0, 1.0);
    loop {
        if boxes.propagate() {
            if let Some(triads) = boxes.guess() {
                fruitless_guesses += 1;
                if fruitless_guesses > MAX_FRUITLESS_GUESSES {
                    return End::GaveUp;
                }
                watch.count_nodes(1);
                share /= 2.0;
                untried.push(Untried { triads, share });
                continue;
            }
            fruitless_guesses = 0;
            let solution = boxes.store();
            if !sink.take(|| solution) {
                return End::Stopped(Stopped::Enough);
            }
        }
        if watch.is_due(WORK_OF_LEAF) {
            let to_do: f64 = untried.iter().map(|half| half.share).sum();
            if let Err(why) = watch.look(1.0 - to_do) {
                return End::Stopped(why);
            }
        }
        let Some(next) = untried.pop() else {
            return End::Exhausted;
        };
        watch.count_nodes(1);
        (boxes, share) = (Boxes::load(&next.triads), next.share);
    }
}
