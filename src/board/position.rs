//! A puzzle with a player's work on it.

use super::{BoardError, CandidateGrid, Cell, Digit, DigitSet, Grid, Puzzle, Rules, locate};

/// A puzzle, with a player's entries and notes kept apart from it. Either may be wrong.
///
/// Parse one from text with [`str::parse`], and write it with [`Position::to_text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    /// Empty when there is no work at all, so that a bare puzzle needs no allocation.
    work: Vec<Work>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Work {
    #[default]
    Nothing,
    Entry(Digit),
    Notes(DigitSet),
}

impl From<Puzzle> for Position {
    #[inline]
    fn from(puzzle: Puzzle) -> Position {
        Position {
            puzzle,
            work: Vec::new(),
        }
    }
}

impl Position {
    /// The puzzle as it was given.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, without the player's work.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The same position under other rules.
    ///
    /// # Errors
    /// If the rules are for another size.
    pub fn with_rules(self, rules: Rules) -> Result<Position, BoardError> {
        Ok(Position {
            puzzle: self.puzzle.with_rules(rules)?,
            ..self
        })
    }

    /// Whether there is any entry or note.
    #[inline]
    pub fn has_work(&self) -> bool {
        !self.work.is_empty()
    }

    pub(crate) fn has_entries(&self) -> bool {
        self.work.iter().any(|work| matches!(work, Work::Entry(_)))
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.work.iter().any(|work| matches!(work, Work::Notes(_)))
    }

    /// The digit that the player wrote in `cell`.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        if let Work::Entry(digit) = self.work(cell) {
            Some(digit)
        } else {
            None
        }
    }

    /// The digits that the player holds possible in `cell`, if it has notes.
    pub fn notes(&self, cell: Cell) -> Option<DigitSet> {
        if let Work::Notes(digits) = self.work(cell) {
            Some(digits)
        } else {
            None
        }
    }

    /// Writes `digit` in `cell`, in place of any entry or notes.
    ///
    /// # Errors
    /// If the cell holds a clue, or it or the digit does not fit the grid.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        self.put(cell, digit.into(), Work::Entry(digit))
    }

    /// Notes `digits` in `cell`, in place of any entry or notes.
    ///
    /// # Errors
    /// As for [`Position::enter`].
    pub fn note(&mut self, cell: Cell, digits: DigitSet) -> Result<(), BoardError> {
        self.put(cell, digits, Work::Notes(digits))
    }

    /// Takes any entry or notes out of `cell`.
    ///
    /// # Errors
    /// As for [`Position::enter`].
    pub fn erase(&mut self, cell: Cell) -> Result<(), BoardError> {
        self.put(cell, DigitSet::EMPTY, Work::Nothing)
    }

    /// The clues and the entries together.
    pub fn filled(&self) -> Grid {
        let mut grid = self.puzzle.clues().clone();
        for (index, work) in self.work.iter().enumerate() {
            if let Work::Entry(digit) = work {
                grid.put(index, Some(*digit));
            }
        }
        grid
    }

    /// [`Puzzle::candidates`], narrowed by the entries and notes. Nothing is eliminated.
    pub fn candidates(&self) -> CandidateGrid {
        let mut grid = self.puzzle.candidates();
        for (set, work) in grid.parts_mut().1.iter_mut().zip(&self.work) {
            match *work {
                Work::Nothing => {}
                Work::Entry(digit) => *set &= digit,
                Work::Notes(digits) => *set &= digits,
            }
        }
        grid
    }

    fn work(&self, cell: Cell) -> Work {
        let index = cell.index_in(self.puzzle.rules().size());
        index
            .and_then(|index| self.work.get(index))
            .copied()
            .unwrap_or_default()
    }

    fn put(&mut self, cell: Cell, digits: DigitSet, work: Work) -> Result<(), BoardError> {
        let clues = self.puzzle.clues();
        let index = locate(cell, digits, clues.size())?;
        if clues.at(index).is_some() {
            return Err(BoardError::Clue(cell));
        }
        self.work.resize(clues.values().len(), Work::Nothing);
        self.work[index] = work;
        if work == Work::Nothing && self.work.iter().all(|&work| work == Work::Nothing) {
            self.work.clear();
        }
        Ok(())
    }
}
