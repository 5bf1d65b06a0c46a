//! What a search may use.

use super::method::Workshop;
use crate::base::cpu::Backend;
use crate::base::work::{Engine, Shard};

#[derive(Clone, Copy)]
pub struct Means {
    pub engine: Engine,
    pub backend: Backend,
    pub threads: usize,
    pub shard: Shard,
    /// In bytes, for all that is remembered.
    pub memory: usize,
}

impl Means {
    /// The sweep and two memos may run side by side, so each has a third of the memory.
    pub(super) fn workshop(self) -> Workshop {
        Workshop::new(self.backend, self.memory / 3)
    }
}
