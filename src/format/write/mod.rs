//! Writing each format. [`dispatch`] has the public methods, which choose among the other files.

mod dispatch;
pub mod fpuzzles;
pub mod grids;
pub mod json;
mod programs;
