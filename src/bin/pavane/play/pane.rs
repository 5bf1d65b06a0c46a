//! The pane beside the board: the state of the game, the last message, and the history, newest
//! first.

use pavane::game::{Cause, Event, Turn};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::app::App;
use crate::frame;
use pavane::report::printable;

/// Returns how far it can be scrolled, as far as that has been worked out.
pub fn draw(frame: &mut Frame, area: Rect, app: &App) -> u16 {
    let status = status(app)
        .into_iter()
        .flat_map(|(text, style)| wrap(&text, "", style, area.width));
    let mut lines: Vec<Line> = status.collect();
    let room = usize::from(area.height).saturating_sub(lines.len());
    let message = app
        .message
        .trim()
        .lines()
        .map(|text| (text.to_string(), "", Style::new().yellow().bold()));
    let gap = (!app.message.is_empty()).then(|| (String::new(), "", Style::new()));
    let history = app
        .game
        .history()
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(number, turn)| {
            let action = (format!("{number}. {}", turn.action()), "", Style::new());
            [action].into_iter().chain(
                reasons(turn)
                    .into_iter()
                    .map(|reason| (reason, "  ", Style::new().dim())),
            )
        });
    let body = message
        .chain(gap)
        .chain([("History".into(), "", Style::new().underlined())])
        .chain(history);
    let wrapped = body.flat_map(|(text, indent, style)| wrap(&text, indent, style, area.width));
    let body: Vec<Line> = wrapped.take(usize::from(app.scroll) + room + 50).collect();
    let most_scroll = body.len().saturating_sub(room);
    lines.extend(
        body.into_iter()
            .skip(usize::from(app.scroll).min(most_scroll)),
    );
    lines
        .into_iter()
        .zip(area.rows())
        .for_each(|(line, row)| frame.render_widget(line, row));
    most_scroll.try_into().unwrap_or(u16::MAX)
}

fn status(app: &App) -> Vec<(String, Style)> {
    let (cell, rules) = (app.cursor, app.game.puzzle().rules());
    let level = app
        .level
        .map_or(String::new(), |level| format!("{level}, "));
    let held = match app.game.candidates().get(cell).single() {
        Some(digit) if app.game.puzzle().clues().get(cell).is_some() => format!("clue {digit}"),
        Some(digit) => format!("entry {digit}"),
        None => app.marks(cell).to_string(),
    };
    let mode = if app.is_noting {
        ("Writing notes", Style::new().reversed())
    } else {
        ("Writing entries", Style::new())
    };
    let mut lines = vec![(
        format!("{level}{} to fill", app.game.unsolved_count()),
        Style::new().bold(),
    )];
    lines.extend(
        frame::legend(rules)
            .lines()
            .take(4)
            .map(|line| (line.into(), Style::new())),
    );
    lines.extend([
        (mode.0.into(), mode.1),
        (format!("{cell} {held}"), Style::new()),
        Default::default(),
    ]);
    lines
}

/// Why candidates went in a turn, with the cells that share a cause together.
fn reasons(turn: &Turn) -> Vec<String> {
    let is_news = |event: &&Event| match event.cause() {
        Cause::Player => false,
        // It changed the candidates alike.
        Cause::Technique(..) => !event.is_in_notes(),
        _ => true,
    };
    let losses: Vec<&Event> = turn.events().iter().filter(is_news).collect();
    let reason = |events: &[&Event]| {
        let change = |event: &&Event| match event.left().single().filter(|_| !event.is_in_notes()) {
            Some(digit) => format!("{}={digit}", event.cell()),
            None => format!("{}≠{}", event.cell(), event.removed()),
        };
        format!(
            "{}: {}",
            events.iter().map(change).collect::<Vec<_>>().join(" "),
            events[0].cause()
        )
    };
    losses
        .chunk_by(|a, b| a.cause() == b.cause())
        .map(reason)
        .collect()
}

/// Breaks `text` between words, or within one that is too long.
fn wrap(text: &str, indent: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let (width, mut lines) = (
        usize::from(width).saturating_sub(indent.len()).max(1),
        vec![String::new()],
    );
    let words: Vec<Vec<char>> = printable(text)
        .split_whitespace()
        .map(|word| word.chars().collect())
        .collect();
    for word in words.iter().flat_map(|word| word.chunks(width)) {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.extend(word),
            Some(line) if line.chars().count() + word.len() < width => {
                line.extend([' '].iter().chain(word))
            }
            _ => lines.push(word.iter().collect()),
        }
    }
    lines
        .into_iter()
        .map(|line| Line::from_iter([indent.to_string().into(), line.set_style(style)]))
        .collect()
}
