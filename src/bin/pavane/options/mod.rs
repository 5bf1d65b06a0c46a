//! The options that several commands share.

mod input;
mod output;
mod parsers;
mod search;

pub use input::{InputOptions, ReadOptions, RuleOptions};
pub use output::{OutputOptions, ink, prose_style};
pub use parsers::{box_shape, one_of, range};
pub use search::{
    BackendOption, ListOptions, SearchOptions, ShardOption, ThreadOptions, Timeout, WorkOptions,
    fresh_seed,
};
