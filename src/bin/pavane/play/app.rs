//! The game with what only the screen has: a cursor, a hint on show, and a message.

use std::time::Duration;

use pavane::game::{Action, Game};
use pavane::logic::{Lesson, Level, Mistake, Stage, Step, Tutor};
use pavane::{Candidate, Cell, Digit, DigitSet, Limits};

use super::files::Files;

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
    /// How many lines of the pane are scrolled away.
    pub scroll: u16,
    pub has_quit: bool,
    pub files: Files,
}

fn tutor() -> Tutor {
    Tutor::new().limits(Limits::new().timeout(THINKING_TIME))
}

impl App {
    pub fn new(game: Game, message: String, files: Files) -> App {
        let first = game
            .puzzle()
            .rules()
            .cells()
            .find(|&cell| game.candidates().get(cell).len() != 1);
        App {
            level: tutor()
                .rate(game.puzzle())
                .ok()
                .map(|rating| rating.level()),
            cursor: first
                .or(Cell::new(1, 1))
                .unwrap_or_else(|| unreachable!("every grid has r1c1")),
            game,
            is_noting: false,
            highlight: None,
            hint: None,
            message,
            question: None,
            scroll: 0,
            has_quit: false,
            files,
        }
    }

    /// The pencil marks on show in an open cell: the player's, or else any that limit it.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let candidates = self.game.candidates().get(cell);
        let is_limited = candidates != self.game.puzzle().rules().digits();
        self.game.notes(cell).map_or(
            if is_limited {
                candidates
            } else {
                DigitSet::EMPTY
            },
            |notes| notes & candidates,
        )
    }

    /// The mistakes that the hint points out. Wrong entries come first, since they make good notes
    /// look wrong.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let all = self
            .hint
            .as_ref()
            .map_or(&[][..], |(lesson, _)| lesson.mistakes());
        let has_entry = all.iter().any(|mistake| mistake.entry().is_some());
        all.iter()
            .copied()
            .filter(|mistake| mistake.entry().is_some() == has_entry)
            .collect()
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
        self.cursor = Cell::new(
            moved(self.cursor.row(), down),
            moved(self.cursor.col(), across),
        )
        .unwrap_or(self.cursor);
    }

    pub fn write(&mut self, digit: Digit) {
        let (cell, candidates) = (self.cursor, self.game.candidates().get(self.cursor));
        let (marks, is_clue) = (
            self.marks(cell),
            self.game.puzzle().clues().get(cell).is_some(),
        );
        match candidates.single() {
            _ if is_clue => self.say(format!("{cell} is a clue.")),
            Some(_) if self.is_noting => self.say(format!("{cell} has an entry; erase it first.")),
            Some(entry) if entry == digit => {}
            _ if !self.game.puzzle().candidates().get(cell).contains(digit) => self.say(format!(
                "The puzzle's pencil marks rule out {digit} in {cell}."
            )),
            _ if !self.is_noting => self.act(Action::Enter(cell, digit)),
            _ if !candidates.contains(digit) => self.say(self.why_not(digit)),
            _ => self.act(Action::Note(
                cell,
                if marks.contains(digit) {
                    marks - digit
                } else {
                    marks | digit
                },
            )),
        }
    }

    /// What changes nothing is not recorded, and so leaves what can be redone.
    pub fn act(&mut self, action: Action) {
        let mut game = self.game.clone();
        match game.apply(action).map(|turn| turn.events().is_empty()) {
            Ok(true) => {}
            Ok(false) => {
                self.game = game;
                self.changed(String::new());
            }
            Err(error) => self.say(format!("{error}.")),
        }
    }

    pub fn undo(&mut self) {
        match self
            .game
            .rewind()
            .map(|turn| format!("Took back: {}.", turn.action()))
        {
            Some(message) => self.changed(message),
            None => self.say("There is nothing to undo."),
        }
    }

    pub fn redo(&mut self) {
        match self
            .game
            .redo()
            .map(|turn| format!("Did again: {}.", turn.action()))
        {
            Some(message) => self.changed(message),
            None => self.say("There is nothing to redo."),
        }
    }

    fn changed(&mut self, message: String) {
        self.hint = None;
        let unkept = self
            .keep()
            .err()
            .map(|cause| format!(" The game is not being kept: {cause}."));
        let conflict = self
            .game
            .clashes()
            .first()
            .map(|clash| format!(" Conflict: {clash}."));
        self.say(match self.game.is_correct() {
            true => "Solved! Press g for a new puzzle.".into(),
            false => [message]
                .into_iter()
                .chain(conflict)
                .chain(unkept)
                .collect::<String>(),
        });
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
        let (step, outcome) = (
            lesson.steps().first().map(|step| stage.tell(step)),
            lesson.summary(),
        );
        self.hint = Some((lesson, stage));
        self.say(match (step, &self.mistakes()[..]) {
            (Some(step), _) if stage == Stage::Step => format!("{step} Enter takes it."),
            (Some(step), _) => format!("{step} Press ? for more."),
            (None, []) => outcome,
            (None, mistakes) => format!("{} Enter erases that.", Mistake::summary(mistakes)),
        });
    }

    pub fn take_hint(&mut self) {
        if let Some(step) = self.shown_step().map(|(_, step)| step.clone()) {
            // An elimination shows only among notes.
            if step
                .eliminations()
                .iter()
                .any(|gone| self.game.notes(gone.cell).is_none())
            {
                self.act(Action::FillNotes);
            }
            self.act(Action::Steps(vec![step]));
        } else {
            self.mistakes()
                .iter()
                .for_each(|mistake| self.act(Action::Erase(mistake.cell())));
        }
    }

    fn why_not(&self, digit: Digit) -> String {
        let cause = match self.game.why(Candidate {
            cell: self.cursor,
            digit,
        }) {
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
            None => (self.game.puzzle().rules().digits() - marks)
                .iter()
                .map(|digit| self.why_not(digit) + "\n")
                .collect(),
        });
    }
}
