//! The fixed matrix against the general one, and the invariants of the rings.

use super::matrix::{MAX_SIZE, Matrix};
use super::numbers::{Item, Node, OPTIONS};
use super::places::Places;
use super::weights::Weights;
use crate::base::random::Random;
use crate::board::{CandidateGrid, Puzzle, Rules};
use crate::encode::Encoding;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn places(line: &str) -> Option<Places> {
    let puzzle: Puzzle = format!("{line:.<81}").parse().unwrap();
    Places::new(puzzle.classic_clues().unwrap())
}

fn ring(matrix: &Matrix, item: Item) -> Vec<Node> {
    let nodes = std::iter::successors(Some(item.head()), |&node| Some(matrix.below(node)));
    let below_head = nodes.skip(1).take(MAX_SIZE.into());
    below_head.take_while(|&node| node != item.head()).collect()
}

/// The rings of the open items, which are checked against the first two invariants.
fn open_rings(matrix: &Matrix) -> Vec<Vec<Node>> {
    let is_open = |item: Item| matrix.sizes()[item] <= MAX_SIZE;
    let options = (0..OPTIONS).map(|option| Node::of_option(option / 9, option % 9));
    let live = options.filter(|nodes| nodes.iter().all(|node| is_open(node.item())));
    let live: Vec<Node> = live.flatten().collect();

    let mut rings = Vec::new();
    for item in Item::all().filter(|&item| is_open(item)) {
        let mut expected = live.clone();
        expected.retain(|node| node.item() == item);
        assert_eq!(ring(matrix, item), expected);
        assert_eq!(usize::from(matrix.sizes()[item]), expected.len());
        assert!(expected.len() > 1);
        rings.push(expected);
    }
    rings
}

#[test]
fn the_nodes_are_those_of_the_encoding() {
    let encoding = Encoding::new(&CandidateGrid::new(Rules::classic()));
    for option in 0..OPTIONS {
        let (cell, digit) = (option / 9, option % 9);
        let nodes = Node::of_option(cell, digit);
        let items = encoding.problem().option(option).map(Item::new);
        assert!(items.eq(nodes.map(Node::item)));
        for node in nodes {
            assert_eq!(node.placement(), (cell, digit));
            assert!(
                nodes
                    .iter()
                    .all(|other| (*other == node) != node.siblings().contains(other))
            );
        }
    }
}

#[test]
fn guesses_keep_the_invariants_and_undoing_restores_the_rings() {
    let (mut dead_ends, mut covers) = (0, 0);
    for (seed, line) in (0..20).zip(["", HARD].iter().cycle()) {
        let mut random = Random::new(seed, 0);
        let mut matrix = Matrix::new(&places(line).unwrap()).unwrap();
        assert!(matrix.take_forced().is_ok());
        let mut path = Vec::new();
        loop {
            let rings = open_rings(&matrix);
            let mut nodes = rings.concat();
            random.shuffle(&mut nodes);
            path.push((matrix.mark(), rings));
            let Some(&node) = nodes.first() else {
                covers += 1;
                break;
            };
            if matrix.guess(node).is_err() {
                dead_ends += 1;
                break;
            }
        }
        for (mark, rings) in path.iter().rev() {
            matrix.undo_to(mark);
            assert_eq!(&open_rings(&matrix), rings);
        }
    }
    assert!(dead_ends > 0 && covers > 0, "{dead_ends}, {covers}");
}

#[test]
fn a_digit_with_one_place_in_any_kind_of_house_is_filled_in() {
    let column = "1........2........3........4........5........6........7........8";
    for (line, cell) in [("12345678", 8), (column, 72), ("123......456......78", 20)] {
        let places = places(line).unwrap();
        assert_eq!((places.values[cell], places.blank_count()), (9, 72));
    }
}

#[test]
fn clashing_clues_and_starved_items_make_no_matrix() {
    let in_a_column = format!("{:.<72}1", "1");
    for clash in ["1.......1", &in_a_column, "1.........1"] {
        assert!(places(clash).is_none(), "{clash}");
    }
    assert!(Matrix::new(&places("12345678.........9").unwrap()).is_none());
}

#[test]
fn of_the_smallest_items_the_one_that_starved_is_branched_on() {
    let matrix = Matrix::new(&places("1234567").unwrap()).unwrap();
    let [first, second, larger] = [7, 8, 80].map(Item::new);
    let mut weights = Weights::EVEN;
    assert_eq!(weights.best_item(matrix.sizes()), Some(first));
    // Often enough for the weights to be halved many times.
    for _ in 0..1000 {
        weights.note_dead_end(larger, &[]);
    }
    assert_eq!(weights.best_item(matrix.sizes()), Some(first));
    weights.note_dead_end(second, &[first]);
    assert_eq!(weights.best_item(matrix.sizes()), Some(second));
}
