//! The kinds of rule that are drawn afresh for each puzzle.

use crate::base::names::named;

/// A kind of puzzle whose regions, shapes or numbers the generator draws. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Cages with their sums.
    Killer,
    /// Irregular regions in place of boxes.
    Jigsaw,
    /// Lines along which the digits rise.
    Thermometer,
    /// Lines that add up to the digit in their circle.
    Arrow,
    /// White and black dots.
    Kropki,
    /// The sums between the lowest and the highest digit of rows and columns.
    Sandwich,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] = {
        use Variant::*;
        &[Killer, Jigsaw, Thermometer, Arrow, Kropki, Sandwich]
    };

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Variant::Killer => "killer",
            Variant::Jigsaw => "jigsaw",
            Variant::Thermometer => "thermometer",
            Variant::Arrow => "arrow",
            Variant::Kropki => "kropki",
            Variant::Sandwich => "sandwich",
        }
    }
}

named!(Variant, "variant");
