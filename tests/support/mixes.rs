//! Seeded mixes of every kind of constraint, on grids that the oracle can list.

use std::collections::BTreeSet;

use pavane::constraint::Dot;
use pavane::{Digit, Grid, Puzzle, Rule, Rules, RulesBuilder};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::fillings::Filler;
use super::puzzles::random;
use super::setter::{DIFFERENCES, Kind, RATIOS, Setter, obeys_dot};

/// The most ways to fill a mix's grid before its constraints are asked: all those of an empty 4x4.
const MAX_FILLINGS: usize = 288;

/// The most digits to try in looking for a grid under named rules, of which there may be none.
const MAX_PLACEMENTS: usize = 3_000;

pub struct Mix {
    pub puzzle: Puzzle,
    /// The kind that the mix was made for. It is there unless the grid has no room for it.
    pub kind: Kind,
    /// The puzzle without that kind, though with any others.
    pub without_kind: Puzzle,
    /// The grid that all constraints were read off, unless some were read off another.
    pub planted: Option<Grid>,
}

impl Mix {
    /// The kinds take turns as the seed rises. The sizes are from 4 to 9.
    pub fn small(seed: u64) -> Mix {
        let random = &mut random(seed);
        let size = *[4, 4, 5, 6, 6, 6, 7, 8, 9, 9].choose(random).unwrap();
        let kinds = Kind::all();
        Mix::new(size, kinds[seed as usize % kinds.len()], random)
    }

    pub fn new(size: usize, kind: Kind, random: &mut Pcg64) -> Mix {
        let extras = *[0, 0, 1, 1, 2, 3, 8].choose(random).unwrap();
        let mut kinds = Kind::all();
        // Few grids obey two named rules.
        kinds.retain(|&other| other != kind && (!is_named(other) || random.random_ratio(1, 3)));
        let others: Vec<Kind> = (0..extras)
            .map(|_| *kinds.choose(random).unwrap())
            .collect();
        let mut kinds = [&others[..], &[kind]].concat();

        let mut frame = Frame::new(size, random);
        let found = frame.grid_under(&kinds, random);
        if found.is_none() {
            kinds.retain(|&kind| !shapes_the_grid(kind));
        }
        let values = found.unwrap_or_else(|| frame.patterned_grid(random));
        if !kinds.contains(&Kind::Named(Rule::DisjointGroups)) {
            frame.deform(&values, random);
        }
        let (allowed, open) = frame.givens(&values, random);

        let stray = frame.patterned_grid(random);
        let is_true = random.random_ratio(7, 8);
        let mut rules = Rules::builder(size).regions(frame.regions.iter().copied());
        let mut without_kind = rules.clone();
        for (place, &next) in kinds.iter().enumerate() {
            let mut setter = Setter {
                size,
                values: if is_true || place > 0 {
                    &values
                } else {
                    &stray
                },
                regions: &frame.regions,
                open: &open,
                random,
            };
            if place == 0 {
                rules = setter.give_all(&excuses(&kinds, size), rules);
            }
            without_kind = rules.clone();
            for _ in 0..if next == kind {
                setter.random.random_range(1..=2)
            } else {
                1
            } {
                rules = setter.draw(next, rules);
            }
        }
        if !kinds.contains(&kind) {
            without_kind = rules.clone();
        }
        Mix {
            puzzle: puzzle(rules, &allowed),
            kind,
            without_kind: puzzle(without_kind, &allowed),
            planted: is_true.then(|| Grid::from_values(&values).unwrap()),
        }
    }
}

fn puzzle(rules: RulesBuilder, allowed: &[u32]) -> Puzzle {
    let rules = rules.build().unwrap();
    let mut given = Puzzle::blank(rules.clone()).candidates();
    for (cell, bits) in rules.cells().zip(allowed) {
        let has = |digit: &Digit| bits >> digit.get() & 1 == 1;
        given
            .set(cell, rules.digits().iter().filter(has).collect())
            .unwrap();
    }
    Puzzle::from_candidates(&given)
}

fn is_named(kind: Kind) -> bool {
    matches!(kind, Kind::Named(_))
}

/// Whether it is a named rule that no dot excuses a grid from.
fn shapes_the_grid(kind: Kind) -> bool {
    use Rule::*;
    let negatives = [
        NonConsecutive,
        NegativeDifference,
        NegativeRatio,
        NegativeXv,
    ];
    is_named(kind) && !negatives.map(Kind::Named).contains(&kind)
}

/// The dots that must all be given for any grid to obey the negative rules among `kinds`. They are
/// as few as can be, or else the dots alone would settle the grid.
fn excuses(kinds: &[Kind], size: usize) -> BTreeSet<Dot> {
    let has = |rule| kinds.contains(&Kind::Named(rule));
    let mut dots = BTreeSet::new();
    if has(Rule::NonConsecutive) {
        dots.insert(Dot::Difference(1));
    }
    if has(Rule::NegativeDifference) {
        dots.insert(Dot::Difference(size as u32 - 1));
        if kinds.contains(&Kind::Dot(Dot::Difference(0))) {
            dots.extend(DIFFERENCES.map(Dot::Difference));
        }
    }
    if has(Rule::NegativeRatio) {
        dots.insert(Dot::Ratio(2));
        if kinds.contains(&Kind::Dot(Dot::Ratio(0))) {
            dots.extend(RATIOS.map(Dot::Ratio));
        }
    }
    if has(Rule::NegativeXv) {
        dots.extend([Dot::X, Dot::V]);
    }
    dots
}

/// A grid's size and regions.
struct Frame {
    size: usize,
    /// The rows and columns of a box; one row if there are none.
    shape: (usize, usize),
    regions: Vec<Option<usize>>,
}

impl Frame {
    fn new(size: usize, random: &mut Pcg64) -> Frame {
        let heights: Vec<usize> = (2..size)
            .filter(|&rows| size.is_multiple_of(rows))
            .collect();
        let rows = heights.choose(random).copied();
        let rows = rows.filter(|_| random.random_ratio(7, 8)).unwrap_or(1);
        let cols = size / rows;
        let label =
            |cell: usize| (rows > 1).then(|| cell / size / rows * rows + cell % size / cols);
        Frame {
            size,
            shape: (rows, cols),
            regions: (0..size * size).map(label).collect(),
        }
    }

    /// Each row is the one above, shifted; then lines and digits are shuffled.
    fn patterned_grid(&self, random: &mut Pcg64) -> Vec<u8> {
        let (size, (rows, cols)) = (self.size, self.shape);
        let mut shuffled = |length: usize| {
            let mut order: Vec<usize> = (0..length).collect();
            order.shuffle(random);
            order
        };
        let mut lines = |width: usize| {
            let mut lines = Vec::new();
            for chute in shuffled(size / width) {
                lines.extend(shuffled(width).iter().map(|line| chute * width + line));
            }
            lines
        };
        let (down, across, digits) = (lines(rows), lines(cols), lines(size));
        let value = |cell: usize| {
            let (row, col) = (down[cell / size], across[cell % size]);
            digits[(row % rows * cols + row / rows + col) % size] as u8 + 1
        };
        (0..size * size).map(value).collect()
    }

    /// A random grid that obeys those of `kinds` that are rules about which cells differ.
    fn grid_under(&self, kinds: &[Kind], random: &mut Pcg64) -> Option<Vec<u8>> {
        let (n, (rows, cols)) = (self.size, self.shape);
        let has = |rule| kinds.contains(&Kind::Named(rule));
        if n > 9 || rows == 1 && has(Rule::DisjointGroups) {
            return None;
        }
        let sees = |a: usize, b: usize| {
            let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
            down * across == 0
                || self.regions[a].is_some() && self.regions[a] == self.regions[b]
                || [a, b].map(|i| i / n + i % n) == [n - 1; 2] && has(Rule::RisingDiagonal)
                || a / n == a % n && b / n == b % n && has(Rule::FallingDiagonal)
                || down % rows == 0 && across % cols == 0 && has(Rule::DisjointGroups)
                || down * across == 2 && has(Rule::AntiKnight)
                || down * across == 1 && has(Rule::AntiKing)
        };
        // Half of the time, a negative rule is obeyed without any dots.
        let mut shunned = excuses(kinds, n);
        if random.random() {
            shunned.clear();
        }
        let shunned_by = |x: u32| {
            let is_shunned = |&y: &u32| shunned.iter().any(|&dot| obeys_dot(dot, x, y));
            (1..=9)
                .filter(is_shunned)
                .fold(1 << x, |bits, y| bits | 1 << y)
        };
        let beside: Vec<u32> = (0..=9).map(shunned_by).collect();
        let peers = |a: usize| (0..n * n).filter(|&b| a != b && sees(a, b)).collect();
        let peers: Vec<Vec<usize>> = (0..n * n).map(peers).collect();
        let place = |cell: usize, digit: u8, free: &mut [u32]| {
            for &peer in &peers[cell] {
                let steps = (cell / n).abs_diff(peer / n) + (cell % n).abs_diff(peer % n);
                free[peer] &= !if steps == 1 {
                    beside[usize::from(digit)]
                } else {
                    1 << digit
                };
            }
        };
        let free = vec![(1 << (n + 1)) - 2; n * n];
        let (mut values, mut placements) = (vec![0; n * n], MAX_PLACEMENTS);
        fill_at_random(&place, &free, &mut values, &mut placements, random).then_some(values)
    }

    /// Perhaps makes a jigsaw of the regions, and perhaps leaves some short. `values` still fit.
    fn deform(&mut self, values: &[u8], random: &mut Pcg64) {
        let count = values.len();
        if random.random_ratio(1, 3) {
            if self.shape.0 == 1 {
                self.regions = (0..count).map(|cell| Some(cell / self.size)).collect();
            }
            for _ in 0..2 * count {
                let (a, b) = (random.random_range(0..count), random.random_range(0..count));
                if values[a] == values[b] && random.random_ratio(1, 2) {
                    self.regions.swap(a, b);
                }
            }
        }
        if random.random_ratio(1, 6) {
            for _ in 0..self.size {
                self.regions[random.random_range(0..count)] = None;
            }
        }
    }

    /// Each cell's given digits, as bits, and the cells whose digit they leave in doubt. Clues are
    /// taken out for as long as the fillings stay few.
    fn givens(&self, values: &[u8], random: &mut Pcg64) -> (Vec<u32>, Vec<usize>) {
        let size = self.size;
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.shuffle(random);
        // A few whole digits or lines leave a large grid in doubt, with most of it still given.
        match random.random_range(0..if size > 9 { 2 } else { 5 }) {
            0 => order.sort_by_key(|&cell| (values[cell] + 1) % size as u8),
            1 => order.sort_by_key(|&cell| cell / size),
            _ => {}
        }
        let (all, has_marks) = ((1 << (size + 1)) - 2, random.random_ratio(1, 4));
        let mut marks = || random.random::<u32>() | random.random::<u32>();
        let blank: Vec<u32> = (values
            .iter()
            .map(|_| if has_marks { marks() & all } else { all }))
        .collect();
        let with_blanks = |count: usize| {
            let mut allowed: Vec<u32> = values.iter().map(|&value| 1 << value).collect();
            order[..count]
                .iter()
                .for_each(|&cell| allowed[cell] |= blank[cell]);
            allowed
        };
        let limit = match size {
            4 => MAX_FILLINGS,
            5..=9 => *[4, 40, 100].choose(random).unwrap(),
            _ => 16,
        };
        let (mut blanks, mut too_many) = (0, values.len().min(9 * size) + 1);
        let mut fillings = Vec::new();
        while blanks + 1 < too_many {
            let middle = (blanks + too_many) / 2;
            match Filler::list(&self.regions, &with_blanks(middle), limit) {
                Some(listed) => (blanks, fillings) = (middle, listed),
                None => too_many = middle,
            }
        }
        let mut open = order[..blanks].to_vec();
        if fillings.len() > 1 {
            open.retain(|&cell| fillings.iter().any(|other| other[cell] != values[cell]));
        }
        (with_blanks(blanks), open)
    }
}

/// `place` takes from the `free` digits of the other cells what a digit in a cell rules out.
fn fill_at_random(
    place: &impl Fn(usize, u8, &mut [u32]),
    free: &[u32],
    values: &mut [u8],
    placements: &mut usize,
    random: &mut Pcg64,
) -> bool {
    let blanks = (0..values.len()).filter(|&cell| values[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| free[cell].count_ones()) else {
        return true;
    };
    let mut digits: Vec<u8> = (1..=9).filter(|d| free[cell] >> d & 1 == 1).collect();
    digits.shuffle(random);
    for digit in digits {
        if *placements == 0 {
            break;
        }
        *placements -= 1;
        let mut left = free.to_vec();
        place(cell, digit, &mut left);
        values[cell] = digit;
        if fill_at_random(place, &left, values, placements, random) {
            return true;
        }
    }
    values[cell] = 0;
    false
}
