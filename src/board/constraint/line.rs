//! Lines. Digits may repeat along one unless its rule says not.

use super::filled::Filled;
use super::kind::Kind;
use crate::board::relation::{Lowering, Table};
use crate::board::{Cell, DigitSet};

/// A nabner line with more sets of digits than this is said pair by pair.
const MAX_NABNER_SETS: usize = 256;

/// The rule of a line, on a grid of side `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Line {
    /// Digits rise from the first cell.
    Thermometer,
    /// Digits never fall from the first cell.
    SlowThermometer,
    /// The digits are the same from both ends.
    Palindrome,
    /// The digits are different and consecutive, in any order.
    Renban,
    /// No two digits are equal or consecutive.
    Nabner,
    /// Neighbours on the line differ by at least this much. The usual gap is `n / 2`, rounded up.
    Whispers(u32),
    /// The inner digits lie strictly between the ends.
    Between,
    /// The ends differ by at least `n / 2`, rounded down, and the inner digits lie strictly outside
    /// them.
    Lockout,
    /// Cells one or two steps apart are in different thirds of the digits. `n` is a multiple of 3.
    Entropic,
    /// Cells one or two steps apart differ modulo 3.
    Modular,
    /// Each run of the line through a region has the same sum.
    RegionSum,
    /// The ends add up to the sum of the inner digits.
    DoubleArrow,
    /// Cells equally far from the middle have the same sum, which a middle cell equals.
    Zipper,
}

impl Line {
    pub(super) fn kind(self) -> Kind {
        match self {
            Line::Thermometer => Kind::Thermometer,
            Line::SlowThermometer => Kind::SlowThermometer,
            Line::Palindrome => Kind::Palindrome,
            Line::Renban => Kind::Renban,
            Line::Nabner => Kind::Nabner,
            Line::Whispers(_) => Kind::Whispers,
            Line::Between => Kind::Between,
            Line::Lockout => Kind::Lockout,
            Line::Entropic => Kind::Entropic,
            Line::Modular => Kind::Modular,
            Line::RegionSum => Kind::RegionSum,
            Line::DoubleArrow => Kind::DoubleArrow,
            Line::Zipper => Kind::Zipper,
        }
    }

    /// There are two cells or more.
    pub(super) fn holds(self, cells: &[Cell], grid: Filled) -> bool {
        let (digits, n) = (grid.digits(cells), grid.size());
        let last = digits.len() - 1;
        let (low, high) = (digits[0].min(digits[last]), digits[0].max(digits[last]));
        let inner = &digits[1..last];
        let steps_apart = |steps: usize, allows: &dyn Fn(u32, u32) -> bool| {
            (steps..=last).all(|i| allows(digits[i - steps], digits[i]))
        };
        let spreads = |group: &dyn Fn(u32) -> u32| {
            (1..=2).all(|steps| steps_apart(steps, &|a, b| group(a) != group(b)))
        };
        let gaps_of_set = || {
            let mut set = grid.digits(&each_once(cells));
            set.sort_unstable();
            (1..set.len()).map(move |i| set[i] - set[i - 1])
        };
        match self {
            Line::Thermometer => steps_apart(1, &|a, b| a < b),
            Line::SlowThermometer => steps_apart(1, &|a, b| a <= b),
            Line::Palindrome => digits.iter().eq(digits.iter().rev()),
            Line::Renban => gaps_of_set().all(|gap| gap == 1),
            Line::Nabner => gaps_of_set().all(|gap| gap > 1),
            Line::Whispers(gap) => steps_apart(1, &|a, b| a.abs_diff(b) >= gap),
            Line::Between => inner.iter().all(|&digit| low < digit && digit < high),
            Line::Lockout => {
                high - low >= n / 2 && inner.iter().all(|&digit| digit < low || high < digit)
            }
            Line::Entropic => spreads(&|digit| (digit - 1) / (n / 3)),
            Line::Modular => spreads(&|digit| digit % 3),
            Line::RegionSum => {
                let region = |&cell: &Cell| grid.regions.labels[grid.regions.index(cell)];
                let runs = cells.chunk_by(|a, b| region(a) == region(b));
                all_equal(runs.map(|run| grid.sum(run)))
            }
            Line::DoubleArrow => low + high == inner.iter().sum::<u32>(),
            Line::Zipper => all_equal((0..=last / 2).map(|i| match last - i {
                opposite if opposite == i => digits[i],
                opposite => digits[i] + digits[opposite],
            })),
        }
    }

    pub(super) fn lower(self, line: &[Cell], out: &mut Lowering) -> Result<(), String> {
        let (cells, n) = (out.regions.indices(line), out.size as u32);
        let last = cells.len() - 1;
        match self {
            Line::Thermometer => steps_apart(1, &cells, out, |a, b| a < b),
            Line::SlowThermometer => steps_apart(1, &cells, out, |a, b| a <= b),
            Line::Palindrome => {
                for i in 0..cells.len() / 2 {
                    out.pair([cells[i], cells[last - i]], |a, b| a == b);
                }
            }
            Line::Renban => renban(out.regions.indices(&each_once(line)), out)?,
            Line::Nabner => nabner(out.regions.indices(&each_once(line)), out)?,
            Line::Whispers(gap) => steps_apart(1, &cells, out, |a, b| a.abs_diff(b) >= gap),
            Line::Between => by_ends(&cells, 0, out, |low, digit, high| {
                low < digit && digit < high
            })?,
            Line::Lockout => by_ends(&cells, n / 2, out, |low, digit, high| {
                digit < low || high < digit
            })?,
            Line::Entropic => spread(&cells, out, |digit| (digit - 1) / (n / 3)),
            Line::Modular => spread(&cells, out, |digit| digit % 3),
            Line::RegionSum => {
                let labels = &out.regions.labels;
                let runs = cells.chunk_by(|&a, &b| labels[a] == labels[b]);
                same_sum(runs.map(<[usize]>::to_vec).collect(), out);
            }
            Line::DoubleArrow => out.equal_sums(&[cells[0], cells[last]], &cells[1..last]),
            Line::Zipper => {
                let tooth = |i: usize| match last - i {
                    opposite if opposite == i => vec![cells[i]],
                    opposite => vec![cells[i], cells[opposite]],
                };
                same_sum((0..=last / 2).map(tooth).collect(), out);
            }
        }
        Ok(())
    }
}

/// A line that is about its set of digits may be drawn as a loop, or branch.
fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn all_equal(mut numbers: impl Iterator<Item = u32>) -> bool {
    let first = numbers.next();
    numbers.all(|number| Some(number) == first)
}

fn steps_apart(
    steps: usize,
    cells: &[usize],
    out: &mut Lowering,
    allows: impl Fn(u32, u32) -> bool,
) {
    for run in cells.windows(steps + 1) {
        out.pair([run[0], run[steps]], &allows);
    }
}

/// Any three cells in a row are in the three groups, so every third cell is in the same one.
fn spread(cells: &[usize], out: &mut Lowering, group: impl Fn(u32) -> u32) {
    steps_apart(1, cells, out, |a, b| group(a) != group(b));
    steps_apart(2, cells, out, |a, b| group(a) != group(b));
    steps_apart(3, cells, out, |a, b| group(a) == group(b));
}

fn renban(cells: Vec<usize>, out: &mut Lowering) -> Result<(), String> {
    let length = cells.len() as u32;
    let size = out.size;
    let run = |low: u32| DigitSet::such_that(size, |digit| (low..low + length).contains(&digit));
    let runs = (1..=size as u32).map(run);
    let runs = runs.filter(|run| run.len() == length as usize);
    out.distinct(cells.clone());
    out.table(Table::of_sets(cells, runs))
}

fn nabner(cells: Vec<usize>, out: &mut Lowering) -> Result<(), String> {
    out.distinct(cells.clone());
    // Sets grow upward, by each digit that leaves a gap behind it and room for the rest.
    let mut sets = vec![DigitSet::EMPTY];
    for later in (0..cells.len()).rev() {
        let mut longer = Vec::new();
        for &set in &sets {
            let above = set.last().map_or(0, |last| last.index() + 2);
            let room = above..out.size.saturating_sub(2 * later);
            longer.extend(room.map(|index| set | DigitSet::of_bits(1 << index)));
        }
        sets = longer;
        if sets.len() > MAX_NABNER_SETS {
            for steps in 1..cells.len() {
                steps_apart(steps, &cells, out, |a, b| a.abs_diff(b) > 1);
            }
            return Ok(());
        }
    }
    out.table(Table::of_sets(cells, sets))
}

/// Reads the two ends, which differ by at least `gap`, and then holds each inner digit to them.
fn by_ends(
    cells: &[usize],
    gap: u32,
    out: &mut Lowering,
    allows: impl Fn(u32, u32, u32) -> bool,
) -> Result<(), String> {
    let mut ends_first = cells.to_vec();
    ends_first.rotate_right(1);
    let step = |&(low, high): &(u32, u32), place: usize, digit: u32| match place {
        0 => Some((digit, digit)),
        1 => (digit.abs_diff(low) >= gap).then_some((low.min(digit), high.max(digit))),
        _ => allows(low, digit, high).then_some((low, high)),
    };
    out.automaton(ends_first, (0, 0), step, |_| true)
}

/// The shortest run knows its sum best, so each of the others is held to that.
fn same_sum(mut runs: Vec<Vec<usize>>, out: &mut Lowering) {
    runs.sort_by_key(Vec::len);
    for run in &runs[1..] {
        out.equal_sums(&runs[0], run);
    }
}
