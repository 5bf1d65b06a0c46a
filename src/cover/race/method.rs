//! The methods that can answer a question, behind one interface.

use std::sync::Arc;

use crate::base::count::Natural;
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::belief::Guided;
use crate::cover::cheapest::{Bidder, Bidding};
use crate::cover::covers::Covers;
use crate::cover::lanes::Lanes;
use crate::cover::learning::Learner;
use crate::cover::links::Dance;
use crate::cover::palette::Palette;
use crate::cover::position::Position;
use crate::cover::sets::{Sets, Table};
use crate::cover::style::Style;
use crate::cover::sweep::Sweep;
use crate::cover::turn::{Outcome, Turn};
use crate::cover::walk::{Counter, Finisher, Forecast, Memo, Restarter, Tree, Walker};

/// A tree that shows less progress than this is taken to have made this much, so that estimates
/// stay finite.
const MIN_FRACTION: f64 = 1e-200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// Dancing links, and nothing else.
    Dance(Style),
    /// A plain walk.
    Walk(Style),
    /// A plain walk, whose small subtrees go to the lanes.
    Lanes(Style),
    /// A walk with restarts. It cannot count.
    Restart(Style),
    /// Restarts that take the option that belief propagation finds likeliest.
    Believe,
    /// A walk with a memo, and independent parts. It can only count.
    Remember(Style),
    /// It can only count.
    Sweep,
    /// Clause learning.
    Learn,
    /// Branch and bound over the sets. It shows only covers that may be among the cheapest.
    Bid(Bidding),
    /// The same over dancing links.
    BidOnLinks,
}

impl Method {
    /// Its style, if it walks a tree once, and so can also walk any subtree of another.
    pub fn style(self) -> Option<Style> {
        match self {
            Method::Dance(style)
            | Method::Walk(style)
            | Method::Lanes(style)
            | Method::Remember(style) => Some(style),
            _ => None,
        }
    }

    pub fn is_a_walk(self) -> bool {
        self.style().is_some()
    }

    /// Whether it can show the covers, rather than only count them.
    pub fn lists(self) -> bool {
        !matches!(self, Method::Remember(_) | Method::Sweep)
    }
}

/// What the methods for one problem share. Each part is made when one first wants it.
#[derive(Clone)]
pub struct Workshop {
    backend: Backend,
    /// For each method that remembers.
    pub memory: usize,
    palette: Option<Arc<Palette>>,
    root: Option<Option<Box<dyn Position>>>,
}

impl Workshop {
    pub fn new(backend: Backend, memory: usize) -> Workshop {
        Workshop {
            backend,
            memory,
            palette: None,
            root: None,
        }
    }

    fn palette(&mut self, problem: &Problem) -> Arc<Palette> {
        (self
            .palette
            .get_or_insert_with(|| Arc::new(Palette::new(problem))))
        .clone()
    }

    /// The root for a method, in the plain style; `None` if its forced moves lead to a dead end.
    pub fn root(&mut self, problem: &Problem, method: Method) -> Option<Box<dyn Position>> {
        let dance = |style| Some(Box::new(Dance::new(problem, style)?) as Box<dyn Position>);
        if let Method::Dance(style) = method {
            return dance(style);
        } else if self.root.is_none() && !Sets::can_take(problem) {
            return dance(Style::PLAIN);
        }
        if self.root.is_none() {
            let table = Arc::new(Table::new(problem, self.palette(problem)));
            self.root = Some(Sets::new(table, self.backend).map(|sets| Box::new(sets) as _));
        }
        self.root.clone().flatten()
    }

    /// Sets a method to work on the whole problem. If it cannot begin, says how it ended.
    pub fn start(&mut self, problem: &Problem, method: Method) -> Result<Runner, Outcome> {
        let mut root = || self.root(problem, method).ok_or(Outcome::Exhausted);
        match method {
            Method::Dance(_) => Ok(Runner::Walk(Walker::new(root()?, None))),
            Method::Learn => Ok(Runner::Learn(Box::new(Learner::new(problem)), 0)),
            Method::Bid(bidding) => {
                let root = root()?
                    .offshoot(Style::TRACKING)
                    .ok_or(Outcome::Exhausted)?;
                Ok(self.bid(problem, root, bidding))
            }
            Method::BidOnLinks => {
                let root = Dance::new(problem, Style::PLAIN).ok_or(Outcome::Exhausted)?;
                Ok(self.bid(problem, Box::new(root), Bidding::Falling))
            }
            Method::Sweep => {
                let root = root()?;
                let sweep = Sweep::new(problem, &self.palette(problem), &*root, self.memory);
                Ok(Runner::Sweep(Box::new(sweep.ok_or(Outcome::GaveUp)?)))
            }
            Method::Believe => {
                let guided = Box::new(Guided::new(problem, root()?));
                Ok(Runner::Restart(Restarter::new(Walker::new(guided, None))))
            }
            Method::Restart(style) => {
                let root = root()?.offshoot(style).ok_or(Outcome::Exhausted)?;
                Ok(Runner::Restart(Restarter::new(Walker::new(root, None))))
            }
            Method::Walk(style) | Method::Lanes(style) | Method::Remember(style) => {
                let root = root()?.offshoot(style).ok_or(Outcome::Exhausted)?;
                Ok(self.walk(problem, method, root, None))
            }
        }
    }

    fn bid(&mut self, problem: &Problem, root: Box<dyn Position>, bidding: Bidding) -> Runner {
        Runner::Bid(Box::new(Bidder::new(
            problem,
            &self.palette(problem),
            root,
            bidding,
        )))
    }

    /// Sets a walk to work under `root`, which is in its style. It takes over the memo or the lanes
    /// of one that has `finished`.
    pub fn walk(
        &mut self,
        problem: &Problem,
        method: Method,
        root: Box<dyn Position>,
        finished: Option<Runner>,
    ) -> Runner {
        let remember = |root, memo| Runner::Remember(Box::new(Counter::new(root, memo)));
        match (method, finished) {
            (_, Some(Runner::Remember(counter))) => remember(root, counter.memo),
            (_, Some(Runner::Walk(walker))) => Runner::Walk(Walker::new(root, walker.finisher)),
            (Method::Remember(_), _) => remember(root, Memo::new(self.memory)),
            (Method::Lanes(_), _) if !problem.has_bounds() => {
                let lanes = Lanes::new(problem, self.palette(problem), self.backend);
                Runner::Walk(Walker::new(root, Some(Box::new(Finisher::new(lanes)))))
            }
            _ => Runner::Walk(Walker::new(root, None)),
        }
    }
}

/// A method at work.
#[derive(Clone)]
pub enum Runner {
    Walk(Walker),
    Restart(Restarter),
    Remember(Box<Counter>),
    Sweep(Box<Sweep>),
    /// With the number of covers that it found.
    Learn(Box<Learner>, u64),
    Bid(Box<Bidder>),
}

impl Runner {
    /// Runs until the turn is over or, if there is an empty queue for `covers`, it has some.
    pub fn run(
        &mut self,
        problem: &Problem,
        covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<Outcome, Stopped> {
        match self {
            Runner::Walk(walker) => walker.run(problem, covers, turn),
            Runner::Restart(restarter) => restarter.run(problem, covers, turn),
            Runner::Remember(counter) => counter.run(turn),
            Runner::Sweep(sweep) => sweep.run(turn),
            Runner::Bid(bidder) => bidder.run(problem, covers, turn),
            Runner::Learn(learner, found) => {
                let outcome = learner.run(problem, turn)?;
                if outcome == Outcome::Cover {
                    let cover = learner.cover();
                    *found += 1;
                    learner.exclude(&cover);
                    if let Some(covers) = covers {
                        covers.push(&cover, &[]);
                    }
                }
                Ok(outcome)
            }
        }
    }

    /// Spares it finding a cover that another has found, if it can be spared that.
    pub fn exclude(&mut self, cover: &[usize]) {
        if let Runner::Learn(learner, _) = self {
            learner.exclude(cover);
        }
    }

    /// The covers that it knows there to be.
    pub fn found(&self) -> Natural {
        match self {
            Runner::Walk(walker) => walker.found.into(),
            Runner::Restart(_) | Runner::Bid(_) => Natural::ZERO,
            Runner::Remember(counter) => counter.found(),
            Runner::Sweep(sweep) => sweep.found(),
            Runner::Learn(_, found) => (*found).into(),
        }
    }

    /// The tree, if it walks one once.
    pub fn tree(&self) -> Option<&Tree> {
        match self {
            Runner::Walk(walker) => Some(walker.tree()),
            Runner::Remember(counter) => Some(counter.tree()),
            _ => None,
        }
    }

    /// What it has learned of the sizes of subtrees, if it hands them to the lanes.
    pub fn forecast(&self) -> Option<Forecast> {
        match self {
            Runner::Walk(walker) => Some(walker.finisher.as_ref()?.forecast),
            _ => None,
        }
    }

    pub fn set_forecast(&mut self, forecast: Option<Forecast>) {
        if let (Runner::Walk(walker), Some(forecast)) = (self, forecast)
            && let Some(finisher) = &mut walker.finisher
        {
            finisher.forecast = forecast;
        }
    }

    /// The share that is done and the work that is left, now that it has `spent` so much, if it
    /// can tell.
    pub fn progress(&self, spent: f64) -> Option<(f64, f64)> {
        if let Runner::Sweep(sweep) = self {
            return Some((sweep.fraction_done(), sweep.work_left()));
        }
        let done = self.tree()?.fraction_done().max(MIN_FRACTION);
        Some((done, spent * (1.0 - done) / done))
    }
}
