//! A hint or an explanation that is kept, so that its steps can be drawn and taken one by one.

use pavane::Position;
use pavane::game::Action;
use pavane::logic::{self, Mistake};
use pavane::render::Walkthrough;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::limits::stopped;
use super::logic::{Lesson, tutor};
use crate::game::{Standing, act, open};
use crate::values::{Result, Theme};

/// One step, drawn.
#[derive(Serialize, Tsify)]
pub struct Slide {
    /// What the technique is, in general.
    description: &'static str,
    eureka: Option<String>,
    /// One for each branch of its proof, or else just one.
    cases: Vec<Case>,
}

#[derive(Serialize, Tsify)]
pub struct Case {
    svg: String,
    lines: Vec<ProofLine>,
}

#[derive(Serialize, Tsify)]
pub struct ProofLine {
    number: Option<usize>,
    /// How many nested proofs it is within.
    depth: usize,
    text: String,
}

#[wasm_bindgen]
pub struct Tuition {
    position: Position,
    lesson: logic::Lesson,
}

#[wasm_bindgen]
impl Tuition {
    /// The whole explanation from `position`, or just the next step.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str, is_whole: bool) -> Result<Tuition> {
        let (position, tutor) = (position.parse()?, tutor(None)?);
        let lesson = if is_whole {
            tutor.explain(&position)
        } else {
            tutor.hint(&position)
        };
        Ok(Tuition {
            lesson: lesson.map_err(stopped)?,
            position,
        })
    }

    pub fn lesson(&self) -> Result<Ts<Lesson>> {
        Ok(Lesson::new(&self.lesson).into_ts()?)
    }

    pub fn slide(&self, index: usize, theme: Ts<Theme>) -> Result<Ts<Slide>> {
        let step = (self.lesson.steps().get(index))
            .ok_or_else(|| JsError::new("there is no such step"))?;
        let walkthrough =
            Walkthrough::new(&self.position, &self.lesson).theme(theme.to_rust()?.into());
        let pictures = walkthrough.pictures(index).into_iter();
        let mut cases = Vec::from_iter(pictures.map(|svg| Case {
            svg,
            lines: Vec::new(),
        }));
        let last = cases.len().saturating_sub(1);
        for line in step.proof_lines() {
            let (number, depth, text) = (line.number(), line.depth(), line.text().into());
            cases[line.branch().min(last)].lines.push(ProofLine {
                number,
                depth,
                text,
            });
        }
        let (description, eureka) = (step.technique().description(), step.eureka());
        Ok(Slide {
            description,
            eureka,
            cases,
        }
        .into_ts()?)
    }

    /// The `game`, which stands at the position, with its first `count` steps taken, or else with
    /// its mistakes erased.
    pub fn take(&self, game: &str, count: usize) -> Result<Ts<Standing>> {
        let (mut game, mistakes) = (open(game)?, self.lesson.mistakes());
        // Wrong entries go first and alone, since they make good notes look wrong.
        let has_wrong_entry = mistakes.iter().any(|mistake| mistake.entry().is_some());
        let goes = |mistake: &&Mistake| mistake.entry().is_some() == has_wrong_entry;
        for mistake in mistakes.iter().filter(goes) {
            act(&mut game, Action::Erase(mistake.cell()))?;
        }
        let steps = Vec::from_iter(self.lesson.steps().iter().take(count).cloned());
        // An elimination shows only among notes.
        let mut gone = steps.iter().flat_map(logic::Step::eliminations);
        if gone.any(|candidate| game.notes(candidate.cell).is_none()) {
            act(&mut game, Action::FillNotes)?;
        }
        act(&mut game, Action::Steps(steps))?;
        Standing::of(game)
    }
}
