//! The sum of the products of three bands' ways, with a triple of the last stack in each SIMD lane.

use super::group::Group;
use super::subtotal::Subtotal;
use crate::base::limits::Stopped;

pub const LANES: usize = 32;
pub type Vector = [u16; LANES];

/// So many vectors of a tile stay in the fastest cache while all their lanes are written.
const STRETCH: usize = 256;

/// A thread's memory, kept from piece to piece.
#[derive(Default)]
pub struct Tables {
    /// For each band, by the partitions of its third, first and second box.
    pub ways: [Vec<u16>; 3],
    /// The same for the triples in the lanes, by first and second box.
    pub tiles: [Vec<Vector>; 3],
}

impl Tables {
    /// Puts these triples of the third stack in the lanes.
    #[inline(always)]
    pub fn load_tiles(&mut self, [first, second]: [&Group; 2], lanes: &[[u16; 3]]) {
        for (band, (tile, ways)) in self.tiles.iter_mut().zip(&self.ways).enumerate() {
            let pairs = first.partitions[band].len() * second.partitions[band].len();
            tile.clear();
            tile.resize(pairs, [0; LANES]);
            for (stretch, vectors) in tile.chunks_mut(STRETCH).enumerate() {
                for (lane, triple) in lanes.iter().enumerate() {
                    let ways = &ways[usize::from(triple[band]) * pairs + STRETCH * stretch..];
                    for (vector, &ways) in vectors.iter_mut().zip(ways) {
                        vector[lane % LANES] = ways;
                    }
                }
            }
        }
    }
}

/// Adds up the piece that these groups make, whose ways are in `tables`.
#[inline(always)]
pub fn sum(
    [first, second, third]: [&Group; 3],
    tables: &mut Tables,
    subtotal: &mut Subtotal,
) -> Result<(), Stopped> {
    let largest = |ways: &Vec<u16>| u64::from(ways.iter().copied().max().unwrap_or(0));
    let most = tables.ways.each_ref().map(largest);
    let mut bands = [0, 1, 2];
    bands.sort_by_key(|&band| most[band]);
    // How many products a lane of 32 bits can add up, if the smaller two factors make at most 16
    // bits.
    let Some(run) = u64::from(u32::MAX).checked_div(most.iter().product()) else {
        return Ok(());
    };
    let is_narrow = most[bands[0]] * most[bands[1]] <= u64::from(u16::MAX);
    let in_band_order = |triple: &[u16; 3]| bands.map(|band| usize::from(triple[band]));
    let seconds: Vec<[usize; 3]> = second.triples.iter().map(in_band_order).collect();

    for lanes in third.triples.chunks(LANES) {
        tables.load_tiles([first, second], lanes);
        for (triple, &weight) in first.triples.iter().zip(&first.weights) {
            let lines = bands.map(|band| {
                let width = second.partitions[band].len();
                &tables.tiles[band][usize::from(triple[band]) * width..][..width]
            });
            let mut sum = 0;
            if is_narrow {
                for seconds in seconds.chunks(run as usize) {
                    sum += narrow_sum(lines, seconds);
                }
            } else {
                sum = wide_sum(lines, &seconds);
            }
            subtotal.add(u128::from(sum) * u128::from(weight), 1 + seconds.len())?;
        }
    }
    Ok(())
}

/// Twice as many lanes fit a register as in [`wide_sum`], but the caller must rule out overflow.
#[inline(always)]
fn narrow_sum([a, b, c]: [&[Vector]; 3], triples: &[[usize; 3]]) -> u64 {
    let mut sums = [0u32; LANES];
    for &[i, j, k] in triples {
        let (a, b, c) = (&a[i], &b[j], &c[k]);
        for lane in 0..LANES {
            sums[lane] += u32::from(a[lane] * b[lane]) * u32::from(c[lane]);
        }
    }
    sums.into_iter().map(u64::from).sum()
}

#[inline(always)]
fn wide_sum([a, b, c]: [&[Vector]; 3], triples: &[[usize; 3]]) -> u64 {
    let mut sums = [0u64; LANES];
    for &[i, j, k] in triples {
        let (a, b, c) = (&a[i], &b[j], &c[k]);
        for lane in 0..LANES {
            sums[lane] += u64::from(u32::from(a[lane]) * u32::from(b[lane])) * u64::from(c[lane]);
        }
    }
    sums.into_iter().sum()
}
