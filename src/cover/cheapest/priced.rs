//! An engine's tree, without the nodes and options that the bound shows to be too dear.

use super::ascent::Ascent;
use super::relaxation::Relaxation;
use crate::cover::position::{Fork, Position};
use crate::cover::style::Style;

/// A node starts from its parent's prices, so a few steps do.
const STEPS_A_NODE: u32 = 20;
const PATIENCE: u32 = 3;

/// Branches keep at most this many prices in all. The children of deeper ones start from whatever
/// prices there are, which is as true and only slower.
const MAX_SAVED_PRICES: usize = 1 << 22;

#[derive(Clone)]
struct Branch {
    bound: f64,
    /// What `Priced::saved` has for it.
    start: usize,
    end: usize,
}

#[derive(Clone)]
pub struct Priced {
    inner: Box<dyn Position>,
    relaxation: Relaxation,
    ascent: Ascent,
    /// Covers that cost more are not wanted.
    limit: f64,
    /// The reach of a first step, where the limit is too far off to give one.
    max_reach: f64,
    branches: Vec<Branch>,
    /// Rows with their prices.
    saved: Vec<(u32, f64)>,
}

impl Priced {
    /// The root under a limit, from prices that give it `bound`; `None` if it is a dead end.
    pub fn new(
        inner: Box<dyn Position>,
        relaxation: Relaxation,
        bound: f64,
        max_reach: f64,
        limit: f64,
    ) -> Option<Priced> {
        let mut priced = Priced {
            inner,
            relaxation,
            ascent: Ascent::default(),
            limit,
            max_reach,
            branches: Vec::new(),
            saved: Vec::new(),
        };
        priced.settle(bound).then_some(priced)
    }

    /// Raises the bound from what it was, and drops options, until that forces no move. Returns
    /// whether the node is still live.
    fn settle(&mut self, mut bound: f64) -> bool {
        let Priced {
            inner,
            relaxation,
            ascent,
            limit,
            ..
        } = self;
        loop {
            relaxation.load(&**inner);
            // The first step aims just past the limit.
            let gap = *limit - bound + relaxation.fixed.grain as f64;
            ascent.begin(relaxation, gap.min(self.max_reach), PATIENCE);
            _ = (0..STEPS_A_NODE).all(|_| ascent.step(relaxation, *limit));
            if ascent.bound > *limit {
                return false;
            }
            ascent.finish(relaxation);
            let chosen = inner.chosen().len();
            if ascent.doomed.is_empty() {
                return true;
            } else if !inner.drop_options(&ascent.doomed) {
                return false;
            } else if inner.chosen().len() == chosen {
                relaxation.load(&**inner);
                return true;
            }
            bound = ascent.bound;
        }
    }

    /// Of the needy item with fewest options to spare, the option of least net cost.
    fn best_option(&self) -> Option<usize> {
        let Relaxation {
            fixed,
            rows,
            open,
            live,
            ..
        } = &self.relaxation;
        let needy = open.iter().filter(|&&row| rows[row as usize].need > 0);
        let item = needy.min_by_key(|&&row| rows[row as usize].live - rows[row as usize].need);
        let options = live
            .iter()
            .filter(|&&option| item.is_none_or(|item| fixed.rows[option].contains(item)));
        let priced = options.map(|&option| (self.relaxation.net_cost(option), option));
        priced
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, option)| option)
    }
}

impl Position for Priced {
    fn branch(&mut self) -> Option<Fork> {
        let fork = match self.best_option() {
            Some(option) => self.inner.branch_on(option)?,
            None => self.inner.branch()?,
        };
        let Relaxation {
            open,
            prices,
            live,
            steps,
            ..
        } = &mut self.relaxation;
        *steps += 4 * live.len() + 2 * open.len();
        let start = self.saved.len();
        if start + open.len() <= MAX_SAVED_PRICES {
            self.saved
                .extend(open.iter().map(|&row| (row, prices[row as usize])));
        }
        let (bound, end) = (self.ascent.bound, self.saved.len());
        self.branches.push(Branch { bound, start, end });
        Some(fork)
    }

    fn enter(&mut self, depth: usize, child: u32) -> bool {
        self.branches.truncate(depth + 1);
        let Branch { bound, start, end } = self.branches[depth];
        self.saved.truncate(end);
        for &(row, price) in &self.saved[start..] {
            self.relaxation.prices[row as usize] = price;
        }
        // The limit may have fallen since the branch was opened.
        self.inner.enter(depth, child) && bound <= self.limit && self.settle(bound)
    }

    fn retreat(&mut self) {
        if let Some(&Branch { bound, .. }) = self.branches.first() {
            self.inner.retreat();
            self.branches.clear();
            self.saved.clear();
            self.relaxation.load(&*self.inner);
            self.ascent.bound = bound;
        }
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
        self.inner.take_work() + self.relaxation.take_work()
    }

    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>> {
        let (inner, relaxation) = (self.inner.offshoot(style)?, self.relaxation.clone());
        let priced = Priced::new(
            inner,
            relaxation,
            self.ascent.bound,
            self.max_reach,
            self.limit,
        )?;
        Some(Box::new(priced))
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
