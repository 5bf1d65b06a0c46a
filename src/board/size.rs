//! The sides that a grid may have.

/// The smallest grid that has boxes.
pub(crate) const MIN_SIZE: usize = 4;
/// The largest grid with square boxes whose digits fit the 32 bits of a set.
pub(crate) const MAX_SIZE: usize = 25;
