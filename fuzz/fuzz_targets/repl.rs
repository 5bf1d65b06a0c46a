//! Any lines at the prompt: no panic, and what the parser accepts fits the grid.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/bin/pavane/repl/language.rs"]
mod language;

use language::Command;
use pavane::{CandidateGrid, Rules};

libfuzzer_sys::fuzz_target!(|line: &str| {
    match language::parse(line, 9) {
        Ok(
            Command::Set(cell, digits)
            | Command::Remove(cell, digits)
            | Command::UseHint(cell, digits),
        ) => {
            assert!(
                !digits.is_empty()
                    && CandidateGrid::new(Rules::classic())
                        .set(cell, digits)
                        .is_ok()
            );
        }
        Ok(Command::Init(cells)) => assert!(cells.iter().all(|&value| value <= 25)),
        Ok(_) => {}
        Err(cause) => assert!(!cause.contains(char::is_control)),
    }
});
