//! A packing for the terminal: walls round each piece, and layers side by side.

use anstyle::{Ansi256Color, Style};
use pavane::packing::{Packing, Placement};
use pavane::report::printable;
use ratatui::text::Span;

use crate::terminal::Ink;

/// The columns between two walls. With a row for each wall, a cell is then about square.
const CELL_WIDTH: usize = 3;

const BETWEEN_LAYERS: &str = "  ";

/// Layers that do not fit in this many columns go on below.
const MAX_WIDTH: usize = 80;

/// Light backgrounds from the 256 colours, one for each pentomino.
const COLOURS: [u8; 12] = [217, 153, 229, 151, 183, 216, 116, 218, 186, 147, 180, 252];
const BLACK: Ansi256Color = Ansi256Color(16);

/// By the walls that meet: 1 for the one above, 2 left, 4 right, 8 below.
const CORNERS: [&str; 16] = [
    " ", "╵", "╴", "┘", "╶", "└", "─", "┴", "╷", "│", "┐", "┤", "┌", "├", "┬", "┼",
];

pub fn picture(packing: &Packing, ink: Ink) -> String {
    let [_, rows, cols] = packing.extent();
    let width = cols * (CELL_WIDTH + 1) + 1 + BETWEEN_LAYERS.len();
    let mut text = String::new();
    for layers in packing.layers().chunks((MAX_WIDTH / width).max(1)) {
        for line in 0..=2 * rows {
            let parts = layers.iter().map(|layer| layer_line(layer, line, ink));
            text += Vec::from_iter(parts).join(BETWEEN_LAYERS).trim_end();
            text.push('\n');
        }
    }
    text
}

/// Even lines run between the rows of cells, and odd ones through them.
fn layer_line(layer: &[Vec<Option<Placement>>], line: usize, ink: Ink) -> String {
    // Counted from 1, so that the first row and column have neighbours.
    let at = |row: usize, col: usize| *layer.get(row.checked_sub(1)?)?.get(col.checked_sub(1)?)?;
    let (row, cols) = (line / 2 + 1, layer[0].len());
    let mut text = String::new();
    for col in 1..=cols + 1 {
        let (here, left) = (at(row, col), at(row, col - 1));
        let (above, diagonal) = (at(row - 1, col), at(row - 1, col - 1));
        let (edge, inside) = if line % 2 == 1 {
            let name = here.map_or("", Placement::name);
            let wall = (here != left).then(|| "│".into());
            (wall, Some(paint(here, &label(name), ink)))
        } else {
            let walls = [
                above != diagonal,
                left != diagonal,
                here != above,
                here != left,
            ];
            let corner: usize = (0..4).map(|bit| usize::from(walls[bit]) << bit).sum();
            let wall = (here != above).then(|| "─".repeat(CELL_WIDTH));
            ((corner > 0).then(|| CORNERS[corner].into()), wall)
        };
        text += &edge.unwrap_or_else(|| paint(here, " ", ink));
        if col <= cols {
            text += &inside.unwrap_or_else(|| paint(here, &label(""), ink));
        }
    }
    text
}

fn paint(placement: Option<Placement>, text: &str, ink: Ink) -> String {
    let Some(placement) = placement else {
        return text.into();
    };
    let background = Ansi256Color(COLOURS[placement.piece() % COLOURS.len()]);
    let style: Style = BLACK.on(background);
    ink.paint(style, text)
}

/// As much of a name as fits a cell, centred in it.
fn label(name: &str) -> String {
    let mut label = printable(name);
    while Span::raw(&label).width() > CELL_WIDTH {
        label.pop();
    }
    let spare = CELL_WIDTH - Span::raw(&label).width();
    " ".repeat(spare.div_ceil(2)) + &label + &" ".repeat(spare / 2)
}
