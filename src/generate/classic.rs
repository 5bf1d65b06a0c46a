//! Filling and carving ordinary 9x9 grids, a grid in each SIMD lane.

use super::carving::Block;
use crate::base::cpu::Backend;
use crate::base::random::Random;
use crate::board::{Grid, Puzzle};
use crate::classic::lanes::{End, Feed, Sink, Start, Triads};
use crate::solve::Solver;

/// A full grid from each of `randoms`: the first solution of three random boxes, with its lines
/// shuffled.
pub fn fill(randoms: &mut [Random], backend: Backend) -> Vec<Grid> {
    let start = |random: &mut Random| {
        let (mut clues, mut digits) = ([0; 81], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        for corner in [0, 30, 60] {
            random.shuffle(&mut digits);
            (0..9).for_each(|place| clues[corner + place / 3 * 9 + place % 3] = digits[place]);
        }
        Puzzle::new(Grid::nine(clues))
    };
    let starts: Vec<Puzzle> = randoms.iter_mut().map(start).collect();
    let shuffled = |(solved, random): (Result<Option<Grid>, _>, &mut Random)| {
        let Ok(Some(grid)) = solved else {
            unreachable!("boxes that share no line can always be completed")
        };
        let [rows, cols] = [(); 2].map(|()| {
            let mut lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            random.shuffle(&mut lines);
            lines.iter_mut().for_each(|chute| random.shuffle(chute));
            lines
        });
        let (values, mut shuffled) = (grid.values(), [0; 81]);
        for (line, row) in shuffled.chunks_mut(9).zip(rows.as_flattened()) {
            line.iter_mut()
                .zip(cols.as_flattened())
                .for_each(|(value, col)| *value = values[9 * row + col]);
        }
        Grid::nine(shuffled)
    };
    let solver = Solver::new().backend(backend);
    solver
        .solve_batch(&starts)
        .into_iter()
        .zip(randoms)
        .map(shuffled)
        .collect()
}

/// Carves every block as [`Block::carve`] would with no bound on its work. Those that the lanes
/// cannot take or give up on are left as they were, and their indices returned.
pub fn carve(blocks: &mut [Block], backend: Backend) -> Vec<usize> {
    let mut workshop = Workshop {
        blocks,
        unstarted: 0,
        benches: Vec::new(),
        waiting: Vec::new(),
        left: Vec::new(),
    };
    backend.search_batch(&mut workshop);
    workshop.left
}

/// A set of cells.
type Cells = u128;

/// Each cell's row, column and box.
const HOUSES: [[Cells; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        houses[a][0] |= ((a / 9 == b / 9) as Cells) << b;
        houses[a][1] |= ((a % 9 == b % 9) as Cells) << b;
        houses[a][2] |= ((a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) as Cells) << b;
        pair += 1;
    }
    houses
};

/// A block being carved.
struct Bench {
    block: usize,
    clues: [u8; 81],
    triads: Triads,
    filled: Cells,
    /// For each digit: the rows, the columns and the boxes that have it as a clue.
    seen: [[Cells; 3]; 16],
    /// The orbit in hand, how many of its cells have been taken out, and the clues before that.
    orbit: usize,
    taken: usize,
    given: [u8; 81],
}

impl Bench {
    fn new(block: usize, clues: &[u8; 81]) -> Bench {
        let (triads, filled, seen) = (Triads::from_clues(clues), 0, [[0; 3]; 16]);
        let mut bench = Bench {
            block,
            clues: *clues,
            triads,
            filled,
            seen,
            orbit: 0,
            taken: 0,
            given: *clues,
        };
        for (cell, &digit) in clues.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            bench.toggle_sight(cell, digit);
        }
        bench
    }

    #[inline(always)]
    fn toggle_sight(&mut self, cell: usize, digit: u8) {
        self.filled ^= 1 << cell;
        self.seen[usize::from(digit % 16)]
            .iter_mut()
            .zip(HOUSES[cell])
            .for_each(|(seen, house)| *seen ^= house);
    }

    /// Takes a given clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, cell: usize) {
        let digit = self.given[cell];
        if digit != 0 {
            self.clues[cell] ^= digit;
            self.triads.toggle_clue(cell, 1 << (digit - 1));
            self.toggle_sight(cell, digit);
        }
    }

    /// Whether an open cell is a hidden or naked single, which spares about half of the searches.
    #[inline(always)]
    fn is_single(&self, cell: usize) -> bool {
        let sight = |digit: usize| self.seen[digit][0] | self.seen[digit][1] | self.seen[digit][2];
        let (bit, digit) = (1 << cell, usize::from(self.given[cell] % 16));
        let places = !(self.filled | sight(digit) | bit);
        HOUSES[cell]
            .iter()
            .fold(false, |is_hidden, house| is_hidden | (places & house == 0))
            || (1..=9).fold(true, |is_naked, other| {
                is_naked & ((other == digit) | (sight(other) & bit != 0))
            })
    }

    /// Takes clues out until one needs a search to tell whether it is spare.
    #[inline(always)]
    fn advance(&mut self, order: &[&[usize]]) -> Option<Start> {
        loop {
            let Some(&cell) = order.get(self.orbit)?.get(self.taken) else {
                (self.orbit, self.taken) = (self.orbit + 1, 0);
                continue;
            };
            self.taken += 1;
            self.toggle(cell);
            if self.given[cell] != 0 && !self.is_single(cell) {
                return Some(Start {
                    triads: self.triads,
                    forbidden: Some((cell, 1 << (self.given[cell] - 1))),
                });
            }
        }
    }

    #[inline(always)]
    fn keep_orbit(&mut self, order: &[&[usize]]) {
        order[self.orbit][..self.taken]
            .iter()
            .for_each(|&cell| self.toggle(cell));
        (self.orbit, self.taken) = (self.orbit + 1, 0);
    }
}

struct Workshop<'a, 'b> {
    blocks: &'a mut [Block<'b>],
    unstarted: usize,
    benches: Vec<Bench>,
    /// The benches that have no search under way.
    waiting: Vec<usize>,
    left: Vec<usize>,
}

/// The search of this bench for any solution.
struct Probe(usize);

impl Sink for Probe {
    #[inline(always)]
    fn take(&mut self, _: impl FnOnce() -> Triads) -> bool {
        false
    }
}

impl Workshop<'_, '_> {
    fn next_block(&mut self) -> Option<Bench> {
        loop {
            let (index, block) = (self.unstarted, self.blocks.get(self.unstarted)?);
            self.unstarted += 1;
            match block.puzzle.classic_clues() {
                Some(clues) => return Some(Bench::new(index, clues)),
                None => self.left.push(index),
            }
        }
    }
}

impl Feed for Workshop<'_, '_> {
    type Sink = Probe;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start, Probe)> {
        let index = match self.waiting.pop() {
            Some(index) => index,
            None => self
                .next_block()
                .map(|bench| self.benches.push(bench))
                .map(|()| self.benches.len() - 1)?,
        };
        loop {
            let bench = &mut self.benches[index];
            let block = &mut self.blocks[bench.block];
            if let Some(start) = bench.advance(&block.order) {
                return Some((start, Probe(index)));
            }
            block.puzzle = Puzzle::new(Grid::nine(bench.clues));
            self.benches[index] = self.next_block()?;
        }
    }

    #[inline(always)]
    fn finish(&mut self, Probe(index): Probe, end: End) {
        let bench = &mut self.benches[index];
        match end {
            End::Exhausted => {}
            End::Stopped(_) => bench.keep_orbit(&self.blocks[bench.block].order),
            End::GaveUp => return self.left.push(bench.block),
        }
        self.waiting.push(index);
    }
}
