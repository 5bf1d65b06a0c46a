//! The counts of subproblems already met, in capped memory.
//!
//! Different choices often leave the same problem behind, as when two tilings fill the same region.
//! Whole keys are kept and compared, so a count never rests on a hash.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::base::count::Natural;

/// The bytes of an entry beside its key and a large count. A table may be less than half full,
/// and stands beside its predecessor while it grows; so does the array of keys, which is counted
/// twice.
const ENTRY_OVERHEAD: usize = 4 * size_of::<Entry>();

#[derive(Clone)]
struct Entry {
    start: usize,
    end: usize,
    covers: Natural,
}

#[derive(Clone)]
pub struct Memo {
    known: HashTable<Entry>,
    /// End to end.
    keys: Vec<u64>,
    bytes: usize,
    max_bytes: usize,
}

impl Memo {
    pub fn new(max_bytes: usize) -> Memo {
        Memo {
            known: HashTable::new(),
            keys: Vec::new(),
            bytes: 0,
            max_bytes,
        }
    }

    #[inline]
    pub fn get(&self, key: &[u64]) -> Option<&Natural> {
        let is_match = |entry: &Entry| self.keys[entry.start..entry.end] == *key;
        Some(&self.known.find(hash(key), is_match)?.covers)
    }

    /// When memory is full, everything is forgotten: it is recent subproblems that recur.
    pub fn insert(&mut self, key: &[u64], covers: Natural) {
        let bytes = ENTRY_OVERHEAD + 2 * size_of_val(key) + covers.heap_size();
        if self.bytes + bytes > self.max_bytes {
            self.known.clear();
            self.keys.clear();
            self.bytes = 0;
        }
        if bytes <= self.max_bytes {
            self.bytes += bytes;
            let start = self.keys.len();
            self.keys.extend_from_slice(key);
            let (keys, end) = (&self.keys, self.keys.len());
            let rehash = |entry: &Entry| hash(&keys[entry.start..entry.end]);
            (self.known).insert_unique(hash(key), Entry { start, end, covers }, rehash);
        }
    }
}

#[inline]
fn hash(key: &[u64]) -> u64 {
    FixedState::default().hash_one(key)
}
