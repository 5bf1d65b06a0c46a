//! Why a demand cannot use some of its candidates, in the plainest words that its shape allows.
//!
//! Where a simple argument accounts for some of them, the step takes only those. The others wait
//! for a later step, which lists the ways that are left or says that it tried them all.

use std::ops::Range;

use super::offer::open_cells;
use super::partners::{self, Loss};
use super::telling::{
    MAX_CLAUSES, MAX_LISTED, candidates, either, equation, holding, lost, most_ways, rows_left,
    sets_left, ways,
};
use super::{indexers, stretches};
use crate::board::constraint::Outside;
use crate::board::relation::{Relation, Table};
use crate::board::{Constraint, Digit, DigitSet};
use crate::logic::board::Board;
use crate::logic::demands::{Demand, Filler, Filling};
use crate::logic::reason::{Joint, Term, phrase};

/// What a demand leaves of its cells' candidates, and the argument that shows it.
pub struct Argument {
    pub kept: Vec<DigitSet>,
    form: Form,
}

enum Form {
    /// The relations are pairs, and each of these took something.
    Partners(Vec<Loss>),
    /// The relations are sums, and the digits are too small or too large for this one of them.
    Bounds(usize),
    Ways(Vec<Filling>),
    Search,
}

/// `None` if the demand can use all its candidates, or cannot be met at all.
pub fn argue(demand: &Demand, sets: &[DigitSet], work: &mut usize) -> Option<Argument> {
    if demand.pairs().count() == demand.relations.len()
        && let Some((kept, losses)) = partners::follow(demand, sets, work)
    {
        let form = Form::Partners(losses);
        return (!kept.contains(&DigitSet::EMPTY)).then_some(Argument { kept, form });
    }
    let mut filler = Filler::new(demand, sets);
    let kept = filler
        .usable_digits()
        .filter(|kept| kept[..] != demand.read(sets)[..]);
    let argument = kept.map(|kept| {
        let limit = most_ways(demand, sets);
        // A table is told by its rows.
        match demand
            .table()
            .is_none()
            .then(|| filler.fillings(limit))
            .flatten()
        {
            Some(fillings) => Argument {
                kept,
                form: Form::Ways(fillings),
            },
            None => by_bounds(demand, sets).unwrap_or(Argument {
                kept,
                form: Form::Search,
            }),
        }
    });
    *work += filler.work;
    argument
}

fn by_bounds(demand: &Demand, sets: &[DigitSet]) -> Option<Argument> {
    let before = demand.read(sets);
    let mut sets = sets.to_vec();
    demand.sums().enumerate().find_map(|(index, (_, bounds))| {
        bounds.narrow(&mut sets)?;
        let kept = demand.read(&sets);
        (kept != before).then(|| Argument {
            kept: kept.to_vec(),
            form: Form::Bounds(index),
        })
    })
}

impl Argument {
    pub fn is_by_partners(&self) -> bool {
        matches!(self.form, Form::Partners(_))
    }

    /// The whole reason, with the constraint's name.
    pub fn tell<const W: usize>(&self, board: &Board<W>, demand: &Demand) -> Term {
        let rule = Term::Rule(demand.origin);
        let sums = demand.sums().count();
        if let Some(pointing) = indexers::tell(board, demand, &self.kept) {
            return pointing;
        }
        match (&self.form, &demand.relations[..]) {
            (_, [Relation::Within(_, digits)]) if *digits != 0 => {
                phrase!(
                    "{0} allows only {1}",
                    rule,
                    either(DigitSet::of_bits(*digits))
                )
            }
            (_, [Relation::Table(table)]) => self.tell_table(board, demand, table),
            (Form::Partners(losses), _) => partners::tell(board, demand, losses, &self.kept),
            (Form::Bounds(index), _) => self.tell_sums(board, demand, *index..index + 1),
            _ if (1..=MAX_CLAUSES).contains(&sums) => self.tell_sums(board, demand, 0..sums),
            (Form::Ways(fillings), _) => {
                phrase!("{0} leaves {1}", rule, ways(board, demand, fillings))
            }
            (Form::Search, _) => self.tell_search(board, demand),
        }
    }

    fn tell_sums<const W: usize>(
        &self,
        board: &Board<W>,
        demand: &Demand,
        which: Range<usize>,
    ) -> Term {
        let sums = demand.sums().take(which.end).skip(which.start);
        let equations = sums.map(|(sum, _)| equation(sum, |cell| board.filled.at(cell)));
        let needs = phrase!(
            "{0} needs {1}",
            Term::Rule(demand.origin),
            Term::list(equations, Joint::And)
        );
        self.after_equations(board, demand, needs)
    }

    /// Adds to `equations` what follows from them, unless that is plain.
    pub fn after_equations<const W: usize>(
        &self,
        board: &Board<W>,
        demand: &Demand,
        equations: Term,
    ) -> Term {
        match open_cells(board, demand).len() {
            1 => equations,
            _ => phrase!("{0}. {1}", equations, self.tell_outcome(board, demand)),
        }
    }

    fn tell_outcome<const W: usize>(&self, board: &Board<W>, demand: &Demand) -> Term {
        match &self.form {
            Form::Ways(fillings) => phrase!("That leaves {0}", ways(board, demand, fillings)),
            Form::Bounds(_) => phrase!(
                "Even with the other cells as low or as high as they can be together, {0}",
                self.tell_limits(board, demand)
            ),
            _ => phrase!(
                "As cells that see each other differ, the candidates cannot make that up with {0}",
                lost(board, demand, &self.kept)
            ),
        }
    }

    /// `r1c1 is at least 6; r1c2 and r1c3 are at most 6`.
    fn tell_limits<const W: usize>(&self, board: &Board<W>, demand: &Demand) -> Term {
        let mut limits: Vec<((bool, Digit), Vec<usize>)> = Vec::new();
        for (&cell, kept) in demand.cells.iter().zip(&self.kept) {
            let before = board.possible_digits(cell);
            let ends = [
                (false, kept.first(), before.first()),
                (true, kept.last(), before.last()),
            ];
            for (is_upper, end, _) in ends.into_iter().filter(|(_, end, old)| end != old) {
                let Some(end) = end else { continue };
                match limits
                    .iter_mut()
                    .find(|(limit, _)| *limit == (is_upper, end))
                {
                    Some((_, cells)) => cells.push(cell),
                    None => limits.push(((is_upper, end), vec![cell])),
                }
            }
        }
        let clauses = limits
            .into_iter()
            .map(|((is_upper, end), cells)| match is_upper {
                true => phrase!("{0} can be at most {1}", Term::Cells(cells), end),
                false => phrase!("{0} must be at least {1}", Term::Cells(cells), end),
            });
        Term::list(clauses, Joint::Sign("; "))
    }

    fn tell_search<const W: usize>(&self, board: &Board<W>, demand: &Demand) -> Term {
        let (rule, gone) = (Term::Rule(demand.origin), lost(board, demand, &self.kept));
        let failure = phrase!("{0} cannot be completed with {1}", rule, gone);
        match board.rules.constraints()[demand.origin] {
            Constraint::Custom(_) => failure,
            _ => phrase!("{0} Here {1}", Term::Meaning(demand.origin), failure),
        }
    }

    fn tell_table<const W: usize>(&self, board: &Board<W>, demand: &Demand, table: &Table) -> Term {
        let sets = board.possible_sets();
        let constraint = &board.rules.constraints()[demand.origin];
        if let Constraint::Outside(clue @ (Outside::Sandwich(_) | Outside::XSum(_)), _) = constraint
        {
            return stretches::tell(board, demand, *clue, &self.kept, rows_left(table, &sets));
        }
        let left = sets_left(board, table, &sets, MAX_LISTED).filter(|_| table.is_unordered());
        let Some(left) = left else {
            return self.tell_search(board, demand);
        };
        let in_some_set = left.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let misplaced =
            |place: usize, cell: usize| (board.digits[cell] & in_some_set) - self.kept[place];
        let held = holding(board, demand, &left);
        if (0..demand.cells.len()).all(|place| misplaced(place, demand.cells[place]).is_empty()) {
            return held;
        }
        let misplaced = candidates(demand, misplaced);
        phrase!(
            "{0}. With {1}, its other cells could not take the rest",
            held,
            misplaced
        )
    }
}
