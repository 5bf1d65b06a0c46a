//! One constraint's relations, taken together.

use smallvec::SmallVec;

use super::bounds::Bounds;
use super::narrowing;
use crate::board::relation::{Pair, Relation, Sum, Table};
use crate::board::{Constraint, DigitSet, Layout};

/// Some digits for each of a demand's cells.
type CellSets = SmallVec<[DigitSet; 16]>;

/// The demands of a puzzle.
#[derive(Default)]
pub struct Demands {
    /// One for each constraint that says more than that cells differ. A rule that holds throughout
    /// the grid has one for each pair of cells.
    pub all: Vec<Demand>,
    /// For each cell, if there are any demands: its own, as indices into `all`.
    pub of_cell: Vec<Vec<usize>>,
    /// Likewise, its relations with single other cells.
    pub partners: Vec<Vec<Partners>>,
}

/// A pair relation, seen from its first cell.
#[derive(Clone)]
pub struct Partners {
    pub origin: usize,
    pub pair: Pair,
}

impl Demands {
    pub fn new(layout: &Layout) -> Demands {
        if layout.parts.is_empty() {
            return Demands::default();
        }
        let is_named = |origin: usize| matches!(layout.constraints()[origin], Constraint::Named(_));
        let mut all = Vec::new();
        for parts in (layout.parts).chunk_by(|a, b| a.origin == b.origin && !is_named(a.origin)) {
            let relations = parts.iter().map(|part| &part.relation);
            // The peers know which cells differ.
            let relations = relations.filter(|relation| !matches!(relation, Relation::Distinct(_)));
            let relations: Vec<Relation> = relations.cloned().collect();
            if !relations.is_empty() {
                all.push(Demand::new(layout, parts[0].origin, relations));
            }
        }
        let mut of_cell = vec![Vec::new(); layout.peers.len()];
        let mut partners = vec![Vec::new(); layout.peers.len()];
        for (index, demand) in all.iter().enumerate() {
            demand
                .cells
                .iter()
                .for_each(|&cell| of_cell[cell].push(index));
            for pair in demand
                .pairs()
                .flat_map(|pair| [pair.clone(), pair.reversed()])
            {
                let origin = demand.origin;
                partners[pair.cells[0]].push(Partners { origin, pair });
            }
        }
        Demands {
            all,
            of_cell,
            partners,
        }
    }
}

/// Relations that must all hold, while those of their cells that see each other differ.
pub struct Demand {
    /// The index of the constraint that it comes from.
    pub origin: usize,
    /// Each once, in the order of the relations.
    pub cells: Vec<usize>,
    pub relations: Vec<Relation>,
    /// For each of the cells, those of the others that it sees.
    rivals: Vec<Vec<usize>>,
    /// For each of the sums.
    bounds: Vec<Bounds>,
    /// About how many entries one round of narrowing reads.
    pub cost: usize,
}

impl Demand {
    pub fn new(layout: &Layout, origin: usize, mut relations: Vec<Relation>) -> Demand {
        let sees = |a: usize, b: usize| layout.peers[a].binary_search(&b).is_ok();
        let (mut cells, mut bounds, mut cost) = (Vec::new(), Vec::new(), 0);
        for relation in &mut relations {
            for &cell in relation.cells() {
                if !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
            cost += layout.size * relation.cells().len();
            match relation {
                Relation::Pair(pair) if sees(pair.cells[0], pair.cells[1]) => {
                    for (index, partners) in pair.partners.iter_mut().enumerate() {
                        *partners &= !(1 << index);
                    }
                }
                Relation::Sum(sum) => bounds.push(Bounds::new(sum, sees)),
                Relation::Table(table) => cost += table.rows().len() * table.cells.len(),
                Relation::Automaton(automaton) => {
                    cost += 3 * automaton.layers.iter().map(Vec::len).sum::<usize>();
                }
                _ => {}
            }
        }
        let rivals_of = |&a: &usize| cells.iter().copied().filter(|&b| sees(a, b)).collect();
        Demand {
            origin,
            rivals: cells.iter().map(rivals_of).collect(),
            cells,
            relations,
            bounds,
            cost,
        }
    }

    /// The same demand for as long as the candidates are within `sets`, but quicker to narrow: its
    /// tables lack the rows that are out already.
    pub fn pruned(&self, layout: &Layout, sets: &[DigitSet]) -> Demand {
        let prune = |relation: &Relation| match relation {
            Relation::Table(table) => Relation::Table(narrowing::pruned(table, sets)),
            other => other.clone(),
        };
        Demand::new(
            layout,
            self.origin,
            self.relations.iter().map(prune).collect(),
        )
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.relations.iter().filter_map(|relation| match relation {
            Relation::Pair(pair) => Some(pair),
            _ => None,
        })
    }

    pub fn sums(&self) -> impl Iterator<Item = (&Sum, &Bounds)> {
        let sums = self.relations.iter().filter_map(|relation| match relation {
            Relation::Sum(sum) => Some(sum),
            _ => None,
        });
        sums.zip(&self.bounds)
    }

    /// Its table, if that is all there is to it.
    pub fn table(&self) -> Option<&Table> {
        match &self.relations[..] {
            [Relation::Table(table)] => Some(table),
            _ => None,
        }
    }

    /// The candidates of its cells.
    pub fn read(&self, sets: &[DigitSet]) -> CellSets {
        self.cells.iter().map(|&cell| sets[cell]).collect()
    }

    pub fn write(&self, digits: &[DigitSet], sets: &mut [DigitSet]) {
        for (&cell, &digits) in self.cells.iter().zip(digits) {
            sets[cell] = digits;
        }
    }

    /// What [`Demand::narrow`] would leave of its cells' candidates. `sets` end as they began.
    pub fn narrowed(&self, sets: &mut [DigitSet], work: &mut usize) -> Option<CellSets> {
        let before = self.read(sets);
        let kept = self.narrow(sets, work).map(|()| self.read(sets));
        self.write(&before, sets);
        kept
    }

    /// Lets each relation take what it plainly cannot use, until none takes more. Adds to `work`,
    /// and gives `None` if the demand cannot be met.
    pub fn narrow(&self, sets: &mut [DigitSet], work: &mut usize) -> Option<()> {
        loop {
            *work += self.cost;
            let before = self.read(sets);
            for (&cell, rivals) in self.cells.iter().zip(&self.rivals) {
                if let Some(digit) = sets[cell].single() {
                    rivals.iter().for_each(|&rival| sets[rival] -= digit);
                }
            }
            for bounds in &self.bounds {
                bounds.narrow(sets)?;
            }
            for relation in &self.relations {
                match relation {
                    Relation::Within(cell, digits) => sets[*cell] &= DigitSet::of_bits(*digits),
                    Relation::Distinct(_) => {}
                    Relation::Pair(pair) => narrowing::pair(pair, sets),
                    Relation::Sum(sum) => narrowing::last_two_terms(sum, sets),
                    Relation::Table(table) => narrowing::table(table, sets),
                    Relation::Automaton(automaton) => narrowing::automaton(automaton, sets),
                }
            }
            let after = self.read(sets);
            if after.iter().any(|digits| digits.is_empty()) {
                return None;
            } else if after == before {
                return Some(());
            }
        }
    }
}
