//! The counts of subproblems already met, in capped memory.
//!
//! Different choices often leave the same problem behind, as when two tilings fill the same region.
//! A subproblem's *key* is its set of open items, and whatever else it takes to tell it from
//! others.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;

use super::Problem;
use super::links::Links;
use crate::base::count::Natural;

/// A word of a key costs this many units of work if the live options have to be gathered for it.
const WORK_A_GATHERED_WORD: usize = 16;

/// The bytes of an entry beside its key and its count: the allocator's header, and four slots. A
/// table may be less than half full, and stands beside its predecessor while it grows.
const ENTRY_OVERHEAD: usize = 16 + 4 * size_of::<(Box<[usize]>, Subtree)>();

/// What a subtree holds, and how many nodes a plain search of it visits.
#[derive(Clone)]
pub struct Subtree {
    pub covers: Natural,
    pub nodes: f64,
}

impl Subtree {
    /// A single node, with this many covers.
    pub fn node(covers: u64) -> Subtree {
        Subtree {
            covers: covers.into(),
            nodes: 1.0,
        }
    }
}

pub struct Memo {
    known: HashMap<Box<[usize]>, Subtree>,
    bytes: usize,
    max_bytes: usize,
    key: Vec<usize>,
    /// Where the open items do not tell which options are live, those are part of the key.
    live: Option<FixedBitSet>,
    /// The items whose number of uses is part of the key.
    bounded: Vec<usize>,
}

impl Memo {
    pub fn new(problem: &Problem, max_bytes: usize) -> Memo {
        let needs_live = problem.has_bounds() || problem.item_count() > problem.primary_count();
        let live = needs_live.then(|| FixedBitSet::with_capacity(problem.option_count()));
        let bounded = (0..problem.primary_count())
            .filter(|&item| problem.bounds_of(item).most > 1)
            .collect();
        Memo {
            known: HashMap::new(),
            bytes: 0,
            max_bytes,
            key: Vec::new(),
            live,
            bounded,
        }
    }

    /// The work of making and hashing the last key.
    pub fn work(&self) -> usize {
        match self.live {
            Some(_) => WORK_A_GATHERED_WORD * self.key.len(),
            None => self.key.len(),
        }
    }

    fn make_key(&mut self, links: &Links) {
        let open = links.open_items();
        self.key.clear();
        self.key.extend_from_slice(open.as_slice());
        if let Some(live) = &mut self.live {
            live.clear();
            for item in open.ones() {
                for option in links.options(item) {
                    live.insert(option);
                }
            }
            self.key.extend_from_slice(live.as_slice());
        }
        for &item in &self.bounded {
            if open[item] {
                self.key.push(links.use_count(item) as usize);
            }
        }
    }

    pub fn get(&mut self, links: &Links) -> Option<&Subtree> {
        self.make_key(links);
        self.known.get(&self.key[..])
    }

    /// When memory is full, everything is forgotten: it is recent subproblems that recur.
    pub fn insert(&mut self, links: &Links, subtree: Subtree) {
        self.make_key(links);
        let bytes = ENTRY_OVERHEAD + size_of_val(&self.key[..]) + subtree.covers.heap_size();
        if self.bytes + bytes > self.max_bytes {
            self.known.clear();
            self.bytes = 0;
        }
        if bytes <= self.max_bytes {
            self.bytes += bytes;
            self.known.insert(self.key[..].into(), subtree);
        }
    }
}
