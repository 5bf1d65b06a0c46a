//! Packings as a picture: each piece in its colour and with its name, and layers side by side.

use std::collections::BTreeMap;

use super::canvas::{Canvas, HALF_HEIGHT, Pen};
use super::path::{Colour, Path, Point, moved};
use super::svg;
use super::theme::Theme;
use crate::packing::{Packing, Placement, Puzzle};

/// The side of a cell, in points. The other lengths are in cells.
const CELL: f32 = 24.0;
const MARGIN: f32 = 0.5;
const BETWEEN_LAYERS: f32 = 0.5;
const BETWEEN_PACKINGS: f32 = 1.5;

/// Packings stand side by side as far as they fit in this width.
const SHEET_WIDTH: f32 = 36.0;

/// One for each pentomino, and all light enough for black text.
const COLOURS: [u32; 12] = [
    0xf4a6a0, 0x9cc7f0, 0xf7e08a, 0xa5dba0, 0xcdb0ea, 0xf8c08a, 0x92dcd6, 0xf5b8dc, 0xd0e08c,
    0xb4b9f2, 0xd9bfa3, 0xd5d9dd,
];

type Layer<'a> = [Vec<Option<Placement<'a>>>];

/// Draws `packings` as one SVG picture, in rows.
///
/// ```
/// use pavane::packing::{Packer, Puzzle};
///
/// let puzzle: Puzzle = "board 2x3 \n piece domino 1x2 3".parse()?;
/// let packing = Packer::new().solve(&puzzle)?;
/// assert!(pavane::render::packings_svg(packing.as_slice()).starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn packings_svg(packings: &[Packing]) -> String {
    let mut canvas = Canvas::new([0.0; 2]);
    let (mut corner, mut far) = ([0.0; 2], [0.0f32; 2]);
    for packing in packings {
        let [layers, rows, cols] = packing.extent().map(|length| length as f32);
        let width = layers * (cols + BETWEEN_LAYERS) - BETWEEN_LAYERS;
        if corner[0] > 0.0 && corner[0] + width > SHEET_WIDTH {
            corner = [0.0, far[1] + BETWEEN_PACKINGS];
        }
        for (index, layer) in packing.layers().iter().enumerate() {
            let origin = moved(corner, [cols + BETWEEN_LAYERS, 0.0], index as f32);
            draw_layer(&mut canvas, layer, origin);
        }
        far = [far[0].max(corner[0] + width), far[1].max(corner[1] + rows)];
        corner[0] += width + BETWEEN_PACKINGS;
    }
    canvas.size = far.map(|length| CELL * (length + 2.0 * MARGIN));
    svg::write("Packing", &[canvas])
}

/// Draws the board of `puzzle` with some of its placements on it, such as those of a search that is
/// under way. It is an `svg` element for a screen.
pub fn placements_svg(puzzle: &Puzzle, placements: &[Placement], theme: Theme) -> String {
    let layers = puzzle.layers(placements.iter().copied());
    let [cols, rows] = [layers[0][0].len(), layers[0].len()].map(|length| length as f32);
    let origin = |layer: usize| [layer as f32 * (cols + BETWEEN_LAYERS), 0.0];
    let far = moved(origin(layers.len() - 1), [cols, rows], 1.0);
    let mut canvas = Canvas::new(far.map(|length| CELL * (length + 2.0 * MARGIN)));

    let square = |[layer, row, col]: [usize; 3]| {
        let corners = [(0, 1.0), (1, -1.0)];
        corners.map(|(by, inward)| {
            let corner = corner_of(origin(layer), row + by, col + by);
            moved(corner, [1.0, 1.0], inward)
        })
    };
    canvas.rectangles(puzzle.cells().map(square), 0.88);
    for (index, layer) in layers.iter().enumerate() {
        draw_layer(&mut canvas, layer, origin(index));
    }
    let content = svg::compact(canvas.shapes, theme);
    svg::inline("The board", canvas.size, 2.0, theme, &content)
}

/// The top left of a cell, in points.
fn corner_of(origin: Point, row: usize, col: usize) -> Point {
    moved(origin, [col as f32, row as f32], 1.0).map(|at| CELL * (at + MARGIN))
}

fn draw_layer(canvas: &mut Canvas, layer: &Layer, origin: Point) {
    let point = |row: usize, col: usize| corner_of(origin, row, col);
    let at = |row: usize, col: usize| *layer.get(row)?.get(col)?;
    let mut squares: BTreeMap<usize, Vec<[Point; 2]>> = BTreeMap::new();
    let (mut seams, mut walls, mut names) = (Vec::new(), Vec::new(), Vec::new());
    // One row and one column more, for the walls below and on the right.
    for row in 0..=layer.len() {
        for col in 0..=layer[0].len() {
            let (here, corner) = (at(row, col), point(row, col));
            let above = (at(row.wrapping_sub(1), col), point(row, col + 1));
            let left = (at(row, col.wrapping_sub(1)), point(row + 1, col));
            for (neighbour, end) in [above, left] {
                if neighbour != here {
                    walls.push([corner, end]);
                } else if here.is_some() {
                    seams.push([corner, end]);
                }
            }
            if let Some(placement) = here {
                let square = [corner, point(row + 1, col + 1)];
                squares.entry(placement.piece()).or_default().push(square);
                if above.0 != here && left.0 != here {
                    names.push((placement.name(), corner));
                }
            }
        }
    }
    for (piece, squares) in squares {
        canvas.path(Path::rectangles(squares).filled(Colour(COLOURS[piece % COLOURS.len()])));
    }
    canvas.lines(seams, 0.4, 1.0, None);
    canvas.lines(walls, 1.5, 0.0, None);
    for (name, corner) in names {
        let pen = Pen::new(0.5 * CELL).centred();
        let pen = pen.shrunk(pen.width(name), 0.8 * CELL);
        let middle = moved(corner, [0.5, 0.5], CELL);
        canvas.text(name, moved(middle, [0.0, HALF_HEIGHT], pen.size), pen);
    }
}
