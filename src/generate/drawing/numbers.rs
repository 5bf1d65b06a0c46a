//! Kropki dots and sandwich sums, which are read off the full grid.

use super::canvas::Canvas;
use crate::board::constraint::{Dot, Outside, Side};
use crate::board::{Cell, Constraint, Rule, Rules};

/// The rules on neighbours that have no dot.
pub const NEGATIVES: [Rule; 3] = [
    Rule::NegativeDifference,
    Rule::NegativeRatio,
    Rule::NonConsecutive,
];

/// Where only some dots are given, there are this many for each cell, times their share.
const DOTS_A_CELL: f64 = 0.25;

/// `rules` without those that speak of the dots that are about to be drawn, and would forbid them.
pub fn starting_rules(mut rules: Rules) -> Rules {
    for negative in NEGATIVES.map(Constraint::Named) {
        if let Ok(index) = rules.constraints().binary_search(&negative) {
            rules = rules.without(index).unwrap_or(rules);
        }
    }
    rules
}

/// Draws all dots, with the `negatives` that say so; or without those, their `share` of some.
/// Returns whether there is any.
pub fn draw_dots(canvas: &mut Canvas, negatives: &[Rule], share: f64) -> bool {
    let gives_all = !negatives.is_empty();
    let mut edges = canvas.edges();
    canvas.random.shuffle(&mut edges);
    if !gives_all {
        edges.retain(|edge| !edge.iter().all(|&cell| canvas.is_lined[cell]));
    }
    let mut dots = Vec::new();
    for edge in edges {
        // Between 1 and 2, either colour is right.
        let mut colours = [Dot::Difference(1), Dot::Ratio(2)];
        canvas.random.shuffle(&mut colours);
        let [a, b] = edge.map(|cell| canvas.digit(cell));
        let cells = edge.map(|cell| Cell::at(cell, canvas.size));
        let colour = colours.into_iter().find(|dot| dot.allows(a, b));
        dots.extend(colour.map(|dot| Constraint::Dot(dot, cells)));
    }
    if gives_all {
        canvas.add(negatives.iter().copied().map(Constraint::Named));
    } else {
        dots.truncate((DOTS_A_CELL * share * canvas.size.pow(2) as f64).ceil() as usize);
    }
    let has_any = !dots.is_empty();
    canvas.add(dots);
    has_any
}

/// Gives `share` of the rows, and as many columns, their sums.
pub fn draw_sandwiches(canvas: &mut Canvas, share: f64) {
    let size = canvas.size;
    let mut sums = Vec::new();
    for side_of in [Side::Left, Side::Top] {
        let mut sides: Vec<Side> = (1..=size).map(side_of).collect();
        canvas.random.shuffle(&mut sides);
        for &side in &sides[..(share * size as f64).ceil() as usize] {
            let cells = canvas.first_rules().regions().indices(&side.cells(size));
            let digits: Vec<u32> = cells.iter().map(|&cell| canvas.digit(cell)).collect();
            sums.extend(Outside::sandwich_of(&digits).map(|sum| Constraint::Outside(sum, side)));
        }
    }
    canvas.add(sums);
}
