//! The options, and the two loops: one for a person and one for a script.

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read};

use clap::{Args, ColorChoice};
use pavane::Cancel;
use pavane::game::{Elimination, Game};
use pavane::report::printable;
use rustyline::error::ReadlineError;

use super::editor::Editor;
use super::session::{LineError, Session};
use crate::autosave::{Autosave, AutosaveFolder};
use crate::exit::{Exit, Failure};
use crate::options::{ReadOptions, ink};
use crate::saves;
use crate::signals;
use crate::terminal::{complain, print};

/// The longest line of a script. No command comes near it, and it bounds the memory used.
const MAX_LINE_MIB: u64 = 1;
const MAX_LINE_BYTES: u64 = MAX_LINE_MIB << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Args, Debug)]
pub struct Options {
    /// A file, a saved game or a puzzle to start with
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
    /// When to use colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    reading: ReadOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let at_terminal = io::stdin().is_terminal();
    let color = if options.color == ColorChoice::Auto && !at_terminal {
        ColorChoice::Never
    } else {
        options.color
    };
    let cancel = Cancel::new();
    let rules = options
        .reading
        .rules
        .build(None)
        .map_err(|error| error.to_string())?;
    let mut session = Session::new(rules, ink(color), cancel.clone());
    if let Some(input) = &options.input {
        let (game, warning) = saves::open(input, &options.reading, Elimination::Automatic)?;
        if let Some(warning) = warning {
            complain(&warning);
        }
        session.open(game)?;
    }

    // Ctrl-C stops a person's command, but the whole of a script.
    if !at_terminal {
        signals::exit_on_interrupt();
        return follow_script(&mut session);
    }
    let interrupt = cancel.clone();
    let _ = ctrlc::set_handler(move || interrupt.cancel());
    let exit = converse(&mut session, &cancel);
    if let Some(game) = session.unsaved_game() {
        keep(game);
    }
    exit
}

/// Keeps a game that was left unsaved, and says where.
fn keep(game: &Game) {
    let mut autosave = Autosave::new(&AutosaveFolder::of_user(), None);
    if let Err(cause) = autosave.keep(game) {
        complain(&format!("the game was not kept: {cause}"));
    } else if let Some(path) = autosave.path() {
        complain(&format!("the game is kept in {}", path.display()));
    }
}

fn converse(session: &mut Session, cancel: &Cancel) -> Result<Exit, Failure> {
    let mut editor = Editor::new().map_err(|error| format!("cannot use the terminal: {error}"))?;
    print(b"Type `help` for the commands. Tab completes them.\n")?;
    loop {
        let text = match editor.read(&session.prompt()) {
            Ok(text) => text,
            Err(ReadlineError::Interrupted) => {
                session.drop_partial_grid();
                continue;
            }
            Err(ReadlineError::Eof) => return Ok(Exit::Answered),
            Err(error) => return Err(format!("cannot read the terminal: {error}").into()),
        };
        cancel.reset();
        // A paste arrives whole.
        for line in text.split(['\n', '\r']) {
            if cancel.is_cancelled() {
                break;
            }
            match session.line(line) {
                Ok(()) => {}
                Err(LineError::Quit) => return Ok(Exit::Answered),
                Err(LineError::Refused(cause)) => {
                    print(format!("error: {}\n", printable(&cause)).as_bytes())?
                }
                Err(LineError::Output(failure)) => return Err(failure),
            }
        }
    }
}

fn follow_script(session: &mut Session) -> Result<Exit, Failure> {
    let mut stdin = io::stdin().lock();
    let mut exit = Exit::Answered;
    let mut bytes = Vec::new();
    for number in 1u64.. {
        bytes.clear();
        let mut line_reader = stdin.by_ref().take(MAX_LINE_BYTES + 1);
        let length = line_reader
            .read_until(b'\n', &mut bytes)
            .map_err(|error| format!("stdin: {error}"))?;
        if length as u64 > MAX_LINE_BYTES {
            let cause = format!("the line is longer than the limit of {MAX_LINE_MIB} MiB");
            return Err(format!("stdin:{number}: {cause}").into());
        }
        let result = if length == 0 {
            session.end()
        } else {
            session.line(String::from_utf8_lossy(&bytes).trim_start_matches(BYTE_ORDER_MARK))
        };
        match result {
            Ok(()) => {}
            Err(LineError::Quit) => break,
            Err(LineError::Refused(cause)) => {
                complain(&format!("stdin:{number}: {cause}"));
                exit = Exit::Failed;
            }
            Err(LineError::Output(failure)) => return Err(failure),
        }
    }
    Ok(exit)
}
