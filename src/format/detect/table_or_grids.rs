//! Text that is read as 9x9 grids, unless before its first record it turns out to be a table.

use super::heading::Heading;
use crate::format::grids::nine::NineByNine;
use crate::format::record::Records;
use crate::format::settings::Settings;
use crate::format::tables::csv::Csv;
use crate::format::{ReadError, ReadErrorKind, Table};

pub struct TableOrGrids {
    settings: Settings,
    heading: Heading,
    csv: Option<Csv>,
    grids: NineByNine,
}

impl TableOrGrids {
    pub fn new(settings: &Settings) -> TableOrGrids {
        TableOrGrids {
            settings: settings.clone(),
            heading: Heading::default(),
            csv: None,
            grids: NineByNine::new(settings.format),
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.csv.as_ref().map(Csv::table)
    }

    /// Whether a table or a grid is under way.
    pub fn has_begun(&self) -> bool {
        self.csv.is_some() || self.grids.has_begun()
    }

    #[inline]
    fn awaits_table(&self) -> bool {
        self.grids.in_preamble() && self.csv.is_none()
    }

    /// Whether this line would be the first row of a table.
    pub fn would_begin_table(&self, bytes: &[u8]) -> bool {
        self.awaits_table()
            && !matches!(self.heading.clone().see(bytes, 0, &self.settings), Ok(None))
    }

    #[inline]
    pub fn line(&mut self, bytes: &[u8], number: u64, out: &mut Records) -> Result<(), ReadError> {
        if self.awaits_table() {
            self.csv = self.heading.see(bytes, number, &self.settings)?;
            // The user has named a column, so nothing above the table is a puzzle.
            if self.csv.is_none() && self.settings.column.is_some() {
                return Ok(());
            }
        }
        match &mut self.csv {
            Some(csv) => csv.line(bytes, number, out)?,
            None => self.grids.line(bytes, number, out),
        }
        Ok(())
    }

    /// Gives out the grids that are held, since something else begins.
    pub fn flush(&mut self, out: &mut Records) {
        self.grids.flush(out);
    }

    pub fn finish(&mut self, out: &mut Records) -> Result<(), ReadError> {
        self.grids.finish(out);
        if let Some(csv) = &mut self.csv {
            csv.finish(out);
        } else if let Some(name) = &self.settings.column {
            let cause = format!("no column {name:?} with rows under it");
            return Err(ReadError::new(ReadErrorKind::Ambiguous, None, cause));
        }
        Ok(())
    }
}
