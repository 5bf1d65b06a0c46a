//! Digits, cells, grids, puzzles and positions as text, and through serde.

use pavane::logic::Tutor;
use pavane::{
    Candidate, CandidateGrid, Cell, Digit, DigitSet, Grid, House, Position, Puzzle, Rules,
};
use proptest::prelude::*;
use rand::RngExt;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use crate::formats::position;
use crate::game::digits;
use crate::names::assert_serde;
use crate::support::puzzles::{EXAMPLE, random};
use crate::support::seeded;
use crate::support::variants::Variant;

fn through_serde<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_position_comes_back_with_its_marks_entries_and_notes(seed: u64, parts: [bool; 4]) {
        let position = position(seed, parts);
        prop_assert_eq!(position.to_text().lines().count(), 1);
        prop_assert_eq!(position.to_text().parse::<Position>(), Ok(position.clone()));
        prop_assert_eq!(&through_serde(&position), &position);
        let candidates: CandidateGrid = position.puzzle().candidates();
        prop_assert_eq!(through_serde(&candidates), candidates);
    }

    #[test]
    fn a_puzzle_comes_back_with_its_rules(seed: u64) {
        let puzzle = Variant::random(&mut random(seed)).puzzle();
        prop_assert_eq!(puzzle.to_text().parse::<Puzzle>(), Ok(puzzle.clone()));
        prop_assert_eq!(&through_serde(&puzzle), &puzzle);
        prop_assert_eq!(&through_serde::<Rules>(puzzle.rules()), puzzle.rules());
    }

    #[test]
    fn a_grid_of_any_size_comes_back(seed: u64, size in 4..=25u8) {
        let random = &mut random(seed);
        let cells = 0..usize::from(size).pow(2);
        let values: Vec<u8> = cells.map(|_| random.random_range(0..=size)).collect();
        let grid = Grid::from_values(&values).unwrap();
        prop_assert_eq!(grid.to_string().parse::<Grid>(), Ok(grid.clone()));
        prop_assert_eq!(grid.to_string().to_lowercase().parse::<Grid>(), Ok(grid.clone()));
        let puzzle = Puzzle::new(grid);
        prop_assert_eq!(through_serde(&puzzle), puzzle);
    }
}

#[test]
fn the_serde_forms_are_those_of_the_manual() {
    let (cell, digit) = (Cell::new(2, 13).unwrap(), Digit::new(12).unwrap());
    assert_serde(&cell, json!("r2c13"));
    assert_serde(&digit, json!(12));
    assert_serde(&digits("719"), json!([1, 7, 9]));
    assert_serde(&House::Box(4), json!({"box": 4}));
    let candidate = Candidate { cell, digit };
    assert_serde(&candidate, json!({"row": 2, "col": 13, "digit": 12}));
    assert_eq!(candidate.to_string().parse(), Ok(candidate));

    let puzzle: Puzzle = EXAMPLE.parse().unwrap();
    assert_serde(&puzzle, json!(EXAMPLE));
    assert_serde(puzzle.clues(), json!(EXAMPLE));
    let rating = Tutor::new().rate(&puzzle).unwrap();
    assert_eq!(through_serde(&rating), rating);
}

#[test]
fn what_is_no_value_is_refused_with_its_cause() {
    assert_eq!(" R9C1\n".parse(), Ok(Cell::new(9, 1).unwrap()));
    for text in ["", "r0c1", "r26c1", "r+1c1", "r1", "r1c1c1", "a1", "r١c1"] {
        let error = text.parse::<Cell>().unwrap_err().to_string();
        assert!(error.contains("is not a cell"), "{error}");
    }
    for text in ["", "0", "26", "+3", "Q"] {
        assert!(text.parse::<Digit>().is_err(), "{text}");
    }
    let error = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
    assert!(error("12\u{1b}").contains(r"cell 3 is '\u{1b}'"));
    assert!(error(&EXAMPLE[1..]).contains("80"));
    assert!(EXAMPLE.replace('9', "A").parse::<Grid>().is_err());

    assert!(serde_json::from_value::<DigitSet>(json!([1, 0])).is_err());
    assert!(serde_json::from_value::<Candidate>(json!({"row": 0, "col": 1, "digit": 1})).is_err());
    assert!(serde_json::from_value::<Puzzle>(json!(format!("{EXAMPLE}\n{EXAMPLE}"))).is_err());
}
