//! Paragraphs as lines for the screen.

use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::terminal::wrap;

const INDENT: &str = "  ";

pub struct WrappedText {
    width: usize,
    pub lines: Vec<Line<'static>>,
}

impl WrappedText {
    pub fn new(width: u16) -> WrappedText {
        WrappedText {
            width: width.into(),
            lines: Vec::new(),
        }
    }

    pub fn push(&mut self, paragraph: &str, style: Style) {
        self.push_with(["", ""], paragraph, style);
    }

    pub fn push_indented(&mut self, paragraph: &str, style: Style) {
        self.push_with([INDENT, INDENT], paragraph, style);
    }

    /// Indents all lines but the first.
    pub fn push_hanging(&mut self, paragraph: &str, style: Style) {
        self.push_with(["", INDENT], paragraph, style);
    }

    fn push_with(&mut self, [mut indent, later]: [&'static str; 2], paragraph: &str, style: Style) {
        for line in wrap(paragraph, self.width.saturating_sub(later.len())) {
            self.lines
                .push(Line::from_iter([indent.into(), line.set_style(style)]));
            indent = later;
        }
    }
}
