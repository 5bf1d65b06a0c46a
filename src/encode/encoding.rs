//! Building the matrix of a grid, and reading a cover back.

use std::iter::once;

use super::variants::VariantItems;
use crate::board::{Candidate, CandidateGrid, Digit, Grid, Layout};
use crate::cover::Problem;

/// The matrix of a candidate grid, with the meaning of each option.
#[derive(Clone, Debug)]
pub struct Encoding {
    problem: Problem,
    /// Each option's cell index and digit.
    placements: Vec<(u16, Digit)>,
    /// The cells that the matrix leaves out.
    settled: Grid,
}

impl Encoding {
    /// The matrix with all the items of the grid's rules, and an option for each candidate, in
    /// reading order.
    pub fn new(grid: &CandidateGrid) -> Encoding {
        Encoding::around(grid, Grid::blank(grid.rules().size()))
    }

    /// The matrix of the unsolved cells only, where the rules allow leaving the others out. The
    /// grid must be at a fixed point of `eliminate`, with no conflict.
    pub(crate) fn of_unsolved(grid: &CandidateGrid) -> Encoding {
        if grid.rules().layout().has_only_houses() {
            Encoding::around(grid, grid.solved())
        } else {
            Encoding::new(grid)
        }
    }

    /// The matrix of the cells that are blank in `settled`.
    fn around(grid: &CandidateGrid, settled: Grid) -> Encoding {
        let layout = grid.rules().layout();
        let items = HouseItems::new(layout, &settled);
        let variants = VariantItems::new(grid, items.count);
        let cells = grid.sets().iter().enumerate();
        let open_cells = cells.filter(|&(cell, _)| settled.at(cell).is_none());

        let options = open_cells.clone().map(|(_, digits)| digits.len()).sum();
        let (primary, secondary) = (variants.primary, variants.total - variants.primary);
        let mut problem = Problem::with_capacity(primary as usize, secondary as usize, options);
        let mut placements = Vec::with_capacity(options);
        for (cell, &digits) in open_cells {
            for digit in digits {
                let houses = layout.houses_of[cell].iter();
                let houses = houses.map(|&house| items.of_house(house, digit));
                let others = variants.of(cell, digit).iter().copied();
                problem.push_option(once(items.of_cell(cell)).chain(houses).chain(others), []);
                placements.push((cell as u16, digit));
            }
        }
        for option in variants.options {
            problem.push_option(option, []);
        }
        Encoding {
            problem,
            placements,
            settled,
        }
    }

    /// The matrix.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The matrix in the text format of Knuth's DLX programs. `p12` is the cell r1c2, and `r15`,
    /// `c15` and `b15` are the 5 of the first row, column and box.
    pub fn to_dlx(&self) -> String {
        let size = self.settled.size();
        let symbol = |index: usize| Digit::from_index(index % size).symbol();
        let name = |item: usize| match ['p', 'r', 'c', 'b'].get(item / size / size) {
            Some(kind) => format!("{kind}{}{}", symbol(item / size), symbol(item)),
            None => format!("x{item}"),
        };
        self.problem.to_text(name)
    }

    /// The digit that an option places, and where; `None` if it places none.
    pub fn candidate(&self, option: usize) -> Option<Candidate> {
        let &(cell, digit) = self.placements.get(option)?;
        Some(Candidate::at(cell.into(), digit, self.settled.size()))
    }

    /// The grid that these options fill in. For a cover, that is a solution.
    pub fn decode(&self, options: &[usize]) -> Grid {
        let mut grid = self.settled.clone();
        for &option in options {
            if let Some(&(cell, digit)) = self.placements.get(option) {
                grid.put(cell.into(), Some(digit));
            }
        }
        grid
    }
}

/// The numbers of the items of cells and houses. They keep the order of the full matrix, less those
/// that a settled cell covers.
struct HouseItems {
    size: usize,
    /// By an item's number in the full matrix.
    numbers: Vec<u32>,
    count: u32,
}

impl HouseItems {
    fn new(layout: &Layout, settled: &Grid) -> HouseItems {
        let size = layout.size;
        // First 1 for each item that stays, and 0 for the others.
        let mut numbers = vec![1; (size + layout.houses.len()) * size];
        for cell in 0..size * size {
            if let Some(digit) = settled.at(cell) {
                numbers[cell] = 0;
                for &house in &layout.houses_of[cell] {
                    numbers[full_number(size, house, digit)] = 0;
                }
            }
        }
        let mut count = 0;
        for number in &mut numbers {
            let stays = *number;
            *number = count;
            count += stays;
        }
        HouseItems {
            size,
            numbers,
            count,
        }
    }

    fn of_cell(&self, cell: usize) -> u32 {
        self.numbers[cell]
    }

    fn of_house(&self, house: usize, digit: Digit) -> u32 {
        self.numbers[full_number(self.size, house, digit)]
    }
}

/// The item "`house` holds `digit`" in the full matrix, where the cells come first.
fn full_number(size: usize, house: usize, digit: Digit) -> usize {
    size * size + house * size + digit.index()
}
