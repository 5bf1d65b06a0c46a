//! What datasets call the column or field that holds a puzzle, or its solution.

/// Names that can only mean the puzzle.
pub const PUZZLE_NAMES: [&str; 6] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
];
/// Names that mean it if nothing else does.
pub const LIKELY_NAMES: [&str; 6] = ["grid", "board", "sudoku", "clues", "problem", "mission"];
pub const SOLUTION_NAMES: [&str; 4] = ["solution", "solutions", "answer", "answers"];

/// Letter case and spaces at the ends make no difference.
pub fn is_named(name: &[u8], names: &[&str]) -> bool {
    let name = name.trim_ascii();
    names
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known.as_bytes()))
}
