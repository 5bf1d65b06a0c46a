//! What `explain` and `hint` share: choosing techniques, and writing steps.

use clap::Args;
use pavane::logic::{Lesson, Outcome, Stage, Step, Technique};
use serde_json::{Value, json};

use super::why::candidates_json;
use crate::status::Status;

#[derive(Args, Debug)]
pub struct TechniqueOptions {
    /// Use only these techniques; `pavane techniques` lists them
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    technique: Vec<Technique>,
    /// Do not use these techniques
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    without: Vec<Technique>,
    /// Stop where logic does, without trial and error
    #[arg(long)]
    no_guess: bool,
}

impl TechniqueOptions {
    pub fn allowed(&self) -> Vec<Technique> {
        let named = if self.technique.is_empty() {
            Technique::ALL
        } else {
            &self.technique
        };
        let is_barred = |technique: &Technique| {
            self.without.contains(technique)
                || self.no_guess && *technique == Technique::TrialAndError
        };
        named
            .iter()
            .copied()
            .filter(|technique| !is_barred(technique))
            .collect()
    }
}

pub fn status(lesson: &Lesson) -> Status {
    if lesson.outcome() == Outcome::Unsolvable {
        Status::Negative
    } else {
        Status::Answered
    }
}

fn step_json(step: &Step, stage: Stage) -> Value {
    match stage {
        Stage::Where => return json!({"place": step.place(), "text": stage.tell(step)}),
        Stage::Technique => {
            return json!({"technique": step.technique().id(), "place": step.place(), "text": stage.tell(step)});
        }
        Stage::Step => {}
    }
    json!({
        "technique": step.technique().id(),
        "placements": candidates_json(step.placements()),
        "eliminations": candidates_json(step.eliminations()),
        "pattern": candidates_json(step.pattern()),
        "place": step.place(),
        "text": step.to_string(),
    })
}

pub fn to_json(lesson: &Lesson, stage: Stage) -> Value {
    let mistakes = lesson.mistakes().iter().map(|mistake| {
        let (cell, digit) = (mistake.cell(), mistake.entry().map(|digit| digit.get()));
        json!({"row": cell.row(), "col": cell.col(), "digit": digit})
    });
    json!({
        "status": lesson.outcome().to_string(),
        "steps": lesson.steps().iter().map(|step| step_json(step, stage)).collect::<Value>(),
        "mistakes": mistakes.collect::<Value>(),
    })
}
