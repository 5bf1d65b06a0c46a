//! The words of a `piece` or `pieces` line.

use super::drawing::{self, Fault};
use super::motion::Freedom;
use super::piece::Copies;
use super::shape::Shape;

/// An error quotes this many characters of a word.
const MAX_QUOTED: usize = 40;

const FREEDOMS: [(&str, Freedom); 4] = [
    ("fixed", Freedom::Fixed),
    ("one-sided", Freedom::OneSided),
    ("free", Freedom::Free),
    ("mirrored", Freedom::Mirrored),
];

pub fn quoted(word: &str) -> String {
    format!("{:?}", String::from_iter(word.chars().take(MAX_QUOTED)))
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The byte of the line at which it begins.
    pub at: usize,
}

impl Word<'_> {
    pub fn fault(self, cause: impl Into<String>) -> Fault {
        (self.at, cause.into())
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [letter] if letter.is_ascii_alphabetic())
    }
}

pub fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    line.split_whitespace().map(|text| Word {
        text,
        at: text.as_ptr().addr() - line.as_ptr().addr(),
    })
}

/// What follows a name, in any order.
#[derive(Default)]
pub struct Details<'a> {
    pub shape: Option<(Word<'a>, Shape)>,
    copies: Option<Copies>,
    freedom: Option<Freedom>,
}

impl<'a> Details<'a> {
    pub fn read(words: impl Iterator<Item = Word<'a>>) -> Result<Details<'a>, Fault> {
        let mut details = Details::default();
        for word in words {
            details.take(word).map_err(|cause| word.fault(cause))?;
        }
        Ok(details)
    }

    pub fn copies(&self) -> Copies {
        self.copies.unwrap_or(Copies::ONE)
    }

    pub fn freedom(&self) -> Freedom {
        self.freedom.unwrap_or_default()
    }

    fn take(&mut self, word: Word<'a>) -> Result<(), String> {
        let text = &word.text.to_ascii_lowercase();
        if let Some(&(_, freedom)) = FREEDOMS.iter().find(|(name, _)| name == text) {
            set_once(&mut self.freedom, freedom, "freedom")
        } else if let Some(shape) = drawing::cuboid(text) {
            set_once(&mut self.shape, (word, shape?), "size")
        } else if let Some(copies) = parse_copies(text) {
            if copies.least > copies.most {
                return Err("the smaller number of copies comes first".into());
            }
            set_once(&mut self.copies, copies, "number of copies")
        } else {
            Err(format!(
                "{} is not a size (2x3), a number of copies (3, 0..2, 1.., any), or fixed, \
                 one-sided, free or mirrored",
                quoted(word.text)
            ))
        }
    }
}

fn set_once<T>(slot: &mut Option<T>, value: T, what: &str) -> Result<(), String> {
    match slot.replace(value) {
        Some(_) => Err(format!("a second {what}")),
        None => Ok(()),
    }
}

fn parse_copies(word: &str) -> Option<Copies> {
    Some(match word.split_once("..") {
        None if word == "any" => Copies::between(0, u32::MAX),
        None => Copies::exactly(word.parse().ok()?),
        Some((least, "")) => Copies::between(least.parse().ok()?, u32::MAX),
        Some((least, most)) => Copies::between(least.parse().ok()?, most.parse().ok()?),
    })
}
