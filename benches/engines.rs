//! The engines side by side. `PAVANE_CORPUS` adds public puzzle sets to those made here.
#![allow(missing_docs)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use pavane::encode::Encoding;
use pavane::propagate::{self, Strategy};
use pavane::{Backend, CandidateGrid, Engine, Puzzle, Solver, cover};
use support::killers::hard_killer;
use support::naive;
use support::problems::{colorings, design, priced, queens, rooks};
use support::puzzles::{self, INKALA, puzzle, random, scrambled, values};

/// Propagation, with a guess on a cell with fewest candidates wherever it stalls. Counts up to two
/// solutions.
fn by_propagation(mut grid: CandidateGrid, found: &mut u32) {
    if propagate::to_fixed_point(&mut grid, &[Strategy::Eliminate, Strategy::OnlyChoice])
        .conflict()
        .is_some()
    {
        return;
    }
    let open = grid
        .rules()
        .cells()
        .filter(|&cell| grid.get(cell).len() > 1);
    let Some(cell) = open.min_by_key(|&cell| grid.get(cell).len()) else {
        return *found += 1;
    };
    for digit in grid.get(cell) {
        let mut guess = grid.clone();
        guess.set(cell, digit.into()).unwrap();
        if *found < 2 {
            by_propagation(guess, found);
        }
    }
}

fn methods(criterion: &mut Criterion) {
    // Wrong clues that clash with nothing, in the last cells: a search in reading order meets them
    // last.
    let unsolvable = |line: &str, end: &[u8]| [&values(line)[..81 - end.len()], end].concat();
    let mut group = criterion.benchmark_group("methods");
    group.sample_size(10);
    let example = puzzles::EXAMPLE;
    for (name, clues, solutions) in [
        ("inkala-2012", values(INKALA), 1),
        ("unsolvable-inkala", unsolvable(INKALA, &[3]), 0),
        ("unsolvable-example", unsolvable(example, &[8, 6, 7]), 0),
    ] {
        let (puzzle, dlx, lanes) = (
            puzzle(&clues),
            Solver::new().engine(Engine::Dlx),
            Solver::new(),
        );
        assert!(puzzle.clashes().is_empty() && lanes.count(&puzzle).exact() == Some(solutions));
        let id = |method| BenchmarkId::new(method, name);
        group.bench_function(id("naive"), |b| {
            b.iter(|| naive::solutions(black_box(&clues), 2))
        });
        group.bench_function(id("propagation"), |b| {
            b.iter(|| by_propagation(puzzle.candidates(), black_box(&mut 0)))
        });
        group.bench_function(id("dancing-links"), |b| {
            b.iter(|| dlx.check(black_box(&puzzle)))
        });
        group.bench_function(id("simd"), |b| b.iter(|| lanes.check(black_box(&puzzle))));
    }
}

fn backends(criterion: &mut Criterion) {
    let random = &mut random(0);
    let mut sets: Vec<(&str, Vec<Puzzle>)> = vec![(
        "minimal",
        (0..2000)
            .map(|_| puzzle(&puzzles::minimal(random)))
            .collect(),
    )];
    for name in ["17-clue", "top1465", "hardest", "multiple"] {
        let file = format!("puzzles/{name}.txt");
        if support::corpus_path(&file).is_some() {
            let rows = support::corpus_rows(&file);
            let spread = rows.iter().step_by(rows.len().div_ceil(2000));
            sets.push((
                name,
                spread
                    .map(|row| puzzle(&scrambled(&values(&row[0]), random)))
                    .collect(),
            ));
        }
    }
    for (name, set) in &sets {
        let mut group = criterion.benchmark_group(*name);
        group
            .sample_size(10)
            .throughput(Throughput::Elements(set.len() as u64));
        for backend in Backend::available() {
            let solver = Solver::new().backend(backend);
            group.bench_function(BenchmarkId::new("batch", backend), |b| {
                b.iter(|| solver.count_batch(set, Some(2)))
            });
            group.bench_function(BenchmarkId::new("single", backend), |b| {
                b.iter(|| {
                    set.iter()
                        .for_each(|puzzle| _ = black_box(solver.check(puzzle)))
                });
            });
        }
    }
}

/// A hard killer, on the search over masks and on the matrix.
fn variants(criterion: &mut Criterion) {
    let killer = hard_killer("");
    let mut group = criterion.benchmark_group("killer");
    group.sample_size(10);
    for backend in Backend::available() {
        let solver = Solver::new().backend(backend);
        group.bench_function(BenchmarkId::new("masks", backend), |b| {
            b.iter(|| solver.check(black_box(&killer)))
        });
    }
    let matrix = Encoding::new(&killer.candidates());
    let covers = || cover::Solver::new().solutions(matrix.problem());
    group.bench_function("learning", |b| b.iter(|| covers().take(2).count()));
}

/// A problem for each kind of method that may win the race.
fn exact_cover(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("cover");
    group.sample_size(10);
    let solver = cover::Solver::new();
    for (name, problem) in [
        ("queens", queens(12)),
        ("colours", colorings(8)),
        ("rooks", rooks(9)),
    ] {
        group.bench_function(BenchmarkId::new("count", name), |b| {
            b.iter(|| solver.count(&problem))
        });
    }
    for (name, problem) in [("queens", queens(100)), ("design", design(13, 2))] {
        group.bench_function(BenchmarkId::new("one", name), |b| {
            b.iter(|| solver.solve(&problem))
        });
    }
    let problem = priced(queens(20), 1);
    group.bench_function("cheapest", |b| b.iter(|| solver.cheapest(&problem, 1)));
}

criterion_group!(benches, methods, backends, variants, exact_cover);
criterion_main!(benches);
