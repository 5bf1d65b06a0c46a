//! Games in files that the user names.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use pavane::game::{Elimination, Game};

use crate::exit::Failure;
use crate::options::ReadOptions;
use crate::run::{Destination, only_record};

/// A path as it is typed where no shell reads it first.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    // A lone dash would be standard input or output.
    let text = if text == "-" { "./-" } else { text };
    text.strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or(text.into())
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
    Ok((
        Game::open(&record, elimination)
            .map_err(|error| format!("{}: {error}", input.display()))?,
        warning,
    ))
}

/// As [`open`], for a file that comes with no options for reading it.
pub fn load(path: &Path, elimination: Elimination) -> Result<(Game, Option<String>), String> {
    open(&path.into(), &ReadOptions::default(), elimination)
}

/// Writes a save over no file but another save.
pub fn write(game: &Game, path: &Path) -> Result<(), String> {
    let is_save = || {
        only_record(path.as_os_str(), &Default::default())
            .is_ok_and(|(record, more)| record.is_saved_game() && more.is_none())
    };
    if path
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
        && !is_save()
    {
        return Err(format!(
            "{} is not a saved game that can be read, and was left as it is; choose another name",
            path.display()
        ));
    }
    replace(game, path)
}

/// Writes a save whole or not at all.
pub fn replace(game: &Game, path: &Path) -> Result<(), String> {
    let text = game.save().map_err(|error| error.to_string())?;
    let mut destination = Destination::open(Some(path), |_| false).map_err(cause)?;
    destination
        .write(text.as_bytes())
        .and_then(|()| destination.commit())
        .map_err(cause)
}
