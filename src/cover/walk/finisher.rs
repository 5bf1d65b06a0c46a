//! When to hand a subtree to the [lanes].
//!
//! They visit a node some ten times faster than a tree does, but must first be loaded with what is
//! left of the problem. So a subtree should be large enough to repay that; and no larger, since
//! each of its children would be quicker in a smaller load of its own. Sizes are foreseen from the
//! latest subtrees that had about as many live options.

use crate::base::limits::Stopped;
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::lanes::{self, Lanes};
use crate::cover::position::{Fork, Position};
use crate::cover::turn::Turn;

/// A child with more nodes than this under it is worth a load of its own.
const LARGE_CHILD: f64 = 2000.0;

/// A load takes as long as a tree does for this many nodes, and one more for each few options.
const NODES_A_LOAD: f64 = 24.0;
const OPTIONS_A_NODE: f64 = 6.0;

/// The lanes cannot pause, so they give up on a subtree that proves to take this much work.
const MAX_WORK: usize = 200_000;

/// Such a subtree is taken to have this many nodes, and none to have more.
const MAX_NODES: u64 = 1 << 18;

/// The weight of the latest subtree in the mean. Sizes drift as the search moves on, so it is high.
const LATEST_WEIGHT: f64 = 0.25;

/// Numbers of live options are alike if their fourth powers have as many bits: there are four
/// classes to an octave.
const CLASSES: usize = 4 * (lanes::MAX_OPTIONS.ilog2() as usize + 1);

/// What is known of the subtrees of one class.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// A moving mean.
    nodes: f64,
    /// How many of them tend to be under the first child.
    first_share: f64,
}

/// What was learned of all classes.
pub type Forecast = [Option<Sizes>; CLASSES];

#[derive(Clone)]
struct Opened {
    class: Option<usize>,
    first_share: f64,
    nodes_before: u64,
}

#[derive(Clone)]
pub struct Finisher {
    lanes: Lanes,
    pub forecast: Forecast,
    /// The open branches of the tree.
    branches: Vec<Opened>,
    nodes: u64,
    live: Vec<usize>,
}

impl Finisher {
    pub fn new(lanes: Lanes) -> Finisher {
        Finisher {
            lanes,
            forecast: [None; CLASSES],
            branches: Vec::new(),
            nodes: 0,
            live: Vec::new(),
        }
    }

    #[inline]
    pub fn note_node(&mut self) {
        self.nodes += 1;
    }

    #[inline]
    pub fn note_opened(&mut self, live: usize, fork: Fork) {
        self.branches.push(Opened {
            class: class_of(live),
            first_share: fork.first_share,
            nodes_before: self.nodes,
        });
    }

    #[inline]
    pub fn note_closed(&mut self) {
        if let Some(branch) = self.branches.pop()
            && let Some(class) = branch.class
        {
            self.note_subtree(class, self.nodes - branch.nodes_before, branch.first_share);
        }
    }

    pub fn forget_branches(&mut self) {
        self.branches.clear();
    }

    /// Finds the covers under a live node, if the lanes suit it, and returns their number.
    #[inline]
    pub fn finish(
        &mut self,
        problem: &Problem,
        position: &dyn Position,
        mut covers: Option<&mut Covers>,
        turn: &mut Turn,
    ) -> Result<Option<u64>, Stopped> {
        let live = position.live_count();
        let Some((class, sizes)) =
            class_of(live).and_then(|class| Some((class, self.forecast[class]?)))
        else {
            return Ok(None);
        };
        let repays_load = sizes.nodes >= NODES_A_LOAD + live as f64 / OPTIONS_A_NODE;
        if !repays_load || sizes.nodes * sizes.first_share > LARGE_CHILD {
            return Ok(None);
        }
        self.live.clear();
        position.list_live(&mut self.live);
        let listing = covers
            .as_deref_mut()
            .map(|covers| (position.chosen(), covers));
        let totals = self
            .lanes
            .search(problem, &self.live, MAX_WORK, listing, turn)?;
        let nodes = if totals.is_complete {
            totals.nodes
        } else {
            MAX_NODES
        };
        self.nodes += nodes;
        self.note_subtree(class, nodes, sizes.first_share);
        if let (false, Some(covers)) = (totals.is_complete, covers) {
            covers.clear();
        }
        Ok(totals.is_complete.then_some(totals.covers))
    }

    #[inline]
    fn note_subtree(&mut self, class: usize, nodes: u64, first_share: f64) {
        // One giant must not keep the lanes idle for long.
        let nodes = nodes.min(MAX_NODES) as f64;
        let sizes = self.forecast[class].get_or_insert(Sizes { nodes, first_share });
        sizes.nodes += LATEST_WEIGHT * (nodes - sizes.nodes);
        sizes.first_share += LATEST_WEIGHT * (first_share - sizes.first_share);
    }
}

/// `None` if the lanes cannot take so many live options, or there is none.
#[inline]
fn class_of(live: usize) -> Option<usize> {
    (1..=lanes::MAX_OPTIONS)
        .contains(&live)
        .then(|| (live as u64).pow(4).ilog2() as usize)
}
