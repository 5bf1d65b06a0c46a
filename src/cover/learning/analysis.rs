//! From a conflict to the clause that prevents it.

use super::clauses::Literal;
use super::{Learner, Reason};

/// How far back a literal's reasons are followed to see whether the rest of the clause implies it.
const MAX_DEPTH: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    /// In the clause, or implied by it.
    Covered,
    NotImplied,
}

#[derive(Clone)]
pub struct Scratch {
    /// By option; and the options that have a mark.
    marks: Vec<Mark>,
    marked: Vec<usize>,
}

impl Scratch {
    pub fn new(options: usize) -> Scratch {
        Scratch {
            marks: vec![Mark::None; options],
            marked: Vec::new(),
        }
    }

    fn mark(&mut self, option: usize, mark: Mark) {
        self.marks[option] = mark;
        self.marked.push(option);
    }
}

impl Learner {
    /// The `index`th of the false literals that make up a reason. A clause has the literal that it
    /// implies first.
    #[inline]
    fn cause(&self, reason: Reason, index: usize) -> Option<Literal> {
        match reason {
            Reason::Decision => None,
            Reason::Rival(option) => (index == 0).then_some(!Literal::chosen(option)),
            Reason::Clause(clause) => self.clauses.literals(clause).get(index + 1).copied(),
        }
    }

    /// Resolves the conflict back to the first literal through which all of this level's part in it
    /// passes, learns that clause, and retreats to where it first applies.
    pub(super) fn learn(&mut self, (wanted, mut reason): (Literal, Reason)) {
        let (level, mut clause) = (self.level_starts.len() as u32, vec![wanted]);
        let (mut pending, mut place, mut extra) = (0, self.trail.len(), Some(wanted));
        loop {
            let mut index = 0;
            while let Some(literal) = extra
                .take()
                .or_else(|| self.cause(reason, index).inspect(|_| index += 1))
            {
                let option = literal.option();
                if self.scratch.marks[option] == Mark::None && self.levels[option] > 0 {
                    self.scratch.mark(option, Mark::Covered);
                    self.activity.bump(option);
                    if self.levels[option] == level {
                        pending += 1
                    } else {
                        clause.push(literal)
                    }
                }
            }
            place = self.trail[..place]
                .iter()
                .rposition(|literal| self.scratch.marks[literal.option()] != Mark::None)
                .unwrap_or(0);
            (clause[0], reason, pending) = (
                !self.trail[place],
                self.reasons[self.trail[place].option()],
                pending - 1,
            );
            if pending == 0 {
                break;
            }
        }
        let asserted = clause[0];
        clause.retain(|&literal| {
            literal == asserted || !self.follows_from_marks(literal.option(), 0)
        });
        self.work += 4 * self.scratch.marked.len();
        self.scratch
            .marked
            .drain(..)
            .for_each(|option| self.scratch.marks[option] = Mark::None);

        clause[1..]
            .sort_unstable_by_key(|literal| std::cmp::Reverse(self.levels[literal.option()]));
        let levels = clause
            .chunk_by(|a, b| self.levels[a.option()] == self.levels[b.option()])
            .count();
        self.retreat(
            clause
                .get(1)
                .map_or(0, |literal| self.levels[literal.option()] as usize),
        );
        let reason = if clause.len() == 1 {
            Reason::Decision
        } else {
            Reason::Clause(self.clauses.add(&clause, levels as u32))
        };
        self.assign(asserted, reason);
        self.activity.fade();
        self.conflicts += 1;
    }

    fn follows_from_marks(&mut self, option: usize, depth: u32) -> bool {
        let (reason, mut index) = (self.reasons[option], 0);
        while let Some(cause) = self.cause(reason, index).map(Literal::option) {
            index += 1;
            if self.levels[cause] > 0 && self.scratch.marks[cause] == Mark::None {
                let follows = depth < MAX_DEPTH && self.follows_from_marks(cause, depth + 1);
                self.scratch.mark(
                    cause,
                    if follows {
                        Mark::Covered
                    } else {
                        Mark::NotImplied
                    },
                );
            }
            if self.scratch.marks[cause] == Mark::NotImplied {
                return false;
            }
        }
        reason != Reason::Decision
    }
}
