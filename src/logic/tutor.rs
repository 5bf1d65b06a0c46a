//! Hints and explanations.

use super::board::{Board, LARGE, SMALL};
use super::sink::{Effect, Goal, Reason, Sink};
use super::trial::Trials;
use super::{Lesson, Mistake, Outcome, Rating, Step, Technique, Unrated, rating};
use crate::base::limits::{Limits, Stopped, Watch};
use crate::board::{Position, Puzzle};
use crate::solve::{Solver, Verdict};

/// Gives hints, explanations and ratings.
#[derive(Clone, Debug)]
pub struct Tutor {
    techniques: Vec<Technique>,
    limits: Limits,
    trusting: bool,
}

impl Default for Tutor {
    fn default() -> Tutor {
        Tutor {
            techniques: Technique::ALL.to_vec(),
            limits: Limits::new(),
            trusting: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Request {
    Hint,
    Survey,
    Path,
}

impl Tutor {
    /// A tutor that knows every technique, and has no limits.
    pub fn new() -> Tutor {
        Tutor::default()
    }

    /// Allows only these techniques in hints and explanations. They are still tried in their own
    /// order.
    #[must_use]
    pub fn techniques(self, techniques: impl IntoIterator<Item = Technique>) -> Tutor {
        let mut techniques: Vec<Technique> = techniques.into_iter().collect();
        techniques.sort_unstable();
        techniques.dedup();
        Tutor { techniques, ..self }
    }

    /// Sets when to give up. The timeout is for a whole call.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Tutor {
        Tutor { limits, ..self }
    }

    /// Reasons from a position even if it has a mistake or no solution, rather than stopping to say
    /// so.
    #[must_use]
    pub fn trusting(self) -> Tutor {
        Tutor {
            trusting: true,
            ..self
        }
    }

    /// The easiest next step, unless the player has made a mistake.
    ///
    /// # Errors
    /// If a limit was reached.
    pub fn hint(&self, position: &Position) -> Result<Lesson, Stopped> {
        self.teach(position, Request::Hint)
    }

    /// Every step with a different effect that can be taken at once, without trial and error.
    ///
    /// # Errors
    /// If a limit was reached.
    pub fn all_hints(&self, position: &Position) -> Result<Lesson, Stopped> {
        self.teach(position, Request::Survey)
    }

    /// The easiest next step, again and again, for as long as there is one.
    ///
    /// # Errors
    /// If a limit was reached.
    pub fn explain(&self, position: &Position) -> Result<Lesson, Stopped> {
        self.teach(position, Request::Path)
    }

    /// How hard `puzzle` is. This has a set of techniques of its own, to follow Sudoku Explainer.
    ///
    /// # Errors
    /// If the puzzle is not an ordinary 9x9 with exactly one solution, or a limit was reached.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rating, Unrated> {
        if !puzzle.rules().is_classic() {
            return Err(Unrated::OffScale);
        }
        let limits = self.limits.shared();
        match Solver::new().limits(limits.clone()).check(puzzle)? {
            Verdict::Unsolvable => Err(Unrated::Unsolvable),
            Verdict::Multiple(..) => Err(Unrated::Multiple),
            Verdict::Unique(_) => Ok(rating::of_unique(
                puzzle,
                f64::INFINITY,
                &mut limits.start(),
            )?),
        }
    }

    /// For a puzzle with one solution: the last in order of the techniques that [`Tutor::explain`]
    /// uses before it would guess, and whether they solve it.
    pub(crate) fn hardest_step(
        &self,
        puzzle: &Puzzle,
        watch: &mut Watch,
    ) -> Result<(Option<Technique>, bool), Stopped> {
        match is_small(puzzle) {
            true => self.hardest_step_on(Board::<SMALL>::new(&puzzle.clone().into(), true), watch),
            false => self.hardest_step_on(Board::<LARGE>::new(&puzzle.clone().into(), true), watch),
        }
    }

    fn hardest_step_on<const W: usize>(
        &self,
        mut board: Board<W>,
        watch: &mut Watch,
    ) -> Result<(Option<Technique>, bool), Stopped> {
        let mut hardest = None;
        while board.is_in_play() {
            let found = self.find(&board, Request::Path, watch)?;
            let Some((technique, (effect, _))) = found.first() else {
                return Ok((hardest, false));
            };
            hardest = hardest.max(Some(*technique));
            board.apply(effect);
        }
        Ok((hardest, true))
    }

    fn teach(&self, position: &Position, request: Request) -> Result<Lesson, Stopped> {
        match is_small(position.puzzle()) {
            true => self.teach_on::<SMALL>(position, request),
            false => self.teach_on::<LARGE>(position, request),
        }
    }

    fn teach_on<const W: usize>(
        &self,
        position: &Position,
        request: Request,
    ) -> Result<Lesson, Stopped> {
        let limits = self.limits.shared();
        let (solver, watch) = (Solver::new().limits(limits.clone()), &mut limits.start());
        let verdict = solver.check(position.puzzle())?;
        let is_unique = matches!(verdict, Verdict::Unique(_));
        let mistakes = if verdict == Verdict::Unsolvable {
            Vec::new()
        } else {
            mistakes(position, &verdict, &solver)?
        };
        let solution = match &verdict {
            Verdict::Multiple(..) if position.has_work() => {
                solver.solve(&Puzzle::from_candidates(&position.candidates()))?
            }
            verdict => verdict.solution().filter(|_| mistakes.is_empty()).cloned(),
        };
        let mut board = Board::<W>::new(position, is_unique);
        let mut trials = solution
            .as_ref()
            .map(|solution| Trials::new(solution, is_unique));
        let mut lesson = Lesson {
            outcome: Outcome::Stuck,
            steps: Vec::new(),
            mistakes,
            start: board.candidates(),
            solution,
        };

        while board.is_in_play() && (trials.is_some() || self.trusting) {
            let mut found = self.find(&board, request, watch)?;
            if let (true, Some(trials)) = (
                found.is_empty() && request != Request::Survey && self.may_guess(),
                &mut trials,
            ) {
                found.extend(
                    trials
                        .next(&board, &solver)?
                        .map(|finding| (Technique::TrialAndError, finding)),
                );
                lesson.outcome = if found.is_empty() {
                    Outcome::Multiple
                } else {
                    Outcome::Stuck
                };
            }
            lesson
                .steps
                .extend(found.iter().map(|(technique, (effect, reason))| {
                    Step::new(&board, *technique, effect, reason)
                }));
            match found.first() {
                Some((_, (effect, _))) if request == Request::Path => board.apply(effect),
                _ => break,
            }
        }
        lesson.outcome = match lesson.outcome {
            _ if verdict == Verdict::Unsolvable => Outcome::Unsolvable,
            _ if !lesson.mistakes.is_empty() => Outcome::Mistake,
            _ if board.open.is_empty() => Outcome::Solved,
            _ if request != Request::Path && !lesson.steps.is_empty() => Outcome::Hint,
            outcome => outcome,
        };
        Ok(lesson)
    }

    fn may_guess(&self) -> bool {
        self.techniques.contains(&Technique::TrialAndError)
    }

    fn find<const W: usize>(
        &self,
        board: &Board<W>,
        request: Request,
        watch: &mut Watch,
    ) -> Result<Vec<Finding>, Stopped> {
        let mut found = Vec::new();
        for &technique in &self.techniques {
            let goal = if request == Request::Survey {
                Goal::All
            } else {
                Goal::Easiest(technique.tenths())
            };
            let mut sink = Sink::new(goal, watch);
            let _ = technique.finder()(board, &mut sink);
            let _ = sink.work(board.open.len());
            sink.stopped.map_or(Ok(()), Err)?;
            found.extend(
                sink.findings
                    .into_iter()
                    .map(|finding| (technique, finding)),
            );
            if request != Request::Survey && !found.is_empty() {
                break;
            }
        }
        Ok(found)
    }
}

fn is_small(puzzle: &Puzzle) -> bool {
    puzzle.rules().size().pow(2) <= 64 * SMALL
}

type Finding = (Technique, (Effect, Reason));

/// Each cell's work is added in turn, and is a mistake if it leaves no solution.
fn mistakes(
    position: &Position,
    verdict: &Verdict,
    solver: &Solver,
) -> Result<Vec<Mistake>, Stopped> {
    let (theirs, mut sound) = (position.candidates(), position.puzzle().candidates());
    let (mut witness, mut mistakes) = (verdict.solution().cloned(), Vec::new());
    for cell in theirs.rules().cells().filter(|_| position.has_work()) {
        let mut next = sound.clone();
        let _ = next.set(cell, theirs.get(cell));
        if witness
            .as_ref()
            .and_then(|witness| witness.get(cell))
            .is_none_or(|digit| !theirs.get(cell).contains(digit))
        {
            let other = if let Verdict::Multiple(..) = verdict {
                solver.solve(&Puzzle::from_candidates(&next))?
            } else {
                None
            };
            if other.is_none() {
                mistakes.push(Mistake {
                    cell,
                    entry: position.entry(cell),
                });
                continue;
            }
            witness = other;
        }
        sound = next;
    }
    Ok(mistakes)
}
