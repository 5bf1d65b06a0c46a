//! Text, in which each line tells for itself whether it is a puzzle, a row, or neither. It may turn
//! out to be a table.

use super::csv::Csv;
use super::document::Settings;
use super::heading::Heading;
use super::record::{Outbox, Parsed, bare, located};
use super::rows::{self, Line, Rows};
use super::spreadsheet::{self, Block};
use super::views::Views;
use super::{Format, ReadError, ReadErrorKind, Table, glyphs, line, sukaku};

pub struct Text {
    settings: Settings,
    /// Until the first record: the line before, which may be a table's heading.
    heading: Option<Heading>,
    csv: Option<Csv>,
    rows: Rows,
    block: Block,
    views: Views,
    /// Under `Format::Sukaku`, the slots gathered so far and their first line.
    slots: (String, u64),
    /// Whether the last puzzle took one line. In a list of such, prose is a damaged record; among
    /// grids it is a label.
    in_list: bool,
    /// Whether the last row was a bare number, which above a list is the number of its puzzles.
    may_be_count: bool,
}

impl Text {
    pub fn new(settings: Settings) -> Text {
        let may_be_table = matches!(settings.format, None | Some(Format::Csv));
        Text {
            heading: may_be_table.then(Heading::default),
            csv: None,
            rows: Rows::default(),
            block: Block::default(),
            views: Views::new(matches!(settings.format, Some(Format::Sdk | Format::Ss))),
            slots: Default::default(),
            in_list: settings.format == Some(Format::Line),
            may_be_count: false,
            settings,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.csv.as_ref().map(Csv::table)
    }

    /// Whether a table or a 9x9 grid is under way.
    pub fn has_begun(&self) -> bool {
        self.csv.is_some() || self.rows.has_whole_row() || !self.block.is_idle()
    }

    /// Whether this line would be the first row of a table.
    pub fn begins_table(&self, bytes: &[u8]) -> bool {
        self.heading
            .clone()
            .is_some_and(|mut heading| !matches!(heading.see(bytes, 0, &self.settings), Ok(None)))
    }

    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) -> Result<(), ReadError> {
        if let Some(heading) = &mut self.heading {
            self.csv = heading.see(bytes, number, &self.settings)?;
        }
        if let Some(csv) = &mut self.csv {
            self.heading = None;
            return csv.line(bytes, number, out);
        }
        if self.heading.is_some() && self.settings.column.is_some() {
            return Ok(());
        }
        // Once in a list, nothing is pending; Sukaku rows never make one.
        match self.in_list.then(|| line::leading(bytes)).flatten() {
            Some(grid) => out.push(located(Ok(bare(grid)), number)),
            None => self.any_line(
                String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}'),
                number,
                out,
            ),
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Outbox) -> Result<(), ReadError> {
        self.flush(out);
        if !self.slots.0.is_empty() {
            out.push(located(sukaku::read(&self.slots.0), self.slots.1));
        }
        match (&mut self.csv, &self.settings.column) {
            (Some(csv), _) => csv.finish(out),
            (None, Some(name)) => {
                return Err(ReadError::new(
                    ReadErrorKind::Ambiguous,
                    None,
                    format!("no column {name:?} with rows under it"),
                ));
            }
            (None, None) => {}
        }
        Ok(())
    }

    fn end_grid(&mut self, out: &mut Outbox) {
        self.block.finish(&mut self.views.sink(out));
        self.rows.finish(&mut self.views.sink(out));
    }

    pub fn flush(&mut self, out: &mut Outbox) {
        self.end_grid(out);
        self.views.flush(out);
    }

    fn whole(&mut self, parsed: Parsed, number: u64, out: &mut Outbox) {
        if self.heading.take().is_some() && self.may_be_count {
            self.rows.drop_count_header();
        }
        self.flush(out);
        self.in_list = true;
        out.push(located(parsed, number));
    }

    fn any_line(&mut self, text: &str, number: u64, out: &mut Outbox) {
        let trimmed = text.trim();
        if glyphs::is_comment(trimmed.as_bytes()) {
            return;
        }
        if self.settings.format == Some(Format::Sukaku) {
            return self.sukaku_line(trimmed, number, out);
        }
        if let Some(row) =
            spreadsheet::row(text).filter(|row| !self.in_list || !spreadsheet::is_empty(row))
        {
            self.in_list = false;
            self.rows.finish(&mut self.views.sink(out));
            self.block.push(row, number, &mut self.views.sink(out));
        } else if trimmed.is_empty() {
            self.block.gap(&mut self.views.sink(out));
            self.rows.empty_line(&mut self.views.sink(out));
        } else if let Some(name) = Views::section_name(trimmed) {
            self.end_grid(out);
            self.views.section(&name, out);
            self.in_list = false;
        } else if !self.views.is_skipping() {
            self.content(text, number, out);
        }
        self.heading.take_if(|_| !out.is_empty());
    }

    fn content(&mut self, text: &str, number: u64, out: &mut Outbox) {
        let kind = rows::classify(text);
        let only_grids = matches!(
            self.settings.format,
            Some(Format::Grid | Format::Candidates)
        );
        let may_be_whole =
            !only_grids && matches!(kind, Line::Row { cells: Err(_), .. } | Line::Prose);
        if let Some(parsed) = may_be_whole.then(|| line::parse(text)).flatten() {
            return self.whole(parsed, number, out);
        }
        let only_lines = self.settings.format == Some(Format::Line);
        match kind {
            Line::Frame => self.views.frame(text),
            Line::Dashes => self.rows.dashes(number, &mut self.views.sink(out)),
            Line::Row { cells: Ok(_), .. } if only_lines => {
                self.whole(line::one_field(text.trim()), number, out)
            }
            Line::Row { cells: Err(_), .. } | Line::Prose if self.in_list => {
                self.whole(line::one_field(text.trim()), number, out)
            }
            Line::Row {
                cells: Err(cause), ..
            } if !self.block.is_idle() => {
                self.block
                    .push(Err(cause), number, &mut self.views.sink(out));
            }
            Line::Row { cells, has_dashes } => {
                self.in_list = false;
                self.may_be_count =
                    text.trim().len() < 13 && text.trim().bytes().all(|byte| byte.is_ascii_digit());
                self.block.finish(&mut self.views.sink(out));
                self.rows
                    .row(cells, has_dashes, number, &mut self.views.sink(out));
            }
            Line::Prose => match line::garbled(text) {
                Some(parsed) => self.whole(parsed, number, out),
                None => self.end_grid(out),
            },
        }
    }

    /// When the format is known, the 729 slots may be spread over any number of lines.
    fn sukaku_line(&mut self, text: &str, number: u64, out: &mut Outbox) {
        let (slots, first) = &mut self.slots;
        if slots.is_empty() {
            *first = number;
        }
        for word in text.split_whitespace() {
            slots.push_str(word);
            if slots.len() >= sukaku::LENGTH {
                let read = located(sukaku::read(&std::mem::take(slots)), *first);
                return out.push(read.map(|record| record.ending_at(number)));
            }
        }
    }
}
