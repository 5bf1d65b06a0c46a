//! Knuth's DLX text format.

use std::collections::HashMap;
use std::io::BufRead;
use std::ops::RangeInclusive;

use super::model::quoted;
use super::{Model, Problem, ProblemError};
use crate::base::input::{Decoder, Lines, ReadError, ReadErrorKind};

/// Knuth's programs take a colour of one character, so we write only digits and letters.
pub const MAX_WRITTEN_COLORS: u32 = 36;

/// A problem read from the text format of Knuth's DLX programs.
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
    model: Model<String, String>,
    colors: HashMap<String, u32>,
    dropped_lines: Vec<u64>,
}

impl DlxText {
    /// Reads the whole of `input`, which may be gzipped, and in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// At the first fault, with its line and cause.
    pub fn read(input: impl BufRead) -> Result<DlxText, ReadError> {
        let failed = |error| ReadError::new(ReadErrorKind::Io, None, error);
        let mut text: Option<DlxText> = None;
        let mut take = |line: &[u8], number: u64| {
            DlxText::take_line(&mut text, line, number)
                .map_err(|cause| ReadError::record(number, cause))
        };
        let mut decoder = Decoder::new(input).map_err(failed)?;
        let mut lines = Lines::default();
        while let Some(taken) = decoder
            .next(|bytes| lines.push(bytes, &mut take))
            .map_err(failed)?
        {
            taken?;
        }
        lines.finish(&mut take)?;
        text.ok_or_else(|| ReadError::new(ReadErrorKind::NoPuzzle, None, "no line of items found"))
    }

    /// The problem. Each option is its line, with one space between items.
    pub fn model(&self) -> &Model<String, String> {
        &self.model
    }

    /// The lines of the options that were left out for having no primary item.
    pub fn dropped_lines(&self) -> &[u64] {
        &self.dropped_lines
    }

    /// The first line that is not blank or a comment has the items, and each later one an option.
    fn take_line(text: &mut Option<DlxText>, line: &[u8], number: u64) -> Result<(), String> {
        if line.trim_ascii_start().starts_with(b"|") {
            return Ok(());
        }
        let line = str::from_utf8(line)
            .map_err(|_| "the line is not in UTF-8")?
            .trim();
        match text {
            _ if line.is_empty() => {}
            None => *text = Some(DlxText::with_items(line)?),
            Some(text) => text.add_option(line, number)?,
        }
        Ok(())
    }

    fn with_items(line: &str) -> Result<DlxText, String> {
        let mut names = Vec::new();
        let mut bounded = Vec::new();
        // The number of primary items, once the bar after them was seen.
        let mut primary = None;
        for mut token in line.split_whitespace() {
            while let Some(rest) = token.strip_prefix('|') {
                if primary.replace(names.len()).is_some() {
                    return Err("a second `|` among the items".into());
                }
                token = rest;
            }
            if token.is_empty() {
                continue;
            }
            let (name, bounds) = parse_item(token)?;
            if let Some(bounds) = bounds {
                bounded.push((name.to_string(), bounds));
            }
            names.push(name.to_string());
        }
        let secondary = names.split_off(primary.unwrap_or(names.len()));
        let mut model = Model::new(names, secondary).map_err(|error| error.to_string())?;
        for (name, bounds) in bounded {
            model
                .set_bounds(name, bounds)
                .map_err(|error| error.to_string())?;
        }
        Ok(DlxText {
            model,
            colors: HashMap::new(),
            dropped_lines: Vec::new(),
        })
    }

    fn add_option(&mut self, line: &str, number: u64) -> Result<(), String> {
        let written: Vec<&str> = line.split_whitespace().collect();
        let (costs, tokens): (Vec<&str>, Vec<&str>) =
            written.iter().partition(|token| token.starts_with('|'));
        let mut cost: u64 = 0;
        for token in costs {
            cost = cost
                .checked_add(parse_cost(token)?)
                .ok_or("the option's costs come to 2^64 or more")?;
        }
        let mut colored = Vec::new();
        for (name, color) in tokens.iter().filter_map(|token| token.split_once(':')) {
            if color.is_empty() {
                return Err(format!("item {} has a `:` and no colour", quoted(name)));
            }
            let unused = self.colors.len() as u32;
            let color = *self.colors.entry(color.into()).or_insert(unused);
            colored.push((name.to_string(), color));
        }
        let plain = tokens
            .iter()
            .filter(|token| !token.contains(':'))
            .map(|token| token.to_string());
        self.model
            .add_colored_option(written.join(" "), plain, colored)
            .map_err(|error: ProblemError| error.to_string())?;
        self.model.set_last_cost(cost);
        let problem = self.model.problem();
        if !problem.can_choose(problem.option_count() - 1) {
            self.dropped_lines.push(number);
        }
        Ok(())
    }
}

/// A cost as an option gives it: `|n`.
fn parse_cost(token: &str) -> Result<u64, String> {
    token[1..].parse().map_err(|_| {
        format!(
            "{} is no cost: after the `|` comes a whole number from 0 up, below 2^64",
            quoted(token)
        )
    })
}

/// An item as it is declared: `name`, `b|name` or `a:b|name`.
fn parse_item(token: &str) -> Result<(&str, Option<RangeInclusive<u32>>), String> {
    let (bounds, name) = match token.split_once('|') {
        Some((bounds, name)) => (Some(bounds), name),
        None => (None, token),
    };
    if name.is_empty() || name.contains([':', '|']) {
        return Err(format!(
            "{} is no item: a name is not empty, and holds no `:` or `|`",
            quoted(token)
        ));
    }
    let Some(bounds) = bounds else {
        return Ok((name, None));
    };
    let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) => Ok((name, Some(least..=most))),
        _ => Err(format!(
            "the bounds in {} are not `b` or `a:b`, with numbers below 2^32",
            quoted(token)
        )),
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
