//! One entry of a game's history.

use std::sync::Arc;

use super::action::Action;
use super::event::Event;
use super::state::State;

/// One action, with all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) action: Action,
    pub(super) events: Arc<[Event]>,
    pub(super) state: State,
}

impl Turn {
    /// What was asked for.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// The changes to the candidates and the notes, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
