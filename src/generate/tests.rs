//! The stages of an attempt on their own, which is far quicker than whole large puzzles.

use std::collections::HashSet;

use super::reduction::Reduction;
use super::scaffold::scaffold;
use super::stirring::stirred;
use super::symmetry::Symmetry;
use super::variant_filling::fill_variant;
use crate::base::limits::Limits;
use crate::base::random::Random;
use crate::board::{Grid, Puzzle, Rule, Rules};
use crate::solve::{Allowance, Verdict, check, solve};

fn rules(size: usize, named: &[Rule]) -> Rules {
    let builder = named
        .iter()
        .fold(Rules::builder(size), |all, &rule| all.rule(rule));
    builder.build().unwrap()
}

/// A plain search fills none of these with that much work.
#[test]
fn scaffolds_fill_grids_under_many_rules() {
    use Rule::*;
    for rules in [
        rules(25, &[Windoku, NegativeRatio]),
        rules(16, &[Windoku, Diagonal, DisjointGroups]),
        rules(12, &[DisjointGroups, AntiKnight, NonConsecutive]),
    ] {
        let limits = Limits::new().work(25_000_000).shared();
        let grid = fill_variant(&rules, &mut Random::new(1, 0), &limits).unwrap();
        assert!(Puzzle::blank(rules).is_solved_by(&grid));
    }
}

#[test]
fn stirring_wears_a_scaffold_away() {
    // The sets of digits that a box shares with a row, or with a column: whichever are fewer.
    let variety = |grid: &Grid| {
        let sets = |[along, across]: [usize; 2]| {
            let starts = (0..64).map(|index| index / 4 * across + index % 4 * 4 * along);
            let set = |start| {
                (0..4)
                    .map(|step| 1u32 << grid.values()[start + step * along])
                    .sum()
            };
            starts.map(set).collect::<HashSet<u32>>().len()
        };
        sets([1, 16]).min(sets([16, 1]))
    };
    let (rules, random) = (rules(16, &[Rule::Windoku]), &mut Random::new(1, 0));
    let grid = solve(&Puzzle::from_candidates(&scaffold(&rules, random))).unwrap();
    let before = variety(&grid);
    let grid = stirred(grid, &rules, random, &Limits::new()).unwrap();
    let after = variety(&grid);
    assert!(before <= 36 && after >= 55, "{before} {after}");
    assert!(Puzzle::blank(rules).is_solved_by(&grid));
}

#[test]
fn a_reduction_that_runs_out_of_work_says_so_and_stays_unique() {
    let (rules, limits) = (rules(16, &[]), Limits::new());
    let solution = fill_variant(&rules, &mut Random::new(1, 0), &limits).unwrap();
    let orbits = Symmetry::None.orbits(16);
    let reduced = |total| {
        let mut reduction = Reduction::new(Puzzle::new(solution.clone()), &orbits);
        Random::new(1, 1).shuffle(&mut reduction.order);
        let (first, most) = (1 << 14, u64::MAX);
        let is_minimal = reduction
            .run(Allowance { first, most, total }, &limits)
            .unwrap();
        assert_eq!(check(&reduction.puzzle), Verdict::Unique(solution.clone()));
        (is_minimal, reduction.puzzle)
    };
    assert!(!reduced(1 << 14).0);
    let (is_minimal, puzzle) = reduced(1 << 26);
    assert!(is_minimal);
    for clue in puzzle.clues().filled() {
        let fewer = puzzle.with_clue(clue.cell, None).unwrap();
        assert!(matches!(check(&fewer), Verdict::Multiple(..)), "{clue}");
    }
}
