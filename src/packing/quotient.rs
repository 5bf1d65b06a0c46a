//! The packings that one symmetry leaves as they are, as a smaller packing puzzle.
//!
//! With a placement, such a packing has all its images: its *orbit*. So the orbits that do not
//! overlap themselves are the placements of the smaller puzzle, and the orbits of cells its cells.
//!
//! ```text
//!     A A | A A         . B | B .        . C | C C
//!     two dominoes      one domino       a bar that overlaps its mirror image
//! ```
//!
//! An orbit's *weight* is the number of copies of a piece that it takes. Bounds count options and
//! know no weights, so each weight of a piece is a *kind* with an item of its own, and the copies
//! are shared among the kinds in every possible way. Three dominoes are A and B, or three of B.
//! The ways are few, since a light orbit lies on the mirror or the axis.

use std::collections::BTreeMap;

use super::model::{self, Item};
use super::piece::Copies;
use super::puzzle::{Placed, Puzzle};
use super::symmetry::Symmetry;
use crate::cover::Model;

pub struct Quotient {
    cells: usize,
    /// Their pieces are the numbers of kinds.
    orbits: Vec<Placed>,
    /// By piece, and then by weight.
    kinds: Vec<Kind>,
    /// The cells of the board that light orbits can cover.
    room: usize,
}

struct Kind {
    /// Of pieces that the symmetry exchanges, the first stands for all.
    piece: usize,
    quota: Option<Copies>,
    weight: u32,
    /// Whether it has a quota, which it shares with a heavier kind.
    is_light: bool,
    /// How many orbits there are, and the cells of the board under each.
    orbits: usize,
    area: usize,
}

/// How many orbits of each light kind are to be used. The heaviest kinds take the other copies.
pub type Share = Vec<u32>;

/// `start`, and its images until they come round to it.
fn cycle<T: PartialEq>(start: T, image: impl Fn(&T) -> T) -> Vec<T> {
    let mut members = vec![start];
    loop {
        let next = image(&members[members.len() - 1]);
        if next == members[0] {
            return members;
        }
        members.push(next);
    }
}

/// The weight and the cells of the orbit that `placed` is the first of, unless it overlaps itself.
fn orbit_from(placed: &Placed, symmetry: &Symmetry) -> Option<(u32, Vec<usize>)> {
    let members = cycle(placed.clone(), |member| symmetry.apply(member));
    if members.iter().any(|member| member < placed) {
        return None;
    }
    let copies = members.iter().filter(|member| member.piece == placed.piece);
    let weight = copies.count() as u32;
    let mut cells: Vec<usize> = members.into_iter().flat_map(|one| one.cells).collect();
    cells.sort_unstable();
    cells.is_sorted_by(|a, b| a < b).then_some((weight, cells))
}

impl Quotient {
    /// `None` if a piece that must be used has no orbit.
    pub fn new(puzzle: &Puzzle, symmetry: &Symmetry) -> Option<Quotient> {
        let mut by_kind: BTreeMap<(usize, u32), Vec<Vec<usize>>> = BTreeMap::new();
        for placed in &puzzle.placements {
            if let Some((weight, cells)) = orbit_from(placed, symmetry)
                && weight <= puzzle.pieces[placed.piece].copies.most
            {
                let kind = (placed.piece, weight);
                by_kind.entry(kind).or_default().push(cells);
            }
        }

        let mut kinds = Vec::new();
        for (piece, copies) in puzzle.pieces.iter().map(|piece| piece.copies).enumerate() {
            let partners = cycle(piece, |&piece| symmetry.pieces[piece]);
            let own = by_kind.range((piece, 0)..(piece + 1, 0));
            let heaviest = own.clone().map(|(&(_, weight), _)| weight).max();
            if heaviest.is_none() && copies.least > 0 && partners.iter().min() == Some(&piece) {
                return None;
            }
            let quota = partners.iter().find_map(|&piece| puzzle.quotas[piece]);
            kinds.extend(own.map(|(&(_, weight), orbits)| Kind {
                piece,
                quota,
                weight,
                is_light: quota.is_some() && Some(weight) < heaviest,
                orbits: orbits.len(),
                area: orbits[0].len(),
            }));
        }

        // The first cell of each orbit stands for the others.
        let firsts: Vec<usize> = (0..puzzle.board.size())
            .filter(|cell| cycle(*cell, |&cell| symmetry.cells[cell]).iter().min() == Some(cell))
            .collect();
        let mut is_room = vec![false; puzzle.board.size()];
        let mut orbits = Vec::new();
        for (kind, members) in by_kind.into_values().enumerate() {
            for cells in members {
                for &cell in &cells {
                    is_room[cell] |= kinds[kind].is_light;
                }
                let numbers = cells.iter().flat_map(|cell| firsts.binary_search(cell));
                orbits.push(Placed {
                    piece: kind,
                    cells: numbers.collect(),
                });
            }
        }
        Some(Quotient {
            cells: firsts.len(),
            orbits,
            kinds,
            room: is_room.into_iter().filter(|&is_room| is_room).count(),
        })
    }

    /// Every share that the light orbits have copies and room for.
    pub fn shares(&self) -> impl Iterator<Item = Share> {
        std::iter::successors(Some(vec![0; self.kinds.len()]), |share| {
            // As an odometer counts.
            let mut share = share.clone();
            for light in (0..share.len()).filter(|&kind| self.kinds[kind].is_light) {
                share[light] += 1;
                if self.allows(&share, light) {
                    return Some(share);
                }
                share[light] = 0;
            }
            None
        })
    }

    /// Whether a share is still possible, now that it has one more orbit of the kind `raised`.
    fn allows(&self, share: &Share, raised: usize) -> bool {
        let kind = &self.kinds[raised];
        let used = self.kinds.iter().zip(share);
        let area: usize = used.map(|(kind, &used)| kind.area * used as usize).sum();
        let most = kind.quota.map_or(0, |quota| quota.most);
        share[raised] as usize <= kind.orbits
            && area <= self.room
            && self.light_copies(share, kind.piece) <= most
    }

    fn light_copies(&self, share: &Share, piece: usize) -> u32 {
        let own = (self.kinds.iter().zip(share)).filter(|(kind, _)| kind.piece == piece);
        own.map(|(kind, used)| kind.weight * used).sum()
    }

    /// The model of the packings with this share, unless it leaves copies that no orbits can take.
    pub fn model(&self, share: &Share) -> Option<Model<Item, &Placed>> {
        let mut quotas = Vec::new();
        for (kind, &used) in self.kinds.iter().zip(share) {
            quotas.push(match kind.quota {
                None => None,
                Some(_) if kind.is_light => Some(Copies::exactly(used)),
                Some(quota) => {
                    let taken = self.light_copies(share, kind.piece);
                    let least = quota.least.saturating_sub(taken).div_ceil(kind.weight);
                    let most = (quota.most - taken) / kind.weight;
                    if least > most {
                        return None;
                    }
                    Some(Copies::between(least, most))
                }
            });
        }
        Some(model::build(self.cells, &quotas, &self.orbits))
    }
}
