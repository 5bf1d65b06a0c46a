//! Hints and outcomes in words, for the commands and the prompt.

use clap::ValueEnum;
use pavane::logic::{Lesson, Mistake, Outcome, Step};

/// How much of a hint is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Stage {
    /// Where to look
    Where,
    /// Also which technique
    Technique,
    /// The whole step
    Step,
}

impl Stage {
    pub fn next(self) -> Stage {
        if self == Stage::Where {
            Stage::Technique
        } else {
            Stage::Step
        }
    }

    pub fn tell(self, step: &Step) -> String {
        match self {
            Stage::Where => format!("Look at {}.", step.place()),
            Stage::Technique => format!(
                "Look at {}. Technique: {}.",
                step.place(),
                step.technique().title()
            ),
            Stage::Step => step.to_string(),
        }
    }
}

/// Where a lesson ends, in a sentence.
pub fn outcome(lesson: &Lesson) -> String {
    match lesson.outcome() {
        Outcome::Solved => "The puzzle is solved.".into(),
        Outcome::Multiple => {
            "The puzzle has several solutions, and every candidate left belongs to one.".into()
        }
        Outcome::Unsolvable => {
            "The puzzle has no solution; `pavane check --why` looks for the wrong clue.".into()
        }
        Outcome::Mistake => mistakes(lesson.mistakes()),
        _ => "None of the allowed techniques applies.".into(),
    }
}

pub fn mistakes(mistakes: &[Mistake]) -> String {
    format!(
        "There is a mistake: {}.",
        mistakes
            .iter()
            .map(Mistake::to_string)
            .collect::<Vec<_>>()
            .join("; ")
    )
}
