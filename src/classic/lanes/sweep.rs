//! The sweep: all the propagation of one box, in bitwise operations and without a branch.
//!
//! SIMD does the same thing to every lane, so it cannot follow a queue of changes or ask "is this
//! cell solved?". We want a formula that is right for *any* state of a box, and a state so small
//! that applying the formula blindly is cheaper than finding out where it is needed.
//!
//! # The state
//!
//! A box keeps six sets of digits, one for each [triad](super::triads): its three short rows and
//! its three short columns. A cell's candidates are not stored. They are where two triads cross:
//!
//! ```text
//!               c0      c1      c2
//!           +-------+-------+-------+
//!       r0  | r0&c0 | r0&c1 | r0&c2 |
//!       r1  | r1&c0 | r1&c1 | r1&c2 |        a set is nine bits, so & works on all digits at once
//!       r2  | r2&c0 | r2&c1 | r2&c2 |
//!           +-------+-------+-------+
//! ```
//!
//! # The formula
//!
//! **1. Across the band.** A digit stands once in each box of a band and once in each row, so it
//! takes one triad from each box, on three different lines. Seen from our box, two of its six ways
//! go through line 0:
//!
//! ```text
//!            own  near  far          own  near  far
//!   line 0    x    .     .            x    .     .
//!   line 1    .    x     .     or     .    .     x
//!   line 2    .    .     x            .    x     .
//!
//!   possible[0] = own[0] & (near[1] & far[2] | near[2] & far[1])
//! ```
//!
//! That is all there is to rows. It takes a placed digit out of its row in the other boxes, and it
//! is both kinds of *locked candidates*. The stack does the same for columns.
//!
//! **2. Open digits.** A digit that is possible in two of the three triads is *open*. One that is
//! not open must stand in the triad that has it:
//!
//! ```text
//!   open        = possible[0] & possible[1] | possible[2] & (possible[0] | possible[1])
//!   required[0] = possible[0] & !open
//! ```
//!
//! A triad has three cells, so three required digits push the open ones out: a *hidden triple*.
//!
//! **3. Down to the cells.** A digit that is open neither way stands where its two triads cross,
//! and pushes the open ones out of that cell: a *hidden single*.
//!
//! ```text
//!   shared = rows.possible[r] & columns.possible[c]
//!   hidden = shared & !(rows.open | columns.open)
//!   cell   = if hidden != 0 { hidden } else { shared }
//! ```
//!
//! **4. Back up to the triads.** A triad keeps what its three cells have. A cell with one
//! candidate, a *naked single*, takes that digit from the two triads beside its own, in both
//! directions.
//!
//! The "if" is a mask, and "one candidate" is a little arithmetic, so nothing branches.
//!
//! # An example
//!
//! Follow the 5. The other boxes of the band have it only on lines 0 and 1, and those of the stack
//! only on lines 0 and 2. Step 1 leaves our box one triad each way, so it is not open, and step 3
//! gives it their crossing.
//!
//! ```text
//!      own     near     far              own
//!    | 5 5 5 | 5 5 5 | 5 5 5 |        | . . . |
//!    | 5 5 5 | 5 5 5 | 5 5 5 |   =>   | . . . |
//!    | 5 5 5 | . . . | . . . |        | . 5 . |
//!    +-------+
//!    | 5 . 5 |  near and far
//! ```
//!
//! # The outcome
//!
//! A box is impossible if a cell has no candidate. It is also impossible if a digit is neither open
//! nor the one candidate of a cell: it then has no place, or has to share one. A box is solved if
//! every digit is the one candidate of a cell. A lane cannot stop to say so. The evidence is
//! gathered in an [`Outcome`] and read once, after the sweep.

use super::triads::ALL;
use super::vector::Vector;

/// What a sweep has shown so far, in each lane.
pub struct Outcome<V> {
    /// The digits that are solved in every box.
    solved: V,
    /// The digits that are solved or open in every box.
    housed: V,
    /// Zero where a cell has no candidate.
    least_cell: V,
}

impl<V> Outcome<V> {
    #[inline(always)]
    pub fn new<const N: usize>() -> Outcome<V>
    where
        V: Vector<N>,
    {
        Outcome {
            solved: V::splat(ALL),
            housed: V::splat(ALL),
            least_cell: V::splat(ALL),
        }
    }

    /// A bit for each lane that has met a contradiction.
    #[inline(always)]
    pub fn dead_lanes<const N: usize>(&self) -> u32
    where
        V: Vector<N>,
    {
        let all_housed = self.housed.minus(V::splat(ALL - 1));
        all_housed.min(self.least_cell).zero_lanes()
    }

    /// A bit for each lane whose boxes are all solved.
    #[inline(always)]
    pub fn solved_lanes<const N: usize>(&self) -> u32
    where
        V: Vector<N>,
    {
        (self.solved ^ V::splat(ALL)).zero_lanes()
    }
}

/// The digits that are in two of a box's three triads, or in all.
#[inline(always)]
pub fn open_digits<V: Vector<N>, const N: usize>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}

/// A box's three triads in one direction, after steps 1 and 2.
struct Lines<V> {
    possible: [V; 3],
    open: V,
}

impl<V> Lines<V> {
    /// `own` is the box's triads; `near` and `far` are those of the other two boxes of the chute.
    #[inline(always)]
    fn new<const N: usize>([own, near, far]: [[V; 3]; 3]) -> Lines<V>
    where
        V: Vector<N>,
    {
        // Step 1: the other two boxes must be able to put the digit on the other two lines.
        let mut possible = [
            own[0] & (near[1] & far[2] | near[2] & far[1]),
            own[1] & (near[2] & far[0] | near[0] & far[2]),
            own[2] & (near[0] & far[1] | near[1] & far[0]),
        ];

        // Step 2.
        let open = open_digits(possible);
        for triad in &mut possible {
            let required = triad.without(open);
            *triad = triad.without_if(open, required.beyond_two_bits());
        }
        Lines { possible, open }
    }
}

/// Sweeps a box, given its band's and its stack's triads with its own first. Returns its row and
/// column triads.
#[inline(always)]
pub fn tighten<V: Vector<N>, const N: usize>(
    band: [[V; 3]; 3],
    stack: [[V; 3]; 3],
    outcome: &mut Outcome<V>,
) -> ([V; 3], [V; 3]) {
    let zero = V::splat(0);
    let (rows, cols) = (Lines::new(band), Lines::new(stack));
    let open = rows.open | cols.open;

    // For each triad: the candidates of its cells, and the digits of those that are solved.
    let (mut row_candidates, mut col_candidates) = ([zero; 3], [zero; 3]);
    let (mut row_solved, mut col_solved) = ([zero; 3], [zero; 3]);
    for row in 0..3 {
        for col in 0..3 {
            // Step 3.
            let shared = rows.possible[row] & cols.possible[col];
            let cell = shared.without_if(open, shared.without(open));
            let solved = cell.if_one_bit();
            outcome.least_cell = outcome.least_cell.min(cell);

            row_candidates[row] = row_candidates[row] | cell;
            col_candidates[col] = col_candidates[col] | cell;
            row_solved[row] = row_solved[row] | solved;
            col_solved[col] = col_solved[col] | solved;
        }
    }
    let solved = row_solved[0] | row_solved[1] | row_solved[2];
    outcome.solved = outcome.solved & solved;
    outcome.housed = outcome.housed & (solved | open);

    // Step 4.
    (
        not_solved_elsewhere(row_candidates, row_solved),
        not_solved_elsewhere(col_candidates, col_solved),
    )
}

/// A solved cell's digit leaves the other two triads of its box.
#[inline(always)]
fn not_solved_elsewhere<V: Vector<N>, const N: usize>(has: [V; 3], solved: [V; 3]) -> [V; 3] {
    [
        has[0].without(solved[1] | solved[2]),
        has[1].without(solved[0] | solved[2]),
        has[2].without(solved[0] | solved[1]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::lanes::portable::Narrow;

    const FIVE: u16 = 1 << 4;
    const NO_FIVE: u16 = ALL & !FIVE;

    /// The box's row and column triads after a sweep, and whether it is impossible.
    fn swept(band: [[u16; 3]; 3], stack: [[u16; 3]; 3]) -> ([u16; 3], [u16; 3], bool) {
        let splat = |chute: [[u16; 3]; 3]| chute.map(|triads| triads.map(Narrow::splat));
        let first = |triads: [Narrow; 3]| triads.map(|vector| vector.words()[0]);
        let mut outcome = Outcome::new();
        let (rows, cols) = tighten(splat(band), splat(stack), &mut outcome);
        (first(rows), first(cols), outcome.dead_lanes() != 0)
    }

    #[test]
    fn the_example_ends_as_it_is_drawn() {
        let (beside, below) = ([ALL, ALL, NO_FIVE], [ALL, NO_FIVE, ALL]);
        assert_eq!(
            swept([[ALL; 3], beside, beside], [[ALL; 3], below, below]),
            ([NO_FIVE, NO_FIVE, ALL], [NO_FIVE, ALL, NO_FIVE], false)
        );
    }

    #[test]
    fn three_required_digits_fill_their_triad() {
        let rest = ALL & !0b111;
        let (rows, ..) = swept([[ALL, rest, rest], [ALL; 3], [ALL; 3]], [[ALL; 3]; 3]);
        assert_eq!(rows, [0b111, rest, rest]);
    }

    #[test]
    fn each_contradiction_is_seen() {
        let is_dead = |rows, cols| swept([rows, [ALL; 3], [ALL; 3]], [cols, [ALL; 3], [ALL; 3]]).2;
        let two_required = [ALL, ALL & !0b11, ALL & !0b11];
        assert!(!is_dead(two_required, [ALL; 3]));
        assert!(is_dead(two_required, two_required));
        // A digit without a row is still open in its columns, until one sweep takes it from them.
        let (rows, cols, _) = swept([[NO_FIVE; 3], [ALL; 3], [ALL; 3]], [[ALL; 3]; 3]);
        assert!(is_dead(rows, cols));
        assert!(is_dead([0o017, ALL, ALL], [0o760, ALL, ALL]));
    }
}
