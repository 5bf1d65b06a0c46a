//! The oracle: a backtracker that shares no logic with the crate. A grid is its values in reading
//! order, 0 for a blank.

/// Whether `digit` in `cell` differs from the rest of its row, column and box.
pub fn fits(grid: &[u8], cell: usize, digit: u8) -> bool {
    let (row, col) = (cell / 9, cell % 9);
    (0..9)
        .flat_map(|i| {
            [
                9 * row + i,
                9 * i + col,
                9 * (row / 3 * 3 + i / 3) + col / 3 * 3 + i % 3,
            ]
        })
        .all(|other| other == cell || grid[other] != digit)
}

/// Up to `limit` solutions, in rising order.
pub fn solutions(clues: &[u8], limit: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    if (0..81).all(|cell| clues[cell] == 0 || fits(clues, cell, clues[cell])) {
        fill(&mut clues.to_vec(), limit, &mut found);
    }
    found
}

fn fill(grid: &mut Vec<u8>, limit: usize, found: &mut Vec<Vec<u8>>) {
    let Some(cell) = grid.iter().position(|&value| value == 0) else {
        return found.push(grid.clone());
    };
    for digit in 1..=9 {
        if found.len() < limit && fits(grid, cell, digit) {
            grid[cell] = digit;
            fill(grid, limit, found);
            grid[cell] = 0;
        }
    }
}
