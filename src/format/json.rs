//! JSON and JSON Lines: nested lists, strings, and objects with a puzzle field, alone or in a list.

use serde_json::{Map, Value, json};

use super::document::Settings;
use super::heading::{LIKELY_NAMES, PUZZLE_NAMES, SOLUTION_NAMES, is_named};
use super::json_split::{Piece, Splitter};
use super::record::{Outbox, Parsed, bare, declared, located, of_any_size};
use super::{ReadError, Record, Symbols, candidates, fpuzzles, glyphs, line, saved, sukaku};
use crate::base::words;
use crate::board::{Grid, MIN_SIZE, Position};

pub struct Json {
    splitter: Splitter,
    values: Values,
}

struct Values {
    field: Option<String>,
    symbols: Option<Symbols>,
    keep_text: bool,
    /// The rows or cells of a grid whose end has not come, and its first line.
    parts: Vec<Value>,
    parts_line: u64,
    /// Lists of nine cells at the top, each a row, and their first line.
    rows: Vec<Value>,
    rows_line: u64,
}

impl Json {
    pub fn new(settings: &Settings) -> Json {
        let values = Values {
            field: settings.column.clone(),
            symbols: settings.symbols,
            keep_text: settings.keep_text,
            parts: Vec::new(),
            parts_line: 0,
            rows: Vec::new(),
            rows_line: 0,
        };
        Json {
            splitter: Splitter::default(),
            values,
        }
    }

    pub fn push(&mut self, bytes: &[u8], out: &mut Outbox) -> Result<(), ReadError> {
        self.splitter
            .push(bytes, &mut |piece| self.values.take(piece, out))
    }

    pub fn finish(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        let ended = self
            .splitter
            .finish(&mut |piece| self.values.take(piece, out));
        self.values.end_grid(out);
        ended
    }
}

/// Whether a value is a cell or a row, rather than a record.
fn is_part(value: &Value) -> bool {
    match value {
        Value::Array(cells) => {
            cells.len() < 28
                && cells.iter().all(|cell| {
                    is_part(cell)
                        && !cell.is_array()
                        && cell.as_str().is_none_or(|text| text.len() < 3)
                })
        }
        Value::String(text) => text.len() < 16,
        other => !other.is_object(),
    }
}

impl Values {
    fn take(&mut self, piece: Piece, out: &mut Outbox) {
        match piece {
            Piece::EndOfList
                if self.parts.len() == 9 && self.parts.iter().all(|part| cell(part).is_ok()) =>
            {
                self.rows_line = if self.rows.is_empty() {
                    self.parts_line
                } else {
                    self.rows_line
                };
                self.rows.push(std::mem::take(&mut self.parts).into());
                if self.rows.len() == 9 {
                    self.end_grid(out);
                }
            }
            Piece::EndOfList => self.end_grid(out),
            Piece::Value(text, line) => match serde_json::from_slice::<Value>(text) {
                Ok(value) if is_part(&value) => {
                    if self.parts.len() == 1000 {
                        self.end_grid(out);
                    }
                    self.parts_line = if self.parts.is_empty() {
                        line
                    } else {
                        self.parts_line
                    };
                    self.parts.push(value);
                }
                Ok(value) => {
                    self.end_grid(out);
                    self.record_as(&value, || text.into(), line, out);
                }
                Err(error) => {
                    self.end_grid(out);
                    let cause = error.to_string();
                    let cause = cause
                        .rsplit_once(" at line ")
                        .map_or(&*cause, |(cause, _)| cause);
                    out.push(Err(ReadError::record(
                        line + error.line().saturating_sub(1) as u64,
                        format!("bad JSON: {cause}"),
                    )));
                }
            },
        }
    }

    fn end_grid(&mut self, out: &mut Outbox) {
        for (parts, line) in [
            (&mut self.rows, self.rows_line),
            (&mut self.parts, self.parts_line),
        ] {
            if !parts.is_empty() {
                out.push(located(puzzle(&std::mem::take(parts).into()), line));
            }
        }
    }

    fn located(
        &self,
        value: &Value,
        symbols: Option<Symbols>,
        line: u64,
    ) -> Result<Record, ReadError> {
        match value.as_str().and_then(fpuzzles::read_link) {
            Some(parsed) => declared(parsed, line),
            None => of_any_size(
                puzzle(value),
                value.as_str().unwrap_or("").as_bytes(),
                symbols,
                line,
            ),
        }
    }

    /// Reads `value`, which was written as `text`.
    fn record_as(
        &self,
        value: &Value,
        text: impl FnOnce() -> Vec<u8>,
        line: u64,
        out: &mut Outbox,
    ) {
        let start = out.len();
        self.record(value, line, out);
        if let [Ok(record)] = &mut out[start..]
            && (self.keep_text || record.is_saved_game)
        {
            record.text.get_or_insert_with(|| text().into());
        }
    }

    fn record(&self, value: &Value, line: u64, out: &mut Outbox) {
        let Value::Object(object) = value else {
            return out.push(self.located(value, self.symbols, line));
        };
        if let Some(parsed) = saved::read(object) {
            return out.push(declared(parsed, line).map(|record| Record {
                is_saved_game: true,
                ..record
            }));
        }
        if let Some(document) = object
            .get("fpuzzles")
            .unwrap_or(value)
            .as_object()
            .filter(|object| fpuzzles::is_document(object))
        {
            return out.push(declared(fpuzzles::read(document), line));
        }
        let named = |names: &[&str]| {
            object
                .iter()
                .find(|(name, _)| is_named(name.as_bytes(), names))
                .map(|(_, value)| value)
        };
        let field = match &self.field {
            Some(name) => named(&[name]),
            None => named(&PUZZLE_NAMES).or_else(|| {
                let mut likely = LIKELY_NAMES.iter().filter_map(|name| named(&[name]));
                let has_blanks = |value: &&Value| {
                    puzzle(value).is_ok_and(|found| found.puzzle().clues().values().contains(&0))
                };
                likely.clone().find(has_blanks).or_else(|| likely.next())
            }),
        };
        let holds_records = |value: &&Value| {
            value
                .as_array()
                .is_some_and(|list| list.iter().any(|item| !is_part(item)))
        };
        let mut lists = object.values().filter(holds_records);
        match (field, lists.next(), lists.next()) {
            // An object that only wraps the list of records.
            (Some(list), ..) | (None, Some(list), None) if holds_records(&list) => {
                list.as_array().into_iter().flatten().for_each(|item| {
                    self.record_as(item, || item.to_string().into_bytes(), line, out)
                });
            }
            (Some(inner @ Value::Object(_)), ..) => self.record(inner, line, out),
            (Some(field), ..) => {
                let stated = named(&SOLUTION_NAMES)
                    .filter(|&stated| !stated.is_null() && !std::ptr::eq(stated, field));
                out.push(
                    self.located(field, self.symbols, line)
                        .and_then(|mut record| {
                            let stated = stated
                                .map(|stated| self.located(stated, Some(record.symbols), line));
                            record.stated_solution = stated.map(|stated| {
                                stated
                                    .map(|found| found.puzzle().clues().clone())
                                    .map_err(|error| error.cause().into())
                            });
                            record.position = with_extras(record.position, object)
                                .map_err(|cause| ReadError::record(line, cause))?;
                            Ok(record)
                        }),
                );
            }
            (None, ..) => {
                let name = self.field.as_deref().unwrap_or("puzzle");
                out.push(located(
                    Err(format!(
                        "the object has no field {name:?}; name the puzzle's with --column"
                    )),
                    line,
                ));
            }
        }
    }
}

fn cell(value: &Value) -> Result<u8, String> {
    let found = match value {
        Value::Null => Some(0),
        Value::Number(number) => number
            .as_f64()
            .filter(|n| n.fract() == 0.0 && (-1.0..=25.0).contains(n))
            .map(|n| n as u8),
        Value::String(text) if text.trim().is_empty() => Some(0),
        Value::String(text) => text.parse().ok().and_then(glyphs::value),
        _ => None,
    };
    found.ok_or_else(|| {
        format!(
            "a cell is {:?}, expected a digit or a blank",
            glyphs::start_of(&value.to_string())
        )
    })
}

/// A string, a list of cells, or a list of rows.
fn puzzle(value: &Value) -> Parsed {
    let is_square = |rows: &&Vec<Value>| {
        rows.len() >= MIN_SIZE
            && rows
                .iter()
                .all(|row| row.as_array().is_some_and(|row| row.len() == rows.len()))
    };
    let size = value.as_array().filter(is_square).map_or(9, Vec::len);
    let row = |(index, row): (usize, &Value)| {
        let cells = match row {
            Value::Array(cells) if cells.len() == size => cells.iter().map(cell).collect(),
            Value::Array(cells) => {
                Err(format!("{}, expected 9", words::count(cells.len(), "cell")))
            }
            Value::String(text) => glyphs::cells::<9>(text.chars()).map(Vec::from),
            _ => Err("expected a list of cells".into()),
        };
        cells.map_err(|cause| format!("row {}: {cause}", index + 1))
    };
    let values: Vec<u8> = match value {
        Value::String(text) => return line::lone(text),
        Value::Array(cells)
            if cells.len() > 27 || cells.first().is_none_or(|first| cell(first).is_ok()) =>
        {
            cells.iter().map(cell).collect::<Result<_, _>>()?
        }
        Value::Array(rows) if rows.len() == size => rows
            .iter()
            .enumerate()
            .map(row)
            .collect::<Result<Vec<_>, _>>()?
            .concat(),
        Value::Array(rows) => {
            return Err(format!(
                "the grid has {}, expected 9",
                words::count(rows.len(), "row")
            ));
        }
        _ => {
            return Err(
                "the puzzle is neither a string nor a list; a number would have lost digits".into(),
            );
        }
    };
    Grid::from_values(&values)
        .map(bare)
        .map_err(|error| error.to_string())
}

/// Adds what [`write`] keeps beside the clues.
fn with_extras(mut position: Position, object: &Map<String, Value>) -> Parsed {
    if let Some(marks) = object
        .get("marks")
        .and_then(Value::as_str)
        .filter(|marks| marks.len() == sukaku::LENGTH)
    {
        let marked = sukaku::read(marks)?;
        if marked.puzzle().clues() != position.puzzle().clues() {
            return Err("the solved cells of `marks` are not the clues of the puzzle".into());
        }
        position = marked;
    }
    let cells = position.puzzle().rules().cells();
    if let Some(Value::String(entries)) = object.get("entries") {
        for entry in line::one_field(entries)
            .map_err(|cause| format!("in `entries`: {cause}"))?
            .puzzle()
            .clues()
            .filled()
        {
            position
                .enter(entry.cell, entry.digit)
                .map_err(|error| format!("in `entries`: {error}"))?;
        }
    }
    let all_notes = object
        .get("notes")
        .and_then(Value::as_array)
        .filter(|notes| notes.len() == 81);
    for (cell, notes) in cells
        .zip(all_notes.into_iter().flatten())
        .filter(|(_, notes)| !notes.is_null())
    {
        let digits = notes
            .as_str()
            .and_then(candidates::group)
            .ok_or_else(|| format!("the `notes` of {cell} are not digits"))?;
        position
            .note(cell, digits)
            .map_err(|error| format!("in `notes`: {error}"))?;
    }
    Ok(position)
}

pub fn write(position: &Position, symbols: Symbols) -> String {
    let puzzle = position.puzzle();
    let cells = || puzzle.rules().cells();
    let mut object = json!({"status": "converted", "puzzle": symbols.line(puzzle.clues())});
    if !puzzle.rules().is_classic() {
        object["fpuzzles"] = fpuzzles::document(position);
        return format!("{object}\n");
    }
    if puzzle.has_marks() {
        object["marks"] = sukaku::write(&puzzle.candidates()).into();
    }
    if cells().any(|cell| position.entry(cell).is_some()) {
        object["entries"] = cells()
            .map(|cell| position.entry(cell).map_or('.', |digit| digit.symbol()))
            .collect::<String>()
            .into();
    }
    if cells().any(|cell| position.notes(cell).is_some()) {
        object["notes"] = cells()
            .map(|cell| position.notes(cell).map(|digits| digits.to_string()))
            .collect();
    }
    format!("{object}\n")
}
