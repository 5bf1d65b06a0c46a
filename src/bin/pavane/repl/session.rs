//! Carrying out the prompt's commands.

use std::fmt::Display;

use pavane::game::{Action, Elimination, Game};
use pavane::logic::{Stage, Technique, Tutor};
use pavane::{
    BoardError, Cancel, Cell, DigitSet, Grid, Limits, Position, Puzzle, Rules, Solver, Stopped,
    Verdict,
};

use super::language::{self, Command};
use super::{reports, trace};
use crate::draw::{self, Mark};
use crate::exit::Failure;
use crate::saves;
use crate::terminal::{BAD, Ink, print};
use pavane::report::printable;

/// Why a line had no ordinary outcome.
pub enum Trouble {
    /// The line changed nothing, for this reason.
    Mistake(String),
    Output(Failure),
    Quit,
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Trouble {
        Trouble::Output(failure)
    }
}

impl From<String> for Trouble {
    fn from(cause: String) -> Trouble {
        Trouble::Mistake(cause)
    }
}

impl From<BoardError> for Trouble {
    fn from(error: BoardError) -> Trouble {
        Trouble::Mistake(error.to_string())
    }
}

impl From<Stopped> for Trouble {
    fn from(why: Stopped) -> Trouble {
        Trouble::Mistake(why.to_string())
    }
}

pub fn say(text: impl Display) -> Result<(), Failure> {
    let text = text.to_string();
    if text.is_empty() {
        Ok(())
    } else {
        print(format!("{}\n", text.trim_end_matches('\n')).as_bytes())
    }
}

pub struct Session {
    /// The game in play is the last. Those before it were replaced, and rewinding leads back to
    /// them.
    games: Vec<Game>,
    /// Games that rewinding has left, for `redo`, each with the length of the history of the game
    /// it replaced.
    rewound_games: Vec<(usize, Game)>,
    /// The rules for `init grid`.
    rules: Rules,
    /// The cells of an `init grid` that is not complete.
    entry: Option<Vec<u8>>,
    /// The position of the last hint, and how much it gave away.
    hinted: Option<(Position, Stage)>,
    /// The game as it was when last opened or saved.
    saved: Option<Game>,
    debug: bool,
    ink: Ink,
    cancel: Cancel,
}

impl Session {
    pub fn new(rules: Rules, ink: Ink, cancel: Cancel) -> Session {
        Session {
            rules,
            games: Vec::new(),
            rewound_games: Vec::new(),
            entry: None,
            hinted: None,
            saved: None,
            debug: false,
            ink,
            cancel,
        }
    }

    pub fn unsaved_game(&self) -> Option<&Game> {
        self.games
            .last()
            .filter(|&game| Some(game) != self.saved.as_ref())
    }

    fn cell_count(&self) -> usize {
        self.rules.size().pow(2)
    }

    pub fn prompt(&self) -> String {
        self.entry.as_ref().map_or("pavane> ".into(), |cells| {
            format!("{:>3}/{}> ", cells.len(), self.cell_count())
        })
    }

    /// Gives up an unfinished `init grid`, and tells how many cells it had.
    pub fn drop_entry(&mut self) -> Option<usize> {
        self.entry.take().map(|cells| cells.len())
    }

    /// The input has ended.
    pub fn end(&mut self) -> Result<(), Trouble> {
        Err(self.drop_entry().map_or(Trouble::Quit, |cells| {
            format!("the grid has {cells} cells, expected {}", self.cell_count()).into()
        }))
    }

    pub fn open(&mut self, game: Game) -> Result<(), Failure> {
        if game.history().len() == 1 {
            say(draw::grid(
                game.puzzle(),
                game.puzzle().clues(),
                &[],
                self.ink,
            ))?;
            say(reports::outcome(&game, self.debug, self.ink))?;
        } else {
            say(draw::grid(
                game.puzzle(),
                &game.candidates().solved(),
                &[],
                self.ink,
            ))?;
            say(format_args!(
                "The game is at turn {}. {}",
                game.history().len() - 1,
                reports::conflict(&game, self.ink)
            )
            .to_string()
            .trim_end())?;
        }
        if game.elimination() == Elimination::Manual {
            say("This game does not eliminate by itself; `set elimination on` changes that.")?;
        }
        self.saved = Some(game.clone());
        self.games.push(game);
        self.rewound_games.clear();
        Ok(())
    }

    pub fn line(&mut self, line: &str) -> Result<(), Trouble> {
        // An empty line and a line of a pasted grid's frame both hold no cell.
        if language::grid_cells(line).is_ok_and(|cells| cells.is_empty())
            || line.trim_start().starts_with('#')
        {
            return Ok(());
        }
        let size = self
            .games
            .last()
            .map_or(9, |game| game.puzzle().rules().size());
        let command = language::parse(line, size);
        match (self.entry.take(), command) {
            (Some(cells), Err(_)) => match language::grid_cells(line) {
                Ok(more) => self.enter([cells, more].concat()),
                Err(cause) => {
                    Err(format!("{cause}; the grid was dropped after {} cells", cells.len()).into())
                }
            },
            (None, command) | (Some(_), command @ Ok(Command::Init(_) | Command::Quit)) => {
                self.obey(command?)
            }
            (Some(cells), Ok(command)) => {
                let fault = format!(
                    "the grid has {} cells, expected {}, so `init grid` changed nothing",
                    cells.len(),
                    self.cell_count()
                );
                self.obey(command).and(Err(fault.into()))
            }
        }
    }

    fn enter(&mut self, cells: Vec<u8>) -> Result<(), Trouble> {
        if cells.len() < self.cell_count() {
            self.entry = Some(cells);
            return Ok(());
        }
        if cells.len() > self.cell_count() {
            return Err(BoardError::CellCount {
                found: cells.len(),
                expected: self.cell_count(),
            }
            .into());
        }
        let puzzle = Puzzle::new(Grid::from_values(&cells)?).with_rules(self.rules.clone())?;
        Ok(self.open(Game::new(puzzle.into(), Elimination::Automatic))?)
    }

    fn game(&mut self) -> Result<&mut Game, String> {
        self.games
            .last_mut()
            .ok_or_else(|| "there is no puzzle yet; enter one with `init grid`".into())
    }

    fn obey(&mut self, command: Command) -> Result<(), Trouble> {
        let limits = Limits::new().cancel(self.cancel.clone());
        let (ink, solver, tutor) = (
            self.ink,
            Solver::new().limits(limits.clone()),
            Tutor::new().limits(limits),
        );
        let yes_or_no = |yes: bool| {
            if yes {
                "Yes".to_string()
            } else {
                "No".to_string()
            }
        };
        let reply = match command {
            Command::Init(cells) => return self.enter(cells),
            Command::Set(cell, digits) => return self.overwrite(cell, digits, Action::Set),
            Command::UseHint(cell, digits) => return self.overwrite(cell, digits, Action::Hint),
            Command::Remove(cell, digits) => return self.apply(Action::Remove(cell, digits)),
            Command::OnlyChoice => return self.apply(Action::OnlyChoice),
            Command::Use(technique) => return self.use_technique(technique, tutor),
            Command::Hint => self.hint(&tutor)?,
            Command::Step => {
                let lesson = tutor.hint(&self.game()?.position())?;
                match lesson.steps() {
                    [] => lesson.summary(),
                    steps => return self.apply(Action::Steps(steps.to_vec())),
                }
            }
            Command::Reset => return self.apply(Action::Reset),
            Command::BruteForce => return self.brute_force(&solver),
            Command::Elimination(true) => {
                self.game()?.set_elimination(Elimination::Automatic);
                return self.apply(Action::Eliminate);
            }
            Command::Elimination(false) => {
                self.game()?.set_elimination(Elimination::Manual);
                "Elimination is off.".into()
            }
            Command::Save(name) => {
                saves::write(self.game()?, &saves::typed_path(&name))?;
                self.saved = self.games.last().cloned();
                "Saved.".into()
            }
            Command::Load(name) => {
                let (game, warning) =
                    saves::load(&saves::typed_path(&name), Elimination::Automatic)?;
                self.open(game)?;
                printable(&warning.unwrap_or_default())
            }
            Command::Quit => return Err(Trouble::Quit),
            Command::Show(digit) => {
                let game = self.game()?;
                let mark = |candidate: pavane::Candidate| {
                    (Some(candidate.digit) == digit).then_some(Mark(BAD, ['[', ']']))
                };
                draw::candidates(game.puzzle(), game.candidates(), mark, ink)
                    + &reports::conflict(game, ink)
            }
            Command::UnsolvedCount => format!("{} unsolved cells", self.game()?.unsolved_count()),
            Command::IsSolved => yes_or_no(self.game()?.unsolved_count() == 0),
            Command::IsStuck => yes_or_no(self.game()?.conflict().is_some()),
            Command::IsCorrect => yes_or_no(self.game()?.is_correct()),
            Command::HintHistory => reports::hints(self.game()?),
            Command::History => reports::history(self.game()?),
            Command::Why(cell) => reports::why(self.game()?, cell),
            Command::CountSolutions => {
                format!(
                    "Solutions: {}",
                    solver.count(&Puzzle::from_candidates(self.game()?.candidates()))
                )
            }
            Command::Rewind => self.rewind()?,
            Command::Redo => self.redo()?,
            Command::Debug(debug) => {
                self.debug = debug;
                format!("Debug is {}.", if debug { "on" } else { "off" })
            }
            Command::Help(topic) => reports::help(&topic)?,
        };
        Ok(say(reply)?)
    }

    fn apply(&mut self, action: Action) -> Result<(), Trouble> {
        let (debug, ink) = (self.debug, self.ink);
        let game = self.game()?;
        game.apply(action)?;
        say(reports::outcome(game, debug, ink))?;
        self.rewound_games.clear();
        Ok(())
    }

    fn overwrite(
        &mut self,
        cell: Cell,
        digits: DigitSet,
        action: fn(Cell, DigitSet) -> Action,
    ) -> Result<(), Trouble> {
        let old = self
            .game()?
            .candidates()
            .get(cell)
            .single()
            .filter(|&old| digits != old.into());
        self.apply(action(cell, digits))?;
        let warning = old.map(|old| {
            format!(
                "{cell} was {old}, and what that eliminated stays so; `rewind grid` undoes a move."
            )
        });
        Ok(say(warning.unwrap_or_default())?)
    }

    fn use_technique(&mut self, technique: Technique, tutor: Tutor) -> Result<(), Trouble> {
        // The game takes naked singles by itself, so they only keep the tutor in step with it.
        let tutor = tutor
            .techniques([technique, Technique::NakedSingle])
            .trusting();
        let lesson = tutor.explain(&self.game()?.position())?;
        self.apply(Action::Steps(
            lesson
                .steps()
                .iter()
                .filter(|step| step.technique() == technique)
                .cloned()
                .collect(),
        ))
    }

    /// Each hint in the same position gives more away.
    fn hint(&mut self, tutor: &Tutor) -> Result<String, Trouble> {
        let position = self.game()?.position();
        let lesson = tutor.hint(&position)?;
        let Some(step) = lesson.steps().first() else {
            return Ok(lesson.summary());
        };
        let stage = self
            .hinted
            .take()
            .filter(|(hinted, _)| *hinted == position)
            .map_or(Stage::Where, |(_, stage)| stage.next());
        let grid = if stage == Stage::Step {
            draw::step(position.puzzle(), lesson.start(), step, self.ink)
        } else {
            String::new()
        };
        self.hinted = Some((position, stage));
        Ok(grid
            + &stage.tell(step)
            + if stage == Stage::Step {
                ""
            } else {
                " Ask again for more."
            })
    }

    fn brute_force(&mut self, solver: &Solver) -> Result<(), Trouble> {
        let candidates = self.game()?.candidates().clone();
        let traced = if self.debug {
            trace::search(candidates.clone(), &self.cancel)?
        } else {
            None
        };
        let verdict = solver.check(&Puzzle::from_candidates(&candidates))?;
        let Some(solution) = traced.as_ref().or(verdict.solution()) else {
            return Ok(say("There is no solution from here. Nothing was changed.")?);
        };
        self.apply(Action::Fill(solution.clone()))?;
        if let Verdict::Multiple(..) = verdict {
            say("There is more than one solution; this is one of them.")?;
        }
        Ok(())
    }

    fn rewind(&mut self) -> Result<String, String> {
        if let Some(turn) = self.game()?.rewind() {
            return Ok(format!("Took back: {}", reports::action(turn)));
        }
        if self.games.len() == 1 {
            return Ok("There is nothing to take back.".into());
        }
        let left = self.games.pop();
        let replaced_at = self.game()?.history().len();
        self.rewound_games
            .extend(left.map(|game| (replaced_at, game)));
        Ok("Went back to the previous puzzle.".into())
    }

    fn redo(&mut self) -> Result<String, String> {
        let turns = self.game()?.history().len();
        if let Some((_, game)) = self
            .rewound_games
            .pop_if(|(replaced_at, _)| *replaced_at == turns)
        {
            self.games.push(game);
            return Ok("Went on to the next puzzle.".into());
        }
        let turn = self.game()?.redo();
        Ok(turn.map_or("There is nothing to redo.".into(), |turn| {
            format!("Did again: {}", reports::action(turn))
        }))
    }
}
