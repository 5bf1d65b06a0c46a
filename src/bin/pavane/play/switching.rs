//! Starting, saving, opening and leaving games.

use std::path::Path;

use pavane::game::{Elimination, Game};
use pavane::generate::Generator;

use super::app::{App, NewPuzzles, Question};
use super::files::Files;
use crate::autosave::AutosaveFolder;
use crate::saves;

impl App {
    /// Starts with a game that was read from `source`, if from anywhere.
    pub fn with_game(
        game: Game,
        source: Option<&Path>,
        generator: Generator,
        folder: &AutosaveFolder,
    ) -> App {
        let files = Files::new(folder, &game, source);
        App::new(game, files, NewPuzzles { generator, made: 0 })
    }

    pub fn with_new_puzzle(generator: Generator, folder: &AutosaveFolder) -> Result<App, String> {
        let mut app = App::with_game(new_game(&generator, 0)?, None, generator, folder);
        app.new_puzzles.made = 1;
        if !folder.games().is_empty() {
            app.say("An earlier game is unfinished: o and then Tab finds it.");
        }
        Ok(app)
    }

    pub fn ask_where_to_save(&mut self) {
        self.typed = self.files.name_to_offer();
        self.question = Some(Question::SaveAs);
    }

    pub fn ask_what_to_load(&mut self) {
        self.typed.clear();
        self.question = Some(Question::Load);
    }

    pub fn save(&mut self) {
        let name = std::mem::take(&mut self.typed);
        match self.files.save_as(&name, &self.game) {
            Ok(()) => self.say(format!("Saved in {name}.")),
            Err(cause) => self.say(format!("Not saved: {cause}.")),
        }
    }

    /// Types the name of the next of the other unfinished games.
    pub fn suggest_game(&mut self) {
        let others = self.files.other_games();
        if others.is_empty() {
            return self.say("There is no other unfinished game.");
        }
        let names: Vec<String> = others
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        let next = match names.iter().position(|name| *name == self.typed) {
            Some(index) => (index + 1) % names.len(),
            None => 0,
        };
        self.typed.clone_from(&names[next]);
        let state = match saves::load(self.typed.as_ref(), Elimination::Manual) {
            Ok((game, _)) => format!(
                "{}, {} to fill",
                game.puzzle().rules(),
                game.unsolved_count()
            ),
            Err(cause) => cause,
        };
        self.say(format!("Game {} of {}: {state}.", next + 1, names.len()));
    }

    pub fn load(&mut self) {
        let path = saves::typed_path(&self.typed);
        match saves::load(&path, Elimination::Manual) {
            Ok((game, warning)) => {
                if self.may_leave() {
                    self.switch_to(game, Some(&path), warning.unwrap_or("Loaded.".into()));
                }
            }
            Err(cause) => self.say(format!("Not loaded: {cause}.")),
        }
    }

    pub fn start_another(&mut self) {
        match new_game(&self.new_puzzles.generator, self.new_puzzles.made) {
            Ok(game) => {
                if self.may_leave() {
                    self.new_puzzles.made += 1;
                    self.switch_to(game, None, "A new puzzle.".into());
                }
            }
            Err(cause) => self.say(cause),
        }
    }

    fn switch_to(&mut self, game: Game, source: Option<&Path>, mut message: String) {
        if self.files.autosave.path().is_some() {
            message += " The last game is kept: o and then Tab finds it.";
        }
        let files = Files::new(self.files.autosave.folder(), &game, source);
        *self = App::new(game, files, self.new_puzzles.clone());
        self.say(message);
    }

    pub fn quit(&mut self) {
        // A puzzle that was made here is in no other file, even if it has no move yet.
        if self.new_puzzles.made > 0 && self.files.are_none() {
            // A fault is told by `may_leave`.
            let _ = self.files.keep(&self.game);
        }
        self.has_quit = self.may_leave();
    }

    /// A game that is in no file is left only at the second asking.
    fn may_leave(&mut self) -> bool {
        let Some(cause) = self.files.take_warning() else {
            return true;
        };
        self.say(format!(
            "This game would be lost: {cause}. Save it with s, or ask again."
        ));
        false
    }
}

fn new_game(generator: &Generator, number: u64) -> Result<Game, String> {
    match generator.puzzle(number) {
        Ok(made) => Ok(Game::new(made.puzzle().clone().into(), Elimination::Manual)),
        Err(error) => Err(error.to_string()),
    }
}
