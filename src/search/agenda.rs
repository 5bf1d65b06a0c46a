//! Running propagators until none has more to say.
//!
//! A change to a cell is first *settled*: a solved cell's digit leaves its peers, its pairs are
//! looked up, and the propagators that read it become due. These run cheapest first: hidden
//! singles and the puzzle's own, then the derived sums, and then locked candidates.
//!
//! Which derived sums are of use shows only in the search. So their yield is tracked, and those
//! that seldom find anything sit out most of the time.

use super::model::{Kind, Model, Roster};
use super::propagators::{Context, Propagator};
use super::state::{DeadEnd, State, is_single};
use crate::board::Cells;

/// The derived sums are judged after each spell of this many nodes.
const SPELL: u32 = 32;

/// One that finds something in fewer than this share of its runs is not worth its time.
const MIN_YIELD: f32 = 0.07;

/// It still runs in one spell of this many, since it may pay in another part of the tree.
const TRIAL_SPELLS: u32 = 16;

/// A dead end counts for this many finds.
const DEAD_END_WORTH: u32 = 4;

/// A record is halved when it passes this many runs, so that it follows the search.
const MEMORY: u32 = 512;

/// The cells of the relation that failed.
pub struct Culprits<const W: usize>(pub Cells<W>);

#[derive(Clone, Copy, Default)]
struct Record {
    runs: u32,
    finds: u32,
}

#[derive(Clone)]
pub struct Agenda {
    scratch: Vec<u32>,
    /// For each bit of the derived sums in a [`Roster`].
    records: [Record; 64],
    /// The bits of those that sit out this spell.
    benched: u64,
    nodes: u32,
    /// What was done since it was last taken, in the units of a `Watch`.
    work: usize,
}

impl Agenda {
    pub fn new<const W: usize>(model: &Model<W>) -> Agenda {
        Agenda {
            scratch: vec![0; model.scratch_len()],
            records: [Record::default(); 64],
            benched: 0,
            nodes: 0,
            work: 0,
        }
    }

    #[inline(always)]
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Propagates the changes to `state`.
    #[inline(always)]
    pub fn propagate<const W: usize>(
        &mut self,
        model: &Model<W>,
        state: &mut State<W>,
    ) -> Result<(), Culprits<W>> {
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(SPELL) {
            self.pick_bench(model.innies.len());
        }
        let mut pass = Pass {
            model,
            context: Context {
                peers: &model.peers,
                sets: &model.sets,
                scratch: &mut self.scratch,
            },
            due: Roster::default(),
            // Copying the state and choosing a guess.
            work: model.size * model.size / 2,
        };
        let result = pass.run_all(state, self.benched, &mut self.records);
        self.work += pass.work;
        result
    }

    fn pick_bench(&mut self, innies: usize) {
        self.benched = 0;
        for (bit, record) in self.records.iter_mut().take(innies).enumerate() {
            if record.runs > MEMORY {
                record.runs /= 2;
                record.finds /= 2;
            }
            // The one find in advance keeps it from being judged on its first few runs.
            let is_poor = ((record.finds + 1) as f32) < MIN_YIELD * record.runs as f32;
            let is_on_trial = (self.nodes / SPELL + bit as u32).is_multiple_of(TRIAL_SPELLS);
            self.benched |= u64::from(is_poor && !is_on_trial) << bit;
        }
    }
}

/// The propagation of one node.
struct Pass<'a, const W: usize> {
    model: &'a Model<W>,
    context: Context<'a, W>,
    due: Roster,
    work: usize,
}

impl<const W: usize> Pass<'_, W> {
    #[inline(always)]
    fn run_all(
        &mut self,
        state: &mut State<W>,
        benched: u64,
        records: &mut [Record; 64],
    ) -> Result<(), Culprits<W>> {
        let model = self.model;
        self.settle(state)?;
        loop {
            let [tables, sums, automata, innies, locks, ..] = self.due;
            if state.lost != 0 || tables | sums | automata != 0 {
                self.find_singles(state)?;
                self.run_due(Kind::Tables, &model.tables, state, None)?;
                self.run_due(Kind::Sums, &model.sums, state, None)?;
                self.run_due(Kind::Automata, &model.automata, state, None)?;
            } else if innies & !benched != 0 {
                self.due[Kind::Innies as usize] &= !benched;
                self.run_due(Kind::Innies, &model.innies, state, Some(records))?;
            } else if locks != 0 {
                self.run_due(Kind::Locks, &model.locks, state, None)?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn find_singles(&mut self, state: &mut State<W>) -> Result<(), Culprits<W>> {
        let (singles, lost) = (&self.model.singles, std::mem::take(&mut state.lost));
        self.work += lost.count_ones() as usize * singles.work();
        singles.run(lost, state).map_err(Culprits)?;
        self.settle(state)
    }

    /// Runs those of `list` that are due now, once each.
    #[inline(always)]
    fn run_due<P: Propagator<W>>(
        &mut self,
        kind: Kind,
        list: &[P],
        state: &mut State<W>,
        mut records: Option<&mut [Record; 64]>,
    ) -> Result<(), Culprits<W>> {
        let mut round = self.due[kind as usize];
        while round != 0 {
            let bit = round.trailing_zeros() as usize;
            round &= round - 1;
            self.due[kind as usize] &= !(1 << bit);
            let mut index = bit;
            while let Some(propagator) = list.get(index) {
                index += 64;
                self.work += propagator.work();
                let result = propagator.run(&mut self.context, state);
                if let Some(records) = &mut records {
                    records[bit].runs += 1;
                    records[bit].finds += match result {
                        Ok(()) => u32::from(!state.changed.is_empty()),
                        Err(DeadEnd) => DEAD_END_WORTH,
                    };
                }
                if result.is_err() {
                    return Err(Culprits(propagator.scope()));
                }
                self.settle(state)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn settle(&mut self, state: &mut State<W>) -> Result<(), Culprits<W>> {
        let model = self.model;
        while let Some(cell) = state.changed.pop() {
            let mask = state.mask(cell);
            if is_single(mask) {
                state.open.remove(cell);
                let cleared = state.clear(model.peers[cell], mask.trailing_zeros() as usize);
                cleared.map_err(|_| Culprits(Cells::of(cell)))?;
            }
            for link in &model.links[cell] {
                let to = link.to as usize;
                let narrowed = state.narrow(to, model.supports[link.supports as usize].of(mask));
                narrowed.map_err(|_| Culprits(Cells::of(cell) | Cells::of(to)))?;
            }
            for (due, watchers) in self.due.iter_mut().zip(&model.watchers[cell]) {
                *due |= watchers;
            }
            self.work += 1 + model.links[cell].len() / 2;
        }
        Ok(())
    }
}
