//! Counting by a sweep, also called the transfer-matrix or frontier method.
//!
//! Options are decided in one fixed order. After some of them, all that matters for the rest is
//! the state of the items that are half done: the *frontier*. Choices that leave the same state are
//! merged, and only their number is kept. Dominoes on two rows, swept from the left:
//!
//! ```text
//!     A A B . .       C C E . .       F G H . .        all leave the frontier empty, and go on
//!     D D B . .       ...             F G H . .        as one state with a count of 3
//! ```
//!
//! The time is that of the states, however many covers there are. It suits boards with few kinds of
//! piece, tables with given sums, and whatever falls into small or narrow parts.
//!
//! | File | Has |
//! | --- | --- |
//! | [`fields`] | The bits that stand for an item |
//! | [`order`] | The order of the options, grouped into steps |
//! | [`program`] | Where the fields lie in a state, and each step as masks |
//! | [`layer`] | The states between two steps, with their counts |
//! | [`frontier`] | The loop over steps and states |

mod fields;
mod frontier;
mod layer;
mod order;
mod program;

use self::frontier::Frontier;
use self::program::Layout;
use super::Problem;
use super::palette::Palette;
use super::position::Position;
use super::turn::{Outcome, Turn};
use crate::base::count::Natural;
use crate::base::limits::Stopped;

/// A state may have this many words. A wider frontier has too many states to be worth a try.
const MAX_WORDS: usize = 4;

#[derive(Clone)]
pub enum Sweep {
    Narrow(Frontier<1>),
    Middling(Frontier<2>),
    Wide(Frontier<MAX_WORDS>),
}

/// Evaluates an expression on the frontier of any width.
macro_rules! with_frontier {
    ($sweep:expr, $frontier:ident => $expression:expr) => {
        match $sweep {
            Sweep::Narrow($frontier) => $expression,
            Sweep::Middling($frontier) => $expression,
            Sweep::Wide($frontier) => $expression,
        }
    };
}

impl Sweep {
    /// A sweep of what is left at `root`; `None` if its frontier is too wide.
    pub fn new(
        problem: &Problem,
        palette: &Palette,
        root: &dyn Position,
        max_bytes: usize,
    ) -> Option<Sweep> {
        let mut live = Vec::new();
        root.list_live(&mut live);
        let fields = &fields::fields(problem, palette, root.chosen(), &live);
        let steps = &order::steps(problem, fields, &live);
        let layout = Layout::new(problem, fields, steps, MAX_WORDS)?;
        Some(match layout.words {
            1 => Sweep::Narrow(Frontier::new(
                layout.compile(problem, palette, fields, steps),
                max_bytes,
            )),
            2 => Sweep::Middling(Frontier::new(
                layout.compile(problem, palette, fields, steps),
                max_bytes,
            )),
            _ => Sweep::Wide(Frontier::new(
                layout.compile(problem, palette, fields, steps),
                max_bytes,
            )),
        })
    }

    pub fn run(&mut self, turn: &mut Turn) -> Result<Outcome, Stopped> {
        with_frontier!(self, frontier => frontier.run(turn))
    }

    pub fn work_left(&self) -> f64 {
        with_frontier!(self, frontier => frontier.work_left())
    }

    pub fn fraction_done(&self) -> f64 {
        with_frontier!(self, frontier => frontier.fraction_done())
    }

    pub fn found(&self) -> Natural {
        with_frontier!(self, frontier => frontier.found())
    }
}
