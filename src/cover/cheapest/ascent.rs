//! Subgradient ascent: moving the prices so that the bound rises.
//!
//! A step is as long as it would take to get a certain *reach* above the best bound, were the bound
//! linear. The reach grows while steps succeed and shrinks when they fail, so nothing need be known
//! of the size of the costs.

use super::relaxation::Relaxation;

/// A direction keeps this much of the one before, which damps zigzags.
const MOMENTUM: f64 = 0.7;

const GROWTH: f64 = 1.1;
const SHRINKAGE: f64 = 0.5;

/// A step also makes up what the last ones lost, but at most this many reaches, lest it run away.
const MAX_RECOVERY: f64 = 4.0;

#[derive(Clone, Default)]
pub struct Ascent {
    /// The best bound so far.
    pub bound: f64,
    pub reach: f64,
    /// The options that some bound on the way showed to be too dear.
    pub doomed: Vec<usize>,
    /// By open row.
    best_prices: Vec<f64>,
    direction: Vec<f64>,
    /// How many steps in a row may fail before the reach shrinks, and how many have.
    patience: u32,
    failures: u32,
}

impl Ascent {
    /// Starts at the node that `relaxation` has loaded.
    pub fn begin(&mut self, relaxation: &Relaxation, reach: f64, patience: u32) {
        (self.bound, self.reach) = (f64::NEG_INFINITY, reach);
        (self.patience, self.failures) = (patience, 0);
        self.doomed.clear();
        self.direction.clear();
        self.direction.resize(relaxation.open.len(), 0.0);
    }

    /// Takes a step. Returns whether another could help.
    pub fn step(&mut self, relaxation: &mut Relaxation, limit: f64) -> bool {
        let bound = relaxation.bound();
        if bound > self.bound {
            if bound > limit {
                self.bound = bound;
                return false;
            }
            (self.bound, self.failures) = (bound, 0);
            self.reach *= GROWTH;
            self.best_prices.clear();
            (self.best_prices).extend(
                relaxation
                    .open
                    .iter()
                    .map(|&row| relaxation.prices[row as usize]),
            );
            relaxation.drop_dear_options(limit - bound, &mut self.doomed);
        } else {
            self.failures += 1;
            if self.failures.is_multiple_of(self.patience) {
                self.reach *= SHRINKAGE;
            }
        }

        let (mut steepness, mut length) = (0.0, 0.0);
        for (&row, direction) in relaxation.open.iter().zip(&mut self.direction) {
            let slope = relaxation.rows[row as usize].slope;
            *direction = slope + MOMENTUM * *direction;
            steepness += slope * slope;
            length += *direction * *direction;
        }
        if steepness == 0.0 {
            return false;
        }
        let rise = (self.bound - bound).min(MAX_RECOVERY * self.reach) + self.reach;
        let stride = rise / length.max(steepness);
        for (place, direction) in self.direction.iter().enumerate() {
            relaxation.move_price(relaxation.open[place] as usize, stride * direction);
        }
        relaxation.steps += 4 * self.direction.len();
        true
    }

    /// Leaves `relaxation` with the prices of the best bound.
    pub fn finish(&self, relaxation: &mut Relaxation) {
        for (&row, &price) in relaxation.open.iter().zip(&self.best_prices) {
            relaxation.prices[row as usize] = price;
        }
    }
}
