//! The cells on one line of a grid that is not 9x9, before it is known which digits they spell.

use crate::board::{Grid, MAX_SIZE, MIN_SIZE, Puzzle, Rules};
use crate::format::symbols::{Token, is_blank};
use crate::format::{Record, Symbols};

/// The fields of a line that are searched for a puzzle. It bounds the work on a very wide line.
const MAX_FIELDS_SEARCHED: usize = 64;
/// The smallest size at which a digit needs a letter, or two characters.
const FIRST_LARGE_SIZE: usize = 10;

const BLANK: Token = Token::Symbol(b'.');

pub struct Tokens {
    pub cells: Vec<Token>,
    /// If they are numbers, what stands between them.
    pub notation: Option<Symbols>,
    /// How many of the last ones are empty fields, which a spreadsheet may have added.
    pub padding: usize,
}

impl Tokens {
    /// All of `text` as numbers, or else as symbols. `None` if it is neither.
    pub fn new(text: &str) -> Option<Tokens> {
        let delimiter = delimiter_of(text);
        let fields: Vec<&str> = match delimiter {
            Some(delimiter) => text
                .split(delimiter)
                .map(|field| field.trim_matches(is_gap))
                .collect(),
            None => text
                .split(is_gap)
                .filter(|field| !field.is_empty())
                .collect(),
        };
        let padding = fields
            .iter()
            .rev()
            .take_while(|field| field.is_empty())
            .count();
        let (cells, notation) = match (as_numbers(&fields, delimiter.is_some()), delimiter) {
            (Some(cells), Some(',' | ';')) => (cells, Some(Symbols::Commas)),
            (Some(cells), _) => (cells, Some(Symbols::Numbers)),
            (None, _) => (as_symbols(&fields)?, None),
        };
        Some(Tokens {
            cells,
            notation,
            padding,
        })
    }

    /// A whole puzzle: one field among ids and ratings, or else all of the line.
    pub fn find_puzzle(text: &str, is_wanted: impl Fn(&Tokens) -> bool) -> Option<Tokens> {
        let long_words = text
            .split(|c: char| c.is_whitespace() || ",;:#".contains(c))
            .filter(|word| word.len() >= MIN_SIZE * MIN_SIZE);
        // A full grid may be the solution, with its puzzle still to come.
        let mut first_full = None;
        for field in long_words.chain(text.split('\t')).take(MAX_FIELDS_SEARCHED) {
            match Tokens::new(field).filter(&is_wanted) {
                Some(tokens) if tokens.blanks() > 0 => return Some(tokens),
                tokens => first_full = first_full.or(tokens),
            }
        }
        first_full.or_else(|| Tokens::new(text).filter(is_wanted))
    }

    /// The rows of a grid as one run of cells.
    pub fn concat(rows: Vec<Tokens>) -> Tokens {
        // Among symbols, a row that happens to have no letter only looked like numbers.
        let are_numbers = rows.iter().all(|row| row.notation.is_some());
        Tokens {
            notation: rows
                .first()
                .and_then(|row| row.notation)
                .filter(|_| are_numbers),
            cells: rows.into_iter().flat_map(|row| row.cells).collect(),
            padding: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    fn blanks(&self) -> usize {
        self.cells.iter().filter(|token| token.is_blank()).count()
    }

    /// How many are no cell of a grid of this size, in the notation that leaves fewest. `chosen` is
    /// the notation that the user has named.
    pub fn misfits(&self, size: usize, chosen: Option<Symbols>) -> usize {
        let misfits_in = |symbols: Symbols| {
            let is_misfit = |&&token: &&Token| symbols.value(token, size).is_none();
            self.cells.iter().filter(is_misfit).count()
        };
        let letters = (size >= FIRST_LARGE_SIZE).then_some(Symbols::Letters);
        let others = letters.into_iter().chain(chosen);
        others
            .map(misfits_in)
            .fold(misfits_in(Symbols::FromOne), usize::min)
    }

    /// Whether two in three fit this size, which makes them a try at cells rather than a word.
    pub fn are_cells(&self, size: usize, chosen: Option<Symbols>) -> bool {
        3 * self.misfits(size, chosen) <= self.len()
    }

    /// The size of which these are a whole grid. Beyond the largest, any symbols will do.
    pub fn side(&self, chosen: Option<Symbols>) -> Option<usize> {
        let side = self.len().isqrt();
        // 27 times 27 characters are a 9x9 Sukaku.
        if side * side != self.len() || side < MIN_SIZE || side == 9 || side == 27 {
            return None;
        }
        (side > MAX_SIZE || self.misfits(side, chosen) == 0).then_some(side)
    }

    /// The same, or else the size of which these are a damaged grid: one that is too large to be
    /// taken for 9x9, is within half a row of its length, and has a blank in every five cells.
    pub fn likely_side(&self, chosen: Option<Symbols>) -> Option<usize> {
        if let Some(side) = self.side(chosen) {
            return Some(side);
        }
        let is_near = |&side: &usize| (side * side).abs_diff(self.len()) <= side / 2;
        let side = (FIRST_LARGE_SIZE..=MAX_SIZE).find(is_near)?;
        (self.are_cells(side, None) && 5 * self.blanks() >= self.len()).then_some(side)
    }

    pub fn has_repeat(&self) -> bool {
        let mut seen = [false; MAX_SIZE + 1];
        for &token in &self.cells {
            if let Some(digit @ 1..) = Symbols::FromOne.value(token, MAX_SIZE)
                && std::mem::replace(&mut seen[usize::from(digit)], true)
            {
                return true;
            }
        }
        false
    }

    /// Numbers of one digit each are symbols if the user says so, or if `0` is not their only
    /// blank.
    fn settle_notation(&mut self, chosen: Option<Symbols>) {
        let has = |is: fn(&Token) -> bool| self.cells.iter().any(is);
        let zero_is_digit = chosen == Some(Symbols::FromZero)
            || has(|token| matches!(token, Token::Symbol(_)))
                && has(|token| *token == Token::Number(0));
        if zero_is_digit && !has(|token| matches!(token, Token::Number(10..))) {
            self.notation = None;
        }
        if self.notation.is_none() {
            for token in &mut self.cells {
                if let Token::Number(number @ 0..=9) = *token {
                    *token = Token::Symbol(b'0' + number);
                }
            }
        }
    }

    /// The puzzle of which these are all the cells.
    pub fn into_record(
        mut self,
        rules: &Rules,
        chosen: Option<Symbols>,
        line: u64,
    ) -> Result<Record, String> {
        let size = rules.size();
        self.settle_notation(chosen);
        let symbols = match self.notation.or(chosen) {
            Some(symbols) => symbols,
            None => Symbols::of(&self.cells, size)?,
        };
        let mut values = Vec::with_capacity(self.len());
        for (index, &token) in self.cells.iter().enumerate() {
            let Some(value) = symbols.value(token, size) else {
                let (row, col) = (index / size + 1, index % size + 1);
                return Err(format!(
                    "r{row}c{col} is {token}, which is no digit of a {size}x{size} grid \
                     in the notation {symbols}"
                ));
            };
            values.push(value);
        }
        let grid = Grid::from_values(&values).map_err(|error| error.to_string())?;
        let mut record = Record::new(Puzzle::under(rules.clone(), grid).into(), line);
        if size >= FIRST_LARGE_SIZE || chosen.is_some() {
            record.symbols = symbols;
        }
        Ok(record)
    }
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "|[]\"'│┃║,;".contains(symbol)
}

/// The character that parts the fields, if the line is of a kind in which an empty one is a blank.
fn delimiter_of(text: &str) -> Option<char> {
    if text.contains('[') {
        return None;
    }
    if let Some(delimiter) = [',', ';'].into_iter().find(|&c| text.contains(c)) {
        return Some(delimiter);
    }
    // Other tabs are only spacing.
    let lengths = || text.split('\t').map(|field| field.trim().len());
    let are_cells = text.contains('\t') && lengths().all(|length| length <= 2);
    (are_cells && lengths().any(|length| length == 0)).then_some('\t')
}

/// A cell for each field.
fn as_numbers(fields: &[&str], is_delimited: bool) -> Option<Vec<Token>> {
    // Pairs of digits, as in `12 34 56 78`, are too large to be numbers of so short a row.
    let is_run_of_cells = |field: &&str| {
        let is_cell = |byte: u8| byte.is_ascii_digit() || is_blank(byte) && !is_delimited;
        field.len() > 1 && *field != "-1" && field.bytes().all(is_cell)
    };
    if fields.len() < MIN_SIZE
        || fields.len() < FIRST_LARGE_SIZE && fields.iter().any(is_run_of_cells)
    {
        return None;
    }
    fields
        .iter()
        .map(|field| number(field, is_delimited))
        .collect()
}

fn number(field: &str, is_delimited: bool) -> Option<Token> {
    if matches!(field, "" | "·" | "-1") {
        return Some(BLANK);
    }
    if field.len() <= 2 && field.bytes().all(is_blank) {
        return Some(Token::Symbol(field.as_bytes()[0]));
    }
    // pandas writes a column that has blanks as floats.
    let digits = match field.strip_suffix(".0") {
        Some(digits) if is_delimited => digits,
        _ => field,
    };
    digits.parse().ok().map(Token::Number)
}

/// A cell for each character.
fn as_symbols(fields: &[&str]) -> Option<Vec<Token>> {
    let mut cells = Vec::new();
    for field in fields {
        if field.is_empty() {
            cells.push(BLANK);
        }
        for symbol in field.chars() {
            cells.push(match u8::try_from(symbol) {
                _ if symbol == '·' => BLANK,
                Ok(byte) if byte.is_ascii_alphanumeric() || is_blank(byte) => {
                    Token::Symbol(byte.to_ascii_uppercase())
                }
                _ => return None,
            });
        }
    }
    Some(cells)
}
