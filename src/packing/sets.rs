//! The well-known sets of pieces.

use super::motion::{Freedom, Motion};
use super::shape::Shape;

pub struct Set {
    pub name: &'static str,
    /// Each piece's name and drawing, with a space between rows and a `|` between layers.
    pieces: &'static [(&'static str, &'static str)],
}

/// The tetrominoes have small letters, so that they can be used beside the pentominoes.
pub const SETS: [Set; 3] = [
    Set {
        name: "tetrominoes",
        pieces: &[
            ("i", "####"),
            ("l", "#. #. ##"),
            ("o", "## ##"),
            ("s", ".## ##."),
            ("t", "### .#."),
        ],
    },
    Set {
        name: "pentominoes",
        pieces: &[
            ("F", ".## ##. .#."),
            ("I", "#####"),
            ("L", "#. #. #. ##"),
            ("N", "##.. .###"),
            ("P", "## ## #."),
            ("T", "### .#. .#."),
            ("U", "#.# ###"),
            ("V", "#.. #.. ###"),
            ("W", "#.. ##. .##"),
            ("X", ".#. ### .#."),
            ("Y", ".#.. ####"),
            ("Z", "##. .#. .##"),
        ],
    },
    Set {
        name: "soma",
        pieces: &[
            ("V", "#. ##"),
            ("L", "#. #. ##"),
            ("T", "### .#."),
            ("Z", "##. .##"),
            ("A", "#. ##|#. .."),
            ("B", "#. ##|.. .#"),
            ("P", "#. ##|.. #."),
        ],
    },
];

impl Set {
    pub fn pieces(&self) -> impl Iterator<Item = (&'static str, Shape)> {
        (self.pieces.iter()).map(|&(name, drawing)| (name, shape(drawing)))
    }

    pub fn is_flat(&self) -> bool {
        self.pieces().all(|(_, shape)| shape.extent()[0] == 1)
    }
}

fn shape(drawing: &str) -> Shape {
    let mut cells = Vec::new();
    for (layer, rows) in (0..).zip(drawing.split('|')) {
        for (row, marks) in (0..).zip(rows.split(' ')) {
            let filled = (0..).zip(marks.chars()).filter(|&(_, mark)| mark == '#');
            cells.extend(filled.map(|(col, _)| [layer, row, col]));
        }
    }
    Shape::new(cells)
}

/// The pieces that one of a set stands for, with their names. As is the custom, there are 18
/// one-sided pentominoes (F and F') and 63 fixed ones (F1 to F8).
pub fn forms(name: &str, shape: &Shape, freedom: Freedom) -> Vec<(String, Shape)> {
    let mut forms = vec![shape.clone()];
    if matches!(freedom, Freedom::Fixed | Freedom::OneSided) {
        for motion in Motion::all().filter(|motion| motion.keeps_layers()) {
            let moved = shape.moved(motion);
            let same = moved.orientations(freedom);
            if !forms.iter().any(|form| same.contains(form)) {
                forms.push(moved);
            }
        }
    }
    let is_numbered = freedom == Freedom::Fixed && forms.len() > 1;
    let name = |index: usize| match index {
        _ if is_numbered => format!("{name}{}", index + 1),
        0 => name.to_string(),
        _ => format!("{name}'"),
    };
    (0..).map(name).zip(forms).collect()
}
