//! Text of 9x9 puzzles, in which each line tells for itself whether it is a puzzle, a row, or
//! neither.

use super::line;
use super::row::{self, LineKind};
use super::rows::{Row, RowReader};
use super::spreadsheet::{self, Sheet};
use super::views::Views;
use crate::format::Format;
use crate::format::cells::square::{Square, SquareRow};
use crate::format::cells::{field, glyphs, sukaku};
use crate::format::programs::foreign;
use crate::format::record::{Parsed, Records, clues_only, located};
use crate::format::symbols::Token;

/// No list has so many puzzles that their number is longer.
const LONGEST_COUNT: usize = 12;
/// The only blank of which a 9x9 row can be taken for a frame.
const DASH: Token = Token::Symbol(b'-');

pub struct NineByNine {
    format: Option<Format>,
    rows: RowReader<[Square; 9]>,
    sheet: Sheet,
    views: Views,
    /// Under `Format::Sukaku`, the slots gathered so far and their first line.
    slots: String,
    slots_line: u64,
    in_preamble: bool,
    /// Whether the last puzzle took one line. In a list of such, prose is a damaged record; among
    /// grids it is a label.
    in_list: bool,
    /// Whether the last row was a bare number, which above a list is the number of its puzzles.
    may_be_count: bool,
}

impl NineByNine {
    pub fn new(format: Option<Format>) -> NineByNine {
        NineByNine {
            format,
            rows: RowReader::new(9),
            sheet: Sheet::default(),
            views: Views::new(matches!(format, Some(Format::Sdk | Format::Ss))),
            slots: String::new(),
            slots_line: 0,
            in_preamble: matches!(format, None | Some(Format::Csv)),
            in_list: format == Some(Format::Line),
            may_be_count: false,
        }
    }

    /// Whether a heading may still come: no record has been read, and the format allows one.
    #[inline]
    pub fn in_preamble(&self) -> bool {
        self.in_preamble
    }

    /// Whether a grid is under way.
    pub fn has_begun(&self) -> bool {
        self.rows.has_whole_row() || self.sheet.has_clues()
    }

    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Records) {
        // In a list nothing is pending, so a plain line needs no more than this.
        if self.in_list
            && let Some(grid) = line::leading(bytes)
        {
            out.push(located(Ok(clues_only(grid)), number));
        } else {
            self.any_line(bytes, number, out);
        }
    }

    /// Gives out all that is held, since something else begins.
    pub fn flush(&mut self, out: &mut Records) {
        self.end_grid(out);
        self.views.flush(out);
    }

    pub fn finish(&mut self, out: &mut Records) {
        self.flush(out);
        if !self.slots.is_empty() {
            out.push(located(sukaku::read(&self.slots), self.slots_line));
        }
    }

    fn any_line(&mut self, bytes: &[u8], number: u64, out: &mut Records) {
        let text = String::from_utf8_lossy(bytes);
        // Files that were joined have byte-order marks in the middle.
        let text = text.trim_start_matches('\u{feff}');
        let trimmed = text.trim();
        if glyphs::is_comment(trimmed.as_bytes()) {
            return;
        }
        if let Some(cause) = foreign::link(trimmed) {
            self.flush(out);
            return out.push(located(Err(cause), number));
        }
        if self.format == Some(Format::Sukaku) {
            return self.sukaku_line(trimmed, number, out);
        }
        if let Some(cells) = spreadsheet::row(text)
            && !(self.in_list && spreadsheet::is_empty(&cells))
        {
            self.in_list = false;
            self.rows.finish(&mut self.views.sink(out));
            self.sheet.row(cells, number, &mut self.views.sink(out));
        } else if trimmed.is_empty() {
            self.sheet.gap(&mut self.views.sink(out));
            self.rows.gap(&mut self.views.sink(out));
        } else if let Some(name) = Views::section_name(trimmed) {
            self.in_list = false;
            self.end_grid(out);
            self.views.section(&name, out);
        } else if !self.views.is_skipping() {
            self.content(text, number, out);
        }
        self.in_preamble &= out.is_empty();
    }

    fn content(&mut self, text: &str, number: u64, out: &mut Records) {
        let kind = row::classify(text);
        if kind.may_be_record() {
            let only_grids = matches!(self.format, Some(Format::Grid | Format::Candidates));
            if !only_grids && let Some(parsed) = line::parse(text) {
                return self.one_line_puzzle(parsed, number, out);
            }
        }
        let must_be_puzzle = self.in_list && kind.may_be_record()
            || self.format == Some(Format::Line) && kind.is_whole_row();
        if must_be_puzzle {
            return self.one_line_puzzle(field::read(text.trim()), number, out);
        }
        match kind {
            LineKind::Frame => self.views.frame(text),
            LineKind::Dashes => {
                let row = Row {
                    cells: Ok([Square::Blank; 9]),
                    line: number,
                };
                self.rows
                    .ambiguous_line(row, DASH, &mut self.views.sink(out));
            }
            LineKind::Row(Err(cause)) if self.sheet.has_clues() => {
                self.sheet
                    .row(Err(cause), number, &mut self.views.sink(out));
            }
            LineKind::Row(cells) => self.row(cells, text, number, out),
            LineKind::Prose => match line::garbled(text) {
                Some(parsed) => self.one_line_puzzle(parsed, number, out),
                None => self.end_grid(out),
            },
        }
    }

    fn row(&mut self, cells: SquareRow, text: &str, line: u64, out: &mut Records) {
        let trimmed = text.trim();
        self.in_list = false;
        self.may_be_count =
            trimmed.len() <= LONGEST_COUNT && trimmed.bytes().all(|byte| byte.is_ascii_digit());
        let blank = (cells.is_ok() && row::has_dash(text)).then_some(DASH);
        self.sheet.finish(&mut self.views.sink(out));
        self.rows
            .row(Row { cells, line }, blank, &mut self.views.sink(out));
    }

    fn one_line_puzzle(&mut self, parsed: Parsed, number: u64, out: &mut Records) {
        if self.in_preamble && self.may_be_count {
            self.rows.drop_lone_row();
        }
        self.flush(out);
        self.in_preamble = false;
        self.in_list = true;
        out.push(located(parsed, number));
    }

    fn end_grid(&mut self, out: &mut Records) {
        self.sheet.finish(&mut self.views.sink(out));
        self.rows.finish(&mut self.views.sink(out));
    }

    /// When the format is known, the 729 slots may be spread over any number of lines.
    fn sukaku_line(&mut self, text: &str, number: u64, out: &mut Records) {
        if self.slots.is_empty() {
            self.slots_line = number;
        }
        for word in text.split_whitespace() {
            self.slots.push_str(word);
            if self.slots.len() >= sukaku::LENGTH {
                let read = located(sukaku::read(&self.slots), self.slots_line);
                self.slots.clear();
                return out.push(read.map(|record| record.ending_at(number)));
            }
        }
    }
}
