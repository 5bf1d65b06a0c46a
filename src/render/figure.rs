//! One puzzle to print, and what goes in each of its cells.

use super::canvas::{Canvas, Grey, Point};
use super::drawing::Drawing;
use crate::board::{Digit, Grid, Position, Rule, Rules};
use crate::format::Symbols;

/// What was given is black, and a player's notes are lighter.
const GIVEN: Grey = 0.0;
const NOTED: Grey = 0.4;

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
        let in_force = unseen.into_iter().filter(|&rule| self.rules().has(rule));
        in_force.map(Rule::name).collect::<Vec<_>>().join(", ")
    }

    /// Draws the grid in the square at `corner`, with `solution` in place of the player's work.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        side: f32,
        solution: Option<&Grid>,
    ) {
        let (puzzle, rules) = (self.position.puzzle(), self.rules());
        let mut drawing = Drawing::new(canvas, corner, side, rules);
        drawing.extra_regions();
        drawing.lines();
        drawing.cages();

        let given = puzzle.candidates();
        let spell = |digit: Digit| self.symbols.spell(Some(digit));
        for cell in rules.cells() {
            let written = solution.map_or(self.position.entry(cell), |solution| solution.get(cell));
            if let Some(clue) = puzzle.clues().get(cell) {
                drawing.digit(cell, &spell(clue), true);
            } else if let Some(digit) = written {
                drawing.digit(cell, &spell(digit), false);
            } else if let Some(notes) = self.position.notes(cell) {
                drawing.marks(cell, notes, NOTED, spell);
            } else if given.get(cell) != rules.digits() {
                drawing.marks(cell, given.get(cell), GIVEN, spell);
            }
        }
    }
}
