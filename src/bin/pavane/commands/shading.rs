//! Showing people the true candidates, shaded by how many solutions have each.

use anstyle::{AnsiColor, Style};
use pavane::report::Status;
use pavane::{Candidate, CandidateGrid, Count, Puzzle, TrueCandidates, Truth};

use super::diagnosis::paragraph;
use crate::draw::{self, Mark};
use crate::terminal::{BAD, DOUBTFUL, GOOD, Ink};

/// How many of the rarest candidates are named. They make the strongest next clues.
const RAREST: usize = 6;

/// What a candidate of an open cell looks like.
#[derive(Clone, Copy, PartialEq)]
enum Shade {
    /// As a clue, it would make the puzzle unique.
    Once,
    Rare,
    Middling,
    Common,
    Unknown,
}

impl Shade {
    /// Brackets take room, so without colour only the shades that matter most have them.
    fn mark(self, ink: Ink) -> Option<Mark> {
        let in_colour = |style: Style| ink.coloured.then_some(Mark::new(style, [' ', ' ']));
        match self {
            Shade::Once => Some(Mark::new(GOOD.invert(), ['<', '>'])),
            Shade::Rare => Some(Mark::new(DOUBTFUL, ['[', ']'])),
            Shade::Middling => in_colour(AnsiColor::Magenta.on_default()),
            Shade::Common => in_colour(AnsiColor::Blue.on_default()),
            Shade::Unknown => Some(Mark::new(BAD.invert(), ['(', ')'])),
        }
    }

    /// A digit in this shade, for the key.
    fn sample(self, ink: Ink) -> String {
        match self.mark(ink) {
            Some(mark) if ink.coloured => ink.paint(mark.style, 'n'),
            Some(mark) => mark.bracket('n'),
            None => "n".into(),
        }
    }
}

/// The exact counts of the candidates that not every solution has, rarest first.
struct Scale(Vec<(Candidate, Count)>);

impl Scale {
    fn new(found: &TrueCandidates, possible: &CandidateGrid) -> Scale {
        let mut counted = Vec::new();
        for cell in possible.rules().cells() {
            for digit in possible.get(cell) {
                let candidate = Candidate { cell, digit };
                let count = Scale::count_of(candidate, found, possible);
                counted.extend(count.map(|count| (candidate, count)));
            }
        }
        counted.sort_by_key(|(_, count)| count.at_least());
        Scale(counted)
    }

    /// `None` if the candidate has no place on the scale.
    fn count_of(
        candidate: Candidate,
        found: &TrueCandidates,
        possible: &CandidateGrid,
    ) -> Option<Count> {
        let is_open = possible.get(candidate.cell).len() > 1;
        let count = found.count(candidate)?;
        (is_open && count.stopped().is_none()).then_some(count)
    }

    /// Counts run over orders of magnitude, so their range is cut in three by ratio.
    fn shade_of(&self, count: &Count) -> Shade {
        let size = |(_, count): &(Candidate, Count)| (count.at_least() as f64).ln();
        let [least, most] = [self.0.first(), self.0.last()].map(|end| end.map_or(0.0, size));
        let above_least = (count.at_least() as f64).ln() - least;
        match count.at_least() {
            1 => Shade::Once,
            _ if 3.0 * above_least < most - least => Shade::Rare,
            _ if 1.5 * above_least < most - least => Shade::Middling,
            _ => Shade::Common,
        }
    }

    /// A line for each look that is in use, with its range of counts.
    fn key(&self, ink: Ink) -> String {
        let mut text = String::new();
        let look = |(_, count): &(Candidate, Count)| self.shade_of(count).sample(ink);
        for alike in self.0.chunk_by(|a, b| look(a) == look(b)) {
            let (least, most) = (&alike[0].1, &alike[alike.len() - 1].1);
            let range = match most.at_least() {
                1 => "1 solution, so as a clue it makes the puzzle unique".into(),
                _ if least == most => format!("{most} solutions"),
                _ => format!("{least} to {most} solutions"),
            };
            text += &format!("{}: in {range}\n", look(&alike[0]));
        }
        text
    }

    fn rarest(&self) -> String {
        let named = |(candidate, count): &(Candidate, Count)| format!("{candidate} ({count})");
        let rarest = Vec::from_iter(self.0.iter().take(RAREST).map(named));
        match (self.0.first(), self.0.last()) {
            (Some((_, least)), Some((_, most))) if least != most => {
                paragraph(&format!("Rarest: {}", rarest.join(", ")))
            }
            _ => String::new(),
        }
    }
}

/// The candidates that are not ruled out, the `status`, and a key to the shades.
pub fn picture(puzzle: &Puzzle, found: &TrueCandidates, status: Status, ink: Ink) -> String {
    let (mut possible, unknown) = (found.confirmed().clone(), found.unknown());
    for cell in puzzle.rules().cells() {
        // Both grids have the puzzle's size.
        let _ = possible.set(cell, possible.get(cell) | unknown.get(cell));
    }
    let scale = Scale::new(found, &possible);
    let mark = |candidate: Candidate| match found.truth(candidate) {
        _ if puzzle.clues().get(candidate.cell).is_some() => None,
        Truth::Unknown => Shade::Unknown.mark(ink),
        _ => scale
            .shade_of(&Scale::count_of(candidate, found, &possible)?)
            .mark(ink),
    };
    let mut text = draw::candidates(puzzle, &possible, mark, ink);

    let style = if status == Status::Unique {
        GOOD
    } else {
        DOUBTFUL
    };
    text += &format!("{}: {}\n", ink.paint(style, status), summary(found));
    if found.exact().is_err() {
        text += &format!("{}: unknown\n", Shade::Unknown.sample(ink));
    }
    text + &scale.key(ink) + &scale.rarest()
}

fn summary(found: &TrueCandidates) -> String {
    let sizes = |grid: &CandidateGrid| -> Vec<usize> {
        let cells = grid.rules().cells();
        cells.map(|cell| grid.get(cell).len()).collect()
    };
    let confirmed = sizes(found.confirmed());
    let count: usize = confirmed.iter().sum();
    if found.exact().is_err() {
        let unknown: usize = sizes(&found.unknown()).iter().sum();
        return format!("{count} candidates are true, and {unknown} unknown");
    }
    let open = confirmed.iter().filter(|&&digits| digits > 1).count();
    let places = format!(
        "{} true candidates in {open} open cells",
        count + open - confirmed.len()
    );
    match found.total() {
        _ if open == 0 => "exactly one solution".into(),
        Some(total) if found.stopped().is_some() => {
            format!("{places}, of {total} solutions; not all were counted")
        }
        Some(total) => format!("{places}, of {total} solutions"),
        None => places,
    }
}
