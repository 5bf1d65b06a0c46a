//! Text of puzzles that are not 9x9, as lines or as rows, once their size is known.

use super::rows::{GridResult, Row, RowReader};
use crate::base::words;
use crate::board::{BoardError, Rules};
use crate::format::cells::glyphs;
use crate::format::cells::tokens::Tokens;
use crate::format::record::Records;
use crate::format::{ReadError, Record, Symbols};

/// An empty line, a comment, or what may be a part of a frame.
pub fn is_decoration(text: &str) -> bool {
    let is_stroke =
        |c: char| c.is_whitespace() || matches!(c, '-' | '=' | '+' | '|' | '*' | '_' | '─'..='╿');
    let has_dots_for_corners = text.contains("--") && !text.contains(char::is_alphanumeric);
    glyphs::is_comment(text.trim().as_bytes())
        || text.chars().all(is_stroke)
        || has_dots_for_corners
}

/// Words, or a section's name. On a large grid their letters would pass for digits.
fn is_prose(text: &str) -> bool {
    text.contains(char::is_lowercase) && text.contains(char::is_whitespace)
        || text.trim().starts_with('[') && !text.contains(|c: char| c.is_ascii_digit())
}

pub struct OtherSize {
    decoding: Decoding,
    rows: RowReader<Tokens>,
    /// Whether the last puzzle took one line. In a list of such, prose is a damaged record.
    in_list: bool,
}

/// What it takes to make a record of tokens.
struct Decoding {
    rules: Rules,
    symbols: Option<Symbols>,
}

impl Decoding {
    fn record(&self, cells: Tokens, line: u64) -> Result<Record, ReadError> {
        let record = cells.into_record(&self.rules, self.symbols, line);
        record.map_err(|cause| ReadError::record(line, cause))
    }

    fn sink(&self, out: &mut Records) -> impl FnMut(GridResult<Tokens>) {
        |grid| {
            out.push(grid.and_then(|grid| {
                let record = self.record(Tokens::concat(grid.rows), grid.line)?;
                Ok(record.ending_at(grid.last_line))
            }));
        }
    }
}

impl OtherSize {
    pub fn new(size: usize, symbols: Option<Symbols>) -> Result<OtherSize, BoardError> {
        let rules = Rules::builder(size).build()?;
        Ok(OtherSize {
            decoding: Decoding { rules, symbols },
            rows: RowReader::new(size),
            in_list: false,
        })
    }

    fn size(&self) -> usize {
        self.decoding.rules.size()
    }

    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Records) {
        let text = String::from_utf8_lossy(bytes);
        let size = self.size();
        if is_decoration(&text) {
            return self.decoration(&text, number, out);
        }
        if let Some(whole) = Tokens::find_puzzle(&text, |whole| whole.len() == size * size) {
            self.finish(out);
            self.in_list = true;
            return out.push(self.decoding.record(whole, number));
        }
        let Some(tokens) = self.tokens(&text) else {
            return self.neither_row_nor_puzzle("not a puzzle", self.in_list, number, out);
        };
        let is_attempt = self.is_attempt(&tokens, &text);
        // Beyond two rows' worth, it is sooner a puzzle that has lost cells.
        let may_be_row = tokens.len() == size || !self.in_list && tokens.len() <= 2 * size;
        if is_attempt && may_be_row {
            self.row(tokens, number, out);
        } else {
            let found = words::count(tokens.len(), "cell");
            self.neither_row_nor_puzzle(&found, self.in_list || is_attempt, number, out);
        }
    }

    /// Ends the grid in hand, whole or not.
    pub fn finish(&mut self, out: &mut Records) {
        self.rows.finish(&mut self.decoding.sink(out));
    }

    /// The line's cells, without the empty fields that follow a whole row.
    fn tokens(&self, text: &str) -> Option<Tokens> {
        let mut tokens = Tokens::new(text)?;
        tokens
            .cells
            .truncate(self.size().max(tokens.len() - tokens.padding));
        Some(tokens)
    }

    /// Whether the line is a try at cells, rather than a label.
    fn is_attempt(&self, tokens: &Tokens, text: &str) -> bool {
        let (size, symbols) = (self.size(), self.decoding.symbols);
        tokens.len() == size && tokens.misfits(size, symbols) == 0
            || !is_prose(text) && tokens.are_cells(size, symbols)
    }

    fn decoration(&mut self, text: &str, line: u64, out: &mut Records) {
        match self.tokens(text).filter(|row| row.len() == self.size()) {
            // No frame has empty fields.
            Some(row) if row.padding > 0 => self.row(row, line, out),
            Some(row) => {
                let symbol = row.cells[0];
                let row = Row {
                    cells: Ok(row),
                    line,
                };
                if self
                    .rows
                    .ambiguous_line(row, symbol, &mut self.decoding.sink(out))
                {
                    self.in_list = false;
                }
            }
            None if text.trim().is_empty() => self.rows.gap(&mut self.decoding.sink(out)),
            None => {}
        }
    }

    fn row(&mut self, tokens: Tokens, line: u64, out: &mut Records) {
        self.in_list = false;
        let blank = tokens.cells.iter().copied().find(|token| token.is_blank());
        let cells = if tokens.len() == self.size() {
            Ok(tokens)
        } else {
            Err(format!(
                "{}, expected {}",
                words::count(tokens.len(), "cell"),
                self.size()
            ))
        };
        self.rows
            .row(Row { cells, line }, blank, &mut self.decoding.sink(out));
    }

    /// Such a line ends the grid in hand. It is a broken record or else a label.
    fn neither_row_nor_puzzle(
        &mut self,
        found: &str,
        is_broken: bool,
        line: u64,
        out: &mut Records,
    ) {
        self.finish(out);
        if is_broken {
            let size = self.size();
            let cause = format!("{found}, expected {} cells for {size}x{size}", size * size);
            out.push(Err(ReadError::record(line, cause)));
        }
    }
}
