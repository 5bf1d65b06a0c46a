//! Games in files: those that the user names, and those that `play` keeps by itself.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use pavane::game::{Elimination, Game};

use crate::options::{ReadOptions, fresh_seed};
use crate::run::{Destination, only_record};
use crate::status::Failure;

/// A path as it is typed where no shell reads it first.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text);
    // A lone dash would be standard input or output.
    let text = if text == "-" { "./-" } else { text };
    text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or(text.into())
}

fn cause(failure: Failure) -> String {
    match failure {
        Failure::Message(message) => message,
        Failure::ClosedPipe => "the pipe is closed".into(),
    }
}

/// The saved game in an input, or a new game of its first puzzle; and a warning if it has more.
pub fn open(
    input: &OsString,
    options: &ReadOptions,
    elimination: Elimination,
) -> Result<(Game, Option<String>), String> {
    let (record, warning) = only_record(input, options).map_err(cause)?;
    Ok((Game::open(&record, elimination).map_err(|error| format!("{}: {error}", input.display()))?, warning))
}

/// Writes a save whole or not at all, and over no file but another save.
pub fn write(game: &Game, path: &Path) -> Result<(), String> {
    let (text, mut start) = (game.save().map_err(|error| error.to_string())?, Vec::new());
    let _ = path.is_file().then(|| File::open(path).and_then(|file| file.take(1 << 20).read_to_end(&mut start)));
    if !start.is_empty() && !String::from_utf8_lossy(&start).contains("\"pavane-game\"") {
        return Err(format!("{} is not a saved game, and was left as it is; choose another name", path.display()));
    }
    let mut destination = Destination::open(Some(path), |_| false).map_err(cause)?;
    destination.write(text.as_bytes()).and_then(|()| destination.commit()).map_err(cause)
}

/// The folder in which each unfinished game has a file of its own.
pub struct Shelf(pub Option<PathBuf>);

impl Shelf {
    pub fn of_user() -> Shelf {
        Shelf(crate::folders::state_file("games"))
    }

    /// The games, from the one that was played last.
    pub fn games(&self) -> Vec<PathBuf> {
        let files = self.0.iter().flat_map(fs::read_dir).flatten().flatten().map(|file| file.path());
        let mut games: Vec<PathBuf> =
            files.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect();
        games.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        games
    }

    pub fn latest(&self) -> Option<PathBuf> {
        self.games().into_iter().next()
    }

    /// Where to keep a game that came from `source`: there, if that is on the shelf, and otherwise in a new file.
    pub fn place_for(&self, source: &Path) -> Option<PathBuf> {
        let folder = self.0.as_ref()?;
        let is_here = |path: &PathBuf| {
            path.parent().is_some_and(|parent| same_file::is_same_file(parent, folder).unwrap_or(false))
        };
        let kept = fs::canonicalize(source).ok().filter(is_here);
        Some(kept.unwrap_or_else(|| folder.join(format!("{:012x}.json", fresh_seed()))))
    }

    /// Keeps `game` at `place` until it is won.
    pub fn keep(game: &Game, place: Option<&Path>) -> Result<(), String> {
        if game.is_correct() {
            // A file that is left behind does no harm.
            let _ = place.map(fs::remove_file);
            return Ok(());
        }
        let place = place.ok_or("there is no folder for it; set XDG_STATE_HOME")?;
        let _ = place.parent().map(fs::create_dir_all);
        write(game, place)
    }
}
