//! An engine's tree in which each branch takes the likeliest option, or drops it.

use super::odds::Odds;
use crate::base::random::Random;
use crate::cover::Problem;
use crate::cover::position::{Fork, Position};
use crate::cover::style::Style;

/// The root starts from nothing. Any other node starts from its forerunner, and takes one pass.
const ROOT_PASSES: usize = 10;

/// Chance raises an option's odds by up to this share, so that restarts differ.
const NOISE: f32 = 0.6;

/// A load or a pass takes a unit of work for so many edges.
const EDGES_A_UNIT: usize = 2;

#[derive(Clone)]
pub struct Guided {
    inner: Box<dyn Position>,
    odds: Odds,
    random: Random,
    is_at_root: bool,
    work: usize,
}

impl Guided {
    /// `problem` has no colours.
    pub fn new(problem: &Problem, inner: Box<dyn Position>) -> Guided {
        Guided {
            inner,
            odds: Odds::new(problem),
            random: Random::new(1, 0),
            is_at_root: true,
            work: 0,
        }
    }

    fn likeliest(&mut self) -> Option<usize> {
        let mut passes = 1;
        if std::mem::take(&mut self.is_at_root) {
            self.odds.forget();
            passes = ROOT_PASSES;
        }
        self.odds.load(&*self.inner);
        (0..passes).for_each(|_| self.odds.pass());
        self.work += (2 + passes) * self.odds.size() / EDGES_A_UNIT;
        let scored = self.odds.iter().map(|(option, odds)| {
            let noise = self.random.noise();
            (option, odds * (1.0 + NOISE * noise))
        });
        Some(scored.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }
}

impl Position for Guided {
    fn branch(&mut self) -> Option<Fork> {
        let option = self.likeliest()?;
        self.inner.branch_on(option)
    }

    fn enter(&mut self, depth: usize, child: u32) -> bool {
        self.inner.enter(depth, child)
    }

    fn retreat(&mut self) {
        self.inner.retreat();
        self.is_at_root = true;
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
        self.inner.take_work() + std::mem::take(&mut self.work)
    }

    fn offshoot(&self, style: Style) -> Option<Box<dyn Position>> {
        let inner = self.inner.offshoot(style)?;
        Some(Box::new(Guided {
            inner,
            ..self.clone()
        }))
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
