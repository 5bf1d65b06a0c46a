//! A game crosses as its save, so the page always holds what it would write to a file.

use pavane::format::Reader;
use pavane::game::{Action, Elimination, Game};
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::values::{NamedCells, Result, texts};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    save: String,
    /// The present position, as text.
    position: String,
    /// The present turn and the last that can be redone, from 0.
    turn: usize,
    last_turn: usize,
    /// How many cells have no digit.
    open: usize,
    is_solved: bool,
    clashes: Vec<NamedCells>,
}

impl Standing {
    pub fn of(mut game: Game) -> Result<Ts<Standing>> {
        let clash = |clash: &pavane::Clash| NamedCells {
            name: clash.to_string(),
            cells: texts(clash.cells()),
        };
        let mut standing = Standing {
            save: game.save()?,
            position: game.position().to_text(),
            turn: turn(&game),
            last_turn: turn(&game),
            open: game.unsolved_count(),
            is_solved: game.is_correct(),
            clashes: game.clashes().iter().map(clash).collect(),
        };
        while game.redo().is_some() {
            standing.last_turn += 1;
        }
        Ok(standing.into_ts()?)
    }
}

/// The saved game that `text` is, or else a new game of its puzzle.
pub fn open(text: &str) -> Result<Game> {
    Ok(Game::open(
        &Reader::new(text.as_bytes()).single()?,
        Elimination::Manual,
    )?)
}

/// What changes nothing is not recorded, and so leaves what can be redone.
pub fn act(game: &mut Game, action: Action) -> Result<()> {
    let mut after = game.clone();
    after.apply(action)?;
    if after.position() != game.position() {
        *game = after;
    }
    Ok(())
}

pub fn turn(game: &Game) -> usize {
    game.history().len() - 1
}
