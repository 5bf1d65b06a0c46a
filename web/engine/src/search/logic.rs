//! Hints, explanations and ratings.

use pavane::logic::{self, Stage, Tutor, Unrated};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::candidate::{Candidate, candidates};
use super::limits::{Limits, library_limits, stopped};
use crate::values::{Result, texts};

/// How hard a puzzle is.
#[derive(Serialize, Tsify)]
pub struct Rating {
    /// From 1.0 to 11.9.
    rating: f64,
    #[tsify(type = "Level")]
    level: &'static str,
    /// The technique of the hardest step, as `x-wing`. A full grid has none.
    technique: Option<&'static str>,
    /// The same, as `X-Wing`.
    title: Option<&'static str>,
}

#[wasm_bindgen(typescript_custom_section)]
const LEVEL: &str = r#"
/** A band of ratings. */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
"#;

/// One use of a technique.
#[derive(Serialize, Tsify)]
pub struct Step {
    /// As `x-wing`.
    technique: &'static str,
    /// As `X-Wing`.
    title: &'static str,
    /// Sentences that give more and more away: where to look, the technique, and the whole step.
    #[tsify(type = "[string, string, string]")]
    stages: Vec<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

/// The steps from a position, and where they lead.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    #[tsify(type = "'solved' | 'hint' | 'stuck' | 'multiple' | 'mistake' | 'unsolvable'")]
    status: String,
    /// The same in a sentence, which names any mistakes.
    summary: String,
    steps: Vec<Step>,
    /// The cells, as `r1c2`, whose entry or notes leave no solution.
    mistakes: Vec<String>,
}

impl Lesson {
    pub fn new(lesson: &logic::Lesson) -> Lesson {
        let step = |step: &logic::Step| Step {
            technique: step.technique().id(),
            title: step.technique().title(),
            stages: Stage::ALL.iter().map(|stage| stage.tell(step)).collect(),
            placements: candidates(step.placements()),
            eliminations: candidates(step.eliminations()),
        };
        Lesson {
            status: lesson.outcome().to_string(),
            summary: lesson.summary(),
            steps: lesson.steps().iter().map(step).collect(),
            mistakes: texts(lesson.mistakes().iter().map(logic::Mistake::cell)),
        }
    }
}

pub fn tutor(limits: Option<Limits>) -> Result<Tutor> {
    Ok(Tutor::new().limits(library_limits(limits)?))
}

/// How hard a puzzle is. It throws unless there is exactly one solution.
#[wasm_bindgen]
pub fn rate(puzzle: &str, limits: Option<Limits>) -> Result<Ts<Rating>> {
    let found = tutor(limits)?
        .rate(&puzzle.parse()?)
        .map_err(|why| match why {
            Unrated::Stopped(why) => stopped(why),
            why => why.into(),
        })?;
    let rating = Rating {
        rating: found.value(),
        level: found.level().name(),
        technique: found.technique().map(logic::Technique::id),
        title: found.technique().map(logic::Technique::title),
    };
    Ok(rating.into_ts()?)
}

/// The easiest next step from a puzzle or a saved game, unless the player has made a mistake.
#[wasm_bindgen]
pub fn hint(position: &str, limits: Option<Limits>) -> Result<Ts<Lesson>> {
    let lesson = tutor(limits)?.hint(&position.parse()?).map_err(stopped)?;
    Ok(Lesson::new(&lesson).into_ts()?)
}

/// A short path of steps from a puzzle or a saved game, as far as they lead.
#[wasm_bindgen]
pub fn explain(position: &str, limits: Option<Limits>) -> Result<Ts<Lesson>> {
    let lesson = tutor(limits)?
        .explain(&position.parse()?)
        .map_err(stopped)?;
    Ok(Lesson::new(&lesson).into_ts()?)
}
