//! The finders, a family to a file. They speak of houses and peers, so they hold under any rules;
//! only those of `uniqueness` assume more.

pub mod als;
pub mod chains;
pub mod coloring;
pub mod fish;
pub mod forcing;
mod implications;
pub mod intersections;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod sue_de_coq;
pub mod uniqueness;
pub mod variants;
pub mod wings;

use smallvec::SmallVec;

use super::sink::Flow;
use crate::board::MAX_SIZE;

/// A short list of indices, which seldom allocates.
type Numbers = SmallVec<[usize; 12]>;

/// Something for each cell of a house, or for each digit, without allocating.
type Few<T> = SmallVec<[T; MAX_SIZE]>;

/// Visits each way to choose `count` of `sets`, one or more, whose union has at most `most` bits,
/// with the chosen sets' indices as bits, and that union. Empty sets are never chosen. Subsets,
/// fish and almost locked sets are all this search.
fn choose(
    sets: &[u32],
    count: usize,
    most: usize,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    /// `open` has a bit for each set that may still be chosen.
    fn extend(
        sets: &[u32],
        open: u32,
        left: usize,
        most: u32,
        (chosen, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        let fitting = bits(open).fold(0, |all, index| {
            all | u32::from((union | sets[index]).count_ones() <= most) << index
        });
        for index in bits(fitting).skip(left - 1) {
            let so_far = (chosen | 1 << index, union | sets[index]);
            match left {
                1 => visit(so_far.0, so_far.1)?,
                _ => extend(
                    sets,
                    fitting & ((1 << index) - 1),
                    left - 1,
                    most,
                    so_far,
                    visit,
                )?,
            }
        }
        Flow::Continue(())
    }
    let open = sets
        .iter()
        .enumerate()
        .fold(0, |open, (index, &set)| open | u32::from(set != 0) << index);
    extend(sets, open, count, most as u32, (0, 0), visit)
}

/// The indices of the bits that are set.
fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
