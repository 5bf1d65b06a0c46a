//! Algorithm X in slow motion: the moves of a [`Dance`], one at a time.

use std::fmt;
use std::ops::Range;

use super::moves::Starved;
use super::position::Dance;
use crate::cover::Problem;
use crate::cover::position::Position;
use crate::cover::style::Style;

/// One step of a [`Trace`]. Items and options are given by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing is forced. This open item has the fewest ways to go on, which are tried in turn.
    Branch(usize),
    /// This option is tried for the item of the latest branch.
    Try(usize),
    /// An item has only one way left, so its option is chosen.
    Force {
        /// The item.
        item: usize,
        /// Its option.
        option: usize,
    },
    /// Options of this item are hidden, though none is chosen. Either its bounds let it take no
    /// more, or it has so many that they are tried by halves.
    Narrow(usize),
    /// This open item has no way left to be covered.
    DeadEnd(usize),
    /// No item is open, so the chosen options are a cover.
    Cover,
    /// All is undone back to the latest branch that has a way left, which is on this item.
    Backtrack(usize),
}

/// The search of [`Engine::Dlx`](crate::Engine::Dlx) for every cover, as an iterator over its steps.
/// Between two steps it tells what is chosen, hidden and open.
///
/// ```
/// use pavane::cover::{Event, Problem, Trace};
///
/// let mut problem = Problem::new(2, 0)?;
/// problem.add_option(&[0, 1])?;
/// problem.add_option(&[1])?;
/// let mut trace = Trace::new(&problem);
/// assert_eq!(trace.next(), Some(Event::Force { item: 0, option: 0 }));
/// assert_eq!(trace.chosen(), [0]);
/// assert_eq!(Vec::from_iter(trace), [Event::Cover]);
/// # Ok::<(), pavane::cover::ProblemError>(())
/// ```
#[derive(Clone)]
pub struct Trace {
    dance: Dance,
    /// For each open branch, the children that are still to be tried.
    untried: Vec<Range<u32>>,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    /// With the number of urgent items that have been looked at.
    Forcing(usize),
    Trying,
    GoingBack,
}

impl Trace {
    /// The search before its first step.
    pub fn new(problem: &Problem) -> Trace {
        Trace {
            dance: Dance::unforced(problem, Style::PLAIN),
            untried: Vec::new(),
            phase: Phase::Forcing(0),
        }
    }

    /// The options that are chosen, oldest first.
    pub fn chosen(&self) -> &[usize] {
        self.dance.chosen()
    }

    /// The options that may still be chosen, in order. The rest are hidden.
    pub fn live(&self) -> Vec<usize> {
        let mut options = Vec::new();
        self.dance.list_live(&mut options);
        options
    }

    /// In how many ways the search could go on from `item`; `None` unless that is open. Without
    /// bounds, it is the number of the item's live options.
    pub fn ways(&self, item: usize) -> Option<u32> {
        let links = &self.dance.links;
        // An item with bounds that is several options short has a size below 0.
        let ways = || (links.size(item) as i32).max(0) as u32;
        links.open_items().contains(item).then(ways)
    }

    /// The number of open branches.
    pub fn depth(&self) -> usize {
        self.untried.len()
    }

    fn force(&mut self, mut next: usize) -> Event {
        match self.dance.links.next_forced(&mut next) {
            Ok(Some(item)) => {
                self.phase = Phase::Forcing(next);
                let only = self.dance.links.below(item);
                let chosen = self.chosen_by(|dance| dance.links.take(item, only));
                chosen.map_or(Event::Narrow(item), |option| Event::Force { item, option })
            }
            Ok(None) => self.branch(),
            Err(Starved(item)) => {
                self.phase = Phase::GoingBack;
                Event::DeadEnd(item)
            }
        }
    }

    fn branch(&mut self) -> Event {
        let Some(fork) = self.dance.branch() else {
            self.phase = Phase::GoingBack;
            return Event::Cover;
        };
        self.phase = Phase::Trying;
        self.untried.push(0..fork.children);
        Event::Branch(self.dance.item_at(self.depth() - 1))
    }

    fn try_next(&mut self) -> Option<Event> {
        let child = self.untried.last_mut()?.next()?;
        let depth = self.depth() - 1;
        self.phase = Phase::Forcing(0);
        let chosen = self.chosen_by(|dance| dance.take_child(depth, child));
        Some(chosen.map_or(Event::Narrow(self.dance.item_at(depth)), Event::Try))
    }

    fn go_back(&mut self) -> Option<Event> {
        let depth = self.untried.iter().rposition(|rest| !rest.is_empty())?;
        self.untried.truncate(depth + 1);
        self.dance.return_to(depth);
        self.phase = Phase::Trying;
        Some(Event::Backtrack(self.dance.item_at(depth)))
    }

    /// Makes a move, and returns the option that it chose, if any.
    fn chosen_by(&mut self, make_move: impl FnOnce(&mut Dance)) -> Option<usize> {
        let before = self.chosen().len();
        make_move(&mut self.dance);
        self.chosen().get(before).copied()
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        match self.phase {
            Phase::Forcing(next) => Some(self.force(next)),
            Phase::Trying => self.try_next(),
            Phase::GoingBack => self.go_back(),
        }
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Trace");
        fields
            .field("chosen", &self.chosen())
            .finish_non_exhaustive()
    }
}
