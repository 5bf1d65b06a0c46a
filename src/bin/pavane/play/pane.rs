//! The pane beside the board: the state of the game, the last message, the constraints under the
//! cursor, and the history, newest first. All but the state can be scrolled.

use pavane::game::{Cause, Event, Turn};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::app::App;
use super::text::WrappedText;
use crate::{legend, overlay};

/// A long history is laid out only this far below the screen, which is more than one key scrolls.
const LINES_AHEAD: usize = 50;
/// A long list of cages must not crowd out the rest.
const MAX_LEGEND_LINES: usize = 4;
const MAX_CREDIT_LINES: usize = 2;

const PLAIN: Style = Style::new();

/// Returns how far it can be scrolled, as far as that has been worked out.
pub fn draw(frame: &mut Frame, area: Rect, app: &App) -> usize {
    let status = status(app, area.width);
    let room = usize::from(area.height).saturating_sub(status.len());
    let scroll = app.scroll;
    let body = body(app, area.width, scroll + room + LINES_AHEAD);
    let max_scroll = body.len().saturating_sub(room);
    let lines = status.iter().chain(&body[scroll.min(max_scroll)..]);
    for (line, row) in lines.zip(area.rows()) {
        frame.render_widget(line, row);
    }
    max_scroll
}

fn status(app: &App, width: u16) -> Vec<Line<'static>> {
    let mut text = WrappedText::new(width);
    let to_fill = format!("{} to fill", app.game.unsolved_count());
    match app.level {
        Some(level) => text.push(&format!("{level}, {to_fill}"), PLAIN.bold()),
        None => text.push(&to_fill, PLAIN.bold()),
    }
    // A long title would crowd out the rest, and the rules have all of it.
    if let Some(credit) = legend::credit(app.game.puzzle()) {
        let kept = text.lines.len() + MAX_CREDIT_LINES;
        text.push(&credit, PLAIN);
        text.lines.truncate(kept);
    }
    if legend::has_details(app.game.puzzle()) {
        text.push("Press i for the rules", PLAIN);
    } else {
        for line in legend::summary(app.rules()).lines().take(MAX_LEGEND_LINES) {
            text.push(line, PLAIN);
        }
    }
    if app.is_noting {
        text.push("Writing notes", PLAIN.reversed());
    } else {
        text.push("Writing entries", PLAIN);
    }
    let cell = app.cursor;
    let held = match app.game.candidates().get(cell).single() {
        Some(digit) if app.is_clue(cell) => format!("clue {digit}"),
        Some(digit) => format!("entry {digit}"),
        None => app.marks(cell).to_string(),
    };
    text.push(&format!("{cell} {held}"), PLAIN);
    text.push("", PLAIN);
    text.lines
}

/// The message, the constraints and the history, up to `max_lines`.
fn body(app: &App, width: u16, max_lines: usize) -> Vec<Line<'static>> {
    let mut text = WrappedText::new(width);
    for line in app.message.trim().lines() {
        text.push(line, PLAIN.yellow().bold());
    }
    if !app.message.is_empty() {
        text.push("", PLAIN);
    }
    let (size, before) = (app.rules().size(), text.lines.len());
    for constraint in app.rules().constraints() {
        if !overlay::is_part_of_frame(constraint) && constraint.cells(size).contains(&app.cursor) {
            text.push_hanging(&legend::with_cells(constraint, size), PLAIN);
        }
    }
    if text.lines.len() > before {
        text.push("", PLAIN);
    }
    text.push("History", PLAIN.underlined());
    for (number, turn) in app.game.history().iter().enumerate().rev() {
        if text.lines.len() >= max_lines {
            break;
        }
        text.push(&format!("{number}. {}", turn.action()), PLAIN);
        for reason in reasons(turn) {
            text.push_indented(&reason, PLAIN.dim());
        }
    }
    text.lines.truncate(max_lines);
    text.lines
}

/// Why candidates went in a turn, with the cells that share a cause together.
fn reasons(turn: &Turn) -> Vec<String> {
    let is_news = |event: &&Event| match event.cause() {
        Cause::Player => false,
        // It changed the candidates alike.
        Cause::Technique(..) => !event.is_in_notes(),
        _ => true,
    };
    let news: Vec<&Event> = turn.events().iter().filter(is_news).collect();
    let mut reasons = Vec::new();
    for events in news.chunk_by(|a, b| a.cause() == b.cause()) {
        let changes: Vec<String> = events.iter().copied().map(change).collect();
        reasons.push(format!("{}: {}", changes.join(" "), events[0].cause()));
    }
    reasons
}

fn change(event: &Event) -> String {
    match event.left().single() {
        Some(digit) if !event.is_in_notes() => format!("{}={digit}", event.cell()),
        _ => format!("{}≠{}", event.cell(), event.removed()),
    }
}
