//! The diagnosis of `check --why`, in each style.

use pavane::format::Record;
use pavane::{Candidate, Cell, Diagnosis, Puzzle, Verdict};
use serde_json::{Value, json};

use super::verdict;
use crate::draw;
use crate::terminal::{DOUBTFUL, GOOD, Ink};

pub fn candidates_json(candidates: &[Candidate]) -> Value {
    candidates
        .iter()
        .map(|c| json!({"row": c.cell.row(), "col": c.cell.col(), "digit": c.digit.get()}))
        .collect()
}

fn list(candidates: &[Candidate]) -> String {
    candidates
        .iter()
        .map(Candidate::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn fields(diagnosis: &Diagnosis) -> [(&'static str, String); 3] {
    [
        ("clashes", verdict::describe(diagnosis.clashes())),
        ("suspects", list(diagnosis.suspects())),
        ("fixes", list(diagnosis.fixes())),
    ]
}

pub fn add_to(object: &mut Value, record: &Record, diagnosis: &Diagnosis) {
    let (puzzle, symbols) = (record.puzzle(), record.symbols());
    match diagnosis.verdict() {
        Verdict::Unsolvable => {
            let clashes = |clue: &Candidate| {
                diagnosis
                    .clashes()
                    .iter()
                    .any(|clash| clash.cells().contains(&clue.cell))
            };
            object["clashes"] =
                candidates_json(&puzzle.clues().filled().filter(clashes).collect::<Vec<_>>());
            object["suspects"] = candidates_json(diagnosis.suspects());
        }
        Verdict::Unique(_) => {}
        Verdict::Multiple(a, b) => {
            object["solutions"] = json!([symbols.line(a), symbols.line(b)]);
            object["fixes"] = candidates_json(diagnosis.fixes());
        }
    }
}

pub fn picture(puzzle: &Puzzle, diagnosis: &Diagnosis, ink: Ink) -> String {
    match diagnosis.verdict() {
        Verdict::Unsolvable => {
            let advice = match diagnosis.suspects() {
                [] if !puzzle.rules().is_ordinary() => {
                    "Removing any one clue is not enough: a rule may be at fault.".into()
                }
                [] => "Removing any one clue is not enough: there is more than one mistake.".into(),
                [suspect] => format!(
                    "Only removing {suspect} makes it solvable, so that clue is probably mistyped."
                ),
                suspects => format!(
                    "Removing any one of these clues makes it solvable: {}",
                    list(suspects)
                ),
            };
            format!(
                "{}\n{advice}",
                verdict::picture_unsolvable(puzzle, diagnosis.suspects(), ink)
            )
        }
        Verdict::Unique(_) => {
            format!(
                "{}{}: exactly one solution",
                draw::grid(puzzle, puzzle.clues(), &[], ink),
                ink.paint(GOOD, "unique")
            )
        }
        Verdict::Multiple(a, b) => {
            let differing: Vec<Cell> = puzzle
                .rules()
                .cells()
                .filter(|&cell| a.get(cell) != b.get(cell))
                .collect();
            let [left, right] =
                [a, b].map(|solution| draw::grid(puzzle, solution, &differing, ink));
            let beside = |(left, right): (&str, &str)| {
                if left.starts_with("Rules") {
                    format!("{left}\n")
                } else {
                    format!("{left}  {right}\n")
                }
            };
            let is_narrow = puzzle.rules().size() <= 9;
            let both: String = if is_narrow {
                left.lines().zip(right.lines()).map(beside).collect()
            } else {
                left + &right
            };
            format!(
                "{both}{}: these two solutions differ in the {} marked cells\nAdding {} makes the first one unique.",
                ink.paint(DOUBTFUL, "multiple"),
                differing.len(),
                list(diagnosis.fixes())
            )
        }
    }
}
