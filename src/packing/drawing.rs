//! A shape as the text gives it: drawn row by row, or as the size of a box.

use super::motion::Point;
use super::shape::{Shape, points_within};

/// The most cells, filled or not, in a drawing or a box. That is 128x128, or 25x25x25 and some.
pub const MAX_VOLUME: usize = 1 << 14;

const TAB_STOP: usize = 8;

/// What is wrong with a line, and at which of its bytes.
pub type Fault = (usize, String);

fn too_large() -> String {
    format!("the shape is larger than the limit of {MAX_VOLUME} cells, gaps included")
}

/// The box that a word such as `6x10` or `3x4x5` stands for; `None` if it is another kind of word.
pub fn cuboid(word: &str) -> Option<Result<Shape, String>> {
    let is_number = |side: &str| !side.is_empty() && side.bytes().all(|c| c.is_ascii_digit());
    let length = |side| is_number(side).then(|| side.parse().unwrap_or(usize::MAX));
    let sides = word.split(['x', 'X', '×']).take(4).map(length);
    let extent = match sides.collect::<Option<Vec<usize>>>()?[..] {
        [rows, cols] => [1, rows, cols],
        [rows, cols, layers] => [layers, rows, cols],
        _ => return None,
    };
    Some(match extent.into_iter().fold(1, usize::saturating_mul) {
        0 => Err("a side cannot be 0".into()),
        1..=MAX_VOLUME => {
            let cells = points_within(extent.map(|side| side as i32));
            Ok(Shape::new(cells.collect()))
        }
        _ => Err(too_large()),
    })
}

/// Whether a mark is a cell or a gap, if it is either.
pub fn is_cell(mark: char) -> Option<bool> {
    match mark {
        '#' | 'X' | 'x' => Some(true),
        '.' => Some(false),
        _ => None,
    }
}

/// The rows so far. Layers stand side by side, with a `|` between them.
#[derive(Default)]
pub struct Drawing {
    cells: Vec<Point>,
    rows: usize,
    layers: usize,
    /// The first column that has a mark, and the one after the last.
    columns: Option<(usize, usize)>,
}

impl Drawing {
    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    pub fn add_row(&mut self, line: &str) -> Result<(), Fault> {
        let layers = line.split('|').count();
        if self.has_rows() && layers != self.layers {
            let cause = format!(
                "the first row has {} layers, and this has {layers}",
                self.layers
            );
            return Err((line.len() - line.trim_start().len(), cause));
        }
        self.layers = layers;
        let mut start = 0;
        for (layer, part) in line.split('|').enumerate() {
            let indent = &part[..part.len() - part.trim_start().len()];
            let at = start + indent.len();
            self.add_marks(layer, indent, part.trim())
                .map_err(|(offset, cause)| (at + offset, cause))?;
            start += part.len() + 1;
        }
        self.rows += 1;
        Ok(())
    }

    /// Adds one layer's part of a row.
    fn add_marks(&mut self, layer: usize, indent: &str, marks: &str) -> Result<(), Fault> {
        if let Some((at, mark)) = marks.char_indices().find(|&(_, c)| is_cell(c).is_none()) {
            return Err((at, stray(mark, marks)));
        }
        // A flat shape is as it looks. Between layers, spaces could be padding as well as gaps.
        let first = if self.layers == 1 { width(indent) } else { 0 };
        let end = first + marks.len();
        let (left, right) = self.columns.unwrap_or((first, end));
        if marks.is_empty() || (self.layers > 1 && end != right) {
            let cause = "with layers, all rows must be equally long: fill them out with `.`";
            return Err((0, cause.into()));
        }
        let (left, right) = (left.min(first), right.max(end));
        let face = (right - left).saturating_mul(self.rows + 1);
        if face.saturating_mul(self.layers) > MAX_VOLUME {
            return Err((0, too_large()));
        }
        self.columns = Some((left, right));
        for (col, mark) in (first..).zip(marks.chars()) {
            if is_cell(mark) == Some(true) {
                self.cells.push([layer, self.rows, col].map(|at| at as i32));
            }
        }
        Ok(())
    }

    /// `None` if it has no cell.
    pub fn into_shape(self) -> Option<Shape> {
        (!self.cells.is_empty()).then(|| Shape::new(self.cells))
    }
}

fn width(indent: &str) -> usize {
    indent.chars().fold(0, |width, c| match c {
        '\t' => (width + 1).next_multiple_of(TAB_STOP),
        _ => width + 1,
    })
}

fn stray(mark: char, marks: &str) -> String {
    let is_prose = marks
        .chars()
        .any(|c| c.is_alphanumeric() && is_cell(c).is_none());
    if marks.starts_with('#') && is_prose && marks.contains(' ') {
        "`#` is a cell; a comment begins with `//`".into()
    } else if mark.is_whitespace() {
        "a space within a row: write `.` for a gap, and `|` between layers".into()
    } else {
        format!("{mark:?} in a drawing: write `#` or `X` for a cell, and `.` for a gap")
    }
}
