//! A game in progress, free of input and output: the position, undo and redo, saves, and why each
//! candidate went.
//!
//! ```
//! use pavane::game::{Action, Elimination, Game};
//! use pavane::Puzzle;
//!
//! let puzzle: Puzzle = "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7".parse()?;
//! let mut game = Game::new(puzzle.into(), Elimination::Automatic);
//! game.apply(Action::OnlyChoice)?;
//! assert_eq!(game.unsolved_count(), 52);
//! game.rewind();
//! assert_eq!(game.unsolved_count(), 59);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod edit;
mod event;
mod history;
mod save;
mod schema;
mod spelling;
mod state;
mod turn;

pub use action::{Action, Elimination};
pub use event::{Cause, Event};
pub use history::Game;
pub use save::SaveError;
pub use turn::Turn;
