//! The whole of the rules, on a screen of their own.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::app::App;
use super::text::WrappedText;
use crate::legend;

/// Returns how far it can be scrolled.
pub fn draw(frame: &mut Frame, area: Rect, app: &App) -> usize {
    let puzzle = app.game.puzzle();
    let mut text = WrappedText::new(area.width);
    if let Some(credit) = legend::credit(puzzle) {
        text.push(&credit, Style::new().bold());
    }
    text.push(&format!("Rules: {}", puzzle.rules()), Style::new());
    let headings = ["In the setter's words", "What is checked", "Where"];
    for (heading, paragraphs) in headings.into_iter().zip(legend::details(puzzle)) {
        if !paragraphs.is_empty() {
            text.push("", Style::new());
            text.push(heading, Style::new().underlined());
        }
        for paragraph in paragraphs {
            text.push_hanging(&paragraph, Style::new());
        }
    }
    let max_scroll = text.lines.len().saturating_sub(area.height.into());
    for (line, row) in text.lines[app.scroll.min(max_scroll)..]
        .iter()
        .zip(area.rows())
    {
        frame.render_widget(line, row);
    }
    max_scroll
}
