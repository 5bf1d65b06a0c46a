//! Simple colouring.
//!
//! Where a digit has two places in a house, exactly one of them is true. Give those opposite
//! colours and follow such pairs as far as they go: one colour is then true throughout, and the
//! other false. If two cells of one colour see each other, that is the false one (a *colour wrap*).
//! Otherwise the digit goes from whatever sees both colours (a *colour trap*).

use super::strong_links::{Groups, StrongLink, strong_links};
use crate::board::Cells;
use crate::logic::board::Board;
use crate::logic::reason::reason;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

const WRAP: &str = "Houses with two places for {0} put it in all of {1}, or else in all of {2}. \
    Two cells of one set see each other";
const TRAP: &str = "Houses with two places for {0} put it in all of {1}, or else in all of {2}. \
    What sees both sets cannot hold it";

pub fn simple<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let rating = Technique::SimpleColoring.tenths();
    for digit in board.all_digits() {
        let links = strong_links(board, digit, Groups::Without);
        let mut coloured = Cells::NONE;
        for start in &links {
            if start.from.meets(coloured) {
                continue;
            }
            let [blue, green] = colour_from(start, &links);
            let cluster = blue | green;
            coloured |= cluster;

            let sees_blue = seen_by_any(board, blue);
            let sees_green = seen_by_any(board, green);
            let (gone, sentence) = if sees_blue.meets(blue) {
                (blue, WRAP)
            } else if sees_green.meets(green) {
                (green, WRAP)
            } else {
                ((sees_blue & sees_green) - cluster, TRAP)
            };
            sink.put(rating, board.candidates_in(gone, digit), || {
                let pattern = board.candidates_in(cluster, digit);
                reason!(pattern, sentence, digit, blue, green)
            })?;
        }
    }
    Flow::Continue(())
}

/// The cells of each colour, among those that links lead to from `start`.
fn colour_from<const W: usize>(start: &StrongLink<W>, links: &[StrongLink<W>]) -> [Cells<W>; 2] {
    let mut blue = start.from;
    let mut green = start.to;
    loop {
        let cluster = blue | green;
        let link_out_of = |colour: Cells<W>| {
            links
                .iter()
                .find(|link| link.from.meets(colour) && !link.to.meets(cluster))
        };
        if let Some(link) = link_out_of(blue) {
            green |= link.to;
        } else if let Some(link) = link_out_of(green) {
            blue |= link.to;
        } else {
            return [blue, green];
        }
    }
}

fn seen_by_any<const W: usize>(board: &Board<W>, cells: Cells<W>) -> Cells<W> {
    let mut seen = Cells::NONE;
    for cell in cells.iter() {
        seen |= board.peers[cell];
    }
    seen
}
