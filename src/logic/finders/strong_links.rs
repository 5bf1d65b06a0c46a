//! Strong links on one digit.
//!
//! Split a digit's places in a house into two parts: if it is not in one, it is in the other. That
//! is of use where each part is one cell (a *conjugate pair*), or several that share a second house
//! (a *group*), since only then do other cells see a whole part.

use crate::board::{Cells, Digit};
use crate::logic::board::Board;

/// Room for a link each way round in each of the 27 houses of 9x9, and for some groups.
const USUAL_LINKS: usize = 64;

/// If the digit is not in `from`, it is in `to`.
#[derive(Clone, Copy)]
pub struct StrongLink<const W: usize> {
    pub house: usize,
    pub from: Cells<W>,
    pub to: Cells<W>,
}

impl<const W: usize> StrongLink<W> {
    pub fn cells(&self) -> Cells<W> {
        self.from | self.to
    }

    pub fn is_grouped(&self) -> bool {
        self.cells().len() > 2
    }
}

/// Whether a part of a link may be a group.
#[derive(Clone, Copy, PartialEq)]
pub enum Groups {
    Without,
    With,
}

/// Every link, both ways round.
pub fn strong_links<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    groups: Groups,
) -> Vec<StrongLink<W>> {
    let mut links: Vec<StrongLink<W>> = Vec::with_capacity(USUAL_LINKS);
    for (house, &cells) in board.houses.iter().enumerate() {
        let places = cells & board.places(digit);
        let Some(first_place) = places.first() else {
            continue;
        };
        let first_link = links.len();
        let mut split_off = |from: Cells<W>| {
            if links[first_link..].iter().all(|link| link.from != from) {
                let to = places - from;
                links.push(StrongLink { house, from, to });
                links.push(StrongLink {
                    house,
                    from: to,
                    to: from,
                });
            }
        };
        if places.len() == 2 {
            split_off(Cells::of(first_place));
        } else if groups == Groups::With {
            // One of the two parts has the first place.
            for crossing in board.houses_with(Cells::of(first_place)) {
                let part = places & board.houses[crossing];
                if board.houses_with(places - part).any(|other| other != house) {
                    split_off(part);
                }
            }
        }
    }
    links
}
