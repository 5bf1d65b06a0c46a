//! A Sudoku as an exact-cover problem, and back.
//!
//! Each way to put a digit in a cell is an *option*, a row of the matrix. Each thing that must
//! happen exactly once is an *item*, a column: a cell is filled, or a house holds a digit. A
//! classic grid has 729 options and 324 items:
//!
//! | Items | Meaning |
//! | --- | --- |
//! | 0 to 80 | Each cell, in reading order, holds a digit |
//! | 81 to 161 | Row 1 holds 1, row 1 holds 2, and so on |
//! | 162 to 242 | The same for the columns |
//! | 243 to 323 | The same for the boxes |
//!
//! A clue leaves its cell one option in place of nine.
//!
//! Other rules add items. A further house is like a row. What may happen *at most* once is a
//! secondary item: a digit in a small region, or in two cells a knight's move apart, or one of two
//! consecutive digits in two neighbours. A cage with a sum has an item for each digit, and an
//! option for each set of digits with that sum, which covers the others.
//!
//! ```
//! use pavane::{CandidateGrid, Rules, cover::Solver, encode::Encoding};
//!
//! let matrix = Encoding::new(&CandidateGrid::new(Rules::classic()));
//! assert_eq!((matrix.problem().item_count(), matrix.problem().option_count()), (324, 729));
//! // r1c1=1 fills the first cell, and puts a 1 in row 1, column 1 and box 1.
//! assert_eq!(matrix.problem().option(0).collect::<Vec<_>>(), [0, 81, 162, 243]);
//!
//! let cover = Solver::new().solve(matrix.problem())?.expect("the empty grid has solutions");
//! assert_eq!(matrix.decode(&cover).filled().count(), 81);
//! # Ok::<(), pavane::Stopped>(())
//! ```

use crate::board::{Candidate, CandidateGrid, Digit, DigitSet, Grid, Layout};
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

    fn around(grid: &CandidateGrid, settled: Grid) -> Encoding {
        let layout = grid.rules().layout();
        let (size, cells) = (layout.size, grid.sets().len());
        let house_item = |house: usize, digit: Digit| cells + house * size + digit.index();

        // Items keep their order, less those that a settled cell covers.
        let mut numbers = vec![1u32; cells + layout.houses.len() * size];
        let mut options = 0;
        for (cell, digits) in grid.sets().iter().enumerate() {
            match settled.at(cell) {
                Some(digit) => {
                    numbers[cell] = 0;
                    layout.houses_of[cell]
                        .iter()
                        .for_each(|&house| numbers[house_item(house, digit)] = 0);
                }
                None => options += digits.len(),
            }
        }
        let mut items = 0;
        for number in &mut numbers {
            items += std::mem::replace(number, items);
        }

        let further = Further::new(grid, items);
        let mut problem = Problem::with_capacity(
            further.primary as usize,
            (further.items - further.primary) as usize,
            options,
        );
        let mut placements = Vec::with_capacity(options);
        for (cell, digits) in grid
            .sets()
            .iter()
            .enumerate()
            .filter(|&(cell, _)| settled.at(cell).is_none())
        {
            for digit in digits.iter() {
                let houses = layout.houses_of[cell]
                    .iter()
                    .map(|&house| numbers[house_item(house, digit)]);
                let others = further
                    .of_candidates
                    .get(cell * size + digit.index())
                    .into_iter()
                    .flatten()
                    .copied();
                problem.push_option(
                    std::iter::once(numbers[cell]).chain(houses).chain(others),
                    [],
                );
                placements.push((cell as u16, digit));
            }
        }
        further
            .options
            .into_iter()
            .for_each(|option| problem.push_option(option, []));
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
        self.problem
            .to_text(|item| match ['p', 'r', 'c', 'b'].get(item / size / size) {
                Some(kind) => format!("{kind}{}{}", symbol(item / size), symbol(item)),
                None => format!("x{item}"),
            })
    }

    /// The digit that an option places, and where; `None` if it places none.
    pub fn candidate(&self, option: usize) -> Option<Candidate> {
        let &(cell, digit) = self.placements.get(option)?;
        Some(Candidate::at(cell.into(), digit, self.settled.size()))
    }

    /// The grid that these options fill in. For a cover, that is a solution.
    pub fn decode(&self, options: &[usize]) -> Grid {
        let mut grid = self.settled.clone();
        for &(cell, digit) in options
            .iter()
            .filter_map(|&option| self.placements.get(option))
        {
            grid.put(cell.into(), Some(digit));
        }
        grid
    }
}

/// The items and options of the rules that are not houses.
#[derive(Default)]
struct Further {
    /// The numbers of primary items and of all items, with those of the cells and houses.
    primary: u32,
    items: u32,
    /// By cell and then by digit; empty if there are only houses.
    of_candidates: Vec<Vec<u32>>,
    options: Vec<Vec<u32>>,
}

impl Further {
    fn new(grid: &CandidateGrid, items: u32) -> Further {
        let (layout, all) = (grid.rules().layout(), grid.rules().digits());
        let mut further = Further {
            primary: items,
            items,
            ..Further::default()
        };
        if layout.has_only_houses() {
            return further;
        }
        further
            .of_candidates
            .resize(grid.sets().len() * layout.size, Vec::new());
        for sum in &layout.sums {
            let (cage, possible) = (
                further.items,
                sum.cells
                    .iter()
                    .fold(DigitSet::EMPTY, |all, &cell| all | grid.sets()[cell]),
            );
            further.items += 1;
            all.iter()
                .for_each(|digit| further.add_item(layout, &sum.cells, digit.into()));
            for &combination in sum
                .combinations
                .iter()
                .filter(|&&combination| (combination - possible).is_empty())
            {
                further.options.push(
                    [cage]
                        .into_iter()
                        .chain(
                            (all - combination)
                                .iter()
                                .map(|digit| cage + u32::from(digit.get())),
                        )
                        .collect(),
                );
            }
        }
        further.primary = further.items;

        let groups = layout
            .groups
            .iter()
            .filter(|(name, _)| layout.sums.iter().all(|sum| sum.name != *name));
        let distinct = groups
            .map(|(_, cells)| &cells[..])
            .chain(layout.moves.iter().map(|(_, pair)| &pair[..]));
        let singly =
            distinct.flat_map(|cells| all.iter().map(move |digit| (cells, DigitSet::from(digit))));
        // Neighbours share a line, so all four ways to put two consecutive digits in them exclude
        // each other.
        let runs = || {
            all.iter()
                .zip(all.iter().skip(1))
                .map(|(low, high)| DigitSet::from(low) | high)
        };
        for (cells, digits) in singly.chain(
            layout
                .neighbours
                .iter()
                .flat_map(|pair| runs().map(move |run| (&pair[..], run))),
        ) {
            if cells
                .iter()
                .filter(|&&cell| !(grid.sets()[cell] & digits).is_empty())
                .count()
                > 1
            {
                further.add_item(layout, cells, digits);
            }
        }
        further
    }

    /// Adds an item that each of `digits` in each of `cells` covers.
    fn add_item(&mut self, layout: &Layout, cells: &[usize], digits: DigitSet) {
        for (cell, digit) in cells
            .iter()
            .flat_map(|cell| digits.iter().map(move |digit| (cell, digit)))
        {
            self.of_candidates[cell * layout.size + digit.index()].push(self.items);
        }
        self.items += 1;
    }
}
