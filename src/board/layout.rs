//! The rules as tables over cell indices.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, DigitSet, Rule, RulesBuilder};

/// The name of a set of cells in which no digit may repeat. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A box, in reading order.
    Box(usize),
    /// A jigsaw region, in the reading order of their first cells.
    Region(usize),
    /// The diagonal from the bottom left.
    RisingDiagonal,
    /// The diagonal from the top left.
    FallingDiagonal,
    /// The cells in this place of each box.
    DisjointGroup(usize),
    /// An extra region, or a window.
    ExtraRegion(usize),
    /// A killer cage.
    Cage(usize),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            House::Row(n) => write!(f, "row {n}"),
            House::Column(n) => write!(f, "column {n}"),
            House::Box(n) => write!(f, "box {n}"),
            House::Region(n) => write!(f, "region {n}"),
            House::RisingDiagonal => f.write_str("the rising diagonal"),
            House::FallingDiagonal => f.write_str("the falling diagonal"),
            House::DisjointGroup(n) => write!(f, "disjoint group {n}"),
            House::ExtraRegion(n) => write!(f, "extra region {n}"),
            House::Cage(n) => write!(f, "cage {n}"),
        }
    }
}

/// A cage with a sum.
pub(crate) struct Sum {
    pub name: House,
    pub cells: Vec<usize>,
    pub total: u32,
    pub combinations: Vec<DigitSet>,
}

pub(crate) struct Layout {
    pub source: RulesBuilder,
    pub size: usize,
    /// The sets of `size` cells: rows, then columns, then the rest.
    pub houses: Vec<(House, Vec<usize>)>,
    /// For each cell, its houses as indices into `houses`.
    pub houses_of: Vec<Vec<usize>>,
    /// The smaller sets in which no digit repeats.
    pub groups: Vec<(House, Vec<usize>)>,
    pub sums: Vec<Sum>,
    /// The cells that differ for being a move apart, and share no house or group.
    pub moves: Vec<(Rule, [usize; 2])>,
    /// The cells that may not hold consecutive digits.
    pub neighbours: Vec<[usize; 2]>,
    /// For each cell, the others that may not hold its digit.
    pub peers: Vec<Vec<usize>>,
}

impl Layout {
    pub fn new(source: RulesBuilder) -> Layout {
        let size = source.size;
        let (houses, groups): (Vec<_>, Vec<_>) = sets(&source)
            .into_iter()
            .partition(|(_, cells)| cells.len() == size);
        let (mut houses_of, mut peers) =
            (vec![Vec::new(); size * size], vec![Vec::new(); size * size]);
        for (index, (_, cells)) in houses.iter().chain(&groups).enumerate() {
            for &cell in cells {
                houses_of[cell].extend((index < houses.len()).then_some(index));
                peers[cell].extend(cells.iter().filter(|&&other| other != cell));
            }
        }
        let pairs = |rule: Rule, steps: &[(usize, isize)]| {
            let step = |cell: usize, &(down, across): &(usize, isize)| {
                let (row, col) = (
                    cell / size + down,
                    (cell % size).checked_add_signed(across)?,
                );
                (row < size && col < size && source.named.contains(&rule))
                    .then_some((rule, [cell, row * size + col]))
            };
            (0..size * size)
                .flat_map(|cell| steps.iter().filter_map(move |by| step(cell, by)))
                .collect::<Vec<_>>()
        };
        let mut moves = [
            pairs(Rule::AntiKnight, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            pairs(Rule::AntiKing, &[(1, -1), (1, 1)]),
        ]
        .concat();
        moves.retain(|(_, [a, b])| !peers[*a].contains(b));
        for &(_, [a, b]) in &moves {
            peers[a].push(b);
            peers[b].push(a);
        }
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }
        let neighbours = pairs(Rule::NonConsecutive, &[(0, 1), (1, 0)])
            .into_iter()
            .map(|(_, pair)| pair)
            .collect();
        let sums = source.cages.iter().zip(1..).filter_map(|(cage, number)| {
            Some(Sum {
                name: House::Cage(number),
                cells: indices(&cage.cells, size),
                total: cage.sum?,
                combinations: cage.combinations(size),
            })
        });
        Layout {
            sums: sums.collect(),
            source,
            size,
            houses,
            houses_of,
            groups,
            moves,
            neighbours,
            peers,
        }
    }

    /// Whether houses are all there is to the rules.
    pub fn has_only_houses(&self) -> bool {
        self.groups.is_empty() && self.moves.is_empty() && self.treats_digits_alike()
    }

    pub fn treats_digits_alike(&self) -> bool {
        self.sums.is_empty() && self.neighbours.is_empty()
    }
}

fn indices(cells: &[Cell], size: usize) -> Vec<usize> {
    cells
        .iter()
        .filter_map(|cell| cell.index_in(size))
        .collect()
}

/// Every set of cells in which no digit repeats.
fn sets(source: &RulesBuilder) -> Vec<(House, Vec<usize>)> {
    let (size, shape, mut sets) = (source.size, source.box_shape(), Vec::new());
    let mut add = |name: fn(usize) -> House, set_of: &dyn Fn(usize, usize) -> Option<usize>| {
        let cells = |set: usize| {
            (0..size * size)
                .filter(|cell| set_of(cell / size, cell % size) == Some(set))
                .collect::<Vec<_>>()
        };
        sets.extend(
            (0..size)
                .map(|set| (name(set + 1), cells(set)))
                .filter(|(_, cells)| !cells.is_empty()),
        );
    };
    let has = |rule: Rule| source.named.contains(&rule);
    add(House::Row, &|row, _| Some(row));
    add(House::Column, &|_, col| Some(col));
    add(
        if shape.is_some() {
            House::Box
        } else {
            House::Region
        },
        &|row, col| source.regions[row * size + col],
    );
    add(|_| House::RisingDiagonal, &|row, col| {
        (has(Rule::RisingDiagonal) && row + col == size - 1).then_some(0)
    });
    add(|_| House::FallingDiagonal, &|row, col| {
        (has(Rule::FallingDiagonal) && row == col).then_some(0)
    });
    if let Some((rows, cols)) = shape.filter(|_| has(Rule::DisjointGroups)) {
        add(House::DisjointGroup, &|row, col| {
            Some(row % rows * cols + col % cols)
        });
    }
    sets.extend(
        source
            .extra_regions
            .iter()
            .zip(1..)
            .map(|(cells, number)| (House::ExtraRegion(number), indices(cells, size))),
    );
    sets.extend(
        source
            .cages
            .iter()
            .zip(1..)
            .map(|(cage, number)| (House::Cage(number), indices(&cage.cells, size))),
    );
    sets
}
