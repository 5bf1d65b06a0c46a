//! Whether the memo is worth its cost, judged while a count runs.
//!
//! On some problems nearly every subproblem recurs, and on others none does. So the memo runs on
//! credit, counted in lookups: each costs one, and a hit earns what it saved. When the credit is
//! gone the memo is switched off. Searching without it slowly earns another trial.

/// A node with a lookup costs about this many nodes of the bitsets.
const COST_IN_BITSET_NODES: f64 = 60.0;

/// Where the bitsets cannot serve, it costs about this many plain nodes of dancing links.
const COST_IN_LINKS_NODES: f64 = 2.0;

/// The share of the time without a memo that may go to trying one again.
const TRIAL_SHARE: f64 = 0.02;

/// The lookups of the first trial: few, so that a small count hardly notices. Each later one has
/// twice as many.
const FIRST_TRIAL: f64 = 200.0;

/// The first hits save little, but promise much: so this many of them earn a bonus.
const EARLY_HITS: u32 = 1000;

/// That bonus, in lookups.
const EARLY_BONUS: f64 = 6.0;

pub struct Payoff {
    credit: f64,
    is_memo_on: bool,
    /// The credit that switches the memo on again.
    next_trial: f64,
    /// How many nodes without the memo take as long as one with it.
    lookup_cost: f64,
    hits: u32,
}

impl Payoff {
    pub fn new(has_bitsets: bool) -> Payoff {
        Payoff {
            credit: FIRST_TRIAL,
            is_memo_on: true,
            next_trial: FIRST_TRIAL,
            lookup_cost: if has_bitsets {
                COST_IN_BITSET_NODES
            } else {
                COST_IN_LINKS_NODES
            },
            hits: 0,
        }
    }

    pub fn is_memo_on(&self) -> bool {
        self.is_memo_on
    }

    pub fn note_lookup(&mut self) {
        self.credit -= 1.0;
        if self.credit < 0.0 {
            self.is_memo_on = false;
            self.next_trial *= 2.0;
        }
    }

    /// A lookup has saved the search of this many nodes.
    pub fn note_hit(&mut self, nodes: f64) {
        self.hits = self.hits.saturating_add(1);
        let bonus = if self.hits <= EARLY_HITS {
            EARLY_BONUS
        } else {
            0.0
        };
        self.earn(nodes + bonus * self.lookup_cost);
    }

    /// This many nodes were searched without the memo.
    pub fn note_plain_search(&mut self, nodes: f64) {
        self.earn(TRIAL_SHARE * nodes);
    }

    fn earn(&mut self, nodes: f64) {
        self.credit += nodes / self.lookup_cost;
        self.is_memo_on |= self.credit >= self.next_trial;
    }
}
