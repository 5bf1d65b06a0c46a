//! What a terminal can show of the constraints: signs in cells and between them, and clues round
//! the grid.
//!
//! ```text
//!            (25)
//!       ┌───────────┬──
//!       │ ◉ ═ · ○ · │
//!    35 │       ╲ X │
//! ```
//!
//! Only dots and outside clues are whole in it, if they find a place. The signs of the rest are an
//! aid, since digits hide them, and `legend` lists their cells.

// The library's enums are open to other crates, so a match on one needs a wildcard. This has clippy
// name each kind that would fall into it.
#![warn(clippy::wildcard_enum_match_arm)]

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use pavane::constraint::{Direction, Dot, Line, Mark, Outside, Side};
use pavane::{Cage, Cell, Constraint, Rules};

/// The widest clue above or below a column: the narrowest cell, and the wall beside it.
const MAX_CLUE_WIDTH: usize = 4;
/// A sum from here up fills the wall above the narrowest cell.
const LONG_SUM: u32 = 100;

/// The sign of a cell that a line passes through.
pub const ON_LINE: char = '•';

// Of the 256 colours, these show on dark and on light terminals.
const GREY: u8 = 245;
const BLUE: u8 = 33;

#[derive(Clone, Copy)]
pub struct Sign {
    pub symbol: char,
    pub colour: Option<u8>,
}

impl Sign {
    pub fn style(self) -> Style {
        Style::new().fg_color(self.colour.map(|index| Ansi256Color(index).into()))
    }
}

/// A row and a column in half cells: r1c1 is at `[2, 2]`, and its top left corner at `[1, 1]`.
pub type Spot = [usize; 2];

pub fn spot(cell: Cell) -> Spot {
    [2 * cell.row(), 2 * cell.col()]
}

fn between(a: Cell, b: Cell) -> Spot {
    [a.row() + b.row(), a.col() + b.col()]
}

/// How many rows and columns lie between them.
fn distance(a: Cell, b: Cell) -> [usize; 2] {
    [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())]
}

/// Whether it is one that walls and shades show, or that has no place.
pub fn is_part_of_frame(constraint: &Constraint) -> bool {
    matches!(
        constraint,
        Constraint::Named(_) | Constraint::ExtraRegion(_) | Constraint::Cage(_)
    )
}

pub struct Overlay<'a> {
    rules: &'a Rules,
    signs: BTreeMap<Spot, Sign>,
    /// By row and column, where 0 and one past the last are outside the grid.
    clues: BTreeMap<[usize; 2], String>,
    /// The constraints that are not whole in it, in order.
    pub rest: Vec<&'a Constraint>,
}

impl<'a> Overlay<'a> {
    pub fn new(rules: &'a Rules) -> Overlay<'a> {
        let mut overlay = Overlay {
            rules,
            signs: BTreeMap::new(),
            clues: BTreeMap::new(),
            rest: Vec::new(),
        };
        let all = rules
            .constraints()
            .iter()
            .filter(|one| !is_part_of_frame(one));
        // The first sign in a place keeps it, so the small ones go before the lines through them.
        for constraint in all.clone() {
            if !overlay.add(constraint) {
                overlay.rest.push(constraint);
            }
        }
        for constraint in all {
            if let Constraint::Line(line, cells) = constraint {
                overlay.add_path(cells, look(*line).0, thick);
            } else if let Constraint::Arrow(arrow) = constraint {
                for cells in arrow.lines() {
                    overlay.add_path(cells, GREY, pointing);
                }
            }
        }
        overlay
    }

    pub fn is_empty(&self) -> bool {
        self.signs.is_empty() && self.clues.is_empty()
    }

    pub fn has_signs_between_rows(&self) -> bool {
        self.signs.keys().any(|[row, _]| row % 2 == 1)
    }

    pub fn sign(&self, spot: Spot) -> Option<Sign> {
        self.signs.get(&spot).copied()
    }

    /// The clue at this row and column, or the empty text.
    pub fn clue(&self, row: usize, col: usize) -> &str {
        self.clues.get(&[row, col]).map_or("", String::as_str)
    }

    /// Returns whether it is now shown whole.
    fn add(&mut self, constraint: &Constraint) -> bool {
        let size = self.rules.size();
        let cells = constraint.cells(size);
        let (marked, symbol, colour) = match constraint {
            Constraint::Dot(dot, [a, b]) => return self.add_dot(*dot, *a, *b),
            Constraint::Outside(clue, side) => return self.add_outside(*clue, *side),
            Constraint::LittleKiller(_, way, sum) => return self.add_killer(&cells, *way, *sum),
            Constraint::Quadruple(..) => {
                if let [first, _, _, last] = cells[..]
                    && distance(first, last) == [1, 1]
                    && cells
                        .iter()
                        .all(|&cell| distance(first, cell)[1] + distance(last, cell)[1] == 1)
                {
                    self.put(between(first, last), '◎', None);
                }
                return false;
            }
            Constraint::Line(line, _) => match look(*line) {
                (colour, Ends::Bulb(bulb)) => (vec![cells[0]], bulb, colour),
                (colour, Ends::Both(end)) => (vec![cells[0], cells[cells.len() - 1]], end, colour),
                (_, Ends::Bare) => return false,
            },
            Constraint::Arrow(arrow) => (arrow.pill().to_vec(), '◯', GREY),
            Constraint::Clone(_) => (cells, '=', 136),
            Constraint::Mark(mark, _) => match mark_look(*mark) {
                Some((_, symbol, colour)) => (cells, symbol, colour),
                None => return false,
            },
            Constraint::Named(_)
            | Constraint::ExtraRegion(_)
            | Constraint::Cage(_)
            | Constraint::Custom(_) => return false,
            _ => return false,
        };
        for cell in marked {
            self.put(spot(cell), symbol, Some(colour));
        }
        false
    }

    /// Returns whether the place was free.
    fn put(&mut self, spot: Spot, symbol: char, colour: Option<u8>) -> bool {
        let is_free = !self.signs.contains_key(&spot) && !self.tells_of_cages(spot);
        if is_free {
            self.signs.insert(spot, Sign { symbol, colour });
        }
        is_free
    }

    /// Whether a sign would hide a whole wall of a cage, or its sum.
    fn tells_of_cages(&self, [row, col]: Spot) -> bool {
        let mut cages = self.rules.cages().iter();
        match [row % 2, col % 2] {
            [0, 1] => {
                let is_beside =
                    |cell: &Cell| 2 * cell.row() == row && (2 * cell.col()).abs_diff(col) == 1;
                cages.flat_map(Cage::cells).any(is_beside)
            }
            [1, 0] => cages.any(|cage| {
                cage.sum() >= Some(LONG_SUM) && spot(cage.cells()[0]) == [row + 1, col]
            }),
            _ => false,
        }
    }

    fn add_dot(&mut self, dot: Dot, a: Cell, b: Cell) -> bool {
        let symbol = match dot {
            Dot::Difference(1) => '○',
            Dot::Ratio(2) => '●',
            Dot::X => 'x',
            Dot::V => 'v',
            // One with a number is left to the list, since it would pass for a plain one.
            Dot::Difference(_) | Dot::Ratio(_) => return false,
            _ => return false,
        };
        matches!(distance(a, b), [0, 1] | [1, 0]) && self.put(between(a, b), symbol, None)
    }

    fn add_path(&mut self, cells: &[Cell], colour: u8, stroke: fn([isize; 2]) -> char) {
        for step in cells.windows(2) {
            let (a, b) = (step[0], step[1]);
            if matches!(distance(a, b), [0, 1] | [1, 0] | [1, 1]) {
                let way = [
                    b.row().cmp(&a.row()) as isize,
                    b.col().cmp(&a.col()) as isize,
                ];
                self.put(between(a, b), stroke(way), Some(colour));
            }
        }
        for &cell in cells {
            self.put(spot(cell), ON_LINE, Some(colour));
        }
    }

    fn add_outside(&mut self, clue: Outside, side: Side) -> bool {
        let beyond = self.rules.size() + 1;
        let place = match side {
            Side::Top(col) => [0, col],
            Side::Bottom(col) => [beyond, col],
            Side::Left(row) => [row, 0],
            Side::Right(row) => [row, beyond],
        };
        match clue {
            Outside::Sandwich(sum) => self.put_clue(place, sum.to_string()),
            Outside::XSum(sum) => self.put_clue(place, format!("({sum})")),
            Outside::Skyscraper(count) => self.put_clue(place, format!("[{count}]")),
            _ => false,
        }
    }

    fn add_killer(&mut self, cells: &[Cell], direction: Direction, sum: u32) -> bool {
        let way = match direction {
            Direction::UpLeft => [-1, -1],
            Direction::UpRight => [-1, 1],
            Direction::DownLeft => [1, -1],
            Direction::DownRight => [1, 1],
        };
        let place = |steps: isize| {
            let first = [cells[0].row(), cells[0].col()];
            [0, 1].map(|axis| first[axis].saturating_add_signed(steps * way[axis]))
        };
        let cell_at = |steps: isize| {
            let [row, col] = place(steps);
            Cell::new(row, col).filter(|_| row.max(col) <= self.rules.size())
        };
        let is_whole_diagonal =
            cell_at(-1).is_none() && (0..).map_while(cell_at).eq(cells.iter().copied());
        let text = match way[1] {
            1 => format!("{sum}{}", pointing(way)),
            _ => format!("{}{sum}", pointing(way)),
        };
        is_whole_diagonal && self.put_clue(place(-1), text)
    }

    /// Returns whether there was room.
    fn put_clue(&mut self, place: [usize; 2], text: String) -> bool {
        // Bare numbers that filled their columns would run together.
        let width = text.chars().count() + usize::from(!text.starts_with('('));
        let has_room = width <= MAX_CLUE_WIDTH && !self.clues.contains_key(&place);
        if has_room {
            self.clues.insert(place, text);
        }
        has_room
    }
}

/// The stroke for a step so many rows down and columns across.
fn thick(way: [isize; 2]) -> char {
    match way {
        [0, _] => '═',
        [_, 0] => '║',
        [down, across] if down == across => '╲',
        _ => '╱',
    }
}

fn pointing([down, across]: [isize; 2]) -> char {
    [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(down + 1) as usize][(across + 1) as usize]
}

enum Ends {
    Bare,
    Bulb(char),
    Both(char),
}

/// The colours are those that the rules name.
fn look(line: Line) -> (u8, Ends) {
    match line {
        Line::Thermometer => (GREY, Ends::Bulb('◉')),
        Line::SlowThermometer => (GREY, Ends::Bulb('◌')),
        Line::Palindrome => (GREY, Ends::Bare),
        Line::Renban => (206, Ends::Bare),
        Line::Nabner => (178, Ends::Bare),
        Line::Whispers(_) => (34, Ends::Bare),
        Line::Between => (67, Ends::Both('◯')),
        Line::Lockout => (69, Ends::Both('◇')),
        Line::Entropic => (208, Ends::Bare),
        Line::Modular => (30, Ends::Bare),
        Line::RegionSum => (BLUE, Ends::Bare),
        Line::DoubleArrow => (GREY, Ends::Both('◯')),
        Line::Zipper => (135, Ends::Bare),
        _ => (GREY, Ends::Bare),
    }
}

/// What several are called, their sign and its colour.
pub fn mark_look(mark: Mark) -> Option<(&'static str, char, u8)> {
    Some(match mark {
        Mark::Odd => ("odd cells", 'o', GREY),
        Mark::Even => ("even cells", 'e', GREY),
        Mark::Minimum => ("minimum cells", '▽', GREY),
        Mark::Maximum => ("maximum cells", '△', GREY),
        Mark::ColumnIndexer => ("column indexers", '↔', 167),
        Mark::RowIndexer => ("row indexers", '↕', BLUE),
        Mark::BoxIndexer => ("box indexers", '□', 34),
        _ => return None,
    })
}
