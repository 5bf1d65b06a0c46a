//! The clues round a grid's picture.

use crate::frame::Line;
use crate::overlay::Overlay;

/// How many columns the clues take on the left of a picture, and on its right.
pub fn margins(overlay: &Overlay, size: usize) -> [usize; 2] {
    [0, size + 1].map(|col| {
        let widths = (0..=size + 1).map(|row| overlay.clue(row, col).chars().count());
        widths
            .max()
            .filter(|&width| width > 0)
            .map_or(0, |width| width + 1)
    })
}

/// The picture with the clues beside the middle of their rows and columns. There is a wall or a gap
/// beside each of its columns, and its lines stay of one width.
pub fn surround(lines: Vec<Line>, overlay: &Overlay, widths: &[usize]) -> Vec<Line> {
    let size = widths.len();
    let [left, right] = margins(overlay, size);
    let flanked = |row: Option<usize>, middle: &str| {
        let clue = |col| row.map_or("", |row| overlay.clue(row, col));
        let before = if left > 0 {
            format!("{} ", clue(0))
        } else {
            String::new()
        };
        let after = if right > 0 {
            format!(" {}", clue(size + 1))
        } else {
            String::new()
        };
        format!("{before:>left$}{middle}{after:<right$}")
    };
    let edge = |row: usize| {
        let mut text = String::new();
        for (col, width) in (1..).zip(widths) {
            let clue = overlay.clue(row, col);
            let indent = (width / 2 + 1).saturating_sub(clue.chars().count() / 2);
            text += &format!("{:indent$}{clue:<room$}", "", room = width + 1 - indent);
        }
        let text = flanked(Some(row), &(text + " "));
        (!text.trim().is_empty()).then_some(Line { row: None, text })
    };
    let mut all = Vec::from_iter(edge(0));

    for alike in lines.chunk_by(|a, b| a.row == b.row) {
        for (index, line) in alike.iter().enumerate() {
            let clued = line.row.filter(|_| index == (alike.len() - 1) / 2);
            let text = flanked(clued.map(|row| row + 1), &line.text);
            all.push(Line {
                row: line.row,
                text,
            });
        }
    }
    all.extend(edge(size + 1));
    all
}
