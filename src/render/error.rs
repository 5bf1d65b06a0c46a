//! Why pages cannot be had as they were asked for.

/// A size that cannot be read or used, or pages that could not be read once printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// The text is not a [`Length`](super::Length).
    #[error("expected a length in mm, cm, in or pt, such as 5mm or 0.25in")]
    NotALength,
    /// The text is not a [`PageSize`](super::PageSize).
    #[error("expected {names}; or WIDTHxHEIGHT in mm, cm, in or pt, such as 5.25x8in")]
    #[non_exhaustive]
    NotAPageSize {
        /// The papers that have names.
        names: String,
    },
    /// A side is too short or too long.
    #[error("each side of a page must be from {least} to {most} mm")]
    #[non_exhaustive]
    SideOutOfRange {
        /// The shortest side, in millimetres.
        least: u16,
        /// The longest.
        most: u16,
    },
    /// The gutter is negative, or leaves too little of the page.
    #[error("the gutter must be from 0 to {most} mm on a page of this width")]
    #[non_exhaustive]
    GutterOutOfRange {
        /// The widest gutter, in whole millimetres.
        most: u16,
    },
    /// A grid would be too small to read.
    #[error("puzzle {number} would be too small to read; {}", remedy(*.most_per_page))]
    #[non_exhaustive]
    TooSmall {
        /// The first such figure, from 1.
        number: usize,
        /// How many like it a page has room for. It is 0 if the page is too small for one.
        most_per_page: usize,
    },
}

fn remedy(most_per_page: usize) -> String {
    match most_per_page {
        0 => "it needs a larger page".into(),
        most => format!("a page of this size has room for {most} like it"),
    }
}
