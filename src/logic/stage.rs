//! Giving a hint away a little at a time.

use super::step::Step;
use crate::base::names::named;

/// How much of a hint is given away. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Where,
    /// Also which technique.
    Technique,
    /// The whole step.
    Step,
}

impl Stage {
    /// Every stage, from the one that gives least away.
    pub const ALL: &[Stage] = &[Stage::Where, Stage::Technique, Stage::Step];

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Stage::Where => "where",
            Stage::Technique => "technique",
            Stage::Step => "step",
        }
    }

    /// The stage for a player who asks again. The last one is followed by itself.
    #[must_use]
    pub fn next(self) -> Stage {
        match self {
            Stage::Where => Stage::Technique,
            Stage::Technique | Stage::Step => Stage::Step,
        }
    }

    /// As much of `step` as this stage gives away, in whole sentences.
    pub fn tell(self, step: &Step) -> String {
        let place = step.place();
        match self {
            Stage::Where => format!("Look at {place}."),
            Stage::Technique => {
                format!("Look at {place}. Technique: {}.", step.technique().title())
            }
            Stage::Step => step.to_string(),
        }
    }
}

named!(Stage, "stage");
