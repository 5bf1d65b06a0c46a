//! The colours of whole cells, and the small print in their top right corners.

use std::collections::BTreeMap;

use crate::board::Cell;
use crate::render::canvas::Pen;
use crate::render::path::{Colour, Path, moved};
use crate::render::sketch::{Layer, Sketch, centre};

/// In an extra region a colour stops this far from the cell's middle, so that the grey shows round it.
const SHORT_REACH: f32 = 0.34;
/// More labels than this in one corner are too small to read.
const MAX_LABELS: usize = 3;

#[derive(Default)]
pub struct Shades {
    colours: BTreeMap<Cell, Vec<Colour>>,
    /// Colours that give way to any other.
    faint: BTreeMap<Cell, Colour>,
    labels: BTreeMap<Cell, Vec<String>>,
}

impl Shades {
    /// A cell with several colours has a stripe of each.
    pub fn tint(&mut self, cell: Cell, colour: Colour) {
        let colours = self.colours.entry(cell).or_default();
        if !colours.contains(&colour) {
            colours.push(colour);
        }
    }

    pub fn tint_if_bare(&mut self, cell: Cell, colour: Colour) {
        self.faint.insert(cell, colour);
    }

    /// Returns whether there was room for it.
    pub fn label(&mut self, cell: Cell, text: String) -> bool {
        let labels = self.labels.entry(cell).or_default();
        if labels.contains(&text) {
            return true;
        }
        let has_room = labels.len() < MAX_LABELS;
        labels.extend(has_room.then_some(text));
        has_room
    }

    pub fn draw(mut self, is_in_extra_region: impl Fn(Cell) -> bool, sketch: &mut Sketch) {
        for (cell, colour) in self.faint {
            self.colours.entry(cell).or_insert_with(|| vec![colour]);
        }
        for (&cell, colours) in &self.colours {
            let reach = if is_in_extra_region(cell) {
                SHORT_REACH
            } else {
                0.5
            };
            let half = reach / colours.len() as f32;
            for (index, &colour) in colours.iter().enumerate() {
                let shift = (2 * index + 1) as f32 * half - reach;
                let middle = moved(centre(cell), [shift, 0.0], 1.0);
                let stripe = Path::rectangle(middle, [half, reach]);
                sketch.add(Layer::Shade, stripe.filled(colour));
            }
        }
        let (pen, room) = (Pen::new(0.21).grey(0.25), 0.5);
        for (&cell, labels) in &self.labels {
            let text = labels.join(" ");
            let corner = [0.41 - pen.label_width(&text).min(room) / 2.0, -0.32];
            sketch.label(&text, moved(centre(cell), corner, 1.0), pen, room);
        }
    }
}
