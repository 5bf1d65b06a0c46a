//! The walls round a grid's regions and cages, in box-drawing characters.

use pavane::{Cage, Cell, Rule, Rules};

use crate::terminal::{FRAME, Ink};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    None,
    /// Only a guide for the eye.
    Rule,
    Cage,
    Region,
}

/// Places are counted from 0, and a wall is known by the cell to its right or below it.
pub struct Frame<'a> {
    rules: &'a Rules,
    /// What stands between columns, and between rows, where there is no wall.
    least: [Wall; 2],
}

impl<'a> Frame<'a> {
    pub fn new(rules: &'a Rules) -> Frame<'a> {
        Frame {
            rules,
            least: [Wall::None; 2],
        }
    }

    /// Has dotted lines between all columns, and perhaps all rows.
    pub fn ruled(self, between_rows: bool) -> Frame<'a> {
        Frame {
            least: [
                Wall::Rule,
                if between_rows { Wall::Rule } else { Wall::None },
            ],
            ..self
        }
    }

    /// `None` outside the grid, which a place of -1 wraps round to.
    fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        Cell::new(row.wrapping_add(1), col.wrapping_add(1))
            .filter(|_| row.max(col) < self.rules.size())
    }

    fn between(&self, a: Option<Cell>, b: Option<Cell>, least: Wall) -> Wall {
        match (a, b) {
            (None, None) => Wall::None,
            (Some(a), Some(b)) if self.rules.region(a) == self.rules.region(b) => {
                let parts = |cage: &Cage| cage.cells().contains(&a) != cage.cells().contains(&b);
                if self.rules.cages().iter().any(parts) {
                    Wall::Cage
                } else {
                    least
                }
            }
            _ => Wall::Region,
        }
    }

    fn left_of(&self, row: usize, col: usize) -> Wall {
        self.between(
            self.cell(row, col.wrapping_sub(1)),
            self.cell(row, col),
            self.least[0],
        )
    }

    fn above(&self, row: usize, col: usize) -> Wall {
        self.between(
            self.cell(row.wrapping_sub(1), col),
            self.cell(row, col),
            self.least[1],
        )
    }

    /// Whether a cage goes on across a region's wall, which is then drawn broken.
    fn is_crossed(&self, a: Option<Cell>, b: Option<Cell>) -> bool {
        a.zip(b).is_some_and(|(a, b)| {
            self.rules
                .cages()
                .iter()
                .any(|cage| cage.cells().contains(&a) && cage.cells().contains(&b))
        })
    }

    pub fn has_gap_left_of(&self, col: usize) -> bool {
        (0..self.rules.size()).any(|row| self.left_of(row, col) != Wall::None)
    }

    /// The character with these arms, as bits: up, down, left, right. Beside cages, regions have
    /// heavy walls.
    fn stroke(&self, wall: Wall, arms: usize) -> char {
        let is_heavy = wall == Wall::Region && !self.rules.cages().is_empty();
        let strokes = if wall == Wall::Rule {
            "   ┊        ┈  ·"
        } else if is_heavy {
            " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
        } else {
            " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
        };
        strokes
            .chars()
            .nth(if wall == Wall::None { 0 } else { arms })
            .unwrap_or(' ')
    }

    fn corner(&self, row: usize, col: usize) -> char {
        let walls = [
            self.left_of(row.wrapping_sub(1), col),
            self.left_of(row, col),
            self.above(row, col.wrapping_sub(1)),
            self.above(row, col),
        ];
        let strongest = walls.into_iter().max().unwrap_or(Wall::None);
        self.stroke(
            strongest,
            (0..4)
                .map(|arm| usize::from(walls[arm] == strongest) << arm)
                .sum(),
        )
    }

    /// The wall above a cell, with the sum of a cage that begins there.
    fn lintel(&self, row: usize, col: usize, width: usize, ink: Ink) -> String {
        let (cell, wall) = (self.cell(row, col), self.above(row, col));
        let sum = self
            .rules
            .cages()
            .iter()
            .find(|cage| cage.cells().first().copied() == cell)
            .and_then(Cage::sum);
        let label = sum.map_or(String::new(), |sum| sum.to_string());
        let is_broken =
            wall == Wall::Region && self.is_crossed(self.cell(row.wrapping_sub(1), col), cell);
        let stroke = if is_broken {
            '┄'
        } else {
            self.stroke(wall, 12)
        };
        format!(
            "{label}{}",
            ink.paint(
                FRAME,
                stroke.to_string().repeat(width.saturating_sub(label.len()))
            )
        )
    }

    /// The lines of the picture, each with its row if it has cells. Each cell's text is as wide as
    /// its column.
    pub fn draw(
        &self,
        widths: &[usize],
        ink: Ink,
        text: impl Fn(Cell) -> String,
    ) -> Vec<(Option<usize>, String)> {
        let (size, mut lines) = (self.rules.size(), Vec::new());
        let gaps: Vec<bool> = (0..=size).map(|col| self.has_gap_left_of(col)).collect();
        let line = |gap: &dyn Fn(usize) -> char, body: &dyn Fn(usize) -> String| {
            let gap = |col: usize| {
                if gaps[col] {
                    ink.paint(FRAME, gap(col))
                } else {
                    String::new()
                }
            };
            (0..size)
                .map(|col| gap(col) + &body(col))
                .collect::<String>()
                + &gap(size)
        };
        for row in 0..=size {
            if (0..size).any(|col| self.above(row, col) != Wall::None) {
                lines.push((
                    None,
                    line(&|col| self.corner(row, col), &|col| {
                        self.lintel(row, col, widths[col], ink)
                    }),
                ));
            }
            let side = |col: usize| match self.left_of(row, col) {
                Wall::Region
                    if self
                        .is_crossed(self.cell(row, col.wrapping_sub(1)), self.cell(row, col)) =>
                {
                    '┆'
                }
                wall => self.stroke(wall, 3),
            };
            lines.extend((row < size).then(|| {
                (
                    Some(row),
                    line(&side, &|col| {
                        self.cell(row, col).map(&text).unwrap_or_default()
                    }),
                )
            }));
        }
        lines
    }
}

/// What shows, in an empty cell, that it lies on a diagonal or in an extra region.
pub fn shade(rules: &Rules, cell: Cell) -> Option<char> {
    let is_rising = rules.has(Rule::RisingDiagonal) && cell.row() + cell.col() == rules.size() + 1;
    match (
        is_rising,
        rules.has(Rule::FallingDiagonal) && cell.row() == cell.col(),
    ) {
        (true, true) => Some('╳'),
        (true, false) => Some('╱'),
        (false, true) => Some('╲'),
        (false, false) => rules
            .extra_regions()
            .iter()
            .any(|cells| cells.contains(&cell))
            .then_some('░'),
    }
}

/// Lines that name the rules, and the cages that walls cannot show; nothing for ordinary rules.
pub fn legend(rules: &Rules) -> String {
    let is_shared = |cell: &Cell| {
        rules
            .cages()
            .iter()
            .filter(|cage| cage.cells().contains(cell))
            .count()
            > 1
    };
    let overlapping = rules
        .cages()
        .iter()
        .filter(|cage| cage.cells().iter().any(is_shared))
        .map(|cage| {
            let cells: String = cage.cells().iter().map(|cell| format!(" {cell}")).collect();
            format!(
                "Rules: a cage{}:{cells}\n",
                cage.sum().map_or(String::new(), |sum| format!(" of {sum}"))
            )
        });
    if rules.is_ordinary() {
        String::new()
    } else {
        format!("Rules: {rules}\n{}", overlapping.collect::<String>())
    }
}
