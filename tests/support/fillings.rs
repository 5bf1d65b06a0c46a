//! The oracle for any rules. It knows only rows, columns, regions and the given candidates, and
//! leaves all else to the plain statement of each rule, on a full grid.

use pavane::{Grid, Puzzle};

/// Lists the ways to fill a grid. Cells are indices in reading order, and digit `d` is bit `d`.
pub struct Filler {
    /// For each cell, its row, column and region, as indices into `used`.
    houses: Vec<Vec<usize>>,
    used: Vec<u32>,
    allowed: Vec<u32>,
    values: Vec<u8>,
    found: Vec<Vec<u8>>,
    limit: usize,
    guesses_left: usize,
}

impl Filler {
    /// Every filling, in rising order; `None` if there are more than `limit`, or if they take too
    /// long to find.
    pub fn list(regions: &[Option<usize>], allowed: &[u32], limit: usize) -> Option<Vec<Vec<u8>>> {
        let size = regions.len().isqrt();
        let houses_of = |cell: usize| {
            let region = regions[cell].map(|region| 2 * size + region);
            let lines = [cell / size, size + cell % size];
            lines.into_iter().chain(region).collect()
        };
        let mut filler = Filler {
            houses: (0..size * size).map(houses_of).collect(),
            used: vec![0; 2 * size + size * size],
            allowed: allowed.to_vec(),
            values: vec![0; size * size],
            found: Vec::new(),
            limit,
            guesses_left: limit.saturating_mul(4),
        };
        let mut open: Vec<usize> = (0..size * size).collect();
        open.sort_by_key(|&cell| allowed[cell].count_ones());
        filler.fill(&mut open)?;
        filler.found.sort();
        Some(filler.found)
    }

    fn free(&self, cell: usize) -> u32 {
        let mut free = self.allowed[cell];
        for &house in &self.houses[cell] {
            free &= !self.used[house];
        }
        free
    }

    fn toggle(&mut self, cell: usize, digit: u32) {
        for &house in &self.houses[cell] {
            self.used[house] ^= 1 << digit;
        }
    }

    fn fill(&mut self, open: &mut [usize]) -> Option<()> {
        if open.is_empty() {
            self.found.push(self.values.clone());
            return (self.found.len() <= self.limit).then_some(());
        }
        let mut free = self.free(open[0]);
        for place in 1..open.len() {
            if free.count_ones() <= 1 {
                break;
            }
            let other = self.free(open[place]);
            if other.count_ones() < free.count_ones() {
                open.swap(0, place);
                free = other;
            }
        }
        if free.count_ones() > 1 {
            self.guesses_left = self.guesses_left.checked_sub(1)?;
        }
        let cell = open[0];
        while free != 0 {
            let digit = free.trailing_zeros();
            free &= free - 1;
            self.values[cell] = digit as u8;
            self.toggle(cell, digit);
            self.fill(&mut open[1..])?;
            self.toggle(cell, digit);
        }
        Some(())
    }
}

/// The grids that obey the rows, columns, regions and candidates of `puzzle`, in rising order.
pub fn fillings(puzzle: &Puzzle) -> Vec<Grid> {
    let (rules, given) = (puzzle.rules(), puzzle.candidates());
    let regions: Vec<_> = rules.cells().map(|cell| rules.region(cell)).collect();
    let first_cell = |region| regions.iter().position(|&other| other == Some(region));
    let labels = regions.iter().map(|region| region.and_then(first_cell));
    let bits = |cell| given.get(cell).iter().map(|digit| 1 << digit.get()).sum();
    let allowed: Vec<u32> = rules.cells().map(bits).collect();
    let all = Filler::list(&labels.collect::<Vec<_>>(), &allowed, usize::MAX).unwrap();
    let grid = |values: &Vec<u8>| Grid::from_values(values).unwrap();
    all.iter().map(grid).collect()
}

/// Every solution, in rising order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Grid> {
    let mut grids = fillings(puzzle);
    grids.retain(|grid| puzzle.is_solved_by(grid));
    grids
}
