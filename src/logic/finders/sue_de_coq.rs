//! Sue de Coq: two overlapping sets that together have as many digits as cells.
//!
//! ```text
//!     1234 1234  .  |  .  12  .  | ...       the core, and a side in the line
//!      .    .    .  |
//!      34   .    .  |                        a side in the box
//! ```
//!
//! The *core* is two or three cells where a line meets a box, with at least two digits to spare. A
//! *side* is some other cells of the line, or of the box, which are sure to take some of the core's
//! digits. If the sides take different ones, and leave just enough for the core, every digit is
//! used: here 1 and 2 leave the rest of the line, and 3 and 4 the rest of the box.

use super::combinations::choose_cells;
use crate::board::{Cells, DigitSet};
use crate::logic::board::Board;
use crate::logic::reason::{Term, reason};
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

/// In 9x9, a line meets a box in three cells.
const MAX_CORE_CELLS: usize = 3;
/// Each side takes at least one digit from the core.
const MIN_SPARE_IN_CORE: usize = 2;
/// These three bound the search, which grows quickly with each of them.
const MAX_SPARE_IN_CORE: usize = 4;
const MAX_SIDE_CELLS: usize = 4;
const MAX_SPARE_IN_SIDE: usize = 2;
/// What listing the sides of one core counts for against the limits.
const WORK_PER_CORE: usize = 100;

const SENTENCE: &str = "{0}, with {1} in {2} and {3} in {4}, have no digit to spare. \
    They use up {5} in the one and {6} in the other";

struct Core<const W: usize> {
    line: usize,
    /// The box, or whatever other house that is not a line.
    block: usize,
    cells: Cells<W>,
    digits: DigitSet,
}

struct Side<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
    /// How many of the core's digits it is sure to use.
    taken: usize,
}

pub fn find<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    for line in 0..board.line_count() {
        for block in board.line_count()..board.houses.len() {
            let shared = board.houses[line] & board.houses[block];
            for count in 2..=MAX_CORE_CELLS {
                let max_digits = count + MAX_SPARE_IN_CORE;
                choose_cells(board, shared, count, max_digits, |cells, digits| {
                    if digits.len() < count + MIN_SPARE_IN_CORE {
                        return Flow::Continue(());
                    }
                    let core = Core {
                        line,
                        block,
                        cells,
                        digits,
                    };
                    try_sides(board, sink, &core)
                })?;
            }
        }
    }
    Flow::Continue(())
}

fn sides<const W: usize>(board: &Board<W>, core: &Core<W>, rest: Cells<W>) -> Vec<Side<W>> {
    let mut sides = Vec::new();
    for count in 1..=MAX_SIDE_CELLS {
        let max_digits = count + MAX_SPARE_IN_SIDE;
        let _ = choose_cells(board, rest, count, max_digits, |cells, digits| {
            let not_in_core = (digits - core.digits).len();
            if count > not_in_core {
                let taken = count - not_in_core;
                sides.push(Side {
                    cells,
                    digits,
                    taken,
                });
            }
            Flow::Continue(())
        });
    }
    sides
}

fn try_sides<const W: usize>(board: &Board<W>, sink: &mut Sink, core: &Core<W>) -> Flow {
    let rest_of_line = board.houses[core.line] - core.cells;
    let rest_of_block = board.houses[core.block] - core.cells;
    let line_sides = sides(board, core, rest_of_line);
    let block_sides = sides(board, core, rest_of_block);
    sink.work(WORK_PER_CORE + line_sides.len() * block_sides.len())?;

    let spare = core.digits.len() - core.cells.len();
    for in_line in &line_sides {
        for in_block in &block_sides {
            if in_line.taken + in_block.taken != spare
                || in_line.cells.meets(in_block.cells)
                || !(in_line.digits & in_block.digits & core.digits).is_empty()
            {
                continue;
            }
            let used_in_line = in_line.digits | (core.digits - in_block.digits);
            let used_in_block = in_block.digits | (core.digits - in_line.digits);
            let mut gone = board.candidates_in(rest_of_line - in_line.cells, used_in_line);
            gone.extend(board.candidates_in(rest_of_block - in_block.cells, used_in_block));
            sink.put(Technique::SueDeCoq.tenths(), gone, || {
                let cells = core.cells | in_line.cells | in_block.cells;
                reason!(
                    board.candidates_in(cells, board.all_digits()),
                    SENTENCE,
                    core.cells,
                    in_line.cells,
                    Term::house(core.line),
                    in_block.cells,
                    Term::house(core.block),
                    used_in_line,
                    used_in_block,
                )
            })?;
        }
    }
    Flow::Continue(())
}
