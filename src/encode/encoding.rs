//! Building the matrix of a grid, and reading a cover back.

use std::iter::once;

use super::variants::{MAX_ENTRIES, Use, VariantItems};
use crate::base::limits::Stopped;
use crate::base::random::Random;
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

/// A matrix that [`Encoding::try_new`] would not build. It names the rule that passed the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} takes the exact-cover matrix past the limit of {MAX_ENTRIES} entries")]
pub struct MatrixTooLarge(String);

impl From<MatrixTooLarge> for Stopped {
    fn from(_: MatrixTooLarge) -> Stopped {
        Stopped::TooLarge
    }
}

impl Encoding {
    /// The matrix with all the items of the grid's rules, and an option for each candidate, in
    /// reading order. For rules from an untrusted source, use [`Encoding::try_new`].
    pub fn new(grid: &CandidateGrid) -> Encoding {
        Encoding::within(grid, usize::MAX).expect("no matrix has that many entries")
    }

    /// The same, within a bound on its size.
    ///
    /// # Errors
    /// If the rules beyond the houses need more than 10 million entries.
    pub fn try_new(grid: &CandidateGrid) -> Result<Encoding, MatrixTooLarge> {
        Encoding::within(grid, MAX_ENTRIES)
    }

    /// The same as [`Encoding::try_new`], under a limit that may be lower.
    pub(crate) fn if_within(grid: &CandidateGrid, max_entries: usize) -> Option<Encoding> {
        Encoding::within(grid, max_entries.min(MAX_ENTRIES)).ok()
    }

    fn within(grid: &CandidateGrid, max_entries: usize) -> Result<Encoding, MatrixTooLarge> {
        let rules = grid.rules();
        match VariantItems::new(grid, max_entries) {
            Ok(variants) => Ok(Encoding::around(grid, Grid::blank(rules.size()), variants)),
            Err(origin) => Err(MatrixTooLarge(rules.constraints()[origin].to_string())),
        }
    }

    /// The matrix of the unsolved cells only, where the rules allow leaving the others out. The
    /// grid must be at a fixed point of `eliminate`, with no conflict.
    pub(crate) fn of_unsolved(grid: &CandidateGrid) -> Result<Encoding, MatrixTooLarge> {
        if grid.rules().layout().has_only_houses() {
            Ok(Encoding::around(
                grid,
                grid.solved(),
                VariantItems::none(grid),
            ))
        } else {
            Encoding::try_new(grid)
        }
    }

    /// The matrix of the cells that are blank in `settled`.
    fn around(grid: &CandidateGrid, settled: Grid, variants: VariantItems) -> Encoding {
        let layout = grid.rules().layout();
        let items = HouseItems::new(layout, &settled);
        let cells = grid.sets().iter().enumerate();
        let open_cells = cells.filter(|&(cell, _)| settled.at(cell).is_none());

        let primary = items.count + variants.primary;
        let plain = |used: &Use| match *used {
            Use::Primary(item) => Some(items.count + item),
            Use::Secondary(item) => Some(primary + item),
            Use::Colored(..) => None,
        };
        let colored = |used: &Use| match *used {
            Use::Colored(item, color) => Some((primary + item, color)),
            _ => None,
        };

        let options = open_cells.clone().map(|(_, digits)| digits.len()).sum();
        let secondary = variants.secondary as usize;
        let mut problem = Problem::with_capacity(primary as usize, secondary, options);
        let mut placements = Vec::with_capacity(options);
        for (cell, &digits) in open_cells {
            for digit in digits {
                let houses = layout.houses_of[cell].iter();
                let houses = houses.map(|&house| items.of_house(house, digit));
                let others = variants.of(cell, digit).iter();
                let own = once(items.of_cell(cell)).chain(houses);
                problem.push_option(
                    own.chain(others.clone().filter_map(plain)),
                    others.filter_map(colored),
                );
                placements.push((cell as u16, digit));
            }
        }
        for option in &variants.options {
            let uses = option.iter();
            problem.push_option(uses.clone().filter_map(plain), uses.filter_map(colored));
        }
        Encoding {
            problem,
            placements,
            settled,
        }
    }

    /// The same, with the candidates in a random order.
    pub(crate) fn shuffled(self, random: &mut Random) -> Encoding {
        let mut order: Vec<usize> = (0..self.problem.option_count()).collect();
        let candidates = &mut order[..self.placements.len()];
        random.shuffle(candidates);
        Encoding {
            placements: candidates.iter().map(|&old| self.placements[old]).collect(),
            problem: self.problem.reordered(&order),
            settled: self.settled,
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

    /// The options that place the digits of a full grid, if the matrix has one for every cell.
    pub(crate) fn options_of(&self, grid: &Grid) -> Option<Vec<usize>> {
        let placements = self.placements.iter().enumerate();
        let agreeing =
            placements.filter(|&(_, &(cell, digit))| grid.at(cell.into()) == Some(digit));
        let options: Vec<usize> = agreeing.map(|(option, _)| option).collect();
        (options.len() == grid.values().len()).then_some(options)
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
