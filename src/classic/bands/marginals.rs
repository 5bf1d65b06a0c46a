//! How many solutions have each candidate, in a few times the work of counting them.
//!
//! A way to fill one band stands in as many solutions as its partitions have
//! [completions](super::completions). So going through the ways once more, and crediting each to
//! its three boxes' fillings, counts all candidates together.

use super::completions::Completions;
use super::fillings::{Cells, Twins};
use super::group::Group;
use super::one_band::OneBand;
use super::partition::Partition;
use super::pieces::Pieces;
use super::product::Tables;
use super::subtotal::{STEPS_PER_UNIT_OF_WORK, Subtotal};
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel;
use crate::board::CandidateGrid;

/// It takes about this many times as long as the count.
const COST_OVER_COUNT: f64 = 6.0;

/// An entry has five times the bytes of one in a count, so the tables get this share of as many.
const TABLE_SHRINKAGE: u64 = 4;

/// By row, column and digit.
type Counts = [[[u128; 9]; 9]; 9];

pub struct Marginals {
    pieces: Pieces,
    is_transposed: bool,
    twins: Twins,
}

impl Marginals {
    /// `None` if the clues are all in one band, which leaves too many pieces.
    pub fn new(grid: &CandidateGrid) -> Option<Marginals> {
        let upright = Cells::new(grid);
        let (twins, both) = (upright.twins(), [upright.transposed(), upright]);
        if both.iter().any(|cells| OneBand::band_of(cells).is_some()) {
            return None;
        }
        let [across, upright] = both.each_ref().map(Pieces::new);
        let is_transposed = across.cost() < upright.cost();
        Some(Marginals {
            pieces: if is_transposed { across } else { upright },
            is_transposed,
            twins,
        })
    }

    /// Roughly, in nanoseconds.
    pub fn cost(&self) -> f64 {
        COST_OVER_COUNT * self.pieces.cost()
    }

    /// The counts by cell and then by digit. They are lower bounds if a limit stopped it.
    pub fn count(
        mut self,
        backend: Backend,
        threads: usize,
        watch: &Watch,
    ) -> (Vec<u128>, Option<Stopped>) {
        let (threads, pieces) = Pieces::share_out(self.cost(), threads);
        self.pieces.cut_finer(pieces, TABLE_SHRINKAGE);
        let tasks = self.pieces.task_count();
        let parts = parallel::share(threads, 0..tasks, |worker| {
            let mut counter = Counter {
                pieces: &self.pieces,
                tables: Tables::default(),
                completions: Completions::default(),
                subtotal: Subtotal::new(None, watch.clone()),
                counts: Counts::default(),
            };
            let mut ran = Ok(());
            while ran.is_ok()
                && let Some(task) = worker.next_job()
            {
                counter.subtotal.fraction_done = task as f64 / tasks as f64;
                ran = counter.add_piece(task, backend);
            }
            (counter.counts, ran.err())
        });
        let mut whole = Counts::default();
        for (counts, _) in &parts {
            let cells = whole.as_flattened_mut().as_flattened_mut().iter_mut();
            for (sum, more) in cells.zip(counts.as_flattened().as_flattened()) {
                *sum += more;
            }
        }
        (self.unfold(&whole), parts.iter().find_map(|&(_, why)| why))
    }

    /// Turns the counts upright, and shares each among twins: a folded triple has them in one order,
    /// and stands for all.
    fn unfold(&self, counts: &Counts) -> Vec<u128> {
        let twins: [Vec<usize>; 9] = std::array::from_fn(|digit| self.twins.of(digit));
        let mut unfolded = Vec::new();
        for cell in 0..81 {
            let digits = match self.is_transposed {
                true => &counts[cell % 9][cell / 9],
                false => &counts[cell / 9][cell % 9],
            };
            for twins in &twins {
                let sum: u128 = twins.iter().map(|&twin| digits[twin]).sum();
                unfolded.push(sum / twins.len() as u128);
            }
        }
        unfolded
    }
}

/// One thread's part.
struct Counter<'a> {
    pieces: &'a Pieces,
    tables: Tables,
    completions: Completions,
    subtotal: Subtotal,
    counts: Counts,
}

impl Counter<'_> {
    fn add_piece(&mut self, task: u64, backend: Backend) -> Result<(), Stopped> {
        let groups = self.pieces.groups_of(task);
        (self.pieces).fill_tables(groups, &mut self.tables, &mut self.subtotal)?;
        backend.run(
            #[inline(always)]
            || (self.completions).find(groups, &mut self.tables, &mut self.subtotal),
        )?;
        for band in 0..3 {
            if self.pieces.is_free(band) {
                self.credit_free(band, groups);
            } else {
                self.credit_ways(band, groups)?;
            }
        }
        Ok(())
    }

    fn credit_ways(&mut self, band: usize, groups: [&Group; 3]) -> Result<(), Stopped> {
        let partitions = groups.map(|group| &group.partitions[band][..]);
        let by_rows = self.pieces.fillings_by_rows(band, partitions);
        let (height, width) = (partitions[0].len(), partitions[1].len());
        let completions = &self.completions.by_band[band];
        // The solutions with each of those fillings.
        let mut credits = by_rows.each_ref().map(|lists| -> Vec<Vec<u128>> {
            lists.iter().map(|list| vec![0; list.len()]).collect()
        });
        Pieces::each_fit(&by_rows, |rows, [firsts, seconds, thirds]| {
            let [to_first, to_second, to_third] = &mut credits;
            for (&k, to_third) in thirds.iter().zip(&mut to_third[rows[2]]) {
                for (&i, to_first) in firsts.iter().zip(&mut to_first[rows[0]]) {
                    let line = &completions[(usize::from(k) * height + usize::from(i)) * width..];
                    let mut sum = 0;
                    for (&j, to_second) in seconds.iter().zip(&mut to_second[rows[1]]) {
                        let solutions = u128::from(line[usize::from(j)]);
                        *to_second += solutions;
                        sum += solutions;
                    }
                    *to_first += sum;
                    *to_third += sum;
                }
            }
            let steps = firsts.len() * seconds.len() * thirds.len();
            (self.subtotal).add(0, 1 + 2 * steps / STEPS_PER_UNIT_OF_WORK)
        })?;
        for stack in 0..3 {
            for (rows, (list, credits)) in by_rows[stack].iter().zip(&credits[stack]).enumerate() {
                for (&index, &solutions) in list.iter().zip(credits) {
                    let cols = partitions[stack][usize::from(index)];
                    let rows = Partition::from_id(rows);
                    for digit in 0..9 {
                        self.cell(band, rows.set_of(digit), stack, cols.set_of(digit))[digit] +=
                            solutions;
                    }
                }
            }
        }
        Ok(())
    }

    /// The rows of a free band come in any order, so each has a third of its column's solutions.
    fn credit_free(&mut self, band: usize, groups: [&Group; 3]) {
        let partitions = groups.map(|group| &group.partitions[band][..]);
        let (height, width) = (partitions[0].len(), partitions[1].len());
        let mut credits = partitions.map(|list| vec![0; list.len()]);
        let ways = self.tables.ways[band].chunks(width);
        for (line, (ways, completions)) in ways
            .zip(self.completions.by_band[band].chunks(width))
            .enumerate()
        {
            let mut sum = 0;
            for ((&ways, &completions), to_second) in
                ways.iter().zip(completions).zip(&mut credits[1])
            {
                let solutions = u128::from(ways / 3) * u128::from(completions);
                *to_second += solutions;
                sum += solutions;
            }
            credits[0][line % height] += sum;
            credits[2][line / height] += sum;
        }
        for stack in 0..3 {
            for (cols, &solutions) in partitions[stack].iter().zip(&credits[stack]) {
                for (row, digit) in (0..27).map(|index| (index / 9, index % 9)) {
                    self.cell(band, row, stack, cols.set_of(digit))[digit] += solutions;
                }
            }
        }
    }

    /// The counts of a cell, by its row in a band and its column in one of the pieces' stacks.
    fn cell(&mut self, band: usize, row: usize, stack: usize, col: usize) -> &mut [u128; 9] {
        &mut self.counts[3 * band + row][3 * self.pieces.place_of(stack) + col]
    }
}
