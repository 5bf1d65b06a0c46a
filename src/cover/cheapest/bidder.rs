//! Branch and bound: prices the root with care, and then walks the tree under a limit.

use std::sync::Arc;

use super::ascent::Ascent;
use super::priced::Priced;
use super::relaxation::Relaxation;
use super::rows::Rows;
use super::taxed::Taxed;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::palette::Palette;
use crate::cover::position::Position;
use crate::cover::turn::{Outcome, Turn};
use crate::cover::walk::Walker;

/// Every node builds on the root's prices, so it gets many steps: until the reach has shrunk to
/// this share of its first, or there have been this many.
const LAST_REACH: f64 = 0.002;
const ROOT_STEPS: u32 = 1000;
const ROOT_PATIENCE: u32 = 8;

/// A rising limit starts this share of the root's first reach above its bound.
const FIRST_GAP: f64 = 0.01;

/// Its gap grows by this factor after a walk, and by the square while walks hardly grow. A tree
/// grows exponentially with the gap, so a large step would overshoot.
const GAP_GROWTH: f64 = 1.5;

/// No cover costs more.
const MAX_COST: f64 = u128::MAX as f64;

/// How the limit moves, and the prices with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bidding {
    /// The limit follows the covers down, and each node is [priced](Priced) anew. Good covers come
    /// early, and the proof late.
    Falling,
    /// The limit starts at the bound, and rises after each walk that finds too few. A low limit
    /// drops most options at once, even at the [root's prices](Taxed), so the cheapest cover comes
    /// sooner; but no other comes before it.
    Rising,
}

#[derive(Clone)]
pub struct Bidder {
    bidding: Bidding,
    root: Box<dyn Position>,
    relaxation: Relaxation,
    ascent: Ascent,
    steps_left: u32,
    /// What an option costs beyond the first prices, on average: the scale of all steps.
    scale: f64,
    /// The covers that are still wanted cost at most this.
    wanted: f64,
    /// How far above the root's bound the walk in hand looks.
    gap: f64,
    walker: Option<Walker>,
    /// The work of the walk in hand, and of the one before.
    work: [usize; 2],
    /// It has shown every wanted cover that costs less.
    cleared: f64,
}

impl Bidder {
    pub fn new(
        problem: &Problem,
        palette: &Palette,
        root: Box<dyn Position>,
        bidding: Bidding,
    ) -> Bidder {
        let mut relaxation = Relaxation::new(Arc::new(Rows::new(problem, palette)), &*root);
        relaxation.bound();
        let scale = typical(&mut relaxation.net_costs).max(relaxation.fixed.grain as f64);
        let mut ascent = Ascent::default();
        ascent.begin(&relaxation, scale, ROOT_PATIENCE);
        Bidder {
            bidding,
            root,
            relaxation,
            ascent,
            steps_left: ROOT_STEPS,
            scale,
            wanted: f64::INFINITY,
            gap: match bidding {
                Bidding::Falling => f64::INFINITY,
                Bidding::Rising => FIRST_GAP * scale,
            },
            walker: None,
            work: [0; 2],
            cleared: 0.0,
        }
    }

    /// From now on, only covers that cost less than this are wanted.
    pub fn want_below(&mut self, cost: u128) {
        let grain = self.relaxation.fixed.grain.into();
        // The conversion may round down.
        self.wanted = cost
            .checked_sub(grain)
            .map_or(f64::MIN, |most| (most as f64).next_up());
        if let Some(walker) = &mut self.walker {
            walker.limit_cost(self.wanted);
        }
    }

    /// No cover that it has yet to show, and that is wanted, costs less.
    pub fn floor(&self) -> u128 {
        self.cleared.max(self.ascent.bound).ceil() as u128
    }

    /// It may show a cover several times, and covers that are not wanted.
    pub fn run(
        &mut self,
        problem: &Problem,
        mut covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<Outcome, Stopped> {
        while !turn.is_over() {
            if self.steps_left > 0 {
                self.price_root(turn)?;
            } else if let Some(walker) = &mut self.walker {
                let before = turn.spent();
                let outcome = walker.run(problem, covers.as_deref_mut(), turn)?;
                self.work[0] += turn.spent() - before;
                if outcome != Outcome::Exhausted || self.end_walk() {
                    return Ok(outcome);
                }
            } else {
                self.walker = self.begin_walk();
                turn.spend(self.relaxation.live.len())?;
                if self.walker.is_none() && self.end_walk() {
                    return Ok(Outcome::Exhausted);
                }
            }
        }
        Ok(Outcome::TurnOver)
    }

    fn price_root(&mut self, turn: &mut Turn) -> Result<(), Stopped> {
        let Bidder {
            ascent, relaxation, ..
        } = self;
        let can_rise = ascent.step(relaxation, f64::INFINITY) && ascent.bound <= self.wanted;
        self.steps_left -= 1;
        if self.steps_left == 0 || !can_rise || ascent.reach < LAST_REACH * self.scale {
            self.steps_left = 0;
            ascent.finish(relaxation);
        }
        turn.spend(1 + relaxation.take_work())
    }

    fn limit(&self) -> f64 {
        self.wanted.min(self.ascent.bound + self.gap)
    }

    fn begin_walk(&self) -> Option<Walker> {
        let (root, relaxation) = (self.root.clone(), self.relaxation.clone());
        let (bound, limit) = (self.ascent.bound, self.limit());
        let tree: Box<dyn Position> = match self.bidding {
            Bidding::Falling => Box::new(Priced::new(root, relaxation, bound, self.scale, limit)?),
            Bidding::Rising => Box::new(Taxed::new(root, relaxation, limit)?),
        };
        Some(Walker::new(tree, None))
    }

    /// Returns whether that was the last walk.
    fn end_walk(&mut self) -> bool {
        let (limit, [latest, earlier]) = (self.limit(), self.work);
        self.cleared = limit;
        self.gap *= if latest > 2 * earlier {
            GAP_GROWTH
        } else {
            GAP_GROWTH * GAP_GROWTH
        };
        if self.gap > MAX_COST {
            self.gap = f64::INFINITY;
        }
        (self.walker, self.work) = (None, [0, latest]);
        limit >= self.wanted
    }
}

/// The median of the net costs above 0, which a few prohibitive costs do not move.
fn typical(net_costs: &mut Vec<f64>) -> f64 {
    net_costs.retain(|&net_cost| net_cost > 0.0);
    match net_costs.len() {
        0 => 0.0,
        count => {
            *net_costs
                .select_nth_unstable_by(count / 2, f64::total_cmp)
                .1
        }
    }
}
