//! An exact-cover problem, by number.

use std::ops::{Range, RangeInclusive};

use fixedbitset::FixedBitSet;

/// Items and their uses in options, together, are numbered in 30 bits.
const MAX_ENTRIES: usize = 1 << 30;

/// How many chosen options a primary item must be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub least: u32,
    pub most: u32,
}

/// Most problems have about this many items in an option, as Sudoku does.
const USUAL_OPTION_LENGTH: usize = 4;

const ONCE: Bounds = Bounds { least: 1, most: 1 };

/// Items, and the options that cover them. Both are numbered from 0, with the primary items first.
///
/// Identical options are distinct, and multiply the count. No option is chosen twice, and one with
/// no primary item is never chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    primary: usize,
    /// The items of all options, end to end.
    entries: Vec<u32>,
    /// The colours of the entries, as far as the last that has one.
    colors: Vec<Option<u32>>,
    /// The bounds of the items, as far as the last that is not covered exactly once.
    bounds: Vec<Bounds>,
    /// The costs of the options, as far as the last that is not free.
    costs: Vec<u64>,
    /// Where each option begins in `entries`, and where the last one ends.
    starts: Vec<u32>,
    /// One bit an item, all clear between calls; finds an item that an option repeats.
    seen: FixedBitSet,
}

/// Why a problem could not be built. An item is given by its name, or by its number where it has
/// none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The problem has no such item.
    #[error("there is no item {0}")]
    UnknownItem(String),
    /// Two items have the same name.
    #[error("item {0} is declared twice")]
    DuplicateItem(String),
    /// An option names an item twice.
    #[error("item {0} is in the option twice")]
    RepeatedItem(String),
    /// An option colours a primary item.
    #[error("item {0} is primary, so it cannot have a colour")]
    ColoredPrimary(String),
    /// A secondary item was given bounds.
    #[error("item {0} is secondary, so it cannot have bounds")]
    BoundedSecondary(String),
    /// An item's upper bound is 0, or below its lower bound.
    #[error("the upper bound of item {0} must be at least 1, and at least its lower bound")]
    EmptyBounds(String),
    /// The items, the options and the uses of items in options come to more than 2^30.
    #[error("the problem has more than {MAX_ENTRIES} items, options and uses of items")]
    TooLarge,
    /// The problem has no option with this number.
    #[error("there is no option {0}")]
    UnknownOption(usize),
}

/// Gives an item's name for an error.
pub(super) type Namer<'a> = &'a dyn Fn(usize) -> String;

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
        Problem {
            primary,
            entries: Vec::with_capacity(USUAL_OPTION_LENGTH * options),
            colors: Vec::new(),
            bounds: Vec::new(),
            costs: Vec::new(),
            starts,
            seen: FixedBitSet::with_capacity(primary + secondary),
        }
    }

    /// A problem without bounds, with its options in this order.
    pub(crate) fn reordered(&self, order: &[usize]) -> Problem {
        let mut problem =
            Problem::with_capacity(self.primary, self.item_count() - self.primary, order.len());
        for &option in order {
            let uses = self.uses(option).map(|(item, color)| (item as u32, color));
            let plain = uses.clone().filter(|(_, color)| color.is_none());
            let colored = uses.filter_map(|(item, color)| Some((item, color?)));
            problem.push_option(plain.map(|(item, _)| item), colored);
            problem.put_cost(problem.option_count() - 1, self.cost(option));
        }
        problem
    }

    /// Has a primary item be in any of these numbers of chosen options, rather than in exactly one.
    ///
    /// # Errors
    /// If the item is not primary, or the bounds allow no number above 0.
    pub fn set_bounds(
        &mut self,
        item: usize,
        bounds: RangeInclusive<u32>,
    ) -> Result<(), ProblemError> {
        self.set_named_bounds(item, bounds, &|item| item.to_string())
    }

    pub(super) fn set_named_bounds(
        &mut self,
        item: usize,
        bounds: RangeInclusive<u32>,
        name: Namer,
    ) -> Result<(), ProblemError> {
        let (least, most) = bounds.into_inner();
        if item >= self.item_count() {
            return Err(ProblemError::UnknownItem(name(item)));
        } else if item >= self.primary {
            return Err(ProblemError::BoundedSecondary(name(item)));
        } else if most < least.max(1) {
            return Err(ProblemError::EmptyBounds(name(item)));
        }
        if (Bounds { least, most }) != self.bounds_of(item) {
            self.bounds.resize(self.bounds.len().max(item + 1), ONCE);
            self.bounds[item] = Bounds { least, most };
        }
        // Equal problems must have equal fields, also after bounds were taken back.
        while self.bounds.last() == Some(&ONCE) {
            self.bounds.pop();
        }
        Ok(())
    }

    /// Gives an option a cost, rather than 0. Costs matter only to the search for cheapest covers.
    ///
    /// ```
    /// let mut problem = pavane::cover::Problem::new(1, 0)?;
    /// let option = problem.add_option(&[0])?;
    /// problem.set_cost(option, 25)?;
    /// assert_eq!(problem.cost(option), 25);
    /// # Ok::<(), pavane::cover::ProblemError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such option.
    pub fn set_cost(&mut self, option: usize, cost: u64) -> Result<(), ProblemError> {
        if option >= self.option_count() {
            return Err(ProblemError::UnknownOption(option));
        }
        self.put_cost(option, cost);
        Ok(())
    }

    /// Sets the cost of an option that exists.
    #[inline]
    pub(super) fn put_cost(&mut self, option: usize, cost: u64) {
        if cost == self.cost(option) {
            return;
        }
        self.costs.resize(self.costs.len().max(option + 1), 0);
        self.costs[option] = cost;
        // Equal problems must have equal fields, also after a cost was taken back.
        while self.costs.last() == Some(&0) {
            self.costs.pop();
        }
    }

    /// Adds the option that covers `items`, and returns its number.
    ///
    /// # Errors
    /// If an item is unknown or repeated, or the problem grows too large. The problem is then as it
    /// was.
    pub fn add_option(&mut self, items: &[usize]) -> Result<usize, ProblemError> {
        self.add_colored_option(items, &[])
    }

    /// Adds the option that covers `items` and gives each secondary item of `colored` its colour.
    ///
    /// # Errors
    /// As for [`Problem::add_option`], and if a coloured item is primary.
    pub fn add_colored_option(
        &mut self,
        items: &[usize],
        colored: &[(usize, u32)],
    ) -> Result<usize, ProblemError> {
        self.add_named_option(items, colored, &|item| item.to_string())
    }

    pub(super) fn add_named_option(
        &mut self,
        items: &[usize],
        colored: &[(usize, u32)],
        name: Namer,
    ) -> Result<usize, ProblemError> {
        let all = || {
            items
                .iter()
                .chain(colored.iter().map(|(item, _)| item))
                .copied()
        };
        if let Some(item) = all().find(|&item| item >= self.item_count()) {
            return Err(ProblemError::UnknownItem(name(item)));
        }
        if let Some(&(item, _)) = colored.iter().find(|(item, _)| *item < self.primary) {
            return Err(ProblemError::ColoredPrimary(name(item)));
        }
        let repeated = all().find(|&item| self.seen.put(item));
        all().for_each(|item| self.seen.remove(item));
        if let Some(item) = repeated {
            return Err(ProblemError::RepeatedItem(name(item)));
        }
        let size = self.item_count() + self.starts.len() + self.entries.len();
        if size + items.len() + colored.len() > MAX_ENTRIES {
            return Err(ProblemError::TooLarge);
        }
        self.push_option(
            items.iter().map(|&item| item as u32),
            colored.iter().map(|&(item, color)| (item as u32, color)),
        );
        Ok(self.option_count() - 1)
    }

    /// Adds an option that is known to be well formed.
    #[inline]
    pub(crate) fn push_option(
        &mut self,
        items: impl IntoIterator<Item = u32>,
        colored: impl IntoIterator<Item = (u32, u32)>,
    ) {
        self.entries.extend(items);
        for (item, color) in colored {
            self.colors.resize(self.entries.len(), None);
            self.colors.push(Some(color));
            self.entries.push(item);
        }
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

    /// The items of an option, as they were given, the coloured ones last; none if there is no such
    /// option.
    pub fn option(&self, option: usize) -> impl Iterator<Item = usize> + '_ {
        let entries = &self.entries[self.span_or_empty(option)];
        entries.iter().map(|&item| item as usize)
    }

    /// The items of [`Problem::option`], each with the colour that the option gives it, if any.
    ///
    /// ```
    /// let mut problem = pavane::cover::Problem::new(1, 1)?;
    /// let option = problem.add_colored_option(&[0], &[(1, 7)])?;
    /// assert!(problem.colored_option(option).eq([(0, None), (1, Some(7))]));
    /// # Ok::<(), pavane::cover::ProblemError>(())
    /// ```
    pub fn colored_option(&self, option: usize) -> impl Iterator<Item = (usize, Option<u32>)> + '_ {
        self.span_or_empty(option)
            .map(|entry| (self.entries[entry] as usize, self.color(entry)))
    }

    /// How many chosen options a primary item must be in: `1..=1`, unless [`Problem::set_bounds`]
    /// said otherwise. `None` if there is no such primary item.
    pub fn bounds(&self, item: usize) -> Option<RangeInclusive<u32>> {
        let Bounds { least, most } = self.bounds_of(item);
        (item < self.primary).then_some(least..=most)
    }

    /// What an option costs: 0, unless [`Problem::set_cost`] said otherwise, and if there is no such
    /// option.
    #[inline]
    pub fn cost(&self, option: usize) -> u64 {
        self.costs.get(option).copied().unwrap_or(0)
    }

    /// The primary items that are in fewer options than they must be covered by. If there is one,
    /// there is no cover.
    pub fn uncoverable_items(&self) -> Vec<usize> {
        let mut options = vec![0; self.item_count()];
        for &item in &self.entries {
            options[item as usize] += 1;
        }
        (0..self.primary)
            .filter(|&item| options[item] < self.bounds_of(item).least)
            .collect()
    }

    /// Whether an option has a primary item, without which it is never chosen.
    pub(super) fn can_choose(&self, option: usize) -> bool {
        self.option(option).any(|item| item < self.primary)
    }

    /// The items of an option that exists, each with its colour.
    #[inline]
    pub(super) fn uses(
        &self,
        option: usize,
    ) -> impl Iterator<Item = (usize, Option<u32>)> + Clone + '_ {
        self.span(option)
            .map(|entry| (self.entries[entry] as usize, self.color(entry)))
    }

    /// The items of all options, end to end.
    pub(super) fn entries(&self) -> &[u32] {
        &self.entries
    }

    #[inline]
    pub(super) fn color(&self, entry: usize) -> Option<u32> {
        self.colors.get(entry).copied().flatten()
    }

    #[inline]
    pub(super) fn bounds_of(&self, item: usize) -> Bounds {
        self.bounds.get(item).copied().unwrap_or(ONCE)
    }

    pub(super) fn has_colors(&self) -> bool {
        !self.colors.is_empty()
    }

    pub(super) fn has_bounds(&self) -> bool {
        !self.bounds.is_empty()
    }

    /// Where an option lies in [`Problem::entries`].
    #[inline]
    pub(super) fn span(&self, option: usize) -> Range<usize> {
        self.starts[option] as usize..self.starts[option + 1] as usize
    }

    fn span_or_empty(&self, option: usize) -> Range<usize> {
        if option < self.option_count() {
            self.span(option)
        } else {
            0..0
        }
    }
}
