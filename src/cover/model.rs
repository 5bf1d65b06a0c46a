//! An exact-cover problem in the user's own terms.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use super::{Problem, ProblemError, Solver};
use crate::base::limits::Stopped;

/// A [`Problem`] whose items have names of type `I`, and whose options stand for values of type
/// `O`.
#[derive(Clone, Debug)]
pub struct Model<I, O> {
    problem: Problem,
    items: Vec<I>,
    /// A model that was read from a file fills this only when it is added to.
    numbers: HashMap<I, usize>,
    options: Vec<O>,
}

/// An error quotes this many characters of a name, so that it fits on a line or two.
const MAX_QUOTED: usize = 60;

/// A name as errors quote it: escaped, and not endless.
pub(super) fn quoted(name: &(impl Debug + ?Sized)) -> String {
    format!("{name:?}").chars().take(MAX_QUOTED).collect()
}

impl<I: Clone + Debug + Eq + Hash, O> Model<I, O> {
    /// A model with these items, and no options yet.
    ///
    /// # Errors
    /// If two items have the same name.
    pub fn new(
        primary: impl IntoIterator<Item = I>,
        secondary: impl IntoIterator<Item = I>,
    ) -> Result<Self, ProblemError> {
        let mut items: Vec<I> = primary.into_iter().collect();
        let primary = items.len();
        items.extend(secondary);
        let mut numbers = HashMap::with_capacity(items.len());
        for (number, item) in items.iter().enumerate() {
            if numbers.insert(item.clone(), number).is_some() {
                return Err(ProblemError::DuplicateItem(quoted(item)));
            }
        }
        Ok(Model {
            problem: Problem::new(primary, items.len() - primary)?,
            items,
            numbers,
            options: Vec::new(),
        })
    }

    /// Has a primary item be in any of these numbers of chosen options, rather than in exactly one.
    ///
    /// # Errors
    /// If there is no such primary item, or the bounds allow no number above 0.
    pub fn set_bounds(&mut self, item: I, bounds: RangeInclusive<u32>) -> Result<(), ProblemError> {
        let number = self.number(&item)?;
        self.problem
            .set_named_bounds(number, bounds, &|_| quoted(&item))
    }

    /// Adds `option`, which covers `items`.
    ///
    /// # Errors
    /// If an item is unknown or repeated, or the problem grows too large. The model is then as it
    /// was.
    pub fn add_option(
        &mut self,
        option: O,
        items: impl IntoIterator<Item = I>,
    ) -> Result<(), ProblemError> {
        self.add_colored_option(option, items, [] as [(I, u32); 0])
    }

    /// Adds `option`, which covers `items` and gives each secondary item of `colored` its colour: a
    /// `char`, a `bool` or a number.
    ///
    /// # Errors
    /// As for [`Model::add_option`], and if a coloured item is primary.
    pub fn add_colored_option(
        &mut self,
        option: O,
        items: impl IntoIterator<Item = I>,
        colored: impl IntoIterator<Item = (I, impl Into<u32>)>,
    ) -> Result<(), ProblemError> {
        let mut plain_numbers = Vec::new();
        for item in items {
            plain_numbers.push(self.number(&item)?);
        }
        let mut colored_numbers = Vec::new();
        for (item, color) in colored {
            colored_numbers.push((self.number(&item)?, color.into()));
        }
        let name = |item: usize| quoted(&self.items[item]);
        self.problem
            .add_named_option(&plain_numbers, &colored_numbers, &name)?;
        self.options.push(option);
        Ok(())
    }

    fn number(&mut self, item: &I) -> Result<usize, ProblemError> {
        if self.numbers.is_empty() {
            self.numbers.extend(self.items.iter().cloned().zip(0..));
        }
        self.numbers
            .get(item)
            .copied()
            .ok_or_else(|| ProblemError::UnknownItem(quoted(item)))
    }
}

impl<I, O> Model<I, O> {
    /// A model of a problem that is already built.
    pub(crate) fn of_parts(problem: Problem, items: Vec<I>, options: Vec<O>) -> Self {
        Model {
            problem,
            items,
            numbers: HashMap::new(),
            options,
        }
    }

    /// Gives each option so far the cost that `cost` tells for it.
    ///
    /// ```
    /// let mut model = pavane::cover::Model::new(["Mon", "Tue"], [])?;
    /// model.add_option(("Ada", 90), ["Mon", "Tue"])?;
    /// model.set_costs(|&(_, wage)| wage);
    /// assert_eq!(model.problem().cost(0), 90);
    /// # Ok::<(), pavane::cover::ProblemError>(())
    /// ```
    pub fn set_costs(&mut self, mut cost: impl FnMut(&O) -> u64) {
        for (number, option) in self.options.iter().enumerate() {
            self.problem.put_cost(number, cost(option));
        }
    }

    /// The problem by number, for any method of a [`Solver`].
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The items, in the order of their numbers.
    pub fn items(&self) -> &[I] {
        &self.items
    }

    /// The options, in the order of their numbers.
    pub fn options(&self) -> &[O] {
        &self.options
    }

    /// The options of one cover, or `None` if there is none.
    ///
    /// # Errors
    /// If a limit stopped the search.
    pub fn solve(&self, solver: &Solver) -> Result<Option<Vec<&O>>, Stopped> {
        Ok(solver
            .solve(&self.problem)?
            .map(|cover| self.decode(&cover)))
    }

    /// The options of every cover, found as they are asked for.
    pub fn solutions<'a>(
        &'a self,
        solver: &Solver,
    ) -> impl Iterator<Item = Result<Vec<&'a O>, Stopped>> + use<'a, I, O> {
        solver
            .solutions(&self.problem)
            .map(|cover| cover.map(|cover| self.decode(&cover)))
    }

    /// The options with these numbers, such as a cover from [`Solver::visit`].
    pub fn decode(&self, cover: &[usize]) -> Vec<&O> {
        cover
            .iter()
            .filter_map(|&option| self.options.get(option))
            .collect()
    }
}
