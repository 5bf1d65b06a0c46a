//! The prompt's language: one table of commands, for parsing, help and completion. It needs only
//! the library, so that the fuzz target can include it.

use pavane::logic::Technique;
use pavane::{Cell, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// With the first cells of the grid.
    Init(Vec<u8>),
    Show(Option<Digit>),
    UnsolvedCount,
    Set(Cell, DigitSet),
    Remove(Cell, DigitSet),
    UseHint(Cell, DigitSet),
    HintHistory,
    OnlyChoice,
    Use(Technique),
    Hint,
    Step,
    BruteForce,
    IsSolved,
    IsStuck,
    IsCorrect,
    Rewind,
    Redo,
    Reset,
    History,
    Why(Cell),
    CountSolutions,
    Debug(bool),
    Elimination(bool),
    Save(String),
    Load(String),
    Help(String),
    Quit,
}

/// What follows a command's words.
enum Rest {
    Nothing(Command),
    /// With its name in the help, and its parser, which also takes the grid's size.
    Argument(&'static str, fn(&str, usize) -> Result<Command, String>),
}
use Rest::{Argument, Nothing};

pub struct Entry {
    pub words: &'static str,
    rest: Rest,
    pub help: &'static str,
}

impl Entry {
    pub fn usage(&self) -> String {
        match self.rest {
            Nothing(_) => self.words.into(),
            Argument(name, _) => format!("{} {name}", self.words),
        }
    }
}

const fn entry(words: &'static str, rest: Rest, help: &'static str) -> Entry {
    Entry { words, rest, help }
}

const ASSIGNMENT: &str = "CELL = DIGITS";

#[rustfmt::skip]
pub static COMMANDS: &[Entry] = &[
    entry("init grid", Argument("DIGITS", |text, _| grid_cells(text).map(Command::Init)),
        "Start a puzzle: 81 digits, 0 for a blank, over any number of lines"),
    entry("show grid", Argument("[DIGIT]", |text, size| highlight(text, size).map(Command::Show)),
        "Show the candidates, with DIGIT highlighted"),
    entry("show unsolved count", Nothing(Command::UnsolvedCount), "Count the cells that are not solved"),
    entry("set value", Argument(ASSIGNMENT, |text, size| assignment(text, size, Command::Set)),
        "Solve a cell with one digit, or replace its candidates with several"),
    entry("remove value", Argument(ASSIGNMENT, |text, size| assignment(text, size, Command::Remove)),
        "Remove candidates; one left solves the cell, none is a conflict"),
    entry("use hint", Argument(ASSIGNMENT, |text, size| assignment(text, size, Command::UseHint)),
        "As `set value`, and remembered"),
    entry("show hint history", Nothing(Command::HintHistory), "List the hints in force"),
    entry("use only choice", Nothing(Command::OnlyChoice), "Solve each cell that is a digit's only place in a house"),
    entry("use naked twins", Nothing(Command::Use(Technique::NakedPair)), "Apply naked pairs"),
    entry("use", Argument("TECHNIQUE", |text, _| technique(text).map(Command::Use)),
        "Apply a technique for as long as it works; `help use` lists them"),
    entry("hint", Nothing(Command::Hint), "Point out a mistake, or where to look; ask again for the technique, then the step"),
    entry("step", Nothing(Command::Step), "Take the easiest next step"),
    entry("use brute force", Nothing(Command::BruteForce), "Solve by search, from the candidates as they are"),
    entry("count solutions", Nothing(Command::CountSolutions), "Count the solutions that the candidates allow"),
    entry("is it solved", Nothing(Command::IsSolved), "Does every cell have one value, right or not?"),
    entry("is it stuck", Nothing(Command::IsStuck), "Has propagation stopped at a conflict?"),
    entry("is it correct", Nothing(Command::IsCorrect), "Does every house hold each digit once?"),
    entry("why", Argument("CELL", |text, size| cell(text, size).map(Command::Why)),
        "Tell what removed each of a cell's candidates"),
    entry("show history", Nothing(Command::History), "List every action, with what came of it"),
    entry("rewind grid", Nothing(Command::Rewind), "Take back the last change, whole; may be repeated"),
    entry("redo", Nothing(Command::Redo), "Do again what was taken back"),
    entry("reset grid", Nothing(Command::Reset), "Go back to the state after `init grid`"),
    entry("set debug on", Nothing(Command::Debug(true)), "Print each elimination, guess and backtrack"),
    entry("set debug off", Nothing(Command::Debug(false)), "Stop printing them"),
    entry("set elimination on", Nothing(Command::Elimination(true)), "Take each solved cell's digit from its peers, now and after every change"),
    entry("set elimination off", Nothing(Command::Elimination(false)), "Stop doing so"),
    entry("save", Argument("FILE", |text, _| file(text).map(Command::Save)), "Write the game, with its history"),
    entry("load", Argument("FILE", |text, _| file(text).map(Command::Load)), "Go on with a saved game, or start the puzzle of any file"),
    entry("help", Argument("[COMMAND]", |text, _| Ok(Command::Help(text.to_lowercase()))), "List the commands, or explain one"),
    entry("quit", Nothing(Command::Quit), "Leave; so does Ctrl-D"),
];

/// Parses a line for a grid of side `size`.
pub fn parse(line: &str, size: usize) -> Result<Command, String> {
    let matches = COMMANDS
        .iter()
        .filter_map(|entry| Some((entry, after_words(line, entry.words)?)));
    match matches.max_by_key(|(entry, _)| entry.words.len()) {
        Some((
            Entry {
                rest: Nothing(command),
                ..
            },
            "",
        )) => Ok(command.clone()),
        Some((
            Entry {
                rest: Nothing(_),
                words,
                ..
            },
            rest,
        )) => Err(format!(
            "expected nothing after `{words}`, not {}",
            quoted(rest)
        )),
        Some((
            entry @ Entry {
                rest: Argument(_, parse),
                ..
            },
            rest,
        )) => parse(rest, size).map_err(|cause| {
            if cause.ends_with('?') {
                cause
            } else {
                format!("{cause}; usage: {}", entry.usage())
            }
        }),
        None if grid_cells(line).is_ok_and(|cells| cells.len() >= 9) => {
            Err("to enter a puzzle, type `init grid` first".into())
        }
        None => Err(format!(
            "unknown command {}; did you mean `{}`?",
            quoted(line.trim()),
            nearest(line).usage()
        )),
    }
}

/// What is left of `line` if it begins with `words`, in any case and with any spacing.
fn after_words<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    let after = |rest: &'a str, word: &str| {
        let (head, rest) = rest.trim_start().split_at_checked(word.len())?;
        (head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic)).then_some(rest)
    };
    words.split(' ').try_fold(line, after).map(str::trim)
}

pub fn nearest(line: &str) -> &'static Entry {
    let start: String = line
        .to_lowercase()
        .chars()
        .take(40)
        .take_while(|c| !c.is_ascii_digit())
        .collect();
    let typed = match start.trim() {
        "undo" => "rewind",
        "exit" => "quit",
        "solve" => "use brute force",
        typed => typed,
    };
    let likeness = |entry: &Entry| {
        strsim::jaro_winkler(typed, entry.words) + strsim::sorensen_dice(typed, entry.words)
    };
    COMMANDS
        .iter()
        .rev()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or(&COMMANDS[0])
}

/// The start of the user's text, safe to print.
fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!(
        "{start:?}{}",
        if start.len() < text.len() { "..." } else { "" }
    )
}

/// The cells on one line of a grid, which may be framed.
pub fn grid_cells(line: &str) -> Result<Vec<u8>, String> {
    let is_stroke = |c: char| "-=─═".contains(c);
    if line.contains(is_stroke) && !line.contains(|c: char| c.is_alphanumeric()) {
        return Ok(Vec::new());
    }
    let is_wall = |c: char| c.is_whitespace() || "|+,[]│║".contains(c);
    let value = |c: char| match c {
        '0'..='9' => Ok(c as u8 - b'0'),
        'A'..='P' => Ok(c as u8 - b'A' + 10),
        '.' | '·' | '_' | '*' => Ok(0),
        _ => Err(format!("expected a digit, or 0 for a blank, not {c:?}")),
    };
    line.chars().filter(|&c| !is_wall(c)).map(value).collect()
}

fn file(text: &str) -> Result<String, String> {
    if text.is_empty() {
        Err("expected the name of a file".into())
    } else {
        Ok(text.into())
    }
}

fn technique(text: &str) -> Result<Technique, String> {
    text.parse().map_err(|unknown| {
        let typed = format!(
            "use {}",
            text.to_lowercase().chars().take(40).collect::<String>()
        );
        let names = COMMANDS
            .iter()
            .map(|entry| entry.words.into())
            .chain(Technique::ALL.iter().map(|id| format!("use {id}")));
        let closest = names.min_by_key(|name: &String| strsim::damerau_levenshtein(&typed, name));
        format!("{unknown}; did you mean `{}`?", closest.unwrap_or_default())
    })
}

fn cell(text: &str, size: usize) -> Result<Cell, String> {
    let lower = text.to_ascii_lowercase();
    let parts = lower.strip_prefix('r').map_or(
        lower.split_at_checked(1).filter(|_| lower.len() == 2),
        |rest| rest.split_once('c'),
    );
    let number = |text: &str| {
        text.parse()
            .ok()
            .filter(|&n| n <= size && !text.starts_with('+'))
    };
    let cell = parts.and_then(|(row, col)| Cell::new(number(row)?, number(col)?));
    cell.ok_or_else(|| {
        format!(
            "expected a cell such as 23 or r2c3, with row and column from 1 to {size}, not {}",
            quoted(text)
        )
    })
}

fn digits(text: &str, size: usize) -> Result<DigitSet, String> {
    let digit = |c: char| {
        c.to_digit(36)
            .filter(|&value| value as usize <= size)
            .and_then(|value| Digit::new(value as u8))
    };
    let digits: Option<DigitSet> = text
        .chars()
        .filter(|&c| !c.is_whitespace() && c != ',')
        .map(digit)
        .collect();
    digits
        .filter(|digits| !digits.is_empty())
        .ok_or_else(|| format!("expected digits from 1 to {size}, not {}", quoted(text)))
}

fn highlight(text: &str, size: usize) -> Result<Option<Digit>, String> {
    match text {
        "" => Ok(None),
        _ => digits(text, size)?
            .single()
            .map(Some)
            .ok_or_else(|| format!("expected one digit, not {}", quoted(text))),
    }
}

fn assignment(
    text: &str,
    size: usize,
    command: fn(Cell, DigitSet) -> Command,
) -> Result<Command, String> {
    let (left, right) = text
        .split_once('=')
        .ok_or("expected a cell, `=` and digits, such as 23 = 7")?;
    Ok(command(
        cell(left.trim(), size)?,
        digits(right.trim(), size)?,
    ))
}
