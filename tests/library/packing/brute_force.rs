//! Small random puzzles, against trying everything.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use pavane::Engine;
use pavane::cover::Solver;
use pavane::packing::{Packer, Packing, Placement, Puzzle};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::puzzle;
use crate::support::puzzles::random;

/// Brute force takes too long over puzzles with more.
const MAX_PACKINGS: u64 = 400;

/// Each by its layer, row and column.
type Cells = BTreeSet<[i32; 3]>;

/// Pieces by number, with their cells.
type Laid = BTreeSet<(usize, Cells)>;

/// Where each axis goes.
type Matrix = [[i32; 3]; 3];

fn matrices() -> Vec<Matrix> {
    let units = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
        [-1, 0, 0],
        [0, -1, 0],
        [0, 0, -1],
    ];
    let all = (0..216).map(|n| [n / 36, n / 6 % 6, n % 6].map(|unit| units[unit]));
    all.filter(|matrix| determinant(matrix) != 0).collect()
}

fn determinant([a, b, c]: &Matrix) -> i32 {
    let minor = |i: usize, j: usize| b[i % 3] * c[j % 3] - b[j % 3] * c[i % 3];
    (0..3).map(|i| a[i] * minor(i + 1, i + 2)).sum()
}

/// `cells`, moved along with `whole` until the box round that is back at the origin.
fn moved(cells: &Cells, matrix: &Matrix, whole: &Cells) -> Cells {
    let turn = |cell: &[i32; 3]| matrix.map(|row| (0..3).map(|i| row[i] * cell[i]).sum::<i32>());
    let least = [0, 1, 2].map(|i| whole.iter().map(|cell| turn(cell)[i]).min().unwrap());
    let slid = |cell: [i32; 3]| [0, 1, 2].map(|i| cell[i] - least[i]);
    cells.iter().map(turn).map(slid).collect()
}

fn drawn(cells: &Cells) -> String {
    let mark = |cell| if cells.contains(&cell) { '#' } else { '.' };
    let part = |layer, row| String::from_iter((0..6).map(|col| mark([layer, row, col])));
    let row = |row| [0, 1, 2].map(|layer| part(layer, row)).join("|") + ";";
    (0..4).map(row).collect()
}

/// A small random puzzle, as text and as plain data.
struct Case {
    text: String,
    board: Cells,
    /// The placements of each piece, and its fewest and most copies.
    pieces: Vec<(BTreeSet<Cells>, usize, usize)>,
}

impl Case {
    fn random(seed: u64) -> Case {
        let random = &mut random(seed);
        let boxes = [
            [1, 1, 6],
            [1, 2, 4],
            [1, 3, 3],
            [1, 3, 4],
            [1, 4, 4],
            [2, 2, 2],
            [2, 2, 3],
        ];
        let [layers, rows, cols] = *boxes.choose(random).unwrap();
        let cell = |n: i32| [n / cols / rows, n / cols % rows, n % cols];
        let mut board: Cells = (0..layers * rows * cols).map(cell).collect();
        if board.len() == 16 {
            // The corners or the middle go, so that the symmetry stays.
            let gone = *[[0, 3], [1, 2]].choose(random).unwrap();
            board.retain(|[_, row, col]| !gone.contains(row) || !gone.contains(col));
        } else if rows > 1 && random.random_bool(0.2) {
            board.remove(&[0, 1, 1]);
        }
        let mut case = Case {
            text: format!("board;{}", drawn(&board)),
            board,
            pieces: Vec::new(),
        };
        let shapes: [&[[i32; 3]]; 5] = [
            &[[0, 0, 0]],
            &[[0, 0, 0], [0, 0, 1]],
            &[[0, 0, 0], [0, 0, 1], [0, 1, 0]],
            &[[0, 0, 0], [0, 0, 1], [0, 0, 2], [0, 1, 0]],
            &[[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 1, 0]],
        ];
        // With some small pieces to fill the gaps, most puzzles have packings.
        let filler: Cells = shapes[1].iter().copied().collect();
        case.add(&filler, "free", 0, random.random_range(1..5));
        if case.board.len() % 2 == 1 {
            case.add(&Cells::from([[0; 3]]), "free", 0, random.random_range(1..4));
        }
        for _ in 0..1 + seed % 2 {
            let shape: Cells = shapes.choose(random).unwrap().iter().copied().collect();
            let freedoms = ["fixed", "one-sided", "free", "free", "free", "mirrored"];
            let freedom = freedoms.choose(random).unwrap();
            let least = *[0, 0, 0, 1, 1, 2].choose(random).unwrap();
            let most = least + random.random_range(0..=shape.len());
            case.add(&shape, freedom, least, most);
            if shape.len() > 2 && random.random() {
                let mirror = [[1, 0, 0], [0, 1, 0], [0, 0, -1]];
                case.add(&moved(&shape, &mirror, &shape), freedom, least, most);
            }
        }
        case
    }

    fn add(&mut self, shape: &Cells, freedom: &str, least: usize, most: usize) {
        let name = self.pieces.len();
        self.text += &format!("piece {name} {least}..{most} {freedom};{}", drawn(shape));
        let mut placements = BTreeSet::new();
        for matrix in matrices().iter().filter(|&matrix| match freedom {
            "fixed" => *matrix == [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
            "one-sided" => determinant(matrix) == 1 && matrix[0][0] == 1,
            "free" => determinant(matrix) == 1,
            _ => true,
        }) {
            let turned = moved(shape, matrix, shape);
            let first = turned.first().unwrap();
            for to in &self.board {
                let slid = |cell: &[i32; 3]| [0, 1, 2].map(|i| cell[i] - first[i] + to[i]);
                placements.insert(turned.iter().map(slid).collect::<Cells>());
            }
        }
        placements.retain(|cells| most > 0 && cells.is_subset(&self.board));
        let room = placements
            .first()
            .map_or(0, |cells| self.board.len() / cells.len());
        self.pieces.push((placements, least, most.min(room)));
    }

    fn extend(&self, laid: &Laid, free: &Cells, found: &mut BTreeSet<Laid>) {
        let used = |piece| laid.iter().filter(|(other, _)| *other == piece).count();
        let mut pieces = self.pieces.iter().enumerate();
        let Some(first) = free.first() else {
            if pieces.all(|(piece, &(_, least, _))| used(piece) >= least) {
                found.insert(laid.clone());
            }
            return;
        };
        for (piece, (placements, _, most)) in pieces {
            for cells in placements {
                if cells.contains(first) && cells.is_subset(free) && used(piece) < *most {
                    let mut more = laid.clone();
                    more.insert((piece, cells.clone()));
                    self.extend(&more, &(free - cells), found);
                }
            }
        }
    }

    /// Each symmetry, with the piece that each piece becomes.
    fn symmetries(&self) -> Vec<(Matrix, Vec<usize>)> {
        let exchange = |matrix: Matrix| {
            let mut images = Vec::new();
            for (placements, least, most) in &self.pieces {
                let placements = placements
                    .iter()
                    .map(|cells| moved(cells, &matrix, &self.board));
                let image = (placements.collect(), *least, *most);
                let mut untaken = (0..self.pieces.len()).filter(|piece| !images.contains(piece));
                images.push(untaken.find(|&piece| self.pieces[piece] == image)?);
            }
            Some((matrix, images))
        };
        let keeps_board = |matrix: &Matrix| moved(&self.board, matrix, &self.board) == self.board;
        (matrices()
            .into_iter()
            .filter(keeps_board)
            .filter_map(exchange))
        .collect()
    }
}

fn plain(placement: Placement) -> (usize, Cells) {
    let signed = |cell: [usize; 3]| cell.map(|at| at as i32);
    (placement.piece(), placement.cells().map(signed).collect())
}

fn laid(packing: &Packing) -> Laid {
    packing.placements().map(plain).collect()
}

/// In order.
fn covers_of_model(puzzle: &Puzzle) -> Vec<Laid> {
    let (model, solver) = (puzzle.model(), Solver::new());
    let mut covers = Vec::new();
    for cover in model.solutions(&solver) {
        covers.push(cover.unwrap().into_iter().copied().map(plain).collect());
    }
    covers.sort();
    covers
}

#[test]
fn packings_and_their_orbits_are_those_of_brute_force() {
    let rounds = std::env::var("PAVANE_ROUNDS").map_or(8, |rounds| rounds.parse().unwrap());
    let mut with_symmetric_packings = 0;
    for seed in 0..8 * rounds {
        let case = Case::random(seed);
        let (text, puzzle) = (&case.text, puzzle(&case.text));
        let packer = Packer::new().engine(Engine::ALL[seed as usize / 2 % 2]);
        if packer
            .count_up_to(&puzzle, MAX_PACKINGS)
            .all()
            .exact()
            .is_none()
        {
            continue;
        }
        let mut expected = BTreeSet::new();
        case.extend(&Laid::new(), &case.board, &mut expected);

        let mut all = BTreeSet::new();
        packer.visit(&puzzle, |packing| {
            assert!(all.insert(laid(&packing)));
            Continue(())
        });
        assert!(all == expected, "{text}");
        assert!(covers_of_model(&puzzle).iter().eq(&expected), "{text}");

        // Each distinct packing must strike out an orbit that no other has touched.
        let symmetries = case.symmetries();
        let distinct = packer.visit_distinct(&puzzle, |packing| {
            let packing = laid(&packing);
            assert!(all.contains(&packing), "{text}");
            for (matrix, images) in &symmetries {
                let image = |(piece, cells): &(usize, Cells)| {
                    (images[*piece], moved(cells, matrix, &case.board))
                };
                all.remove(&packing.iter().map(image).collect());
            }
            Continue(())
        });
        assert!(all.is_empty(), "{text}");

        let counts = packer.count(&puzzle);
        assert_eq!(counts.all().exact(), Some(expected.len() as u128), "{text}");
        assert_eq!(counts.distinct(), &distinct, "{text}");
        let in_full_orbits = distinct.at_least() * counts.symmetries() as u128;
        with_symmetric_packings += u64::from(in_full_orbits > counts.all().at_least());
    }
    assert!(with_symmetric_packings > rounds);
}
