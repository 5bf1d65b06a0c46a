//! Reading `--pattern`: a grid with `x` for each clue, or any puzzle whose clues are to be followed.

use std::ffi::OsStr;
use std::io::Read;
use std::sync::Arc;

use pavane::Grid;
use pavane::format::{ReadError, Reader, Record};

use crate::exit::Failure;
use crate::run::Input;

/// Far more than one grid takes in any format.
const MAX_BYTES: u64 = 1 << 20;

/// A grid that is filled where the pattern has its clues.
pub fn read(argument: &OsStr) -> Result<Grid, Failure> {
    let input = match argument.to_str().map(|text| with_digits(text.as_bytes())) {
        Some(text) => match Input::new(String::from_utf8_lossy(&text).as_ref().as_ref()) {
            text @ Input::Text(_) => text,
            _ => Input::new(argument),
        },
        None => Input::new(argument),
    };
    let name = input.name();
    let fail = |cause: &dyn std::fmt::Display| Failure::from(format!("--pattern: {name}: {cause}"));
    let mut bytes = Vec::new();
    let mut source = input.open(Arc::default()).take(MAX_BYTES + 1);
    source
        .read_to_end(&mut bytes)
        .map_err(|error| fail(&error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(fail(&"it is larger than the limit of 1 MiB"));
    }

    let bytes = with_digits(&bytes);
    let all = |reader: Reader<&[u8]>| reader.collect::<Result<Vec<Record>, ReadError>>();
    let mut records = all(Reader::new(&bytes)).map_err(|error| fail(&error))?;
    // With no digit beyond 4, sixteen lines of 16 cells pass for 4x4 grids.
    if records.len() == 16 && records[0].puzzle().rules().size() == 4 {
        records = all(Reader::new(&bytes[..]).boxes(4, 4)).map_err(|error| fail(&error))?;
    }
    match &records[..] {
        [only] => Ok(only.puzzle().clues().clone()),
        _ => Err(fail(&format!("it holds {} grids, not one", records.len()))),
    }
}

/// To the reader, an `x` is a blank.
fn with_digits(bytes: &[u8]) -> Vec<u8> {
    let digit = |&byte: &u8| {
        if matches!(byte, b'x' | b'X') {
            b'1'
        } else {
            byte
        }
    };
    bytes.iter().map(digit).collect()
}
