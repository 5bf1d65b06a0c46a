//! An exact-cover problem, by number.

use std::ops::Range;

use fixedbitset::FixedBitSet;

/// Items and their uses in options, together, are numbered in 30 bits.
const MAX_ENTRIES: usize = 1 << 30;

/// Items, and the options that cover them. Both are numbered from 0, with the primary items first.
///
/// Identical options are distinct, and multiply the count. An option with no primary item is never chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    primary: usize,
    /// The items of all options, end to end.
    entries: Vec<u32>,
    /// Where each option begins in `entries`, and where the last one ends.
    starts: Vec<u32>,
    /// One bit an item, all clear between calls; finds an item that an option repeats.
    seen: FixedBitSet,
}

/// Why a problem could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// An option names an item that the problem does not have.
    #[error("there is no item {0}")]
    UnknownItem(usize),
    /// An option names an item twice.
    #[error("item {0} is in the option twice")]
    RepeatedItem(usize),
    /// The items, the options and the uses of items in options come to more than 2^30.
    #[error("the problem has more than {MAX_ENTRIES} items, options and uses of items")]
    TooLarge,
}

impl Problem {
    /// A problem with this many items of each kind, and no options yet.
    ///
    /// # Errors
    /// If there are more than 2^30 items.
    pub fn new(primary: usize, secondary: usize) -> Result<Problem, ProblemError> {
        match primary.checked_add(secondary) {
            Some(..=MAX_ENTRIES) => Ok(Problem::with_capacity(primary, secondary, 0)),
            _ => Err(ProblemError::TooLarge),
        }
    }

    pub(crate) fn with_capacity(primary: usize, secondary: usize, options: usize) -> Problem {
        let mut starts = Vec::with_capacity(options + 1);
        starts.push(0);
        let seen = FixedBitSet::with_capacity(primary + secondary);
        Problem { primary, entries: Vec::with_capacity(4 * options), starts, seen }
    }

    /// Adds the option that covers `items`, and returns its number.
    ///
    /// # Errors
    /// If an item is unknown or repeated, or the problem grows too large. The problem is then as it was.
    pub fn add_option(&mut self, items: &[usize]) -> Result<usize, ProblemError> {
        if let Some(&item) = items.iter().find(|&&item| item >= self.item_count()) {
            return Err(ProblemError::UnknownItem(item));
        }
        let repeated = items.iter().find(|&&item| self.seen.put(item));
        items.iter().for_each(|&item| self.seen.remove(item));
        if let Some(&item) = repeated {
            return Err(ProblemError::RepeatedItem(item));
        }
        if self.item_count() + self.starts.len() + self.entries.len() + items.len() > MAX_ENTRIES {
            return Err(ProblemError::TooLarge);
        }
        self.push_option(items.iter().map(|&item| item as u32));
        Ok(self.option_count() - 1)
    }

    /// Adds an option that is known to be well formed.
    #[inline]
    pub(crate) fn push_option(&mut self, items: impl IntoIterator<Item = u32>) {
        self.entries.extend(items);
        self.starts.push(self.entries.len() as u32);
    }

    /// The number of items, primary and secondary.
    pub fn item_count(&self) -> usize {
        self.seen.len()
    }

    /// The number of primary items.
    pub fn primary_count(&self) -> usize {
        self.primary
    }

    /// The number of options.
    pub fn option_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The items of an option, as they were given; none if there is no such option.
    pub fn option(&self, option: usize) -> impl Iterator<Item = usize> + '_ {
        let span = if option < self.option_count() { self.span(option) } else { 0..0 };
        self.entries[span].iter().map(|&item| item as usize)
    }

    pub(super) fn entries(&self) -> &[u32] {
        &self.entries
    }

    /// Where an option lies in [`Problem::entries`].
    #[inline]
    pub(super) fn span(&self, option: usize) -> Range<usize> {
        self.starts[option] as usize..self.starts[option + 1] as usize
    }
}
