//! Many short searches under the same rules. They share the model, and what is learnt about
//! guesses.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::model::Model;
use super::plain::Plain;
use super::tree::Tree;
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::board::{CandidateGrid, DigitSet, Grid, Rules};

pub struct Scout<const W: usize> {
    model: Arc<Model<W>>,
    tree: Tree<W>,
}

impl<const W: usize> Scout<W> {
    pub fn new(rules: &Rules, backend: Backend) -> Scout<W> {
        let model = Arc::new(Model::new(rules.layout()));
        let tree = Tree::new(model.clone(), backend);
        Scout { model, tree }
    }

    /// The candidates that the propagators leave of `grid`, by cell; `None` at a dead end.
    pub fn narrow(&self, grid: &CandidateGrid) -> Option<Vec<DigitSet>> {
        let root = self.model.root(grid).ok()?;
        let state = Plain::new(self.model.clone(), root).propagated_root()?;
        let cells = 0..grid.sets().len();
        Some(
            cells
                .map(|cell| DigitSet::of_bits(state.mask(cell)))
                .collect(),
        )
    }

    /// A solution of `grid`. A guess in a cell tries its `preferred` digits first.
    pub fn solve_toward(
        &mut self,
        grid: &CandidateGrid,
        preferred: &[DigitSet],
        watch: &mut Watch,
    ) -> Result<Option<Grid>, Stopped> {
        let Ok(root) = self.model.root(grid) else {
            return Ok(None);
        };
        self.tree.plant(root);
        self.tree.prefer(preferred);
        let mut found = None;
        let walked = self.tree.walk(usize::MAX, 0.0, watch, &mut |state| {
            found = Some(state.solution(self.model.size));
            ControlFlow::Break(())
        });
        match found {
            Some(solution) => Ok(Some(solution)),
            None => walked.map(|()| None),
        }
    }
}
