//! Rule chains: suppose that a candidate is true, and follow singles and constraints from there. If
//! that ends in a contradiction, the candidate is false.
//!
//! Each *link* remembers which candidates it took. Working back from the contradiction then finds
//! the links that it rests on, and only those are told.

use std::collections::VecDeque;

use super::offer::count_work;
use super::telling::either;
use crate::board::{Cells, Digit, DigitSet};
use crate::logic::board::{Board, CellDigit};
use crate::logic::reason::{Joint, Reason, Term, phrase, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The longest chain that is told. A longer one is trial and error by another name.
const MAX_TOLD: usize = 16;
/// A chain up to this length is taken without looking for a shorter one.
const SHORT: usize = 4;
/// How many links are followed from one assumption. Most lead nowhere.
const MAX_FOLLOWED: usize = 120;
/// The entries that the demands may read for one assumption. Only the tables of large grids come
/// near it.
const MAX_WORK: usize = 2_000_000;
/// A candidate is nearly settled if its cell, or its digit in some house, has no more alternatives.
/// Losing it is progress, so the others are tried only if none of those fails.
const MAX_ALTERNATIVES: usize = 4;

/// Why a cell is narrowed, or what cannot be.
#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// The other candidates of this cell are gone.
    Cell(usize),
    /// The other places of a digit in a house are gone.
    House(usize, Digit),
    Demand(usize),
}

struct Link {
    cause: Cause,
    /// It rests on no link from this one on.
    since: usize,
    cell: usize,
    kept: DigitSet,
}

/// The consequences of one assumption.
struct Trail<'a, const W: usize> {
    board: &'a Board<W>,
    sets: Vec<DigitSet>,
    links: Vec<Link>,
    /// By `cell * size + digit index`, for the candidates that have gone: the link that took it.
    taken_by: Vec<usize>,
    /// The cells that have changed and are yet to be looked at, each with what it has lost.
    changed: VecDeque<usize>,
    lost: Vec<DigitSet>,
    /// The cells whose one digit has been taken from their peers.
    placed: Cells<W>,
    /// The pairs of cells that the links behind a failure take to differ.
    differing: Vec<(usize, usize)>,
    work: usize,
}

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    if board.demands.all.is_empty() {
        return Flow::Continue(());
    }
    let sets = board.possible_sets();
    let mut trail = Trail {
        board,
        sets: sets.clone(),
        links: Vec::new(),
        taken_by: vec![0; sets.len() * board.size],
        changed: VecDeque::new(),
        lost: vec![DigitSet::EMPTY; sets.len()],
        placed: Cells::NONE,
        differing: Vec::new(),
        work: 0,
    };
    let mut has_found = false;
    for (alternatives, candidate) in by_alternatives(board) {
        if has_found && alternatives > MAX_ALTERNATIVES && !sink.wants_all() {
            break;
        }
        if let Err(failure) = trail.assume(&sets, candidate) {
            let told = trail.links_behind(failure);
            let mut causes = told
                .iter()
                .map(|&link| trail.links[link].cause)
                .chain([failure]);
            // A chain without a constraint belongs to the forcing chains.
            if told.len() <= MAX_TOLD && causes.any(|cause| matches!(cause, Cause::Demand(_))) {
                let extra = told.len().saturating_sub(SHORT).div_ceil(2) as Tenths;
                let rating = Technique::RuleChain.tenths() + extra;
                sink.put(rating, vec![candidate], || trail.tell(&told, failure))?;
                has_found = true;
            }
        }
        count_work(sink, std::mem::take(&mut trail.work))?;
    }
    Flow::Continue(())
}

/// Each candidate with the number of its alternatives, the fewest first.
fn by_alternatives<const W: usize>(board: &Board<W>) -> Vec<(usize, CellDigit)> {
    let with_alternatives = |(cell, digit): CellDigit| {
        let houses = board.houses_with(Cells::of(cell));
        let places = houses.map(|house| (board.houses[house] & board.places(digit)).len());
        (
            places.fold(board.digits[cell].len(), usize::min),
            (cell, digit),
        )
    };
    let candidates = board.candidates_in(board.open, board.all_digits());
    let mut candidates: Vec<_> = candidates.into_iter().map(with_alternatives).collect();
    candidates.sort_unstable();
    candidates
}

impl<const W: usize> Trail<'_, W> {
    /// Fails with the contradiction, if it finds one. The nearest consequences come first.
    fn assume(&mut self, sets: &[DigitSet], (cell, digit): CellDigit) -> Result<(), Cause> {
        self.sets.copy_from_slice(sets);
        self.links.clear();
        self.differing.clear();
        self.changed.clear();
        self.lost.fill(DigitSet::EMPTY);
        self.placed = Cells::NONE;
        self.link(Cause::Assumed, 0, cell, digit.into())?;
        while let Some(cell) = self
            .changed
            .pop_front()
            .filter(|_| self.links.len() < MAX_FOLLOWED && self.work < MAX_WORK)
        {
            let lost = std::mem::take(&mut self.lost[cell]);
            if self.sets[cell].at_most_one() && !self.placed.meets(Cells::of(cell)) {
                self.link(Cause::Cell(cell), self.links.len(), cell, self.sets[cell])?;
            }
            self.follow_demands(cell)?;
            self.follow_houses(cell, lost)?;
        }
        Ok(())
    }

    fn follow_demands(&mut self, cell: usize) -> Result<(), Cause> {
        let demands = &self.board.demands;
        for &index in &demands.of_cell[cell] {
            let (demand, cause) = (&demands.all[index], Cause::Demand(index));
            let after = demand
                .narrowed(&mut self.sets, &mut self.work)
                .ok_or(cause)?;
            let since = self.links.len();
            for (place, &cell) in demand.cells.iter().enumerate() {
                if !(self.sets[cell] - after[place]).is_empty() {
                    self.link(cause, since, cell, after[place])?;
                }
            }
        }
        Ok(())
    }

    fn follow_houses(&mut self, cell: usize, lost: DigitSet) -> Result<(), Cause> {
        let board = self.board;
        for house in board.houses_with(Cells::of(cell)) {
            for digit in lost {
                self.work += board.size;
                let places = (board.houses[house] & board.places(digit)).iter();
                let mut places = places.filter(|&place| self.sets[place].contains(digit));
                let cause = Cause::House(house, digit);
                if let (only, None) = (places.next().ok_or(cause)?, places.next())
                    && !self.sets[only].at_most_one()
                {
                    self.link(cause, self.links.len(), only, digit.into())?;
                }
            }
        }
        Ok(())
    }

    /// Leaves `cell` only `kept`. A single digit also goes from its peers.
    fn link(
        &mut self,
        cause: Cause,
        since: usize,
        cell: usize,
        kept: DigitSet,
    ) -> Result<(), Cause> {
        self.links.push(Link {
            cause,
            since,
            cell,
            kept,
        });
        self.take(cell, self.sets[cell] - kept)?;
        if let Some(digit) = kept.single() {
            self.placed.insert(cell);
            for peer in (self.board.peers[cell] & self.board.places(digit)).iter() {
                self.take(peer, self.sets[peer] & digit)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, cell: usize, digits: DigitSet) -> Result<(), Cause> {
        if digits.is_empty() {
            return Ok(());
        }
        for digit in digits {
            self.taken_by[cell * self.board.size + digit.index()] = self.links.len() - 1;
        }
        if self.lost[cell].is_empty() {
            self.changed.push_back(cell);
        }
        self.lost[cell] |= digits;
        self.sets[cell] -= digits;
        match self.sets[cell].is_empty() {
            true => Err(Cause::Cell(cell)),
            false => Ok(()),
        }
    }

    /// The links that `failure` rests on, in order.
    fn links_behind(&mut self, failure: Cause) -> Vec<usize> {
        let mut is_needed = vec![false; self.links.len()];
        self.mark(failure, self.links.len(), None, &mut is_needed);
        for index in (0..self.links.len()).rev() {
            if is_needed[index] {
                let Link {
                    cause,
                    since,
                    cell,
                    kept,
                } = self.links[index];
                self.mark(cause, since, Some((cell, kept)), &mut is_needed);
            }
        }
        (0..self.links.len())
            .filter(|&index| is_needed[index])
            .collect()
    }

    /// The candidates of `cells` that links before `since` took, each with its link.
    fn losses(&self, cells: Cells<W>, digits: DigitSet, since: usize) -> Vec<(usize, CellDigit)> {
        let mut gone = self.board.candidates_in(cells, digits);
        gone.retain(|&(cell, digit)| !self.sets[cell].contains(digit));
        let with_link = |(cell, digit): CellDigit| {
            (
                self.taken_by[cell * self.board.size + digit.index()],
                (cell, digit),
            )
        };
        gone.into_iter()
            .map(with_link)
            .filter(|&(link, _)| link < since)
            .collect()
    }

    /// Marks the links that `cause` needs for leaving a cell only some digits, or else for failing.
    fn mark(
        &mut self,
        cause: Cause,
        since: usize,
        outcome: Option<(usize, DigitSet)>,
        is_needed: &mut [bool],
    ) {
        let board = self.board;
        let mut losses = match cause {
            Cause::Assumed => return,
            Cause::Cell(cell) => self.losses(Cells::of(cell), board.all_digits(), since),
            Cause::House(house, digit) => self.losses(board.houses[house], digit.into(), since),
            Cause::Demand(index) => self.losses(
                Cells::listed(&board.demands.all[index].cells),
                board.all_digits(),
                since,
            ),
        };
        if let Cause::Demand(index) = cause {
            // A demand seldom needs all that its cells have lost. The latest links are tried first.
            let demand = &board.demands.all[index];
            let mut spare: Vec<usize> = losses
                .iter()
                .map(|&(link, _)| link)
                .filter(|&link| !is_needed[link])
                .collect();
            spare.sort_unstable();
            spare.dedup();
            for link in spare.into_iter().rev() {
                if self.work > MAX_WORK {
                    break;
                }
                let mut sets = board.possible_sets();
                for &(_, (cell, digit)) in losses.iter().filter(|&&(other, _)| other != link) {
                    sets[cell] -= digit;
                }
                let has_failed = demand.narrow(&mut sets, &mut self.work).is_none();
                if has_failed || outcome.is_some_and(|(cell, kept)| (sets[cell] - kept).is_empty())
                {
                    losses.retain(|&(other, _)| other != link);
                }
            }
        }
        for (link, (cell, _)) in losses {
            is_needed[link] = true;
            if self.links[link].cell != cell {
                self.differing.push((self.links[link].cell, cell));
            }
        }
    }

    fn tell(&self, told: &[usize], failure: Cause) -> Reason {
        let rule = |index: usize| Term::Rule(self.board.demands.all[index].origin);
        let (mut clauses, mut pattern) = (Vec::new(), Vec::new());
        let links: Vec<&Link> = told.iter().map(|&link| &self.links[link]).collect();
        let is_one_move = |a: &&Link, b: &&Link| matches!((a.cause, b.cause), (Cause::Demand(x), Cause::Demand(y)) if x == y && a.since == b.since);
        for alike in links.chunk_by(is_one_move) {
            let outcome = |link: &&Link| match link.kept.single() {
                Some(digit) => phrase!("{0}={1}", Term::cell(link.cell), digit),
                None => phrase!("{0} is {1}", Term::cell(link.cell), either(link.kept)),
            };
            let outcomes = Term::list(alike.iter().map(outcome), Joint::And);
            clauses.extend(match alike[0].cause {
                Cause::Assumed => None,
                Cause::Cell(_) => Some(phrase!("{0}, its last candidate", outcomes)),
                Cause::House(house, _) => Some(phrase!(
                    "{0}, the last place in {1}",
                    outcomes,
                    Term::house(house)
                )),
                Cause::Demand(index) => Some(phrase!("{0} by {1}", outcomes, rule(index))),
            });
            for link in alike {
                pattern.extend(self.board.candidates_in(Cells::of(link.cell), link.kept));
            }
        }
        let end = match failure {
            Cause::Demand(index) => phrase!("{0} cannot hold", rule(index)),
            Cause::House(house, digit) => {
                phrase!("{0} has no place for {1}", Term::house(house), digit)
            }
            Cause::Cell(cell) => phrase!("{0} has no candidate", Term::cell(cell)),
            Cause::Assumed => phrase!("that cannot be"),
        };
        let Link { cell, kept, .. } = self.links[0];
        let sentence = match clauses.is_empty() {
            true => "Suppose {0}={1}. Then {3}",
            false => "Suppose {0}={1}. Then {2}. But now {3}",
        };
        reason!(
            pattern,
            sentence,
            Term::cell(cell),
            kept,
            Term::List(clauses, Joint::Sign("; ")),
            end
        )
        .with_differing(self.differing.clone())
    }
}
