//! Drawing one puzzle.

use super::canvas::{Canvas, Pen, Point};
use super::outline::Area;
use crate::board::{Cell, Digit, DigitSet, Grid, Position, Rule, Rules};
use crate::format::Symbols;

/// A puzzle to print, with any entries and notes.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(super) position: Position,
    pub(super) caption: String,
    pub(super) solution: Option<Grid>,
    symbols: Symbols,
}

impl Figure {
    /// A figure with no caption and no solution.
    pub fn new(position: Position) -> Figure {
        Figure {
            position,
            caption: String::new(),
            solution: None,
            symbols: Symbols::default(),
        }
    }

    /// Sets the words beside its number, such as its level.
    #[must_use]
    pub fn caption(self, caption: impl Into<String>) -> Figure {
        Figure {
            caption: caption.into(),
            ..self
        }
    }

    /// Gives it a place on the solution pages.
    #[must_use]
    pub fn solution(self, solution: impl Into<Option<Grid>>) -> Figure {
        Figure {
            solution: solution.into(),
            ..self
        }
    }

    /// Sets how digits are spelled.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Figure {
        Figure { symbols, ..self }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.position.puzzle().rules()
    }

    /// The rules that the picture does not show.
    pub(super) fn unseen_rules(&self) -> String {
        let unseen = [
            Rule::DisjointGroups,
            Rule::AntiKnight,
            Rule::AntiKing,
            Rule::NonConsecutive,
        ];
        unseen
            .into_iter()
            .filter(|&rule| self.rules().has(rule))
            .map(Rule::name)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Draws the grid in the square at `corner`, with `solution` in place of the player's work.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        side: f32,
        solution: Option<&Grid>,
    ) {
        let (rules, unit) = (self.rules(), side / self.rules().size() as f32);
        let mut board = Board {
            canvas,
            corner,
            unit,
            rules,
        };
        board.extra_regions();
        board.lines();
        board.cages();
        let (given, spell) = (self.position.puzzle().candidates(), |digit: Digit| {
            self.symbols.spell(Some(digit))
        });
        for cell in rules.cells() {
            let written = solution.map_or(self.position.entry(cell), |solution| solution.get(cell));
            match (
                self.position.puzzle().clues().get(cell),
                written,
                self.position.notes(cell),
            ) {
                (Some(clue), ..) => board.digit(cell, &spell(clue), true),
                (None, Some(digit), _) => board.digit(cell, &spell(digit), false),
                (None, None, Some(notes)) => board.marks(cell, notes, 0.4, spell),
                _ if given.get(cell) != rules.digits() => {
                    board.marks(cell, given.get(cell), 0.0, spell)
                }
                _ => {}
            }
        }
    }
}

struct Board<'a> {
    canvas: &'a mut Canvas,
    corner: Point,
    /// The side of a cell.
    unit: f32,
    rules: &'a Rules,
}

/// How far the middle of a digit lies above its baseline, in ems.
const HALF_HEIGHT: f32 = 0.35;

impl Board<'_> {
    fn scaled(&self, pairs: impl IntoIterator<Item = [Point; 2]>) -> Vec<[Point; 2]> {
        pairs
            .into_iter()
            .map(|pair| {
                pair.map(|point| [0, 1].map(|axis| self.corner[axis] + self.unit * point[axis]))
            })
            .collect()
    }

    /// The point at these fractions of the way across and down `cell`.
    fn within(&self, cell: Cell, across: f32, down: f32) -> Point {
        [
            self.corner[0] + self.unit * (cell.col() as f32 - 1.0 + across),
            self.corner[1] + self.unit * (cell.row() as f32 - 1.0 + down),
        ]
    }

    fn lines(&mut self) {
        let (rules, size, thin) = (
            self.rules,
            self.rules.size() as f32,
            (self.unit / 55.0).clamp(0.25, 0.7),
        );
        let diagonals = [
            (Rule::RisingDiagonal, [[0.0, size], [size, 0.0]]),
            (Rule::FallingDiagonal, [[0.0, 0.0], [size, size]]),
        ];
        let diagonals = self.scaled(
            diagonals
                .into_iter()
                .filter_map(|(rule, line)| rules.has(rule).then_some(line)),
        );
        self.canvas.lines(diagonals, 2.0 * thin, 0.7, None);
        let grid = (1..rules.size())
            .map(|at| at as f32)
            .flat_map(|at| [[[at, 0.0], [at, size]], [[0.0, at], [size, at]]]);
        self.canvas.lines(self.scaled(grid), thin, 0.35, None);
        let region = |region: usize| {
            Area::new(
                rules
                    .cells()
                    .filter(|&cell| rules.region_index(cell) == Some(region)),
            )
        };
        let walls = (0..rules.size())
            .map(region)
            .chain([Area::new(rules.cells())])
            .flat_map(|area| area.border(0.0));
        self.canvas
            .lines(self.scaled(walls), (3.6 * thin).max(1.2), 0.0, None);
    }

    fn extra_regions(&mut self) {
        let regions: Vec<&[Cell]> = self
            .rules
            .extra_regions()
            .iter()
            .map(Vec::as_slice)
            .collect();
        for cells in &regions {
            self.canvas.rectangles(
                self.scaled(Area::new(cells.iter().copied()).inside(0.05)),
                0.87,
            );
        }
        self.tags(&regions, 'a', 0.84);
    }

    fn cages(&mut self) {
        let (cages, pen) = (self.rules.cages(), Pen::new(0.25 * self.unit));
        for (index, cage) in cages.iter().enumerate() {
            let area = Area::new(cage.cells().iter().copied());
            let under = cages[..index]
                .iter()
                .filter(|other| area.overlaps(&Area::new(other.cells().iter().copied())))
                .count();
            let border = self.scaled(area.border(0.09 + 0.05 * (under % 3) as f32));
            self.canvas
                .lines(border, self.unit / 60.0, 0.0, Some(self.unit / 14.0));
        }
        let mut used = vec![0.0; self.rules.size().pow(2)];
        for (cell, sum) in cages
            .iter()
            .filter_map(|cage| Some((cage.cells()[0], cage.sum()?.to_string())))
        {
            let (used, width) = (
                &mut used[cell.index_in(self.rules.size()).unwrap_or(0)],
                pen.width(&sum) / self.unit + 0.04,
            );
            let left = 0.05 + std::mem::replace(used, *used + width + 0.04);
            self.canvas.rectangles(
                [[
                    self.within(cell, left, 0.05),
                    self.within(cell, left + width, 0.29),
                ]],
                1.0,
            );
            self.canvas
                .text(&sum, self.within(cell, left + 0.02, 0.26), pen);
        }
        self.tags(
            &cages.iter().map(|cage| cage.cells()).collect::<Vec<_>>(),
            'A',
            0.2,
        );
    }

    /// Sets that lie in pieces or overlap cannot be told apart by outline, so each of their cells
    /// gets their letter.
    fn tags(&mut self, sets: &[&[Cell]], first: char, across: f32) {
        let areas: Vec<Area> = sets
            .iter()
            .map(|cells| Area::new(cells.iter().copied()))
            .collect();
        let is_unclear = |&index: &usize| {
            !areas[index].is_connected()
                || areas
                    .iter()
                    .filter(|area| area.overlaps(&areas[index]))
                    .count()
                    > 1
        };
        let unclear: Vec<usize> = (0..sets.len()).filter(is_unclear).collect();
        let pen = Pen {
            grey: 0.3,
            is_centred: true,
            ..Pen::new(0.18 * self.unit)
        };
        for cell in self.rules.cells() {
            let tag = |rank: usize| {
                format!(
                    "{}{}",
                    char::from(first as u8 + (rank % 26) as u8),
                    "'".repeat(rank / 26)
                )
            };
            let tags: String = (0..unclear.len())
                .filter(|&rank| sets[unclear[rank]].contains(&cell))
                .map(tag)
                .collect();
            self.canvas
                .fitted(&tags, self.within(cell, across, 0.87), pen, 0.3 * self.unit);
        }
    }

    fn digit(&mut self, cell: Cell, text: &str, is_clue: bool) {
        let size = if text.len() > 1 || !self.rules.cages().is_empty() {
            0.54
        } else {
            0.64
        };
        let pen = Pen {
            size: size * self.unit,
            grey: if is_clue { 0.0 } else { 0.35 },
            is_bold: is_clue,
            is_centred: true,
        };
        self.canvas
            .text(text, self.within(cell, 0.5, 0.5 + HALF_HEIGHT * size), pen);
    }

    /// Each digit has its own place in the cell.
    fn marks(&mut self, cell: Cell, digits: DigitSet, grey: f32, spell: impl Fn(Digit) -> String) {
        let across = (self.rules.size() - 1).isqrt() + 1;
        let (down, margin) = (
            self.rules.size().div_ceil(across),
            if self.rules.cages().is_empty() {
                0.08
            } else {
                0.22
            },
        );
        let place = |index: usize, count: usize| {
            margin + (1.0 - 2.0 * margin) * (index as f32 + 0.5) / count as f32
        };
        let size = (1.0 - 2.0 * margin) * 0.85 / across as f32;
        for digit in digits {
            let at = self.within(
                cell,
                place(digit.index() % across, across),
                place(digit.index() / across, down) + HALF_HEIGHT * size,
            );
            self.canvas.text(
                &spell(digit),
                at,
                Pen {
                    grey,
                    is_centred: true,
                    ..Pen::new(size * self.unit)
                },
            );
        }
    }
}
