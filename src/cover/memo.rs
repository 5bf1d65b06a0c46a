//! The counts of subproblems already met, in capped memory.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;

use super::Problem;
use super::links::Links;
use crate::base::count::Natural;

/// What a subtree holds, and how many nodes a plain search of it visits.
#[derive(Clone)]
pub struct Subtree {
    pub covers: Natural,
    pub nodes: f64,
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
            .filter(|&item| problem.bounds(item).most > 1)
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
        self.key.len() * if self.live.is_some() { 16 } else { 1 }
    }

    fn make_key(&mut self, links: &Links) {
        let open = links.open_items();
        self.key.clear();
        self.key.extend_from_slice(open.as_slice());
        if let Some(live) = &mut self.live {
            live.clear();
            open.ones()
                .flat_map(|item| links.options(item))
                .for_each(|option| live.insert(option));
            self.key.extend_from_slice(live.as_slice());
        }
        self.key.extend(
            self.bounded
                .iter()
                .filter(|&&item| open[item])
                .map(|&item| links.use_count(item) as usize),
        );
    }

    pub fn get(&mut self, links: &Links) -> Option<&Subtree> {
        self.make_key(links);
        self.known.get(&self.key[..])
    }

    /// When memory is full, everything is forgotten: it is recent subproblems that recur.
    pub fn insert(&mut self, links: &Links, subtree: Subtree) {
        self.make_key(links);
        // A table may be less than half full, and stands beside its predecessor while it grows.
        let bytes = size_of_val(&self.key[..])
            + 16
            + 4 * size_of::<(Box<[usize]>, Subtree)>()
            + subtree.covers.heap_size();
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
