//! Conflict analysis: from a conflict to the clause that prevents it.
//!
//! A conflict is a clause whose literals are all false. Its latest literal is replaced by those
//! that made it false, again and again, until just one is left from the current decision level.
//! That one is the first unique implication point, or *first UIP*. After a backjump the clause has
//! it as its only unassigned literal, and so sends the search the other way at once.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use super::vsids::Vsids;

/// How far back minimisation follows a literal's reasons. It recurses, so this bounds the stack.
const MAX_DEPTH: u32 = 30;

/// The work of an option that an analysis meets, in the units of a `Watch`.
const WORK_AN_OPTION: usize = 4;

/// What an analysis has found.
pub struct Learned {
    /// The negated first UIP, and then the other literals by falling level.
    pub clause: Vec<Literal>,
    pub lbd: u32,
    /// The highest level among the other literals.
    pub backjump_level: u32,
    pub work: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by it.
    Seen,
    NotImplied,
}

/// The scratch space of analyses. Between them, every option is unseen.
#[derive(Clone)]
pub struct Analyzer {
    /// By option.
    marks: Vec<Mark>,
    marked: Vec<usize>,
}

impl Analyzer {
    pub fn new(options: usize) -> Analyzer {
        Analyzer {
            marks: vec![Mark::Unseen; options],
            marked: Vec::new(),
        }
    }

    /// Also bumps every option that had a part in the conflict, which must be above level 0.
    pub fn analyze(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &Clauses,
        vsids: &mut Vsids,
    ) -> Learned {
        let mut clause = self.first_uip_clause(conflict, trail, clauses, vsids);
        let asserted = clause[0];
        clause
            .retain(|&literal| literal == asserted || !self.is_implied(literal, 0, trail, clauses));

        let work = WORK_AN_OPTION * self.marked.len();
        for option in self.marked.drain(..) {
            self.marks[option] = Mark::Unseen;
        }

        clause[1..].sort_unstable_by_key(|&literal| Reverse(trail.level_of(literal)));
        let by_level = clause.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b));
        Learned {
            lbd: by_level.count() as u32,
            backjump_level: clause.get(1).map_or(0, |&literal| trail.level_of(literal)),
            clause,
            work,
        }
    }

    fn first_uip_clause(
        &mut self,
        Conflict(failed, mut reason): Conflict,
        trail: &Trail,
        clauses: &Clauses,
        vsids: &mut Vsids,
    ) -> Vec<Literal> {
        // The first place is kept for the UIP. Literals of the current level are only counted.
        let mut clause = vec![failed];
        let mut unresolved = self.add(failed, &mut clause, trail, vsids);
        let mut latest_first = trail.literals().iter().rev();
        loop {
            for &cause in causes(reason, clauses, &mut None) {
                unresolved += self.add(cause, &mut clause, trail, vsids);
            }
            let latest = latest_first.find(|&&literal| self.mark_of(literal) == Mark::Seen);
            let &latest = latest.expect("an unresolved literal is on the trail");
            unresolved -= 1;
            if unresolved == 0 {
                clause[0] = !latest;
                return clause;
            }
            reason = trail.reason_of(latest);
        }
    }

    /// Brings a false literal into the clause. Returns 1 if it is new and of the current level.
    #[inline]
    fn add(
        &mut self,
        literal: Literal,
        clause: &mut Vec<Literal>,
        trail: &Trail,
        vsids: &mut Vsids,
    ) -> u32 {
        let level = trail.level_of(literal);
        if self.mark_of(literal) != Mark::Unseen || level == 0 {
            return 0;
        }
        self.mark(literal, Mark::Seen);
        vsids.bump(literal.option());
        if level < trail.level() {
            clause.push(literal);
        }
        u32::from(level == trail.level())
    }

    /// Recursive minimisation: whether every path back from `literal` ends in the clause, so that
    /// the clause can do without it.
    fn is_implied(
        &mut self,
        literal: Literal,
        depth: u32,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.reason_of(literal);
        for &cause in causes(reason, clauses, &mut None) {
            if trail.level_of(cause) > 0 && self.mark_of(cause) == Mark::Unseen {
                let is_implied =
                    depth < MAX_DEPTH && self.is_implied(cause, depth + 1, trail, clauses);
                self.mark(
                    cause,
                    if is_implied {
                        Mark::Seen
                    } else {
                        Mark::NotImplied
                    },
                );
            }
            if self.mark_of(cause) == Mark::NotImplied {
                return false;
            }
        }
        reason != Reason::Decision
    }

    #[inline]
    fn mark_of(&self, literal: Literal) -> Mark {
        self.marks[literal.option()]
    }

    #[inline]
    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.option()] = mark;
        self.marked.push(literal.option());
    }
}

/// The false literals that make up a reason. A rival's is in no clause, so it is put in `spare`.
#[inline]
fn causes<'a>(
    reason: Reason,
    clauses: &'a Clauses,
    spare: &'a mut Option<Literal>,
) -> &'a [Literal] {
    match reason {
        Reason::Decision => &[],
        Reason::Rival(option) => std::slice::from_ref(spare.insert(!Literal::chosen(option))),
        Reason::Clause(clause) => &clauses.literals(clause)[1..],
    }
}
