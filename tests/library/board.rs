//! Grids and puzzles.

use pavane::{Cell, Digit, Grid, Puzzle};

#[test]
fn what_does_not_fit_is_an_error() {
    assert_eq!(
        Grid::from_values(&[0; 80]).unwrap_err().to_string(),
        "80 cells, expected 81"
    );
    assert_eq!(
        Grid::from_values(&[10; 81]).unwrap_err().to_string(),
        "10 is not a digit of a 9x9 grid"
    );
    let mut grid = Grid::from_values(&[0; 81]).unwrap();
    let outside = Cell::new(10, 1).unwrap();
    assert_eq!(
        grid.set(outside, Digit::new(1)).unwrap_err().to_string(),
        "r10c1 is outside the 9x9 grid"
    );
    assert!(grid.set(Cell::new(1, 1).unwrap(), Digit::new(10)).is_err());
    assert_eq!(
        (grid.get(outside), Cell::new(0, 1), Digit::new(26)),
        (None, None, None)
    );
}

#[test]
fn each_clash_is_named_once() {
    let clashes = |start: &str| -> Vec<String> {
        format!("{start:.<81}")
            .parse::<Puzzle>()
            .unwrap()
            .clashes()
            .iter()
            .map(ToString::to_string)
            .collect()
    };
    assert_eq!(clashes("11"), ["two 1s in row 1: r1c1 and r1c2"]);
    assert_eq!(
        clashes("5..5..5.........5"),
        [
            "three 5s in row 1: r1c1, r1c4 and r1c7",
            "two 5s in box 3: r1c7 and r2c8"
        ]
    );
    assert!(clashes("123").is_empty());
}
