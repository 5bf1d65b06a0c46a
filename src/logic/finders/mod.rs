//! The finders, a family to a file. They speak of houses and peers, so they hold under any rules; only those of
//! `uniqueness` assume more.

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

use super::sink::Flow;

/// Visits each way to choose `count` of `sets` whose union has at most `most` bits, with the chosen sets' indices as
/// bits, and that union. Empty sets are never chosen. Subsets, fish and almost locked sets are all this search.
fn choose(sets: &[u32], count: usize, most: usize, visit: &mut impl FnMut(u32, u32) -> Flow) -> Flow {
    fn extend(
        sets: &[u32],
        left: usize,
        most: usize,
        (chosen, union): (u32, u32),
        visit: &mut impl FnMut(u32, u32) -> Flow,
    ) -> Flow {
        if left == 0 {
            return visit(chosen, union);
        }
        for (index, &set) in sets.iter().enumerate().skip(left - 1) {
            if set != 0 && (union | set).count_ones() as usize <= most {
                extend(&sets[..index], left - 1, most, (chosen | 1 << index, union | set), visit)?;
            }
        }
        Flow::Continue(())
    }
    extend(sets, count, most, (0, 0), visit)
}

/// The indices of the bits that are set.
fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
