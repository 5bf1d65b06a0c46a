//! The propagators of one set of rules.

use std::collections::HashMap;

use super::propagators::automaton::Automaton;
use super::propagators::locks::LockedCandidates;
use super::propagators::pair::Supports;
use super::propagators::singles::HiddenSingles;
use super::propagators::sum::Sum;
use super::propagators::table::Table;
use super::propagators::{Propagator, SetsBySum};
use super::state::{DeadEnd, State};
use super::{innies, peers};
use crate::board::relation::{self, Pair, Relation};
use crate::board::{CandidateGrid, Cells, DigitSet, Layout};

/// The lists of propagators in a [`Model`].
#[derive(Clone, Copy)]
pub enum Kind {
    Tables,
    Sums,
    Automata,
    Innies,
    Locks,
}

/// A set of propagators: a word for each [`Kind`], padded to fill two SIMD registers.
///
/// Bit `i` stands for propagators `i`, `i + 64` and so on. On a 9x9 grid that is seldom more than
/// one.
pub type Roster = [u64; 8];

/// A cell starts with this share of each sum, table or line that it is in, for its priority.
const PRIORITY: f32 = 2.0;

/// A derived sum is worth this much instead, over its length: short ones are much the tightest.
const INNIE_PRIORITY: f32 = 8.0;

/// One direction of a relation between two cells.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: u32,
    /// An index into [`Model::supports`].
    pub supports: u32,
}

pub struct Model<const W: usize> {
    pub size: usize,
    /// The digits that each cell may hold at all.
    within: Vec<u32>,
    pub peers: Vec<Cells<W>>,
    /// By the cell that they start from.
    pub links: Vec<Vec<Link>>,
    pub supports: Vec<Supports>,
    pub singles: HiddenSingles<W>,
    pub tables: Vec<Table<W>>,
    pub sums: Vec<Sum<W>>,
    pub automata: Vec<Automaton<W>>,
    /// These follow from the rest, and so may be skipped.
    pub innies: Vec<Sum<W>>,
    pub locks: Vec<LockedCandidates<W>>,
    /// For each cell, the propagators that read it.
    pub watchers: Vec<Roster>,
    pub sets: SetsBySum,
    /// For each cell, how good a place to start guessing it looks.
    pub priorities: Vec<f32>,
}

impl<const W: usize> Model<W> {
    pub fn new(layout: &Layout) -> Model<W> {
        let (size, cells) = (layout.size, layout.size * layout.size);
        let mut houses: Vec<Cells<W>> = (layout.houses.iter())
            .map(|(_, cells)| Cells::listed(cells))
            .collect();
        let mut within = vec![DigitSet::up_to(size).bits(); cells];
        let mut priorities = vec![1.0; cells];
        let (mut pairs, mut sums) = (Vec::new(), Vec::new());
        let (mut tables, mut automata) = (Vec::new(), Vec::new());
        // The sums, and what the tables add up to.
        let mut totals = Vec::new();
        for part in &layout.parts {
            match &part.relation {
                Relation::Within(cell, digits) => within[*cell] &= digits,
                Relation::Distinct(cells) => {
                    houses.extend((cells.len() == size).then(|| Cells::listed(cells)));
                    continue;
                }
                Relation::Pair(pair) => pairs.push(pair),
                Relation::Sum(sum) => {
                    sums.push(sum);
                    totals.push(sum.clone());
                }
                Relation::Table(table) => {
                    tables.push(Table::new(table));
                    totals.extend(table.as_sum().filter(|sum| sum.cells.len() < size));
                }
                Relation::Automaton(automaton) => automata.push(Automaton::new(automaton)),
            }
            share_out(&mut priorities, part.relation.cells(), PRIORITY);
        }

        let mut peers = peers::peers::<W>(layout, &pairs);
        for (cell, peers) in peers.iter_mut().enumerate() {
            if peers.contains(cell) {
                peers.remove(cell);
                within[cell] = 0;
            }
        }
        let innies = innies::derive(layout, &houses, &totals);
        for sum in &innies {
            let worth = INNIE_PRIORITY / sum.cells.len() as f32;
            share_out(&mut priorities, &sum.cells, worth);
        }

        let mut model = Model {
            size,
            within,
            peers,
            links: vec![Vec::new(); cells],
            supports: Vec::new(),
            singles: HiddenSingles::new(&houses),
            tables,
            sums: Vec::new(),
            automata,
            innies: Vec::new(),
            locks: houses.into_iter().map(LockedCandidates::new).collect(),
            watchers: vec![Roster::default(); cells],
            sets: SetsBySum::default(),
            priorities,
        };
        let mut short = Vec::new();
        model.sums = model.long_sums(sums.into_iter(), &mut short);
        model.innies = model.long_sums(innies.iter(), &mut short);
        if !(model.sums.is_empty() && model.innies.is_empty()) {
            model.sets = SetsBySum::new(size);
        }
        model.link(pairs.into_iter().chain(&short));
        model.watch();
        model
    }

    /// The propagators of `sums`. A sum of one or two cells needs none: it is said exactly by that
    /// cell's digits, or by a pair, which is added to `pairs`.
    fn long_sums<'a>(
        &mut self,
        sums: impl Iterator<Item = &'a relation::Sum>,
        pairs: &mut Vec<Pair>,
    ) -> Vec<Sum<W>> {
        let mut long = Vec::new();
        for sum in sums {
            let term = |place: usize, digit: u32| sum.weights[place] * i64::from(digit);
            match sum.cells[..] {
                [a] => {
                    let digits = DigitSet::such_that(self.size, |x| term(0, x) == sum.total);
                    self.within[a] &= digits.bits();
                }
                [a, b] => pairs.push(Pair::new([a, b], self.size, |x, y| {
                    term(0, x) + term(1, y) == sum.total
                })),
                _ => long.push(Sum::new(sum, self.size, &self.peers)),
            }
        }
        long
    }

    /// Adds both directions of each pair. Those that say the same share their tables.
    fn link<'a>(&mut self, pairs: impl Iterator<Item = &'a Pair>) {
        let mut known: HashMap<(&[u32], bool), u32> = HashMap::new();
        for pair in pairs {
            let [a, b] = pair.cells;
            let must_differ = self.peers[a].contains(b);
            let forward = *known
                .entry((&pair.partners, must_differ))
                .or_insert_with(|| {
                    for Pair { mut partners, .. } in [pair.clone(), pair.reversed()] {
                        for (digit, partners) in partners.iter_mut().enumerate() {
                            *partners &= !(u32::from(must_differ) << digit);
                        }
                        self.supports.push(Supports::new(&partners));
                    }
                    self.supports.len() as u32 - 2
                });
            for (from, to, supports) in [(a, b, forward), (b, a, forward + 1)] {
                let to = to as u32;
                self.links[from].push(Link { to, supports });
            }
        }
    }

    fn watch(&mut self) {
        let watchers = &mut self.watchers;
        enrol(watchers, Kind::Tables, &self.tables);
        enrol(watchers, Kind::Sums, &self.sums);
        enrol(watchers, Kind::Automata, &self.automata);
        enrol(watchers, Kind::Innies, &self.innies);
        enrol(watchers, Kind::Locks, &self.locks);
    }

    /// The most scratch that any propagator needs.
    pub fn scratch_len(&self) -> usize {
        let sums = self.sums.iter().chain(&self.innies).map(Sum::scratch_len);
        let automata = self.automata.iter().map(Automaton::scratch_len);
        sums.chain(automata).max().unwrap_or(0)
    }

    /// The state in which a search of `grid` starts.
    pub fn root(&self, grid: &CandidateGrid) -> Result<State<W>, DeadEnd> {
        let sets = grid.sets().iter().zip(&self.within);
        State::new(self.size, sets.map(|(set, within)| set.bits() & within))
    }
}

fn share_out(priorities: &mut [f32], cells: &[usize], worth: f32) {
    for &cell in cells {
        priorities[cell] += worth / cells.len() as f32;
    }
}

fn enrol<const W: usize>(watchers: &mut [Roster], kind: Kind, list: &[impl Propagator<W>]) {
    for (index, propagator) in list.iter().enumerate() {
        for cell in propagator.scope().iter() {
            watchers[cell][kind as usize] |= 1 << (index % 64);
        }
    }
}
