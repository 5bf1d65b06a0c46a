//! That each Sudoku engine does the saving it is there for. One that was silently off would still answer
//! rightly, so these tests bound the nodes and the work, which no machine's speed affects. A bound
//! is about a quarter above what the search takes.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use pavane::generate::Generator;
use pavane::{
    CandidateGrid, Cell, Engine, Limits, Puzzle, Rule, Rules, Shard, Statistics, Verdict,
};

use crate::game::digits;
use crate::support::killers::{HARD_KILLER_SOLUTION, hard_killer};
use crate::support::puzzles::{HARD_25, IMPOSSIBLE, INKALA};

/// What `search` answers, if it takes at most these nodes and this work.
#[track_caller]
pub fn within<T>([nodes, work]: [u64; 2], search: impl FnOnce(Limits) -> T) -> T {
    let statistics = Statistics::new();
    let answer = search(Limits::new().work(2 * work).statistics(statistics.clone()));
    let took = [statistics.nodes(), statistics.work()];
    assert!(took[0] <= nodes && took[1] <= work, "it took {took:?}");
    // A limit on work would be of no use if the work went uncounted.
    assert!(took[1] > work / 10, "it took {took:?}");
    answer
}

/// The lanes look at the limits once for many puzzles, and every other engine for each.
#[test]
fn a_batch_goes_through_the_lanes() {
    let polls = Arc::new(Mutex::new(0));
    let counted = polls.clone();
    let solver = pavane::Solver::new().limits(Limits::new().poll(move || {
        *counted.lock().unwrap() += 1;
        ControlFlow::Continue(())
    }));
    let puzzles = vec![INKALA.parse::<Puzzle>().unwrap(); 40];
    assert!(solver.check_batch(&puzzles).iter().all(Result::is_ok));
    let counts = solver.count_batch(&puzzles, None);
    assert!(counts.iter().all(|count| count.exact() == Some(1)));
    assert!(*polls.lock().unwrap() < 10);
}

/// Three cells have two digits between them, which no single shows.
#[test]
fn a_house_that_cannot_be_filled_needs_no_search() {
    let mut grid = CandidateGrid::new(Rules::classic());
    for col in [1, 4, 7] {
        grid.set(Cell::new(1, col).unwrap(), digits("12")).unwrap();
    }
    let statistics = Statistics::new();
    let solver = pavane::Solver::new().limits(Limits::new().statistics(statistics.clone()));
    assert_eq!(solver.solve(&Puzzle::from_candidates(&grid)), Ok(None));
    assert_eq!(statistics.nodes(), 0);
}

/// Four digits have three cells in a box. Guesses alone take millions of nodes to show it.
#[test]
fn dancing_links_gives_up_guessing_where_a_house_cannot_be_filled() {
    let line = "87.......15.............7...........51.4.....78.....59...........................";
    let verdict = within([1_100, 18_000], |limits| {
        let solver = pavane::Solver::new().engine(Engine::Dlx).limits(limits);
        solver.check(&line.parse().unwrap())
    });
    assert_eq!(verdict, Ok(Verdict::Unsolvable));
}

#[test]
fn weights_and_learning_shorten_hard_searches() {
    let check = |line: &str, engine, limits| {
        let solver = pavane::Solver::new().engine(engine).limits(limits);
        solver
            .check(&line.parse().unwrap())
            .unwrap()
            .solution()
            .is_some()
    };
    assert!(within([225, 10_000], |limits| check(
        INKALA,
        Engine::Dlx,
        limits
    )));
    assert!(within([150, 1_200], |limits| check(
        INKALA,
        Engine::Auto,
        limits
    )));
    assert!(!within([0, 20], |limits| check(
        IMPOSSIBLE,
        Engine::Auto,
        limits
    )));
}

/// Pencil marks send a classic grid to the links that take any matrix.
#[test]
fn weights_shorten_the_search_of_a_general_matrix() {
    let mut grid = INKALA.parse::<Puzzle>().unwrap().candidates();
    pavane::propagate::eliminate(&mut grid);
    let verdict = within([260, 15_000], |limits| {
        let solver = pavane::Solver::new().engine(Engine::Dlx).limits(limits);
        solver.check(&Puzzle::from_candidates(&grid))
    });
    assert!(matches!(verdict, Ok(Verdict::Unique(_))));
}

#[test]
fn derived_sums_and_learnt_guesses_shorten_a_killer() {
    let verdict = within([1_400, 650_000], |limits| {
        pavane::Solver::new().limits(limits).check(&hard_killer(""))
    });
    let Ok(Verdict::Unique(solution)) = verdict else {
        panic!("{verdict:?}")
    };
    assert_eq!(solution.to_string(), HARD_KILLER_SOLUTION);
}

/// The masks alone take over ten times the work. The cage only keeps this from dancing links.
#[test]
fn the_learner_wins_the_race_on_a_large_grid() {
    let cells = [(1, 1), (7, 7)].map(|(row, col)| Cell::new(row, col).unwrap());
    let rules = Rules::builder(25).cage(cells, None).build().unwrap();
    let puzzle = HARD_25
        .parse::<Puzzle>()
        .unwrap()
        .with_rules(rules)
        .unwrap();
    let solution = within([6_200, 3_700_000], |limits| {
        pavane::Solver::new().limits(limits).solve(&puzzle)
    });
    assert!(puzzle.is_solved_by(&solution.unwrap().unwrap()));
}

/// Nothing fills these regions, which the masks would take many seconds to show.
#[test]
fn the_learner_gets_a_small_grid_out_of_a_trap() {
    let map = "311111222330011222300411882300444582330444582330044588666666558667777558677777558";
    let rules = Rules::builder(9).regions(map.bytes().map(|label| usize::from(label - b'0')));
    let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let rules = rules.cage(cells, Some(9)).build().unwrap();
    let verdict = within([190_000, 28_000_000], |limits| {
        pavane::Solver::new()
            .limits(limits)
            .check(&Puzzle::blank(rules))
    });
    assert_eq!(verdict, Ok(Verdict::Unsolvable));
}

/// The tree has fewer nodes than so many shards would like tasks.
#[test]
fn a_shard_of_a_small_tree_walks_it_few_times() {
    let cells = [1, 2].map(|col| Cell::new(1, col).unwrap());
    let rules = Rules::builder(5).cage(cells, Some(6)).build().unwrap();
    let solver = pavane::Solver::new().shard(Shard::new(1, 1000).unwrap());
    let share = within([35_000, 7_000_000], |limits| {
        solver.limits(limits).count(&Puzzle::blank(rules))
    });
    // Each of the 32,256 solutions is a task.
    assert_eq!(share.exact().map(|share| share / 2), Some(16));
}

#[test]
fn many_solutions_are_counted_without_visiting_them() {
    let count = |puzzle: &Puzzle, limits| pavane::Solver::new().limits(limits).count(puzzle);
    let sparse =
        ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    let sparse = sparse.parse().unwrap();
    assert_eq!(
        within([25_000, 620_000], |limits| count(&sparse, limits)).exact(),
        Some(148_357_268)
    );
    let blank = Puzzle::blank(Rules::builder(6).build().unwrap());
    assert_eq!(
        within([560_000, 3_500_000], |limits| count(&blank, limits)).exact(),
        Some(28_200_960)
    );
    let crossed = Puzzle::blank(Rules::builder(6).rule(Rule::Diagonal).build().unwrap());
    assert_eq!(
        within([57_000, 1_600_000], |limits| count(&crossed, limits)).exact(),
        Some(8640)
    );
}

#[test]
fn the_fixes_of_an_empty_25x25_take_few_hard_proofs() {
    let blank = Puzzle::blank(Rules::builder(25).build().unwrap());
    let diagnosis = within([28_000, 27_000_000], |limits| {
        pavane::Solver::new().limits(limits).diagnose(&blank)
    });
    assert!((200..280).contains(&diagnosis.unwrap().fixes().len()));
}

/// A plain search does not fill this grid, and nothing proves its last clues needed.
#[test]
fn a_tight_mix_of_rules_is_generated_within_an_allowance() {
    let rules = Rules::builder(12)
        .rule(Rule::AntiKnight)
        .rule(Rule::AntiKing);
    let rules = rules.rule(Rule::NonConsecutive).build().unwrap();
    let made = within([165_000, 104_000_000], |limits| {
        Generator::new(1).rules(rules).limits(limits).puzzle(0)
    });
    let made = made.unwrap();
    assert!(!made.is_minimal() && made.puzzle().clues().filled().count() < 20);
    assert_eq!(
        pavane::check(made.puzzle()),
        Verdict::Unique(made.solution().clone())
    );
}
