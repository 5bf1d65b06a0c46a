//! How a run ends.

use std::{fmt, io};

use pavane::Stopped;
use pavane::logic::Outcome;

/// The exit status of a run. Where several apply, the greatest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Answered,
    /// Unsolvable, or not unique.
    Negative,
    TimedOut,
    Failed,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Answered => 0,
            Exit::Negative => 1,
            Exit::Failed => 2,
            Exit::TimedOut => 3,
            Exit::Interrupted => 130,
        }
    }
}

impl From<Stopped> for Exit {
    fn from(why: Stopped) -> Exit {
        match why {
            Stopped::TimedOut => Exit::TimedOut,
            Stopped::Cancelled => Exit::Interrupted,
            Stopped::TooLarge => Exit::Failed,
            _ => Exit::Answered,
        }
    }
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Exit {
        match outcome {
            Outcome::Unsolvable => Exit::Negative,
            _ => Exit::Answered,
        }
    }
}

/// What ends a run early.
#[derive(Debug)]
pub enum Failure {
    /// The reader of the output has gone, which is no error.
    ClosedPipe,
    Message(String),
}

impl Failure {
    pub fn writing(target: &str, error: &io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Message(format!("cannot write {target}: {error}")),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::ClosedPipe => f.write_str("the pipe is closed"),
            Failure::Message(message) => f.write_str(message),
        }
    }
}

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Failure {
        Failure::Message(message.into())
    }
}
