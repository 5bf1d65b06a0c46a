//! One position for a screen, on the same grid as the pictures of steps.

use super::constraints;
use super::theme::Theme;
use super::walkthrough::legend;
use super::walkthrough::picture::{Easel, SYMBOLS};
use super::walkthrough::scene::{Moment, Patch, Role, Scene};
use crate::board::{Candidate, CandidateGrid, Cell, DigitSet, Grid, Position};

/// A position as SVG for a screen, with its rows and columns named and some of it marked. The
/// [pictures](super::Walkthrough::pictures) of its steps have their cells in the same places.
///
/// ```
/// use pavane::Position;
/// use pavane::render::{Diagram, Theme};
///
/// let position: Position = "11..............".parse()?;
/// let clash = &position.puzzle().clashes()[0];
/// let diagram = Diagram::new(&position, Theme::Dark).blame(clash.cells().iter().copied());
/// assert!(diagram.svg().starts_with("<svg"));
/// # Ok::<(), pavane::format::ReadError>(())
/// ```
pub struct Diagram<'a> {
    position: &'a Position,
    theme: Theme,
    easel: Easel<'a>,
    candidates: Option<&'a CandidateGrid>,
    highlighted: Vec<Candidate>,
    favoured: Vec<Candidate>,
    /// Each set of cells has an outline of its own.
    blamed: Vec<Vec<Cell>>,
}

impl<'a> Diagram<'a> {
    /// The clues, entries and notes, and given pencil marks where there are no notes.
    pub fn new(position: &'a Position, theme: Theme) -> Diagram<'a> {
        Diagram {
            position,
            theme,
            easel: Easel::new(position.puzzle(), theme),
            candidates: None,
            highlighted: Vec::new(),
            favoured: Vec::new(),
            blamed: Vec::new(),
        }
    }

    /// Shows these in the open cells, in place of notes and pencil marks.
    #[must_use]
    pub fn candidates(mut self, candidates: &'a CandidateGrid) -> Diagram<'a> {
        self.candidates = Some(candidates);
        self
    }

    /// Rings each of these that is on show, or tints its cell if that holds it.
    #[must_use]
    pub fn highlight(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Diagram<'a> {
        self.highlighted.extend(candidates);
        self
    }

    /// Puts these on a green disc, as digits to be placed.
    #[must_use]
    pub fn favour(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Diagram<'a> {
        self.favoured.extend(candidates);
        self
    }

    /// Outlines these cells in red.
    #[must_use]
    pub fn blame(mut self, cells: impl IntoIterator<Item = Cell>) -> Diagram<'a> {
        let cells = Vec::from_iter(cells);
        if !cells.is_empty() {
            self.blamed.push(cells);
        }
        self
    }

    /// The small digits that it shows in each cell.
    pub fn marks(&self) -> CandidateGrid {
        let (rules, filled) = (self.position.puzzle().rules(), self.position.filled());
        let given = self.position.puzzle().candidates();
        let marks = |cell: Cell| match (self.candidates, self.position.notes(cell)) {
            _ if filled.get(cell).is_some() => DigitSet::EMPTY,
            (Some(candidates), _) => candidates.get(cell) & rules.digits(),
            (None, Some(notes)) => notes,
            (None, None) if given.get(cell) == rules.digits() => DigitSet::EMPTY,
            (None, None) => given.get(cell),
        };
        CandidateGrid::from_sets(rules.clone(), rules.cells().map(marks).collect())
    }

    /// An `svg` element, with no script and no reference to any other file.
    pub fn svg(&self) -> String {
        let clues = self.position.puzzle().clues();
        let moment = Moment {
            filled: clues.clone(),
            candidates: self.marks(),
        };
        let filled = self.position.filled();
        let entries = filled
            .filled()
            .filter(|each| clues.get(each.cell).is_none());
        let scene = self.scene(&filled, &moment.candidates);
        let content = self.easel.content(&self.easel.backdrop(), &moment, &scene);
        self.easel
            .frame("Sudoku", &(content + &self.easel.entries(entries)))
    }

    /// What a highlight does depends on what is on show, which only the finished diagram knows.
    fn scene(&self, filled: &Grid, marks: &CandidateGrid) -> Scene {
        let mut scene = Scene::default();
        for &candidate in &self.highlighted {
            let Candidate { cell, digit } = candidate;
            if filled.get(cell) == Some(digit) {
                scene.patches.insert((Patch::Pattern, vec![cell]));
            } else if marks.get(cell).contains(digit) {
                scene.roles.insert((Role::Pattern, candidate));
            }
        }
        for &candidate in &self.favoured {
            scene.roles.insert((Role::Placed, candidate));
        }
        for cells in &self.blamed {
            scene.patches.insert((Patch::Contradiction, cells.clone()));
        }
        scene
    }

    /// Where the cells are: their left, top, width and height, as shares of the picture's width and
    /// height. Clues outside the grid move them.
    pub fn grid_box(&self) -> [f32; 4] {
        self.easel.grid_box()
    }

    /// A sentence for each kind of rule, with a sample as SVG if it is drawn; and then one for each
    /// constraint that the picture does not make plain. The sentences are plain text, not markup: they
    /// may hold a custom rule's name as it was given.
    pub fn key(&self) -> Vec<(Option<String>, String)> {
        let key = constraints::key(self.position.puzzle().rules(), &self.easel.artwork, SYMBOLS);
        let draw = |sample| legend::rule(&sample, self.theme);
        let key = key.into_iter();
        key.map(|(sample, words)| (sample.map(draw), words))
            .collect()
    }
}

impl std::fmt::Debug for Diagram<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Diagram");
        fields
            .field("position", self.position)
            .finish_non_exhaustive()
    }
}
