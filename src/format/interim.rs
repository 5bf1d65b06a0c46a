use super::{Format, Record, Symbols};
use crate::board::{Position, Puzzle};
use serde::Serialize;
#[derive(Serialize)]
pub struct JsonPosition(serde_json::Value);
impl JsonPosition {
    pub fn new(p: &Position, s: Symbols) -> Self {
        JsonPosition(serde_json::from_str(&Format::Json.write_in(p, s)).unwrap())
    }
    pub fn with_status(mut self, s: &str) -> Self {
        self.0["status"] = s.into();
        self
    }
}
impl From<Puzzle> for Record {
    fn from(p: Puzzle) -> Record {
        Record::new(p.into(), 1)
    }
}
