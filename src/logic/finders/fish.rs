//! X-Wing, Swordfish and Jellyfish, with or without fins.

use super::{Few, bits, choose};
use crate::logic::board::Board;
use crate::logic::cells::Cells;
use crate::logic::sink::{Flow, Sink, Term, reason};

/// Fins must all see one cell, so they lie on few lines.
const MAX_FIN_LINES: usize = 3;

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize, finned: bool) -> Flow {
    let (size, rating) = (
        board.size,
        if finned { [43, 57, 68] } else { [32, 38, 52] }[count - 2],
    );
    let lines = |first: usize, chosen: u32| bits(chosen).map(move |line| first + line);
    let cells = |first: usize, chosen: u32| {
        lines(first, chosen).fold(Cells::NONE, |all, line| all | board.houses[line])
    };
    for (digit, (bases, covers)) in board
        .all_digits()
        .iter()
        .flat_map(|digit| [(digit, (0, size)), (digit, (size, 0))])
    {
        let places = board.places(digit);
        let mut crossings = Few::from_elem(0, size);
        for cell in places.iter() {
            let (along, across) = if bases == 0 {
                (cell / size, cell % size)
            } else {
                (cell % size, cell / size)
            };
            crossings[along] |= 1 << across;
        }
        crossings
            .iter_mut()
            .filter(|set| u32::is_power_of_two(**set))
            .for_each(|set| *set = 0);
        choose(
            &crossings,
            count,
            count + if finned { MAX_FIN_LINES } else { 0 },
            &mut |base, crossed| {
                sink.work(8)?;
                let body = places & cells(bases, base);
                let crossed: Few<u32> = bits(crossed).map(|line| 1 << line).collect();
                choose(&crossed, count, count, &mut |_, cover| {
                    let fins = body - cells(covers, cover);
                    let gone = ((places & cells(covers, cover)) - body) & board.seen_by_all(fins);
                    if fins.is_empty() == finned || gone.is_empty() {
                        return Flow::Continue(());
                    }
                    sink.put(rating, board.spots(gone, digit), || {
                    let sentence = match finned {
                        false => "In {1}, {0} fits only in {2}, which thus have their {0}s there",
                        true => "In {1}, {0} fits only in {2}, or in the fin at {3}. Either the fin holds it, or those lines have their {0}s there",
                    };
                    let [base, cover] = [lines(bases, base), lines(covers, cover)].map(|lines| Term::Houses(lines.collect()));
                    reason!(board.spots(body, digit), sentence, digit, base, cover, fins)
                })
                })
            },
        )?;
    }
    Flow::Continue(())
}
