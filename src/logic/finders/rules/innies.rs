//! Innies and outies: each house adds up to 45, in a 9x9 grid, and each cage to its number.
//!
//! ```text
//!     a a a b b b b i i       cages of 15 and 20 within a row: the *innies* make 45 - 35
//!
//!     a a a b b b b c c       with a cage of 17 they cover it: the *outie* is 52 - 45
//!                     o
//! ```
//!
//! Where there are both, the sums tell their difference. The same goes for several houses side by
//! side, and for any constraint that gives the plain total of its cells.

use std::collections::HashSet;

use super::needs::Needs;
use super::offer::{count_work, keeping, pattern};
use super::telling::{equation, is_a_sum};
use super::why::argue;
use crate::board::relation::{Relation, Sum};
use crate::board::{Cell, Cells, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::Demand;
use crate::logic::reason::{Joint, Term, phrase, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// The most open cells in an equation, unless they share a house. Longer ones seldom say anything.
const MAX_CELLS: usize = 5;
/// The most regions that are taken together; fewer in a large grid, which has far more such sets.
const MAX_REGIONS: usize = 4;
const MAX_LARGE_REGIONS: usize = 2;
/// The most tenths that a balance adds to the rating. Even in a large grid it is only arithmetic,
/// and stays below the level of chains.
const MAX_ADDED: usize = 20;

/// Cells whose digits have a known total.
struct Cage<'a, const W: usize> {
    demand: &'a Demand,
    cells: Cells<W>,
    total: i64,
}

/// Some houses that share no cell, set against some cages that share none.
struct Balance<const W: usize> {
    houses: Vec<usize>,
    cages: Vec<usize>,
    innies: Cells<W>,
    outies: Cells<W>,
}

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let cages = cages(board);
    if cages.is_empty() {
        return Flow::Continue(());
    }
    let sets = board.possible_sets();
    for balance in balances(board, &cages, sink)? {
        let rating = balance.rating(board);
        if !sink.wants(rating) {
            break;
        }
        let sum = balance.sum(board, &cages);
        let origin = cages[balance.cages[0]].demand.origin;
        let demand = Demand::new(
            board.rules.layout(),
            origin,
            vec![Relation::Sum(sum.clone())],
        );
        let arithmetic = || balance.tell(board, &cages, &sum);
        let houses = || Term::Houses(balance.houses.clone());
        let mut work = 0;
        if let Some(argument) = argue(&demand, &sets, &mut work) {
            sink.put(
                rating,
                keeping(board, &demand.cells, &argument.kept),
                || {
                    let pattern = pattern(board, &demand.cells, &argument.kept);
                    let words = argument.after_equations(board, &demand, arithmetic());
                    reason!(pattern, "{1}", houses(), words)
                },
            )?;
        } else {
            let needs = Needs::of(board, &demand, &sets, &mut work);
            sink.put(rating, needs.gone.clone(), || {
                let sentence = "{1}. Every way to make that up puts {2}";
                reason!(
                    needs.pattern(board),
                    sentence,
                    houses(),
                    arithmetic(),
                    needs.tell()
                )
            })?;
        }
        count_work(sink, work)?;
    }
    Flow::Continue(())
}

/// The plain total of a demand's cells, if it gives one.
pub fn total_of(demand: &Demand, size: usize) -> Option<i64> {
    let [relation] = &demand.relations[..] else {
        return None;
    };
    match relation {
        Relation::Table(table) if table.cells.len() < size => table.total().map(i64::from),
        Relation::Sum(sum) if sum.weights.iter().all(|&weight| weight == 1) => Some(sum.total),
        // Such as an X or a V.
        Relation::Pair(pair) => {
            let partners = pair.partners.iter().zip(1..);
            let mut totals = partners.flat_map(|(&partners, digit): (_, i64)| {
                DigitSet::of_bits(partners)
                    .iter()
                    .map(move |partner| digit + i64::from(partner.get()))
            });
            let first = totals.next()?;
            totals.all(|total| total == first).then_some(first)
        }
        _ => None,
    }
}

/// The largest come first, and so are preferred where they overlap.
fn cages<const W: usize>(board: &Board<W>) -> Vec<Cage<'_, W>> {
    let mut cages = Vec::new();
    for demand in &board.demands.all {
        if let Some(total) = total_of(demand, board.size) {
            let cells = Cells::listed(&demand.cells);
            cages.push(Cage {
                demand,
                cells,
                total,
            });
        }
    }
    cages.sort_by_key(|cage| {
        (
            !is_a_sum(board, cage.demand),
            std::cmp::Reverse(cage.cells.len()),
        )
    });
    cages
}

/// Each house, each run of rows or of columns, and regions that touch; the fewest houses first.
fn sets_of_houses<const W: usize>(board: &Board<W>) -> Vec<Vec<usize>> {
    let size = board.size;
    let mut all: Vec<Vec<usize>> = (0..board.houses.len()).map(|house| vec![house]).collect();
    for count in 2..size {
        for first in (0..=size - count).chain(size..=2 * size - count) {
            all.push((first..first + count).collect());
        }
    }
    let is_region = |&house: &usize| {
        let region = board.houses[house]
            .first()
            .and_then(|cell| board.rules.region(Cell::at(cell, size)));
        region == Some(board.house_name(house))
    };
    let regions: Vec<usize> = (board.line_count()..board.houses.len())
        .filter(is_region)
        .collect();
    let beyond = |cell: usize| {
        [cell + size]
            .into_iter()
            .chain((cell % size + 1 < size).then_some(cell + 1))
    };
    let right_and_below = |cells: Cells<W>| -> Cells<W> {
        cells
            .iter()
            .flat_map(beyond)
            .filter(|&cell| cell < size * size)
            .collect()
    };
    let fringes: Vec<Cells<W>> = board
        .houses
        .iter()
        .map(|&cells| right_and_below(cells))
        .collect();
    let touch =
        |a: usize, b: usize| fringes[a].meets(board.houses[b]) || fringes[b].meets(board.houses[a]);
    let mut clusters: Vec<Vec<usize>> = regions.iter().map(|&region| vec![region]).collect();
    for _ in 1..if size > 9 {
        MAX_LARGE_REGIONS
    } else {
        MAX_REGIONS
    } {
        let mut grown = Vec::new();
        for cluster in &clusters {
            for &next in regions.iter().filter(|next| !cluster.contains(next)) {
                if cluster.iter().any(|&member| touch(member, next)) {
                    let mut larger = [&cluster[..], &[next]].concat();
                    larger.sort_unstable();
                    grown.push(larger);
                }
            }
        }
        grown.sort();
        grown.dedup();
        all.extend(grown.iter().cloned());
        clusters = grown;
    }
    all.sort_by_key(Vec::len);
    all
}

/// The balances that are short enough to be of use, each once, and the simplest first.
fn balances<const W: usize>(
    board: &Board<W>,
    cages: &[Cage<W>],
    sink: &mut Sink,
) -> std::ops::ControlFlow<(), Vec<Balance<W>>> {
    let (mut all, mut known) = (Vec::new(), HashSet::new());
    for houses in sets_of_houses(board) {
        sink.work(cages.len())?;
        let area = houses
            .iter()
            .fold(Cells::NONE, |area, &house| area | board.houses[house]);
        // Of the cages that cross the border: none, all, or those that leave fewer cells that way.
        let crossings: [fn(usize, usize) -> bool; 3] = [
            |_, _| false,
            |inside, _| inside > 0,
            |inside, outside| inside > outside,
        ];
        for is_counted in crossings {
            let (mut counted, mut covered) = (Vec::new(), Cells::NONE);
            for wants_whole in [true, false] {
                for (index, cage) in cages.iter().enumerate() {
                    let open = cage.cells & board.open;
                    let is_wanted = match cage.cells.is_within(area) {
                        true => wants_whole,
                        false => {
                            !wants_whole && is_counted((open & area).len(), (open - area).len())
                        }
                    };
                    if is_wanted && !cage.cells.meets(covered) {
                        counted.push(index);
                        covered |= cage.cells;
                    }
                }
            }
            let (innies, outies) = (area - covered, covered - area);
            let open = (innies | outies) & board.open;
            let is_short = open.len() <= MAX_CELLS
                || outies.is_empty() && houses.len() == 1 && open.len() < board.size - 2;
            if is_short
                && covered.meets(board.open)
                && !open.is_empty()
                && known.insert((innies & open, outies & open))
            {
                all.push(Balance {
                    houses: houses.clone(),
                    cages: counted,
                    innies,
                    outies,
                });
            }
        }
    }
    all.sort_by_key(|balance| balance.intricacy(board));
    std::ops::ControlFlow::Continue(all)
}

impl<const W: usize> Balance<W> {
    /// How far it goes beyond one open cell and one house. A cell weighs as much as two houses,
    /// which only take more adding up.
    fn intricacy(&self, board: &Board<W>) -> usize {
        let open = (self.innies | self.outies) & board.open;
        2 * (open.len() - 1) + (self.houses.len() - 1)
    }

    fn rating(&self, board: &Board<W>) -> Tenths {
        Technique::InniesOuties.tenths() + self.intricacy(board).min(MAX_ADDED) as Tenths
    }

    /// What the houses add up to, and what the cages do.
    fn totals(&self, board: &Board<W>, cages: &[Cage<W>]) -> (i64, i64) {
        let of_houses = i64::from(board.all_digits().sum()) * self.houses.len() as i64;
        (
            of_houses,
            self.cages.iter().map(|&cage| cages[cage].total).sum(),
        )
    }

    fn sum(&self, board: &Board<W>, cages: &[Cage<W>]) -> Sum {
        let (of_houses, of_cages) = self.totals(board, cages);
        let innies = self.innies.iter().map(|cell| (cell, 1));
        Sum::new(
            innies.chain(self.outies.iter().map(|cell| (cell, -1))),
            of_houses - of_cages,
        )
    }

    fn tell(&self, board: &Board<W>, cages: &[Cage<W>], sum: &Sum) -> Term {
        let (of_houses, of_cages) = self.totals(board, cages);
        let (houses, each) = (Term::Houses(self.houses.clone()), board.all_digits().sum());
        let houses = match self.houses.len() as i64 {
            1 => phrase!("{0} adds up to {1}", houses, Term::Number(of_houses)),
            count => phrase!(
                "{0} add up to {1}×{2} = {3}",
                houses,
                Term::Number(count),
                Term::Number(each.into()),
                Term::Number(of_houses)
            ),
        };
        let mut counted: Vec<&Cage<W>> = self.cages.iter().map(|&cage| &cages[cage]).collect();
        counted.sort_by_key(|cage| cage.cells.first());
        let names =
            match counted.len() > 1 && counted.iter().all(|cage| is_a_sum(board, cage.demand)) {
                true => phrase!(
                    "the cages of {0}",
                    Term::list(
                        counted.iter().map(|cage| Term::Number(cage.total)),
                        Joint::And
                    )
                ),
                false => Term::list(
                    counted.iter().map(|cage| Term::Rule(cage.demand.origin)),
                    Joint::And,
                ),
            };
        let sentence = match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) => "{0}, of which {2} is in {1}. The rest is {3}",
            (true, _) => "{0}, within the {2} of {1}. What sticks out is {3}",
            _ => {
                "{0}, against the {2} of {1}. The cells that those miss and the ones that stick out make the difference: {3}"
            }
        };
        let mut told = equation(sum, |_| None);
        if sum
            .cells
            .iter()
            .any(|&cell| board.filled.at(cell).is_some())
        {
            let open = sum
                .terms()
                .filter(|&(cell, _)| board.filled.at(cell).is_none());
            let value = |(cell, weight): (usize, i64)| {
                board
                    .filled
                    .at(cell)
                    .map(|digit| weight * i64::from(digit.get()))
            };
            let rest = Sum::new(open, sum.total - sum.terms().filter_map(value).sum::<i64>());
            told = phrase!(
                "{0}, or with the placed digits {1}",
                told,
                equation(&rest, |_| None)
            );
        }
        phrase!(sentence, houses, names, Term::Number(of_cages), told)
    }
}
