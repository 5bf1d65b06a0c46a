//! The kernel for one puzzle: a box in each lane, so that the whole position is six vectors.

use smallvec::SmallVec;

use super::sweep::{Signs, tighten};
use super::triads::{Guess, SETTLED, Triads, chute_key, chute_of};
use super::vector::BoxVector;
use super::{End, Sink};
use crate::base::limits::{Stopped, Watch};

/// The search gives up after this many guesses without a solution.
const MAX_FRUITLESS_GUESSES: u32 = 4096;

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
    let mut untried: SmallVec<[Untried; 32]> = SmallVec::new();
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
        if watch.is_due(16) {
            let to_do: f64 = untried.iter().map(|half| half.share).sum();
            if let Err(why) = watch.look(1.0 - to_do) {
                return End::Stopped(why);
            }
        }
        let Some(next) = untried.pop() else {
            return End::Exhausted;
        };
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
            [
                a.along_band::<1>(),
                b.along_band::<1>(),
                c.along_band::<1>(),
            ],
            [
                a.along_band::<2>(),
                b.along_band::<2>(),
                c.along_band::<2>(),
            ],
        ];
        let stack = [
            [x, y, z],
            [
                x.along_stack::<1>(),
                y.along_stack::<1>(),
                z.along_stack::<1>(),
            ],
            [
                x.along_stack::<2>(),
                y.along_stack::<2>(),
                z.along_stack::<2>(),
            ],
        ];
        let mut signs = Signs::new();
        let ([a, b, c], [x, y, z]) = tighten(band, stack, &mut signs);
        *planes = [a, b, c, x, y, z];
        if signs.dead_lanes() & BOXES != 0 {
            return false;
        }
        if !signs.changed.zero_lanes() & BOXES == 0 {
            return true;
        }
    }
}

/// The lowest [`chute_key`].
#[inline(always)]
fn best_chute<V: BoxVector>(planes: &[V; 6]) -> u16 {
    let rows = planes[0]
        .count()
        .plus(planes[1].count())
        .plus(planes[2].count());
    let cols = planes[3]
        .count()
        .plus(planes[4].count())
        .plus(planes[5].count());
    let bands = rows
        .plus(rows.along_band::<1>())
        .plus(rows.along_band::<2>())
        .words();
    let stacks = cols
        .plus(cols.along_stack::<1>())
        .plus(cols.along_stack::<2>())
        .words();
    let mut best = u16::MAX;
    for i in 0..3 {
        best = best
            .min(chute_key(i, bands[4 * i]))
            .min(chute_key(3 + i, stacks[i]));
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
    let Guess { place, line, digit } = Guess::within(
        [0, 1, 2]
            .map(|place| [0, 1, 2].map(|line| other.0[plane + line][(first + place * step) % 16])),
    );
    // Whole vectors from a table, since a load that follows a narrower store stalls.
    let bit = V::load(&ONE_LANE[(first + place * step) % 16]) & V::splat(digit);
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
