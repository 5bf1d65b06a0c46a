//! Reads constraints of every kind off a full grid. It states each rule afresh, so that a grid that
//! fails its own constraints shows a fault.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use pavane::constraint::{Arrow, Constraint, Direction, Dot, Line, Mark, Outside, Side};
use pavane::{Cell, Digit, Rule, RulesBuilder};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// How often to look for a line of one length before settling for a shorter one.
const TRIES: usize = 300;

/// The values that single dots get.
pub const DIFFERENCES: RangeInclusive<u32> = 1..=2;
pub const RATIOS: RangeInclusive<u32> = 2..=3;

/// A kind of constraint. Its numbers are chosen when it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Named(Rule),
    ExtraRegion,
    Cage,
    Line(Line),
    Circle,
    Pill,
    Dot(Dot),
    Mark(Mark),
    Quadruple,
    Clone,
    LittleKiller,
    Outside(Outside),
    CustomPair,
    CustomSum,
    CustomAutomaton,
}

impl Kind {
    pub fn all() -> Vec<Kind> {
        use {Line::*, Mark::*, Outside::*, Rule::*};
        let named = [
            RisingDiagonal,
            FallingDiagonal,
            DisjointGroups,
            AntiKnight,
            AntiKing,
            NonConsecutive,
            NegativeDifference,
            NegativeRatio,
            NegativeXv,
        ];
        let lines = [
            Thermometer,
            SlowThermometer,
            Palindrome,
            Renban,
            Nabner,
            Whispers(0),
            Between,
            Lockout,
            Entropic,
            Modular,
            RegionSum,
            DoubleArrow,
            Zipper,
        ];
        let marks = [
            Odd,
            Even,
            Minimum,
            Maximum,
            ColumnIndexer,
            RowIndexer,
            BoxIndexer,
        ];
        let mut all = vec![
            Kind::ExtraRegion,
            Kind::Cage,
            Kind::Circle,
            Kind::Pill,
            Kind::Quadruple,
            Kind::Clone,
            Kind::LittleKiller,
            Kind::CustomPair,
            Kind::CustomSum,
            Kind::CustomAutomaton,
        ];
        all.extend(named.map(Kind::Named));
        all.extend(lines.map(Kind::Line));
        all.extend([Dot::Difference(0), Dot::Ratio(0), Dot::X, Dot::V].map(Kind::Dot));
        all.extend(marks.map(Kind::Mark));
        all.extend([Sandwich(0), XSum(0), Skyscraper(0)].map(Kind::Outside));
        all
    }
}

/// Cells are indices in reading order.
pub struct Setter<'a> {
    pub size: usize,
    pub values: &'a [u8],
    pub regions: &'a [Option<usize>],
    /// The cells whose digits are in doubt, where a constraint says most. There is at least one.
    pub open: &'a [usize],
    pub random: &'a mut Pcg64,
}

impl Setter<'_> {
    /// Adds a constraint that the grid obeys, if one can be found. A named rule is added as it is.
    pub fn draw(&mut self, kind: Kind, rules: RulesBuilder) -> RulesBuilder {
        let length = self.random.random_range(2..=self.size.min(7));
        let constraint = match kind {
            Kind::Named(rule) => Some(Constraint::Named(rule)),
            Kind::ExtraRegion => Some(Constraint::ExtraRegion(self.extra_region(length))),
            Kind::Cage => {
                let cells = self.different(length);
                let sum = self.random.random_ratio(5, 6).then(|| self.sum(&cells));
                return rules.cage(self.cells(&cells), sum);
            }
            Kind::Line(line) => self.line(line, length),
            Kind::Circle => self.arrow(1),
            Kind::Pill => self.arrow(2),
            Kind::Dot(dot) => self.dot(dot),
            Kind::Mark(mark) => self.mark(mark),
            Kind::Quadruple => Some(self.quadruple()),
            Kind::Clone => self.clone_pairs(length / 2),
            Kind::LittleKiller => Some(self.little_killer()),
            Kind::Outside(clue) => Some(self.outside(clue)),
            Kind::CustomPair => return self.custom_pair(rules),
            Kind::CustomSum => return self.custom_sum(length, rules),
            Kind::CustomAutomaton => return self.custom_automaton(length, rules),
        };
        constraint.into_iter().fold(rules, RulesBuilder::constraint)
    }

    /// Adds each of `dots` to all the neighbours that obey it.
    pub fn give_all(&self, dots: &BTreeSet<Dot>, mut rules: RulesBuilder) -> RulesBuilder {
        for a in 0..self.values.len() {
            for b in self.beside(a).into_iter().filter(|&b| b > a) {
                // One mark of either family is enough for the negative rules of that family.
                for letters in [false, true] {
                    let mut family = dots.iter().filter(|dot| is_letter(**dot) == letters);
                    if let Some(&dot) =
                        family.find(|&&dot| obeys_dot(dot, self.digit(a), self.digit(b)))
                    {
                        let cells = [self.cell(a), self.cell(b)];
                        rules = rules.constraint(Constraint::Dot(dot, cells));
                    }
                }
            }
        }
        rules
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.size + 1, index % self.size + 1).unwrap()
    }

    fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| self.cell(index)).collect()
    }

    fn digit(&self, cell: usize) -> u32 {
        self.values[cell].into()
    }

    fn digits(&self, cells: &[usize]) -> Vec<u32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    fn sum(&self, cells: &[usize]) -> u32 {
        self.digits(cells).iter().sum()
    }

    fn step(&self, cell: usize, (down, across): (isize, isize)) -> Option<usize> {
        let row = (cell / self.size).checked_add_signed(down)?;
        let col = (cell % self.size).checked_add_signed(across)?;
        (row < self.size && col < self.size).then_some(row * self.size + col)
    }

    fn beside(&self, cell: usize) -> Vec<usize> {
        let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        sides.filter_map(|side| self.step(cell, side)).collect()
    }

    fn open_cell(&mut self) -> usize {
        *self.open.choose(self.random).unwrap()
    }

    fn holder(&mut self, digit: u32) -> usize {
        let holders = (0..self.values.len()).filter(|&cell| self.digit(cell) == digit);
        *holders.collect::<Vec<_>>().choose(self.random).unwrap()
    }

    /// Mostly by king's moves. Now and then it jumps, or comes back to a cell.
    fn walk(&mut self, length: usize) -> Vec<usize> {
        let mut cells = vec![self.open_cell()];
        while cells.len() < length {
            let next = match self.random.random_range(0..24) {
                0 => cells.choose(self.random).copied(),
                1..8 => Some(self.open_cell()),
                way => {
                    let way = way % 8 + usize::from(way % 8 >= 4);
                    let step = (way as isize / 3 - 1, way as isize % 3 - 1);
                    let next = self.step(cells[cells.len() - 1], step);
                    next.filter(|next| !cells.contains(next) || self.random.random_ratio(1, 4))
                }
            };
            cells.extend(next);
        }
        cells
    }

    fn different(&mut self, most: usize) -> Vec<usize> {
        let mut cells = self.walk(most);
        cells.sort_by_key(|&cell| self.values[cell]);
        cells.dedup_by_key(|cell| self.values[*cell]);
        cells
    }

    fn extra_region(&mut self, length: usize) -> Vec<Cell> {
        let cells = match self.random.random() {
            true => self.different(length),
            false => (1..=self.size as u32).map(|d| self.holder(d)).collect(),
        };
        self.cells(&cells)
    }

    fn line(&mut self, line: Line, longest: usize) -> Option<Constraint> {
        let line = match line {
            Line::Whispers(_) => {
                Line::Whispers(self.random.random_range(2..=self.size as u32 / 2 + 1))
            }
            Line::Entropic if !self.size.is_multiple_of(3) => return None,
            Line::RegionSum if self.regions.iter().all(Option::is_none) => return None,
            line => line,
        };
        for length in (2..=longest.max(3)).rev() {
            for _ in 0..TRIES {
                let mut cells = self.walk(length);
                if matches!(line, Line::Thermometer | Line::SlowThermometer) {
                    cells.sort_by_key(|&cell| self.values[cell]);
                }
                if self.obeys_line(line, &cells) {
                    return Some(Constraint::Line(line, self.cells(&cells)));
                }
            }
        }
        None
    }

    fn obeys_line(&self, line: Line, cells: &[usize]) -> bool {
        let (digits, n) = (self.digits(cells), self.size as u32);
        let mirrored = || digits.iter().zip(digits.iter().rev());
        let (first, last) = (digits[0], digits[digits.len() - 1]);
        let inner = &digits[1..digits.len() - 1];
        let all_pairs = |reach: usize, allows: &dyn Fn(usize, usize) -> bool| {
            (0..cells.len()).all(|j| (j.saturating_sub(reach)..j).all(|i| allows(i, j)))
        };
        let gap = |i: usize, j: usize| digits[i].abs_diff(digits[j]);
        let side = |digit: u32| (digit.cmp(&first) as i32) * (digit.cmp(&last) as i32);
        match line {
            Line::Thermometer => digits.is_sorted_by(|a, b| a < b),
            Line::SlowThermometer => digits.is_sorted(),
            Line::Palindrome => mirrored().all(|(a, b)| a == b),
            Line::Renban => {
                let count = cells.iter().collect::<BTreeSet<_>>().len() as u32;
                let fits = |i, j| cells[i] == cells[j] || (1..count).contains(&gap(i, j));
                all_pairs(usize::MAX, &fits)
            }
            Line::Nabner => all_pairs(usize::MAX, &|i, j| cells[i] == cells[j] || gap(i, j) > 1),
            Line::Whispers(least) => all_pairs(1, &|i, j| gap(i, j) >= least),
            Line::Between => inner.iter().all(|&digit| side(digit) < 0),
            Line::Lockout => first.abs_diff(last) >= n / 2 && inner.iter().all(|&d| side(d) > 0),
            Line::Entropic => all_pairs(2, &|i, j| {
                (3 * digits[i]).div_ceil(n) != (3 * digits[j]).div_ceil(n)
            }),
            Line::Modular => all_pairs(2, &|i, j| gap(i, j) % 3 != 0),
            Line::RegionSum => {
                let runs = cells.chunk_by(|&a, &b| self.regions[a] == self.regions[b]);
                let sums: Vec<u32> = runs.map(|run| self.sum(run)).collect();
                sums.len() > 1 && sums.iter().all(|&sum| sum == sums[0])
            }
            Line::DoubleArrow => first + last == inner.iter().sum::<u32>(),
            Line::Zipper => mirrored().enumerate().all(|(i, (a, b))| {
                first + last == if 2 * i + 1 == cells.len() { *a } else { a + b }
            }),
            _ => unreachable!("{line:?} is not among the kinds"),
        }
    }

    fn arrow(&mut self, places: usize) -> Option<Constraint> {
        let (pill, number) = (0..TRIES).find_map(|_| {
            let pill = self.walk(places);
            let spelled: String = self.digits(&pill).iter().map(u32::to_string).collect();
            let number: u32 = spelled.parse().unwrap();
            let is_sound = pill[1..].iter().all(|&cell| cell != pill[0]);
            (is_sound && number as usize <= self.size * self.size.min(6)).then_some((pill, number))
        })?;
        let mut lines = Vec::new();
        for _ in 0..self.random.random_range(1..=2) {
            let (mut line, mut lack) = (vec![pill[0]], number);
            let mut walk = self.walk(4);
            while lack > 0 {
                let cell = match walk.pop().filter(|&cell| self.digit(cell) <= lack) {
                    Some(cell) => cell,
                    None => self.holder(lack.min(self.size as u32 - lack % 3)),
                };
                lack -= self.digit(cell);
                line.push(cell);
            }
            lines.push(self.cells(&line));
        }
        Some(Constraint::Arrow(Arrow::new(self.cells(&pill), lines)))
    }

    fn dot(&mut self, dot: Dot) -> Option<Constraint> {
        (0..TRIES).find_map(|_| {
            let dot = match dot {
                Dot::Difference(_) => Dot::Difference(self.random.random_range(DIFFERENCES)),
                Dot::Ratio(_) => Dot::Ratio(self.random.random_range(RATIOS)),
                dot => dot,
            };
            let [a, b] = self.walk(2)[..] else {
                return None;
            };
            let obeys = a != b && obeys_dot(dot, self.digit(a), self.digit(b));
            obeys.then(|| Constraint::Dot(dot, [self.cell(a), self.cell(b)]))
        })
    }

    fn mark(&mut self, mark: Mark) -> Option<Constraint> {
        (0..TRIES).find_map(|_| {
            let cell = self.open_cell();
            let obeys = self.obeys_mark(mark, cell);
            obeys.then(|| Constraint::Mark(mark, self.cell(cell)))
        })
    }

    fn obeys_mark(&self, mark: Mark, cell: usize) -> bool {
        let (digit, n) = (self.digit(cell), self.size);
        let beside = self.digits(&self.beside(cell));
        let indexes = |shares: &dyn Fn(usize) -> bool| {
            let house = || (0..n * n).filter(|&other| shares(other));
            let place = house()
                .position(|other| other == cell)
                .map(|place| place + 1);
            let target = house().nth(digit as usize - 1);
            target.is_some_and(|target| Some(self.digit(target) as usize) == place)
        };
        match mark {
            Mark::Odd => digit & 1 == 1,
            Mark::Even => digit & 1 == 0,
            Mark::Minimum => beside.iter().all(|&other| other > digit),
            Mark::Maximum => beside.iter().all(|&other| other < digit),
            Mark::ColumnIndexer => indexes(&|other| other / n == cell / n),
            Mark::RowIndexer => indexes(&|other| other % n == cell % n),
            Mark::BoxIndexer => {
                self.regions[cell].is_some()
                    && indexes(&|other| self.regions[other] == self.regions[cell])
            }
            _ => unreachable!("{mark:?} is not among the kinds"),
        }
    }

    /// It often lists a digit twice.
    fn quadruple(&mut self) -> Constraint {
        let length = self.random.random_range(2..=4);
        let mut cells = self.walk(length);
        if self.random.random_ratio(1, 3) {
            cells[1] = self.holder(self.digit(cells[0]));
        }
        let mut seen = BTreeSet::new();
        cells.retain(|&cell| seen.insert(cell));
        let listed = &cells[..self.random.random_range(1..=cells.len())];
        let digits = listed
            .iter()
            .filter_map(|&cell| Digit::new(self.values[cell]));
        Constraint::Quadruple(self.cells(&cells), digits.collect())
    }

    fn clone_pairs(&mut self, count: usize) -> Option<Constraint> {
        let originals = self.walk(count).into_iter();
        let pair = |cell: usize| [cell, self.holder(self.digit(cell))].map(|cell| self.cell(cell));
        Some(Constraint::Clone(originals.map(pair).collect()))
    }

    fn little_killer(&mut self) -> Constraint {
        let ways = [
            (Direction::UpLeft, (-1, -1)),
            (Direction::UpRight, (-1, 1)),
            (Direction::DownLeft, (1, -1)),
            (Direction::DownRight, (1, 1)),
        ];
        let &(direction, (down, across)) = ways.choose(self.random).unwrap();
        let through = self.open_cell();
        let reach = self.size as isize;
        let cells = (-reach..reach).filter_map(|i| self.step(through, (i * down, i * across)));
        let cells: Vec<usize> = cells.collect();
        Constraint::LittleKiller(self.cells(&cells), direction, self.sum(&cells))
    }

    fn outside(&mut self, clue: Outside) -> Constraint {
        let (through, n) = (self.open_cell(), self.size);
        let (row, col) = (through / n, through % n);
        let (side, cells): (Side, Vec<usize>) = match self.random.random_range(0..4) {
            0 => (Side::Left(row + 1), (row * n..row * n + n).collect()),
            1 => (Side::Right(row + 1), (row * n..row * n + n).rev().collect()),
            2 => (Side::Top(col + 1), (col..n * n).step_by(n).collect()),
            _ => (
                Side::Bottom(col + 1),
                (col..n * n).step_by(n).rev().collect(),
            ),
        };
        let digits = self.digits(&cells);
        let clue = match clue {
            Outside::Sandwich(_) => {
                let is_filling = |digit: &&u32| (2..n as u32).contains(digit);
                let from_crust = digits.iter().skip_while(is_filling);
                Outside::Sandwich(from_crust.skip(1).take_while(is_filling).sum())
            }
            Outside::XSum(_) => Outside::XSum(digits.iter().take(digits[0] as usize).sum()),
            _ => {
                let tallest = (1..=n).map(|depth| digits[..depth].iter().max());
                Outside::Skyscraper(tallest.collect::<BTreeSet<_>>().len() as u32)
            }
        };
        Constraint::Outside(clue, side)
    }

    /// Any relation at all.
    fn custom_pair(&mut self, rules: RulesBuilder) -> RulesBuilder {
        let [a, b] = self.walk(2)[..] else {
            return rules;
        };
        let rows: Vec<u32> = (0..=self.size).map(|_| self.random.random()).collect();
        let allows = |x: Digit, y: Digit| {
            rows[usize::from(x.get())] >> y.get() & 1 == 1
                || [x.get(), y.get()] == [self.values[a], self.values[b]]
        };
        match a == b {
            true => rules,
            false => rules.pair("lottery", [self.cell(a), self.cell(b)], allows),
        }
    }

    fn custom_sum(&mut self, length: usize, rules: RulesBuilder) -> RulesBuilder {
        let cells: BTreeSet<usize> = self.walk(length).into_iter().collect();
        let (mut terms, mut total) = (Vec::new(), 0);
        for cell in cells {
            let weight = *[1, 1, -1, -1, 2, -3, 10, 1000].choose(self.random).unwrap();
            terms.push((self.cell(cell), weight));
            total += weight * self.digit(cell) as i32;
        }
        rules.sum("balance", terms, total)
    }

    fn custom_automaton(&mut self, length: usize, rules: RulesBuilder) -> RulesBuilder {
        let (cells, modulus) = (self.walk(length), self.random.random_range(2..=5));
        let next = |state: u32, digit: u32| (2 * state + digit) % modulus;
        let end = self.digits(&cells).into_iter().fold(0, next);
        let step = |&state: &u32, digit: Digit| Some(next(state, digit.get().into()));
        rules.automaton("checksum", self.cells(&cells), 0, step, |&last| last == end)
    }
}

fn is_letter(dot: Dot) -> bool {
    matches!(dot, Dot::X | Dot::V)
}

pub fn obeys_dot(dot: Dot, a: u32, b: u32) -> bool {
    match dot {
        Dot::Difference(gap) => a + gap == b || b + gap == a,
        Dot::Ratio(times) => a * times == b || b * times == a,
        Dot::X => a + b == 10,
        Dot::V => a + b == 5,
        _ => unreachable!("{dot:?} is not among the kinds"),
    }
}
