//! The options, and the game that they start.

use std::ffi::OsString;
use std::io::{IsTerminal, stdout};

use clap::{Args, ColorChoice};
use pavane::game::Elimination;
use pavane::generate::{Generator, Symmetry};
use pavane::logic::Level;

use super::app::App;
use super::screen::Screen;
use crate::autosave::AutosaveFolder;
use crate::exit::{Exit, Failure};
use crate::options::{ReadOptions, fresh_seed, ink, one_of};
use crate::saves;
use crate::terminal::complain;

#[derive(Args, Debug)]
pub struct Options {
    /// A file, a saved game or a puzzle [default: a new puzzle]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
    /// Go on with the unfinished game that was played last
    #[arg(long, conflicts_with_all = ["input", "seed"])]
    resume: bool,
    /// The difficulty of new puzzles [default: easy]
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
    let mut app = first_game(options)?;
    let played =
        Screen::open().and_then(|mut screen| screen.play(&mut app, ink(options.color).coloured));
    if let Some(path) = app.files.autosave.path() {
        complain(&format!(
            "`pavane play --resume` goes on with this game, which is kept in {}",
            path.display()
        ));
    }
    played.map_err(|error| format!("cannot use the terminal: {error}"))?;
    Ok(Exit::Answered)
}

fn first_game(options: &Options) -> Result<App, String> {
    let generator = generator(options)?;
    let folder = AutosaveFolder::of_user();
    let (game, source, warning) = match &options.input {
        Some(input) => {
            let (game, warning) = saves::open(input, &options.reading, Elimination::Manual)?;
            (game, input.into(), warning)
        }
        None if options.resume => folder.latest()?,
        None => return App::with_new_puzzle(generator, &folder),
    };
    let mut app = App::with_game(game, Some(&source), generator, &folder);
    app.say(warning.unwrap_or_default());
    Ok(app)
}

fn generator(options: &Options) -> Result<Generator, String> {
    let rules = options.reading.rules.build(options.size);
    let rules = rules.map_err(|error| error.to_string())?;
    let seed = options.seed.unwrap_or_else(fresh_seed);
    Ok(Generator::new(seed)
        .rules(rules)
        .symmetry(Symmetry::Rotational)
        .level(options.level.unwrap_or(Level::Easy)))
}
