//! Patterns of clues.

use crate::base::names::named;

/// A cell and its images under a symmetry, which are clues or blanks together.
pub(super) type Orbit = [usize];

/// A square has eight symmetries, so no orbit has more cells.
pub(super) const MAX_ORBIT: usize = 8;

/// What the pattern of a puzzle's clues keeps. It prints as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// A half turn.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Reflection in the diagonal from the top left.
    Diagonal,
    /// Reflection in the diagonal from the bottom left.
    AntiDiagonal,
    /// All of these.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Symmetry] = {
        use Symmetry::*;
        &[
            None,
            Rotational,
            QuarterTurn,
            Mirror,
            Flip,
            Diagonal,
            AntiDiagonal,
            Full,
        ]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::QuarterTurn => "quarter-turn",
            Symmetry::Mirror => "mirror",
            Symmetry::Flip => "flip",
            Symmetry::Diagonal => "diagonal",
            Symmetry::AntiDiagonal => "anti-diagonal",
            Symmetry::Full => "full",
        }
    }

    /// Every orbit of a grid, in the reading order of their first cells.
    pub(super) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let mut orbits = Vec::with_capacity(size * size);
        for cell in 0..size * size {
            let orbit = self.orbit_of(cell, size);
            if orbit[0] == cell {
                orbits.push(orbit);
            }
        }
        orbits
    }

    /// A cell and its images, in reading order.
    fn orbit_of(self, cell: usize, size: usize) -> Vec<usize> {
        let mut orbit = self.images(cell, size);
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }

    /// A shape and its images, each with its cells in the same order. Of those that cover the same
    /// cells, only the first is given.
    pub(super) fn images_of(self, shape: &[usize], size: usize) -> Vec<Vec<usize>> {
        let moved: Vec<Vec<usize>> = shape.iter().map(|&cell| self.images(cell, size)).collect();
        let mut images: Vec<Vec<usize>> = Vec::new();
        for motion in 0..moved[0].len() {
            let image: Vec<usize> = moved.iter().map(|cells| cells[motion]).collect();
            let is_same = |known: &Vec<usize>| known.iter().all(|cell| image.contains(cell));
            if !images.iter().any(is_same) {
                images.push(image);
            }
        }
        images
    }

    /// Where each of its motions takes a cell. The first leaves it in place.
    fn images(self, cell: usize, size: usize) -> Vec<usize> {
        let (row, col) = (cell / size, cell % size);
        let (far_row, far_col) = (size - 1 - row, size - 1 - col);
        let half_turn = far_row * size + far_col;
        let right_turn = col * size + far_row;
        let left_turn = far_col * size + row;
        let mirrored = row * size + far_col;
        let flipped = far_row * size + col;
        let transposed = col * size + row;
        let anti_transposed = far_col * size + far_row;
        match self {
            Symmetry::None => vec![cell],
            Symmetry::Rotational => vec![cell, half_turn],
            Symmetry::QuarterTurn => vec![cell, right_turn, half_turn, left_turn],
            Symmetry::Mirror => vec![cell, mirrored],
            Symmetry::Flip => vec![cell, flipped],
            Symmetry::Diagonal => vec![cell, transposed],
            Symmetry::AntiDiagonal => vec![cell, anti_transposed],
            Symmetry::Full => vec![
                cell,
                right_turn,
                half_turn,
                left_turn,
                mirrored,
                flipped,
                transposed,
                anti_transposed,
            ],
        }
    }
}

named!(Symmetry, "symmetry");
