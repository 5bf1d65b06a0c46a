//! Showing people what a puzzle can do without.

use pavane::{Puzzle, Spare, Verdict};

use super::diagnosis;
use crate::terminal::Ink;

/// A unique puzzle with its spare cells marked, and all that is spare in words.
pub fn picture(puzzle: &Puzzle, spare: &Spare, ink: Ink) -> String {
    let givens = spare.givens();
    let mut marked = Vec::from_iter(givens.clues().iter().map(|clue| clue.cell));
    marked.extend(givens.marks());
    let sentence = match givens.len() {
        0 => "It is minimal: nothing is spare.".into(),
        1 => format!("It can do without {givens}."),
        count => format!("It can do without any one of these {count}: {givens}"),
    };
    diagnosis::unique(puzzle, &marked, ink) + &diagnosis::paragraph(&sentence)
}

/// What follows the verdict in a list of many.
pub fn in_brief(spare: &Spare) -> String {
    match spare.verdict() {
        Verdict::Unique(_) if spare.is_minimal() => ", minimal".into(),
        Verdict::Unique(_) => format!(", spare: {}", spare.givens()),
        Verdict::Unsolvable | Verdict::Multiple(..) => String::new(),
    }
}
