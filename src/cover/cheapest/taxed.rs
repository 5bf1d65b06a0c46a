//! An engine's tree under the root's prices, which never move.
//!
//! The bound is then the root's plus the net costs of the chosen options. That prunes less than
//! pricing each node does, but costs next to nothing; so it wins where the relaxation is weak, as
//! for a tight packing.

use std::sync::Arc;

use super::relaxation::Relaxation;
use crate::cover::position::{Fork, Position};
use crate::cover::style::Style;

/// Looking at this many live options is a unit of work.
const OPTIONS_A_UNIT: usize = 6;

#[derive(Clone)]
pub struct Taxed {
    inner: Box<dyn Position>,
    /// By option: what choosing it adds to the bound.
    surcharges: Arc<[f64]>,
    /// Of the root.
    bound: f64,
    /// Covers that cost more are not wanted.
    limit: f64,
    doomed: Vec<usize>,
    options_seen: usize,
}

impl Taxed {
    /// The root that `relaxation` has loaded, under a limit; `None` if it is a dead end.
    pub fn new(inner: Box<dyn Position>, mut relaxation: Relaxation, limit: f64) -> Option<Taxed> {
        let bound = relaxation.bound();
        let mut surcharges = vec![0.0; relaxation.fixed.costs.len()];
        for (&option, net_cost) in relaxation.live.iter().zip(&relaxation.net_costs) {
            // The bound has counted those below 0 already.
            surcharges[option] = net_cost.max(0.0) * (1.0 - relaxation.fixed.rounding);
        }
        let mut taxed = Taxed {
            inner,
            surcharges: surcharges.into(),
            bound,
            limit,
            doomed: Vec::new(),
            options_seen: 0,
        };
        taxed.settle().then_some(taxed)
    }

    /// Drops the options that are too dear, until that forces no move. Returns whether the node is
    /// still live.
    fn settle(&mut self) -> bool {
        loop {
            let chosen = self.inner.chosen();
            let paid: f64 = chosen.iter().map(|&option| self.surcharges[option]).sum();
            let (spare, chosen) = (self.limit - self.bound - paid, chosen.len());
            if spare < 0.0 {
                return false;
            }
            self.doomed.clear();
            self.inner.list_live(&mut self.doomed);
            self.options_seen += chosen + self.doomed.len();
            self.doomed
                .retain(|&option| self.surcharges[option] > spare);
            if self.doomed.is_empty() {
                return true;
            } else if !self.inner.drop_options(&self.doomed) {
                return false;
            } else if self.inner.chosen().len() == chosen {
                return true;
            }
        }
    }
}

impl Position for Taxed {
    fn branch(&mut self) -> Option<Fork> {
        self.inner.branch()
    }

    fn enter(&mut self, depth: usize, child: u32) -> bool {
        self.inner.enter(depth, child) && self.settle()
    }

    fn retreat(&mut self) {
        self.inner.retreat();
    }

    fn limit_cost(&mut self, limit: f64) {
        self.limit = self.limit.min(limit);
    }

    fn chosen(&self) -> &[usize] {
        self.inner.chosen()
    }

    fn live_count(&self) -> usize {
        self.inner.live_count()
    }

    fn list_live(&self, options: &mut Vec<usize>) {
        self.inner.list_live(options);
    }

    fn take_work(&mut self) -> usize {
        self.inner.take_work() + std::mem::take(&mut self.options_seen) / OPTIONS_A_UNIT
    }

    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>> {
        let mut taxed = Taxed {
            inner: self.inner.offshoot(style)?,
            ..self.clone()
        };
        taxed.settle().then(|| Box::new(taxed) as _)
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
