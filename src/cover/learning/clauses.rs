//! Clauses in an arena, each watched through two of its literals.

use std::ops::Not;

/// That an option is chosen, or that it is not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    #[inline]
    pub fn chosen(option: u32) -> Literal {
        Literal(2 * option)
    }

    #[inline]
    pub fn is_chosen(self) -> bool {
        self.0.is_multiple_of(2)
    }

    #[inline]
    pub fn option(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Whichever of `self` and `other` is not `one`.
    #[inline]
    pub fn or_else(self, other: Literal, one: Literal) -> Literal {
        Literal(self.0 ^ other.0 ^ one.0)
    }
}

impl Not for Literal {
    type Output = Literal;
    #[inline]
    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub struct Watcher {
    pub clause: u32,
    /// Another of the clause's literals. While that holds, the clause need not be read.
    pub blocker: Literal,
}

/// A clause that spans at most this many levels is never forgotten.
const GLUE: u32 = 2;
const HEADER: usize = 2;

#[derive(Clone)]
pub struct Clauses {
    /// For each clause its length, the number of levels that it spanned when learned, and its
    /// literals.
    arena: Vec<Literal>,
    /// By literal.
    pub watchers: Vec<Vec<Watcher>>,
}

impl Clauses {
    pub fn new(options: usize) -> Clauses {
        Clauses {
            arena: Vec::new(),
            watchers: vec![Vec::new(); 2 * options],
        }
    }

    /// `literals` are two or more.
    pub fn add(&mut self, literals: &[Literal], levels: u32) -> u32 {
        let clause = self.arena.len() as u32;
        self.arena
            .extend([Literal(literals.len() as u32), Literal(levels)]);
        self.arena.extend_from_slice(literals);
        self.watchers[literals[0].index()].push(Watcher {
            clause,
            blocker: literals[1],
        });
        self.watchers[literals[1].index()].push(Watcher {
            clause,
            blocker: literals[0],
        });
        clause
    }

    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.arena[clause as usize + HEADER..][..self.arena[clause as usize].index()]
    }

    #[inline]
    pub fn literals_mut(&mut self, clause: u32) -> &mut [Literal] {
        let length = self.arena[clause as usize].index();
        &mut self.arena[clause as usize + HEADER..][..length]
    }

    /// Keeps the half that spans fewest levels, the newer first. The clauses get new numbers.
    pub fn forget_half(&mut self) {
        let arena = std::mem::take(&mut self.arena);
        let next = |&start: &usize| {
            Some(start + HEADER + arena[start].index()).filter(|&next| next < arena.len())
        };
        let mut starts: Vec<usize> =
            std::iter::successors((!arena.is_empty()).then_some(0), next).collect();
        starts.sort_by_key(|&start| (arena[start + 1].0, std::cmp::Reverse(start)));
        let glued = starts.partition_point(|&start| arena[start + 1].0 <= GLUE);
        starts.truncate(glued.midpoint(starts.len()));
        starts.sort_unstable();
        self.watchers.iter_mut().for_each(Vec::clear);
        for start in starts {
            self.add(
                &arena[start + HEADER..][..arena[start].index()],
                arena[start + 1].0,
            );
        }
    }
}
