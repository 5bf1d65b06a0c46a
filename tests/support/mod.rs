//! What the tests and the benchmarks share. Each uses a part of it.
#![allow(dead_code)]

pub mod fillings;
pub mod killers;
pub mod mixes;
pub mod naive;
pub mod pdf;
pub mod picture;
pub mod problems;
pub mod proofs;
pub mod puzzles;
pub mod setter;
pub mod spec;
pub mod variants;

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(324),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A file in the folder of public puzzle sets that `PAVANE_CORPUS` names.
pub fn corpus_path(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(std::env::var_os("PAVANE_CORPUS")?).join(name))
}

/// The tab-separated fields of each line of a corpus file.
pub fn corpus_rows(name: &str) -> Vec<Vec<String>> {
    let text =
        std::fs::read_to_string(corpus_path(name).expect("PAVANE_CORPUS is not set")).unwrap();
    text.lines()
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}
