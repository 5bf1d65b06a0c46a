//! How a run ends.

use std::io;

use pavane::Stopped;

/// The outcome of a run. Where several apply, the greatest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered,
    /// Unsolvable, or not unique.
    Negative,
    TimedOut,
    Failed,
    Interrupted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Status::Answered => 0,
            Status::Negative => 1,
            Status::Failed => 2,
            Status::TimedOut => 3,
            Status::Interrupted => 130,
        }
    }
}

impl From<Stopped> for Status {
    fn from(why: Stopped) -> Status {
        match why {
            Stopped::TimedOut => Status::TimedOut,
            Stopped::Cancelled => Status::Interrupted,
            _ => Status::Answered,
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

impl<T: Into<String>> From<T> for Failure {
    fn from(message: T) -> Failure {
        Failure::Message(message.into())
    }
}
