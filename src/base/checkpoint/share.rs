//! Reading what a shard came to, from a line of its JSON report or from its checkpoint.

use std::io::BufRead;

use serde::Deserialize;

use super::label::Label;
use super::stored;
use crate::base::count::Natural;
use crate::base::input::{Decoder, Lines, ReadError, ReadErrorKind};

const ADVICE: &str = "run each shard with `--shard I/N` and `--format json` or `--checkpoint FILE`";

/// One shard's exact count of one record.
#[derive(Clone, Debug)]
pub struct Share {
    pub label: Label,
    pub count: Natural,
    pub line: u64,
}

/// What matters here of any line of JSON that a count writes.
#[derive(Deserialize)]
struct Written {
    /// Only a checkpoint has it.
    format: Option<String>,
    status: Option<String>,
    count: Option<Natural>,
    #[serde(flatten)]
    label: Option<Label>,
}

/// The share on each line that is not blank.
pub fn read(input: impl BufRead) -> Result<Vec<Share>, ReadError> {
    let mut shares = Vec::new();
    let mut take = |bytes: &[u8], line: u64| {
        let text = String::from_utf8_lossy(bytes.trim_ascii());
        if !text.is_empty() {
            let (label, count) = parse(&text).map_err(|cause| ReadError::record(line, cause))?;
            shares.push(Share { label, count, line });
        }
        Ok(())
    };
    let failed = |error| ReadError::new(ReadErrorKind::Io, None, error);
    let (mut decoder, mut lines) = (Decoder::new(input).map_err(failed)?, Lines::default());
    while let Some(taken) = (decoder.next(|bytes| lines.push(bytes, &mut take))).map_err(failed)? {
        taken?;
    }
    lines.finish(&mut take)?;
    Ok(shares)
}

fn parse(text: &str) -> Result<(Label, Natural), String> {
    if text
        .trim_end_matches('+')
        .bytes()
        .all(|byte| byte.is_ascii_digit())
    {
        return Err(format!(
            "a bare number does not say what it is a shard of; {ADVICE}"
        ));
    }
    let written = match serde_json::from_str::<Written>(text) {
        Ok(written) => written,
        Err(error) if error.is_eof() => return Err("the line is cut short".into()),
        Err(_) => return Err(format!("it is not the result of a shard; {ADVICE}")),
    };
    let (label, count, is_finished) = match written {
        Written {
            format: Some(_), ..
        } => {
            let (label, tally) = stored::read(text).map_err(|error| error.to_string())?;
            (label, tally.sum, tally.is_total)
        }
        Written {
            status: Some(status),
            count: Some(count),
            label: Some(label),
            ..
        } => (label, count, status == "exact"),
        Written {
            status: Some(status),
            ..
        } if status == "invalid" => {
            return Err("the shard could not read this record, and has no count of it".into());
        }
        _ => return Err(format!("it does not say what it is a shard of; {ADVICE}")),
    };
    match is_finished {
        true => Ok((label, count)),
        false => Err(format!("shard {} is unfinished, at {count}+", label.shard)),
    }
}
