//! Grids for people, in box-drawing characters.

use anstyle::Style;
use pavane::{Cell, Grid, Puzzle, Rules};

use crate::terminal::{BAD, CLUE, FILLED, FRAME, Ink};

/// `grid` as a filling-in of `puzzle`. Clues are bold, or in brackets where there is no colour; so are the cells of
/// `marked` red, or between stars.
pub fn grid(puzzle: &Puzzle, grid: &Grid, marked: &[Cell], ink: Ink) -> String {
    let has_more_than_clues = grid != puzzle.clues();
    framed(puzzle.rules(), 3, ink, |cell| {
        let symbol = grid.get(cell).map_or('·', |digit| digit.symbol());
        let set_apart = |style: Style, [left, right]: [char; 2]| match ink.coloured {
            true => format!(" {} ", ink.paint(style, symbol)),
            false => format!("{left}{symbol}{right}"),
        };
        match (grid.get(cell), puzzle.clues().get(cell)) {
            _ if marked.contains(&cell) => set_apart(BAD.invert(), ['*', '*']),
            (None, _) => set_apart(FRAME, [' ', ' ']),
            (_, Some(_)) => set_apart(CLUE, if has_more_than_clues { ['[', ']'] } else { [' ', ' '] }),
            (_, None) => set_apart(FILLED, [' ', ' ']),
        }
    })
}

/// Draws the boxes round the cells' texts, each of which is `width` columns wide.
fn framed(rules: &Rules, width: usize, ink: Ink, text: impl Fn(Cell) -> String) -> String {
    let rule = |[left, middle, right]: [char; 3]| {
        let bar = "─".repeat(3 * width);
        ink.paint(FRAME, format!("{left}{bar}{middle}{bar}{middle}{bar}{right}")) + "\n"
    };
    let wall = ink.paint(FRAME, '│');
    let mut picture = rule(['┌', '┬', '┐']);
    for cell in rules.cells() {
        if cell.col() % 3 == 1 {
            picture += &wall;
        }
        picture += &text(cell);
        if cell.col() == 9 {
            picture += &wall;
            picture += "\n";
            if matches!(cell.row(), 3 | 6) {
                picture += &rule(['├', '┼', '┤']);
            }
        }
    }
    picture + &rule(['└', '┴', '┘'])
}
