//! The kernel for one puzzle: a box in each lane, so that the whole position is six vectors.

use smallvec::SmallVec;

use super::feed::{End, Sink};
use super::guess::{Guess, SETTLED, chute_key, chute_of};
use super::sweep::{Outcome, tighten};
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

/// A bit for each lane that holds a box.
const BOXES: u32 = 0x777;

/// The other half of a guess.
struct Untried {
    triads: Triads,
    /// The share of the search tree under each half.
    share: f64,
}

#[inline(always)]
pub fn search<V: BoxVector>(clues: &[u8; 81], sink: &mut impl Sink, watch: &mut Watch) -> End {
    let mut untried: SmallVec<[Untried; USUAL_DEPTH]> = SmallVec::new();
    let mut planes: [V; 6] = load(&Triads::from_clues(clues));
    let (mut fruitless_guesses, mut share) = (0, 1.0);
    loop {
        if propagate(&mut planes) {
            let key = best_chute(&planes);
            if key < SETTLED {
                fruitless_guesses += 1;
                if fruitless_guesses > MAX_FRUITLESS_GUESSES {
                    return End::GaveUp;
                }
                watch.count_nodes(1);
                share /= 2.0;
                untried.push(Untried {
                    triads: guess(&mut planes, chute_of(key)),
                    share,
                });
                continue;
            }
            fruitless_guesses = 0;
            let solution = store(&planes);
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
        (planes, share) = (load(&next.triads), next.share);
    }
}

/// Sweeps all boxes at once until nothing changes. Returns false at a contradiction.
#[inline(always)]
fn propagate<V: BoxVector>(planes: &mut [V; 6]) -> bool {
    loop {
        let [a, b, c, x, y, z] = *planes;
        let band = [
            [a, b, c],
            along_band::<V, 1>(a, b, c),
            along_band::<V, 2>(a, b, c),
        ];
        let stack = [
            [x, y, z],
            along_stack::<V, 1>(x, y, z),
            along_stack::<V, 2>(x, y, z),
        ];
        let mut outcome = Outcome::new();
        let ([a, b, c], [x, y, z]) = tighten(band, stack, &mut outcome);
        *planes = [a, b, c, x, y, z];
        if outcome.dead_lanes() & BOXES != 0 {
            return false;
        }
        if !outcome.changed.zero_lanes() & BOXES == 0 {
            return true;
        }
    }
}

/// Each box's view of the row triads of the box `BY` to its right.
#[inline(always)]
fn along_band<V: BoxVector, const BY: usize>(a: V, b: V, c: V) -> [V; 3] {
    [
        a.along_band::<BY>(),
        b.along_band::<BY>(),
        c.along_band::<BY>(),
    ]
}

/// Each box's view of the column triads of the box `BY` below it.
#[inline(always)]
fn along_stack<V: BoxVector, const BY: usize>(x: V, y: V, z: V) -> [V; 3] {
    [
        x.along_stack::<BY>(),
        y.along_stack::<BY>(),
        z.along_stack::<BY>(),
    ]
}

/// The lowest [`chute_key`].
#[inline(always)]
fn best_chute<V: BoxVector>([a, b, c, x, y, z]: &[V; 6]) -> u16 {
    let rows = a.count().plus(b.count()).plus(c.count());
    let cols = x.count().plus(y.count()).plus(z.count());
    let bands = rows.plus(rows.along_band::<1>().plus(rows.along_band::<2>()));
    let stacks = cols.plus(cols.along_stack::<1>().plus(cols.along_stack::<2>()));
    let (bands, stacks) = (bands.words(), stacks.words());
    let mut best = u16::MAX;
    for i in 0..3 {
        best = best.min(chute_key(i, bands[4 * i]));
        best = best.min(chute_key(3 + i, stacks[i]));
    }
    best
}

/// Takes one half of a guess in `chute`, and returns the other.
#[inline(always)]
fn guess<V: BoxVector>(planes: &mut [V; 6], chute: usize) -> Triads {
    /// For each chute: its first plane, its first lane, and the distance between its lanes.
    const PLACES: [[usize; 3]; 6] = [
        [0, 0, 1],
        [0, 4, 1],
        [0, 8, 1],
        [3, 0, 4],
        [3, 1, 4],
        [3, 2, 4],
    ];
    let [plane, first, step] = PLACES[chute];
    let mut other = store(planes);
    let lane_of = |place: usize| (first + place * step) % 16;
    let triads_of = |place: usize| [0, 1, 2].map(|line| other.0[plane + line][lane_of(place)]);
    let Guess { place, line, digit } = Guess::within([0, 1, 2].map(triads_of));

    // The digit leaves one triad in the other half, and the two beside it in this one.
    // Whole vectors from a table, since a load that follows a narrower store stalls.
    let bit = V::load(&ONE_LANE[lane_of(place)]) & V::splat(digit);
    let (direction, triad) = (0b111 << plane, 1 << (plane + line));
    for (i, triads) in planes.iter_mut().enumerate() {
        let is_in = |set: u16| (set >> i & 1).wrapping_neg();
        other.0[i] = triads.without(bit & V::splat(is_in(triad))).words();
        *triads = triads.without(bit & V::splat(is_in(direction ^ triad)));
    }
    other
}

/// For each lane, the vector that is all ones there.
const ONE_LANE: [[u16; 16]; 16] = {
    let mut vectors = [[0; 16]; 16];
    let mut lane = 0;
    while lane < 16 {
        vectors[lane][lane] = u16::MAX;
        lane += 1;
    }
    vectors
};

#[inline(always)]
fn load<V: BoxVector>(Triads([a, b, c, x, y, z]): &Triads) -> [V; 6] {
    [
        V::load(a),
        V::load(b),
        V::load(c),
        V::load(x),
        V::load(y),
        V::load(z),
    ]
}

#[inline(always)]
fn store<V: BoxVector>([a, b, c, x, y, z]: &[V; 6]) -> Triads {
    Triads([
        a.words(),
        b.words(),
        c.words(),
        x.words(),
        y.words(),
        z.words(),
    ])
}
