//! Knuth's DLX text format.

use std::collections::HashMap;
use std::io::BufRead;

use super::model::quoted;
use super::{Model, Problem, ProblemError};
use crate::base::input::{Decoder, Lines, ReadError, ReadErrorKind};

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
        let mut take = |bytes: &[u8], number: u64| {
            let taken = match (str::from_utf8(bytes).map(str::trim), &mut text) {
                _ if bytes.trim_ascii_start().starts_with(b"|") => Ok(()),
                (Err(_), _) => Err("the line is not in UTF-8".into()),
                (Ok(""), _) => Ok(()),
                (Ok(line), None) => DlxText::with_items(line).map(|items| text = Some(items)),
                (Ok(line), Some(text)) => text.add_option(line, number),
            };
            taken.map_err(|cause| ReadError::record(number, cause))
        };
        let (mut decoder, mut lines) = (Decoder::new(input).map_err(failed)?, Lines::default());
        while decoder
            .next(|bytes| lines.push(bytes, &mut take))
            .map_err(failed)?
            .transpose()?
            .is_some()
        {}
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

    fn with_items(line: &str) -> Result<DlxText, String> {
        let (mut names, mut bounded, mut primary) = (Vec::new(), Vec::new(), None);
        for mut token in line.split_whitespace() {
            while let Some(rest) = token.strip_prefix('|') {
                if primary.replace(names.len()).is_some() {
                    return Err("a second `|` among the items".into());
                }
                token = rest;
            }
            let (bounds, name) = token
                .split_once('|')
                .map_or((None, token), |(bounds, name)| (Some(bounds), name));
            if name.contains([':', '|']) || name.is_empty() && bounds.is_some() {
                return Err(format!(
                    "{} is no item: a name is not empty, and holds no `:` or `|`",
                    quoted(token)
                ));
            }
            if let Some(bounds) = bounds {
                let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
                let (Ok(least), Ok(most)) = (least.parse(), most.parse()) else {
                    return Err(format!(
                        "the bounds in {} are not `b` or `a:b`, with numbers below 2^32",
                        quoted(token)
                    ));
                };
                bounded.push((name.to_string(), least..=most));
            }
            names.extend((!name.is_empty()).then(|| name.to_string()));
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
        let tokens: Vec<&str> = line.split_whitespace().collect();
        let mut colored = Vec::new();
        for (name, color) in tokens.iter().filter_map(|token| token.split_once(':')) {
            if color.is_empty() {
                return Err(format!("item {} has a `:` and no colour", quoted(name)));
            }
            let unused = self.colors.len() as u32;
            colored.push((
                name.to_string(),
                *self.colors.entry(color.into()).or_insert(unused),
            ));
        }
        let plain = tokens
            .iter()
            .filter(|token| !token.contains(':'))
            .map(|token| token.to_string());
        self.model
            .add_colored_option(tokens.join(" "), plain, colored)
            .map_err(|error: ProblemError| error.to_string())?;
        let problem = self.model.problem();
        if problem
            .option(problem.option_count() - 1)
            .all(|item| item >= problem.primary_count())
        {
            self.dropped_lines.push(number);
        }
        Ok(())
    }
}

impl Problem {
    /// The problem as DLX text. The caller sees to it that names are distinct and short, and
    /// colours below 36.
    pub(crate) fn to_text(&self, name: impl Fn(usize) -> String) -> String {
        debug_assert!(!self.has_bounds());
        let bar = |item: usize| {
            if item == self.primary_count() {
                "| "
            } else {
                ""
            }
        };
        let items: Vec<String> = (0..self.item_count())
            .map(|item| format!("{}{}", bar(item), name(item)))
            .collect();
        let token = |(item, color): (usize, Option<u32>)| match color
            .and_then(|color| char::from_digit(color, 36))
        {
            Some(color) => format!("{}:{color}", name(item)),
            None => name(item),
        };
        let options =
            (0..self.option_count()).map(|option| self.uses(option).map(token).collect::<Vec<_>>());
        [items]
            .into_iter()
            .chain(options)
            .map(|tokens| tokens.join(" ") + "\n")
            .collect()
    }
}
