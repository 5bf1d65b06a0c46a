//! Tables with a puzzle in each row. A grid that is spread over a sheet is for
//! `grids::spreadsheet`.

pub mod csv;
pub mod table;
