//! The board, at the largest scale that fits.
//!
//! Colour only adds to what characters and styles already tell apart: `[5]` is a clue, `(5)` an
//! entry, `*(5)*` is in conflict or a mistake, and `>(5)<` is highlighted.

use pavane::{Candidate, Cell, Clash, Digit, DigitSet};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::app::App;
use crate::frame::{self, Frame};
use crate::terminal::Ink;

const CLUE: Style = Style::new().bold();
const ENTRY: Style = Style::new().cyan();
const FAINT: Style = Style::new().dim();
const WRONG: Style = Style::new().red().bold();
const HIGHLIGHTED: Style = Style::new().yellow().bold().underlined();
const PATTERN: Style = Style::new().blue().bold().underlined();
const ELIMINATED: Style = Style::new().red().reversed().crossed_out();
const PLACED: Style = Style::new().green().reversed().bold();

/// The size of a cell, in characters.
#[derive(Clone, Copy)]
struct Scale {
    width: u16,
    height: u16,
    /// From one mark to the next.
    stride: u16,
    has_rules_between_rows: bool,
}

impl Scale {
    /// From the largest. In those of one line, marks have no places of their own.
    fn all(size: u16) -> [Scale; 5] {
        let across = (size - 1).isqrt() + 1;
        let square = Scale {
            width: 2 * across + 1,
            height: size.div_ceil(across),
            stride: 2,
            has_rules_between_rows: true,
        };
        let flat = |width, height| Scale {
            width,
            height,
            stride: 1,
            has_rules_between_rows: false,
        };
        [
            square,
            Scale {
                has_rules_between_rows: false,
                ..square
            },
            flat(size.div_ceil(2).max(5), 2),
            flat(5, 1),
            flat(3, 1),
        ]
    }
}

/// A whole board, drawn apart from the screen.
pub struct Board {
    picture: Buffer,
    cells: Vec<(Rect, Cell)>,
    scale: Scale,
    cursor: Rect,
}

impl Board {
    pub fn least_width(app: &App) -> u16 {
        let size = app.game.puzzle().rules().size() as u16;
        let [.., smallest] = Scale::all(size);
        size * (smallest.width + 1) + 1
    }

    pub fn fitting(app: &App, room: Rect) -> Board {
        let [larger @ .., smallest] = Scale::all(app.game.puzzle().rules().size() as u16);
        let fits = |board: &Board| {
            board.picture.area.width <= room.width && board.picture.area.height <= room.height
        };
        let mut board = larger
            .into_iter()
            .map(|scale| Board::empty(app, scale))
            .find(fits)
            .unwrap_or_else(|| Board::empty(app, smallest));
        let mistakes = app.mistakes().into_iter().map(|mistake| mistake.cell());
        let wrong: Vec<Cell> = app
            .game
            .clashes()
            .iter()
            .flat_map(Clash::cells)
            .copied()
            .chain(mistakes)
            .collect();
        for (area, cell) in board.cells.clone() {
            match app.game.candidates().get(cell).single() {
                Some(digit) => {
                    board.digit(app, area, Candidate { cell, digit }, wrong.contains(&cell))
                }
                None => board.marks(app, area, cell, wrong.contains(&cell)),
            }
            if cell == app.cursor {
                area.positions()
                    .for_each(|at| board.picture[at].modifier.toggle(Modifier::REVERSED));
                board.cursor = area;
            }
        }
        board
    }

    fn empty(app: &App, scale: Scale) -> Board {
        let rules = app.game.puzzle().rules();
        let (size, width) = (rules.size(), usize::from(scale.width));
        let lines = Frame::new(rules).ruled(scale.has_rules_between_rows).draw(
            &vec![width; size],
            Ink::new(false),
            |_| " ".repeat(width),
        );
        let (mut tall, mut cells) = (Vec::new(), Vec::new());
        for (row, line) in lines {
            let area = |cell: Cell| {
                Rect::new(
                    (cell.col() as u16 - 1) * (scale.width + 1) + 1,
                    tall.len() as u16,
                    scale.width,
                    scale.height,
                )
            };
            cells.extend(
                rules
                    .cells()
                    .filter(|cell| Some(cell.row() - 1) == row)
                    .map(|cell| (area(cell), cell)),
            );
            tall.extend(std::iter::repeat_n(
                line,
                row.map_or(1, |_| scale.height.into()),
            ));
        }
        let mut picture = Buffer::with_lines(tall);
        picture
            .content
            .iter_mut()
            .filter(|cell| "┊┈·".contains(cell.symbol()))
            .for_each(|cell| _ = cell.set_style(FAINT));
        Board {
            picture,
            cells,
            scale,
            cursor: Rect::ZERO,
        }
    }

    fn centre(&mut self, area: Rect, text: &str, style: Style) {
        let left = area.x + area.width.saturating_sub(text.chars().count() as u16) / 2;
        self.picture.set_stringn(
            left,
            area.y + (area.height - 1) / 2,
            text,
            area.width.into(),
            style,
        );
    }

    /// A cell shows in its last corner that it is on a diagonal or in an extra region.
    fn shade(&mut self, app: &App, area: Rect, cell: Cell) {
        if let Some(shade) = frame::shade(app.game.puzzle().rules(), cell) {
            self.picture[(area.right() - 1, area.bottom() - 1)]
                .set_char(shade)
                .set_style(FAINT);
        }
    }

    fn digit(
        &mut self,
        app: &App,
        area: Rect,
        Candidate { cell, digit }: Candidate,
        is_wrong: bool,
    ) {
        self.shade(app, area, cell);
        let is_clue = app.game.puzzle().clues().get(cell).is_some();
        let (plain, style) = if is_clue {
            (format!("[{digit}]"), CLUE)
        } else {
            (format!("({digit})"), ENTRY)
        };
        let inner = if area.width < 5 {
            digit.to_string()
        } else {
            plain.clone()
        };
        match app.highlight == Some(digit) {
            _ if is_wrong => self.centre(area, &format!("*{inner}*"), WRONG),
            true => self.centre(area, &format!(">{inner}<"), HIGHLIGHTED),
            false => self.centre(area, &plain, style),
        }
    }

    fn marks(&mut self, app: &App, area: Rect, cell: Cell, is_wrong: bool) {
        self.shade(app, area, cell);
        let emphasis = |digit: Digit| {
            let (_, step) = app.shown_step()?;
            let kinds = [
                (step.eliminations(), ELIMINATED),
                (step.placements(), PLACED),
                (step.pattern(), PATTERN),
            ];
            kinds
                .into_iter()
                .find(|(candidates, _)| candidates.contains(&Candidate { cell, digit }))
                .map(|(_, style)| style)
        };
        // A step's candidates are shown even where the player has not noted them.
        let stressed: DigitSet = app
            .game
            .puzzle()
            .rules()
            .digits()
            .iter()
            .filter(|&digit| emphasis(digit).is_some())
            .collect();
        let digits = match app.shown_step() {
            Some((lesson, step)) if !step.eliminations().is_empty() => lesson.start().get(cell),
            _ => app.marks(cell) | stressed,
        };
        let plain = |digit| {
            if app.highlight == Some(digit) {
                HIGHLIGHTED
            } else if is_wrong {
                WRONG
            } else {
                Style::new()
            }
        };
        let Scale { stride, height, .. } = self.scale;
        let across = usize::from(area.width / stride);
        let is_crowded = height == 1 && digits.len() > across;
        let is_wanted = |&digit: &Digit| stressed.contains(digit) || app.highlight == Some(digit);
        let shown = digits
            .iter()
            .filter(is_wanted)
            .chain(digits.iter().filter(|digit| !is_wanted(digit)));
        let shown: DigitSet = shown
            .take(if is_crowded { across - 1 } else { usize::MAX })
            .collect();
        for (rank, digit) in shown.iter().enumerate() {
            let place = if height == 1 {
                rank
            } else {
                usize::from(digit.get()) - 1
            };
            let at = (
                area.x + stride - 1 + stride * (place % across) as u16,
                area.y + (place / across) as u16,
            );
            self.picture[at]
                .set_char(digit.symbol())
                .set_style(Style::reset().patch(emphasis(digit).unwrap_or(plain(digit))));
        }
        if is_crowded {
            self.picture[(area.right() - 1, area.y)].set_char('+');
        } else if digits.is_empty() {
            self.centre(
                area,
                if is_wrong { "*" } else { "·" },
                if is_wrong { WRONG } else { FAINT },
            );
        }
    }

    /// Copies as much as fits `room`, round the cursor. Returns the area used, and where the cells
    /// are in it.
    pub fn show(&self, screen: &mut Buffer, room: Rect) -> (Rect, Vec<(Rect, Cell)>) {
        let whole = self.picture.area;
        let (width, height) = (whole.width.min(room.width), whole.height.min(room.height));
        let start =
            |middle: u16, shown: u16, all: u16| middle.saturating_sub(shown / 2).min(all - shown);
        let window = Rect::new(
            start(self.cursor.x + self.cursor.width / 2, width, whole.width),
            start(self.cursor.y, height, whole.height),
            width,
            height,
        );
        let moved = |area: Rect| Rect {
            x: area.x - window.x + room.x,
            y: area.y - window.y + room.y,
            ..area
        };
        for (from, to) in window.positions().zip(moved(window).positions()) {
            screen[to] = self.picture[from].clone();
        }
        let visible = self
            .cells
            .iter()
            .filter(|(area, _)| area.intersects(window));
        (
            moved(window),
            visible
                .map(|&(area, cell)| (moved(area.intersection(window)), cell))
                .collect(),
        )
    }
}
