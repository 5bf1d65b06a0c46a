//! The walls round a grid's regions and cages, in box-drawing characters, and the signs on them.

use pavane::{Cage, Cell, Rule, Rules};

use crate::overlay::{Overlay, Spot};
use crate::terminal::{FRAME, Ink};

/// What stands between two cells, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    None,
    /// A dotted line, only to guide the eye.
    Guide,
    Cage,
    Region,
}

// The arms of a box-drawing character, as bits. Their sum is its index in the strings below.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;

const DOTTED_STROKES: &str = "   ┊        ┈  ·";
const LIGHT_STROKES: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";
const HEAVY_STROKES: &str = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

/// One line of a picture.
pub struct Line {
    /// The row of the grid, from 0, if the line has cells rather than walls.
    pub row: Option<usize>,
    pub text: String,
}

/// The cells on the two sides of a wall; `None` for a side that is outside the grid.
type Sides = [Option<Cell>; 2];

/// Rows and columns are counted from 0, and a wall is known by the cell to its right or below it.
pub struct Frame<'a> {
    rules: &'a Rules,
    overlay: &'a Overlay<'a>,
    /// How many lines a row of cells takes.
    height: usize,
    /// What stands where there is no wall.
    between_columns: Wall,
    between_rows: Wall,
}

impl<'a> Frame<'a> {
    pub fn new(rules: &'a Rules, overlay: &'a Overlay) -> Frame<'a> {
        Frame {
            rules,
            overlay,
            height: 1,
            between_columns: Wall::None,
            between_rows: Wall::None,
        }
    }

    /// Adds dotted lines between all columns, and perhaps all rows.
    pub fn with_guides(mut self, between_rows_too: bool) -> Frame<'a> {
        self.between_columns = Wall::Guide;
        if between_rows_too {
            self.between_rows = Wall::Guide;
        }
        self
    }

    /// Gives each row of cells this many lines, which all have its text.
    pub fn with_height(self, height: usize) -> Frame<'a> {
        Frame { height, ..self }
    }

    /// The lines of the picture. Each cell's text is as wide as its column.
    pub fn draw(&self, widths: &[usize], ink: Ink, text: impl Fn(Cell) -> String) -> Vec<Line> {
        let size = self.rules.size();
        let has_gap: Vec<bool> = (0..=size).map(|col| self.has_gap_left_of(col)).collect();
        let join = |in_gap: &dyn Fn(usize) -> String, in_column: &dyn Fn(usize) -> String| {
            let mut line = String::new();
            for (col, &has_gap) in has_gap.iter().enumerate() {
                if has_gap {
                    line += &in_gap(col);
                }
                if col < size {
                    line += &in_column(col);
                }
            }
            line
        };
        let (mut lines, has_all_rows) = (Vec::new(), self.overlay.has_signs_between_rows());
        for row in 0..=size {
            if has_all_rows || (0..size).any(|col| self.above(row, col) != Wall::None) {
                let corner = |col| {
                    self.sign([2 * row + 1, 2 * col + 1], ink)
                        .unwrap_or_else(|| ink.paint(FRAME, self.corner(row, col)))
                };
                let top = |col| self.top_wall(row, col, widths[col], ink);
                lines.push(Line {
                    row: None,
                    text: join(&corner, &top),
                });
            }
            for line in (0..self.height).filter(|_| row < size) {
                let side = |col| {
                    let sign = self.sign([2 * row + 2, 2 * col + 1], ink);
                    let sign = sign.filter(|_| line == (self.height - 1) / 2);
                    sign.unwrap_or_else(|| ink.paint(FRAME, self.left_wall(row, col)))
                };
                let content = |col| self.cell(row, col).map(&text).unwrap_or_default();
                lines.push(Line {
                    row: Some(row),
                    text: join(&side, &content),
                });
            }
        }
        lines
    }

    fn sign(&self, spot: Spot, ink: Ink) -> Option<String> {
        let sign = self.overlay.sign(spot)?;
        Some(ink.paint(sign.style(), sign.symbol))
    }

    /// Whether any row has a wall there, so that all must leave room for one. Signs and clues need
    /// room everywhere.
    pub fn has_gap_left_of(&self, col: usize) -> bool {
        !self.overlay.is_empty()
            || (0..self.rules.size()).any(|row| self.left_of(row, col) != Wall::None)
    }

    /// `None` outside the grid, which a place of -1 wraps round to.
    fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        if row.max(col) >= self.rules.size() {
            return None;
        }
        Cell::new(row + 1, col + 1)
    }

    fn sides_of_left_wall(&self, row: usize, col: usize) -> Sides {
        [self.cell(row, col.wrapping_sub(1)), self.cell(row, col)]
    }

    fn sides_of_top_wall(&self, row: usize, col: usize) -> Sides {
        [self.cell(row.wrapping_sub(1), col), self.cell(row, col)]
    }

    fn left_of(&self, row: usize, col: usize) -> Wall {
        self.between(self.sides_of_left_wall(row, col), self.between_columns)
    }

    fn above(&self, row: usize, col: usize) -> Wall {
        self.between(self.sides_of_top_wall(row, col), self.between_rows)
    }

    fn between(&self, sides: Sides, otherwise: Wall) -> Wall {
        let [a, b] = match sides {
            [None, None] => return Wall::None,
            [Some(a), Some(b)] if self.rules.region(a) == self.rules.region(b) => [a, b],
            _ => return Wall::Region,
        };
        let has_just_one = |cage: &Cage| cage.cells().contains(&a) != cage.cells().contains(&b);
        if self.rules.cages().iter().any(has_just_one) {
            Wall::Cage
        } else {
            otherwise
        }
    }

    /// Whether a cage goes on across a region's wall, which is then drawn broken.
    fn is_broken(&self, wall: Wall, sides: Sides) -> bool {
        let [Some(a), Some(b)] = sides else {
            return false;
        };
        let has_both = |cage: &Cage| cage.cells().contains(&a) && cage.cells().contains(&b);
        wall == Wall::Region && self.rules.cages().iter().any(has_both)
    }

    /// The character with these arms. Beside cages, regions have heavy walls.
    fn stroke(&self, wall: Wall, arms: usize) -> char {
        let strokes = match wall {
            Wall::None => return ' ',
            Wall::Guide => DOTTED_STROKES,
            Wall::Region if !self.rules.cages().is_empty() => HEAVY_STROKES,
            Wall::Region | Wall::Cage => LIGHT_STROKES,
        };
        strokes.chars().nth(arms).unwrap_or(' ')
    }

    /// The top left corner of a cell. Only the strongest of the walls that meet there get arms.
    fn corner(&self, row: usize, col: usize) -> char {
        let walls = [
            (self.left_of(row.wrapping_sub(1), col), UP),
            (self.left_of(row, col), DOWN),
            (self.above(row, col.wrapping_sub(1)), LEFT),
            (self.above(row, col), RIGHT),
        ];
        let mut strongest = Wall::None;
        let mut arms = 0;
        for (wall, arm) in walls {
            if wall > strongest {
                strongest = wall;
                arms = arm;
            } else if wall == strongest {
                arms |= arm;
            }
        }
        self.stroke(strongest, arms)
    }

    fn left_wall(&self, row: usize, col: usize) -> char {
        let wall = self.left_of(row, col);
        if self.is_broken(wall, self.sides_of_left_wall(row, col)) {
            '┆'
        } else {
            self.stroke(wall, UP | DOWN)
        }
    }

    /// The wall above a cell, with the sum of a cage that begins there, and any sign.
    fn top_wall(&self, row: usize, col: usize, width: usize, ink: Ink) -> String {
        let begins_here = |cage: &&Cage| cage.cells().first().copied() == self.cell(row, col);
        let label = match self
            .rules
            .cages()
            .iter()
            .find(begins_here)
            .and_then(Cage::sum)
        {
            Some(sum) => sum.to_string(),
            None => String::new(),
        };
        let wall = self.above(row, col);
        let stroke = if self.is_broken(wall, self.sides_of_top_wall(row, col)) {
            '┄'
        } else {
            self.stroke(wall, LEFT | RIGHT)
        };
        let strokes = |count: usize| ink.paint(FRAME, stroke.to_string().repeat(count));
        let rest = width.saturating_sub(label.len());
        let before = (width / 2).saturating_sub(label.len());
        match self.sign([2 * row + 1, 2 * col + 2], ink) {
            Some(sign) => {
                label + &strokes(before) + &sign + &strokes(rest.saturating_sub(before + 1))
            }
            None => label + &strokes(rest),
        }
    }
}

/// Whether a character of a picture is part of a dotted guide.
pub fn is_guide(character: &str) -> bool {
    character != " " && DOTTED_STROKES.contains(character)
}

/// What shows, in an empty cell, that it lies on a diagonal or in an extra region.
pub fn shade(rules: &Rules, cell: Cell) -> Option<char> {
    let is_rising = rules.has(Rule::RisingDiagonal) && cell.row() + cell.col() == rules.size() + 1;
    let is_falling = rules.has(Rule::FallingDiagonal) && cell.row() == cell.col();
    let is_extra = rules
        .extra_regions()
        .iter()
        .any(|cells| cells.contains(&cell));
    match (is_rising, is_falling) {
        (true, true) => Some('╳'),
        (true, false) => Some('╱'),
        (false, true) => Some('╲'),
        (false, false) => is_extra.then_some('░'),
    }
}
