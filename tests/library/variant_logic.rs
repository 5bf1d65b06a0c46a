//! Hints and explanations under every rule.

use std::collections::BTreeSet;

use pavane::constraint::Line;
use pavane::generate::{GenerateError, Generator};
use pavane::logic::{Outcome, Step, Technique, Tutor};
use pavane::{
    Candidate, Constraint, Grid, Limits, Position, Puzzle, Rule, Rules, RulesBuilder, Stopped,
};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::constraints::CASES;
use crate::game::cell;
use crate::logic::{assert_sound, hard_moments};
use crate::support::puzzles::{SOLUTION, random, values};

pub const FOR_VARIANTS: [Technique; 10] = {
    use Technique::*;
    [
        NonConsecutive,
        CageSum,
        RuleCheck,
        NeededDigit,
        InniesOuties,
        ConfinedDigit,
        CageCombination,
        RulePointing,
        TwoRules,
        RuleChain,
    ]
};

/// What takes a position as far as where the harder techniques are needed.
const BASICS: [Technique; 5] = {
    use Technique::*;
    [
        HiddenSingle,
        NakedSingle,
        NonConsecutive,
        CageSum,
        RuleCheck,
    ]
};

fn assert_all_sound(steps: &[Step], solutions: &[Grid], name: &str) {
    for step in steps {
        for solution in solutions {
            let is_true = |one: &Candidate| solution.get(one.cell) == Some(one.digit);
            let is_sound =
                step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
            assert!(is_sound, "{step} with {name}");
        }
        solutions
            .iter()
            .take(1)
            .for_each(|solution| assert_sound(step, solution));
    }
}

#[test]
fn every_explanation_is_sound_and_ends_where_the_solutions_part() {
    for case in CASES.iter() {
        let puzzle = &case.mix.puzzle;
        let lesson = Tutor::new().explain(&puzzle.clone().into()).unwrap();
        let outcomes = [Outcome::Unsolvable, Outcome::Solved, Outcome::Multiple];
        assert_eq!(
            lesson.outcome(),
            outcomes[case.solutions.len().min(2)],
            "{}",
            case.name
        );
        assert_all_sound(lesson.steps(), &case.solutions, &case.name);
        if case.solutions.is_empty() {
            // Asked to go on regardless, it still comes to an end.
            let lesson = Tutor::new().trusting().explain(&puzzle.clone().into());
            assert_eq!(lesson.unwrap().outcome(), Outcome::Unsolvable);
            continue;
        }
        let mut left = lesson.start().clone();
        lesson.steps().iter().for_each(|step| step.apply(&mut left));
        for cell in puzzle.rules().cells() {
            let viable = case.solutions.iter().filter_map(|grid| grid.get(cell));
            assert_eq!(
                left.get(cell),
                viable.collect(),
                "{cell} with {}",
                case.name
            );
        }
    }
}

/// The easier techniques hide most findings of the harder ones from an explanation.
#[test]
fn every_finding_is_sound_and_each_technique_for_variants_has_some() {
    let mut unseen = BTreeSet::from(FOR_VARIANTS);
    for (index, case) in CASES.iter().enumerate() {
        let puzzle = &case.mix.puzzle;
        let tutor = match index % 8 {
            0 if puzzle.rules().size() <= 9 => Tutor::new().trusting(),
            _ => Tutor::new().trusting().techniques(FOR_VARIANTS),
        };
        let lesson = tutor
            .clone()
            .techniques(BASICS)
            .explain(&puzzle.clone().into())
            .unwrap();
        let last = hard_moments(puzzle, &lesson).pop();
        for position in last.into_iter().chain([puzzle.clone().into()]) {
            let hints = tutor.all_hints(&position).unwrap();
            assert_all_sound(hints.steps(), &case.solutions, &case.name);
            hints
                .steps()
                .iter()
                .for_each(|step| _ = unseen.remove(&step.technique()));
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

/// The oracle cannot list these, but the grid that they were read off is one of their solutions.
#[test]
fn no_finding_in_a_nearly_empty_grid_removes_a_known_solution() {
    let tutor = Tutor::new().techniques(FOR_VARIANTS);
    let cases = CASES
        .iter()
        .filter(|case| case.mix.puzzle.rules().size() <= 6);
    for (case, seed) in cases.zip(0..).step_by(3) {
        let Some(planted) = &case.mix.planted else {
            continue;
        };
        let random = &mut random(seed);
        let mut rules = case.mix.puzzle.rules().to_builder();
        if seed % 2 == 0 {
            rules = caged(rules, planted, random);
        }
        let mut puzzle = Puzzle::blank(rules.build().unwrap());
        for clue in planted.filled().filter(|_| random.random_ratio(1, 12)) {
            puzzle = puzzle.with_clue(clue.cell, Some(clue.digit)).unwrap();
        }
        let name = format!("{puzzle} {:?}", puzzle.rules().constraints());
        let lesson = Tutor::new()
            .techniques(BASICS)
            .explain(&puzzle.clone().into())
            .unwrap();
        assert_all_sound(lesson.steps(), std::slice::from_ref(planted), &name);
        let moments = hard_moments(&puzzle, &lesson);
        if let Some(position) = moments.get(moments.len() / 2) {
            let hints = tutor.all_hints(position).unwrap();
            assert_all_sound(hints.steps(), std::slice::from_ref(planted), &name);
        }
    }
}

/// Cuts most of a grid into cages of neighbours.
fn caged(mut rules: RulesBuilder, grid: &Grid, random: &mut Pcg64) -> RulesBuilder {
    let mut cages: Vec<Vec<Candidate>> = Vec::new();
    for next in grid.filled() {
        let touches = |one: &Candidate| {
            one.cell.row().abs_diff(next.cell.row()) + one.cell.col().abs_diff(next.cell.col()) == 1
        };
        let takes_it = |cage: &&mut Vec<Candidate>| {
            cage.iter().any(touches)
                && cage.iter().all(|one| one.digit != next.digit)
                && random.random_ratio(1, 2)
        };
        match cages.iter_mut().find(takes_it) {
            Some(cage) => cage.push(next),
            None => cages.push(vec![next]),
        }
    }
    for cage in cages.iter().filter(|cage| cage.len() > 1) {
        let sum = cage.iter().map(|one| u32::from(one.digit.get())).sum();
        rules = rules.cage(cage.iter().map(|one| one.cell), Some(sum));
    }
    rules
}

#[test]
fn released_techniques_keep_their_numbers_and_all_sort_as_they_are_tried() {
    let released = [
        Technique::CageSum,
        Technique::Pointing,
        Technique::TrialAndError,
    ];
    assert_eq!(released.map(|technique| technique as usize), [3, 4, 39]);
    assert!(Technique::ALL.is_sorted());
}

#[test]
fn a_custom_rule_is_named_whatever_its_name() {
    let rules = Rules::builder(4).pair("{0} squared", [cell(11), cell(23)], |a, b| {
        a.get().pow(2) == b.get()
    });
    let lesson = Tutor::new()
        .hint(&Puzzle::blank(rules.build().unwrap()).into())
        .unwrap();
    let name = "the rule \"{0} squared\" from r1c1 to r2c3";
    assert_eq!(lesson.steps()[0].place(), name);
    assert!(
        lesson.steps()[0]
            .reason()
            .starts_with(&format!("Under {name}, "))
    );
}

#[test]
fn an_entry_that_only_a_constraint_forbids_is_a_mistake() {
    let mut count = 0;
    for case in CASES.iter().filter(|case| !case.solutions.is_empty()) {
        let puzzle: &Puzzle = &case.mix.puzzle;
        let is_viable = |one: &Candidate| {
            case.solutions
                .iter()
                .any(|grid| grid.get(one.cell) == Some(one.digit))
        };
        let Some(wrong) = case
            .excluded
            .iter()
            .take(1)
            .flat_map(Grid::filled)
            .find(|one| !is_viable(one))
        else {
            continue;
        };
        let mut position = Position::from(puzzle.clone());
        position.enter(wrong.cell, wrong.digit).unwrap();
        let lesson = Tutor::new().hint(&position).unwrap();
        let cells: Vec<_> = lesson
            .mistakes()
            .iter()
            .map(|mistake| mistake.cell())
            .collect();
        assert_eq!(
            (lesson.outcome(), cells),
            (Outcome::Mistake, vec![wrong.cell]),
            "{}",
            case.name
        );
        count += 1;
    }
    assert!(count > 100, "only {count} mistakes were tried");
}

#[test]
fn each_slow_finder_stops_when_its_work_runs_out() {
    use Technique::*;
    let grid = Grid::from_values(&values(SOLUTION)).unwrap();
    let rules = caged(Rules::builder(9), &grid, &mut random(1))
        .build()
        .unwrap();
    // A given band keeps the solver's share of the work small.
    let mut position = Puzzle::blank(rules);
    for clue in grid.filled().filter(|clue| clue.cell.row() > 6) {
        position = position.with_clue(clue.cell, Some(clue.digit)).unwrap();
    }
    let position = Position::from(position);
    let under = |work, techniques: &[Technique]| {
        let tutor = Tutor::new().limits(Limits::new().work(work));
        tutor
            .techniques(techniques.to_vec())
            .all_hints(&position)
            .err()
    };
    // What the solver needs, and hardly more.
    let enough = (1..)
        .map(|steps| 1000 * steps)
        .find(|&work| under(work, &[HiddenSingle]).is_none())
        .unwrap();
    for technique in [CageSum, InniesOuties, TwoRules, RuleChain] {
        assert_eq!(
            under(enough, &[technique]),
            Some(Stopped::OutOfWork),
            "{technique}"
        );
    }
}

#[test]
fn the_generator_refuses_a_technique_that_the_rules_cannot_use() {
    let thermometer = Constraint::Line(Line::Thermometer, vec![cell(11), cell(12)]);
    let four = || Rules::builder(4);
    for (rules, usable) in [
        (four().rule(Rule::Latin), ""),
        (four().rule(Rule::Diagonal), "rule-pointing"),
        (four().rule(Rule::AntiKnight), "rule-pointing"),
        (
            four().constraint(thermometer),
            "rule-check needed-digit confined-digit rule-pointing rule-chain",
        ),
        (
            four().cage([cell(11), cell(12)], Some(5)),
            "cage-sum innies-outies confined-digit cage-combination rule-pointing rule-chain",
        ),
    ] {
        let generator = Generator::new(1)
            .rules(rules.build().unwrap())
            .limits(Limits::new().work(1));
        let is_tried = |&technique: &Technique| {
            let attempt = generator.clone().technique(technique).puzzle(0);
            !matches!(attempt, Err(GenerateError::Impossible(_)))
        };
        let tried: Vec<&str> = FOR_VARIANTS
            .into_iter()
            .filter(is_tried)
            .map(Technique::id)
            .collect();
        assert_eq!(tried.join(" "), usable);
    }
}

#[test]
fn the_sets_of_a_cage_with_a_digit_are_those_of_its_rest() {
    let rules = Rules::builder(9)
        .cage([11, 12].map(cell), Some(5))
        .cage([14, 15, 24].map(cell), Some(15));
    let clues: Puzzle = format!("{:.<81}", "............9").parse().unwrap();
    let puzzle = clues.with_rules(rules.build().unwrap()).unwrap();
    let tutor = Tutor::new().techniques([Technique::CageCombination]);
    let lesson = tutor.all_hints(&puzzle.into()).unwrap();
    let texts: Vec<String> = lesson.steps().iter().map(Step::to_string).collect();
    let victim = "1+4 would leave nothing for the rest of the cage of 15 at r1c4 (1+5 or 2+4)";
    assert!(texts.iter().any(|text| text.contains(victim)), "{texts:?}");
}
