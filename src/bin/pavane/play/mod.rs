//! `pavane play`: the game, full screen.

mod app;
mod board;
mod files;
mod input;
mod pane;
mod screen;
#[cfg(test)]
mod tests;
mod view;

use std::ffi::OsString;
use std::io::{IsTerminal, stdout};
use std::path::Path;

use clap::{Args, ColorChoice};
use pavane::game::Elimination;
use pavane::generate::{Generator, Symmetry};
use pavane::logic::Level;

use crate::exit::{Exit, Failure};
use crate::options::{ReadOptions, fresh_seed, ink, one_of};
use crate::saves;
use crate::shelf::Shelf;
use crate::terminal::complain;
use app::App;
use screen::Screen;

#[derive(Args, Debug)]
pub struct Options {
    /// A file, a saved game or a puzzle [default: a new puzzle]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
    /// Go on with the unfinished game that was played last
    #[arg(long, conflicts_with_all = ["input", "seed"])]
    resume: bool,
    /// The difficulty of new puzzles [default: easy, for ordinary 9x9]
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Which series to take new puzzles from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// When to use colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    reading: ReadOptions,
    /// The side of new puzzles, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    size: Option<usize>,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    if !stdout().is_terminal() {
        return Err("`play` needs a terminal; `pavane repl` takes commands from a pipe".into());
    }
    let (rules, shelf) = (
        options
            .reading
            .rules
            .build(options.size)
            .map_err(|error| error.to_string())?,
        Shelf::of_user(),
    );
    let level = options.level.or(rules.is_classic().then_some(Level::Easy));
    let generator = Generator::new(options.seed.unwrap_or_else(fresh_seed))
        .rules(rules)
        .symmetry(Symmetry::Rotational);
    let generator = level.into_iter().fold(generator, Generator::level);
    let mut app = match &options.input {
        Some(input) => {
            let (game, warning) = saves::open(input, &options.reading, Elimination::Manual)?;
            App::with_game(game, Path::new(input), warning, generator, &shelf)
        }
        None if options.resume => {
            let (game, path, warning) = shelf.latest()?;
            App::with_game(game, &path, warning, generator, &shelf)
        }
        None => App::with_new_puzzle(generator, &shelf)?,
    };
    let played =
        Screen::open().and_then(|mut screen| screen.play(&mut app, ink(options.color).coloured));
    if let Some(place) = app.files.slot.path() {
        complain(&format!(
            "`pavane play --resume` goes on with this game, which is kept in {}",
            place.display()
        ));
    }
    played
        .map(|()| Exit::Answered)
        .map_err(|error| format!("cannot use the terminal: {error}").into())
}
