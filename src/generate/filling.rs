//! Random full grids.

use super::error::GenerateError;
use super::variant_filling::fill_variant;
use crate::base::cpu::Backend;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::board::{Grid, Puzzle, Rules};
use crate::solve::Solver;

/// The top left cells of the three boxes on the diagonal of a 9x9 grid.
const DIAGONAL_BOXES: [usize; 3] = [0, 30, 60];

/// A full grid from each of `randoms`.
pub fn fill(
    rules: &Rules,
    randoms: &mut [Random],
    backend: Backend,
    limits: &Limits,
) -> Result<Vec<Grid>, GenerateError> {
    if rules.is_classic() {
        return Ok(fill_classic(randoms, backend));
    }
    let grids = randoms
        .iter_mut()
        .map(|random| fill_variant(rules, random, limits));
    grids.collect()
}

/// The first solution of three random boxes, found in SIMD lanes. Its lines are then shuffled, to
/// hide the order in which the solver tries things.
fn fill_classic(randoms: &mut [Random], backend: Backend) -> Vec<Grid> {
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

fn with_lines_shuffled(grid: &Grid, random: &mut Random) -> Grid {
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
