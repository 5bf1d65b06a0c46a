//! How a save spells the small things. This is part of the format, so none of it leans on wording
//! meant for people.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, House};
use crate::logic::Technique;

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
        let fault = || {
            de::Error::custom(format!(
                "{:?} is not {}",
                text.chars().take(40).collect::<String>(),
                T::NOUN
            ))
        };
        T::read(&text).map(Spelled).ok_or_else(fault)
    }
}

macro_rules! spelling {
    ($($type:ty, $noun:literal, |$value:ident| $spell:expr, |$text:ident| $read:expr;)*) => {$(
        impl Spelling for $type {
            const NOUN: &str = $noun;
            fn spell(&self) -> String {
                let $value = self;
                $spell
            }
            fn read($text: &str) -> Option<Self> {
                $read
            }
        }
    )*};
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

fn spell_house(house: House) -> String {
    let number = match house {
        House::Row(n) | House::Column(n) | House::Box(n) | House::Region(n) => n,
        House::DisjointGroup(n) | House::ExtraRegion(n) | House::Cage(n) => n,
        House::RisingDiagonal | House::FallingDiagonal => 1,
    };
    HOUSES
        .iter()
        .filter(|(_, make)| make(number) == house)
        .map(|(name, _)| format!("{name} {number}"))
        .collect()
}

spelling! {
    Cell, "a cell", |cell| format!("r{}c{}", cell.row(), cell.col()), |text| {
        let (row, col) = text.strip_prefix('r')?.split_once('c')?;
        Cell::new(row.parse().ok()?, col.parse().ok()?)
    };
    DigitSet, "a set of digits", |digits| digits.iter().map(Digit::symbol).collect(), |text| text.chars().map(digit).collect();
    Digit, "a digit", |value| value.symbol().into(), |text| digit(text.parse().ok()?);
    Candidate, "a candidate", |placed| format!("{}={}", placed.cell.spell(), placed.digit.spell()), |text| {
        let (cell, digit) = text.split_once('=')?;
        Some(Candidate { cell: Cell::read(cell)?, digit: Digit::read(digit)? })
    };
    House, "a house", |house| spell_house(*house), |text| {
        let (name, number) = text.split_once(' ')?;
        Some(HOUSES.iter().find(|(known, _)| *known == name)?.1(number.parse().ok()?))
    };
    Grid, "a grid", |grid| grid.to_string(), |text| {
        let value = |symbol: char| if symbol == '.' { Some(0) } else { digit(symbol).map(Digit::get) };
        Grid::from_values(&text.chars().map(value).collect::<Option<Vec<u8>>>()?).ok()
    };
    Technique, "a technique", |technique| technique.id().into(), |text| Technique::ALL.iter().copied().find(|known| known.id() == text);
    // What is loaded is shown at terminals.
    String, "plain text", |text| text.clone(), |text| (!text.contains(char::is_control)).then(|| text.into());
}
