//! Grids that are not 9x9, as lines or as rows.

use super::ReadError;
use super::document::Settings;
use super::measuring::is_decoration;
use super::record::Outbox;
use super::symbols::{Symbols, Token};
use super::tokens::Tokens;
use crate::base::words;
use crate::board::{BoardError, Rules};

/// Reads a text whose size is known.
pub struct Sized {
    rules: Rules,
    symbols: Option<Symbols>,
    /// The rows of the grid in hand, each with its line.
    rows: Vec<(Tokens, u64)>,
    /// How many rows stood before the first empty line within it.
    band: Option<usize>,
    /// The last blank that stood beside a digit. Until there is one, a line of `-` or `*` may be a
    /// row or a frame.
    blank: Option<Token>,
    doubtful: Vec<(Tokens, u64)>,
    in_list: bool,
}

impl Sized {
    pub fn new(size: usize, settings: &Settings) -> Result<Sized, BoardError> {
        let (rules, (rows, band, blank, doubtful)) =
            (Rules::builder(size).build()?, Default::default());
        Ok(Sized {
            rules,
            symbols: settings.symbols,
            rows,
            band,
            blank,
            doubtful,
            in_list: false,
        })
    }

    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) {
        let (text, size) = (String::from_utf8_lossy(bytes), self.rules.size());
        let tokens = Tokens::new(&text).map(|mut tokens| {
            tokens
                .cells
                .truncate(size.max(tokens.len() - tokens.padding));
            tokens
        });
        if is_decoration(&text) {
            return match tokens.filter(|row| row.len() == size) {
                Some(row) if row.padding > 0 || self.blank == Some(row.cells[0]) => {
                    self.row(row, number, out)
                }
                Some(row) if self.blank.is_none() && self.doubtful.len() < size => {
                    self.doubtful.push((row, number))
                }
                _ if text.trim().is_empty() => self.gap(out),
                _ => {}
            };
        }
        if let Some(whole) = Tokens::whole(&text, |whole| whole.len() == size * size) {
            self.finish(out);
            self.in_list = true;
            return out.push(
                whole
                    .record(&self.rules, self.symbols, number)
                    .map_err(|cause| ReadError::record(number, cause)),
            );
        }
        let is_prose = text.contains(char::is_lowercase) && text.contains(char::is_whitespace)
            || text.trim().starts_with('[') && !text.contains(|c: char| c.is_ascii_digit());
        let is_row = |row: &Tokens| {
            row.len() == size && row.misfits(size, self.symbols) == 0
                || !is_prose && row.are_cells(size, self.symbols)
        };
        match tokens {
            Some(row)
                if is_row(&row)
                    && (row.len() == size || !self.in_list && row.len() <= 2 * size) =>
            {
                self.row(row, number, out)
            }
            tokens if self.in_list || tokens.as_ref().is_some_and(is_row) => {
                self.finish(out);
                let found = tokens.map_or("not a puzzle".into(), |tokens| {
                    words::count(tokens.len(), "cell")
                });
                out.push(Err(ReadError::record(
                    number,
                    format!("{found}, expected {} cells for {size}x{size}", size * size),
                )));
            }
            _ => self.finish(out),
        }
    }

    fn row(&mut self, row: Tokens, number: u64, out: &mut Outbox) {
        self.in_list = false;
        self.blank = row
            .cells
            .iter()
            .copied()
            .find(|token| token.is_blank())
            .or(self.blank);
        let earlier = std::mem::take(&mut self.doubtful)
            .into_iter()
            .filter(|(row, _)| Some(row.cells[0]) == self.blank);
        for row in earlier
            .collect::<Vec<_>>()
            .into_iter()
            .chain([(row, number)])
        {
            self.rows.push(row);
            if self.rows.len() == self.rules.size() {
                self.finish(out);
            }
        }
    }

    /// An empty line ends a grid, unless such lines part its bands or all its rows.
    fn gap(&mut self, out: &mut Outbox) {
        let count = self.rows.len();
        if count == 0 {
            return;
        }
        let band = *self.band.get_or_insert(count);
        if !count.is_multiple_of(band) || !self.rules.size().is_multiple_of(band) {
            self.finish(out);
        }
    }

    /// Ends the grid in hand, whole or not.
    pub fn finish(&mut self, out: &mut Outbox) {
        let (rows, size) = (std::mem::take(&mut self.rows), self.rules.size());
        self.band = None;
        let (Some(&(_, first)), Some(&(_, last))) = (rows.first(), rows.last()) else {
            return;
        };
        out.push(
            match rows
                .iter()
                .enumerate()
                .find(|(_, (row, _))| row.len() != size)
            {
                Some((index, (row, line))) => Err(ReadError::record(
                    *line,
                    format!(
                        "row {}: {}, expected {size}",
                        index + 1,
                        words::count(row.len(), "cell")
                    ),
                )),
                None if rows.len() != size => Err(ReadError::record(
                    first,
                    format!(
                        "the grid has {}, expected {size}",
                        words::count(rows.len(), "row")
                    ),
                )),
                None => {
                    // Among symbols, a row that happens to have no letter only looked like numbers.
                    let notation = rows
                        .iter()
                        .map(|(row, _)| row.notation)
                        .collect::<Option<Vec<_>>>()
                        .map(|all| all[0]);
                    let all = Tokens {
                        cells: rows.into_iter().flat_map(|(row, _)| row.cells).collect(),
                        notation,
                        padding: 0,
                    };
                    let record = all.record(&self.rules, self.symbols, first);
                    record
                        .map(|record| record.ending_at(last))
                        .map_err(|cause| ReadError::record(first, cause))
                }
            },
        );
    }
}
