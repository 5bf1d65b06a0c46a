//! Why a puzzle is not a proper one, and what would mend it.

use super::contradiction::Contradiction;
use super::denials;
use super::fixes::fixes;
use super::givens::{Given, Givens, given_cells};
use super::solver::Solver;
use super::suspects::Suspects;
use super::verdict::Verdict;
use crate::base::limits::Stopped;
use crate::board::{Candidate, Cell, Clash, Constraint, Puzzle};
use crate::cover;

/// The work for the parts of a diagnosis that can be far harder than its verdict.
#[derive(Clone, Copy)]
struct Patience {
    contradiction: u64,
    suspects: u64,
}

impl Patience {
    /// A second or two each. Knowing the suspects is worth more than a smaller contradiction.
    const USUAL: Patience = Patience {
        contradiction: 1 << 27,
        suspects: 1 << 28,
    };

    const ENDLESS: Patience = Patience {
        contradiction: u64::MAX,
        suspects: u64::MAX,
    };
}

/// A verdict with its reasons, from [`Solver::diagnose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    verdict: Verdict,
    clashes: Vec<Clash>,
    suspects: Givens,
    undecided: Givens,
    contradiction: Option<Givens>,
    is_irreducible: bool,
    fixes: Vec<Candidate>,
    stopped: Option<Stopped>,
}

impl Diagnosis {
    /// Whether the puzzle has no solution, one, or several.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The clues that break a rule outright.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// For an unsolvable puzzle, each clue whose removal makes it solvable. One mistyped clue is
    /// always among them.
    pub fn suspects(&self) -> &[Candidate] {
        self.suspects.clues()
    }

    /// For an unsolvable puzzle, each rule whose removal makes it solvable, unless it was left
    /// [undecided](Diagnosis::undecided). Cells that lose their dot fall under any negative rule.
    pub fn suspect_rules(&self) -> &[Constraint] {
        self.suspects.rules()
    }

    /// The same for the cells that have given pencil marks.
    pub fn suspect_marks(&self) -> &[Cell] {
        self.suspects.marks()
    }

    /// The rules and pencil marks that may or may not be suspects, since their search was given up.
    pub fn undecided(&self) -> &Givens {
        &self.undecided
    }

    /// For an unsolvable puzzle, a few clues, pencil marks and rules that cannot all hold. It is
    /// empty if the rows, columns and regions alone cannot be filled.
    ///
    /// Each rule means what it does in the whole puzzle: a negative one spares the cells of every
    /// dot, even of one that is not listed.
    pub fn contradiction(&self) -> Option<&Givens> {
        self.contradiction.as_ref()
    }

    /// Whether there is a [contradiction](Diagnosis::contradiction), and each part of it was shown
    /// to be needed. There may still be a smaller one elsewhere.
    pub fn is_irreducible(&self) -> bool {
        self.is_irreducible
    }

    /// For a puzzle with several solutions, a few clues that together make the first one unique.
    /// None is spare.
    pub fn fixes(&self) -> &[Candidate] {
        &self.fixes
    }

    /// For a puzzle with several solutions, the cells in which the two of the verdict differ.
    pub fn differences(&self) -> Vec<Cell> {
        let Verdict::Multiple(first, second) = &self.verdict else {
            return Vec::new();
        };
        let placed = first.filled();
        let differing = placed.filter(|placed| second.get(placed.cell) != Some(placed.digit));
        differing.map(|placed| placed.cell).collect()
    }

    /// The limit that ended the search for the contradiction and the suspect rules, if one did.
    /// What was found of them still holds.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }

    /// The suspects of all three kinds.
    pub(crate) fn all_suspects(&self) -> &Givens {
        &self.suspects
    }

    fn blame(
        &mut self,
        core: &cover::Solver,
        puzzle: &Puzzle,
        patience: Patience,
    ) -> Result<(), Stopped> {
        self.clashes = puzzle.clashes();
        let mut clues = given_cells(puzzle);
        clues.retain(|&cell| puzzle.clues().at(cell).is_some());
        let clues = denials::solvable(core, puzzle, &clues)?;
        let clues = Vec::from_iter(clues.into_iter().map(Given::Cell));

        let mut contradiction = Contradiction::new(core, puzzle, &clues, &self.clashes);
        let shrunk = contradiction.shrink(patience.contradiction);
        let mut others = Suspects::new(puzzle, &Vec::from_iter(contradiction.givens()));
        self.stopped = shrunk
            .and_then(|()| others.run(core, patience.suspects))
            .err();

        contradiction.note_suspects(others.found());
        self.suspects = Givens::of(puzzle, [&clues, others.found()].concat());
        self.undecided = Givens::of(puzzle, others.undecided());
        self.contradiction = Some(Givens::of(puzzle, contradiction.givens()));
        self.is_irreducible = contradiction.is_irreducible();
        Ok(())
    }
}

impl Solver {
    /// Checks `puzzle` and, if it is not unique, looks for the clue or rule that is wrong or missing.
    ///
    /// The search for the contradiction and the suspect rules is given up after some seconds' work,
    /// at the same point on any machine.
    ///
    /// # Errors
    /// If a limit stopped the search before the verdict, and its suspect clues or fixes, were known.
    /// The timeout is for the whole diagnosis.
    pub fn diagnose(&self, puzzle: &Puzzle) -> Result<Diagnosis, Stopped> {
        self.diagnose_with(puzzle, Patience::USUAL)
    }

    /// [`Solver::diagnose`], which gives nothing up unless a limit stops it. On a large grid that
    /// can take hours.
    ///
    /// # Errors
    /// As for [`Solver::diagnose`].
    pub fn diagnose_thoroughly(&self, puzzle: &Puzzle) -> Result<Diagnosis, Stopped> {
        self.diagnose_with(puzzle, Patience::ENDLESS)
    }

    fn diagnose_with(&self, puzzle: &Puzzle, patience: Patience) -> Result<Diagnosis, Stopped> {
        let core = self.core.for_one_answer();
        let solver = Solver { core };
        let mut diagnosis = Diagnosis {
            verdict: solver.check(puzzle)?,
            clashes: Vec::new(),
            suspects: Givens::default(),
            undecided: Givens::default(),
            contradiction: None,
            is_irreducible: false,
            fixes: Vec::new(),
            stopped: None,
        };
        match &diagnosis.verdict {
            Verdict::Unsolvable => diagnosis.blame(&solver.core, puzzle, patience)?,
            Verdict::Unique(_) => {}
            Verdict::Multiple(solution, _) => diagnosis.fixes = fixes(&solver, puzzle, solution)?,
        }
        Ok(diagnosis)
    }
}
