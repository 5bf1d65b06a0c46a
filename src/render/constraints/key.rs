//! The key to a picture: each rule in words, beside a sample of how it is drawn.

use super::artist::{Artist, Artwork, DARK, SHADE};
use super::lines::{ARROW, DOTTED, Ornament, Palette};
use crate::base::words;
use crate::board::constraint::{Arrow, Direction, Dot, Line, Side};
use crate::board::{Cell, Constraint, Rule, Rules};
use crate::format::Symbols;
use crate::render::path::{Path, Point};
use crate::render::sketch::{Layer, Sketch, centre};

/// A constraint in small, to stand beside its rule.
#[derive(Clone)]
pub struct Sample {
    pub sketch: Sketch,
    pub middle: Point,
    /// It is up to three times as wide.
    pub height: f32,
}

/// A sentence for each kind of constraint, and then for each one that `artwork` leaves unclear.
pub fn key(rules: &Rules, artwork: &Artwork, symbols: Symbols) -> Vec<(Option<Sample>, String)> {
    let (all, size) = (rules.constraints(), rules.size());
    let palette = Palette::new(all);
    let tag = |constraint: &Constraint| match constraint {
        Constraint::Line(line, _) => palette.tag(*line),
        _ => None,
    };
    let mut key = Vec::new();
    for alike in all.chunk_by(|a, b| a.kind() == b.kind() && tag(a) == tag(b)) {
        let lead = tag(&alike[0]).map_or(String::new(), |tag| format!("Where marked {tag}: "));
        key.push((
            sample(&alike[0], size, &palette, symbols),
            lead + &Constraint::all_in_words(alike, size),
        ));
    }
    let note = |&number: &usize| (None, spelled_out(&all[number], size));
    key.extend(artwork.unclear.iter().map(note));
    key
}

/// It is drawn as the real one is, so the two cannot disagree.
fn sample(of: &Constraint, size: usize, palette: &Palette, symbols: Symbols) -> Option<Sample> {
    let [a, b, c] = [0, 1, 2].map(|index| Cell::at(index, size));
    let [below_a, below_b] = [0, 1].map(|index| Cell::at(size + index, size));
    let of_path = |path: Path| {
        let mut sketch = Sketch::default();
        sketch.add(Layer::Line, path);
        Some(Sample {
            sketch,
            middle: [0.0, 0.0],
            height: 1.0,
        })
    };
    let area = Path::rectangle([0.0, 0.0], [0.9, 0.4]);
    let slope = |rise: f32| Path::through([[-0.4, rise], [0.4, -rise]]).stroked(ARROW.colour, 0.05);
    let (stand_in, middle, height) = match of {
        Constraint::Named(Rule::RisingDiagonal) => return of_path(slope(0.4)),
        Constraint::Named(Rule::FallingDiagonal) => return of_path(slope(-0.4)),
        Constraint::Named(_) => return None,
        Constraint::ExtraRegion(_) => return of_path(area.filled(SHADE)),
        Constraint::Cage(_) => return of_path(area.stroked(DARK, 0.04).dashed(&[0.12, 0.14])),
        Constraint::Custom(_) => {
            let line = Path::through([[-1.0, 0.0], [1.0, 0.0]]);
            return of_path(line.stroked(DOTTED.colour, 0.1).dashed(&[0.01, 0.2]));
        }
        // A plain line is shown larger, for its thread to be seen.
        Constraint::Line(line, _) if palette.look(*line).ornament == Ornament::None => {
            (Constraint::Line(*line, vec![a, b]), [1.0, 0.5], 0.45)
        }
        Constraint::Line(line, _) => (Constraint::Line(*line, vec![a, b, c]), centre(b), 0.92),
        Constraint::Arrow(_) => {
            let arrow = Arrow::new(vec![a], vec![vec![a, b, c]]);
            (Constraint::Arrow(arrow), [1.2, 0.5], 0.92)
        }
        Constraint::Dot(dot, _) => {
            let plain = match dot {
                Dot::Difference(_) => Dot::Difference(1),
                Dot::Ratio(_) => Dot::Ratio(2),
                Dot::X | Dot::V => *dot,
            };
            (Constraint::Dot(plain, [a, b]), [1.0, 0.5], 0.4)
        }
        Constraint::Mark(mark, _) => (Constraint::Mark(*mark, below_b), centre(below_b), 1.0),
        Constraint::Quadruple(_, digits) => {
            let cells = vec![a, b, below_a, below_b];
            (
                Constraint::Quadruple(cells, digits.clone()),
                [1.0, 1.0],
                0.5,
            )
        }
        Constraint::Clone(_) => (Constraint::Clone(vec![[a, c]]), centre(b), 1.0),
        Constraint::LittleKiller(.., sum) => {
            let cells = (0..size).map(|row| Cell::at(row * (size + 1), size));
            let killer = Constraint::LittleKiller(cells.collect(), Direction::DownRight, *sum);
            (killer, [-0.42, -0.38], 0.66)
        }
        Constraint::Outside(clue, _) => {
            (Constraint::Outside(*clue, Side::Top(1)), [0.5, -0.45], 0.7)
        }
    };
    let all = [stand_in];
    let artwork = Artist::new(&all, size, palette, symbols).draw_all(&[]);
    Some(Sample {
        sketch: artwork.sketch,
        middle,
        height,
    })
}

/// A constraint with all its cells.
fn spelled_out(constraint: &Constraint, size: usize) -> String {
    let cells = match constraint {
        Constraint::Dot(..) | Constraint::Outside(..) => String::new(),
        Constraint::Arrow(arrow) => {
            let lines = arrow.lines().iter().map(|line| words::and(&line[1..]));
            let sums: String = lines.map(|line| format!("; a line on {line}")).collect();
            format!(", with its number in {}{sums}", words::and(arrow.pill()))
        }
        Constraint::Clone(pairs) => {
            let pairs = pairs.iter().map(|[a, b]| format!("{a} = {b}"));
            format!(", with {}", words::and(pairs))
        }
        Constraint::Line(Line::Whispers(gap), cells) => {
            format!(", with a gap of {gap}, on {}", words::and(cells))
        }
        _ => format!(", on {}", words::and(constraint.cells(size))),
    };
    format!("Note {constraint}{cells}.")
}
