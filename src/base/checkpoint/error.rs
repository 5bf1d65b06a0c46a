//! Why a checkpoint is refused.

/// Why a [`Checkpoint`](crate::Checkpoint) could not be loaded or resumed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CheckpointError(pub(super) String);
