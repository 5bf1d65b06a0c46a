//! Exact-cover problems whose counts are known.

use pavane::cover::Problem;
use rand::RngExt;

use super::puzzles::random;

/// Each item has `choices` options of its own.
pub fn independent(items: usize, choices: usize) -> Problem {
    let mut problem = Problem::new(items, 0).unwrap();
    for option in 0..items * choices {
        problem.add_option(&[option / choices]).unwrap();
    }
    problem
}

/// `free` items with two options each, and then pigeons with one hole too few.
pub fn pigeons(free: usize, pigeons: usize) -> Problem {
    let first_hole = free + pigeons;
    let mut problem = Problem::new(first_hole, pigeons - 1).unwrap();
    for option in 0..2 * free {
        problem.add_option(&[option / 2]).unwrap();
    }
    for pigeon in free..first_hole {
        for hole in first_hole..first_hole + pigeons - 1 {
            problem.add_option(&[pigeon, hole]).unwrap();
        }
    }
    problem
}

fn squares(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n * n).map(move |square| (square / n, square % n))
}

pub fn queens(n: usize) -> Problem {
    let mut problem = Problem::new(2 * n, 4 * n).unwrap();
    for (row, col) in squares(n) {
        let lines = [row, n + col, 2 * n + row + col, 5 * n + row - col];
        problem.add_option(&lines).unwrap();
    }
    problem
}

/// Two rooks on each line of a board.
pub fn rooks(n: usize) -> Problem {
    let mut problem = Problem::new(2 * n, 0).unwrap();
    for line in 0..2 * n {
        problem.set_bounds(line, 2..=2).unwrap();
    }
    for (row, col) in squares(n) {
        problem.add_option(&[row, n + col]).unwrap();
    }
    problem
}

/// The pairs of neighbours on a board.
fn edges(n: usize) -> Vec<[usize; 2]> {
    let mut edges = Vec::new();
    for (row, col) in squares(n) {
        let square = n * row + col;
        edges.extend((col + 1 < n).then_some([square, square + 1]));
        edges.extend((row + 1 < n).then_some([square, square + n]));
    }
    edges
}

pub fn dominoes(n: usize) -> Problem {
    let mut problem = Problem::new(n * n, 0).unwrap();
    for edge in edges(n) {
        problem.add_option(&edge).unwrap();
    }
    problem
}

/// Three colours for the squares of a board, with neighbours unlike. Each edge picks its two.
pub fn colorings(n: usize) -> Problem {
    let edges = edges(n);
    let mut problem = Problem::new(edges.len(), n * n).unwrap();
    for (edge, squares) in edges.iter().enumerate() {
        let [a, b] = squares.map(|square| edges.len() + square);
        for (first, second) in [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
            let colors = [(a, first), (b, second)];
            problem.add_colored_option(&[edge], &colors).unwrap();
        }
    }
    problem
}

/// Blocks of four points that hold each pair so many times.
pub fn design(points: usize, times: u32) -> Problem {
    let mut problem = Problem::new(points * (points - 1) / 2, 0).unwrap();
    for pair in 0..problem.item_count() {
        problem.set_bounds(pair, times..=times).unwrap();
    }
    for block in (0..1u32 << points).filter(|block| block.count_ones() == 4) {
        let pairs = squares(points).filter(|&(a, b)| b < a && block >> a & block >> b & 1 == 1);
        let pairs = Vec::from_iter(pairs.map(|(a, b)| a * (a - 1) / 2 + b));
        problem.add_option(&pairs).unwrap();
    }
    problem
}

/// Gives each option a random cost below 1,000.
pub fn priced(mut problem: Problem, seed: u64) -> Problem {
    let random = &mut random(seed);
    for option in 0..problem.option_count() {
        let cost = random.random_range(0..1000);
        problem.set_cost(option, cost).unwrap();
    }
    problem
}
