//! The folder in which each unfinished game is kept, in a file of its own.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use pavane::game::{Elimination, Game};

use crate::options::fresh_seed;
use crate::saves;

#[derive(Clone)]
pub struct Shelf(pub Option<PathBuf>);

/// The place of one game on the shelf.
pub struct Slot {
    shelf: Shelf,
    /// Its file, if it has one yet, with what that held when last seen.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Shelf {
    pub fn of_user() -> Shelf {
        Shelf(crate::folders::state_file("games"))
    }

    /// The games' files, from the one that was played last.
    pub fn games(&self) -> Vec<PathBuf> {
        let files = self
            .0
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten()
            .map(|file| file.path());
        let mut games: Vec<PathBuf> = files
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "json")
            })
            .collect();
        games.sort_by_cached_key(|path| {
            Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        games
    }

    /// The last game played that can be read, with its file, and why any later one cannot.
    pub fn latest(&self) -> Result<(Game, PathBuf, Option<String>), String> {
        let mut fault = None;
        for path in self.games() {
            match saves::load(&path, Elimination::Manual) {
                Ok((game, _)) => return Ok((game, path, fault)),
                Err(cause) => fault = fault.or(Some(cause)),
            }
        }
        Err(fault.unwrap_or("there is no unfinished game to resume".into()))
    }

    /// The slot of a game that was just read from `source`: that file, if it is on the shelf.
    pub fn slot(&self, source: &Path) -> Slot {
        let is_here = |path: &PathBuf| {
            path.parent()
                .zip(self.0.as_ref())
                .is_some_and(|(parent, folder)| {
                    same_file::is_same_file(parent, folder).unwrap_or(false)
                })
        };
        let file = fs::canonicalize(source)
            .ok()
            .filter(is_here)
            .and_then(with_content);
        Slot {
            shelf: self.clone(),
            file,
        }
    }
}

fn with_content(path: PathBuf) -> Option<(PathBuf, Vec<u8>)> {
    fs::read(&path).ok().map(|content| (path, content))
}

impl Slot {
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Keeps `game` until it is won. If the file has changed, it belongs to another window, and
    /// this game gets a new one.
    pub fn keep(&mut self, game: &Game) -> Result<(), String> {
        self.file
            .take_if(|(path, content)| fs::read(path).ok().as_ref() != Some(content));
        if game.is_correct() {
            // A file that is left behind does no harm.
            let _ = self.file.take().map(|(path, _)| fs::remove_file(path));
            return Ok(());
        }
        let folder = self
            .shelf
            .0
            .as_ref()
            .ok_or("there is no folder for it; set XDG_STATE_HOME")?;
        fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        let path = self.path().map_or_else(
            || folder.join(format!("{:012x}.json", fresh_seed())),
            PathBuf::from,
        );
        saves::replace(game, &path).map(|()| self.file = with_content(path))
    }
}
