//! A puzzle: rules, and what the setter gave.

use std::fmt;

use super::caption::Caption;
use super::{BoardError, CandidateGrid, Cell, Clash, Digit, DigitSet, Grid, Rules};

/// What a setter hands to a player: rules, clues and perhaps pencil marks. It may have any number
/// of solutions.
///
/// Parse one from text with [`str::parse`]. It prints as its clues, on one line, and so **without
/// its rules and pencil marks**. [`Puzzle::to_text`] gives the form that parses back whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    clues: Grid,
    /// Each cell's given candidates, where those say more than the clues do.
    marks: Option<Box<[DigitSet]>>,
    caption: Caption,
}

impl Puzzle {
    /// The puzzle with these clues under the ordinary rules for their size.
    // Left to itself the compiler calls this, and the copy costs a batch 2%.
    #[inline(always)]
    pub fn new(clues: Grid) -> Puzzle {
        Puzzle {
            rules: Rules::ordinary(clues.size()),
            clues,
            marks: None,
            caption: Caption::NONE,
        }
    }

    /// The puzzle with nothing given.
    pub fn blank(rules: Rules) -> Puzzle {
        Puzzle {
            clues: Grid::blank(rules.size()),
            rules,
            marks: None,
            caption: Caption::NONE,
        }
    }

    /// The same clues and pencil marks under other rules.
    ///
    /// # Errors
    /// If the rules are for another size.
    pub fn with_rules(self, rules: Rules) -> Result<Puzzle, BoardError> {
        let (found, expected) = (self.clues.values().len(), rules.size().pow(2));
        if found == expected {
            Ok(Puzzle { rules, ..self })
        } else {
            Err(BoardError::CellCount { found, expected })
        }
    }

    /// `clues` has the size of `rules`.
    pub(crate) fn under(rules: Rules, clues: Grid) -> Puzzle {
        debug_assert_eq!(rules.size(), clues.size());
        Puzzle {
            rules,
            clues,
            marks: None,
            caption: Caption::NONE,
        }
    }

    /// The puzzle in which each cell must take one of these candidates, as in Sukaku. The solved
    /// cells are its clues.
    pub fn from_candidates(grid: &CandidateGrid) -> Puzzle {
        let is_mark = |&set: &DigitSet| set.len() != 1 && set != grid.rules().digits();
        let marks = grid.sets().iter().any(is_mark).then(|| grid.sets().into());
        Puzzle {
            rules: grid.rules().clone(),
            clues: grid.solved(),
            marks,
            caption: Caption::NONE,
        }
    }

    /// The same puzzle with a title, an author and its rules in the setter's words. Any may be
    /// empty. They are for people: no engine reads them, and puzzles that differ only in them are
    /// equal.
    #[must_use]
    pub fn with_caption(self, title: &str, author: &str, rules_text: &str) -> Puzzle {
        let annex = self.caption.annex().cloned();
        self.captioned(Caption::new([title, author, rules_text], annex))
    }

    #[inline]
    pub(crate) fn captioned(self, caption: Caption) -> Puzzle {
        Puzzle { caption, ..self }
    }

    #[inline]
    pub(crate) fn caption(&self) -> &Caption {
        &self.caption
    }

    /// The title, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.caption.title()
    }

    /// The setter's name, if it is known.
    pub fn author(&self) -> Option<&str> {
        self.caption.author()
    }

    /// The rules in the setter's words, which may say more than [`Puzzle::rules`] does.
    #[inline]
    pub fn rules_text(&self) -> Option<&str> {
        self.caption.rules_text()
    }

    /// Whether given pencil marks limit some cell that has no clue.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The given digits.
    #[inline]
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// What is given and no more: a clue's cell holds its digit, and any other its pencil marks or
    /// all digits.
    pub fn candidates(&self) -> CandidateGrid {
        if let Some(marks) = &self.marks {
            return CandidateGrid::from_sets(self.rules.clone(), marks.to_vec());
        }
        let digits = self.rules.digits();
        let sets = (0..self.clues.values().len())
            .map(|index| self.clues.at(index).map_or(digits, DigitSet::from));
        CandidateGrid::from_sets(self.rules.clone(), sets.collect())
    }

    /// Every set of clues that breaks a rule outright. A puzzle without any may still be
    /// unsolvable.
    pub fn clashes(&self) -> Vec<Clash> {
        Clash::all(self.rules.layout(), &self.clues)
    }

    /// Whether `grid` is a solution: full, within the rules, and true to what is given.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        if let (Some(clues), Ok(values)) = (self.classic_clues(), grid.values().try_into()) {
            return is_classic_solution(clues, values);
        }
        let given = self.candidates();
        let allowed = grid
            .filled()
            .filter(|placed| given.get(placed.cell).contains(placed.digit));
        grid.size() == self.rules.size()
            && allowed.count() == given.sets().len()
            && self.rules.layout().is_obeyed_by(grid)
    }

    /// The same puzzle with a clue written in `cell`, or with that cell left open to every digit.
    ///
    /// # Errors
    /// If the cell or the digit does not fit the grid.
    pub fn with_clue(&self, cell: Cell, digit: Option<Digit>) -> Result<Puzzle, BoardError> {
        if self.marks.is_none() {
            let mut puzzle = self.clone();
            return puzzle.clues.set(cell, digit).map(|()| puzzle);
        }
        self.with_marks(cell, digit.map_or(self.rules.digits(), DigitSet::from))
    }

    /// The same puzzle with `cell` limited to `digits`, in place of its clue or pencil marks. One
    /// digit is a clue.
    ///
    /// # Errors
    /// If the cell or a digit does not fit the grid.
    pub fn with_marks(&self, cell: Cell, digits: DigitSet) -> Result<Puzzle, BoardError> {
        let mut given = self.candidates();
        given.set(cell, digits)?;
        Ok(Puzzle {
            caption: self.caption.clone(),
            ..Puzzle::from_candidates(&given)
        })
    }

    /// The clues, if the puzzle is an ordinary 9x9 and they are all there is to it.
    #[inline]
    pub(crate) fn classic_clues(&self) -> Option<&[u8; 81]> {
        self.clues
            .values()
            .try_into()
            .ok()
            .filter(|_| self.marks.is_none() && self.rules.is_classic())
    }
}

/// Datasets ask this millions of times, so three boxes' digits share a word.
fn is_classic_solution(clues: &[u8; 81], values: &[u8; 81]) -> bool {
    const FULL: u64 = 0x3fe;
    const ALL_FULL: u64 = FULL * 0x0001_0001_0001;
    let mut holds = clues
        .iter()
        .zip(values)
        .fold(true, |holds, (&clue, &value)| {
            holds & ((clue == 0) | (clue == value))
        });
    let mut columns = [0; 3];
    for band in values.as_chunks::<27>().0 {
        let mut boxes = 0;
        for row in band.as_chunks::<9>().0 {
            let mut triads = 0;
            for (i, column) in columns.iter_mut().enumerate() {
                let bits = 1u64 << row[i] | 1 << 16 << row[3 + i] | 1 << 32 << row[6 + i];
                (triads, *column) = (triads | bits, *column | bits);
            }
            holds &= (triads | triads >> 16 | triads >> 32) & 0xffff == FULL;
            boxes |= triads;
        }
        holds &= boxes == ALL_FULL;
    }
    holds && columns == [ALL_FULL; 3]
}

/// Prints only the clues. [`Puzzle::to_text`] keeps the rules and pencil marks too.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clues.fmt(f)
    }
}
