//! A checkpoint as JSON. docs/counting.md describes the fields.

use serde::{Deserialize, Serialize};

use super::error::CheckpointError;
use super::label::Label;
use super::tally::Tally;
use crate::base::count::Natural;
use crate::base::digest::Digest;

pub const FORMAT: &str = "pavane-checkpoint";

/// The version of the format. Every earlier one must stay readable.
const VERSION: u64 = 1;

/// What every version of the format has.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

/// The checksum is of this very text, so the order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    #[serde(flatten)]
    label: Label,
    finished: bool,
    count: Natural,
    tasks: Vec<(u64, u64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<Digest>,
}

impl Stored {
    fn text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

pub fn write(label: Label, tally: Tally) -> String {
    let mut stored = Stored {
        format: FORMAT.into(),
        version: VERSION,
        label,
        finished: tally.is_total,
        count: tally.sum,
        tasks: tally.runs.iter().map(|run| (run.start, run.end)).collect(),
        checksum: None,
    };
    stored.checksum = Some(Digest::of(stored.text().as_bytes()));
    stored.text() + "\n"
}

pub fn read(text: &str) -> Result<(Label, Tally), CheckpointError> {
    let damaged = |cause: &str| CheckpointError(format!("the checkpoint is damaged: {cause}"));
    match serde_json::from_str::<Heading>(text) {
        Ok(Heading { format, version }) if format == FORMAT && version > VERSION => {
            return Err(CheckpointError(format!(
                "the checkpoint is from a newer version of pavane: its format is {version}, and \
                 this one reads up to {VERSION}"
            )));
        }
        Ok(Heading { format, .. }) if format == FORMAT => {}
        Err(_) if text.starts_with('{') && text.contains(FORMAT) => {}
        _ => return Err(CheckpointError("it is not a checkpoint".into())),
    }
    let mut stored: Stored = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => damaged("it is cut short"),
        false => damaged(&error.to_string().replace(char::is_control, " ")),
    })?;
    if stored.checksum.take() != Some(Digest::of(stored.text().as_bytes())) {
        return Err(damaged("its checksum does not match"));
    }
    let bounds = stored.tasks.iter().flat_map(|&(start, end)| [start, end]);
    if !bounds.is_sorted_by(|a, b| a < b) {
        return Err(damaged("its tasks are out of order"));
    }
    let tally = Tally {
        runs: stored.tasks.iter().map(|&(from, to)| from..to).collect(),
        sum: stored.count,
        is_total: stored.finished,
    };
    Ok((stored.label, tally))
}
