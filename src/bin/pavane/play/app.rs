//! The game with what only the screen has: a cursor, a hint on show, a message, and where it is kept.

use std::path::{Path, PathBuf};
use std::time::Duration;

use pavane::game::{Action, Elimination, Game};
use pavane::generate::Generator;
use pavane::logic::{Lesson, Level, Outcome, Step, Tutor};
use pavane::{Candidate, Cell, Clash, Digit, DigitSet, Limits, Puzzle};

use crate::advice::{self, Stage};
use crate::saves::{self, Shelf};

/// The screen does not answer while it thinks.
const THINKING_TIME: Duration = Duration::from_secs(5);

/// What the next keys are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Highlight,
    SaveAs,
    Load,
}

pub struct App {
    pub game: Game,
    pub level: Option<Level>,
    pub cursor: Cell,
    pub is_noting: bool,
    pub highlight: Option<Digit>,
    pub hint: Option<(Lesson, Stage)>,
    pub message: String,
    pub question: Option<Question>,
    pub file_name: String,
    /// How many lines of the pane are scrolled away.
    pub scroll: u16,
    pub has_quit: bool,
    generator: Generator,
    puzzles_made: u64,
    shelf: Shelf,
    place: Option<PathBuf>,
    /// Why the game is in no file as it stands, and whether the player has been told on trying to leave it.
    unkept: Option<(String, bool)>,
}

fn tutor() -> Tutor {
    Tutor::new().limits(Limits::new().timeout(THINKING_TIME))
}

fn new_game(generator: &Generator, number: u64) -> Result<Game, String> {
    let made = generator.puzzle(number).map_err(|error| error.to_string())?;
    Ok(Game::new(made.puzzle().clone().into(), Elimination::Manual))
}

impl App {
    pub fn with_game(game: Game, source: &Path, warning: Option<String>, generator: Generator, shelf: Shelf) -> App {
        let place = shelf.place_for(source);
        // Saving offers the game's own file, or else a name that no other game has.
        let is_own =
            game.history().len() > 1 && source.is_file() && !place.as_ref().is_some_and(|place| place.exists());
        let unused = (1..).map(|number| format!("game-{number}.json")).find(|name| !Path::new(name).exists());
        let first = game.puzzle().rules().cells().find(|&cell| game.candidates().get(cell).len() != 1);
        App {
            level: tutor().rate(game.puzzle()).ok().map(|rating| rating.level()),
            cursor: first.or(Cell::new(1, 1)).unwrap_or_else(|| unreachable!("every grid has r1c1")),
            game,
            is_noting: false,
            highlight: None,
            hint: None,
            message: warning.unwrap_or_default(),
            question: None,
            file_name: if is_own { source.display().to_string() } else { unused.unwrap_or_default() },
            scroll: 0,
            has_quit: false,
            generator,
            puzzles_made: 0,
            place,
            shelf,
            unkept: None,
        }
    }

    pub fn with_new_puzzle(generator: Generator, shelf: Shelf) -> Result<App, String> {
        let reminder = shelf.latest().map(|_| "An earlier game is unfinished: o and then Tab finds it.".into());
        Ok(App {
            puzzles_made: 1,
            ..App::with_game(new_game(&generator, 0)?, Path::new(""), reminder, generator, shelf)
        })
    }

    pub fn kept_at(&self) -> Option<&Path> {
        self.place.as_deref().filter(|place| place.exists())
    }

    /// The pencil marks on show in an open cell: the player's, or else any that limit it.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let candidates = self.game.candidates().get(cell);
        let is_limited = candidates != self.game.puzzle().rules().digits();
        self.game.notes(cell).map_or(if is_limited { candidates } else { DigitSet::EMPTY }, |notes| notes & candidates)
    }

    pub fn clashes(&self) -> Vec<Clash> {
        Puzzle::from_candidates(self.game.candidates()).clashes()
    }

    /// The step of the hint, once it is given away whole.
    pub fn shown_step(&self) -> Option<(&Lesson, &Step)> {
        self.hint
            .as_ref()
            .filter(|(_, stage)| *stage == Stage::Step)
            .and_then(|(lesson, _)| Some((lesson, lesson.steps().first()?)))
    }

    pub fn say(&mut self, message: impl Into<String>) {
        (self.message, self.scroll) = (message.into(), 0);
    }

    pub fn step_cursor(&mut self, down: isize, across: isize) {
        let size = self.game.puzzle().rules().size() as isize;
        let moved = |at: usize, by: isize| (at as isize - 1 + by).rem_euclid(size) as usize + 1;
        self.cursor =
            Cell::new(moved(self.cursor.row(), down), moved(self.cursor.col(), across)).unwrap_or(self.cursor);
    }

    pub fn write(&mut self, digit: Digit) {
        let (cell, candidates) = (self.cursor, self.game.candidates().get(self.cursor));
        let (marks, is_clue) = (self.marks(cell), self.game.puzzle().clues().get(cell).is_some());
        match candidates.single() {
            _ if is_clue => self.say(format!("{cell} is a clue.")),
            Some(_) if self.is_noting => self.say(format!("{cell} has an entry; erase it first.")),
            Some(entry) if entry == digit => {}
            _ if !self.is_noting => self.act(Action::Enter(cell, digit)),
            _ if !candidates.contains(digit) && self.game.puzzle().rules().digits().contains(digit) => {
                self.say(self.why_not(digit))
            }
            _ => self.act(Action::Note(cell, if marks.contains(digit) { marks - digit } else { marks | digit })),
        }
    }

    pub fn erase(&mut self) {
        if self.game.candidates().get(self.cursor).len() <= 1 || self.game.notes(self.cursor).is_some() {
            self.act(Action::Erase(self.cursor));
        }
    }

    pub fn act(&mut self, action: Action) {
        match self.game.apply(action).map(drop) {
            Ok(()) => self.changed(String::new()),
            Err(error) => self.say(format!("{error}.")),
        }
    }

    pub fn undo(&mut self) {
        match self.game.rewind().map(|turn| format!("Took back: {}.", turn.action())) {
            Some(message) => self.changed(message),
            None => self.say("There is nothing to undo."),
        }
    }

    pub fn redo(&mut self) {
        match self.game.redo().map(|turn| format!("Did again: {}.", turn.action())) {
            Some(message) => self.changed(message),
            None => self.say("There is nothing to redo."),
        }
    }

    fn changed(&mut self, message: String) {
        self.hint = None;
        self.keep();
        self.say(match (&self.unkept, self.clashes().first()) {
            _ if self.game.is_correct() => "Solved! Press g for a new puzzle.".into(),
            (_, Some(clash)) => format!("{message} Conflict: {clash}."),
            (Some((cause, _)), _) => format!("{message} The game is not being kept: {cause}."),
            _ => message,
        });
    }

    fn keep(&mut self) {
        self.unkept = Shelf::keep(&self.game, self.place.as_deref()).err().map(|cause| (cause, false));
    }

    /// Each time gives more away.
    pub fn ask_for_hint(&mut self) {
        let (lesson, stage) = match self.hint.take() {
            Some((lesson, stage)) => (lesson, stage.next()),
            None => match tutor().hint(&self.game.position()) {
                Ok(lesson) => (lesson, Stage::Where),
                Err(why) => return self.say(format!("No hint was found: {why}.")),
            },
        };
        self.say(match (lesson.steps().first(), stage) {
            (Some(step), Stage::Step) => format!("{} Enter takes it.", stage.tell(step)),
            (Some(step), _) => format!("{} Press ? for more.", stage.tell(step)),
            (None, _) if lesson.outcome() == Outcome::Mistake => {
                format!("{} Enter erases that.", advice::outcome(&lesson))
            }
            (None, _) => advice::outcome(&lesson),
        });
        self.hint = Some((lesson, stage));
    }

    pub fn take_hint(&mut self) {
        if let Some(step) = self.shown_step().map(|(_, step)| step.clone()) {
            // An elimination shows only among notes.
            if step.eliminations().iter().any(|gone| self.game.notes(gone.cell).is_none()) {
                self.act(Action::FillNotes);
            }
            self.act(Action::Steps(vec![step]));
        } else if let Some((lesson, _)) = self.hint.take_if(|(lesson, _)| !lesson.mistakes().is_empty()) {
            lesson.mistakes().iter().for_each(|mistake| self.act(Action::Erase(mistake.cell())));
        }
    }

    fn why_not(&self, digit: Digit) -> String {
        let cause = match self.game.why(Candidate { cell: self.cursor, digit }) {
            Some((_, event)) => event.cause().to_string(),
            None if self.game.candidates().get(self.cursor).contains(digit) => "never noted".into(),
            None => "the puzzle's pencil marks".into(),
        };
        format!("Not {digit}: {cause}.")
    }

    /// Tells why each digit is gone from the marks under the cursor.
    pub fn explain_cell(&mut self) {
        let (cell, marks) = (self.cursor, self.marks(self.cursor));
        self.say(match self.game.candidates().get(cell).single() {
            Some(digit) => format!("{cell} holds {digit}."),
            None if marks.is_empty() => format!("{cell} has no notes; a fills them in."),
            None => {
                (self.game.puzzle().rules().digits() - marks).iter().map(|digit| self.why_not(digit) + "\n").collect()
            }
        });
    }

    pub fn save(&mut self) {
        let saved = saves::write(&self.game, &saves::typed_path(&self.file_name));
        self.unkept.take_if(|_| saved.is_ok());
        self.say(
            saved.map_or_else(|cause| format!("Not saved: {cause}."), |()| format!("Saved in {}.", self.file_name)),
        );
    }

    /// Puts the next of the other unfinished games in the file's name.
    pub fn suggest_game(&mut self) {
        let others = self.shelf.games().into_iter().filter(|path| Some(path) != self.place.as_ref());
        let names: Vec<String> = others.map(|path| path.display().to_string()).collect();
        let next = names.iter().position(|name| *name == self.file_name).map_or(0, |index| (index + 1) % names.len());
        let Some(name) = names.get(next) else { return self.say("There is no other unfinished game.") };
        let state = saves::open(&name.into(), &Default::default(), Elimination::Manual)
            .map(|(game, _)| format!("{}, {} to fill", game.puzzle().rules(), game.unsolved_count()));
        self.file_name.clone_from(name);
        self.say(format!("Game {} of {}: {}.", next + 1, names.len(), state.unwrap_or_else(|cause| cause)));
    }

    pub fn load(&mut self) {
        let path = saves::typed_path(&self.file_name);
        match saves::open(&path.clone().into(), &Default::default(), Elimination::Manual) {
            Ok((game, warning)) => {
                _ = self.switch_to(game, &path, warning.unwrap_or(format!("Loaded {}.", self.file_name)))
            }
            Err(cause) => self.say(format!("Not loaded: {cause}.")),
        }
    }

    pub fn start_another(&mut self) {
        match new_game(&self.generator, self.puzzles_made) {
            Ok(game) => self.puzzles_made += u64::from(self.switch_to(game, Path::new(""), "A new puzzle.".into())),
            Err(cause) => self.say(cause),
        }
    }

    fn switch_to(&mut self, game: Game, source: &Path, message: String) -> bool {
        let may_leave = self.may_leave();
        if may_leave {
            let kept =
                self.kept_at().map_or(String::new(), |place| format!(" The last game is kept in {}.", place.display()));
            let fresh =
                App::with_game(game, source, Some(message + &kept), self.generator.clone(), Shelf(self.shelf.0.take()));
            *self = App { puzzles_made: self.puzzles_made, ..fresh };
        }
        may_leave
    }

    pub fn quit(&mut self) {
        // A puzzle that was made here is in no other file, even if it has no move yet.
        if self.puzzles_made > 0 && self.unkept.is_none() && self.kept_at().is_none() {
            self.keep();
        }
        self.has_quit = self.may_leave();
    }

    /// A game that is in no file is left only at the second asking.
    fn may_leave(&mut self) -> bool {
        let Some((cause, was_told @ false)) = &mut self.unkept else { return true };
        *was_told = true;
        let warning = format!("This game would be lost: {cause}. Save it with s, or ask again.");
        self.say(warning);
        false
    }
}
