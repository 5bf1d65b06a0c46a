//! For each choice of one band's partitions, the ways to fill the other two bands.
//!
//! This is the sum of [`product`](super::product) with one factor left out, for all three bands at
//! once.

use super::group::Group;
use super::product::{LANES, Tables, Vector};
use super::subtotal::Subtotal;
use crate::base::limits::Stopped;

/// A step writes three vectors, where one of a plain sum writes none.
const WORK_OF_STEP: usize = 4;

/// So many vectors of a tile stay in the fastest cache while all their lanes are read.
const STRETCH: usize = 64;

/// A thread's memory, kept from piece to piece.
#[derive(Default)]
pub struct Completions {
    /// In the order of [`Tables::ways`].
    pub by_band: [Vec<u64>; 3],
    /// The same for the triples in the lanes, by first and second box.
    tiles: [Vec<[u64; LANES]>; 3],
    /// And for one triple of the first stack, by second box. A partition is in at most 56 triples,
    /// and a band has at most 1,728 ways, so 32 bits are enough.
    lines: [Vec<[u32; LANES]>; 3],
}

impl Completions {
    /// For the piece that these groups make, whose ways are in `tables`.
    #[inline(always)]
    pub fn find(
        &mut self,
        [first, second, third]: [&Group; 3],
        tables: &mut Tables,
        subtotal: &mut Subtotal,
    ) -> Result<(), Stopped> {
        let widths = second.partitions.each_ref().map(Vec::len);
        for (band, &width) in widths.iter().enumerate() {
            reset(&mut self.by_band[band], tables.ways[band].len(), 0);
            reset(&mut self.lines[band], width, [0; LANES]);
        }
        for lanes in third.triples.chunks(LANES) {
            tables.load_tiles([first, second], lanes);
            for (tile, ways) in self.tiles.iter_mut().zip(&tables.tiles) {
                reset(tile, ways.len(), [0; LANES]);
            }
            for (triple, &weight) in first.triples.iter().zip(&first.weights) {
                let starts = [0, 1, 2].map(|band| usize::from(triple[band]) * widths[band]);
                let ways = [0, 1, 2].map(|band| &tables.tiles[band][starts[band]..]);
                self.fill_lines(ways, &second.triples);
                self.empty_lines_into_tiles(starts, weight as u32);
                subtotal.add(0, 1 + WORK_OF_STEP * second.triples.len())?;
            }
            self.store_tiles(lanes);
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_lines(&mut self, [a, b, c]: [&[Vector]; 3], triples: &[[u16; 3]]) {
        let [without_a, without_b, without_c] = &mut self.lines;
        for triple in triples {
            let [i, j, k] = triple.map(usize::from);
            add_products(&mut without_a[i], b[j], c[k]);
            add_products(&mut without_b[j], a[i], c[k]);
            add_products(&mut without_c[k], a[i], b[j]);
        }
    }

    #[inline(always)]
    fn empty_lines_into_tiles(&mut self, starts: [usize; 3], weight: u32) {
        for ((tile, line), start) in self.tiles.iter_mut().zip(&mut self.lines).zip(starts) {
            for (sums, more) in tile[start..].iter_mut().zip(line) {
                let more = std::mem::replace(more, [0; LANES]);
                for lane in 0..LANES {
                    sums[lane] += u64::from(more[lane]) * u64::from(weight);
                }
            }
        }
    }

    #[inline(always)]
    fn store_tiles(&mut self, lanes: &[[u16; 3]]) {
        for (band, (table, tile)) in self.by_band.iter_mut().zip(&self.tiles).enumerate() {
            for (stretch, vectors) in tile.chunks(STRETCH).enumerate() {
                for (lane, triple) in lanes.iter().enumerate() {
                    let start = usize::from(triple[band]) * tile.len() + STRETCH * stretch;
                    for (sum, vector) in table[start..].iter_mut().zip(vectors) {
                        *sum += vector[lane % LANES];
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn add_products(sums: &mut [u32; LANES], a: Vector, b: Vector) {
    for lane in 0..LANES {
        sums[lane] += u32::from(a[lane]) * u32::from(b[lane]);
    }
}

fn reset<T: Clone>(list: &mut Vec<T>, length: usize, zero: T) {
    list.clear();
    list.resize(length, zero);
}
