//! The items and options of the rules that are not houses.

use std::collections::HashMap;

use crate::board::relation::{Allowance, Automaton, Pair, Relation, Sum, Table};
use crate::board::{CandidateGrid, Digit, DigitSet};
use crate::cover::MAX_WRITTEN_COLORS;

/// The most entries that the rules beyond the houses may add to a matrix. Dancing links then needs
/// some hundred megabytes.
pub const MAX_ENTRIES: usize = 10_000_000;

/// An item, and the colour that an option gives it. Primary and secondary items are numbered apart,
/// since neither count is known until the end.
#[derive(Clone, Copy)]
pub enum Use {
    Primary(u32),
    Secondary(u32),
    Colored(u32, u32),
}

/// What the groups and relations add to the matrix.
pub struct VariantItems<'a> {
    sets: &'a [DigitSet],
    size: usize,
    pub primary: u32,
    pub secondary: u32,
    /// The options that place no digit. The digits leave each relation just one way to choose them,
    /// so a solution is still one cover.
    pub options: Vec<Vec<Use>>,
    /// By cell and then by digit; empty if there are only houses.
    of_candidates: Vec<Vec<Use>>,
    /// The items whose colour is a cell's digit, and those that say whether it is a given one.
    values: HashMap<usize, u32>,
    flags: HashMap<(usize, Digit), u32>,
    entries: usize,
}

impl<'a> VariantItems<'a> {
    /// Nothing, as for a grid with only houses.
    pub fn none(grid: &'a CandidateGrid) -> VariantItems<'a> {
        VariantItems {
            sets: grid.sets(),
            size: grid.rules().size(),
            primary: 0,
            secondary: 0,
            options: Vec::new(),
            of_candidates: Vec::new(),
            values: HashMap::new(),
            flags: HashMap::new(),
            entries: 0,
        }
    }

    /// Fails with the index of the constraint that takes the matrix past `max_entries`.
    pub fn new(grid: &'a CandidateGrid, max_entries: usize) -> Result<VariantItems<'a>, usize> {
        let layout = grid.rules().layout();
        let mut items = VariantItems::none(grid);
        if layout.has_only_houses() {
            return Ok(items);
        }
        items.of_candidates = vec![Vec::new(); grid.sets().len() * layout.size];
        let mut with_sets: Vec<&[usize]> = Vec::new();
        for part in &layout.parts {
            match &part.relation {
                Relation::Within(cell, digits) => items.add_within(*cell, *digits),
                Relation::Distinct(cells) => items.add_distinct(cells),
                Relation::Pair(pair) => items.add_pair(pair),
                Relation::Sum(sum) => {
                    let room = max_entries.saturating_sub(items.entries);
                    items.add_automaton(&items.running_total(sum, room).ok_or(part.origin)?);
                }
                Relation::Table(table) if table.is_unordered() => {
                    items.add_sets(table);
                    with_sets.push(&table.cells);
                }
                Relation::Table(table) => items.add_rows(table),
                Relation::Automaton(automaton) => items.add_automaton(automaton),
            }
            if items.entries > max_entries {
                return Err(part.origin);
            }
        }
        for (_, cells) in &layout.groups {
            // A cage with a sum has its items already.
            if !with_sets.contains(&&cells[..]) {
                items.add_distinct(cells);
            }
        }
        Ok(items)
    }

    /// The items that `digit` in `cell` covers.
    pub fn of(&self, cell: usize, digit: Digit) -> &[Use] {
        let items = self.of_candidates.get(cell * self.size + digit.index());
        items.map_or(&[], Vec::as_slice)
    }

    /// An item that only the allowed digits cover.
    fn add_within(&mut self, cell: usize, digits: u32) {
        let item = self.new_primary();
        self.cover(item, cell, DigitSet::of_bits(digits));
    }

    /// Each digit stands at most once, unless the candidates leave nothing to exclude.
    fn add_distinct(&mut self, cells: &[usize]) {
        for digit in DigitSet::up_to(self.size) {
            let has_it = |cell: &&usize| self.sets[**cell].contains(digit);
            if cells.iter().filter(has_it).count() > 1 {
                let item = Use::Secondary(self.new_secondary());
                for &cell in cells {
                    self.cover(item, cell, digit.into());
                }
            }
        }
    }

    /// A digit of the first cell shares an item with those of the second that it excludes.
    fn add_pair(&mut self, pair: &Pair) {
        let [first, second] = pair.cells;
        for digit in self.sets[first] {
            let excluded = self.sets[second] - DigitSet::of_bits(pair.partners[digit.index()]);
            if !excluded.is_empty() {
                let item = Use::Secondary(self.new_secondary());
                self.cover(item, first, digit.into());
                self.cover(item, second, excluded);
            }
        }
    }

    /// Each digit is covered either by one of the cells, or by the chosen set, which leaves it out.
    /// The table's own item sees that just one set is chosen.
    fn add_sets(&mut self, table: &Table) {
        let all = DigitSet::up_to(self.size);
        let choice = self.new_primary();
        let digit_items: Vec<Use> = all.iter().map(|_| self.new_primary()).collect();
        let mut possible = DigitSet::EMPTY;
        for &cell in &table.cells {
            possible |= self.sets[cell];
            for digit in all {
                self.cover(digit_items[digit.index()], cell, digit.into());
            }
        }
        for set in table.sets().filter(|&set| (set - possible).is_empty()) {
            let left_out = (all - set).iter().map(|digit| digit_items[digit.index()]);
            self.add_option([choice].into_iter().chain(left_out).collect());
        }
    }

    /// An option for each row, which says that the candidates outside it are not placed.
    fn add_rows(&mut self, table: &Table) {
        let (choice, sets) = (self.new_primary(), self.sets);
        for row in table.rows().filter(|row| table.fits(row, sets)) {
            let mut option = vec![choice];
            for (&cell, &digits) in table.cells.iter().zip(row) {
                for digit in sets[cell] - DigitSet::of_bits(digits) {
                    option.push(Use::Colored(self.flag(cell, digit), 0));
                }
            }
            self.add_option(option);
        }
    }

    /// Each cell chooses one step: a state, a digit and the next state. Steps that follow each
    /// other give the state between them as the colour of one item, and so agree on it.
    fn add_automaton(&mut self, automaton: &Automaton) {
        // A state's number takes several items if it is too large for one written colour.
        let base = MAX_WRITTEN_COLORS;
        let places = (automaton.width() as u32 - 1).max(1).ilog(base) + 1;
        let mut before: Vec<u32> = Vec::new();
        for (index, (&cell, edges)) in automaton.cells.iter().zip(&automaton.layers).enumerate() {
            let (choice, value) = (self.new_primary(), self.value(cell));
            let is_last = index + 1 == automaton.cells.len();
            let after = (0..places).filter(|_| !is_last);
            let after: Vec<u32> = after.map(|_| self.new_secondary()).collect();
            for edge in edges {
                for digit in self.sets[cell] & DigitSet::of_bits(edge.digits) {
                    let mut option = vec![choice, Use::Colored(value, digit.get().into())];
                    for (items, state) in [(&before, edge.from), (&after, edge.to)] {
                        for (&item, place) in items.iter().zip(0..) {
                            option.push(Use::Colored(item, state / base.pow(place) % base));
                        }
                    }
                    self.add_option(option);
                }
            }
            before = after;
        }
    }

    /// A sum as an automaton whose state is the total so far; `None` if it needs more than `room`.
    fn running_total(&self, sum: &Sum, room: usize) -> Option<Automaton> {
        // What the terms from each one on can add.
        let mut reach = vec![(0, 0); sum.cells.len() + 1];
        for (place, &cell) in sum.cells.iter().enumerate().rev() {
            let (low, high) = Sum::bounds(sum.weights[place], self.sets[cell]).unwrap_or_default();
            reach[place] = (reach[place + 1].0 + low, reach[place + 1].1 + high);
        }
        let step = |&so_far: &i64, place: usize, digit: u32| {
            let is_candidate = self.sets[sum.cells[place]].bits() >> (digit - 1) & 1 == 1;
            let total = so_far + sum.weights[place] * i64::from(digit);
            let (least, most) = reach[place + 1];
            (is_candidate && (least..=most).contains(&(sum.total - total))).then_some(total)
        };
        let allowance = &mut Allowance::of(room);
        Automaton::unroll(sum.cells.clone(), self.size, 0, step, |_| true, allowance).ok()
    }

    /// The item whose colour is the digit of `cell`.
    fn value(&mut self, cell: usize) -> u32 {
        if let Some(&item) = self.values.get(&cell) {
            return item;
        }
        let item = self.new_secondary();
        for digit in self.sets[cell] {
            self.cover(Use::Colored(item, digit.get().into()), cell, digit.into());
        }
        self.values.insert(cell, item);
        item
    }

    /// The item to which `digit` in `cell` gives the colour 1.
    fn flag(&mut self, cell: usize, digit: Digit) -> u32 {
        if let Some(&item) = self.flags.get(&(cell, digit)) {
            return item;
        }
        let item = self.new_secondary();
        self.cover(Use::Colored(item, 1), cell, digit.into());
        self.flags.insert((cell, digit), item);
        item
    }

    fn new_primary(&mut self) -> Use {
        self.primary += 1;
        Use::Primary(self.primary - 1)
    }

    fn new_secondary(&mut self) -> u32 {
        self.secondary += 1;
        self.secondary - 1
    }

    /// Has each of `digits` in `cell` cover `item`.
    fn cover(&mut self, item: Use, cell: usize, digits: DigitSet) {
        for digit in digits {
            self.of_candidates[cell * self.size + digit.index()].push(item);
        }
        self.entries += digits.len();
    }

    fn add_option(&mut self, option: Vec<Use>) {
        self.entries += option.len();
        self.options.push(option);
    }
}
