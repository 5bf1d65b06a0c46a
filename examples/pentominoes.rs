//! Tiles a 6x10 rectangle with the twelve pentominoes: `cargo run --release --example pentominoes`.

use std::collections::BTreeSet;

use pavane::cover::{Model, Solver};

const ROWS: i32 = 6;
const COLS: i32 = 10;

/// Each piece, with its squares as the digits of a row and a column.
const PIECES: [(char, [i32; 5]); 12] = [
    ('F', [1, 2, 10, 11, 21]),
    ('I', [0, 10, 20, 30, 40]),
    ('L', [0, 10, 20, 30, 31]),
    ('N', [1, 11, 20, 21, 30]),
    ('P', [0, 1, 10, 11, 20]),
    ('T', [0, 1, 2, 11, 21]),
    ('U', [0, 2, 10, 11, 12]),
    ('V', [0, 10, 20, 21, 22]),
    ('W', [0, 10, 11, 21, 22]),
    ('X', [1, 10, 11, 12, 21]),
    ('Y', [1, 10, 11, 21, 31]),
    ('Z', [0, 1, 11, 21, 22]),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Item {
    Piece(char),
    Square((i32, i32)),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board = || (0..ROWS * COLS).map(|index| (index / COLS, index % COLS));
    let items = PIECES
        .iter()
        .map(|&(name, _)| Item::Piece(name))
        .chain(board().map(Item::Square));
    let mut model = Model::new(items, [])?;
    for (name, squares) in PIECES {
        // A set, since a symmetric piece lies the same way more than once.
        let mut placements = BTreeSet::new();
        for ((row, col), way) in board().flat_map(|corner| (0..8).map(move |way| (corner, way))) {
            let mut placed = squares.map(|square| {
                let (down, across) = if way & 1 == 0 {
                    (square / 10, square % 10)
                } else {
                    (square % 10, square / 10)
                };
                (
                    row + if way & 2 == 0 { down } else { -down },
                    col + if way & 4 == 0 { across } else { -across },
                )
            });
            placed.sort();
            if placed
                .iter()
                .all(|(row, col)| (0..ROWS).contains(row) && (0..COLS).contains(col))
            {
                placements.insert(placed);
            }
        }
        for placed in placements {
            model.add_option(
                (name, placed),
                placed
                    .map(Item::Square)
                    .into_iter()
                    .chain([Item::Piece(name)]),
            )?;
        }
    }

    let tiling = model.solve(&Solver::new())?.ok_or("there is no tiling")?;
    for square in board() {
        let name = tiling
            .iter()
            .find(|(_, placed)| placed.contains(&square))
            .map_or('.', |(name, _)| *name);
        print!("{name}{}", if square.1 == COLS - 1 { '\n' } else { ' ' });
    }
    println!(
        "{} tilings, with their turns and mirror images",
        Solver::new().count(model.problem())
    );
    Ok(())
}
