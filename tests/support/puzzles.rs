//! Well-known puzzles, and seeded ways to make more.

use pavane::{Grid, Puzzle};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub const EXAMPLE: &str =
    "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";
pub const SOLUTION: &str =
    "678153294913427685542896731157268349384971526296345178469712853735689412821534967";
/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Peter Norvig's sparse grid with no solution, on which most searches stall.
pub const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// From Sudopedia's test cases.
pub const FOUR_SOLUTIONS: &str =
    "....9....6..4.7..8.4.812.3.7.......5..4...9..5..371..4.5..6..4.2.17.85.9.........";
/// "ton-25x25-W3", from Denis Berthier's collection of forum puzzles.
pub const HARD_25: &str = "\
    1M.O......NG6.CDB..............F..9...........65.8LN.IB......O..DP1........\
    .....568.H...K..2....E..J...D..J....B.........H......1.C.DB..N..OM........G\
    ..J.4.............K6..3.H..9...........M...E..J..K........O..C.............\
    .......NI.1...........8...1.....LC...HJ........E.3.O.P.7.IN..D...1LB.....G.\
    ...B........K6......A...5CI.N...OP......GD..................4.E85...3F.KJ.6\
    8.3.E.......9.....6...M..........1..L...........B.....6...G................\
    ..H.K.3.....F.....5E6......5....PD..7..B.C...N..1................O7..ID..N.\
    ..K.9.5..86....F....O......6.J9E..K..8..............8.5.H..J..3E.4.........\
    ...............B.1..PI.C.";

pub fn values(line: &str) -> Vec<u8> {
    line.bytes().map(|byte| byte.saturating_sub(b'0')).collect()
}

pub fn puzzle(values: &[u8]) -> Puzzle {
    Puzzle::new(Grid::from_values(values).unwrap())
}

pub fn random(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

fn shuffled(length: usize, random: &mut Pcg64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.shuffle(random);
    order
}

/// The same puzzle under a random relabelling, reordering and transposition.
pub fn scrambled(values: &[u8], random: &mut Pcg64) -> Vec<u8> {
    let mut lines = || -> Vec<usize> {
        shuffled(3, random)
            .into_iter()
            .flat_map(|band| shuffled(3, random).into_iter().map(move |i| 3 * band + i))
            .collect()
    };
    let (rows, cols, labels) = (lines(), lines(), shuffled(9, random));
    let (down, across) = if random.random() { (9, 1) } else { (1, 9) };
    let relabel = |value: u8| {
        if value == 0 {
            0
        } else {
            labels[usize::from(value) - 1] as u8 + 1
        }
    };
    (0..81)
        .map(|cell| relabel(values[down * rows[cell / 9] + across * cols[cell % 9]]))
        .collect()
}

/// A full grid, cut down to `clues` clues.
pub fn with_clues(clues: usize, random: &mut Pcg64) -> Vec<u8> {
    let mut start = vec![0; 81];
    for (cell, digit) in shuffled(9, random).into_iter().enumerate() {
        start[cell / 3 * 9 + cell % 3] = digit as u8 + 1;
    }
    let mut grid = scrambled(&super::naive::solutions(&start, 1)[0], random);
    shuffled(81, random)[clues..]
        .iter()
        .for_each(|&cell| grid[cell] = 0);
    grid
}

/// A puzzle with one solution and no spare clue.
pub fn minimal(random: &mut Pcg64) -> Vec<u8> {
    let mut grid = with_clues(81, random);
    for cell in shuffled(81, random) {
        let clue = std::mem::take(&mut grid[cell]);
        if pavane::Solver::new().count_up_to(&puzzle(&grid), 2).exact() != Some(1) {
            grid[cell] = clue;
        }
    }
    grid
}

/// A grid with no solution, one or many, that the naive backtracker can finish: some get a wrong
/// clue.
pub fn assorted(random: &mut Pcg64) -> Vec<u8> {
    let mut grid = with_clues(random.random_range(27..=50), random);
    let (cell, digit) = (random.random_range(0..81), random.random_range(1..=9));
    if random.random_ratio(1, 8) || super::naive::fits(&grid, cell, digit) {
        grid[cell] = digit;
    }
    grid
}
