//! Putting a problem together from names, for every format.

use std::ops::RangeInclusive;

use super::names::{Name, Names, quoted, spelled};
use crate::cover::model::{self, Model};
use crate::cover::problem::{Problem, ProblemError};
use crate::cover::text::DlxText;

/// Takes the items at once, and then each option an item at a time. Errors are causes, to which the
/// caller adds the place.
pub struct Builder {
    problem: Problem,
    items: Vec<String>,
    options: Vec<String>,
    dropped_lines: Vec<u64>,
    numbers: Names,
    colors: Names,
    /// The option so far.
    plain: Vec<usize>,
    colored: Vec<(usize, u32)>,
}

impl Builder {
    /// The first `primary` of the items are primary.
    pub fn new(items: &[impl AsRef<[u8]>], primary: usize) -> Result<Builder, String> {
        let problem = Problem::new(primary, items.len() - primary).map_err(cause)?;
        let names = items.iter().map(AsRef::as_ref);
        let mut numbers = Names::default();
        for name in names.clone() {
            if !numbers.insert(Name::new(name)) {
                return Err(cause(ProblemError::DuplicateItem(quoted(name))));
            }
        }
        Ok(Builder {
            problem,
            items: names.map(spelled).collect(),
            options: Vec::new(),
            dropped_lines: Vec::new(),
            numbers,
            colors: Names::default(),
            plain: Vec::new(),
            colored: Vec::new(),
        })
    }

    pub fn items(&self) -> &[String] {
        &self.items
    }

    pub fn set_bounds(&mut self, item: Name, bounds: RangeInclusive<u32>) -> Result<(), String> {
        let number = self.number(item)?;
        self.problem
            .set_named_bounds(number, bounds, &|_| quoted(item.bytes))
            .map_err(cause)
    }

    #[inline]
    pub fn add_item(&mut self, item: Name) -> Result<(), String> {
        self.plain.push(self.number(item)?);
        Ok(())
    }

    pub fn add_numbered_item(&mut self, item: usize) {
        self.plain.push(item);
    }

    #[inline]
    pub fn add_colored_item(&mut self, item: Name, color: Name) -> Result<(), String> {
        self.colored
            .push((self.number(item)?, self.colors.number(color)));
        Ok(())
    }

    /// Makes an option of the items since the last. Solutions will print it as `text`.
    #[inline]
    pub fn end_option(&mut self, text: String, cost: u64, line: Option<u64>) -> Result<(), String> {
        let name = |item: usize| model::quoted(&self.items[item]);
        let option = (self.problem)
            .add_named_option(&self.plain, &self.colored, &name)
            .map_err(cause)?;
        self.problem.put_cost(option, cost);
        self.options.push(text);
        if !self.problem.can_choose(option) {
            self.dropped_lines.extend(line);
        }
        self.plain.clear();
        self.colored.clear();
        Ok(())
    }

    pub fn finish(self) -> DlxText {
        DlxText {
            model: Model::of_parts(self.problem, self.items, self.options),
            dropped_lines: self.dropped_lines,
        }
    }

    #[inline]
    fn number(&self, item: Name) -> Result<usize, String> {
        match self.numbers.get(item) {
            Some(number) => Ok(number as usize),
            None => Err(cause(ProblemError::UnknownItem(quoted(item.bytes)))),
        }
    }
}

#[cold]
fn cause(error: ProblemError) -> String {
    error.to_string()
}
