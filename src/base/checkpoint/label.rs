//! What is being counted, and how it is cut.

use serde::{Deserialize, Serialize};

use crate::base::digest::Digest;
use crate::base::work::{Engine, Shard};

/// The number of this version's method of cutting counts into tasks, and so into shards. Tasks of
/// two methods overlap, and must never be added.
///
/// `tests/library/checkpoints.rs` fails if a cut changes while this stays.
pub const CUT: u32 = 1;

/// Two counts with the same label have the same tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub problem: Digest,
    pub shard: Shard,
    pub engine: Engine,
    pub cut: u32,
}
