//! What the prompt says about a game.

use pavane::game::{Action, Cause, Event, Game, Turn};
use pavane::logic::Technique;
use pavane::{Candidate, Cell};

use super::language::{COMMANDS, Entry, nearest};
use crate::draw;
use crate::terminal::{BAD, GOOD, Ink};

pub fn action(turn: &Turn) -> String {
    if *turn.action() == Action::Reset {
        "reset grid".into()
    } else {
        turn.action().to_string()
    }
}

/// A cell as the commands name it.
fn name(cell: Cell) -> String {
    if cell.row().max(cell.col()) > 9 {
        cell.to_string()
    } else {
        format!("{}{}", cell.row(), cell.col())
    }
}

/// Whether an event is more than routine elimination or one of a search's many cells.
fn is_notable(event: &Event) -> bool {
    match event.cause() {
        _ if event.is_in_notes() => false,
        Cause::Peer(_) => event.left().len() == 1,
        cause => *cause != Cause::Search,
    }
}

/// What the last turn did.
pub fn outcome(game: &Game, debug: bool, ink: Ink) -> String {
    let Some(turn) = game.history().last() else {
        return String::new();
    };
    let mut text = String::new();
    if let Action::Steps(steps) = turn.action() {
        text.extend(steps.iter().map(|step| format!("{step}\n")));
    }
    for event in turn.events() {
        if debug && *event.cause() != Cause::Search {
            text += &format!("  {event}\n");
        }
        if *turn.action() != Action::Reset && is_notable(event) {
            text += &match (event.left().single(), event.cause()) {
                (Some(digit), _) => {
                    format!("Setting {} = {}\n", name(event.cell()), digit.symbol())
                }
                (None, Cause::Technique(..)) => String::new(),
                (None, _) if event.left().is_empty() => String::new(),
                (None, _) => format!("Cell {} now has {}\n", name(event.cell()), event.left()),
            };
        }
    }
    match turn.action() {
        Action::Reset if game.history().len() > 1 => text += "Back at the start.\n",
        Action::Reset => {}
        _ if turn.events().is_empty() => text += "Nothing changed.\n",
        _ if game.is_correct() => {
            text += &draw::grid(game.puzzle(), &game.candidates().solved(), &[], ink);
            text += &ink.paint(GOOD, "Solved.");
        }
        _ => {}
    }
    text + &conflict(game, ink)
}

pub fn conflict(game: &Game, ink: Ink) -> String {
    game.conflict().map_or(String::new(), |conflict| {
        format!("{} {conflict}.", ink.paint(BAD, "Conflict:"))
    })
}

pub fn hints(game: &Game) -> String {
    let lines = game
        .hints()
        .iter()
        .map(|&(cell, digits)| format!("Hint {} = {digits}\n", name(cell)));
    if game.hints().is_empty() {
        "There are no hints in force.".into()
    } else {
        lines.collect()
    }
}

pub fn history(game: &Game) -> String {
    let mut text = String::new();
    for (number, turn) in game.history().iter().enumerate() {
        let removed: usize = turn
            .events()
            .iter()
            .filter(|event| !event.is_in_notes())
            .map(|event| event.removed().len())
            .sum();
        let action = if number == 0 {
            "init grid".into()
        } else {
            action(turn)
        };
        text += &format!("{number}. {action} (candidates removed: {removed})\n");
        text.extend(
            turn.events()
                .iter()
                .filter(|event| is_notable(event))
                .map(|event| format!("     {event}\n")),
        );
    }
    text
}

pub fn why(game: &Game, cell: Cell) -> String {
    if let Some(clue) = game.puzzle().clues().get(cell) {
        return format!("{cell} is a clue: {clue}");
    }
    let left = game.candidates().get(cell);
    let mut text = if left.is_empty() {
        format!("{cell} has no candidate\n")
    } else {
        format!("{cell} has {left}\n")
    };
    for digit in game.puzzle().rules().digits() - left {
        text += &match game.why(Candidate { cell, digit }) {
            Some((turn, event)) => format!("  not {digit}: {} (turn {turn})\n", event.cause()),
            None => format!("  not {digit}: the puzzle's pencil marks\n"),
        };
    }
    text
}

pub fn help(topic: &str) -> Result<String, String> {
    let topic = topic.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Ok(technique) = topic.trim_start_matches("use ").parse::<Technique>() {
        return Ok(format!(
            "{}: {}",
            technique.title(),
            technique.description()
        ));
    }
    let entries: Vec<&Entry> = COMMANDS
        .iter()
        .filter(|entry| entry.words.contains(&topic))
        .collect();
    let width = entries.iter().map(|entry| entry.usage().len()).max();
    let width = width.ok_or_else(|| {
        format!(
            "there is no such command; did you mean `{}`?",
            nearest(&topic).words
        )
    })?;
    let mut text: String = entries
        .iter()
        .map(|entry| format!("{:width$}  {}\n", entry.usage(), entry.help))
        .collect();
    if topic == "use" {
        text += &format!(
            "\nTechniques: {}.\n",
            Technique::ALL
                .iter()
                .map(|technique| technique.id())
                .collect::<Vec<_>>()
                .join(", ")
        );
    }
    if text.contains("CELL") {
        text += "\nA CELL is its row and then its column: 23, or r2c3.";
    }
    Ok(text)
}
