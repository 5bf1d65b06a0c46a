//! The table of techniques: each one's id, name, rating, finder and description.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::finders::{
    als, chains, coloring, fish, forcing, intersections, singles, strong_links, subsets,
    sue_de_coq, uniqueness, variants, wings,
};
use super::sink::{Flow, Sink, Tenths};

pub(super) type Finder<const W: usize> = fn(&Board<W>, &mut Sink) -> Flow;

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $rating:literal $finder:expr, $description:literal;)*) => {
        /// A way to make progress by logic. Each prints as its id. They sort in the order in which
        /// they are tried, which may change between versions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $description] $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried.
            pub const ALL: &[Technique] = &[$(Technique::$variant),*];

            const TABLE: &[(&str, &str, Tenths, &str)] = &[$(($id, $name, $rating, $description)),*];

            pub(super) fn finder<const W: usize>(self) -> Finder<W> {
                match self {
                    $(Technique::$variant => $finder,)*
                }
            }
        }
    };
}

techniques! {
    HiddenSingle "hidden-single" "Hidden single" 12 singles::hidden,
        "A digit has one place left in a house.";
    NakedSingle "naked-single" "Naked single" 23 singles::naked,
        "A cell has one candidate left.";
    NonConsecutive "non-consecutive" "Non-consecutive" 20 variants::non_consecutive,
        "Under that rule, a candidate goes if each of a neighbour's is equal to it or next to it.";
    CageSum "cage-sum" "Cage sum" 20 variants::cage_sum,
        "A candidate goes if its cage cannot reach its sum with it, or if it sees all places of a digit that a cage needs.";
    Pointing "pointing" "Pointing" 26 |b, s| intersections::locked(b, s, true),
        "A digit's places in a box lie on one line, so it leaves the rest of that line.";
    Claiming "claiming" "Claiming" 28 |b, s| intersections::locked(b, s, false),
        "A digit's places on a line lie in one box, so it leaves the rest of that box.";
    NakedPair "naked-pair" "Naked pair" 30 |b, s| subsets::naked(b, s, 2),
        "Two cells of a house have the same two candidates, which leave its other cells. Also called naked twins.";
    HiddenPair "hidden-pair" "Hidden pair" 34 |b, s| subsets::hidden(b, s, 2),
        "Two digits fit only in the same two cells of a house, so nothing else does.";
    NakedTriple "naked-triple" "Naked triple" 36 |b, s| subsets::naked(b, s, 3),
        "Three cells of a house have three candidates between them, which leave its other cells.";
    HiddenTriple "hidden-triple" "Hidden triple" 40 |b, s| subsets::hidden(b, s, 3),
        "Three digits fit only in the same three cells of a house, so nothing else does.";
    XWing "x-wing" "X-Wing" 32 |b, s| fish::find(b, s, 2, false),
        "In two rows a digit fits only in the same two columns, so it leaves the rest of those; or the other way round.";
    Swordfish "swordfish" "Swordfish" 38 |b, s| fish::find(b, s, 3, false),
        "An X-Wing of three rows and columns.";
    Skyscraper "skyscraper" "Skyscraper" 40 |b, s| strong_links::pairs(b, s, strong_links::Shape::Skyscraper),
        "A digit has two places in each of two parallel lines, and two of them see each other. One of the other two holds it.";
    TwoStringKite "two-string-kite" "Two-string kite" 41 |b, s| strong_links::pairs(b, s, strong_links::Shape::Kite),
        "A skyscraper of one row and one column, which meet in a box.";
    EmptyRectangle "empty-rectangle" "Empty rectangle" 42 |b, s| strong_links::pairs(b, s, strong_links::Shape::EmptyRectangle),
        "A digit's places in a box lie on one row and one column, and a line with two places sees one of those.";
    XyWing "xy-wing" "XY-Wing" 42 |b, s| wings::pivot(b, s, 2),
        "A cell with x and y sees one with x and z and one with y and z. One of those two is z. Also called Y-Wing.";
    XyzWing "xyz-wing" "XYZ-Wing" 44 |b, s| wings::pivot(b, s, 3),
        "An XY-Wing whose middle cell may be z too, so that z goes only from cells that see all three.";
    FinnedXWing "finned-x-wing" "Finned X-Wing" 43 |b, s| fish::find(b, s, 2, true),
        "An X-Wing but for some extra places, the fins. It holds for cells that see every fin. Includes sashimi.";
    WWing "w-wing" "W-Wing" 71 wings::w_wing,
        "Two cells have just x and y, and a house's only two places for x see one each. One of the two cells is y.";
    SimpleColoring "simple-coloring" "Simple colouring" 66 coloring::simple,
        "Where a digit has two places in a house, they get opposite colours. One colour is true throughout.";
    UniqueRectangle "unique-rectangle" "Unique rectangle" 45 |b, s| uniqueness::rectangles(b, s, false),
        "Four corners in two boxes cannot be left with the same two digits, which could be swapped. Types 1 to 6.";
    HiddenRectangle "hidden-rectangle" "Hidden rectangle" 71 |b, s| uniqueness::rectangles(b, s, true),
        "A unique rectangle shown by one digit having no other place in the row and column of one corner.";
    NakedQuad "naked-quad" "Naked quad" 50 |b, s| subsets::naked(b, s, 4),
        "Four cells of a house have four candidates between them, which leave its other cells.";
    HiddenQuad "hidden-quad" "Hidden quad" 54 |b, s| subsets::hidden(b, s, 4),
        "Four digits fit only in the same four cells of a house, so nothing else does.";
    Jellyfish "jellyfish" "Jellyfish" 52 |b, s| fish::find(b, s, 4, false),
        "An X-Wing of four rows and columns.";
    BugPlusOne "bug-plus-one" "BUG+1" 56 uniqueness::bug_plus_one,
        "But for one candidate, each open cell has two and each digit two places in a house. That candidate is true.";
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" 57 |b, s| fish::find(b, s, 3, true),
        "A Swordfish with fins. Includes sashimi.";
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" 68 |b, s| fish::find(b, s, 4, true),
        "A Jellyfish with fins. Includes sashimi.";
    WxyzWing "wxyz-wing" "WXYZ-Wing" 55 als::wings,
        "An ALS-XZ of a cell with two candidates and a set of three cells, or up to six in the larger wings.";
    XChain "x-chain" "X-Chain" 54 |b, s| chains::find(b, s, chains::Kind::X),
        "A chain on one digit: if one end is false, the other is true. What sees both ends goes.";
    XyChain "xy-chain" "XY-Chain" 65 |b, s| chains::find(b, s, chains::Kind::Xy),
        "A chain through cells with two candidates.";
    SueDeCoq "sue-de-coq" "Sue de Coq" 72 sue_de_coq::find,
        "Cells where a box meets a line, with some from each, hold as many digits as they are cells.";
    Aic "aic" "Alternating inference chain" 70 |b, s| chains::find(b, s, chains::Kind::Mixed),
        "A chain with links of both kinds. If its ends see each other it is a loop, and every link removes candidates.";
    GroupedAic "grouped-aic" "Grouped chain" 72 |b, s| chains::find(b, s, chains::Kind::Grouped),
        "An alternating inference chain or loop in which a digit's places on a line within a box may count as one.";
    AlsXz "als-xz" "ALS-XZ" 75 als::xz,
        "Two almost locked sets, each n cells with n + 1 digits, cannot both hold x. So one holds their other shared digit.";
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" 80 als::xy_wing,
        "An XY-Wing of almost locked sets.";
    Nishio "nishio" "Nishio" 75 forcing::nishio,
        "Placing a digit, and following that digit alone, leaves a house with no place for it.";
    ForcingChain "forcing-chain" "Forcing chains" 80 forcing::plain,
        "Each candidate of a cell, or each place of a digit in a house, leads by a chain to the same elimination.";
    DynamicForcingChain "dynamic-forcing-chain" "Dynamic forcing chains" 85 forcing::dynamic,
        "Forcing chains, or a chain to a contradiction, in which each link may use all that came before it.";
    TrialAndError "trial-and-error" "Trial and error" 95 |_, _| Flow::Continue(()),
        "No logic: each candidate of a cell with the fewest is tried by search, and those that fail go.";
}

impl Technique {
    /// The name in kebab-case, which programs can rely on.
    pub fn id(self) -> &'static str {
        Self::TABLE[self as usize].0
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    /// What the technique is, in a sentence or two.
    pub fn description(self) -> &'static str {
        Self::TABLE[self as usize].3
    }

    /// About what a simple use of it counts for on Sudoku Explainer's scale.
    pub fn rating(self) -> f64 {
        f64::from(self.tenths()) / 10.0
    }

    pub(super) fn tenths(self) -> Tenths {
        Self::TABLE[self as usize].2
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A name that is no [`Technique`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique {0:?}")]
pub struct UnknownTechnique(String);

/// Takes an id, a name or a well-known alias. Letter case, spaces and dashes make no difference.
impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Technique, UnknownTechnique> {
        let letters = |text: &str| -> String {
            let letters: String = text
                .to_lowercase()
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .collect();
            letters.trim_end_matches('s').replace("sashimi", "finned")
        };
        let aliases = [
            ("naked twins", Technique::NakedPair),
            ("y-wing", Technique::XyWing),
            ("only choice", Technique::HiddenSingle),
        ];
        let names = Technique::ALL
            .iter()
            .flat_map(|&technique| [(technique.id(), technique), (technique.title(), technique)]);
        let wanted = letters(text);
        let found = names
            .chain(aliases)
            .find(|(name, _)| letters(name) == wanted);
        found
            .map(|(_, technique)| technique)
            .ok_or_else(|| UnknownTechnique(text.chars().take(40).collect()))
    }
}
