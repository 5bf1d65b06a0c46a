//! A player's moves.

use pavane::game::{Action, Game};
use pavane::{Cell, Digit, DigitSet};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::edit::parse_cells;
use crate::game::{Standing, act, open, turn};
use crate::values::Result;

/// One gesture. It is made on the cells that are picked, and takes a turn for each.
#[derive(Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Move {
    /// Changes nothing.
    Look,
    Enter {
        #[tsify(type = "number")]
        digit: Digit,
    },
    /// Notes a digit in each cell, or takes it out if all have it.
    Note {
        #[tsify(type = "number")]
        digit: Digit,
    },
    Erase,
    FillNotes,
    Reset,
    /// Undoes or redoes up to this turn.
    GoTo {
        turn: usize,
    },
}

/// The game after a move. It throws if none of the cells can take that.
#[wasm_bindgen]
pub fn play(game: &str, cells: Vec<String>, gesture: Ts<Move>) -> Result<Ts<Standing>> {
    let (mut game, cells) = (open(game)?, parse_cells(&cells)?);
    let actions = match gesture.to_rust()? {
        Move::Look => Vec::new(),
        Move::Enter { digit } => {
            let cells = able_to_hold(&game, &cells, digit)?.into_iter();
            cells.map(|cell| Action::Enter(cell, digit)).collect()
        }
        Move::Note { digit } => notes(&game, &cells, digit)?,
        Move::Erase => without_clues(&game, &cells)?
            .into_iter()
            .map(Action::Erase)
            .collect(),
        Move::FillNotes => vec![Action::FillNotes],
        Move::Reset => vec![Action::Reset],
        Move::GoTo { turn: wanted } => {
            while turn(&game) > wanted && game.rewind().is_some() {}
            while turn(&game) < wanted && game.redo().is_some() {}
            Vec::new()
        }
    };
    for action in actions {
        act(&mut game, action)?;
    }
    Standing::of(game)
}

/// Those of `cells` that `suit`. If none does, the error is `why_not` for the first.
fn suitable(
    cells: &[Cell],
    suit: impl Fn(Cell) -> bool,
    why_not: impl Fn(Cell) -> String,
) -> Result<Vec<Cell>> {
    let found = Vec::from_iter(cells.iter().copied().filter(|&cell| suit(cell)));
    match cells.first() {
        Some(&first) if found.is_empty() => Err(JsError::new(&why_not(first))),
        _ => Ok(found),
    }
}

fn without_clues(game: &Game, cells: &[Cell]) -> Result<Vec<Cell>> {
    let is_open = |cell| game.puzzle().clues().get(cell).is_none();
    suitable(cells, is_open, |cell| format!("{cell} is a clue"))
}

fn able_to_hold(game: &Game, cells: &[Cell], digit: Digit) -> Result<Vec<Cell>> {
    let given = game.puzzle().candidates();
    let why_not = |cell| format!("the puzzle's pencil marks rule out {digit} in {cell}");
    suitable(
        &without_clues(game, cells)?,
        |cell| given.get(cell).contains(digit),
        why_not,
    )
}

fn notes(game: &Game, cells: &[Cell], digit: Digit) -> Result<Vec<Action>> {
    let (position, cells) = (game.position(), able_to_hold(game, cells, digit)?);
    let is_open = |cell| position.entry(cell).is_none();
    let cells = suitable(&cells, is_open, |cell| {
        format!("{cell} has an entry; erase it first")
    })?;
    let is_possible = |cell| game.candidates().get(cell).contains(digit);
    let cells = suitable(&cells, is_possible, |cell| {
        format!("{digit} is already ruled out in {cell}")
    })?;

    let marks = |cell| position.notes(cell).unwrap_or(DigitSet::EMPTY);
    let is_in_all = cells.iter().all(|&cell| marks(cell).contains(digit));
    let toggled = |cell| {
        if is_in_all {
            marks(cell) - digit
        } else {
            marks(cell) | digit
        }
    };
    Ok(cells
        .iter()
        .map(|&cell| Action::Note(cell, toggled(cell)))
        .collect())
}
