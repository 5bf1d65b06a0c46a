//! A grid whose clues all lie in one band: each way to fill that band counts for the completions of
//! its class.

use super::Tally;
use super::fillings::{Cells, Twins};
use super::free::{COMPLETIONS, FREE, SHAPES};
use super::partition::Partition;
use crate::base::limits::Stopped;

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
    pub fn new(cells: &Cells) -> Option<OneBand> {
        let band = (0..3)
            .find(|&band| (0..3).all(|other| other == band || cells.follows_from(other, band)))?;
        let twins = cells.twins();
        let boxes: [Vec<Shapes>; 3] = std::array::from_fn(|stack| {
            let mut by_rows = vec![Shapes::new(); Partition::IDS];
            cells.each_filling(
                band,
                stack,
                if stack == 0 { &twins } else { &Twins::NONE },
                &mut |rows, cols| {
                    let (shapes, shape) = (&mut by_rows[rows.id()], FREE.shape(cols));
                    match shapes.iter_mut().find(|(known, _)| *known == shape) {
                        Some((_, count)) => *count += 1,
                        None => shapes.push((shape, 1)),
                    }
                },
            );
            by_rows
        });
        let first_rows = Partition::all()
            .filter(|rows| !boxes[0][rows.id()].is_empty())
            .collect();
        Some(OneBand {
            boxes,
            first_rows,
            relabellings: twins.weight(|digit| digit)?,
        })
    }

    pub fn cost(&self) -> f64 {
        let mean =
            |shapes: &Vec<Shapes>| shapes.iter().map(Vec::len).sum::<usize>() as f64 / 1680.0;
        2.0 * 1680.0 * 56.0 * self.boxes.iter().map(mean).product::<f64>()
    }

    pub fn task_count(&self) -> u64 {
        56 * self.first_rows.len() as u64
    }

    pub fn count(&self, task: u64, tally: &mut Tally) -> Result<(), Stopped> {
        let rows = self.first_rows[task as usize / 56];
        let [second, third] = rows.partners()[task as usize % 56];
        let (second, third) = (&self.boxes[1][second.id()], &self.boxes[2][third.id()]);
        let (free, completions): (_, &[[u64; SHAPES]]) = (&*FREE, &COMPLETIONS);
        for &(i, first_count) in &self.boxes[0][rows.id()] {
            let with_second = |&(j, count): &(usize, u64)| {
                let row = &completions[free.seen_from(i, j)];
                count
                    * third
                        .iter()
                        .map(|&(k, count)| count * row[free.seen_from(i, k)])
                        .sum::<u64>()
            };
            let sum: u64 = second.iter().map(with_second).sum();
            tally.add(
                u128::from(sum) * u128::from(first_count * self.relabellings),
                1 + second.len() * third.len() / 8,
            )?;
        }
        Ok(())
    }
}
