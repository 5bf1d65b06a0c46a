//! Pictures of the rules that f-puzzles and SudokuPad do not draw by themselves.
//!
//! Each names its rule as the setters' extensions of f-puzzles do, which then draw the rule in its
//! place.

use std::collections::HashSet;

use super::fields::{self, cells, lines, object, text};
use crate::base::json_value::{Object, Value};
use crate::board::constraint::{Line, Mark, Outside};
use crate::board::{Cell, Constraint, Rules};
use crate::format::programs::fpuzzles::drawings::{PICTURE_OF, is_picture};
use crate::format::programs::fpuzzles::entry::{self, Place, place_of};
use crate::format::programs::fpuzzles::{outside, usual_gap};

const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

/// Widths, in cells.
const THIN: f64 = 0.15;
const THICK: f64 = 0.25;

/// The name, and the colour, of each kind of indexer.
const INDEXERS: [(Mark, &str, &str); 3] = [
    (Mark::ColumnIndexer, "Column Indexer", "#D96A6A"),
    (Mark::RowIndexer, "Row Indexer", "#6A8FD9"),
    (Mark::BoxIndexer, "Box Indexer", "#62B862"),
];

/// Adds a picture of each such rule that the document's drawings do not yet show. A setter's own
/// pictures thus stay, with the colours that the rules text may speak of.
pub fn add_missing(document: &mut Object, rules: &Rules) {
    let mut page = Page {
        drawn: Drawn::of(document),
        document,
        size: rules.size(),
    };
    for constraint in rules.constraints() {
        match constraint {
            Constraint::Line(line, path) => page.line(*line, path),
            Constraint::Outside(clue, side) => {
                page.clue(*clue, outside::place_beside(*side, page.size))
            }
            Constraint::Custom(_) => page.stroke(
                constraint.kind().key(),
                &constraint.cells(page.size),
                "#B0B0B0",
                THIN,
            ),
            // Indexers come below, since those of a kind share an outline.
            Constraint::Mark(Mark::ColumnIndexer | Mark::RowIndexer | Mark::BoxIndexer, _) => {}
            // Both programs draw these.
            Constraint::Mark(Mark::Odd | Mark::Even | Mark::Minimum | Mark::Maximum, _)
            | Constraint::Named(_)
            | Constraint::ExtraRegion(_)
            | Constraint::Cage(_)
            | Constraint::Arrow(_)
            | Constraint::Dot(..)
            | Constraint::Quadruple(..)
            | Constraint::Clone(_)
            | Constraint::LittleKiller(..) => {}
        }
    }
    for (mark, name, colour) in INDEXERS {
        page.indexers(rules, mark, name, colour);
    }
}

/// What a document's own drawings cover.
struct Drawn {
    paths: HashSet<Vec<Place>>,
    /// Where a text stands.
    labelled: HashSet<Place>,
    /// The cells of the cages that picture a rule.
    outlined: HashSet<Place>,
}

impl Drawn {
    fn of(document: &Object) -> Drawn {
        let all = |key| entry::list(document, key).unwrap_or_default().iter();
        let places = |names: &Value| -> Vec<Place> {
            names
                .as_array()
                .unwrap_or_default()
                .iter()
                .filter_map(entry::place)
                .collect()
        };
        let members = |drawing: &Value| drawing.get("cells").map(places).unwrap_or_default();
        let paths = all("line").filter_map(|line| line.get("lines")?.as_array());
        Drawn {
            paths: paths.flatten().map(places).collect(),
            labelled: all("text").flat_map(members).collect(),
            outlined: all("cage")
                .filter(|cage| is_picture(cage))
                .flat_map(members)
                .collect(),
        }
    }

    fn has_path(&self, path: &[Cell]) -> bool {
        self.paths
            .contains(&Vec::from_iter(path.iter().copied().map(place_of)))
    }
}

struct Page<'a> {
    document: &'a mut Object,
    drawn: Drawn,
    size: usize,
}

impl Page<'_> {
    fn add(&mut self, key: &str, name: &str, mut fields: Vec<(&str, Value)>) {
        fields.push((PICTURE_OF, text(name)));
        self.document.append(key, object(fields));
    }

    fn line(&mut self, line: Line, path: &[Cell]) {
        let (name, colour, width) = match line {
            Line::Thermometer | Line::Palindrome | Line::Between => return,
            Line::SlowThermometer => ("Slow Thermometer", "#BDBDBD", THICK),
            Line::Renban => ("Renban", "#F58FD8", THICK),
            Line::Nabner => ("Nabner", "#EBD24A", THICK),
            Line::Whispers(gap) if gap == usual_gap(self.size) - 1 => {
                ("Dutch Whispers", "#6FDC6F", THICK)
            }
            Line::Whispers(_) => ("German Whispers", "#6FDC6F", THICK),
            Line::Lockout => ("Lockout", "#A9BCE8", THIN),
            Line::Entropic => ("Entropic Line", "#FFB36B", THICK),
            Line::Modular => ("Modular Line", "#3CB8B0", THICK),
            Line::RegionSum => ("Region Sum Line", "#5DB4F5", THICK),
            Line::DoubleArrow => ("Double Arrow", "#8C8C8C", THIN),
            Line::Zipper => ("Zipper Line", "#B48CE6", THICK),
        };
        if self.drawn.has_path(path) {
            return;
        }
        self.stroke(name, path, colour, width);
        let ends = [path[0], path[path.len() - 1]];
        let shape = |cell: Cell, side: f64| {
            vec![
                ("cells", cells(&[cell])),
                ("baseC", text(WHITE)),
                ("outlineC", text(colour)),
                ("fontC", text(BLACK)),
                ("width", side.into()),
                ("height", side.into()),
            ]
        };
        match line {
            Line::SlowThermometer => self.add("circle", name, shape(ends[0], 0.8)),
            Line::DoubleArrow => ends
                .into_iter()
                .for_each(|end| self.add("circle", name, shape(end, 0.8))),
            Line::Lockout => {
                for end in ends {
                    let mut diamond = shape(end, 0.6);
                    diamond.push(("angle", 45.into()));
                    self.add("rectangle", name, diamond);
                }
            }
            Line::Whispers(gap) if gap != usual_gap(self.size) => {
                self.label(name, cells(&path[..2]), gap, 0.4)
            }
            _ => {}
        }
    }

    fn stroke(&mut self, name: &str, path: &[Cell], colour: &str, width: f64) {
        if path.len() > 1 && !self.drawn.has_path(path) {
            let fields = vec![
                ("lines", lines(&[path])),
                ("outlineC", text(colour)),
                ("width", width.into()),
            ];
            self.add("line", name, fields);
        }
    }

    fn label(&mut self, name: &str, cells: Value, label: impl ToString, size: f64) {
        let fields = vec![
            ("cells", cells),
            ("value", text(label)),
            ("fontC", text(BLACK)),
            ("size", size.into()),
        ];
        self.add("text", name, fields);
    }

    /// The frame is a character, since the extensions take away no rectangle as their own.
    fn clue(&mut self, clue: Outside, place: Place) {
        let (name, frame) = match clue {
            Outside::Sandwich(_) => return,
            Outside::XSum(_) => ("X Sum", '◯'),
            Outside::Skyscraper(_) => ("Skyscraper", '▯'),
        };
        if !self.drawn.labelled.contains(&place) {
            let at = || Value::Array(vec![fields::place(place)]);
            self.label(name, at(), frame, 1.2);
            self.label(name, at(), clue.value(), 0.7);
        }
    }

    fn indexers(&mut self, rules: &Rules, mark: Mark, name: &str, colour: &str) {
        let is_due = |&cell: &Cell| {
            let is_marked = rules
                .constraints()
                .binary_search(&Constraint::Mark(mark, cell))
                .is_ok();
            is_marked && !self.drawn.outlined.contains(&place_of(cell))
        };
        let members: Vec<Cell> = rules.cells().filter(is_due).collect();
        if !members.is_empty() {
            let fields = vec![
                ("cells", cells(&members)),
                ("outlineC", text(colour)),
                ("fontC", text(BLACK)),
            ];
            self.add("cage", name, fields);
        }
    }
}
