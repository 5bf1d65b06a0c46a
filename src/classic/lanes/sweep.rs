//! The propagation step that both kernels share: tightening one box against its neighbours, without
//! a branch.

use super::triads::ALL;
use super::vector::Vector;

/// What sweeping has shown so far, in each lane.
pub struct Signs<V> {
    /// Not zero where a triad lost a digit.
    pub changed: V,
    /// Not zero where a cell is the only place for two digits, or a box has no place for one.
    broken: V,
    /// Zero where a cell has no candidate.
    least_cell: V,
}

impl<V> Signs<V> {
    #[inline(always)]
    pub fn new<const N: usize>() -> Signs<V>
    where
        V: Vector<N>,
    {
        Signs {
            changed: V::splat(0),
            broken: V::splat(0),
            least_cell: V::splat(ALL),
        }
    }

    /// A bit for each lane that has met a contradiction.
    #[inline(always)]
    pub fn dead_lanes<const N: usize>(&self) -> u32
    where
        V: Vector<N>,
    {
        self.broken
            .if_zero(self.least_cell, V::splat(0))
            .zero_lanes()
    }
}

/// A box's three triads in one direction, after what the chute and the triads themselves imply.
struct Lines<V> {
    possible: [V; 3],
    /// The digits that have no other triad in the box.
    required: [V; 3],
}

impl<V> Lines<V> {
    /// `own` is the box's triads; `near` and `far` are those of the other two boxes of the chute.
    #[inline(always)]
    fn new<const N: usize>([own, near, far]: [[V; 3]; 3]) -> Lines<V>
    where
        V: Vector<N>,
    {
        // A digit stays in a triad only if the other two boxes can put it in the other two lines:
        // locked candidates.
        let a = own[0] & (near[1] & far[2] | near[2] & far[1]);
        let b = own[1] & (near[2] & far[0] | near[0] & far[2]);
        let c = own[2] & (near[0] & far[1] | near[1] & far[0]);
        let required = [a.without(b | c), b.without(a | c), c.without(a | b)];
        // Three required digits fill a triad: a hidden triple.
        let possible = [
            required[0].if_three_bits_else(a),
            required[1].if_three_bits_else(b),
            required[2].if_three_bits_else(c),
        ];
        Lines { possible, required }
    }
}

/// Tightens a box, given its band's and its stack's triads with its own first. Returns its row and
/// column triads.
#[inline(always)]
pub fn tighten<V: Vector<N>, const N: usize>(
    band: [[V; 3]; 3],
    stack: [[V; 3]; 3],
    signs: &mut Signs<V>,
) -> ([V; 3], [V; 3]) {
    let zero = V::splat(0);
    let (rows, cols) = (Lines::new(band), Lines::new(stack));
    let (mut row_has, mut col_has, mut row_took, mut col_took) =
        ([zero; 3], [zero; 3], [zero; 3], [zero; 3]);
    for row in 0..3 {
        for col in 0..3 {
            let hidden_single = rows.required[row] & cols.required[col];
            let cell =
                hidden_single.if_zero(rows.possible[row] & cols.possible[col], hidden_single);
            let spare = cell.without_lowest_bit();
            let solved = spare.if_zero(cell, zero);
            signs.broken = signs.broken | (spare & hidden_single);
            signs.least_cell = signs.least_cell.min(cell);
            (row_has[row], col_has[col]) = (row_has[row] | cell, col_has[col] | cell);
            (row_took[row], col_took[col]) = (row_took[row] | solved, col_took[col] | solved);
        }
    }
    let (rows, cols) = (
        not_taken_elsewhere(row_has, row_took),
        not_taken_elsewhere(col_has, col_took),
    );
    signs.broken = signs.broken | ((rows[0] | rows[1] | rows[2]) ^ V::splat(ALL));
    for line in 0..3 {
        signs.changed =
            signs.changed | (rows[line] ^ band[0][line]) | (cols[line] ^ stack[0][line]);
    }
    (rows, cols)
}

/// A solved cell's digit leaves the other two triads of its box.
#[inline(always)]
fn not_taken_elsewhere<V: Vector<N>, const N: usize>(has: [V; 3], took: [V; 3]) -> [V; 3] {
    [
        has[0].without(took[1] | took[2]),
        has[1].without(took[0] | took[2]),
        has[2].without(took[0] | took[1]),
    ]
}
