//! The board, at the largest scale that fits. If none does, the part round the cursor is shown.

use pavane::{Cell, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::cell::{self, CellView, FAINT};
use super::scale::Scale;
use crate::frame::{self, Frame};
use crate::overlay::{self, Overlay};
use crate::rim;
use crate::terminal::Ink;

/// A whole board, drawn apart from the screen.
pub struct Board {
    picture: Buffer,
    cells: Vec<(Rect, Cell)>,
    scale: Scale,
    cursor: Rect,
}

impl Board {
    pub fn least_width(rules: &Rules) -> u16 {
        let margins: usize = rim::margins(&Overlay::new(rules), rules.size())
            .iter()
            .sum();
        Scale::SMALLEST.left_of(rules.size()) + margins as u16
    }

    pub fn fitting(app: &App, room: Rect) -> Board {
        let overlay = Overlay::new(app.rules());
        let mut board = Board::largest_empty(app.rules(), &overlay, room);
        board.colour_signs(&overlay);
        let wrong = wrong_cells(app);
        for &(area, cell) in &board.cells {
            let view = CellView {
                app,
                cell,
                area,
                scale: board.scale,
                is_wrong: wrong.contains(&cell),
                sign: overlay.sign(overlay::spot(cell)),
            };
            view.draw(&mut board.picture);
            if cell == app.cursor {
                board.cursor = area;
            }
        }
        board
    }

    fn largest_empty(rules: &Rules, overlay: &Overlay, room: Rect) -> Board {
        for scale in Scale::larger(rules.size() as u16) {
            let board = Board::empty(rules, overlay, scale);
            let Rect { width, height, .. } = board.picture.area;
            if width <= room.width && height <= room.height {
                return board;
            }
        }
        Board::empty(rules, overlay, Scale::SMALLEST)
    }

    fn empty(rules: &Rules, overlay: &Overlay, scale: Scale) -> Board {
        let width = usize::from(scale.width);
        let widths = vec![width; rules.size()];
        let frame = Frame::new(rules, overlay)
            .with_guides(scale.has_guides_between_rows)
            .with_height(scale.height.into());
        let lines = frame.draw(&widths, Ink::new(false), |_| " ".repeat(width));
        let lines = rim::surround(lines, overlay, &widths);
        let [margin, _] = rim::margins(overlay, rules.size());
        let place = |cell: Cell| {
            let top = lines
                .iter()
                .take_while(|line| line.row != Some(cell.row() - 1));
            let left = margin as u16 + scale.left_of(cell.col() - 1);
            (
                Rect::new(left, top.count() as u16, scale.width, scale.height),
                cell,
            )
        };
        let cells = rules.cells().map(place).collect();
        let mut picture = Buffer::with_lines(lines.into_iter().map(|line| line.text));
        for character in &mut picture.content {
            if frame::is_guide(character.symbol()) {
                character.set_style(FAINT);
            }
        }
        Board {
            picture,
            cells,
            scale,
            cursor: Rect::ZERO,
        }
    }

    /// The frame has put the signs between cells in their places, but in plain text.
    fn colour_signs(&mut self, overlay: &Overlay) {
        for &(area, cell) in &self.cells {
            let [row, col] = overlay::spot(cell);
            let beside = Rect::new(area.right(), area.y, 1, area.height);
            let below = Rect::new(area.x, area.bottom(), area.width, 1);
            let corner = Rect::new(area.right(), area.bottom(), 1, 1);
            for (spot, wall) in [
                ([row, col + 1], beside),
                ([row + 1, col], below),
                ([row + 1, col + 1], corner),
            ] {
                let Some(sign) = overlay.sign(spot) else {
                    continue;
                };
                for at in wall.positions() {
                    if self.picture[at].symbol().starts_with(sign.symbol) {
                        self.picture[at].set_style(cell::style_of(sign));
                    }
                }
            }
        }
    }

    /// The part of the picture that fits `room`, with the cursor as near its middle as can be.
    fn window(&self, room: Rect) -> Rect {
        let whole = self.picture.area;
        let width = whole.width.min(room.width);
        let height = whole.height.min(room.height);
        let middle = self.cursor.x + self.cursor.width / 2;
        let x = middle.saturating_sub(width / 2).min(whole.width - width);
        let y = self.cursor.y.saturating_sub(height / 2);
        Rect::new(x, y.min(whole.height - height), width, height)
    }

    /// Copies as much as fits `room`. Returns the area used, and where the cells are in it.
    pub fn show(&self, screen: &mut Buffer, room: Rect) -> (Rect, Vec<(Rect, Cell)>) {
        let window = self.window(room);
        let on_screen = |area: Rect| Rect {
            x: area.x - window.x + room.x,
            y: area.y - window.y + room.y,
            ..area
        };
        for (from, to) in window.positions().zip(on_screen(window).positions()) {
            screen[to] = self.picture[from].clone();
        }
        let mut visible = Vec::new();
        for &(area, cell) in &self.cells {
            if area.intersects(window) {
                visible.push((on_screen(area.intersection(window)), cell));
            }
        }
        (on_screen(window), visible)
    }
}

/// The cells that break a rule, and those that the hint points out.
fn wrong_cells(app: &App) -> Vec<Cell> {
    let mut wrong: Vec<Cell> = app.mistakes().iter().map(|each| each.cell()).collect();
    for clash in app.game.clashes() {
        wrong.extend(clash.cells());
    }
    wrong
}
