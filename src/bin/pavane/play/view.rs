//! The screen as a whole: the board, the pane beside it, and the keys below.

use pavane::Cell;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::app::{App, Question};
use super::board::Board;
use super::input::KEYS;
use super::pane;
use pavane::report::printable;

/// The pane gives way only to a board that would not fit even at its smallest.
const NARROWEST_PANE: u16 = 14;
const USUAL_PANE: u16 = 24;
const WIDEST_PANE: u16 = 70;

/// What the last drawing gives the mouse and the scrolling keys to work on.
#[derive(Default)]
pub struct Targets {
    cells: Vec<(Rect, Cell)>,
    pub most_scroll: u16,
}

impl Targets {
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        self.cells
            .iter()
            .find(|(area, _)| area.contains(Position { x, y }))
            .map(|&(_, cell)| cell)
    }
}

pub fn draw(frame: &mut Frame, app: &App, coloured: bool) -> Targets {
    let whole = frame.area();
    let height = whole.height.saturating_sub(KEYS.len() as u16);
    let [usual, most] = [USUAL_PANE, NARROWEST_PANE].map(|pane| {
        whole
            .width
            .saturating_sub(pane + 1)
            .max(whole.width * 2 / 3)
    });
    let room = Rect {
        width: Board::least_width(app).clamp(usual, most),
        height,
        ..whole
    };
    let board = Board::fitting(app, room);
    let (used, cells) = board.show(frame.buffer_mut(), room);
    let beside = Rect::new(used.right() + 1, 0, WIDEST_PANE, height).intersection(whole);
    let most_scroll = pane::draw(frame, beside, app);
    frame.render_widget(
        Paragraph::new(footer(app, whole.width)),
        Rect {
            y: height,
            height: whole.height - height,
            ..whole
        },
    );
    if !coloured {
        frame
            .buffer_mut()
            .content
            .iter_mut()
            .for_each(|cell| (cell.fg, cell.bg) = (Color::Reset, Color::Reset));
    }
    Targets { cells, most_scroll }
}

fn footer(app: &App, width: u16) -> Vec<Line<'static>> {
    let size = app.game.puzzle().rules().size();
    let top = app
        .game
        .puzzle()
        .rules()
        .digits()
        .iter()
        .last()
        .map_or('9', |digit| digit.symbol());
    let digits = if size > 9 {
        format!("1-9A-{top}")
    } else {
        format!("1-{top}")
    };
    let keys = |keys: &[(&str, &str)]| {
        let spans = keys.iter().flat_map(|&(key, effect)| {
            [
                key.replace("1-9", &digits).bold(),
                Span::raw(format!(" {effect}  ")),
            ]
        });
        Line::from_iter(spans)
    };
    let typed = |label: &str, more: &[(&str, &str)]| {
        // The end of a long name is what is being typed.
        let name: Vec<char> = printable(&app.files.typed).chars().collect();
        let end: String = name[name
            .len()
            .saturating_sub(usize::from(width).saturating_sub(12))..]
            .iter()
            .collect();
        let line = Line::from_iter([label.to_string().bold(), end.into(), " ".reversed()]);
        vec![
            line,
            keys(
                &[
                    &[("Enter", "go on"), ("Ctrl-U", "clear"), ("Esc", "cancel")],
                    more,
                ]
                .concat(),
            ),
        ]
    };
    match app.question {
        None => KEYS.map(keys).into(),
        Some(Question::Highlight) => vec![keys(&[
            ("1-9", "highlight that digit"),
            ("Esc", "highlight none"),
        ])],
        Some(Question::SaveAs) => typed("Save as: ", &[]),
        Some(Question::Load) => typed("Open: ", &[("Tab", "unfinished games")]),
    }
}
