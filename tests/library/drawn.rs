//! Generating variants, whose regions, shapes and numbers are drawn for each puzzle.

use std::collections::BTreeSet;

use pavane::constraint::{Dot, Line};
use pavane::generate::{Generated, Generator, Symmetry, Variant};
use pavane::logic::{Level, Technique, Tutor};
use pavane::{
    Backend, Cell, Constraint, Engine, House, Limits, Rule, Rules, Solver, Stopped, Verdict,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::generate::images;
use crate::logic::assert_serde;
use crate::support::seeded;

fn generator(seed: u64, size: usize, variants: &[Variant]) -> Generator {
    let plain = Generator::new(seed).rules(Rules::builder(size).build().unwrap());
    variants.iter().copied().fold(plain, Generator::variant)
}

fn regions(rules: &Rules) -> Vec<Vec<Cell>> {
    let is_region = |house: &House| matches!(house, House::Region(_));
    let regions = rules.houses().filter(|(house, _)| is_region(house));
    regions.map(|(_, cells)| cells).collect()
}

fn lines(rules: &Rules) -> Vec<Vec<Cell>> {
    let line = |rule: &Constraint| match rule {
        Constraint::Line(_, cells) => Some(cells.clone()),
        Constraint::Arrow(arrow) => Some(arrow.lines()[0].clone()),
        _ => None,
    };
    rules.constraints().iter().filter_map(line).collect()
}

fn cages(rules: &Rules) -> Vec<Vec<Cell>> {
    let cells = rules.cages().iter().map(|cage| cage.cells().to_vec());
    cells.collect()
}

fn variants_of(rules: &Rules) -> BTreeSet<Variant> {
    let variant = |rule: &Constraint| match rule {
        Constraint::Cage(_) => Some(Variant::Killer),
        Constraint::Line(Line::Thermometer, _) => Some(Variant::Thermometer),
        Constraint::Arrow(_) => Some(Variant::Arrow),
        Constraint::Dot(..) => Some(Variant::Kropki),
        Constraint::Outside(..) => Some(Variant::Sandwich),
        _ => None,
    };
    let jigsaw = (!regions(rules).is_empty()).then_some(Variant::Jigsaw);
    let drawn = rules.constraints().iter().filter_map(variant);
    drawn.chain(jigsaw).collect()
}

fn gap(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()))
}

fn is_one_piece(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touches = |a, b| matches!(gap(a, b), (0, 1) | (1, 0));
    while let Some(&next) =
        (cells.iter()).find(|&&a| !reached.contains(&a) && reached.iter().any(|&b| touches(a, b)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn assert_proper(made: &Generated) {
    let verdict = Verdict::Unique(made.solution().clone());
    assert!(made.puzzle().is_solved_by(made.solution()));
    assert_eq!(pavane::check(made.puzzle()), verdict);
}

fn assert_tidy(rules: &Rules) {
    for piece in cages(rules).iter().chain(&regions(rules)) {
        assert!(is_one_piece(piece), "{piece:?}");
    }
    let drawn = [lines(rules).concat(), cages(rules).concat()].concat();
    assert_eq!(BTreeSet::from_iter(&drawn).len(), drawn.len(), "an overlap");
    // Two steps that cross have the same middle.
    let mut middles = BTreeSet::new();
    for line in lines(rules) {
        assert!(line.len() >= 3);
        for step in line.windows(2) {
            assert!(matches!(gap(step[0], step[1]), (0..=1, 0..=1)));
            let middle = (step[0].row() + step[1].row(), step[0].col() + step[1].col());
            assert!(middles.insert(middle), "a crossing in {line:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_mix_is_proper_and_tidy_and_has_all_that_was_asked(
        seed: u64,
        size in 4..=9usize,
        variants in subsequence(Variant::ALL, 1..=3),
        symmetry in select(Symmetry::ALL),
    ) {
        // The smallest grids have no room for eight images of each shape.
        let symmetry = if size < 8 { Symmetry::None } else { symmetry };
        let made = generator(seed, size, &variants).symmetry(symmetry).puzzle(0).unwrap();
        let rules = made.puzzle().rules();
        assert_proper(&made);
        assert_tidy(rules);
        prop_assert_eq!(variants_of(rules), BTreeSet::from_iter(variants));
        if size <= 6 {
            let verdict = Solver::new().engine(Engine::Dlx).check(made.puzzle());
            prop_assert_eq!(verdict, Ok(Verdict::Unique(made.solution().clone())));
        }
    }
}

#[test]
fn a_symmetry_is_kept_by_the_shapes_too() {
    use Variant::*;
    for symmetry in [Symmetry::Rotational, Symmetry::Mirror] {
        for variants in [&[Killer, Jigsaw][..], &[Thermometer, Arrow, Killer]] {
            let made = generator(1, 9, variants).symmetry(symmetry).puzzle(0);
            let rules = made.unwrap().puzzle().rules().clone();
            for shapes in [cages(&rules), regions(&rules), lines(&rules)] {
                let moved = |place: usize| -> BTreeSet<BTreeSet<Cell>> {
                    let image = |&cell: &Cell| images(symmetry, cell, 9)[place];
                    let shapes = shapes.iter();
                    shapes
                        .map(|cells| cells.iter().map(image).collect())
                        .collect()
                };
                assert_eq!(moved(0), moved(1), "{symmetry} {variants:?}");
            }
        }
    }
}

#[test]
fn a_variant_that_is_alone_takes_the_whole_grid() {
    let alone = |variant| {
        let made = generator(2, 9, &[variant]).puzzle(0).unwrap();
        made.puzzle().clone()
    };
    let killer = alone(Variant::Killer);
    assert_eq!(cages(killer.rules()).concat().len(), 81);
    assert_eq!(killer.clues().filled().count(), 0);
    assert_eq!(alone(Variant::Sandwich).rules().constraints().len(), 18);
    let kropki = alone(Variant::Kropki);
    assert!(
        kropki.rules().has(Rule::NegativeDifference) && kropki.rules().has(Rule::NegativeRatio)
    );
}

#[test]
fn variants_go_with_named_rules() {
    let under = |rule, variant| {
        let rules = Rules::builder(9).rule(rule).build().unwrap();
        let made = Generator::new(3).rules(rules).variant(variant);
        let made = made.variant(Variant::Arrow).puzzle(0).unwrap();
        assert_proper(&made);
        assert!(made.puzzle().rules().has(rule));
        made.puzzle().rules().constraints().to_vec()
    };
    under(Rule::Diagonal, Variant::Jigsaw);
    under(Rule::AntiKnight, Variant::Killer);
    // A rule on cells without a dot does not forbid the dots.
    let is_white = |rule: &Constraint| matches!(rule, Constraint::Dot(Dot::Difference(_), _));
    assert!(
        under(Rule::NonConsecutive, Variant::Kropki)
            .iter()
            .any(is_white)
    );
    let is_black = |rule: &Constraint| matches!(rule, Constraint::Dot(Dot::Ratio(_), _));
    assert!(
        under(Rule::NegativeRatio, Variant::Kropki)
            .iter()
            .any(is_black)
    );
}

#[test]
fn a_seeds_variants_do_not_depend_on_the_cpu_or_the_batch() {
    let generator = generator(4, 6, Variant::ALL);
    let all: Vec<_> = generator.puzzles(0..4).collect();
    for backend in Backend::available() {
        assert_eq!(generator.clone().backend(backend).puzzle(3), all[3]);
    }
    assert!(all[2].is_ok() && all[2] != all[3]);
}

#[test]
fn levels_are_met_in_any_size_and_variant() {
    use Level::*;
    for (size, variants, level) in [
        (4, &[][..], Easy),
        (6, &[], Hard),
        (12, &[], Easy),
        (12, &[], Medium),
        (9, &[Variant::Killer], Easy),
        (9, &[Variant::Kropki], Hard),
        (9, &[Variant::Thermometer], Expert),
        (9, &[Variant::Arrow], Extreme),
    ] {
        let made = generator(1, size, variants).level(level).puzzle(0).unwrap();
        assert_proper(&made);
        let rating = Tutor::new().rate(made.puzzle()).unwrap();
        assert_eq!(rating.level(), level, "{size} {variants:?}");
    }
}

#[test]
fn a_technique_caps_the_difficulty_of_a_variant() {
    let wanted = Technique::InniesOuties;
    let made = generator(1, 9, &[Variant::Killer])
        .technique(wanted)
        .puzzle(0);
    let lesson = Tutor::new().explain(&made.unwrap().puzzle().clone().into());
    let steps = lesson.unwrap().steps().to_vec();
    assert_eq!(
        steps.iter().map(|step| step.technique()).max(),
        Some(wanted)
    );
}

#[test]
fn a_variant_that_cannot_be_drawn_says_why() {
    let jigsaw_with = |rule| {
        let rules = Rules::builder(9).rule(rule).build().unwrap();
        Generator::new(1).rules(rules).variant(Variant::Jigsaw)
    };
    for (generator, cause) in [
        (jigsaw_with(Rule::Latin), "a Latin square has no regions"),
        (jigsaw_with(Rule::DisjointGroups), "which a jigsaw moves"),
        (
            Generator::new(1)
                .rules(Rules::builder(4).rule(Rule::AntiKing).build().unwrap())
                .variant(Variant::Jigsaw),
            "a jigsaw starts from regular regions",
        ),
        (
            generator(1, 6, &[Variant::Killer]).technique(Technique::UniqueRectangle),
            "only where the rules are all houses",
        ),
        (
            jigsaw_with(Rule::Diagonal).technique(Technique::CageSum),
            "rules that the puzzle does not have",
        ),
    ] {
        let error = generator.puzzle(0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for &variant in Variant::ALL {
        let limited = generator(1, 9, &[variant]).limits(Limits::new().work(2_000));
        assert_eq!(limited.puzzle(0), Err(Stopped::OutOfWork.into()));
        assert_serde(variant, &format!("\"{variant}\""));
    }
}
