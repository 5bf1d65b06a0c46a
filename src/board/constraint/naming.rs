//! Constraints in words.

use std::fmt;

use super::{Constraint, Dot, Line, Side};
use crate::base::words;
use crate::board::Cell;

impl Constraint {
    /// Its own rule as a sentence for a player, in a grid of side `size`.
    pub(crate) fn in_words(&self, size: usize) -> String {
        self.sentence(size, &self.parameter(size))
    }

    /// One sentence for all of `alike`, which are of one kind and in order. Where they differ in
    /// value, it says which has which.
    pub(crate) fn all_in_words(alike: &[Constraint], size: usize) -> String {
        let plain: Option<Vec<&str>> = alike.iter().map(Constraint::plain_sentence).collect();
        if let Some(sentences) = plain {
            return sentences[0].into();
        }
        let by_value = alike.chunk_by(|a, b| a.parameter(size) == b.parameter(size));
        let by_value: Vec<&[Constraint]> = by_value.collect();
        if by_value.len() == 1 {
            return alike[0].in_words(size);
        }
        let values = by_value.iter().map(|same| {
            let places = words::and(same.iter().map(|one| along(&one.cells(size))));
            format!("{} ({places})", same[0].parameter(size))
        });
        alike[0].sentence(size, &words::or(values))
    }

    /// A shorter sentence, if it has the usual form of a kind that has rarer ones too.
    fn plain_sentence(&self) -> Option<&'static str> {
        match self {
            Constraint::Cage(cage) if cage.sum().is_some() => {
                Some("The digits in a cage differ, and add up to its number.")
            }
            Constraint::Arrow(arrow) if arrow.pill().len() == 1 => {
                Some("The digits along an arrow add up to the one in its circle.")
            }
            Constraint::Dot(Dot::Difference(1), _) => {
                Some("Digits joined by a white dot differ by 1.")
            }
            Constraint::Dot(Dot::Ratio(2), _) => {
                Some("Of digits joined by a black dot, one is double the other.")
            }
            _ => None,
        }
    }

    fn sentence(&self, size: usize, parameter: &str) -> String {
        let words = self.kind().words().replace("{n}", &size.to_string());
        let lacks_parameter = words.contains("{v}") && parameter.is_empty();
        debug_assert!(!lacks_parameter, "`parameter` has no arm for {self}");
        words.replace("{v}", parameter)
    }

    /// What stands for `{v}` in the sentence of its kind.
    fn parameter(&self, size: usize) -> String {
        match self {
            Constraint::Line(Line::Whispers(gap), _) => gap.to_string(),
            Constraint::Line(Line::Lockout, _) => (size / 2).to_string(),
            Constraint::Custom(custom) => format!("\"{}\"", custom.name()),
            _ => String::new(),
        }
    }
}

fn at(cells: &[Cell]) -> String {
    match cells.first() {
        Some(first) => format!("at {first}"),
        None => "without cells".into(),
    }
}

fn along(cells: &[Cell]) -> String {
    match cells {
        [first, .., last] => format!("from {first} to {last}"),
        _ => at(cells),
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.kind().noun();
        match self {
            Constraint::Named(rule) => write!(f, "the {rule} rule"),
            Constraint::ExtraRegion(cells) => write!(f, "the {noun} {}", at(cells)),
            Constraint::Cage(cage) => match cage.sum() {
                Some(sum) => write!(f, "the {noun} of {sum} {}", at(cage.cells())),
                None => write!(f, "the {noun} {}", at(cage.cells())),
            },
            Constraint::Line(_, cells) => write!(f, "the {noun} {}", along(cells)),
            Constraint::Arrow(arrow) => write!(f, "the {noun} {}", at(arrow.pill())),
            Constraint::Dot(dot, [a, b]) => {
                match dot {
                    Dot::Difference(1) => f.write_str("the white dot"),
                    Dot::Ratio(2) => f.write_str("the black dot"),
                    Dot::Difference(value) | Dot::Ratio(value) => {
                        write!(f, "the {noun} of {value}")
                    }
                    Dot::X => f.write_str("the X"),
                    Dot::V => f.write_str("the V"),
                }?;
                write!(f, " between {a} and {b}")
            }
            Constraint::Mark(_, cell) => write!(f, "the {noun} {cell}"),
            Constraint::Quadruple(cells, digits) => {
                write!(f, "the {noun} of {} {}", words::and(digits), at(cells))
            }
            Constraint::Clone(pairs) => match pairs.first() {
                Some([original, copy]) => write!(f, "the {noun} of {original} at {copy}"),
                None => write!(f, "the {noun}"),
            },
            Constraint::LittleKiller(cells, _, sum) => {
                write!(f, "the {noun} {sum} {}", along(cells))
            }
            Constraint::Outside(clue, side) => {
                write!(f, "the {noun} {} ", clue.value())?;
                match side {
                    Side::Top(col) => write!(f, "above column {col}"),
                    Side::Bottom(col) => write!(f, "below column {col}"),
                    Side::Left(row) => write!(f, "left of row {row}"),
                    Side::Right(row) => write!(f, "right of row {row}"),
                }
            }
            Constraint::Custom(custom) => {
                write!(f, "the rule {:?} {}", custom.name(), along(&custom.cells))
            }
        }
    }
}
