//! A rule that a program defined, as the table that it is kept in.

use super::fields::{cells, digit, object, text};
use crate::base::json_value::Value;
use crate::board::constraint::Custom;
use crate::board::relation::Relation;
use crate::board::{Cell, DigitSet};
use crate::format::programs::fpuzzles::custom::VERSION;

pub fn entry(custom: &Custom, line: &[Cell]) -> Value {
    let number = |number: i64| Value::Number(number.into());
    let digits = |bits: u32| DigitSet::of_bits(bits).iter().map(digit).collect();
    let mut fields = vec![
        ("version", Value::Number(VERSION.into())),
        ("name", text(custom.name())),
        ("cells", cells(line)),
    ];
    match custom.relation() {
        Relation::Pair(pair) => {
            fields.push((
                "partners",
                pair.partners.iter().copied().map(digits).collect(),
            ));
        }
        Relation::Sum(sum) => {
            fields.push(("weights", sum.weights.iter().copied().map(number).collect()));
            fields.push(("total", number(sum.total)));
        }
        Relation::Automaton(automaton) => {
            let layers = automaton.layers.iter().map(|edges| {
                let moves = edges.iter().map(|edge| {
                    [
                        number(edge.from.into()),
                        digits(edge.digits),
                        number(edge.to.into()),
                    ]
                });
                moves.map(Value::from_iter).collect::<Value>()
            });
            fields.push(("moves", layers.collect()));
        }
        Relation::Within(..) | Relation::Distinct(_) | Relation::Table(_) => {
            unreachable!("the builder makes a custom rule of no other relation")
        }
    }
    object(fields)
}
