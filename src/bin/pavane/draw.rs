//! Grids for people, in box-drawing characters.

use anstyle::Style;
use pavane::logic::Step;
use pavane::{Candidate, CandidateGrid, Cell, Grid, Position, Puzzle};

use crate::frame::{self, Frame};
use crate::terminal::{BAD, CLUE, DOUBTFUL, FILLED, FRAME, GOOD, Ink};

/// `grid` as a filling-in of `puzzle`. Clues are bold, or in brackets where there is no colour; so
/// are the cells of `marked` red, or between stars.
pub fn grid(puzzle: &Puzzle, grid: &Grid, marked: &[Cell], ink: Ink) -> String {
    let has_more_than_clues = grid != puzzle.clues();
    let (rules, width) = (
        puzzle.rules(),
        ink.symbols
            .spell(puzzle.rules().digits().iter().last())
            .len(),
    );
    let picture = Frame::new(rules).draw(&vec![width + 2; rules.size()], ink, |cell| {
        let shade = frame::shade(rules, cell);
        let symbol = grid
            .get(cell)
            .map_or(shade.unwrap_or('·').to_string(), |digit| {
                ink.symbols.spell(Some(digit))
            });
        let symbol = format!("{symbol:>width$}");
        let set_apart = |style: Style, [left, right]: [char; 2]| match ink.coloured {
            true if shade.is_some() && grid.get(cell).is_some() => {
                format!(" {} ", ink.paint(style.underline(), &symbol))
            }
            true => format!(" {} ", ink.paint(style, &symbol)),
            false => format!("{left}{symbol}{right}"),
        };
        match (grid.get(cell), puzzle.clues().get(cell)) {
            _ if marked.contains(&cell) => set_apart(BAD.invert(), ['*', '*']),
            (None, _) => set_apart(FRAME, [' ', ' ']),
            (_, Some(_)) => set_apart(
                CLUE,
                if has_more_than_clues {
                    ['[', ']']
                } else {
                    [' ', ' ']
                },
            ),
            (_, None) => set_apart(FILLED, [' ', ' ']),
        }
    });
    picture
        .into_iter()
        .map(|(_, line)| line + "\n")
        .collect::<String>()
        + &frame::legend(rules)
}

/// A position as it stands: with candidates if it has pencil marks of either kind.
pub fn position(position: &Position, ink: Ink) -> String {
    let puzzle = position.puzzle();
    match puzzle.has_marks()
        || puzzle
            .rules()
            .cells()
            .any(|cell| position.notes(cell).is_some())
    {
        true => candidates(puzzle, &position.candidates(), |_| None, ink),
        false => grid(puzzle, &position.filled(), &[], ink),
    }
}

/// How a candidate is picked out: by a style, or by two characters round it where there is no
/// colour.
#[derive(Clone, Copy)]
pub struct Mark(pub Style, pub [char; 2]);

/// The candidates before `step`: what it removes is red or `(4)`, what it places green or `<4>`,
/// and its pattern yellow or `[4]`.
pub fn step(puzzle: &Puzzle, grid: &CandidateGrid, step: &Step, ink: Ink) -> String {
    candidates(puzzle, grid, |candidate| mark_in(step, candidate), ink)
}

pub fn mark_in(step: &Step, candidate: Candidate) -> Option<Mark> {
    let marks = [
        (step.eliminations(), Mark(BAD.invert(), ['(', ')'])),
        (step.placements(), Mark(GOOD.invert(), ['<', '>'])),
        (step.pattern(), Mark(DOUBTFUL, ['[', ']'])),
    ];
    marks
        .into_iter()
        .find(|(candidates, _)| candidates.contains(&candidate))
        .map(|(_, mark)| mark)
}

/// Every cell's candidates, in columns as narrow as they can be.
pub fn candidates(
    puzzle: &Puzzle,
    grid: &CandidateGrid,
    mark: impl Fn(Candidate) -> Option<Mark>,
    ink: Ink,
) -> String {
    let text = |cell: Cell, ink: Ink, with_brackets: bool| -> String {
        let digits = grid.get(cell);
        let plain = match puzzle.clues().get(cell) {
            Some(_) => CLUE,
            None if digits.len() == 1 => FILLED.bold(),
            None => Style::new(),
        };
        let symbols = digits
            .iter()
            .map(|digit| match mark(Candidate { cell, digit }) {
                Some(Mark(_, [left, right])) if with_brackets => {
                    format!("{left}{}{right}", digit.symbol())
                }
                mark => ink.paint(mark.map_or(plain, |mark| mark.0), digit.symbol()),
            });
        if digits.is_empty() {
            ink.paint(BAD.invert(), '!')
        } else {
            symbols.collect()
        }
    };
    let width = |cell| text(cell, Ink::new(false), !ink.coloured).chars().count();
    let size = grid.rules().size();
    let mut widths = vec![0; size];
    for cell in grid.rules().cells() {
        widths[cell.col() - 1] = widths[cell.col() - 1].max(width(cell) + 2);
    }
    let frame = Frame::new(grid.rules());
    let picture = frame.draw(&widths, ink, |cell| {
        format!(
            " {}{}",
            text(cell, ink, !ink.coloured),
            " ".repeat(widths[cell.col() - 1] - width(cell) - 1)
        )
    });

    // People name cells by the numbers of their rows and columns.
    let margin = size.to_string().len();
    let heading = |(col, width): (usize, &usize)| {
        format!(
            "{} {:<2$}",
            if frame.has_gap_left_of(col) { " " } else { "" },
            col + 1,
            width - 1
        )
    };
    let columns: String = widths.iter().enumerate().map(heading).collect();
    let numbered = picture.into_iter().map(|(row, line)| {
        format!(
            "{} {line}\n",
            row.map_or(" ".repeat(margin), |row| ink
                .paint(FRAME, format!("{:margin$}", row + 1)))
        )
    });
    format!(
        "{:margin$} {}\n{}{}",
        "",
        ink.paint(FRAME, columns.trim_end()),
        numbered.collect::<String>(),
        frame::legend(grid.rules())
    )
}
