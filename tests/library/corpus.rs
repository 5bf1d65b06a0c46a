//! Public puzzle sets with known answers. Run with `PAVANE_CORPUS=DIR cargo test -- --ignored`.

use std::fs::File;
use std::io::BufReader;

use pavane::Puzzle;
use pavane::format::{Format, Reader};

use crate::engines::solvers;
use crate::support::puzzles::SOLUTION;
use crate::support::{corpus_path, corpus_rows};

#[test]
#[ignore = "needs PAVANE_CORPUS"]
fn every_engine_gives_the_known_counts() {
    let rows = corpus_rows("puzzles/counts.tsv");
    let puzzles: Vec<Puzzle> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    for solver in solvers() {
        for (row, count) in rows.iter().zip(solver.count_batch(&puzzles, None)) {
            assert_eq!(count.to_string(), row[1], "{solver:?} on {}", row[2]);
        }
    }
}

#[test]
#[ignore = "needs PAVANE_CORPUS"]
fn every_engine_gives_the_known_verdicts() {
    for (name, expected) in [
        ("17-clue", "1"),
        ("top1465", "1"),
        ("hardest", "1"),
        ("multiple", "2+"),
    ] {
        let rows = corpus_rows(&format!("puzzles/{name}.txt"));
        let puzzles: Vec<Puzzle> = rows
            .iter()
            .take(1000)
            .map(|row| row[0].parse().unwrap())
            .collect();
        for solver in solvers() {
            assert!(
                solver
                    .count_batch(&puzzles, Some(2))
                    .iter()
                    .all(|count| count.to_string() == expected),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs PAVANE_CORPUS"]
fn every_sample_file_is_read() {
    for row in corpus_rows("formats/good.tsv") {
        let path = corpus_path(&format!("formats/good/{}", row[0])).unwrap();
        let reader = Reader::new(BufReader::new(File::open(&path).unwrap()));
        let reader = Format::implied_by(&path)
            .into_iter()
            .fold(reader, Reader::format);
        let solutions: Vec<String> = reader
            .map(|record| pavane::solve(record.unwrap().puzzle()).unwrap().to_string())
            .collect();
        assert_eq!(
            solutions,
            vec![SOLUTION; row[1].parse().unwrap()],
            "{}",
            row[0]
        );
    }
}
