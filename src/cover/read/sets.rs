//! Options as lists of items, from a table or from JSON.

use std::borrow::Cow;

use super::builder::Builder;
use super::names::{Name, Names, spelled};

/// A name, borrowed from the file if it stands there as it is.
pub type Text<'a> = Cow<'a, [u8]>;

#[derive(Default)]
pub struct Set<'a> {
    pub name: Option<Text<'a>>,
    /// Items in one field, until the whole table has shown what splits them.
    pub list: Text<'a>,
    pub items: Vec<Text<'a>>,
    /// Items that it is said not to have, and that the problem has even if no set does.
    pub lacked: Vec<Text<'a>>,
    pub colored: Vec<(Text<'a>, Text<'a>)>,
    pub cost: Option<u64>,
    pub line: Option<u64>,
}

impl Set<'_> {
    pub fn add_to(&self, builder: &mut Builder) -> Result<(), String> {
        for item in &self.items {
            builder.add_item(Name::new(item))?;
        }
        for (item, color) in &self.colored {
            builder.add_colored_item(Name::new(item), Name::new(color))?;
        }
        builder.end_option(self.text(), self.cost.unwrap_or(0), self.line)
    }

    /// Its name, or else its items and cost as DLX text has them.
    fn text(&self) -> String {
        if let Some(name) = &self.name {
            return on_one_line(&spelled(name));
        }
        let mut tokens: Vec<String> = self.items.iter().map(|item| spelled(item)).collect();
        for (item, color) in &self.colored {
            tokens.push(format!("{}:{}", spelled(item), spelled(color)));
        }
        tokens.extend(self.cost.map(|cost| format!("|{cost}")));
        let has_spaces = tokens.iter().any(|token| token.contains(' '));
        on_one_line(&tokens.join(if has_spaces { ", " } else { " " }))
    }
}

/// The uncoloured items of the sets that are not `secondary`, in the order in which they first come.
pub fn primary_items<'a>(sets: &[Set<'a>], secondary: &[Text]) -> Vec<Text<'a>> {
    let mut seen = Names::default();
    for item in secondary {
        seen.insert(Name::new(item));
    }
    let items = sets
        .iter()
        .flat_map(|set| set.items.iter().chain(&set.lacked));
    let new_items = items.filter(|item| seen.insert(Name::new(item)));
    new_items.cloned().collect()
}

pub fn without<'a>(mut names: Vec<Text<'a>>, others: &[Text]) -> Vec<Text<'a>> {
    let others: foldhash::HashSet<&[u8]> = others.iter().map(AsRef::as_ref).collect();
    names.retain(|name| !others.contains(name.as_ref()));
    names
}

pub fn are_distinct(mut names: impl Iterator<Item = impl AsRef<[u8]>>) -> bool {
    let mut seen = Names::default();
    names.all(|name| seen.insert(Name::new(name.as_ref())))
}

/// An option's text with its tabs and line ends written out, since those split options and covers.
pub fn on_one_line(text: &str) -> String {
    (text.replace('\t', r"\t").replace('\n', r"\n")).replace('\r', r"\r")
}
