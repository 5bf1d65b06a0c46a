//! The rules that are drawn so far, and a full grid that obeys them.

use crate::base::limits::{Limits, Stopped};
use crate::base::random::Random;
use crate::board::{Cell, Constraint, Grid, Puzzle, Rules, RulesBuilder};
use crate::generate::error::{GenerateError, refused};
use crate::generate::symmetry::Symmetry;
use crate::generate::variant_filling::fill_variant;
use crate::solve::any_solution;

/// The work for a new grid, times the fourth power of the size, in the units of a `Watch`. If it
/// takes longer to find, another shape is the better hope.
const REFILL_WORK: u64 = 20;

/// Larger grids take too long to fill again and again.
const MAX_REFILLED_SIZE: usize = 16;

/// Cells are indices in reading order.
pub struct Canvas<'a> {
    pub size: usize,
    pub solution: Grid,
    pub symmetry: Symmetry,
    /// By cell: whether a line runs through it.
    pub is_lined: Vec<bool>,
    pub random: &'a mut Random,
    limits: &'a Limits,
    /// Those that it started with, which take long to build again.
    first_rules: Rules,
    rules: RulesBuilder,
}

impl<'a> Canvas<'a> {
    pub fn new(
        rules: Rules,
        symmetry: Symmetry,
        random: &'a mut Random,
        limits: &'a Limits,
    ) -> Result<Canvas<'a>, GenerateError> {
        let size = rules.size();
        Ok(Canvas {
            size,
            solution: fill_variant(&rules, random, limits)?,
            symmetry,
            is_lined: vec![false; size * size],
            random,
            limits,
            rules: rules.to_builder(),
            first_rules: rules,
        })
    }

    pub fn first_rules(&self) -> &Rules {
        &self.first_rules
    }

    /// A copy of the rules, to add to.
    pub fn rules(&self) -> RulesBuilder {
        self.rules.clone()
    }

    pub fn rules_with(&self, constraints: impl IntoIterator<Item = Constraint>) -> RulesBuilder {
        (constraints.into_iter()).fold(self.rules(), RulesBuilder::constraint)
    }

    /// Takes rules that the grid obeys.
    pub fn set_rules(&mut self, rules: RulesBuilder) {
        self.rules = rules;
    }

    /// Adds constraints that the grid obeys.
    pub fn add(&mut self, constraints: impl IntoIterator<Item = Constraint>) {
        self.rules = self.rules_with(constraints);
    }

    /// Whether [`Canvas::refill`] has a chance.
    pub fn can_refill(&self) -> bool {
        self.size <= MAX_REFILLED_SIZE
    }

    /// Takes `rules` if a short search finds a grid for them, and tells whether it did.
    pub fn refill(&mut self, rules: RulesBuilder) -> Result<bool, GenerateError> {
        self.limits.check()?;
        let blank = Puzzle::blank(rules.clone().build().map_err(refused)?);
        let work = REFILL_WORK * (self.size.max(9) as u64).pow(4);
        let mut watch = self.limits.start().within(work);
        match any_solution(&blank, Some(self.random), &mut watch) {
            Ok(Some(solution)) => {
                (self.rules, self.solution) = (rules, solution);
                Ok(true)
            }
            Ok(None) | Err(Stopped::Enough) => Ok(false),
            Err(why) => Err(why.into()),
        }
    }

    pub fn finish(self) -> Result<(Rules, Grid), GenerateError> {
        let rules = match self.rules == self.first_rules.to_builder() {
            true => self.first_rules,
            false => self.rules.build().map_err(refused)?,
        };
        Ok((rules, self.solution))
    }

    pub fn digit(&self, cell: usize) -> u32 {
        self.solution.values()[cell].into()
    }

    pub fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        let named = indices.iter().map(|&cell| Cell::at(cell, self.size));
        named.collect()
    }

    /// The cell that is so many rows down and columns across, if the grid has one.
    pub fn step(&self, cell: usize, step: (isize, isize)) -> Option<usize> {
        self.first_rules.regions().step(cell, step)
    }

    /// Each two cells that share a side.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        self.first_rules.regions().pairs(&[(0, 1), (1, 0)])
    }
}
