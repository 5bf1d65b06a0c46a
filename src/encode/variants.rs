//! The items and options of the rules that are not houses.

use crate::board::{CandidateGrid, Digit, DigitSet, Layout};

/// What cages, small regions and rules between two cells add to the matrix.
pub struct VariantItems {
    /// The numbers of primary items and of all items, with those of the cells and houses.
    pub primary: u32,
    pub total: u32,
    /// The options that place no digit: one for each set of digits that a cage may hold.
    pub options: Vec<Vec<u32>>,
    size: usize,
    /// By cell and then by digit; empty if there are only houses.
    of_candidates: Vec<Vec<u32>>,
}

impl VariantItems {
    /// Numbers the items from `first` on.
    pub fn new(grid: &CandidateGrid, first: u32) -> VariantItems {
        let layout = grid.rules().layout();
        let mut items = VariantItems {
            primary: first,
            total: first,
            options: Vec::new(),
            size: layout.size,
            of_candidates: Vec::new(),
        };
        if !layout.has_only_houses() {
            items.of_candidates = vec![Vec::new(); grid.sets().len() * layout.size];
            items.add_sums(grid, layout);
            items.primary = items.total;
            items.add_differences(grid, layout);
            items.add_non_consecutive(grid, layout);
        }
        items
    }

    /// The items that `digit` in `cell` covers.
    pub fn of(&self, cell: usize, digit: Digit) -> &[u32] {
        let items = self.of_candidates.get(cell * self.size + digit.index());
        items.map_or(&[], Vec::as_slice)
    }

    /// Each digit of a cage is covered either by one of its cells, or by the chosen combination,
    /// which leaves it out. The cage's own item sees that just one combination is chosen.
    fn add_sums(&mut self, grid: &CandidateGrid, layout: &Layout) {
        let all = grid.rules().digits();
        for sum in &layout.sums {
            let cage = self.total;
            self.total += 1;
            for digit in all {
                self.add_item(&sum.cells, digit.into());
            }

            let mut possible = DigitSet::EMPTY;
            for &cell in &sum.cells {
                possible |= grid.sets()[cell];
            }
            for &combination in &sum.combinations {
                if (combination - possible).is_empty() {
                    let mut option = vec![cage];
                    for left_out in all - combination {
                        option.push(cage + u32::from(left_out.get()));
                    }
                    self.options.push(option);
                }
            }
        }
    }

    /// A digit stands at most once in a small region, and in two cells that are a move apart.
    fn add_differences(&mut self, grid: &CandidateGrid, layout: &Layout) {
        let mut add_distinct = |cells: &[usize]| {
            for digit in grid.rules().digits() {
                self.add_at_most_once(grid, cells, digit.into());
            }
        };
        for (name, cells) in &layout.groups {
            // A cage with a sum has its items already.
            if layout.sums.iter().all(|sum| sum.name != *name) {
                add_distinct(cells);
            }
        }
        for (_, pair) in &layout.moves {
            add_distinct(pair);
        }
    }

    /// Neighbours share a line, so all four ways to put two consecutive digits in them exclude each
    /// other.
    fn add_non_consecutive(&mut self, grid: &CandidateGrid, layout: &Layout) {
        let all = grid.rules().digits();
        for pair in &layout.neighbours {
            for (low, high) in all.iter().zip(all.iter().skip(1)) {
                self.add_at_most_once(grid, pair, DigitSet::from(low) | high);
            }
        }
    }

    /// Adds a secondary item, unless the candidates leave it nothing to exclude.
    fn add_at_most_once(&mut self, grid: &CandidateGrid, cells: &[usize], digits: DigitSet) {
        let has_some = |cell: &&usize| !(grid.sets()[**cell] & digits).is_empty();
        if cells.iter().filter(has_some).count() > 1 {
            self.add_item(cells, digits);
        }
    }

    /// Adds an item that each of `digits` in each of `cells` covers.
    fn add_item(&mut self, cells: &[usize], digits: DigitSet) {
        for cell in cells {
            for digit in digits {
                self.of_candidates[cell * self.size + digit.index()].push(self.total);
            }
        }
        self.total += 1;
    }
}
