//! The rules that need only their name, and hold throughout the grid.

use super::dot::{Dot, Negative};
use super::filled::Filled;
use super::kind::Kind;
use crate::board::regions::Regions;
use crate::board::relation::Lowering;
use crate::board::{House, Rule};

const KNIGHTS_MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
/// The king's other moves stay in a row or a column.
const KINGS_MOVES: [(isize, isize); 2] = [(1, -1), (1, 1)];

/// What a named rule asks for.
enum Demand {
    Houses(Vec<(House, Vec<usize>)>),
    Differences(Vec<[usize; 2]>),
    Absence(Negative),
}

impl Rule {
    pub(super) fn kind(self) -> Kind {
        match self {
            Rule::Diagonal | Rule::Windoku | Rule::Latin => Kind::Shorthand,
            Rule::RisingDiagonal => Kind::RisingDiagonal,
            Rule::FallingDiagonal => Kind::FallingDiagonal,
            Rule::DisjointGroups => Kind::DisjointGroups,
            Rule::AntiKnight => Kind::AntiKnight,
            Rule::AntiKing => Kind::AntiKing,
            Rule::NonConsecutive => Kind::NonConsecutive,
            Rule::NegativeDifference => Kind::NegativeDifference,
            Rule::NegativeRatio => Kind::NegativeRatio,
            Rule::NegativeXv => Kind::NegativeXv,
        }
    }

    pub(super) fn holds(self, dots: &[(Dot, [usize; 2])], grid: Filled) -> bool {
        match self.demand(dots, grid.regions) {
            Demand::Houses(houses) => houses.iter().all(|(_, cells)| grid.all_differ(cells)),
            Demand::Differences(pairs) => pairs.iter().all(|pair| grid.all_differ(pair)),
            Demand::Absence(negative) => {
                let mut pairs = negative.pairs.iter();
                pairs.all(|&[a, b]| negative.allows(grid.at(a), grid.at(b)))
            }
        }
    }

    pub(super) fn lower(self, dots: &[(Dot, [usize; 2])], out: &mut Lowering) {
        match self.demand(dots, out.regions) {
            Demand::Houses(houses) => out.houses.extend(houses),
            Demand::Differences(pairs) => {
                for pair in pairs {
                    out.distinct(pair.to_vec());
                }
            }
            Demand::Absence(negative) => {
                for &pair in &negative.pairs {
                    out.pair(pair, |a, b| negative.allows(a, b));
                }
            }
        }
    }

    fn demand(self, dots: &[(Dot, [usize; 2])], regions: &Regions) -> Demand {
        let size = regions.size;
        match self {
            // The builder has put what these stand for in their place.
            Rule::Diagonal | Rule::Windoku | Rule::Latin => Demand::Houses(Vec::new()),
            Rule::RisingDiagonal => {
                let cells = (1..=size).map(|row| row * (size - 1)).collect();
                Demand::Houses(vec![(House::RisingDiagonal, cells)])
            }
            Rule::FallingDiagonal => {
                let cells = (0..size).map(|row| row * (size + 1)).collect();
                Demand::Houses(vec![(House::FallingDiagonal, cells)])
            }
            Rule::DisjointGroups => Demand::Houses(disjoint_groups(regions)),
            Rule::AntiKnight => Demand::Differences(regions.pairs(&KNIGHTS_MOVES)),
            Rule::AntiKing => Demand::Differences(regions.pairs(&KINGS_MOVES)),
            Rule::NonConsecutive
            | Rule::NegativeDifference
            | Rule::NegativeRatio
            | Rule::NegativeXv => Demand::Absence(Negative::new(self, dots, regions)),
        }
    }
}

fn disjoint_groups(regions: &Regions) -> Vec<(House, Vec<usize>)> {
    let (all, mut groups) = (regions.all(), Vec::new());
    for place in 0..regions.size {
        let cells = all.iter().filter_map(|(_, cells)| cells.get(place));
        let mut cells: Vec<usize> = cells.copied().collect();
        cells.sort_unstable();
        if !cells.is_empty() {
            groups.push((House::DisjointGroup(place + 1), cells));
        }
    }
    groups
}
