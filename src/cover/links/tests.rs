//! The pictures in the documentation, drawn again from what the code builds.

use super::arena::{Arena, Node};
use super::matrix::{Matrix, cover};
use super::moves::Links;
use crate::cover::Problem;

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const D: usize = 3;
const OPTIONS: [[usize; 2]; 5] = [[A, B], [B, C], [A, C], [C, D], [B, D]];
const NODES: usize = 14;

fn example() -> Problem {
    let mut problem = Problem::new(4, 0).unwrap();
    for option in OPTIONS {
        problem.add_option(&option).unwrap();
    }
    problem
}

fn row(label: &str, cells: impl Iterator<Item = impl ToString>) -> String {
    let cells: Vec<String> = cells.map(|cell| cell.to_string()).collect();
    format!("{label} {}", cells.join(" "))
}

fn rings(matrix: &Matrix) -> Vec<String> {
    let mut cells = vec![vec!["|".to_string(); 4]; OPTIONS.len()];
    for item in [A, B, C, D] {
        let mut node = matrix.arena.below(item);
        while node != item {
            cells[matrix.arena.node(node).option as usize][item] = node.to_string();
            node = matrix.arena.below(node);
        }
    }
    let size = |item| match matrix.open[item] {
        true => matrix.arena.size(item).to_string(),
        false => "-".to_string(),
    };
    let option = |option: usize| row(&format!("option {option}"), cells[option].iter());
    let mut rows: Vec<String> = (0..OPTIONS.len()).map(option).collect();
    rows.push(row("size", (0..4).map(size)));
    rows
}

/// The rows `up` and `down`, with a star on each link that is not as it was `before`.
fn links(arena: &Arena, before: &Arena) -> [String; 2] {
    let draw = |label, link: fn(Node) -> u32| {
        let cell = |node| {
            let (now, then) = (link(arena.node(node)), link(before.node(node)));
            format!("{now}{}", if now == then { "" } else { "*" })
        };
        row(label, (0..NODES).map(cell))
    };
    [draw("up", |node| node.up), draw("down", |node| node.down)]
}

#[track_caller]
fn assert_drawn(picture: &str, rows: &[String]) {
    let words: Vec<&str> = picture.split_whitespace().collect();
    let picture = words.join(" ") + " ";
    for row in rows {
        assert!(picture.contains(&format!(" {row} ")), "not drawn: {row}");
    }
}

#[test]
fn the_pictures_show_what_the_code_builds() {
    let (before, after) = include_str!("mod.rs").split_once("# The dance").unwrap();
    let problem = example();
    let fresh = Arena::new(&problem);
    let mut matrix = Matrix::new(&problem, fresh.clone());

    for (option, items) in OPTIONS.iter().enumerate() {
        let ones = (0..4).map(|item| if items.contains(&item) { '1' } else { '.' });
        assert_drawn(before, &[row(&format!("option {option}"), ones)]);
    }
    let items = (0..NODES).map(|node| char::from(b'A' + fresh.node(node).item as u8));
    let options = (4..NODES).map(|node| fresh.node(node).option);
    assert_drawn(before, &[row("item", items), row("- - - -", options)]);
    assert_drawn(before, &rings(&matrix));
    assert_drawn(before, &links(&matrix.arena, &fresh));

    let start = matrix.height();
    matrix.close(A);
    cover(
        &mut matrix.arena,
        A,
        &mut matrix.trail.pusher(),
        &mut matrix.urgent.pusher(),
    );
    assert_eq!(matrix.trail.as_slice(), [0, 2]);
    assert_drawn(after, &rings(&matrix));
    assert_drawn(after, &links(&matrix.arena, &fresh));

    matrix.reopen(A);
    matrix.unhide_to(start);
    assert_drawn(before, &rings(&matrix));
    assert_drawn(before, &links(&matrix.arena, &fresh));
}

#[test]
fn choosing_option_0_forces_option_3() {
    let mut links = Links::new(&example());
    let root = links.mark();
    links.take(A, links.below(A));
    assert_eq!((links.live_count(), links.size(C)), (1, 1));
    assert!(links.take_forced().is_ok());
    assert_eq!(links.chosen(), [0, 3]);
    assert!(links.open_items().is_clear());

    links.undo_to(root);
    assert_eq!([A, B, C, D].map(|item| links.size(item)), [2, 3, 3, 2]);
}

#[test]
fn purifying_keeps_only_the_options_that_agree() {
    let (x, red, blue) = (2, 0, 1);
    let mut problem = Problem::new(2, 1).unwrap();
    for (item, color) in [(A, red), (B, red), (B, blue)] {
        problem.add_colored_option(&[item], &[(x, color)]).unwrap();
    }
    problem.add_option(&[B, x]).unwrap();
    let mut links = Links::new(&problem);
    links.take(A, links.below(A));
    assert_eq!(links.options(x).collect::<Vec<_>>(), [1]);
}

#[test]
fn an_item_with_bounds_has_the_children_of_the_table() {
    for (least, children) in [(2, 2), (1, 3), (0, 4)] {
        let mut problem = Problem::new(1, 0).unwrap();
        problem.set_bounds(A, least..=3).unwrap();
        for _ in 0..3 {
            problem.add_option(&[A]).unwrap();
        }
        assert_eq!(Links::new(&problem).size(A), children);
    }
}
