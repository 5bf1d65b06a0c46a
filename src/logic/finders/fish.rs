//! X-Wing, Swordfish and Jellyfish, with or without fins.
//!
//! In `n` rows, the *base*, a digit fits only in `n` columns, the *cover*. The rows need `n` copies
//! of it, which is all that the columns have. So it leaves the rest of the columns. The same holds
//! with rows and columns swapped.
//!
//! ```text
//!     . x . | . . . | . x .       x  the digit's places in the two base rows
//!       -   |       |   -         -  where it goes from
//!     . x . | . . . | . x .
//! ```
//!
//! *Fins* are places in the base that the cover misses. Either a fin holds the digit or the fish
//! stands, so it goes only from those cells of the cover that also see every fin.

use super::combinations::{Combination, HouseVec, bits, choose};
use crate::board::{Cells, Digit};
use crate::logic::board::Board;
use crate::logic::reason::{Term, reason};
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique::{
    FinnedJellyfish, FinnedSwordfish, FinnedXWing, Jellyfish, Swordfish, XWing,
};

/// Fins must all see one cell, so they lie on few lines: in 9x9, those of one box.
const MAX_FIN_LINES: usize = 3;
/// What trying the covers of one base counts for against the limits.
const WORK_PER_BASE: usize = 8;

const PLAIN: &str = "In {1}, {0} fits only in {2}, which thus have their {0}s there";
const FINNED: &str = "In {1}, {0} fits only in {2}, or in the fin at {3}. Either the fin holds it, \
    or those lines have their {0}s there";

#[derive(Clone, Copy, PartialEq)]
pub enum Fins {
    Without,
    With,
}

/// The rows or the columns.
#[derive(Clone, Copy)]
struct Lines {
    first_house: usize,
}

impl Lines {
    /// The lines whose bits are in `chosen`, as houses.
    fn houses(self, chosen: u32) -> impl Iterator<Item = usize> {
        bits(chosen).map(move |line| self.first_house + line)
    }

    fn cells<const W: usize>(self, board: &Board<W>, chosen: u32) -> Cells<W> {
        let mut cells = Cells::NONE;
        for house in self.houses(chosen) {
            cells |= board.houses[house];
        }
        cells
    }
}

/// Finds the fish of `count` base lines.
pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink, count: usize, fins: Fins) -> Flow {
    let (techniques, max_crossed) = match fins {
        Fins::Without => ([XWing, Swordfish, Jellyfish], count),
        Fins::With => (
            [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
            count + MAX_FIN_LINES,
        ),
    };
    let rating = techniques[count - 2].tenths();
    let rows = Lines { first_house: 0 };
    let columns = Lines {
        first_house: board.size,
    };
    for digit in board.all_digits() {
        for (bases, covers) in [(rows, columns), (columns, rows)] {
            let search = FishSearch {
                board,
                digit,
                bases,
                covers,
                count,
                fins,
                rating,
            };
            choose(&search.crossings(), count, max_crossed, &mut |base| {
                sink.work(WORK_PER_BASE)?;
                search.try_covers(base, sink)
            })?;
        }
    }
    Flow::Continue(())
}

/// The search on one digit, in one direction.
struct FishSearch<'a, const W: usize> {
    board: &'a Board<W>,
    digit: Digit,
    bases: Lines,
    covers: Lines,
    count: usize,
    fins: Fins,
    rating: Tenths,
}

impl<const W: usize> FishSearch<'_, W> {
    /// For each line that may be in the base, the lines that cross it at a place of the digit.
    fn crossings(&self) -> HouseVec<u32> {
        let size = self.board.size;
        let mut crossings = HouseVec::<u32>::from_elem(0, size);
        for cell in self.board.places(self.digit).iter() {
            let (row, column) = (cell / size, cell % size);
            if self.bases.first_house == 0 {
                crossings[row] |= 1 << column;
            } else {
                crossings[column] |= 1 << row;
            }
        }
        // A line with one place is a hidden single, and no part of a fish.
        for crossed in &mut crossings {
            if crossed.is_power_of_two() {
                *crossed = 0;
            }
        }
        crossings
    }

    /// Tries each `count` of the lines that cross `base` as its cover.
    fn try_covers(&self, base: Combination, sink: &mut Sink) -> Flow {
        let FishSearch { board, digit, .. } = *self;
        let places = board.places(digit);
        let body = places & self.bases.cells(board, base.chosen);
        let crossed: HouseVec<u32> = bits(base.union).map(|line| 1 << line).collect();
        choose(&crossed, self.count, self.count, &mut |cover| {
            let covered = self.covers.cells(board, cover.union);
            let fins = body - covered;
            if fins.is_empty() != (self.fins == Fins::Without) {
                return Flow::Continue(());
            }
            let gone = ((places & covered) - body) & board.seen_by_all(fins);
            if gone.is_empty() {
                return Flow::Continue(());
            }
            sink.put(self.rating, board.candidates_in(gone, digit), || {
                let sentence = if fins.is_empty() { PLAIN } else { FINNED };
                let base = Term::Houses(self.bases.houses(base.chosen).collect());
                let cover = Term::Houses(self.covers.houses(cover.union).collect());
                let pattern = board.candidates_in(body, digit);
                reason!(pattern, sentence, digit, base, cover, fins)
            })
        })
    }
}
