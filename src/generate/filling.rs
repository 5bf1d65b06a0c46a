//! Random full grids of ordinary 9x9 Sudoku.

use crate::base::cpu::Backend;
use crate::base::random::Random;
use crate::board::{Grid, Puzzle};
use crate::solve::Solver;

/// The top left cells of the three boxes on the diagonal of a 9x9 grid.
const DIAGONAL_BOXES: [usize; 3] = [0, 30, 60];

/// The first solution of three random boxes, found in SIMD lanes. Its lines are then shuffled, to
/// hide the order in which the solver tries things.
pub fn fill_classic(randoms: &mut [Random], backend: Backend) -> Vec<Grid> {
    let starts: Vec<Puzzle> = randoms.iter_mut().map(random_diagonal_boxes).collect();
    let solutions = Solver::new().backend(backend).solve_batch(&starts);
    let mut grids = Vec::with_capacity(starts.len());
    for (solution, random) in solutions.into_iter().zip(randoms) {
        let Ok(Some(grid)) = solution else {
            unreachable!("boxes that share no line can always be completed")
        };
        grids.push(with_lines_shuffled(&grid, random));
    }
    grids
}

fn random_diagonal_boxes(random: &mut Random) -> Puzzle {
    let mut clues = [0; 81];
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for corner in DIAGONAL_BOXES {
        random.shuffle(&mut digits);
        for (place, &digit) in digits.iter().enumerate() {
            clues[corner + place / 3 * 9 + place % 3] = digit;
        }
    }
    Puzzle::new(Grid::nine(clues))
}

/// An equivalent grid.
pub fn with_lines_shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let rows = random_line_order(random);
    let columns = random_line_order(random);
    let values = grid.values();
    let mut shuffled = [0; 81];
    for (line, row) in shuffled.chunks_mut(9).zip(rows.as_flattened()) {
        for (value, column) in line.iter_mut().zip(columns.as_flattened()) {
            *value = values[9 * row + column];
        }
    }
    Grid::nine(shuffled)
}

/// An order of the rows, or of the columns, that keeps the boxes whole.
fn random_line_order(random: &mut Random) -> [[usize; 3]; 3] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    for band in &mut bands {
        random.shuffle(band);
    }
    bands
}
