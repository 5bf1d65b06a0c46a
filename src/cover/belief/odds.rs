//! The odds of the live options at a node. The arithmetic is such as gives the same on every CPU.

use std::sync::Arc;

use crate::cover::Problem;
use crate::cover::lists::Lists;
use crate::cover::position::Position;
use crate::cover::problem::Bounds;

/// An option's own odds count this much against it. Without that, beliefs swing to and fro.
const DAMPING: f32 = 0.25;

/// An item with a range of bounds is held this far inside it.
const MARGIN: f32 = 0.3;

/// No message and no odds may be further from even than these, lest they overflow.
const MAX_MESSAGE: f32 = 1e6;
const MAX_ODDS: f32 = 1e20;

/// A live option's use of an item.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// Among the live options.
    place: u32,
    /// In the problem.
    entry: u32,
}

#[derive(Clone)]
pub struct Odds {
    problem: Arc<Problem>,
    /// By entry of the problem. A node starts from those of the one before.
    messages: Vec<f32>,
    live: Vec<usize>,
    /// Of the live options.
    odds: Vec<f32>,
    /// By item: its edges, and what the chosen options have left of its bounds.
    edges: Lists<Edge>,
    bounds: Vec<Bounds>,
}

impl Odds {
    /// `problem` has no colours.
    pub fn new(problem: &Problem) -> Odds {
        Odds {
            problem: Arc::new(problem.clone()),
            messages: vec![1.0; problem.entries().len()],
            live: Vec::new(),
            odds: Vec::new(),
            edges: Lists::new(),
            bounds: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        self.messages.fill(1.0);
    }

    /// Turns to a live node.
    pub fn load(&mut self, node: &dyn Position) {
        let (problem, items) = (&*self.problem, self.problem.item_count());
        self.live.clear();
        node.list_live(&mut self.live);
        let edges = self.live.iter().zip(0..).flat_map(|(&option, place)| {
            let edge = move |entry| Edge {
                place,
                entry: entry as u32,
            };
            problem
                .span(option)
                .map(move |entry| (problem.entries()[entry] as usize, edge(entry)))
        });
        self.edges = Lists::grouped(items, edges);

        let product = |&option: &usize| self.messages[problem.span(option)].iter().product();
        self.odds.clear();
        self.odds.extend(
            self.live
                .iter()
                .map(product)
                .map(|odds| within(odds, MAX_ODDS)),
        );

        self.bounds.clear();
        self.bounds
            .extend((0..problem.primary_count()).map(|item| problem.bounds_of(item)));
        self.bounds.resize(items, Bounds { least: 0, most: 1 });
        for item in node
            .chosen()
            .iter()
            .flat_map(|&option| problem.option(option))
        {
            let Bounds { least, most } = &mut self.bounds[item];
            (*least, *most) = (least.saturating_sub(1), *most - 1);
        }
    }

    /// The edges and the items, which measure the work of a load and of a pass.
    pub fn size(&self) -> usize {
        self.edges.values().len() + self.bounds.len()
    }

    /// Each live option, with its odds.
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.live.iter().copied().zip(self.odds.iter().copied())
    }

    pub fn pass(&mut self) {
        let Odds { messages, odds, .. } = self;
        for (item, &bounds) in self.bounds.iter().enumerate() {
            let edges = &self.edges[item];
            let common = (bounds.most > 1 && !edges.is_empty()).then(|| {
                let all = edges.iter().map(|edge| odds[edge.place as usize]);
                common_message(all, bounds, messages[edges[0].entry as usize])
            });
            // Taking no option has the weight 1, where that is allowed.
            let mut total = f32::from(bounds.least == 0);
            for edge in edges {
                odds[edge.place as usize] /= messages[edge.entry as usize];
                total += odds[edge.place as usize];
            }
            for edge in edges {
                let own = &mut odds[edge.place as usize];
                let message = common.unwrap_or_else(|| 1.0 / (total - (1.0 - DAMPING) * *own));
                messages[edge.entry as usize] = within(message, MAX_MESSAGE);
                *own = within(*own * messages[edge.entry as usize], MAX_ODDS);
            }
        }
    }
}

/// An item that takes several options sends them all one message: the nearest to 1 by which
/// their chances add up to within its bounds. This is a Newton step from `message` toward that.
fn common_message(odds: impl Iterator<Item = f32>, bounds: Bounds, message: f32) -> f32 {
    let (mut expected, mut variance) = (0.0, 1e-3);
    for chance in odds.map(|odds| odds / (1.0 + odds)) {
        expected += chance;
        variance += chance * (1.0 - chance);
    }
    let margin = if bounds.least < bounds.most {
        MARGIN
    } else {
        0.0
    };
    let least = bounds.least as f32 + if bounds.least > 0 { margin } else { 0.0 };
    let log_message = 2.0 * (message - 1.0) / (message + 1.0);
    let target = (expected - variance * log_message)
        .max(least)
        .min(bounds.most as f32 - margin);
    let step = ((target - expected) / variance).clamp(-3.0, 3.0);
    if step > 0.0 {
        message * (1.0 + step)
    } else {
        message / (1.0 - step)
    }
}

#[inline]
fn within(ratio: f32, max: f32) -> f32 {
    ratio.max(1.0 / max).min(max)
}
