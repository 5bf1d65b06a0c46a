//! A problem as it was read, and as Knuth's DLX text.

use super::{Model, Problem};

/// Knuth's programs take a colour of one character, so we write only digits and letters.
pub const MAX_WRITTEN_COLORS: u32 = 36;

/// A problem read from the text format of Knuth's DLX programs, or from another
/// [`Format`](super::Format).
///
/// ```
/// use pavane::cover::{DlxText, Solver};
///
/// let text = DlxText::read("A 1:2|B | X\nA X:red\nB X:red\nB X:blue\n".as_bytes())?;
/// assert_eq!(text.model().solve(&Solver::new())?.unwrap(), ["A X:red", "B X:red"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DlxText {
    pub(super) model: Model<String, String>,
    pub(super) dropped_lines: Vec<u64>,
}

impl DlxText {
    /// The problem. Each option is its name if it has one, or else its line, with one space between
    /// tokens. A byte that is not part of a character is written out, as `\x85`.
    pub fn model(&self) -> &Model<String, String> {
        &self.model
    }

    /// The lines of the options that were left out for having no primary item. Those of JSON
    /// have no lines.
    pub fn dropped_lines(&self) -> &[u64] {
        &self.dropped_lines
    }
}

impl Problem {
    /// The problem as DLX text. The caller sees to it that names are distinct and short, and
    /// colours below 36.
    pub(crate) fn to_text(&self, name: impl Fn(usize) -> String) -> String {
        debug_assert!(!self.has_bounds());
        let mut tokens = Vec::new();
        for item in 0..self.item_count() {
            if item == self.primary_count() {
                tokens.push("|".to_string());
            }
            tokens.push(name(item));
        }
        let mut text = tokens.join(" ") + "\n";
        for option in 0..self.option_count() {
            tokens.clear();
            for (item, color) in self.uses(option) {
                tokens.push(
                    match color.and_then(|color| char::from_digit(color, MAX_WRITTEN_COLORS)) {
                        Some(color) => format!("{}:{color}", name(item)),
                        None => name(item),
                    },
                );
            }
            text += &tokens.join(" ");
            text.push('\n');
        }
        text
    }
}
