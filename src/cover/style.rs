//! How much an engine infers at a node, and how it chooses a branch.

/// What makes an item a better one to branch on than its size says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weighting {
    /// Nothing is learned, so the tree is the same however it is walked.
    Fixed,
    /// How often it ran out of options, as in dom/wdeg.
    Starvation,
    /// The share of its options that failed at once when they were tried.
    FailureRate,
}

/// Which of an item's options is tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// The first in the problem.
    Given,
    Random,
    /// The one whose items have fewest options for what they need, with a little chance. It does
    /// what is urgent, which suits designs.
    Scarce,
}

/// A way to search. An engine does as much of it as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub weighting: Weighting,
    /// Whether to take one option or drop it, and then choose afresh, rather than try each option
    /// of an item in turn.
    pub is_binary: bool,
    /// Whether to drop a colour once an item that must give one cannot give that one.
    pub tracks_colors: bool,
    /// An option goes if it clashes with every option of some item that has at most this many.
    pub blocking_size: u32,
    pub preference: Preference,
}

impl Style {
    /// Algorithm X: the smallest item, and its options in turn.
    pub const PLAIN: Style = Style {
        weighting: Weighting::Fixed,
        is_binary: false,
        tracks_colors: false,
        blocking_size: 0,
        preference: Preference::Given,
    };

    /// The same tree, less what colours rule out.
    pub const TRACKING: Style = Style {
        tracks_colors: true,
        ..Style::PLAIN
    };

    /// The same, with the weights as they stand.
    pub fn frozen(self) -> Style {
        Style {
            weighting: Weighting::Fixed,
            preference: Preference::Given,
            ..self
        }
    }
}
