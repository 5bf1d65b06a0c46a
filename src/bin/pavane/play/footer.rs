//! The lines below the board: the keys, or the name of a file as it is typed.

use pavane::Rules;
use pavane::report::printable;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::app::{App, Question};
use crate::legend;

pub const HEIGHT: u16 = 2;

/// What a name leaves free on its line: room for the longest label, and the cursor.
const NAME_MARGIN: usize = 12;

/// A key, and what it does.
type Key = (&'static str, &'static str);

/// Stands for the digits of the grid in play.
const DIGITS: &str = "1-9";

// Each list fits a line of 80 columns.
const BOARD_KEYS: &[Key] = &[
    ("←↓↑→ hjkl", "move"),
    (DIGITS, "write"),
    ("x", "erase"),
    ("n", "notes"),
    ("a", "all notes"),
    ("f", "find"),
    ("w", "why"),
];
const GAME_KEYS: &[Key] = &[
    ("?", "hint"),
    ("u", "undo"),
    ("r", "redo"),
    ("[ ]", "scroll"),
    ("s", "save"),
    ("o", "open"),
    ("g", "new game"),
    ("q", "quit"),
];
/// For a puzzle with more rules than the pane can hold.
const RULES_KEY: &[Key] = &[("i", "rules")];
const READING_KEYS: &[Key] = &[("↓↑ [ ]", "scroll"), ("Esc", "back")];
const HIGHLIGHT_KEYS: &[Key] = &[(DIGITS, "highlight that digit"), ("Esc", "highlight none")];
const TYPING_KEYS: &[Key] = &[("Enter", "go on"), ("Ctrl-U", "clear"), ("Esc", "cancel")];
const LOADING_KEYS: &[Key] = &[("Tab", "unfinished games")];

pub fn lines(app: &App, width: u16) -> Vec<Line<'static>> {
    let keys = |keys: &[Key]| key_line(keys, app.rules());
    let name = |label| name_line(label, &app.typed, width);
    match app.question {
        None if legend::has_details(app.game.puzzle()) => {
            vec![keys(BOARD_KEYS), keys(&[RULES_KEY, GAME_KEYS].concat())]
        }
        None => vec![keys(BOARD_KEYS), keys(GAME_KEYS)],
        Some(Question::Rules) => vec![Line::default(), keys(READING_KEYS)],
        Some(Question::Highlight) => vec![keys(HIGHLIGHT_KEYS)],
        Some(Question::SaveAs) => vec![name("Save as: "), keys(TYPING_KEYS)],
        Some(Question::Load) => vec![name("Open: "), keys(&[TYPING_KEYS, LOADING_KEYS].concat())],
    }
}

fn key_line(keys: &[Key], rules: &Rules) -> Line<'static> {
    let mut line = Line::default();
    for &(key, effect) in keys {
        let key = if key == DIGITS {
            digit_keys(rules)
        } else {
            key.into()
        };
        line.push_span(key.bold());
        line.push_span(format!(" {effect}  "));
    }
    line
}

fn digit_keys(rules: &Rules) -> String {
    match rules.digits().iter().last() {
        Some(top) if top.get() > 9 => format!("1-9A-{}", top.symbol()),
        _ => format!("1-{}", rules.size()),
    }
}

/// Of a long name, the end is shown, since that is what is being typed.
fn name_line(label: &'static str, name: &str, width: u16) -> Line<'static> {
    let name = printable(name);
    let room = usize::from(width).saturating_sub(NAME_MARGIN);
    let hidden = name.chars().count().saturating_sub(room);
    let end: String = name.chars().skip(hidden).collect();
    Line::from_iter([label.bold(), end.into(), " ".reversed()])
}
