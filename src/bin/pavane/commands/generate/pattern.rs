//! Reading `--pattern`: a grid with `x` for each clue, or any puzzle whose clues are to be followed.

use std::ffi::OsStr;
use std::io::Read;
use std::sync::Arc;

use pavane::format::{ReadError, Reader, Record};
use pavane::{DigitSet, Puzzle};

use crate::exit::Failure;
use crate::run::Input;

/// Far more than one grid takes in any format.
const MAX_BYTES: u64 = 1 << 20;

/// A puzzle that has clues where the pattern does.
pub fn read(argument: &OsStr) -> Result<Puzzle, Failure> {
    let input = input(argument);
    let name = input.name();
    let puzzle = contents(input).and_then(|bytes| interpret(&bytes));
    let expected = "a pattern is a grid with x for each clue and . for each blank";
    puzzle.map_err(|cause| format!("--pattern: {name}: {cause}; {expected}").into())
}

/// To the reader an `x` is a blank, so a pattern as it stands has at most one digit.
fn interpret(bytes: &[u8]) -> Result<Puzzle, String> {
    let has_digits = |puzzle: &Puzzle| {
        let digits: DigitSet = puzzle.clues().filled().map(|clue| clue.digit).collect();
        digits.len() > 1
    };
    let marked = only_puzzle(&with_digits(bytes));
    let Some(puzzle) = only_puzzle(bytes).ok().filter(has_digits) else {
        return marked;
    };
    match marked {
        Ok(marked) if marked.clues() != puzzle.clues() && marked.clues().values().contains(&0) => {
            Err("it has both digits and x, beside its blanks".into())
        }
        _ => Ok(puzzle),
    }
}

fn input(argument: &OsStr) -> Input {
    let as_puzzle = argument.to_string_lossy().replace(['x', 'X'], "1");
    match (Input::new(argument), Input::new(as_puzzle.as_ref())) {
        (Input::File(path), text @ Input::Text(_)) if !path.exists() => text,
        (input, _) => input,
    }
}

fn contents(input: Input) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut source = input.open(Arc::default()).take(MAX_BYTES + 1);
    match source.read_to_end(&mut bytes) {
        Ok(length) if length as u64 > MAX_BYTES => Err("it is over the limit of 1 MiB".into()),
        Ok(_) => Ok(bytes),
        Err(error) => Err(error.to_string()),
    }
}

fn only_puzzle(bytes: &[u8]) -> Result<Puzzle, String> {
    let all = |reader: Reader<&[u8]>| {
        let records: Result<Vec<Record>, ReadError> = reader.collect();
        records.map_err(|error| error.to_string())
    };
    let mut records = all(Reader::new(bytes))?;
    // With no digit beyond 4, sixteen lines of 16 cells pass for 4x4 grids.
    if records.len() == 16 && records[0].puzzle().rules().size() == 4 {
        records = all(Reader::new(bytes).boxes(4, 4))?;
    }
    match &records[..] {
        [only] => Ok(only.puzzle().clone()),
        _ => Err(format!("it holds {} grids, not one", records.len())),
    }
}

fn with_digits(bytes: &[u8]) -> Vec<u8> {
    let digit = |&byte: &u8| match byte {
        b'x' | b'X' => b'1',
        other => other,
    };
    bytes.iter().map(digit).collect()
}
