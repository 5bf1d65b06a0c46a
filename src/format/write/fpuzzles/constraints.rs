//! Each rule under its key.

use super::custom;
use super::fields::{cell, cells, digit, lines, object, place, text};
use crate::base::json_value::{Object, Value};
use crate::board::constraint::{Dot, Line, Mark};
use crate::board::{Cell, Constraint, Rules};
use crate::format::programs::fpuzzles::entry::place_of;
use crate::format::programs::fpuzzles::{NEGATIVES, outside};

pub fn add_all(document: &mut Object, rules: &Rules) {
    for constraint in rules.constraints() {
        let key = constraint.kind().key();
        match entry(constraint, rules.size()) {
            Some(entry) => document.append(key, entry),
            None => document.push(key, Value::Bool(true)),
        }
    }
}

/// What stands for it in its key's list; `None` for a flag.
fn entry(constraint: &Constraint, size: usize) -> Option<Value> {
    let fields = match constraint {
        Constraint::Named(rule) => {
            let (_, marks) = NEGATIVES.iter().find(|(negative, _)| negative == rule)?;
            return Some(text(marks.key()));
        }
        Constraint::ExtraRegion(region) => vec![("cells", cells(region))],
        Constraint::Cage(cage) => valued(cage.cells(), cage.sum()),
        Constraint::Line(Line::Whispers(gap), line) => {
            vec![("lines", lines(&[line])), ("value", text(gap))]
        }
        Constraint::Line(_, line) => vec![("lines", lines(&[line]))],
        Constraint::Arrow(arrow) => vec![
            ("lines", lines(arrow.lines())),
            ("cells", cells(arrow.pill())),
        ],
        Constraint::Dot(dot, pair) => match dot {
            Dot::Difference(1) | Dot::Ratio(2) => vec![("cells", cells(pair))],
            Dot::Difference(value) | Dot::Ratio(value) => valued(pair, Some(value)),
            Dot::X => valued(pair, Some('X')),
            Dot::V => valued(pair, Some('V')),
        },
        Constraint::Mark(mark, marked) => match mark {
            Mark::Odd | Mark::Even | Mark::Minimum | Mark::Maximum => vec![("cell", cell(*marked))],
            Mark::ColumnIndexer | Mark::RowIndexer | Mark::BoxIndexer => {
                vec![("cells", cells(&[*marked]))]
            }
        },
        Constraint::Quadruple(corner, digits) => {
            vec![
                ("cells", cells(corner)),
                ("values", digits.iter().copied().map(digit).collect()),
            ]
        }
        Constraint::Clone(pairs) => {
            let side = |side: usize| pairs.iter().map(|pair| cell(pair[side])).collect();
            vec![("cells", side(0)), ("cloneCells", side(1))]
        }
        Constraint::LittleKiller(diagonal, direction, sum) => {
            let ((row, col), (down, across)) = (place_of(diagonal[0]), direction.step());
            vec![
                ("cell", place((row - down, col - across))),
                ("cells", cells(diagonal)),
                ("direction", text(outside::name_of(*direction))),
                ("value", text(sum)),
            ]
        }
        Constraint::Outside(clue, side) => {
            vec![
                ("cell", place(outside::place_beside(*side, size))),
                ("value", text(clue.value())),
            ]
        }
        Constraint::Custom(rule) => return Some(custom::entry(rule, &constraint.cells(size))),
    };
    Some(object(fields))
}

fn valued(members: &[Cell], value: Option<impl ToString>) -> Vec<(&'static str, Value)> {
    let mut fields = vec![("cells", cells(members))];
    fields.extend(value.map(|value| ("value", text(value))));
    fields
}
