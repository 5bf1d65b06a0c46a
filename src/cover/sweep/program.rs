//! The steps of a sweep as masks, so that deciding an option is a few operations on whole words.

use std::array::from_fn;

use super::fields::{Field, hue_code};
use super::order::{Steps, lifetimes};
use crate::cover::Problem;
use crate::cover::lists::Lists;
use crate::cover::palette::{NO_HUE, Palette};

/// The fields of the items that are half done. Each has its bits from its first step to its last.
pub type State<const N: usize> = [u64; N];

/// Choosing an option.
#[derive(Clone, Copy)]
pub struct Move<const N: usize> {
    /// It clashes with a state that has any of these bits.
    forbidden: State<N>,
    set: State<N>,
    added: State<N>,
}

/// Choosing one of some options or none, and what must hold after that.
#[derive(Clone)]
pub struct Step<const N: usize> {
    pub moves: Vec<Move<N>>,
    /// What every move is forbidden by.
    forbidden: State<N>,
    /// The flags that have had their last chance.
    needed: State<N>,
    guards: State<N>,
    /// Added to the tallies, these reach the guard of one that is too high; and of each that the
    /// later steps can still bring up to its lower bound.
    to_overflow: State<N>,
    to_suffice: State<N>,
    /// The fields that are done with.
    retired: State<N>,
}

#[inline(always)]
fn meet<const N: usize>(a: &State<N>, b: &State<N>) -> bool {
    (0..N).fold(0, |any, word| any | a[word] & b[word]) != 0
}

impl<const N: usize> Move<N> {
    #[inline(always)]
    pub fn make(&self, state: &State<N>) -> Option<State<N>> {
        let made = from_fn(|word| (state[word] | self.set[word]) + self.added[word]);
        (!meet(state, &self.forbidden)).then_some(made)
    }
}

impl<const N: usize> Step<N> {
    #[inline(always)]
    pub fn may_move(&self, state: &State<N>) -> bool {
        !meet(state, &self.forbidden)
    }

    /// The state that the next step starts from, unless this one breaks some bound.
    #[inline(always)]
    pub fn finish(&self, state: &State<N>) -> Option<State<N>> {
        let faults = |word: usize| {
            let high = state[word] + self.to_overflow[word];
            // A tally that is too high may carry out of its field here, but then all is lost anyway.
            let low = state[word].wrapping_add(self.to_suffice[word]);
            (high | !low) & self.guards[word] | self.needed[word] & !state[word]
        };
        let is_sound = (0..N).fold(0, |any, word| any | faults(word)) == 0;
        is_sound.then(|| from_fn(|word| state[word] & !self.retired[word]))
    }
}

/// Where a field lies in a state.
#[derive(Clone, Copy, Default)]
struct Place {
    word: usize,
    shift: u32,
}

/// Where each item's field lies. Two whose lifetimes are apart may lie in the same place.
pub struct Layout {
    places: Vec<Place>,
    /// By step: the items that it is the last to have.
    retiring: Lists<usize>,
    /// The words of a state.
    pub words: usize,
}

impl Layout {
    /// `None` if a state would need more than `max_words`.
    pub fn new(
        problem: &Problem,
        fields: &[Field],
        steps: &Steps,
        max_words: usize,
    ) -> Option<Layout> {
        let lifetimes = lifetimes(problem, steps);
        let kept = (0..fields.len()).filter(|&item| fields[item] != Field::Nothing);
        let kept = kept.filter_map(|item| Some((lifetimes[item]?, item)));
        let starting = Lists::grouped(
            steps.count(),
            kept.clone().map(|((first, _), item)| (first, item)),
        );
        let retiring = Lists::grouped(steps.count(), kept.map(|((_, last), item)| (last, item)));

        let (mut places, mut in_use, mut words) =
            (vec![Place::default(); fields.len()], vec![0; max_words], 1);
        for step in 0..steps.count() {
            for &item in &starting[step] {
                let (bits, mask) = (fields[item].bits(), full(fields[item]));
                let of_word = |word| (0..=u64::BITS - bits).map(move |shift| Place { word, shift });
                let mut all = (0..max_words).flat_map(of_word);
                let place = all.find(|place| in_use[place.word] & mask << place.shift == 0)?;
                in_use[place.word] |= mask << place.shift;
                (places[item], words) = (place, words.max(place.word + 1));
            }
            for &item in &retiring[step] {
                in_use[places[item].word] &= !(full(fields[item]) << places[item].shift);
            }
        }
        Some(Layout {
            places,
            retiring,
            words,
        })
    }

    fn put<const N: usize>(&self, state: &mut State<N>, item: usize, bits: u64) {
        let Place { word, shift } = self.places[item];
        state[word] |= bits << shift;
    }

    /// The steps as masks. `N` is at least [`Layout::words`].
    pub fn compile<const N: usize>(
        &self,
        problem: &Problem,
        palette: &Palette,
        fields: &[Field],
        steps: &Steps,
    ) -> Vec<Step<N>> {
        // By item: the later steps that have it, and the earliest of them.
        let mut later = vec![(0, usize::MAX); fields.len()];
        let mut program = Vec::with_capacity(steps.count());
        for number in (0..steps.count()).rev() {
            let to_move =
                |&option: &usize| self.compile_move(fields, palette.uses(problem, option));
            let moves: Vec<Move<N>> = steps[number].iter().map(to_move).collect();
            let mut step = Step {
                forbidden: from_fn(|word| {
                    moves
                        .iter()
                        .fold(u64::MAX, |all, one| all & one.forbidden[word])
                }),
                moves,
                needed: [0; N],
                guards: [0; N],
                to_overflow: [0; N],
                to_suffice: [0; N],
                retired: [0; N],
            };
            for item in steps[number]
                .iter()
                .flat_map(|&option| problem.option(option))
            {
                let (chances, earliest) = later[item];
                if let (Field::Tally(bounds), true) = (fields[item], earliest != number) {
                    let guard = 1 << (fields[item].bits() - 1);
                    let least_by_now = bounds.least.saturating_sub(chances);
                    self.put(&mut step.guards, item, guard);
                    self.put(
                        &mut step.to_overflow,
                        item,
                        guard - 1 - u64::from(bounds.most),
                    );
                    self.put(&mut step.to_suffice, item, guard - u64::from(least_by_now));
                    later[item] = (chances + 1, number);
                }
            }
            for &item in &self.retiring[number] {
                self.put(&mut step.retired, item, full(fields[item]));
                if let Field::Flag {
                    is_needed: true, ..
                } = fields[item]
                {
                    self.put(&mut step.needed, item, 1);
                }
            }
            program.push(step);
        }
        program.reverse();
        program
    }

    fn compile_move<const N: usize>(
        &self,
        fields: &[Field],
        uses: impl Iterator<Item = (usize, u32)>,
    ) -> Move<N> {
        let (mut forbidden, mut set, mut added) = ([0; N], [0; N], [0; N]);
        for (item, hue) in uses {
            let all = full(fields[item]);
            let (forbids, sets, adds) = match fields[item] {
                Field::Nothing => continue,
                Field::Flag { is_exclusive, .. } => (is_exclusive.into(), 1, 0),
                Field::Tally(_) => (0, 0, 1),
                Field::Hue { .. } if hue == NO_HUE => (all, all, 0),
                Field::Hue { bits } => {
                    let code = hue_code(bits, hue);
                    (all & !code, code, 0)
                }
            };
            self.put(&mut forbidden, item, forbids);
            self.put(&mut set, item, sets);
            self.put(&mut added, item, adds);
        }
        Move {
            forbidden,
            set,
            added,
        }
    }
}

/// All bits of a field.
fn full(field: Field) -> u64 {
    (1 << field.bits()) - 1
}
