//! The sweep itself: from each layer of states to the next.

use super::layer::Layer;
use super::program::Step;
use crate::base::count::Natural;
use crate::base::limits::Stopped;
use crate::cover::turn::{Outcome, Turn};

/// Slots are read this many at a time between looks at the turn and the memory.
const SLOTS_A_STRETCH: usize = 64;

/// Trying this many moves is a unit of work.
const MOVES_A_UNIT: usize = 8;

/// Taking this much more memory from the system is another.
const FRESH_BYTES_A_UNIT: usize = 24;

/// A larger layer misses the CPU's cache, and adding to it takes some times as long.
const CACHED_BYTES: usize = 4 << 20;
const WORK_A_MISS: usize = 3;

#[derive(Clone)]
pub struct Frontier<const N: usize> {
    steps: Vec<Step<N>>,
    /// The step that is being taken, and the next slot of `before` to take it from.
    step: usize,
    slot: usize,
    before: Layer<N>,
    after: Layer<N>,
    max_bytes: usize,
    /// The work of all steps so far, and the states that they were taken from.
    work: f64,
    states: f64,
    /// The factor by which the latest step multiplied the states.
    growth: f64,
}

impl<const N: usize> Frontier<N> {
    pub fn new(steps: Vec<Step<N>>, max_bytes: usize) -> Frontier<N> {
        let (mut before, mut after) = (Layer::new(), Layer::new());
        before.add(&[0; N], &[1]);
        after.follow(&before);
        Frontier {
            steps,
            step: 0,
            slot: 0,
            before,
            after,
            max_bytes,
            work: 0.0,
            states: 1.0,
            growth: 1.0,
        }
    }

    pub fn run(&mut self, turn: &mut Turn) -> Result<Outcome, Stopped> {
        while self.step < self.steps.len() && self.before.states() > 0 {
            // While a layer grows, its old array stands beside one of twice the size.
            if self.before.bytes() + 3 * self.after.bytes() > self.max_bytes {
                return Ok(Outcome::GaveUp);
            } else if turn.is_over() {
                return Ok(Outcome::TurnOver);
            }
            let bytes = self.bytes();
            let work = self.take_stretch();
            self.work += work as f64;
            if self.slot == self.before.slots() {
                self.growth = self.after.states() as f64 / self.before.states() as f64;
                std::mem::swap(&mut self.before, &mut self.after);
                self.after.follow(&self.before);
                (self.step, self.slot) = (self.step + 1, 0);
                turn.count_nodes(self.before.states() as u64);
            }
            turn.spend(work + self.bytes().saturating_sub(bytes) / FRESH_BYTES_A_UNIT)?;
        }
        Ok(Outcome::Exhausted)
    }

    fn bytes(&self) -> usize {
        self.before.bytes() + self.after.bytes()
    }

    /// Takes the step from the states of a few more slots, and returns the work.
    fn take_stretch(&mut self) -> usize {
        let step = &self.steps[self.step];
        let end = self.before.slots().min(self.slot + SLOTS_A_STRETCH);
        let (mut states, mut tried, mut added) = (0, 0, 0);
        for (state, ways) in (self.slot..end).filter_map(|slot| self.before.get(slot)) {
            let mut arrive = |state| {
                if let Some(state) = step.finish(&state) {
                    self.after.add(&state, ways);
                    added += 1;
                }
            };
            arrive(state);
            if step.may_move(&state) {
                step.moves
                    .iter()
                    .filter_map(|one| one.make(&state))
                    .for_each(arrive);
                tried += step.moves.len();
            }
            states += 1;
        }
        self.slot = end;
        self.states += states as f64;
        let work_an_addition = if self.after.bytes() > CACHED_BYTES {
            WORK_A_MISS
        } else {
            1
        };
        2 + states + tried / MOVES_A_UNIT + added * (work_an_addition + self.after.limbs() / 8)
    }

    /// The work that is left if the layers grow for one more step. It is low while they grow on,
    /// so a race lets the sweep run until it is plainly behind.
    pub fn work_left(&self) -> f64 {
        let foreseen = self.before.states() as f64 * self.growth.max(1.0);
        let states = foreseen.max(self.after.states() as f64);
        self.work / self.states * states * (self.steps.len() - self.step) as f64
    }

    pub fn fraction_done(&self) -> f64 {
        self.step as f64 / self.steps.len().max(1) as f64
    }

    /// The number of covers, once all steps are taken; and 0 until then.
    pub fn found(&self) -> Natural {
        match self.step == self.steps.len() {
            true => self.before.total(),
            false => Natural::ZERO,
        }
    }
}
