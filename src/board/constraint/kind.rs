//! The table of the kinds of constraint.

macro_rules! kinds {
    ($($kind:ident $key:literal $noun:literal $words:literal;)*) => {
        /// What a constraint is, without its cells and numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($kind),*
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind),*];

            /// Its key in f-puzzles documents, which is its name in our JSON too.
            pub fn key(self) -> &'static str {
                match self {
                    $(Kind::$kind => $key),*
                }
            }

            /// What people call one.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Kind::$kind => $noun),*
                }
            }

            /// The rule, for a player who sees it drawn. `{n}` stands for the grid's size, and `{v}`
            /// for the rule's own parameter.
            pub fn words(self) -> &'static str {
                match self {
                    $(Kind::$kind => $words),*
                }
            }
        }
    };
}

kinds! {
    Shorthand "" "rule" "";
    RisingDiagonal "diagonal+" "rising diagonal"
        "No digit repeats on the diagonal from the bottom left.";
    FallingDiagonal "diagonal-" "falling diagonal"
        "No digit repeats on the diagonal from the top left.";
    DisjointGroups "disjointgroups" "disjoint groups rule"
        "No digit stands in the same place of two regions.";
    AntiKnight "antiknight" "anti-knight rule" "Cells a knight's move apart differ.";
    AntiKing "antiking" "anti-king rule" "Cells a king's move apart differ.";
    NonConsecutive "nonconsecutive" "non-consecutive rule"
        "Cells that share a side are not consecutive, unless a dot joins them.";
    NegativeDifference "negative" "negative difference rule" "All white dots are given.";
    NegativeRatio "negative" "negative ratio rule" "All black dots are given.";
    NegativeXv "negative" "negative XV rule" "All Xs and Vs are given.";
    ExtraRegion "extraregion" "extra region" "No digit repeats in a shaded region.";
    Cage "killercage" "cage"
        "The digits in a cage differ, and add up to its number if it has one.";
    Thermometer "thermometer" "thermometer" "Digits rise along a thermometer from its bulb.";
    SlowThermometer "slowthermometer" "slow thermometer"
        "Digits rise or stay the same along a slow thermometer from its hollow bulb.";
    Palindrome "palindrome" "palindrome" "A grey palindrome line reads the same from both ends.";
    Renban "renban" "renban line" "A pink renban line holds consecutive digits, each once, in any order.";
    Nabner "nabner" "nabner line" "No two digits on a yellow nabner line are equal or consecutive.";
    Whispers "whispers" "whisper line" "Neighbours on a green whisper line differ by at least {v}.";
    Between "betweenline" "between line"
        "The digits on a between line lie strictly between those in its two circles.";
    Lockout "lockout" "lockout line"
        "The diamonds of a lockout line differ by at least {v}, and its other digits lie strictly outside their range.";
    Entropic "entropicline" "entropic line"
        "Any three cells in a row on an orange entropic line hold a low, a middle and a high digit.";
    Modular "modularline" "modular line"
        "Any three cells in a row on a teal modular line leave different remainders when divided by 3.";
    RegionSum "regionsumline" "region sum line"
        "A blue region sum line has the same sum in each of its runs through a region.";
    DoubleArrow "doublearrow" "double arrow"
        "The digits on a double arrow add up to the sum of its two circles.";
    Zipper "zipperline" "zipper line"
        "Cells equally far from the middle of a purple zipper line have the same sum, which a middle cell equals.";
    Arrow "arrow" "arrow" "The digits along an arrow add up to the number in its circle or pill.";
    Difference "difference" "difference dot"
        "Digits joined by a white dot differ by its number, or else by 1.";
    Ratio "ratio" "ratio dot"
        "Of digits joined by a black dot, one is the other times its number, or else double.";
    Xv "xv" "XV mark" "Digits joined by an X add up to 10, and by a V to 5.";
    Odd "odd" "odd cell" "A digit on a grey circle is odd.";
    Even "even" "even cell" "A digit on a grey square is even.";
    Minimum "minimum" "minimum cell"
        "A minimum cell, with arrows that point inward, is less than each cell beside it that is not one.";
    Maximum "maximum" "maximum cell"
        "A maximum cell, with arrows that point outward, is greater than each cell beside it that is not one.";
    ColumnIndexer "columnindexer" "column indexer"
        "A digit in a red column indexer tells the column in which its row holds the number of the cell's own column.";
    RowIndexer "rowindexer" "row indexer"
        "A digit in a blue row indexer tells the row in which its column holds the number of the cell's own row.";
    BoxIndexer "boxindexer" "box indexer"
        "A digit in a green box indexer tells the place at which its region holds the number of the cell's own place, in reading order.";
    Quadruple "quadruple" "quadruple"
        "The digits in a quadruple's small circle stand in the cells around it, at least as often as they are listed.";
    Clone "clone" "clone" "Clones, shapes with the same letter, hold the same digits in the same places.";
    LittleKiller "littlekillersum" "little killer sum"
        "A number with an arrow is the sum of the diagonal that it points along.";
    Sandwich "sandwichsum" "sandwich sum"
        "A plain number outside the grid is the sum of the digits between 1 and {n} in its row or column.";
    XSum "xsum" "X-sum"
        "A circled number outside the grid is the sum of the first X digits from there, where X is the first.";
    Skyscraper "skyscraper" "skyscraper clue"
        "A boxed number outside the grid counts the digits from there that are higher than all before them.";
    Custom "pavane-custom" "custom rule" "The cells of a dotted line obey the rule {v}.";
}

impl Kind {
    /// Whether it tells regions apart. Regions that are just the rows are dropped unless some rule
    /// does, so each kind must answer for itself.
    pub(crate) fn reads_regions(self) -> bool {
        use Kind::*;
        match self {
            DisjointGroups | RegionSum | BoxIndexer => true,
            Shorthand | RisingDiagonal | FallingDiagonal | AntiKnight | AntiKing
            | NonConsecutive | NegativeDifference | NegativeRatio | NegativeXv | ExtraRegion
            | Cage | Thermometer | SlowThermometer | Palindrome | Renban | Nabner | Whispers
            | Between | Lockout | Entropic | Modular | DoubleArrow | Zipper | Arrow
            | Difference | Ratio | Xv | Odd | Even | Minimum | Maximum | ColumnIndexer
            | RowIndexer | Quadruple | Clone | LittleKiller | Sandwich | XSum | Skyscraper
            | Custom => false,
        }
    }
}
