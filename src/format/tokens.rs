//! The cells on one line of a grid that is not 9x9, before it is known which digits they spell.

use super::Record;
use super::symbols::{Symbols, Token, is_blank};
use crate::board::{Grid, MAX_SIZE, MIN_SIZE, Puzzle, Rules};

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
        let is_gap = |c: char| c.is_whitespace() || "|[]\"'│┃║,;".contains(c);
        let has_empty_tabs = text.split('\t').all(|field| field.trim().len() <= 2)
            && text.split('\t').any(|field| field.trim().is_empty());
        let is_delimiter =
            |&c: &char| text.contains(c) && !text.contains('[') && (c != '\t' || has_empty_tabs);
        let delimiter = [',', ';', '\t'].into_iter().find(is_delimiter);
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
        let number = |field: &&str| match *field {
            "" | "·" | "-1" => Some(Token::Symbol(b'.')),
            _ if field.bytes().all(is_blank) && field.len() <= 2 => {
                field.bytes().next().map(Token::Symbol)
            }
            _ => field
                .strip_suffix(".0")
                .filter(|_| delimiter.is_some())
                .unwrap_or(field)
                .parse()
                .ok()
                .map(Token::Number),
        };
        // Pairs of digits, as in `12 34 56 78`, are too large to be numbers of so short a row.
        let are_pairs = fields.len() < 10
            && fields.iter().any(|field| {
                field.len() > 1
                    && field
                        .bytes()
                        .all(|byte| byte.is_ascii_digit() || is_blank(byte) && delimiter.is_none())
                    && *field != "-1"
            });
        if let Some(cells) = fields
            .iter()
            .map(number)
            .collect::<Option<Vec<Token>>>()
            .filter(|cells| cells.len() >= MIN_SIZE && !are_pairs)
        {
            let notation = Some(if matches!(delimiter, Some(',' | ';')) {
                Symbols::Commas
            } else {
                Symbols::Numbers
            });
            return Some(Tokens {
                cells,
                notation,
                padding,
            });
        }
        let symbol = |c: char| match c {
            '·' => Some(Token::Symbol(b'.')),
            _ => u8::try_from(c)
                .ok()
                .filter(|&c| c.is_ascii_alphanumeric() || is_blank(c))
                .map(|c| Token::Symbol(c.to_ascii_uppercase())),
        };
        let cells = fields
            .iter()
            .flat_map(|field| if field.is_empty() { "." } else { field }.chars())
            .map(symbol);
        Some(Tokens {
            cells: cells.collect::<Option<_>>()?,
            notation: None,
            padding,
        })
    }

    /// A whole puzzle: all of the line, or else one field among ids and ratings.
    pub fn whole(text: &str, is_wanted: impl Fn(&Tokens) -> bool) -> Option<Tokens> {
        let fields = text
            .split(|c: char| c.is_whitespace() || ",;:#".contains(c))
            .filter(|field| field.len() >= MIN_SIZE * MIN_SIZE);
        let mut found: Vec<Tokens> = fields
            .chain(text.split('\t'))
            .take(64)
            .filter_map(Tokens::new)
            .filter(&is_wanted)
            .collect();
        // A full grid may be the solution.
        let first = found
            .iter()
            .position(|tokens| tokens.blanks() > 0)
            .unwrap_or(0);
        if found.is_empty() {
            Tokens::new(text).filter(is_wanted)
        } else {
            Some(found.swap_remove(first))
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    fn blanks(&self) -> usize {
        self.cells.iter().filter(|token| token.is_blank()).count()
    }

    /// How many are no cell of a grid of this size, in the notation that leaves fewest.
    pub fn misfits(&self, size: usize, chosen: Option<Symbols>) -> usize {
        let notations = [Symbols::FromOne]
            .into_iter()
            .chain((size > 9).then_some(Symbols::Letters))
            .chain(chosen);
        notations
            .map(|symbols| {
                self.cells
                    .iter()
                    .filter(|&&token| symbols.value(token, size).is_none())
                    .count()
            })
            .min()
            .unwrap_or(0)
    }

    /// Whether these are a try at cells of a grid of this size, rather than a word.
    pub fn are_cells(&self, size: usize, chosen: Option<Symbols>) -> bool {
        3 * self.misfits(size, chosen) <= self.len()
    }

    /// The size of which these are a whole grid. Beyond the largest, any symbols will do.
    pub fn side(&self, chosen: Option<Symbols>) -> Option<usize> {
        let is_size = |&side: &usize| {
            side * side == self.len() && side >= MIN_SIZE && side != 9 && side != 27
        };
        Some(self.len().isqrt())
            .filter(is_size)
            .filter(|&side| side > MAX_SIZE || self.misfits(side, chosen) == 0)
    }

    /// The size of which these are a damaged grid, if that is too large to be taken for 9x9.
    pub fn damaged_side(&self) -> Option<usize> {
        let side = (10..=MAX_SIZE).find(|side| (side * side).abs_diff(self.len()) <= side / 2)?;
        (self.are_cells(side, None) && 5 * self.blanks() >= self.len()).then_some(side)
    }

    pub fn has_repeat(&self) -> bool {
        let values = self
            .cells
            .iter()
            .filter_map(|&token| Symbols::FromOne.value(token, MAX_SIZE));
        let digits: Vec<u8> = values.filter(|&value| value > 0).collect();
        (1..digits.len()).any(|index| digits[..index].contains(&digits[index]))
    }

    /// Numbers of one digit each are symbols if the user says so, or if `0` is not their only
    /// blank.
    fn settle(&mut self, chosen: Option<Symbols>) {
        let has_other_blank = self
            .cells
            .iter()
            .any(|token| matches!(token, Token::Symbol(_)));
        let are_symbols = matches!(chosen, Some(Symbols::FromZero))
            || has_other_blank && self.cells.contains(&Token::Number(0));
        if self.notation.is_none()
            || are_symbols
                && !self
                    .cells
                    .iter()
                    .any(|token| matches!(token, Token::Number(10..)))
        {
            self.notation = None;
            for token in &mut self.cells {
                if let Token::Number(number @ 0..=9) = *token {
                    *token = Token::Symbol(b'0' + number);
                }
            }
        }
    }

    /// These are all the cells of a grid.
    pub fn record(
        mut self,
        rules: &Rules,
        chosen: Option<Symbols>,
        line: u64,
    ) -> Result<Record, String> {
        let size = rules.size();
        self.settle(chosen);
        let symbols = self
            .notation
            .or(chosen)
            .map_or_else(|| Symbols::of(&self.cells, size), Ok)?;
        let value = |(index, &token): (usize, &Token)| {
            symbols.value(token, size).ok_or_else(|| {
                let shown = match token {
                    Token::Symbol(symbol) => char::from(symbol).to_string(),
                    Token::Number(number) => number.to_string(),
                };
                let (row, col) = (index / size + 1, index % size + 1);
                format!("r{row}c{col} is {shown}, which is no digit of a {size}x{size} grid in the notation {symbols}")
            })
        };
        let values: Vec<u8> = self
            .cells
            .iter()
            .enumerate()
            .map(value)
            .collect::<Result<_, _>>()?;
        let grid = Grid::from_values(&values).map_err(|error| error.to_string())?;
        let mut record = Record::new(Puzzle::under(rules.clone(), grid).into(), line);
        record.symbols = if size > 9 || chosen.is_some() {
            symbols
        } else {
            Symbols::FromOne
        };
        Ok(record)
    }
}

/// The puzzle in a CSV field or a JSON string, if it looks like one of another size.
pub fn field(text: &str, chosen: Option<Symbols>, line: u64) -> Option<Result<Record, String>> {
    let tokens = Tokens::new(text)?;
    let rules = Rules::builder(tokens.side(chosen).or(tokens.damaged_side())?)
        .build()
        .map_err(|error| error.to_string());
    Some(
        rules.and_then(|rules| match (tokens.len(), rules.size().pow(2)) {
            (found, expected) if found != expected => {
                Err(format!("{found} cells, expected {expected}"))
            }
            _ => tokens.record(&rules, chosen, line),
        }),
    )
}
