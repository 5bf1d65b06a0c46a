//! Clauses in an arena, each with two watched literals.
//!
//! ```text
//! arena:  | length | LBD | watched | watched | other literals ... | length | LBD | ...
//! ```
//!
//! A clause's number is its place in the arena. Its LBD, or literal block distance, is the number
//! of decision levels that it spanned when it was learned. The fewer, the likelier it is to be of
//! use again.

use std::cmp::Reverse;

use super::literal::Literal;

/// A clause whose LBD is at most this is a *glue* clause, too useful ever to delete.
const MAX_GLUE_LBD: u32 = 2;

/// The LBD of a clause that states the problem, which keeps it for good.
pub const REQUIRED: u32 = 0;

/// The length and the LBD.
const HEADER: usize = 2;

/// An entry in the watch list of a literal.
#[derive(Clone, Copy)]
pub struct Watcher {
    pub clause: u32,
    /// Another of the clause's literals. While that is true, the clause need not be read.
    pub blocker: Literal,
}

#[derive(Clone)]
pub struct Clauses {
    arena: Vec<Literal>,
    /// By literal: the clauses to visit when it becomes false.
    pub watchers: Vec<Vec<Watcher>>,
}

impl Clauses {
    pub fn new(options: usize) -> Clauses {
        Clauses {
            arena: Vec::new(),
            watchers: vec![Vec::new(); 2 * options],
        }
    }

    /// Adds a clause of two literals or more, watches its first two, and returns its number.
    pub fn add(&mut self, literals: &[Literal], lbd: u32) -> u32 {
        let clause = self.arena.len() as u32;
        self.arena
            .extend([Literal(literals.len() as u32), Literal(lbd)]);
        self.arena.extend_from_slice(literals);
        self.watch(literals[0], clause, literals[1]);
        self.watch(literals[1], clause, literals[0]);
        clause
    }

    #[inline]
    pub fn watch(&mut self, literal: Literal, clause: u32, blocker: Literal) {
        self.watchers[literal.index()].push(Watcher { clause, blocker });
    }

    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        let length = self.arena[clause as usize].index();
        &self.arena[clause as usize + HEADER..][..length]
    }

    #[inline]
    pub fn literals_mut(&mut self, clause: u32) -> &mut [Literal] {
        let length = self.arena[clause as usize].index();
        &mut self.arena[clause as usize + HEADER..][..length]
    }

    pub fn lbd(&self, clause: u32) -> u32 {
        self.arena[clause as usize + 1].0
    }

    /// The numbers of all clauses, oldest first.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        let mut start = 0;
        while let Some(length) = self.arena.get(start) {
            numbers.push(start as u32);
            start += HEADER + length.index();
        }
        numbers
    }

    /// Of the clauses that are not glue, keeps the half with the lowest LBD, the newer first. All
    /// get new numbers.
    pub fn delete_half(&mut self) {
        let mut kept = self.numbers();
        kept.sort_by_key(|&clause| (self.lbd(clause), Reverse(clause)));
        let glue = kept.partition_point(|&clause| self.lbd(clause) <= MAX_GLUE_LBD);
        kept.truncate(glue.midpoint(kept.len()));
        kept.sort_unstable();

        let old = Clauses {
            arena: std::mem::take(&mut self.arena),
            watchers: Vec::new(),
        };
        self.watchers.iter_mut().for_each(Vec::clear);
        for clause in kept {
            self.add(old.literals(clause), old.lbd(clause));
        }
    }
}
