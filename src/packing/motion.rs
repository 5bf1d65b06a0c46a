//! The 48 rotations and reflections of a cube.
//!
//! A flat puzzle is a solid one with a single layer. To flip a flat piece is to rotate it through
//! space, so the plane needs no geometry of its own.

/// A layer, a row and a column. Points sort in reading order.
pub type Point = [i32; 3];

/// The orders of three axes, each with its sign as a permutation.
const ORDERS: [([usize; 3], i32); 6] = [
    ([0, 1, 2], 1),
    ([0, 2, 1], -1),
    ([1, 0, 2], -1),
    ([1, 2, 0], 1),
    ([2, 0, 1], 1),
    ([2, 1, 0], -1),
];

/// A rotation or reflection about the origin: it reorders the axes, and reverses some.
#[derive(Clone, Copy)]
pub struct Motion {
    axes: [usize; 3],
    signs: [i32; 3],
    is_rotation: bool,
}

impl Motion {
    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Motion> {
        ORDERS.into_iter().flat_map(|(axes, parity)| {
            (0..8).map(move |reversed| {
                let signs = [4, 2, 1].map(|bit| if reversed & bit == 0 { 1 } else { -1 });
                Motion {
                    axes,
                    signs,
                    is_rotation: signs.iter().product::<i32>() == parity,
                }
            })
        })
    }

    pub fn apply(self, point: Point) -> Point {
        [0, 1, 2].map(|axis| self.signs[axis] * point[self.axes[axis]])
    }

    pub fn keeps_layers(self) -> bool {
        self.axes[0] == 0 && self.signs[0] == 1
    }
}

/// How a piece may be moved, besides sliding it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Freedom {
    Fixed,
    /// It turns as it lies on a table.
    OneSided,
    /// It turns as it does in the hand.
    #[default]
    Free,
    /// It may also become its mirror image.
    Mirrored,
}

impl Freedom {
    pub fn motions(self) -> impl Iterator<Item = Motion> {
        Motion::all().filter(move |motion| match self {
            Freedom::Fixed => motion.axes == [0, 1, 2] && motion.signs == [1; 3],
            Freedom::OneSided => motion.is_rotation && motion.keeps_layers(),
            Freedom::Free => motion.is_rotation,
            Freedom::Mirrored => true,
        })
    }
}
