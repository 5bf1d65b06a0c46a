//! Grids that are not 9x9, as lines or as rows. The first record of a text fixes its size.

use super::document::Settings;
use super::notation::{Symbols, Token, is_blank};
use super::record::Outbox;
use super::rows::{Line, classify};
use super::{ReadError, Record, line, spreadsheet, symbols};
use crate::board::{BoardError, Grid, MAX_SIZE, MIN_SIZE, Puzzle, Rules};
use crate::words;

/// This many rows of one length show the size.
const ENOUGH_ROWS: usize = 3;

/// The cells on a line.
struct Cells {
    tokens: Vec<Token>,
    /// If they are numbers, what stands between them.
    notation: Option<Symbols>,
}

fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && *side >= MIN_SIZE)
}

impl Cells {
    /// All of `text` as numbers, or else as symbols. `None` if it is neither.
    fn new(text: &str) -> Option<Cells> {
        let is_wall = |c: char| "|[]\"'│┃║".contains(c);
        let is_gap = |c: char| c.is_whitespace() || is_wall(c) || c == ',' || c == ';';
        let delimiter = [',', ';'].into_iter().find(|&delimiter| text.contains(delimiter) && !text.contains('['));
        let fields: Vec<&str> = match delimiter {
            Some(delimiter) => text.split(delimiter).map(|field| field.trim_matches(is_gap)).collect(),
            None => text.split(is_gap).filter(|field| !field.is_empty()).collect(),
        };
        let number = |field: &&str| {
            if field.bytes().all(is_blank) && field.len() <= 2 || *field == "-1" {
                Some(Token::Symbol(b'.'))
            } else {
                field.parse().ok().map(Token::Number)
            }
        };
        let numbers =
            fields.iter().map(number).collect::<Option<Vec<Token>>>().filter(|numbers| numbers.len() >= MIN_SIZE);
        // Pairs of digits, as in `12 34 56 78`, are too large to be numbers of so short a row.
        if let Some(numbers) =
            numbers.filter(|numbers| numbers.len() >= 10 || fields.iter().all(|field| field.len() <= 1))
        {
            let notation = Some(if delimiter.is_some() { Symbols::Commas } else { Symbols::Numbers });
            return Some(Cells { tokens: numbers, notation });
        }
        let symbol = |c: char| match c {
            '·' => Some(Token::Symbol(b'.')),
            _ => u8::try_from(c)
                .ok()
                .filter(|&c| c.is_ascii_alphanumeric() || is_blank(c))
                .map(|c| Token::Symbol(c.to_ascii_uppercase())),
        };
        let tokens = fields
            .iter()
            .flat_map(|field| if field.is_empty() { "." } else { field }.chars())
            .map(symbol)
            .collect::<Option<_>>()?;
        Some(Cells { tokens, notation: None })
    }

    /// A whole puzzle: all of the line, or else one field among ids and ratings.
    fn whole(text: &str, is_wanted: impl Fn(&Cells) -> bool) -> Option<Cells> {
        let fields = text
            .split(|c: char| c.is_whitespace() || ",;:#".contains(c))
            .filter(|field| field.len() >= MIN_SIZE * MIN_SIZE);
        let mut found: Vec<Cells> =
            fields.chain(text.split('\t')).take(64).filter_map(Cells::new).filter(&is_wanted).collect();
        // A full grid may be the solution.
        let has_blank = |cells: &Cells| cells.tokens.iter().any(|&token| Symbols::FromOne.value(token, 0).is_some());
        let first = found.iter().position(has_blank).unwrap_or(0);
        if found.is_empty() { Cells::new(text).filter(is_wanted) } else { Some(found.swap_remove(first)) }
    }

    /// Whether some notation makes digits of a grid of this size of them all.
    fn fit(&self, size: usize) -> bool {
        let notations: &[Symbols] = if size > 9 { &[Symbols::FromOne, Symbols::Letters] } else { &[Symbols::FromOne] };
        notations.iter().any(|symbols| self.tokens.iter().all(|&token| symbols.value(token, size).is_some()))
    }

    /// The size of which these are a whole grid. Beyond the largest, any symbols will do.
    fn side(&self) -> Option<usize> {
        side_of(self.tokens.len()).filter(|&side| side != 9 && side != 27 && (side > MAX_SIZE || self.fit(side)))
    }

    fn has_repeat(&self) -> bool {
        let digits: Vec<u8> = self
            .tokens
            .iter()
            .filter_map(|&token| Symbols::FromOne.value(token, MAX_SIZE))
            .filter(|&value| value > 0)
            .collect();
        (1..digits.len()).any(|index| digits[..index].contains(&digits[index]))
    }

    fn record(&self, rules: &Rules, chosen: Option<Symbols>, line: u64) -> Result<Record, String> {
        let size = rules.size();
        let symbols = self.notation.or(chosen).map_or_else(|| Symbols::of(&self.tokens, size), Ok)?;
        let value = |(index, &token): (usize, &Token)| {
            symbols.value(token, size).ok_or_else(|| {
                let shown = match token {
                    Token::Symbol(symbol) => char::from(symbol).to_string(),
                    Token::Number(number) => number.to_string(),
                };
                format!(
                    "r{}c{} is {shown}, which is no digit of a {size}x{size} grid in the notation {symbols}",
                    index / size + 1,
                    index % size + 1
                )
            })
        };
        let values: Vec<u8> = self.tokens.iter().enumerate().map(value).collect::<Result<_, _>>()?;
        let grid = Grid::from_values(&values).map_err(|error| error.to_string())?;
        let mut record = Record::new(Puzzle::under(rules.clone(), grid).into(), line);
        record.symbols = if size > 9 || chosen.is_some() { symbols } else { Symbols::FromOne };
        Ok(record)
    }
}

/// The puzzle in a CSV field or a JSON string, if it looks like one of another size.
pub fn field(text: &str, chosen: Option<Symbols>, line: u64) -> Option<Result<Record, String>> {
    let cells = Cells::new(text)?;
    let rules = Rules::builder(cells.side()?).build().map_err(|error| error.to_string());
    Some(rules.and_then(|rules| cells.record(&rules, chosen, line)))
}

/// What the first lines of a text say about its size.
pub enum Finding {
    Undecided,
    Nine,
    Other(usize),
}

/// `lines` have been undecided but for the last. If the input has ended, there is no more to wait for.
pub fn find_size(lines: &[(Vec<u8>, u64)], has_ended: bool) -> Finding {
    let mut rows: Vec<Cells> = Vec::new();
    for (bytes, _) in lines {
        let text = String::from_utf8_lossy(bytes);
        if is_decoration(&text) {
            continue;
        }
        // The candidates of nine cells may happen to be as many symbols as a small grid has cells.
        let is_nine = matches!(line::parse(&text), Some(Ok(_)))
            || rows.is_empty() && matches!(classify(&text), Line::Row { cells: Ok(_), .. })
            || spreadsheet::row(&text).is_some() && text.matches([',', ';']).count() < 11;
        let row = Cells::new(&text).filter(|row| {
            row.tokens.len() >= MIN_SIZE && row.tokens.len() < 64 && row.fit(row.tokens.len().min(MAX_SIZE) + 10)
        });
        match (Cells::whole(&text, |cells| cells.side().is_some()).filter(|_| rows.is_empty()), row) {
            _ if is_nine => return Finding::Nine,
            // Sixteen cells may also be one row, but not if a digit repeats.
            (Some(whole), row)
                if whole.tokens.len() > MAX_SIZE
                    || whole.has_repeat()
                    || row.as_ref().is_none_or(|row| row.tokens.len() != whole.tokens.len()) =>
            {
                return whole.side().map_or(Finding::Nine, Finding::Other);
            }
            (_, Some(row))
                if row.tokens.len() != 9 && rows.iter().all(|earlier| earlier.tokens.len() == row.tokens.len()) =>
            {
                rows.push(row)
            }
            (_, Some(_)) if rows.first().is_some_and(|first| first.side().is_some()) => {
                return rows[0].side().map_or(Finding::Nine, Finding::Other);
            }
            _ => return Finding::Nine,
        }
    }
    let length = rows.first().map_or(0, |row| row.tokens.len());
    match rows.iter().map(Cells::side).collect::<Option<Vec<usize>>>().and_then(|sides| sides.first().copied()) {
        Some(side) if has_ended || rows.len() == length => Finding::Other(side),
        None if rows.len() >= ENOUGH_ROWS && (length > 9 || rows.iter().all(|row| row.fit(length))) => {
            Finding::Other(length)
        }
        _ if has_ended || rows.is_empty() || rows.len() > 2 * MAX_SIZE || lines.len() > 200 => Finding::Nine,
        _ => Finding::Undecided,
    }
}

/// An empty line, a comment, or a part of a frame.
fn is_decoration(text: &str) -> bool {
    let is_stroke = |c: char| c.is_whitespace() || matches!(c, '-' | '=' | '+' | '|' | '*' | '─'..='╿');
    let has_dots_for_corners = text.contains("--") && !text.contains(char::is_alphanumeric);
    symbols::is_comment(text.trim().as_bytes()) || text.chars().all(is_stroke) || has_dots_for_corners
}

/// Reads a text whose size is known, and is not 9.
pub struct Sized {
    rules: Rules,
    symbols: Option<Symbols>,
    /// The rows of the grid in hand, each with its line.
    rows: Vec<(Cells, u64)>,
    in_list: bool,
}

impl Sized {
    pub fn new(size: usize, settings: &Settings) -> Result<Sized, BoardError> {
        Ok(Sized { rules: Rules::builder(size).build()?, symbols: settings.symbols, rows: Vec::new(), in_list: false })
    }

    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) {
        let (text, size) = (String::from_utf8_lossy(bytes), self.rules.size());
        let is_empty_row = !self.rows.is_empty()
            && text.trim() == "-".repeat(size)
            && self.rows.iter().any(|(row, _)| row.tokens.contains(&Token::Symbol(b'-')));
        if is_decoration(&text) && !is_empty_row {
            return;
        }
        if let Some(whole) = Cells::whole(&text, |cells| cells.tokens.len() == size * size) {
            self.finish(out);
            self.in_list = true;
            return out.push(
                whole.record(&self.rules, self.symbols, number).map_err(|cause| ReadError::record(number, cause)),
            );
        }
        let is_label = text.contains(|c: char| c.is_lowercase()) && text.contains(char::is_whitespace);
        match Cells::new(&text).filter(|row| row.tokens.len() == size && row.fit(size) || !is_label) {
            Some(row) if !self.in_list || row.tokens.len() == size => {
                self.rows.push((row, number));
                self.in_list = false;
                if self.rows.len() == size {
                    self.finish(out);
                }
            }
            row if self.in_list => {
                let found = row.map_or("not a puzzle".into(), |row| words::count(row.tokens.len(), "cell"));
                out.push(Err(ReadError::record(
                    number,
                    format!("{found}, expected {} cells as in the first record", size * size),
                )));
            }
            _ => self.finish(out),
        }
    }

    /// Ends the grid in hand, whole or not.
    pub fn finish(&mut self, out: &mut Outbox) {
        let (rows, size) = (std::mem::take(&mut self.rows), self.rules.size());
        let (Some(&(_, first)), Some(&(_, last))) = (rows.first(), rows.last()) else { return };
        let read = match rows.iter().enumerate().find(|(_, (row, _))| row.tokens.len() != size) {
            Some((index, (row, line))) => Err(ReadError::record(
                *line,
                format!("row {}: {}, expected {size}", index + 1, words::count(row.tokens.len(), "cell")),
            )),
            None if rows.len() != size => Err(ReadError::record(
                first,
                format!("the grid has {}, expected {size}", words::count(rows.len(), "row")),
            )),
            None => {
                // Among symbols, a row that happens to have no letter only looked like numbers.
                let notation = rows.iter().map(|(row, _)| row.notation).collect::<Option<Vec<_>>>().map(|all| all[0]);
                let as_symbol = |token: Token| match token {
                    Token::Number(number @ 0..=9) if notation.is_none() => Token::Symbol(b'0' + number),
                    _ => token,
                };
                let tokens = rows.into_iter().flat_map(|(row, _)| row.tokens).map(as_symbol).collect();
                Cells { tokens, notation }
                    .record(&self.rules, self.symbols, first)
                    .map(|record| record.ending_at(last))
                    .map_err(|cause| ReadError::record(first, cause))
            }
        };
        out.push(read);
    }
}
