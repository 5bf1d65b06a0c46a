//! New puzzles.

use pavane::Rules;
use pavane::generate::{GenerateError, Generator, Variant};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::limits::{Limits, library_limits, stopped};
use crate::values::{Result, named, or_default};

/// The seeds that are drawn, all of which a JavaScript number holds.
const SEEDS: f64 = (1u64 << 48) as f64;

/// What kind of puzzle to make. The default is a minimal, ordinary 9x9 of any level.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GenerateOptions {
    /// From 4 to 25.
    #[tsify(optional)]
    size: Option<usize>,
    /// Names as the command line's `--rules` takes them, such as `killer` or `anti-knight`.
    #[tsify(optional)]
    rules: Vec<String>,
    #[tsify(optional, type = "Level")]
    level: Option<String>,
    /// Of the clues, such as `rotational`.
    #[tsify(optional)]
    symmetry: Option<String>,
    /// A whole number from 0. It gives the command line's first puzzle for that seed.
    #[tsify(optional)]
    seed: Option<u64>,
}

/// A new puzzle.
#[derive(Serialize, Tsify)]
pub struct Generated {
    puzzle: String,
    /// Its only solution, as one line.
    solution: String,
    /// What makes it again.
    seed: u64,
}

/// A new puzzle with exactly one solution.
#[wasm_bindgen]
pub fn generate(
    options: Option<Ts<GenerateOptions>>,
    limits: Option<Limits>,
) -> Result<Ts<Generated>> {
    let options = or_default(options)?;
    let seed = (options.seed).unwrap_or_else(|| (SEEDS * js_sys::Math::random()) as u64);
    let mut generator = Generator::new(seed).limits(library_limits(limits)?);
    let mut rules = Rules::builder(options.size.unwrap_or(9));
    for name in &options.rules {
        match name.parse::<Variant>() {
            Ok(variant) => generator = generator.variant(variant),
            Err(_) => rules = rules.rule(name.parse()?),
        }
    }
    if let Some(level) = named(options.level.as_deref())? {
        generator = generator.level(level);
    }
    if let Some(symmetry) = named(options.symmetry.as_deref())? {
        generator = generator.symmetry(symmetry);
    }
    let made = generator
        .rules(rules.build()?)
        .puzzle(0)
        .map_err(|why| match why {
            GenerateError::Stopped(why) => stopped(why),
            why => why.into(),
        })?;
    let (puzzle, solution) = (made.puzzle().to_text(), made.solution().to_string());
    Ok(Generated {
        puzzle,
        solution,
        seed,
    }
    .into_ts()?)
}
