//! Why no puzzle was made.

use crate::base::limits::Stopped;
use crate::board::BoardError;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request cannot be met, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// None of this many attempts fitted.
    #[error("no such puzzle turned up in {0} attempts")]
    NotFound(u64),
    /// A limit was reached.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// What was drawn passes a limit on rules.
pub(super) fn refused(error: BoardError) -> GenerateError {
    GenerateError::Impossible(error.to_string())
}
