//! Drawing a puzzle's variants, as a setter would.
//!
//! What needs no digits comes first: the [`jigsaw`] regions, and then the [`lines`]. The [`canvas`]
//! keeps a full grid that obeys all that is drawn so far. [`cages`] and other [`numbers`] are then
//! read off that grid.
//!
//! A variant that is alone takes the whole grid. In a mix, each takes a share.

mod cages;
mod canvas;
mod jigsaw;
mod lines;
mod numbers;

use super::error::{GenerateError, refused};
use super::referee::Referee;
use super::request::Request;
use super::variant::Variant;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::board::{Constraint, Grid, Puzzle, Rule};
use crate::logic::Level;
use crate::search::is_small;
use cages::Cages;
use canvas::Canvas;
use lines::{ARROWS, THERMOMETERS};

/// A puzzle that has all its rules, and whose clues are yet to be dug out.
pub struct Draft {
    /// It has no other solution.
    pub puzzle: Puzzle,
    pub solution: Grid,
}

/// `None` if some variant found no place.
pub fn draft(
    request: &Request,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Draft>, GenerateError> {
    let has = |variant| request.variants.contains(&variant);
    let sharers = request.variants.len() - usize::from(has(Variant::Jigsaw));
    let share = 2.0 / (sharers + 1) as f64;
    let is_alone = sharers == 1;

    let mut rules = request.rules.clone();
    // With all its dots, a kropki is hardly ever harder than medium.
    let may_be_medium = request.criteria.lowest_rating() <= *Level::Medium.ratings().end();
    let mut gives_all_dots = (is_alone && may_be_medium) || rules.has(Rule::NonConsecutive);
    if has(Variant::Kropki) {
        // These speak of the dots that are about to be drawn, and would forbid them.
        let negatives = numbers::ALL_DOTS_GIVEN.map(Constraint::Named);
        let others = rules.to_builder().retain(|rule| !negatives.contains(rule));
        rules = others.build().map_err(refused)?;
        gives_all_dots |= rules != request.rules;
    }
    if has(Variant::Jigsaw) {
        rules = jigsaw::starting_rules(rules, random)?;
    }
    let mut canvas = Canvas::new(rules, request.symmetry, random, limits)?;

    if has(Variant::Jigsaw) && !jigsaw::draw(&mut canvas)?
        || has(Variant::Thermometer) && !lines::draw(&mut canvas, &THERMOMETERS, share)?
        || has(Variant::Arrow) && !lines::draw(&mut canvas, &ARROWS, share)?
        || has(Variant::Kropki) && !numbers::draw_dots(&mut canvas, gives_all_dots, share)
    {
        return Ok(None);
    }
    if has(Variant::Sandwich) {
        numbers::draw_sandwiches(&mut canvas, share);
    }
    let mut clues = canvas.solution.clone();
    if has(Variant::Killer) {
        let mut cages = Cages::new(&canvas, request.criteria.lowest_rating());
        // On a large grid, cages without clues are too hard to prove unique after each change.
        if is_alone && is_small(canvas.size) && request.pattern.is_none() {
            cages.grow(&mut canvas, Some(&Referee::new(request, limits)))?;
            clues = Grid::blank(canvas.size);
        } else {
            cages.grow(&mut canvas, None)?;
        }
        if is_alone {
            cages.draw_all(&mut canvas);
        } else if !cages.draw_some(&mut canvas, share) {
            return Ok(None);
        }
    }

    let (rules, solution) = canvas.finish()?;
    if !request.variants.is_empty() {
        (request.criteria.check_under(&rules)).map_err(GenerateError::Impossible)?;
    }
    let puzzle = Puzzle::under(rules, clues);
    Ok(Some(Draft { puzzle, solution }))
}
