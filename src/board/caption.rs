//! What a setter says of a puzzle beside its rules and clues.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::grid::Grid;
use super::rules::Rules;

/// It is no part of what a puzzle is, so all captions are equal. Most puzzles have none, which
/// needs no allocation.
#[derive(Clone, Debug)]
pub struct Caption(Option<Arc<Contents>>);

#[derive(Debug)]
struct Contents {
    /// The title, the author and the rules.
    words: [String; 3],
    annex: Option<Annex>,
}

/// What else a puzzle's document had, which is kept so that it can be written again.
#[derive(Clone, Debug)]
pub struct Annex {
    /// Drawings, colours and settings, in the terms of the format.
    pub fields: String,
    /// The rules that the document had, which some of its drawings may picture.
    pub rules: Rules,
    /// The drawings that picture none of them, counted in words.
    pub loose_drawings: Option<String>,
    /// The solution that it states, or why that is no grid.
    pub solution: Option<Result<Grid, String>>,
}

impl Caption {
    pub const NONE: Caption = Caption(None);

    pub fn new(words: [&str; 3], annex: Option<Annex>) -> Caption {
        let is_empty = annex.is_none() && words.iter().all(|text| unless_blank(text).is_none());
        let words = words.map(String::from);
        Caption((!is_empty).then(|| Arc::new(Contents { words, annex })))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn title(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.words[0])
    }

    pub fn author(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.words[1])
    }

    #[inline]
    pub fn rules_text(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.words[2])
    }

    #[inline]
    pub fn annex(&self) -> Option<&Annex> {
        self.0.as_ref()?.annex.as_ref()
    }
}

fn unless_blank(text: &str) -> Option<&str> {
    (!text.trim().is_empty()).then_some(text)
}

impl PartialEq for Caption {
    fn eq(&self, _: &Caption) -> bool {
        true
    }
}

impl Eq for Caption {}

impl Hash for Caption {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
