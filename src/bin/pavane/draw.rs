//! Grids for people, in box-drawing characters.

use anstyle::Style;
use pavane::logic::Step;
use pavane::{Candidate, CandidateGrid, Cell, Grid, Position, Puzzle, Rules};

use crate::terminal::{BAD, CLUE, DOUBTFUL, FILLED, FRAME, GOOD, Ink};

/// `grid` as a filling-in of `puzzle`. Clues are bold, or in brackets where there is no colour; so are the cells of
/// `marked` red, or between stars.
pub fn grid(puzzle: &Puzzle, grid: &Grid, marked: &[Cell], ink: Ink) -> String {
    let has_more_than_clues = grid != puzzle.clues();
    framed(puzzle.rules(), &[3; 9], ink, |cell| {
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

/// A position as it stands: with candidates if it has pencil marks of either kind.
pub fn position(position: &Position, ink: Ink) -> String {
    let puzzle = position.puzzle();
    match puzzle.has_marks() || puzzle.rules().cells().any(|cell| position.notes(cell).is_some()) {
        true => candidates(puzzle, &position.candidates(), |_| None, ink),
        false => grid(puzzle, &position.filled(), &[], ink),
    }
}

/// How a candidate is picked out: by a style, or by two characters round it where there is no colour.
#[derive(Clone, Copy)]
pub struct Mark(pub Style, pub [char; 2]);

/// The candidates before `step`: what it removes is red or `(4)`, what it places green or `<4>`, and its pattern yellow
/// or `[4]`.
pub fn step(puzzle: &Puzzle, grid: &CandidateGrid, step: &Step, ink: Ink) -> String {
    candidates(puzzle, grid, |candidate| mark_in(step, candidate), ink)
}

pub fn mark_in(step: &Step, candidate: Candidate) -> Option<Mark> {
    let marks = [
        (step.eliminations(), Mark(BAD.invert(), ['(', ')'])),
        (step.placements(), Mark(GOOD.invert(), ['<', '>'])),
        (step.pattern(), Mark(DOUBTFUL, ['[', ']'])),
    ];
    marks.into_iter().find(|(candidates, _)| candidates.contains(&candidate)).map(|(_, mark)| mark)
}

/// Every cell's candidates, in columns as narrow as they can be.
pub fn candidates(puzzle: &Puzzle, grid: &CandidateGrid, mark: impl Fn(Candidate) -> Option<Mark>, ink: Ink) -> String {
    let text = |cell: Cell, ink: Ink, with_brackets: bool| -> String {
        let digits = grid.get(cell);
        let plain = match puzzle.clues().get(cell) {
            Some(_) => CLUE,
            None if digits.len() == 1 => FILLED.bold(),
            None => Style::new(),
        };
        let symbols = digits.iter().map(|digit| match mark(Candidate { cell, digit }) {
            Some(Mark(_, [left, right])) if with_brackets => format!("{left}{}{right}", digit.symbol()),
            mark => ink.paint(mark.map_or(plain, |mark| mark.0), digit.symbol()),
        });
        if digits.is_empty() { ink.paint(BAD.invert(), '!') } else { symbols.collect() }
    };
    let width = |cell| text(cell, Ink { coloured: false }, !ink.coloured).chars().count();
    let size = grid.rules().size();
    let mut widths = vec![0; size];
    for cell in grid.rules().cells() {
        widths[cell.col() - 1] = widths[cell.col() - 1].max(width(cell) + 2);
    }
    let picture = framed(grid.rules(), &widths, ink, |cell| {
        format!(" {}{}", text(cell, ink, !ink.coloured), " ".repeat(widths[cell.col() - 1] - width(cell) - 1))
    });
    with_numbers(&picture, &widths, ink)
}

/// Adds the numbers of the rows and columns, by which people name cells.
fn with_numbers(picture: &str, widths: &[usize], ink: Ink) -> String {
    let heading =
        |(col, width): (usize, &usize)| format!("{} {:<2$}", if col % 3 == 0 { " " } else { "" }, col + 1, width - 1);
    let columns: String = widths.iter().enumerate().map(heading).collect();
    let mut numbered = format!("  {}\n", ink.paint(FRAME, columns.trim_end()));
    let mut rows = 1..;
    for line in picture.lines() {
        let number = line.contains('│').then(|| rows.next()).flatten();
        numbered += &format!("{} {line}\n", number.map_or(" ".into(), |row| ink.paint(FRAME, row)));
    }
    numbered
}

/// Draws the boxes round the cells' texts, each of which is as wide as its column.
fn framed(rules: &Rules, widths: &[usize], ink: Ink, text: impl Fn(Cell) -> String) -> String {
    let rule = |[left, middle, right]: [char; 3]| {
        let bars: Vec<String> = widths.chunks(3).map(|stack| "─".repeat(stack.iter().sum())).collect();
        ink.paint(FRAME, format!("{left}{}{right}", bars.join(&middle.to_string()))) + "\n"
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
