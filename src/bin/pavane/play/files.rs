//! Starting, saving, opening and leaving games, so that none is lost.

use std::path::Path;

use pavane::game::{Elimination, Game};
use pavane::generate::Generator;

use super::app::{App, Question};
use crate::saves;
use crate::shelf::{Shelf, Slot};

pub struct Files {
    pub slot: Slot,
    /// The name being typed.
    pub typed: String,
    /// The file that this game was saved in or loaded from.
    own_name: Option<String>,
    /// Why the game is in no file as it stands, and whether the player has been told on trying to
    /// leave it.
    unkept: Option<(String, bool)>,
    generator: Generator,
    puzzles_made: u64,
}

fn new_game(generator: &Generator, number: u64) -> Result<Game, String> {
    let made = generator
        .puzzle(number)
        .map_err(|error| error.to_string())?;
    Ok(Game::new(made.puzzle().clone().into(), Elimination::Manual))
}

impl App {
    pub fn with_game(
        game: Game,
        source: &Path,
        message: Option<String>,
        generator: Generator,
        shelf: &Shelf,
    ) -> App {
        let slot = shelf.slot(source);
        let own_name = (game.history().len() > 1 && source.is_file() && slot.path().is_none())
            .then(|| source.display().to_string());
        App::new(
            game,
            message.unwrap_or_default(),
            Files {
                slot,
                typed: String::new(),
                own_name,
                unkept: None,
                generator,
                puzzles_made: 0,
            },
        )
    }

    pub fn with_new_puzzle(generator: Generator, shelf: &Shelf) -> Result<App, String> {
        let reminder = shelf
            .games()
            .first()
            .map(|_| "An earlier game is unfinished: o and then Tab finds it.".into());
        let mut app = App::with_game(
            new_game(&generator, 0)?,
            Path::new(""),
            reminder,
            generator,
            shelf,
        );
        app.files.puzzles_made = 1;
        Ok(app)
    }

    pub fn keep(&mut self) -> Result<(), String> {
        let kept = self.files.slot.keep(&self.game);
        self.files.unkept = kept.clone().err().map(|cause| (cause, false));
        kept
    }

    /// Offers the game's own file, or else a name that no other game has.
    pub fn ask_where_to_save(&mut self) {
        let unused = || {
            (1..)
                .map(|number| format!("game-{number}.json"))
                .find(|name| !Path::new(name).exists())
        };
        (self.files.typed, self.question) = (
            self.files
                .own_name
                .clone()
                .or_else(unused)
                .unwrap_or_default(),
            Some(Question::SaveAs),
        );
    }

    pub fn ask_what_to_load(&mut self) {
        (self.files.typed, self.question) = (String::new(), Some(Question::Load));
    }

    pub fn save(&mut self) {
        let name = std::mem::take(&mut self.files.typed);
        match saves::write(&self.game, &saves::typed_path(&name)) {
            Ok(()) => {
                self.say(format!("Saved in {name}."));
                (self.files.own_name, self.files.unkept) = (Some(name), None);
            }
            Err(cause) => self.say(format!("Not saved: {cause}.")),
        }
    }

    /// Types the name of the next of the other unfinished games.
    pub fn suggest_game(&mut self) {
        let others = self
            .files
            .slot
            .shelf()
            .games()
            .into_iter()
            .filter(|path| Some(path.as_path()) != self.files.slot.path());
        let names: Vec<String> = others.map(|path| path.display().to_string()).collect();
        let next = names
            .iter()
            .position(|name| *name == self.files.typed)
            .map_or(0, |index| (index + 1) % names.len());
        let Some(name) = names.get(next) else {
            return self.say("There is no other unfinished game.");
        };
        let state = saves::load(name.as_ref(), Elimination::Manual).map(|(game, _)| {
            format!(
                "{}, {} to fill",
                game.puzzle().rules(),
                game.unsolved_count()
            )
        });
        self.files.typed.clone_from(name);
        self.say(format!(
            "Game {} of {}: {}.",
            next + 1,
            names.len(),
            state.unwrap_or_else(|cause| cause)
        ));
    }

    pub fn load(&mut self) {
        let path = saves::typed_path(&self.files.typed);
        match saves::load(&path, Elimination::Manual) {
            Ok((game, warning)) => {
                self.switch_to(game, &path, warning.unwrap_or("Loaded.".into()), 0)
            }
            Err(cause) => self.say(format!("Not loaded: {cause}.")),
        }
    }

    pub fn start_another(&mut self) {
        match new_game(&self.files.generator, self.files.puzzles_made) {
            Ok(game) => self.switch_to(game, Path::new(""), "A new puzzle.".into(), 1),
            Err(cause) => self.say(cause),
        }
    }

    fn switch_to(&mut self, game: Game, source: &Path, message: String, newly_made: u64) {
        if self.may_leave() {
            let Files {
                slot,
                generator,
                puzzles_made,
                ..
            } = &self.files;
            let kept = if slot.path().is_some() {
                " The last game is kept: o and then Tab finds it."
            } else {
                ""
            };
            let mut fresh = App::with_game(
                game,
                source,
                Some(message + kept),
                generator.clone(),
                slot.shelf(),
            );
            fresh.files.puzzles_made = puzzles_made + newly_made;
            *self = fresh;
        }
    }

    pub fn quit(&mut self) {
        // A puzzle that was made here is in no other file, even if it has no move yet.
        if self.files.puzzles_made > 0
            && self.files.slot.path().is_none()
            && self.files.unkept.is_none()
            && self.files.own_name.is_none()
        {
            let _ = self.keep();
        }
        self.has_quit = self.may_leave();
    }

    /// A game that is in no file is left only at the second asking.
    fn may_leave(&mut self) -> bool {
        let Some((cause, was_told @ false)) = &mut self.files.unkept else {
            return true;
        };
        *was_told = true;
        let warning = format!("This game would be lost: {cause}. Save it with s, or ask again.");
        self.say(warning);
        false
    }
}
