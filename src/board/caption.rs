//! What a setter says of a puzzle in words.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// It is no part of what a puzzle is, so all captions are equal. Most puzzles have none, which
/// needs no allocation.
#[derive(Clone, Debug)]
pub struct Caption(Option<Arc<Words>>);

#[derive(Debug)]
struct Words {
    title: String,
    author: String,
    rules_text: String,
}

impl Caption {
    pub const NONE: Caption = Caption(None);

    pub fn new(title: &str, author: &str, rules_text: &str) -> Caption {
        Caption(Some(Arc::new(Words {
            title: title.into(),
            author: author.into(),
            rules_text: rules_text.into(),
        })))
    }

    pub fn title(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.title)
    }

    pub fn author(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.author)
    }

    pub fn rules_text(&self) -> Option<&str> {
        unless_blank(&self.0.as_ref()?.rules_text)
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
