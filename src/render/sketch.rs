//! Shapes that are not yet on a page. Lengths are fractions of a cell, from the grid's top left.

use super::canvas::{Canvas, HALF_HEIGHT, Pen};
use super::path::{Path, Point, moved};
use crate::board::Cell;

/// What lies on what, from the bottom. The grid's own lines come just below `Badge`, and its digits
/// above all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The colour of a whole cell.
    Shade,
    Pill,
    Bulb,
    /// The inside of a shape in a cell, which lines run across.
    Inside,
    Line,
    /// What covers a part of its own line, as the inside of a hollow bulb does.
    Cap,
    /// The edge of such a shape, which no line may hide.
    Edge,
    /// What sits on the grid's lines, or outside them.
    Badge,
}

impl Layer {
    pub const BELOW_GRID: [Layer; 7] = {
        use Layer::*;
        [Shade, Pill, Bulb, Inside, Line, Cap, Edge]
    };
}

#[derive(Clone)]
enum Piece {
    Path(Path),
    /// With the middle of its letters.
    Label(String, Point, Pen),
}

#[derive(Clone, Default)]
pub struct Sketch(Vec<(Layer, Piece)>);

pub fn centre(cell: Cell) -> Point {
    [cell.col() as f32 - 0.5, cell.row() as f32 - 0.5]
}

/// Whether two different cells share a side or a corner.
pub fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())) == 1
}

impl Sketch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two are alike but for their labels.
    pub fn has_paths_of(&self, other: &Sketch) -> bool {
        self.paths().eq(other.paths())
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|(_, piece)| match piece {
            Piece::Path(path) => Some(path),
            Piece::Label(..) => None,
        })
    }

    pub fn add(&mut self, layer: Layer, path: Path) {
        if !path.steps.is_empty() {
            self.0.push((layer, Piece::Path(path)));
        }
    }

    /// Text round the point `middle`, made as small as it must be to fit `room`.
    pub fn label(&mut self, text: &str, middle: Point, pen: Pen, room: f32) {
        let pen = pen.centred().shrunk(pen.label_width(text), room);
        let label = Piece::Label(text.into(), middle, pen);
        self.0.push((Layer::Badge, label));
    }

    /// Draws some of the layers, with cells of side `unit`.
    pub fn show(&self, layers: &[Layer], canvas: &mut Canvas, origin: Point, unit: f32) {
        for layer in layers {
            for (_, piece) in self.0.iter().filter(|(own, _)| own == layer) {
                match *piece {
                    Piece::Path(ref path) => canvas.path(path.placed(origin, unit)),
                    Piece::Label(ref text, [x, y], pen) => {
                        let at = moved(origin, [x, y + HALF_HEIGHT * pen.size], unit);
                        let size = unit * pen.size;
                        canvas.label(text, at, Pen { size, ..pen });
                    }
                }
            }
        }
    }
}
