//! The screen as a whole: the board, the pane beside it, and the footer below.

use pavane::Cell;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Paragraph;

use super::app::{App, Question};
use super::board::Board;
use super::{footer, pane, rulebook};

/// On 80 columns, this leaves just room for a 9x9 board with all its pencil marks.
const USUAL_PANE: u16 = 24;
/// The pane gives way only to a board that would not fit even at its smallest.
const NARROWEST_PANE: u16 = 14;
/// Longer lines are hard to read.
const WIDEST_PANE: u16 = 70;
const WIDEST_RULES: u16 = 80;
/// The space between the board and the pane.
const GUTTER: u16 = 1;

/// What the last drawing gives the mouse and the scrolling keys to work on.
#[derive(Default)]
pub struct Targets {
    cells: Vec<(Rect, Cell)>,
    pub max_scroll: usize,
    /// How many lines are on show.
    pub page: u16,
}

impl Targets {
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Cell> {
        let at = Position { x, y };
        let (_, cell) = self.cells.iter().find(|(area, _)| area.contains(at))?;
        Some(*cell)
    }
}

pub fn draw(frame: &mut Frame, app: &App, coloured: bool) -> Targets {
    let whole = frame.area();
    let height = whole.height.saturating_sub(footer::HEIGHT);

    let above = Rect { height, ..whole };
    let (cells, max_scroll) = if app.question == Some(Question::Rules) {
        let width = above.width.min(WIDEST_RULES);
        (
            Vec::new(),
            rulebook::draw(frame, Rect { width, ..above }, app),
        )
    } else {
        let width = width_for_board(app, whole.width);
        let room = Rect { width, ..above };
        let (used, cells) = Board::fitting(app, room).show(frame.buffer_mut(), room);
        let beside = Rect::new(used.right() + GUTTER, 0, WIDEST_PANE, height);
        (cells, pane::draw(frame, beside.intersection(whole), app))
    };

    let below = Rect::new(whole.x, height, whole.width, whole.height - height);
    frame.render_widget(Paragraph::new(footer::lines(app, whole.width)), below);

    if !coloured {
        for character in &mut frame.buffer_mut().content {
            character.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
    Targets {
        cells,
        max_scroll,
        page: height,
    }
}

fn width_for_board(app: &App, screen: u16) -> u16 {
    // However narrow the screen, the board gets two thirds of it.
    let left_by = |pane: u16| screen.saturating_sub(pane + GUTTER).max(screen * 2 / 3);
    Board::least_width(app.rules()).clamp(left_by(USUAL_PANE), left_by(NARROWEST_PANE))
}
