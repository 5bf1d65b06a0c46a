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

use super::error::GenerateError;
use super::referee::Referee;
use super::request::Request;
use super::variant::Variant;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::board::{Grid, Puzzle, Rule};
use crate::logic::Level;
use crate::search::is_small;
use cages::Cages;
use canvas::Canvas;
use lines::{ARROWS, THERMOMETERS};

const ORDER: [Variant; 6] = {
    use Variant::*;
    [Jigsaw, Thermometer, Arrow, Kropki, Sandwich, Killer]
};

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
    let (is_alone, share) = (sharers == 1, 2.0 / (sharers + 1) as f64);

    let mut rules = request.rules.clone();
    if has(Variant::Kropki) {
        rules = numbers::starting_rules(rules);
    }
    if has(Variant::Jigsaw) {
        rules = jigsaw::starting_rules(rules, random)?;
    }
    let mut canvas = match Canvas::new(rules, request.symmetry, random, limits) {
        Err(GenerateError::Impossible(_)) if has(Variant::Jigsaw) => {
            return Err(GenerateError::Impossible(jigsaw::NO_START.into()));
        }
        canvas => canvas?,
    };
    // On a large grid, cages without clues are too hard to prove unique after each change.
    let is_pure_killer = has(Variant::Killer) && is_alone && is_small(canvas.size);
    let needs_no_clues = is_pure_killer && request.pattern.is_none();
    let referee = needs_no_clues.then(|| Referee::new(request, limits));

    for variant in ORDER.into_iter().filter(|&variant| has(variant)) {
        let has_place = match variant {
            Variant::Jigsaw => jigsaw::draw(&mut canvas)?,
            Variant::Thermometer => lines::draw(&mut canvas, &THERMOMETERS, share)?,
            Variant::Arrow => lines::draw(&mut canvas, &ARROWS, share)?,
            Variant::Kropki => {
                numbers::draw_dots(&mut canvas, &negatives(request, is_alone), share)
            }
            Variant::Sandwich => {
                numbers::draw_sandwiches(&mut canvas, share);
                true
            }
            Variant::Killer => {
                let mut cages = Cages::new(&canvas, request.criteria.lowest_rating());
                cages.grow(&mut canvas, referee.as_ref())?;
                cages.draw(&mut canvas, (!is_alone).then_some(share))
            }
        };
        if !has_place {
            return Ok(None);
        }
    }

    let (rules, solution) = canvas.finish()?;
    if !request.variants.is_empty() {
        (request.criteria.check_under(&rules)).map_err(GenerateError::Impossible)?;
    }
    let puzzle = match needs_no_clues {
        true => Puzzle::blank(rules),
        false => Puzzle::under(rules, solution.clone()),
    };
    Ok(Some(Draft { puzzle, solution }))
}

/// The rules on the absence of dots: those that were asked for. A kropki that is alone has both
/// usual ones, unless it is to be harder than medium, which with all its dots it hardly ever is.
fn negatives(request: &Request, is_alone: bool) -> Vec<Rule> {
    let may_be_medium = request.criteria.lowest_rating() <= *Level::Medium.ratings().end();
    let is_usual = |rule| is_alone && may_be_medium && rule != Rule::NonConsecutive;
    let is_wanted = |&rule: &Rule| request.rules.has(rule) || is_usual(rule);
    numbers::NEGATIVES.into_iter().filter(is_wanted).collect()
}
