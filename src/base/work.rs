//! Choosing how work is done, and which share of it.

use std::fmt;
use std::str::FromStr;

use super::names::{named, serde_as_text};
use super::random::scramble;

/// Every shard walks the top of the search tree, which grows with their number.
const MAX_SHARDS: u32 = 1_000_000;

/// Which algorithms a solver may use. It prints as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest that suits each problem.
    #[default]
    Auto,
    /// Dancing links for everything: the reference that the other engines are tested against.
    Dlx,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[Engine::Auto, Engine::Dlx];

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Auto => "auto",
            Engine::Dlx => "dlx",
        }
    }
}

named!(Engine, "engine");

/// One of several fixed shares of a count or a listing. It prints and parses as `2/7`.
///
/// The shares are disjoint and add up to the whole. They are the same on any CPU and with any
/// number of threads, as long as the version and the [`Engine`] are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    /// All of the work.
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };

    /// Share `number` of `of`, if `1 <= number <= of <= 1_000_000`.
    pub const fn new(number: u32, of: u32) -> Option<Shard> {
        if number >= 1 && number <= of && of <= MAX_SHARDS {
            Some(Shard { number, of })
        } else {
            None
        }
    }

    pub(crate) fn is_first(self) -> bool {
        self.number == 1
    }

    pub(crate) fn number(self) -> u64 {
        self.number.into()
    }

    pub(crate) fn of(self) -> u64 {
        self.of.into()
    }

    /// The numbers of this shard's tasks, rising without end.
    ///
    /// Each round deals one task to every shard, starting from a different one, so that no rhythm
    /// in the tasks' sizes favours a shard.
    pub(crate) fn tasks(self) -> impl Iterator<Item = u64> {
        (0..).map(move |round: u64| {
            let seat = (scramble(round) % self.of() + u64::from(self.number)) % self.of();
            round * self.of() + seat
        })
    }

    /// Where one of [`Shard::tasks`] stands among them, from 0.
    pub(crate) fn place_of(self, task: u64) -> u64 {
        task / self.of()
    }
}

impl Default for Shard {
    fn default() -> Shard {
        Shard::WHOLE
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Text that is not a [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected I/N, with I from 1 to N, and N at most {MAX_SHARDS}")]
#[non_exhaustive]
pub struct ParseShardError;

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Shard, ParseShardError> {
        let (number, of) = text.split_once('/').ok_or(ParseShardError)?;
        match (number.parse(), of.parse()) {
            (Ok(number), Ok(of)) => Shard::new(number, of).ok_or(ParseShardError),
            _ => Err(ParseShardError),
        }
    }
}

serde_as_text!(Shard);
