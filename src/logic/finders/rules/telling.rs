//! The pieces of the sentences about rules: equations, sets of digits and fillings.

use crate::board::relation::{Sum, Table};
use crate::board::{Constraint, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::{Demand, Filling, may_hold_row};
use crate::logic::reason::{Joint, Term, phrase};
use crate::propagate::can_be_matched;

/// The most sets, or fillings, that a sentence lists. More would not be read.
pub const MAX_LISTED: usize = 8;
/// The most clauses about single cells or equations in one sentence.
pub const MAX_CLAUSES: usize = 4;
/// The most digits in a list of fillings.
const MAX_DIGITS_LISTED: usize = 32;

/// `1, 2 or 8`, and `3 to 7` for a longer run.
pub fn either(digits: DigitSet) -> Term {
    match (digits.first(), digits.last()) {
        (Some(first), Some(last))
            if digits.len() > 3 && last.index() - first.index() < digits.len() =>
        {
            phrase!("{0} to {1}", first, last)
        }
        _ => Term::list(digits, Joint::Or),
    }
}

/// `r1c1 or r1c2`.
pub fn any_cell(cells: impl IntoIterator<Item = usize>) -> Term {
    Term::list(cells.into_iter().map(Term::cell), Joint::Or)
}

/// `1+2+9 or 1+3+8`, or without the signs if the sum is beside the point.
pub fn digit_sets(sets: &[DigitSet], are_added: bool) -> Term {
    let joint = Joint::Sign(if are_added { "+" } else { "" });
    Term::list(sets.iter().map(|&set| Term::list(set, joint)), Joint::Or)
}

/// `only 3-1 or 4-2 for r1c1 and r1c2, in that order`, of the cells that are open.
pub fn ways<const W: usize>(board: &Board<W>, demand: &Demand, fillings: &[Filling]) -> Term {
    let mut open: Vec<usize> = (0..demand.cells.len()).collect();
    open.retain(|&place| !board.digits[demand.cells[place]].is_empty());
    let cells = Term::Cells(open.iter().map(|&place| demand.cells[place]).collect());
    let way =
        |filling: &Filling| Term::list(open.iter().map(|&place| filling[place]), Joint::Sign("-"));
    let ways = Term::list(fillings.iter().map(way), Joint::Or);
    match open.len() {
        1 => phrase!("only {1} for {0}", cells, ways),
        _ => phrase!("only {1} for {0}, in that order", cells, ways),
    }
}

/// `r1c2 + 2×r1c3 = r1c1 + 4`, with `known` giving the digits to write in place of their cells.
pub fn equation(sum: &Sum, known: impl Fn(usize) -> Option<Digit>) -> Term {
    let mut sides: [Vec<Term>; 2] = Default::default();
    let mut numbers = [0, 0];
    numbers[usize::from(sum.total > 0)] = sum.total.abs();
    let mut placed: [Vec<Term>; 2] = Default::default();
    for (cell, weight) in sum.terms() {
        let (side, value) = match known(cell) {
            Some(digit) => (&mut placed, Term::Number(digit.get().into())),
            None => (&mut sides, Term::cell(cell)),
        };
        side[usize::from(weight < 0)].push(match weight.abs() {
            1 => value,
            times => phrase!("{0}×{1}", Term::Number(times), value),
        });
    }
    // A bare number reads better last.
    let is_turned = sum.weights.iter().all(|&weight| weight < 0);
    let mut sides = sides
        .into_iter()
        .zip(placed)
        .zip(numbers)
        .map(|((mut side, placed), number)| {
            side.extend(placed);
            if number != 0 || side.is_empty() {
                side.push(Term::Number(number));
            }
            Term::List(side, Joint::Sign(" + "))
        })
        .collect::<Vec<Term>>();
    if is_turned {
        sides.reverse();
    }
    Term::List(sides, Joint::Sign(" = "))
}

/// The rows of a table that the candidates can still fill.
pub fn rows_left<'a>(table: &'a Table, sets: &'a [DigitSet]) -> impl Iterator<Item = &'a [u32]> {
    table.rows().filter(move |row| {
        let cells = table.cells.iter().zip(*row);
        may_hold_row(table, row, sets)
            && can_be_matched(cells.map(|(&cell, &digits)| sets[cell] & DigitSet::of_bits(digits)))
    })
}

/// The sets of digits that the open cells of an unordered table can still hold, in the order in
/// which people list them; `None` if there are more than `limit`.
pub fn sets_left<const W: usize>(
    board: &Board<W>,
    table: &Table,
    sets: &[DigitSet],
    limit: usize,
) -> Option<Vec<DigitSet>> {
    let placed: DigitSet = table
        .cells
        .iter()
        .filter_map(|&cell| board.filled.at(cell))
        .collect();
    let left = rows_left(table, sets).map(|row| DigitSet::of_bits(row[0]) - placed);
    let mut left: Vec<DigitSet> = left.take(limit + 1).collect();
    left.sort_by(|a, b| a.iter().cmp(b.iter()));
    (left.len() <= limit).then_some(left)
}

/// `the cage of 12 at r1c1 can only hold 1+2+9 or 1+3+8`, which speaks of what is left of it once
/// it has digits.
pub fn holding<const W: usize>(board: &Board<W>, demand: &Demand, left: &[DigitSet]) -> Term {
    let rule = Term::Rule(demand.origin);
    let are_added = is_a_sum(board, demand);
    let listed = match left {
        &[set] if !are_added => set.into(),
        _ => digit_sets(left, are_added),
    };
    match left.first() {
        Some(set) if set.len() == demand.cells.len() => {
            phrase!("{0} can only hold {1}", rule, listed)
        }
        Some(set) if are_added && set.len() == 1 => phrase!("{0} needs {1} more", rule, listed),
        Some(set) if are_added => {
            let lack = Term::Number(set.sum().into());
            phrase!(
                "{0} needs {1} more, which can only be {2}",
                rule,
                lack,
                listed
            )
        }
        _ => phrase!("{0} can only be completed by {1}", rule, listed),
    }
}

/// Whether people think of a table's digits as added. Those of a quadruple have one total too.
pub fn is_a_sum<const W: usize>(board: &Board<W>, demand: &Demand) -> bool {
    matches!(
        board.rules.constraints()[demand.origin],
        Constraint::Cage(_)
    )
}

/// `5 or 7 in r1c1, or with 2 in r1c2`. `digits_at` takes a place in the demand, and its cell.
pub fn candidates(demand: &Demand, digits_at: impl Fn(usize, usize) -> DigitSet) -> Term {
    let mut groups: Vec<(DigitSet, Vec<Term>)> = Vec::new();
    for (place, &cell) in demand.cells.iter().enumerate() {
        let digits = digits_at(place, cell);
        match groups.iter_mut().find(|(other, _)| *other == digits) {
            Some((_, cells)) => cells.push(Term::cell(cell)),
            None if digits.is_empty() => {}
            None => groups.push((digits, vec![Term::cell(cell)])),
        }
    }
    // The step's effect lists them anyway.
    if groups.len() > 2 {
        return phrase!("the candidates that this step removes");
    }
    let clause =
        |(digits, cells)| phrase!("{0} in {1}", either(digits), Term::List(cells, Joint::Or));
    Term::list(groups.into_iter().map(clause), Joint::Sign(", or with "))
}

/// The same, for the candidates that `kept` lacks.
pub fn lost<const W: usize>(board: &Board<W>, demand: &Demand, kept: &[DigitSet]) -> Term {
    candidates(demand, |place, cell| board.digits[cell] - kept[place])
}

/// How many fillings of `demand` a sentence may list.
pub fn most_ways(demand: &Demand, sets: &[DigitSet]) -> usize {
    let in_doubt = demand
        .cells
        .iter()
        .filter(|&&cell| sets[cell].len() > 1)
        .count();
    MAX_LISTED.min(MAX_DIGITS_LISTED / in_doubt.max(1))
}
