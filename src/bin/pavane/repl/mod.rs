//! `pavane repl`: the prompt, at a terminal or fed by a pipe.

mod editor;
mod language;
mod reports;
mod session;
mod trace;

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use clap::{Args, ColorChoice};
use pavane::Cancel;
use pavane::game::Elimination;
use rustyline::error::ReadlineError;

use crate::exit::{Exit, Failure};
use crate::shelf::Shelf;
use crate::terminal::{complain, print};
use pavane::report::printable;
use session::{Session, Trouble};

/// The longest line of a script, in bytes.
const MAX_LINE: u64 = 1 << 20;

#[derive(Args, Debug)]
pub struct Options {
    /// A file, a saved game or a puzzle to start with
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,
    /// When to use colour; `auto` respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    reading: crate::options::ReadOptions,
}

pub fn run(options: &Options) -> Result<Exit, Failure> {
    let at_terminal = io::stdin().is_terminal();
    let color = if options.color == ColorChoice::Auto && !at_terminal {
        ColorChoice::Never
    } else {
        options.color
    };
    let cancel = Cancel::new();
    let mut session = Session::new(
        options
            .reading
            .rules
            .build(None)
            .map_err(|error| error.to_string())?,
        crate::options::ink(color),
        cancel.clone(),
    );
    if let Some(input) = &options.input {
        let (game, warning) = crate::saves::open(input, &options.reading, Elimination::Automatic)?;
        warning.inspect(|warning| complain(warning));
        session.open(game)?;
    }
    let interrupt = cancel.clone();
    let _ = ctrlc::set_handler(move || match at_terminal {
        true => interrupt.cancel(),
        false => std::process::exit(Exit::Interrupted.code().into()),
    });
    if !at_terminal {
        return follow_script(&mut session);
    }
    let status = converse(&mut session, &cancel);
    let mut slot = Shelf::of_user().slot(Path::new(""));
    match session.unsaved_game().map(|game| slot.keep(game)) {
        Some(Err(cause)) => complain(&format!("the game was not kept: {cause}")),
        _ => slot
            .path()
            .into_iter()
            .for_each(|path| complain(&format!("the game is kept in {}", path.display()))),
    }
    status
}

fn converse(session: &mut Session, cancel: &Cancel) -> Result<Exit, Failure> {
    let mut editor =
        editor::Editor::new().map_err(|error| format!("cannot use the terminal: {error}"))?;
    print(b"Type `help` for the commands. Tab completes them.\n")?;
    loop {
        let text = match editor.read(&session.prompt()) {
            Ok(text) => text,
            Err(ReadlineError::Interrupted) => {
                session.drop_entry();
                continue;
            }
            Err(ReadlineError::Eof) => return Ok(Exit::Answered),
            Err(error) => return Err(format!("cannot read the terminal: {error}").into()),
        };
        cancel.reset();
        // A paste arrives whole.
        for line in text
            .split(['\n', '\r'])
            .take_while(|_| !cancel.is_cancelled())
        {
            match session.line(line) {
                Ok(()) => {}
                Err(Trouble::Quit) => return Ok(Exit::Answered),
                Err(Trouble::Mistake(cause)) => {
                    print(format!("error: {}\n", printable(&cause)).as_bytes())?
                }
                Err(Trouble::Output(failure)) => return Err(failure),
            }
        }
    }
}

fn follow_script(session: &mut Session) -> Result<Exit, Failure> {
    let (mut stdin, mut status, mut bytes) = (io::stdin().lock(), Exit::Answered, Vec::new());
    for number in 1u64.. {
        bytes.clear();
        let length = stdin
            .by_ref()
            .take(MAX_LINE + 1)
            .read_until(b'\n', &mut bytes);
        let length = length.map_err(|error| format!("stdin: {error}"))?;
        if length as u64 > MAX_LINE {
            return Err(format!(
                "stdin:{number}: the line is longer than the limit of {} MiB",
                MAX_LINE >> 20
            )
            .into());
        }
        let text = String::from_utf8_lossy(&bytes);
        match if length == 0 {
            session.end()
        } else {
            session.line(text.trim_start_matches('\u{feff}'))
        } {
            Ok(()) => {}
            Err(Trouble::Quit) => break,
            Err(Trouble::Mistake(cause)) => {
                complain(&format!("stdin:{number}: {cause}"));
                status = Exit::Failed;
            }
            Err(Trouble::Output(failure)) => return Err(failure),
        }
    }
    Ok(status)
}
