//! A grid whose clues all lie in one band: each way to fill that band counts for the completions of
//! its class.

use super::fillings::{Cells, Twins};
use super::free::{COMPLETIONS, FREE, SHAPES};
use super::partition::Partition;
use super::subtotal::{STEPS_PER_UNIT_OF_WORK, Subtotal};
use crate::base::limits::Stopped;

/// In nanoseconds: looking up the completions of three shapes, and adding them.
const COST_OF_LOOKUP: f64 = 2.0;

/// The fillings of a box that have the same rows: each shape of their columns, and how many have
/// it.
type Shapes = Vec<(usize, u64)>;

pub struct OneBand {
    /// By box, and by the id of its rows.
    boxes: [Vec<Shapes>; 3],
    /// Each row partition of the first box, with one of its partners, is a task.
    first_rows: Vec<Partition>,
    /// The first box has its twin digits in order, which stands for this many.
    relabellings: u64,
}

impl OneBand {
    /// The band that has all the clues, if one does.
    pub fn band_of(cells: &Cells) -> Option<usize> {
        let has_all_clues =
            |&band: &usize| (0..3).all(|other| other == band || cells.follows_from(other, band));
        (0..3).find(has_all_clues)
    }

    /// `None` if the clues are not all in one band.
    pub fn new(cells: &Cells) -> Option<OneBand> {
        let band = OneBand::band_of(cells)?;
        let twins = cells.twins();
        let boxes = [
            shapes_by_rows(cells, band, 0, &twins),
            shapes_by_rows(cells, band, 1, &Twins::NONE),
            shapes_by_rows(cells, band, 2, &Twins::NONE),
        ];
        let can_be_first = |rows: &Partition| !boxes[0][rows.id()].is_empty();
        Some(OneBand {
            first_rows: Partition::all().filter(can_be_first).collect(),
            boxes,
            relabellings: twins.weight(|digit| digit)?,
        })
    }

    /// Roughly, in nanoseconds.
    pub fn cost(&self) -> f64 {
        let mut lookups = (Partition::COUNT * Partition::PARTNERS) as f64;
        for by_rows in &self.boxes {
            let shapes: usize = by_rows.iter().map(Vec::len).sum();
            lookups *= shapes as f64 / Partition::COUNT as f64;
        }
        COST_OF_LOOKUP * lookups
    }

    pub fn task_count(&self) -> u64 {
        (Partition::PARTNERS * self.first_rows.len()) as u64
    }

    pub fn count(&self, task: u64, subtotal: &mut Subtotal) -> Result<(), Stopped> {
        let rows = self.first_rows[task as usize / Partition::PARTNERS];
        let [second, third] = rows.partners()[task as usize % Partition::PARTNERS];
        let (second, third) = (&self.boxes[1][second.id()], &self.boxes[2][third.id()]);
        let (free, completions): (_, &[[u64; SHAPES]]) = (&*FREE, &COMPLETIONS);
        let work = 1 + second.len() * third.len() / STEPS_PER_UNIT_OF_WORK;

        for &(i, first_count) in &self.boxes[0][rows.id()] {
            let mut sum = 0;
            for &(j, second_count) in second {
                let by_third = &completions[free.seen_from(i, j)];
                let completed = |&(k, count): &(usize, u64)| count * by_third[free.seen_from(i, k)];
                sum += second_count * third.iter().map(completed).sum::<u64>();
            }
            let weight = first_count * self.relabellings;
            subtotal.add(u128::from(sum) * u128::from(weight), work)?;
        }
        Ok(())
    }
}

/// A box's fillings, by the id of their rows.
fn shapes_by_rows(cells: &Cells, band: usize, stack: usize, twins: &Twins) -> Vec<Shapes> {
    let mut by_rows = vec![Shapes::new(); Partition::IDS];
    cells.each_filling(band, stack, twins, &mut |rows, cols| {
        let (shapes, shape) = (&mut by_rows[rows.id()], FREE.shape(cols));
        match shapes.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, count)) => *count += 1,
            None => shapes.push((shape, 1)),
        }
    });
    by_rows
}
