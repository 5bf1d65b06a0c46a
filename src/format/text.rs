//! Plain text, in which each line tells for itself whether it is a puzzle, a row, or neither.

use super::reader::{Outbox, Record};
use super::rows::{self, Gathered, Line, Rows};
use super::{ReadError, line};
use crate::board::{Grid, Puzzle};

#[derive(Default)]
pub struct Text {
    rows: Rows,
    /// Whether the last puzzle took one line. In a list of such, prose is a damaged record; among grids it is a label.
    in_list: bool,
}

impl Text {
    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Outbox) {
        match line::leading(bytes) {
            Some(grid) => self.whole(Ok(grid), number, out),
            None => self.other_line(&String::from_utf8_lossy(bytes), number, out),
        }
    }

    pub fn finish(&mut self, out: &mut Outbox) {
        self.rows.finish(&mut into(out));
    }

    #[inline]
    fn whole(&mut self, grid: Result<Grid, String>, number: u64, out: &mut Outbox) {
        if !self.rows.is_empty() {
            self.finish(out);
        }
        self.in_list = true;
        into(out)(grid.map(|grid| (grid, number)).map_err(|cause| ReadError::record(number, cause)));
    }

    fn other_line(&mut self, text: &str, number: u64, out: &mut Outbox) {
        if text.trim().is_empty() {
            return self.rows.empty_line(&mut into(out));
        }
        if ["#", "//", "%"].iter().any(|mark| text.trim_start().starts_with(mark)) {
            return;
        }
        let kind = rows::classify(text);
        if let (Line::Row { .. } | Line::Prose, Some(grid)) = (&kind, line::parse(text)) {
            return self.whole(grid, number, out);
        }
        match kind {
            Line::Frame => {}
            Line::Dashes => self.rows.dashes(number, &mut into(out)),
            Line::Row { cells: Err(_), .. } | Line::Prose if self.in_list => {
                self.whole(line::one_field(text.trim()), number, out);
            }
            Line::Row { cells, has_dashes } => {
                self.in_list = false;
                self.rows.row(cells, has_dashes, number, &mut into(out));
            }
            Line::Prose => self.finish(out),
        }
    }
}

#[inline]
fn into(out: &mut Outbox) -> impl FnMut(Gathered) {
    |gathered| out.push(gathered.map(|(grid, line)| Record::new(Puzzle::new(grid), line)))
}
