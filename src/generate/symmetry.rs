//! Patterns of clues.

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
        [
            "none",
            "rotational",
            "quarter-turn",
            "mirror",
            "flip",
            "diagonal",
            "anti-diagonal",
            "full",
        ][self as usize]
    }

    /// The sets of cells that are clues or blanks together, in the reading order of their first
    /// cells.
    pub(super) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let orbit = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            let (up, back) = (size - 1 - row, size - 1 - col);
            let images = [
                (up, back),
                (col, up),
                (back, row),
                (row, back),
                (up, col),
                (col, row),
                (back, up),
            ];
            let kept = [0..0, 0..1, 0..3, 3..4, 4..5, 5..6, 6..7, 0..7][self as usize].clone();
            let mut cells: Vec<usize> = images[kept]
                .iter()
                .map(|(row, col)| row * size + col)
                .chain([cell])
                .collect();
            cells.sort_unstable();
            cells.dedup();
            (cells[0] == cell).then_some(cells)
        };
        (0..size * size).filter_map(orbit).collect()
    }
}

crate::base::names::named!(Symmetry, "symmetry");
