//! How a save spells the small things. This is part of the format, so none of it leans on wording
//! meant for people.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, House};
use crate::logic::Technique;

/// Enough of a text to recognise it by in an error.
const MAX_QUOTED: usize = 40;

pub trait Spelling: Sized {
    const NOUN: &str;
    fn spell(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

/// A value that is a string in the file.
pub struct Spelled<T>(pub T);

impl<T: Spelling> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::read(&text).map(Spelled).ok_or_else(|| {
            let start: String = text.chars().take(MAX_QUOTED).collect();
            de::Error::custom(format!("{start:?} is not {}", T::NOUN))
        })
    }
}

fn digit(symbol: char) -> Option<Digit> {
    Digit::new(symbol.to_digit(36)? as u8)
}

type HouseKind = (&'static str, fn(usize) -> House);

const HOUSES: [HouseKind; 9] = [
    ("row", House::Row),
    ("column", House::Column),
    ("box", House::Box),
    ("region", House::Region),
    ("rising-diagonal", |_| House::RisingDiagonal),
    ("falling-diagonal", |_| House::FallingDiagonal),
    ("disjoint-group", House::DisjointGroup),
    ("extra-region", House::ExtraRegion),
    ("cage", House::Cage),
];

impl Spelling for House {
    const NOUN: &str = "a house";

    fn spell(&self) -> String {
        let number = match *self {
            House::Row(n) | House::Column(n) | House::Box(n) | House::Region(n) => n,
            House::DisjointGroup(n) | House::ExtraRegion(n) | House::Cage(n) => n,
            House::RisingDiagonal | House::FallingDiagonal => 1,
        };
        let kind = HOUSES.iter().find(|(_, make)| make(number) == *self);
        let (name, _) = kind.expect("every kind of house is listed");
        format!("{name} {number}")
    }

    fn read(text: &str) -> Option<House> {
        let (name, number) = text.split_once(' ')?;
        let (_, make) = HOUSES.iter().find(|(known, _)| *known == name)?;
        Some(make(number.parse().ok()?))
    }
}

impl Spelling for Cell {
    const NOUN: &str = "a cell";

    fn spell(&self) -> String {
        format!("r{}c{}", self.row(), self.col())
    }

    fn read(text: &str) -> Option<Cell> {
        let (row, col) = text.strip_prefix('r')?.split_once('c')?;
        Cell::new(row.parse().ok()?, col.parse().ok()?)
    }
}

impl Spelling for Digit {
    const NOUN: &str = "a digit";

    fn spell(&self) -> String {
        self.symbol().into()
    }

    fn read(text: &str) -> Option<Digit> {
        digit(text.parse().ok()?)
    }
}

impl Spelling for DigitSet {
    const NOUN: &str = "a set of digits";

    fn spell(&self) -> String {
        self.iter().map(Digit::symbol).collect()
    }

    fn read(text: &str) -> Option<DigitSet> {
        text.chars().map(digit).collect()
    }
}

impl Spelling for Candidate {
    const NOUN: &str = "a candidate";

    fn spell(&self) -> String {
        format!("{}={}", self.cell.spell(), self.digit.spell())
    }

    fn read(text: &str) -> Option<Candidate> {
        let (cell, digit) = text.split_once('=')?;
        Some(Candidate {
            cell: Cell::read(cell)?,
            digit: Digit::read(digit)?,
        })
    }
}

impl Spelling for Grid {
    const NOUN: &str = "a grid";

    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Grid> {
        let value = |symbol: char| match symbol {
            '.' => Some(0),
            _ => digit(symbol).map(Digit::get),
        };
        let values: Option<Vec<u8>> = text.chars().map(value).collect();
        Grid::from_values(&values?).ok()
    }
}

impl Spelling for Technique {
    const NOUN: &str = "a technique";

    fn spell(&self) -> String {
        self.id().into()
    }

    fn read(text: &str) -> Option<Technique> {
        let mut all = Technique::ALL.iter().copied();
        all.find(|known| known.id() == text)
    }
}

impl Spelling for String {
    const NOUN: &str = "plain text";

    fn spell(&self) -> String {
        self.clone()
    }

    fn read(text: &str) -> Option<String> {
        // What is loaded is shown at terminals.
        (!text.contains(char::is_control)).then(|| text.into())
    }
}
