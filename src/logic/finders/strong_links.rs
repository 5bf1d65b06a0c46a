//! Strong links on one digit, and the patterns made of two: skyscraper, two-string kite and empty
//! rectangle.

use crate::board::Digit;
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Claim, Flow, Sink, Term, house, reason};

/// A house's places for a digit, in two parts. If it is not in one, it is in the other.
#[derive(Clone, Copy)]
pub struct Link<const W: usize> {
    pub house: usize,
    pub from: Cells<W>,
    pub to: Cells<W>,
}

impl<const W: usize> Link<W> {
    fn is_grouped(&self) -> bool {
        (self.from | self.to).len() > 2
    }
}

/// Every link, both ways round. Each part is one cell or, if `grouped`, may be several that share
/// another house.
pub fn links<const W: usize>(board: &Board<W>, digit: Digit, grouped: bool) -> Vec<Link<W>> {
    let mut links: Vec<Link<W>> = Vec::with_capacity(64);
    for (house, &cells) in board.houses.iter().enumerate() {
        let (places, known) = (cells & board.places(digit), links.len());
        let mut add = |part: Cells<W>| {
            if links[known..].iter().all(|link| link.from != part) {
                links.extend(
                    [(part, places - part), (places - part, part)].map(|(from, to)| Link {
                        house,
                        from,
                        to,
                    }),
                );
            }
        };
        if places.len() == 2 {
            places.iter().for_each(|cell| add(Cells::of(cell)));
        } else if let Some(first) = places.first().filter(|_| grouped) {
            // One of the two parts has the first place.
            let parts = board
                .houses_with(Cells::of(first))
                .map(|other| places & board.houses[other]);
            parts
                .filter(|&part| board.houses_with(places - part).any(|other| other != house))
                .for_each(add);
        }
    }
    links
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Skyscraper,
    Kite,
    EmptyRectangle,
}

pub fn pairs<const W: usize>(board: &Board<W>, sink: &mut Sink, wanted: Shape) -> Flow {
    for digit in board.all_digits() {
        let links = links(board, digit, wanted != Shape::Skyscraper);
        for first in links.iter().filter(|link| board.is_line(link.house)) {
            let (near, far) = (
                board.seen_by_all(first.to),
                board.seen_by_all(first.from) & board.places(digit),
            );
            if (far - first.to).is_empty() {
                continue;
            }
            for second in links.iter().filter(|link| {
                link.from.is_within(near) && !(link.from | link.to).meets(first.from | first.to)
            }) {
                // A chain that removes its own middle is locked candidates in disguise.
                let gone = (far & board.seen_by_all(second.to)) - first.to - second.from;
                if gone.is_empty() {
                    continue;
                }
                let (shape, rating) = match second.house / board.size {
                    2.. => (Shape::EmptyRectangle, 42),
                    direction if direction == first.house / board.size => (Shape::Skyscraper, 40),
                    _ => (Shape::Kite, 41),
                };
                if shape != wanted {
                    continue;
                }
                let rating = if first.is_grouped() || second.is_grouped() {
                    43
                } else {
                    rating
                };
                sink.put(rating, board.spots(gone, digit), || {
                    let parts = [first.from, first.to, second.from, second.to];
                    let claims = parts.iter().enumerate().map(|(i, part)| Claim { holds: i % 2 == 1, digit, cells: part.iter().collect() });
                    reason!(
                        parts.iter().flat_map(|&part| board.spots(part, digit)).collect(),
                        "The places for {0} in {1} and {2} give {3}. One of the two ends holds {0}, and what sees both cannot",
                        digit, house(first.house), house(second.house), Term::Chains(vec![claims.collect()])
                    )
                })?;
            }
        }
    }
    Flow::Continue(())
}
