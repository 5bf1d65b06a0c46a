//! One cell of the board: a digit, or pencil marks.
//!
//! Colour only adds to what characters and styles already tell apart: `[5]` is a clue, `(5)` an
//! entry, `*(5)*` is in conflict or a mistake, and `>(5)<` is highlighted.

use pavane::{Candidate, Cell, Digit, DigitSet};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::app::App;
use super::scale::{FULL_DIGIT_WIDTH, Scale};
use crate::frame;
use crate::overlay::{ON_LINE, Sign};

pub const FAINT: Style = Style::new().dim();
const CLUE: Style = Style::new().bold();
const ENTRY: Style = Style::new().cyan();
const WRONG: Style = Style::new().red().bold();
const HIGHLIGHTED: Style = Style::new().yellow().bold().underlined();
const PATTERN: Style = Style::new().blue().bold().underlined();
const ELIMINATED: Style = Style::new().red().reversed().crossed_out();
const PLACED: Style = Style::new().green().reversed().bold();

pub fn style_of(sign: Sign) -> Style {
    Style::reset().fg(sign.colour.map_or(Color::Reset, Color::Indexed))
}

pub struct CellView<'a> {
    pub app: &'a App,
    pub cell: Cell,
    pub area: Rect,
    pub scale: Scale,
    pub is_wrong: bool,
    pub sign: Option<Sign>,
}

impl CellView<'_> {
    pub fn draw(&self, picture: &mut Buffer) {
        let CellView {
            app, cell, area, ..
        } = *self;
        if let Some(shade) = frame::shade(app.rules(), cell) {
            let last_corner = (area.right() - 1, area.bottom() - 1);
            picture[last_corner].set_char(shade).set_style(FAINT);
        }
        let is_bare = app.game.candidates().get(cell).len() != 1 && self.marks().is_empty();
        // Whatever is written takes the middle, and leaves a corner at most.
        if let Some(sign) = self.sign.filter(|sign| !is_bare && sign.symbol != ON_LINE) {
            picture[(area.x, area.y)]
                .set_char(sign.symbol)
                .set_style(style_of(sign));
        }
        match app.game.candidates().get(cell).single() {
            Some(digit) => self.draw_digit(picture, digit),
            None => self.draw_marks(picture),
        }
        if cell == app.cursor {
            for at in area.positions() {
                picture[at].modifier.toggle(Modifier::REVERSED);
            }
        }
    }

    fn centre(&self, picture: &mut Buffer, text: &str, style: Style) {
        let area = self.area;
        let x = area.x + area.width.saturating_sub(text.chars().count() as u16) / 2;
        let y = area.y + (area.height - 1) / 2;
        picture.set_stringn(x, y, text, area.width.into(), Style::reset().patch(style));
    }

    fn draw_digit(&self, picture: &mut Buffer, digit: Digit) {
        let (plain, style) = if self.app.is_clue(self.cell) {
            (format!("[{digit}]"), CLUE)
        } else {
            (format!("({digit})"), ENTRY)
        };
        let inner = if self.area.width < FULL_DIGIT_WIDTH {
            digit.to_string()
        } else {
            plain.clone()
        };
        if self.is_wrong {
            self.centre(picture, &format!("*{inner}*"), WRONG);
        } else if self.app.highlight == Some(digit) {
            self.centre(picture, &format!(">{inner}<"), HIGHLIGHTED);
        } else {
            self.centre(picture, &plain, style);
        }
    }

    fn draw_marks(&self, picture: &mut Buffer) {
        let CellView { area, scale, .. } = *self;
        let marks = self.marks();
        if marks.is_empty() {
            let (symbol, style) = match self.sign {
                _ if self.is_wrong => ('*', WRONG),
                Some(sign) => (sign.symbol, style_of(sign)),
                None => ('·', FAINT),
            };
            return self.centre(picture, &symbol.to_string(), style);
        }
        let across = usize::from(area.width / scale.stride);
        let mut shown = marks;
        if !scale.has_place_for_each_mark() && marks.len() > across {
            shown = self.most_wanted(marks, across - 1);
            picture[(area.right() - 1, area.y)].set_char('+');
        }
        for (rank, digit) in shown.iter().enumerate() {
            let place = if scale.has_place_for_each_mark() {
                usize::from(digit.get()) - 1
            } else {
                rank
            };
            let x = area.x + scale.stride * (place % across + 1) as u16 - 1;
            let y = area.y + (place / across) as u16;
            let style = Style::reset().patch(self.style_of(digit));
            picture[(x, y)].set_char(digit.symbol()).set_style(style);
        }
    }

    /// A step's candidates are shown even where the player has not noted them. One that eliminates
    /// can only be followed with all candidates on show.
    fn marks(&self) -> DigitSet {
        if let Some(hint) = &self.app.hint
            && let Some(step) = hint.shown_step()
            && !step.eliminations().is_empty()
        {
            return hint.lesson.start().get(self.cell);
        }
        let mut marks = self.app.marks(self.cell);
        for digit in self.app.rules().digits() {
            if self.style_in_step(digit).is_some() {
                marks |= digit;
            }
        }
        marks
    }

    /// `count` of `marks`, with those of the step and the highlight before any others.
    fn most_wanted(&self, marks: DigitSet, count: usize) -> DigitSet {
        let is_wanted = |&digit: &Digit| {
            self.style_in_step(digit).is_some() || self.app.highlight == Some(digit)
        };
        let (wanted, others): (Vec<Digit>, Vec<Digit>) = marks.iter().partition(is_wanted);
        wanted.into_iter().chain(others).take(count).collect()
    }

    fn style_of(&self, mark: Digit) -> Style {
        match self.style_in_step(mark) {
            Some(style) => style,
            None if self.app.highlight == Some(mark) => HIGHLIGHTED,
            None if self.is_wrong => WRONG,
            None => Style::new(),
        }
    }

    /// `None` if the candidate has no part in the step on show.
    fn style_in_step(&self, digit: Digit) -> Option<Style> {
        let step = self.app.shown_step()?;
        let cell = self.cell;
        let candidate = Candidate { cell, digit };
        if step.eliminations().contains(&candidate) {
            Some(ELIMINATED)
        } else if step.placements().contains(&candidate) {
            Some(PLACED)
        } else {
            step.pattern().contains(&candidate).then_some(PATTERN)
        }
    }
}
