//! From the cells that a setter has picked, in order, and the numbers typed, to constraints.

use std::mem::discriminant;

use pavane::constraint::{Arrow, Direction, Dot, Line, Mark, Outside, Side};
use pavane::{Cell, Constraint, Digit, RulesBuilder};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::values::Result;

/// A kind of constraint that is drawn on cells.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Cage,
    ExtraRegion,
    Quadruple,
    Clone,
    Thermometer,
    SlowThermometer,
    Palindrome,
    Renban,
    Nabner,
    Whispers,
    Between,
    Lockout,
    Entropic,
    Modular,
    RegionSum,
    DoubleArrow,
    Zipper,
    Arrow,
    WhiteDot,
    BlackDot,
    X,
    V,
    Odd,
    Even,
    Minimum,
    Maximum,
    ColumnIndexer,
    RowIndexer,
    BoxIndexer,
    LittleKiller,
    Sandwich,
    XSum,
    Skyscraper,
}

/// The shapes that are drawn in the same way, with what tells them apart.
enum Family {
    Cage,
    ExtraRegion,
    Quadruple,
    Clone,
    Line(Line),
    Arrow,
    Dot(Dot),
    Mark(Mark),
    LittleKiller,
    Outside(fn(u32) -> Outside),
}

impl Shape {
    /// Without a `number`, a line or a dot has its usual one.
    fn family(self, number: Option<u32>, size: usize) -> Family {
        match self {
            Shape::Cage => Family::Cage,
            Shape::ExtraRegion => Family::ExtraRegion,
            Shape::Quadruple => Family::Quadruple,
            Shape::Clone => Family::Clone,
            Shape::Thermometer => Family::Line(Line::Thermometer),
            Shape::SlowThermometer => Family::Line(Line::SlowThermometer),
            Shape::Palindrome => Family::Line(Line::Palindrome),
            Shape::Renban => Family::Line(Line::Renban),
            Shape::Nabner => Family::Line(Line::Nabner),
            Shape::Whispers => {
                Family::Line(Line::Whispers(number.unwrap_or(size.div_ceil(2) as u32)))
            }
            Shape::Between => Family::Line(Line::Between),
            Shape::Lockout => Family::Line(Line::Lockout),
            Shape::Entropic => Family::Line(Line::Entropic),
            Shape::Modular => Family::Line(Line::Modular),
            Shape::RegionSum => Family::Line(Line::RegionSum),
            Shape::DoubleArrow => Family::Line(Line::DoubleArrow),
            Shape::Zipper => Family::Line(Line::Zipper),
            Shape::Arrow => Family::Arrow,
            Shape::WhiteDot => Family::Dot(Dot::Difference(number.unwrap_or(1))),
            Shape::BlackDot => Family::Dot(Dot::Ratio(number.unwrap_or(2))),
            Shape::X => Family::Dot(Dot::X),
            Shape::V => Family::Dot(Dot::V),
            Shape::Odd => Family::Mark(Mark::Odd),
            Shape::Even => Family::Mark(Mark::Even),
            Shape::Minimum => Family::Mark(Mark::Minimum),
            Shape::Maximum => Family::Mark(Mark::Maximum),
            Shape::ColumnIndexer => Family::Mark(Mark::ColumnIndexer),
            Shape::RowIndexer => Family::Mark(Mark::RowIndexer),
            Shape::BoxIndexer => Family::Mark(Mark::BoxIndexer),
            Shape::LittleKiller => Family::LittleKiller,
            Shape::Sandwich => Family::Outside(Outside::Sandwich),
            Shape::XSum => Family::Outside(Outside::XSum),
            Shape::Skyscraper => Family::Outside(Outside::Skyscraper),
        }
    }

    /// Whether `constraint` is of this kind, whatever its number.
    pub fn is_kind_of(self, constraint: &Constraint) -> bool {
        match (self.family(None, 0), constraint) {
            (Family::Cage, Constraint::Cage(_))
            | (Family::ExtraRegion, Constraint::ExtraRegion(_))
            | (Family::Quadruple, Constraint::Quadruple(..))
            | (Family::Clone, Constraint::Clone(_))
            | (Family::Arrow, Constraint::Arrow(_))
            | (Family::LittleKiller, Constraint::LittleKiller(..)) => true,
            (Family::Line(own), Constraint::Line(line, _)) => {
                discriminant(&own) == discriminant(line)
            }
            (Family::Dot(own), Constraint::Dot(dot, _)) => discriminant(&own) == discriminant(dot),
            (Family::Mark(own), Constraint::Mark(mark, _)) => own == *mark,
            (Family::Outside(own), Constraint::Outside(clue, _)) => {
                discriminant(&own(0)) == discriminant(clue)
            }
            _ => false,
        }
    }

    /// Adds it to `rules`. Only what building those would not notice is refused here.
    pub fn draw(
        self,
        rules: RulesBuilder,
        cells: &[Cell],
        numbers: &[u32],
        size: usize,
    ) -> Result<RulesBuilder> {
        let number = numbers.first().copied();
        let clue =
            || number.ok_or_else(|| JsError::new("a clue outside the grid needs its number"));
        let constraints = match self.family(number, size) {
            Family::Cage => return Ok(rules.cage(cells.iter().copied(), number)),
            Family::ExtraRegion => vec![Constraint::ExtraRegion(cells.to_vec())],
            Family::Quadruple => vec![Constraint::Quadruple(cells.to_vec(), digits(numbers)?)],
            Family::Clone => vec![clone(cells)?],
            Family::Line(line) => vec![Constraint::Line(line, cells.to_vec())],
            Family::Arrow => vec![arrow(cells, number.unwrap_or(1) as usize)?],
            Family::Dot(dot) => dots(dot, cells)?,
            Family::Mark(mark) => cells
                .iter()
                .map(|&cell| Constraint::Mark(mark, cell))
                .collect(),
            Family::LittleKiller => vec![little_killer(cells, clue()?, size)?],
            Family::Outside(kind) => vec![Constraint::Outside(kind(clue()?), side(cells, size)?)],
        };
        Ok(constraints
            .into_iter()
            .fold(rules, RulesBuilder::constraint))
    }
}

pub fn digits(numbers: &[u32]) -> Result<Vec<Digit>> {
    if numbers.is_empty() {
        return Err(JsError::new("it needs at least one digit"));
    }
    let digit = |&number: &u32| {
        let digit = u8::try_from(number).ok().and_then(Digit::new);
        digit.ok_or_else(|| JsError::new(&format!("{number} is not a digit")))
    };
    numbers.iter().map(digit).collect()
}

/// The first half of the cells is one shape, and the second the other.
fn clone(cells: &[Cell]) -> Result<Constraint> {
    if !cells.len().is_multiple_of(2) {
        return Err(JsError::new(
            "a clone needs as many cells in its copy as in its first shape",
        ));
    }
    let (first, copy) = cells.split_at(cells.len() / 2);
    Ok(Constraint::Clone(
        first.iter().zip(copy).map(|(&a, &b)| [a, b]).collect(),
    ))
}

/// The line leaves from the last cell of the pill.
fn arrow(cells: &[Cell], pill: usize) -> Result<Constraint> {
    if !(1..cells.len()).contains(&pill) {
        return Err(JsError::new(
            "an arrow needs a cell or more for its circle, and more for its line",
        ));
    }
    Ok(Constraint::Arrow(Arrow::new(
        cells[..pill].to_vec(),
        vec![cells[pill - 1..].to_vec()],
    )))
}

/// One between each cell and the next.
fn dots(dot: Dot, cells: &[Cell]) -> Result<Vec<Constraint>> {
    if cells.len() < 2 {
        return Err(JsError::new("it stands between two cells"));
    }
    let between = |pair: &[Cell]| match step(pair) {
        Some((0, -1 | 1) | (-1 | 1, 0)) => Ok(Constraint::Dot(dot, [pair[0], pair[1]])),
        _ => Err(JsError::new(&format!(
            "{} and {} share no side",
            pair[0], pair[1]
        ))),
    };
    cells.windows(2).map(between).collect()
}

/// The rows down and the columns across from the first cell to the second.
fn step(cells: &[Cell]) -> Option<(isize, isize)> {
    let [from, to, ..] = cells else { return None };
    Some((
        to.row() as isize - from.row() as isize,
        to.col() as isize - from.col() as isize,
    ))
}

/// The first cell is at the edge. In a corner, the second tells which edge is meant.
fn side(cells: &[Cell], size: usize) -> Result<Side> {
    let (row, col) = cells
        .first()
        .map_or((0, 0), |cell| (cell.row(), cell.col()));
    let sides = [
        (row == 1, (1, 0), Side::Top(col)),
        (row == size, (-1, 0), Side::Bottom(col)),
        (col == 1, (0, 1), Side::Left(row)),
        (col == size, (0, -1), Side::Right(row)),
    ];
    let fits =
        |&(is_beside, inward, _): &_| is_beside && step(cells).is_none_or(|step| step == inward);
    match Vec::from_iter(sides.into_iter().filter(fits))[..] {
        [(.., side)] => Ok(side),
        _ => Err(JsError::new(
            "pick the cell at the edge, and then the next one along its row or column",
        )),
    }
}

/// The first cell is at the edge, and the second the next on the diagonal.
fn little_killer(cells: &[Cell], sum: u32, size: usize) -> Result<Constraint> {
    let refusal =
        || JsError::new("pick the cell at the edge, and then the next one along its diagonal");
    let (down, across) = step(cells).ok_or_else(refusal)?;
    let direction = match (down, across) {
        (-1, -1) => Direction::UpLeft,
        (-1, 1) => Direction::UpRight,
        (1, -1) => Direction::DownLeft,
        (1, 1) => Direction::DownRight,
        _ => return Err(refusal()),
    };
    let cell_at = |steps: isize| {
        let row = cells[0].row().checked_add_signed(steps * down)?;
        let col = cells[0].col().checked_add_signed(steps * across)?;
        Cell::new(row, col).filter(|_| row.max(col) <= size)
    };
    match cell_at(-1) {
        Some(_) => Err(refusal()),
        None => Ok(Constraint::LittleKiller(
            (0..).map_while(cell_at).collect(),
            direction,
            sum,
        )),
    }
}
