//! A digit that is locked in a constraint, as in pointing and claiming.
//!
//! *Needed digit*: every way to fill a constraint has the digit in one of some cells. So it goes
//! from what sees them all.
//!
//! *Confined digit*: all of a house's places for the digit lie in the constraint. So only the ways
//! to fill it that have the digit there are left.

use super::offer::{Offers, count_work, keeping, open_cells, pattern, technique_for};
use super::telling::{MAX_LISTED, any_cell, holding, lost, most_ways, sets_left, ways};
use crate::board::{Cells, Digit, DigitSet};
use crate::logic::board::{Board, CellDigit};
use crate::logic::demands::{Demand, Filler};
use crate::logic::reason::{Joint, Term, phrase, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The digits that a demand needs, and the candidates that go for it.
pub struct Needs<const W: usize> {
    /// Each of the digits stands in one of the cells.
    locked: Vec<(DigitSet, Cells<W>)>,
    pub gone: Vec<CellDigit>,
}

impl<const W: usize> Needs<W> {
    pub fn of(board: &Board<W>, demand: &Demand, sets: &[DigitSet], work: &mut usize) -> Needs<W> {
        let open = open_cells(board, demand);
        let mut filler = Filler::new(demand, sets);
        let mut needs = Needs {
            locked: Vec::new(),
            gone: Vec::new(),
        };
        for digit in board.digits_in(open) {
            let places = open & board.places(digit);
            let mut is_locked_in =
                |cells: Cells<W>| filler.needs(digit, &cells.iter().collect::<Vec<_>>());
            let outside = board.places(digit) - open;
            if outside.is_empty() || !is_locked_in(places) {
                continue;
            }
            // A cell that sees only some of the places may yet see those that matter.
            let mut views: Vec<Cells<W>> = outside
                .iter()
                .map(|cell| board.peers[cell] & places)
                .collect();
            views.sort_by_key(|view| std::cmp::Reverse(view.len()));
            views.retain(|view| !view.is_empty());
            // One set of cells for each digit is as much as a step can tell.
            let mut views = views.into_iter();
            if let Some(view) =
                views.find(|&view| !is_plain(board, digit, view) && is_locked_in(view))
            {
                let gone = outside & board.seen_by_all(view);
                needs.gone.extend(board.candidates_in(gone, digit));
                let is_whole = view == places && gone.is_within(board.seen_by_all(open));
                needs.lock(digit, if is_whole { open } else { view });
            }
        }
        *work += filler.work;
        needs
    }

    fn lock(&mut self, digit: Digit, cells: Cells<W>) {
        match self.locked.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => *digits |= digit,
            None => self.locked.push((digit.into(), cells)),
        }
    }

    pub fn pattern(&self, board: &Board<W>) -> Vec<CellDigit> {
        let locked = self.locked.iter();
        locked
            .flat_map(|&(digits, cells)| board.candidates_in(cells, digits))
            .collect()
    }

    /// `1 and 3 in r1c1 or r1c2`.
    pub fn tell(&self) -> Term {
        let clause = |&(digits, cells): &(DigitSet, Cells<W>)| match digits.len() {
            1 => phrase!("{0} in {1}", digits, any_cell(cells.iter())),
            _ => phrase!("{0} among {1}", digits, cells),
        };
        Term::list(self.locked.iter().map(clause), Joint::Sign(", and "))
    }
}

/// Whether a house has its digit in these cells anyway.
fn is_plain<const W: usize>(board: &Board<W>, digit: Digit, cells: Cells<W>) -> bool {
    let mut houses = cells
        .iter()
        .flat_map(|cell| board.houses_with(Cells::of(cell)));
    houses.any(|house| (board.houses[house] & board.places(digit)).is_within(cells))
}

/// The digits that cages need, which count as part of their sums.
pub fn of_cages<const W: usize>(board: &Board<W>, sink: &mut Sink, rating: Tenths) -> Flow {
    needed_digits(board, sink, Technique::CageSum, rating)
}

/// The digits that all other constraints need.
pub fn of_others<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let technique = Technique::NeededDigit;
    needed_digits(board, sink, technique, technique.tenths())
}

fn needed_digits<const W: usize>(
    board: &Board<W>,
    sink: &mut Sink,
    technique: Technique,
    rating: Tenths,
) -> Flow {
    let sets = &board.possible_sets();
    let mut offers = Offers::new();
    for demand in &board.demands.all {
        let is_cage =
            technique_for(&board.rules.constraints()[demand.origin]) == Technique::CageSum;
        if is_cage != (technique == Technique::CageSum) || open_cells(board, demand).len() < 2 {
            continue;
        }
        let mut work = 0;
        let needs = Needs::of(board, demand, sets, &mut work);
        count_work(sink, work)?;
        offers.add(needs.gone.clone(), move || {
            let (rule, pattern) = (Term::Rule(demand.origin), needs.pattern(board));
            match tell_options(board, demand, sets) {
                Some(options) => reason!(
                    pattern,
                    "{1}. That always puts {2}",
                    rule,
                    options,
                    needs.tell()
                ),
                None => reason!(
                    pattern,
                    "Every way to complete {0} puts {1}",
                    rule,
                    needs.tell()
                ),
            }
        });
    }
    offers.put(board, sink, rating)
}

/// The sets or the fillings that a demand has left, if they are few.
fn tell_options<const W: usize>(
    board: &Board<W>,
    demand: &Demand,
    sets: &[DigitSet],
) -> Option<Term> {
    if let Some(table) = demand.table().filter(|table| table.is_unordered()) {
        return Some(holding(
            board,
            demand,
            &sets_left(board, table, sets, MAX_LISTED)?,
        ));
    }
    let fillings = Filler::new(demand, sets)
        .fillings(most_ways(demand, sets))
        .filter(|all| !all.is_empty())?;
    Some(phrase!(
        "{0} leaves {1}",
        Term::Rule(demand.origin),
        ways(board, demand, &fillings)
    ))
}

pub fn confined_digits<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let sets = &board.possible_sets();
    let mut offers = Offers::new();
    for demand in &board.demands.all {
        let open = open_cells(board, demand);
        for (house, &cells) in board.houses.iter().enumerate() {
            let inside = cells & open;
            if inside.len() < 2 || inside == cells & board.open {
                continue;
            }
            let confined = board.digits_in(inside) - board.digits_in(cells - open);
            if confined.is_empty() {
                continue;
            }
            let musts = confined
                .iter()
                .map(|digit| (digit, inside.iter().collect()));
            let mut filler = Filler::with_musts(demand, sets, musts.collect());
            let kept = filler.usable_digits();
            count_work(sink, filler.work)?;
            let Some(kept) = kept.filter(|kept| kept[..] != demand.read(sets)[..]) else {
                continue;
            };
            offers.add(keeping(board, &demand.cells, &kept), move || {
                let (rule, pattern) = (
                    Term::Rule(demand.origin),
                    pattern(board, &demand.cells, &kept),
                );
                let table = demand.table().filter(|table| table.is_unordered());
                let left = table.and_then(|table| sets_left(board, table, sets, 4 * MAX_LISTED));
                let mut left = left.unwrap_or_default();
                left.retain(|&set| (confined - set).is_empty());
                let outcome = if (1..=MAX_LISTED).contains(&left.len()) {
                    phrase!("With that there, {0}", holding(board, demand, &left))
                } else if let Some(fillings) = filler.fillings(most_ways(demand, sets)) {
                    phrase!("That leaves {0}", ways(board, demand, &fillings))
                } else {
                    phrase!(
                        "With that there, it cannot be completed with {0}",
                        lost(board, demand, &kept)
                    )
                };
                let sentence = "In {0}, every place for {1} lies in {2}. {3}";
                reason!(
                    pattern,
                    sentence,
                    Term::house(house),
                    confined,
                    rule,
                    outcome
                )
            });
        }
    }
    offers.put(board, sink, Technique::ConfinedDigit.tenths())
}
