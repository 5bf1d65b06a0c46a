//! The assignment: which literals are true, in what order they became so, and why.

use super::literal::Literal;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// It was decided; or it holds at level 0, where no reason is ever asked for.
    Decision,
    /// This option is chosen, and clashes with the literal's.
    Rival(u32),
    /// The literal is the first of this clause, and all the others are false.
    Clause(u32),
}

/// A literal that is false, and the reason why it must be true.
#[derive(Clone, Copy)]
pub struct Conflict(pub Literal, pub Reason);

#[derive(Clone)]
pub struct Trail {
    /// By literal: 1 if it is true, -1 if it is false, 0 if it is unassigned.
    values: Vec<i8>,
    /// By option, while it is assigned.
    levels: Vec<u32>,
    reasons: Vec<Reason>,
    /// The true literals, oldest first.
    literals: Vec<Literal>,
    /// Where each decision stands in `literals`.
    decisions: Vec<usize>,
    /// How many of `literals` have been propagated.
    propagated: usize,
}

impl Trail {
    pub fn new(options: usize) -> Trail {
        Trail {
            values: vec![0; 2 * options],
            levels: vec![0; options],
            reasons: vec![Reason::Decision; options],
            literals: Vec::new(),
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] > 0
    }

    #[inline]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.values[literal.index()] < 0
    }

    #[inline]
    pub fn is_unassigned(&self, literal: Literal) -> bool {
        self.values[literal.index()] == 0
    }

    /// The decision level: the number of decisions in force.
    #[inline]
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline]
    pub fn level_of(&self, literal: Literal) -> u32 {
        self.levels[literal.option()]
    }

    /// Why the option of `literal` has the value that it has.
    #[inline]
    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.reasons[literal.option()]
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.assign(literal, Reason::Decision);
    }

    /// Opens one level for all of `literals`. Returns false at one that is false already.
    pub fn decide_all(&mut self, literals: &[Literal]) -> bool {
        self.decisions.push(self.literals.len());
        for &literal in literals {
            if self.is_false(literal) {
                return false;
            } else if self.is_unassigned(literal) {
                self.assign(literal, Reason::Decision);
            }
        }
        true
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = 1;
        self.values[(!literal).index()] = -1;
        self.levels[literal.option()] = self.level();
        self.reasons[literal.option()] = reason;
        self.literals.push(literal);
    }

    #[inline]
    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// Undoes all that lies above `level`, and tells `freed` each option that loses its value.
    #[inline]
    pub fn backjump(&mut self, level: u32, mut freed: impl FnMut(u32)) {
        let Some(&start) = self.decisions.get(level as usize) else {
            return;
        };
        for literal in self.literals.drain(start..) {
            self.values[literal.index()] = 0;
            self.values[(!literal).index()] = 0;
            freed(literal.option() as u32);
        }
        self.decisions.truncate(level as usize);
        self.propagated = start;
    }
}
