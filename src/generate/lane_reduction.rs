//! Reducing ordinary 9x9 puzzles, one in each SIMD lane.
//!
//! The lanes ask for searches and report how they ended, so the loop over the clues is turned
//! inside out here. Each puzzle keeps its place in a [`PuzzleInLane`], and takes out clues
//! until one needs a search: for any solution with that clue's digit forbidden in its cell.

use super::reduction::Reduction;
use super::symmetry::Orbit;
use crate::base::cpu::Backend;
use crate::base::limits::Limits;
use crate::board::{Grid, Puzzle};
use crate::classic::lanes::{End, Feed, Sharing, Sink, Start, Triads};

/// Does what [`Reduction::run`] would with no bound on its work. The puzzles that the lanes cannot
/// take or give up on are left as they were, and their indices returned.
pub fn reduce_in_lanes(
    reductions: &mut [Reduction],
    backend: Backend,
    limits: &Limits,
) -> Vec<usize> {
    // The lanes count no work. Other limits can wait for them, since they give up on a long search.
    if limits.counts_work() {
        return (0..reductions.len()).collect();
    }
    let mut feed = ReductionFeed {
        reductions,
        next_unstarted: 0,
        in_lanes: Vec::new(),
        idle: Vec::new(),
        left_over: Vec::new(),
    };
    backend.search_batch(&mut feed);
    feed.left_over
}

/// A set of cells, as bits.
type Cells = u128;

/// Each cell's row, column and box.
const HOUSES: [[Cells; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_row = a / 9 == b / 9;
        let same_column = a % 9 == b % 9;
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        houses[a][0] |= (same_row as Cells) << b;
        houses[a][1] |= (same_column as Cells) << b;
        houses[a][2] |= (same_box as Cells) << b;
        pair += 1;
    }
    houses
};

/// The length of a table by digit. As a power of two, it lets a mask stand in for the bounds check.
const DIGIT_SLOTS: usize = 16;

/// A puzzle part-way through its reduction.
struct PuzzleInLane {
    /// The index of its [`Reduction`].
    reduction: usize,
    /// The clues that it started with.
    given: [u8; 81],
    /// The clues that it has now, by cell, as the lanes take them, and as a set.
    clues: [u8; 81],
    triads: Triads,
    filled: Cells,
    /// For each digit: the rows, the columns and the boxes that have it as a clue. Kept apart, they
    /// never overlap, so a clue comes and goes by exclusive or.
    houses_with: [[Cells; 3]; DIGIT_SLOTS],
    /// The orbit in hand, and how many of its cells have been taken out.
    orbit: usize,
    taken: usize,
}

impl PuzzleInLane {
    fn new(reduction: usize, clues: &[u8; 81]) -> PuzzleInLane {
        let mut puzzle = PuzzleInLane {
            reduction,
            given: *clues,
            clues: *clues,
            triads: Triads::from_clues(clues),
            filled: 0,
            houses_with: [[0; 3]; DIGIT_SLOTS],
            orbit: 0,
            taken: 0,
        };
        for (cell, &digit) in clues.iter().enumerate() {
            if digit != 0 {
                puzzle.toggle_in_sets(cell, digit);
            }
        }
        puzzle
    }

    #[inline(always)]
    fn toggle_in_sets(&mut self, cell: usize, digit: u8) {
        self.filled ^= 1 << cell;
        let sets = &mut self.houses_with[usize::from(digit) % DIGIT_SLOTS];
        for (set, house) in sets.iter_mut().zip(HOUSES[cell]) {
            *set ^= house;
        }
    }

    /// Takes a given clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, cell: usize) {
        let digit = self.given[cell];
        if digit != 0 {
            self.clues[cell] ^= digit;
            self.triads.toggle_clue(cell, 1 << (digit - 1));
            self.toggle_in_sets(cell, digit);
        }
    }

    /// The cells that share a house with a clue of `digit`.
    #[inline(always)]
    fn seen_by(&self, digit: usize) -> Cells {
        let [rows, columns, boxes] = self.houses_with[digit];
        rows | columns | boxes
    }

    /// Whether a clue that was taken out is a hidden or naked single, which spares about half of
    /// the searches. The loops do not stop early, since their branches could not be predicted.
    #[inline(always)]
    fn is_single(&self, cell: usize) -> bool {
        let own: Cells = 1 << cell;
        let digit = usize::from(self.given[cell]) % DIGIT_SLOTS;
        let other_places = !(self.filled | self.seen_by(digit) | own);
        let mut is_hidden = false;
        for house in &HOUSES[cell] {
            is_hidden |= other_places & house == 0;
        }
        if is_hidden {
            return true;
        }
        let mut is_naked = true;
        for other in 1..10 {
            is_naked &= (other == digit) | (self.seen_by(other) & own != 0);
        }
        is_naked
    }

    /// Takes clues out until one needs a search to tell whether it is spare, and gives its cell.
    /// `None` means that the puzzle is minimal.
    #[inline(always)]
    fn next_in_doubt(&mut self, order: &[&Orbit]) -> Option<usize> {
        loop {
            let Some(&cell) = order.get(self.orbit)?.get(self.taken) else {
                self.start_next_orbit();
                continue;
            };
            self.taken += 1;
            self.toggle(cell);
            if self.given[cell] != 0 && !self.is_single(cell) {
                return Some(cell);
            }
        }
    }

    /// One of the orbit's clues is needed, so all of them stay.
    #[inline(always)]
    fn put_orbit_back(&mut self, order: &[&Orbit]) {
        for &cell in &order[self.orbit][..self.taken] {
            self.toggle(cell);
        }
        self.start_next_orbit();
    }

    #[inline(always)]
    fn start_next_orbit(&mut self) {
        self.orbit += 1;
        self.taken = 0;
    }
}

/// Hands the lanes the searches of a batch of reductions.
struct ReductionFeed<'a, 'b> {
    reductions: &'a mut [Reduction<'b>],
    next_unstarted: usize,
    in_lanes: Vec<PuzzleInLane>,
    /// Those of `in_lanes` that have no search under way.
    idle: Vec<usize>,
    /// The reductions that are left to exact cover.
    left_over: Vec<usize>,
}

/// A search that ends at its first solution, for this entry of `in_lanes`.
struct AnySolution(usize);

impl Sink for AnySolution {
    #[inline(always)]
    fn take(&mut self, _: impl FnOnce() -> Triads) -> bool {
        false
    }
}

impl ReductionFeed<'_, '_> {
    fn start_next_puzzle(&mut self) -> Option<PuzzleInLane> {
        loop {
            let index = self.next_unstarted;
            let reduction = self.reductions.get(index)?;
            self.next_unstarted += 1;
            match reduction.puzzle.classic_clues() {
                Some(clues) => return Some(PuzzleInLane::new(index, clues)),
                None => self.left_over.push(index),
            }
        }
    }
}

impl Feed for ReductionFeed<'_, '_> {
    type Sink = AnySolution;
    /// Whether a search gives up must not depend on its neighbours.
    const SHARING: Sharing = Sharing::Never;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start<'_>, AnySolution)> {
        let index = match self.idle.pop() {
            Some(index) => index,
            None => {
                let puzzle = self.start_next_puzzle()?;
                self.in_lanes.push(puzzle);
                self.in_lanes.len() - 1
            }
        };
        loop {
            let in_lane = &mut self.in_lanes[index];
            let reduction = &mut self.reductions[in_lane.reduction];
            if let Some(cell) = in_lane.next_in_doubt(&reduction.order) {
                let in_lane = &self.in_lanes[index];
                let start = Start::Without(&in_lane.triads, cell, 1 << (in_lane.given[cell] - 1));
                return Some((start, AnySolution(index)));
            }
            reduction.puzzle = Puzzle::new(Grid::nine(in_lane.clues));
            self.in_lanes[index] = self.start_next_puzzle()?;
        }
    }

    #[inline(always)]
    fn finish(&mut self, AnySolution(index): AnySolution, end: End) {
        let in_lane = &mut self.in_lanes[index];
        match end {
            // No other digit fits, so the clue stays out.
            End::Exhausted => {}
            End::Stopped(_) => in_lane.put_orbit_back(&self.reductions[in_lane.reduction].order),
            End::GaveUp => {
                self.left_over.push(in_lane.reduction);
                return;
            }
        }
        self.idle.push(index);
    }
}
