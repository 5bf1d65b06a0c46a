//! The words that go with a grid, broken into lines.

use super::canvas::{Canvas, Pen};
use super::constraints::Sample;
use super::path::{Point, moved};
use super::sketch::Layer;
use super::typeface;

/// The type of words that have all the room that they need, in points.
pub const WORDS_TYPE: f32 = 9.0;

// In ems.
const LEADING: f32 = 1.25;
const BETWEEN_PARAGRAPHS: f32 = 0.3;
/// Between the setter's words and ours.
const BETWEEN_PARTS: f32 = 0.9;
const SAMPLE_HEIGHT: f32 = 1.25;
/// The room for a sample, and a space after it.
const INDENT: f32 = 3.0 * SAMPLE_HEIGHT + 0.5;

/// What the setter wrote, and then a key to the rules that were applied.
#[derive(Clone)]
pub struct Words {
    /// A line that says whose they are.
    pub lead: Option<&'static str>,
    pub own: Vec<String>,
    pub key: Vec<(Option<Sample>, String)>,
}

/// One line of text.
pub struct Row<'a> {
    text: String,
    sample: Option<&'a Sample>,
    indent: f32,
    pen: Pen,
    /// With any space above it.
    height: f32,
}

impl Words {
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of paragraphs.
    pub fn len(&self) -> usize {
        self.own.len() + self.key.len()
    }

    /// Keeps what `other` has too. The setter's words make sense only as a whole.
    pub fn keep_shared(&mut self, other: &Words) {
        if self.own != other.own {
            self.own.clear();
        }
        self.key.retain(|entry| other.explains(entry));
    }

    pub fn remove_shared(&mut self, other: &Words) {
        if self.own == other.own {
            self.own.clear();
        }
        self.key.retain(|entry| !other.explains(entry));
    }

    /// Whether the key has the same sentence, beside the same sort of picture.
    fn explains(&self, (sample, text): &(Option<Sample>, String)) -> bool {
        self.key.iter().any(|(own_sample, own_text)| {
            let mut samples = own_sample.iter().zip(sample);
            own_text == text && samples.all(|(a, b)| a.sketch.has_paths_of(&b.sketch))
        })
    }

    /// The lines in type of this size, none wider than `width`.
    pub fn rows(&self, size: f32, width: f32) -> Vec<Row<'_>> {
        let has_samples = self.key.iter().any(|(sample, _)| sample.is_some());
        let indent = if has_samples { INDENT * size } else { 0.0 };
        let own = self
            .lead
            .into_iter()
            .chain(self.own.iter().map(String::as_str));
        let own = own.map(|text| (text, None, 0.0, 0.0));
        let key = (self.key.iter()).map(|(sample, text)| (&**text, sample.as_ref(), indent, 0.2));

        let leads = usize::from(self.lead.is_some());
        let start_of_key = (!self.own.is_empty()).then_some(leads + self.own.len());

        let mut rows = Vec::new();
        for (index, (text, mut sample, indent, grey)) in own.chain(key).enumerate() {
            let pen = Pen::new(size).grey(grey);
            let mut space = match index {
                0 => 0.0,
                _ if Some(index) == start_of_key => BETWEEN_PARTS,
                _ => BETWEEN_PARAGRAPHS,
            };
            for text in wrap(text, pen, width - indent) {
                rows.push(Row {
                    text,
                    sample: sample.take(),
                    indent,
                    pen,
                    height: size * (LEADING + std::mem::take(&mut space)),
                });
            }
        }
        rows
    }
}

pub fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.height).sum()
}

/// Writes the rows one under another, from `corner`.
pub fn write(rows: &[Row], canvas: &mut Canvas, [left, mut top]: Point) {
    for row in rows {
        top += row.height;
        let size = row.pen.size;
        canvas.text(&row.text, [left + row.indent, top - 0.3 * size], row.pen);
        if let Some(sample) = row.sample {
            let unit = SAMPLE_HEIGHT * size / sample.height;
            let middle = [left + 1.5 * SAMPLE_HEIGHT * size, top - 0.62 * size];
            let origin = moved(middle, sample.middle, -unit);
            for layers in [&Layer::BELOW_GRID[..], &[Layer::Badge]] {
                sample.sketch.show(layers, canvas, origin, unit);
            }
        }
    }
}

/// Breaks between words, or within one that is too long for a line.
pub fn wrap(text: &str, pen: Pen, room: f32) -> Vec<String> {
    let (mut lines, mut line, mut width) = (Vec::new(), String::new(), 0.0);
    for word in typeface::printable(text).split_whitespace() {
        if !line.is_empty() {
            width += pen.width(" ");
            if width + pen.width(word) > room {
                lines.push(std::mem::take(&mut line));
                width = 0.0;
            } else {
                line.push(' ');
            }
        }
        for letter in word.chars() {
            let more = pen.width(letter.encode_utf8(&mut [0; 4]));
            if width + more > room && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                width = 0.0;
            }
            line.push(letter);
            width += more;
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}
