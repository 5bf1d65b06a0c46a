//! Which files hold the game in play, so that none is lost.

use std::path::{Path, PathBuf};

use pavane::game::Game;

use crate::autosave::{Autosave, AutosaveFolder};
use crate::saves;

pub struct Files {
    pub autosave: Autosave,
    /// The file that the player saved this game in, or loaded it from.
    own_name: Option<String>,
    /// Why the game as it stands is in no file.
    autosave_fault: Option<String>,
    /// Whether the player has been told of that fault on trying to leave.
    has_warned: bool,
}

impl Files {
    /// For a game that was just read from `source`, if from anywhere.
    pub fn new(folder: &AutosaveFolder, game: &Game, source: Option<&Path>) -> Files {
        let autosave = Autosave::new(folder, source);
        // A file with no moves may be a puzzle's, which a save must not replace.
        let is_players_save = game.history().len() > 1 && autosave.path().is_none();
        let own_file = source.filter(|path| is_players_save && path.is_file());
        Files {
            autosave,
            own_name: own_file.map(|path| path.display().to_string()),
            autosave_fault: None,
            has_warned: false,
        }
    }

    pub fn keep(&mut self, game: &Game) -> Result<(), String> {
        let kept = self.autosave.keep(game);
        self.autosave_fault = kept.clone().err();
        self.has_warned = false;
        kept
    }

    pub fn save_as(&mut self, name: &str, game: &Game) -> Result<(), String> {
        saves::write(game, &saves::typed_path(name))?;
        self.own_name = Some(name.into());
        self.autosave_fault = None;
        Ok(())
    }

    /// Whether the game has no file, and not for want of trying.
    pub fn are_none(&self) -> bool {
        self.autosave.path().is_none() && self.own_name.is_none() && self.autosave_fault.is_none()
    }

    /// Why leaving would lose the game. This is told once, so that asking again leaves.
    pub fn take_warning(&mut self) -> Option<String> {
        let cause = self.autosave_fault.clone().filter(|_| !self.has_warned)?;
        self.has_warned = true;
        Some(cause)
    }

    /// The game's own file, or else a name that no other game has.
    pub fn name_to_offer(&self) -> String {
        if let Some(name) = &self.own_name {
            return name.clone();
        }
        let mut names = (1..).map(|number| format!("game-{number}.json"));
        let unused = names.find(|name| !Path::new(name).exists());
        unused.unwrap_or_default()
    }

    /// The files of the other unfinished games, from the one that was played last.
    pub fn other_games(&self) -> Vec<PathBuf> {
        let mut games = self.autosave.folder().games();
        games.retain(|path| Some(path.as_path()) != self.autosave.path());
        games
    }
}
