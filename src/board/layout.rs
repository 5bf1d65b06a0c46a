//! The rules as tables over cell indices.

use super::constraint::{Cage, Constraint, Filled};
use super::relation::{Lowering, Part, Relation};
use super::{Cell, Grid, House, RulesBuilder};

pub(crate) struct Layout {
    pub source: RulesBuilder,
    pub size: usize,
    /// The named sets of `size` cells: rows, then columns, then the rest.
    pub houses: Vec<(House, Vec<usize>)>,
    /// For each cell, its houses as indices into `houses`.
    pub houses_of: Vec<Vec<usize>>,
    /// The smaller named sets in which no digit repeats.
    pub groups: Vec<(House, Vec<usize>)>,
    /// All else that the constraints say, in their order.
    pub parts: Vec<Part>,
    /// For each cell, the others that a house, a group or a `Distinct` keeps from its digit.
    pub peers: Vec<Vec<usize>>,
    /// Two kinds of constraint, as lists of their own.
    pub extra_regions: Vec<Vec<Cell>>,
    pub cages: Vec<Cage>,
}

impl Layout {
    /// `source` has been checked and put in its normal form. Fails if its tables are too large.
    pub fn new(source: RulesBuilder) -> Result<Layout, String> {
        Layout::applying(source, |_| true)
    }

    /// The same, with only the constraints whose index `is_applied`. The others are still in the
    /// source, for those that read them.
    pub fn applying(
        source: RulesBuilder,
        is_applied: impl Fn(usize) -> bool,
    ) -> Result<Layout, String> {
        let size = source.regions.size;
        let Lowering {
            houses, mut parts, ..
        } = lower(&source, is_applied)?;
        let (houses, groups): (Vec<_>, Vec<_>) =
            (houses.into_iter()).partition(|(_, cells)| cells.len() == size);

        let mut houses_of = vec![Vec::new(); size * size];
        for (index, (_, cells)) in houses.iter().enumerate() {
            cells.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        let mut peers = vec![Vec::new(); size * size];
        for (_, cells) in houses.iter().chain(&groups) {
            add_peers(&mut peers, cells);
        }
        // Many a knight's move stays in its box.
        parts.retain(|part| match &part.relation {
            Relation::Distinct(cells) => {
                let is_known = matches!(cells[..], [a, b] if peers[a].contains(&b));
                add_peers(&mut peers, cells);
                !is_known
            }
            _ => true,
        });
        for list in &mut peers {
            list.sort_unstable();
            list.dedup();
        }

        let (mut extra_regions, mut cages) = (Vec::new(), Vec::new());
        for constraint in &source.constraints {
            match constraint {
                Constraint::ExtraRegion(cells) => extra_regions.push(cells.clone()),
                Constraint::Cage(cage) => cages.push(cage.clone()),
                _ => {}
            }
        }
        Ok(Layout {
            source,
            size,
            houses,
            houses_of,
            groups,
            parts,
            peers,
            extra_regions,
            cages,
        })
    }

    /// In order: `Part::origin` is an index into them.
    pub fn constraints(&self) -> &[Constraint] {
        &self.source.constraints
    }

    /// Whether houses are all there is to the rules.
    pub fn has_only_houses(&self) -> bool {
        self.groups.is_empty() && self.parts.is_empty()
    }

    /// Whether the rules do no more than compare pairs of cells, as all that have names do.
    pub fn has_only_pairs(&self) -> bool {
        self.parts.iter().all(|part| match part.relation {
            Relation::Within(..) | Relation::Distinct(_) | Relation::Pair(_) => true,
            Relation::Sum(_) | Relation::Table(_) | Relation::Automaton(_) => false,
        })
    }

    /// The rows and columns of a box, if the regions are boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.source.regions.box_shape()
    }

    pub fn treats_digits_alike(&self) -> bool {
        let mut parts = self.parts.iter();
        parts.all(|part| part.relation.treats_digits_alike())
    }

    /// Whether a full grid of this size obeys every rule, by their plain statements alone.
    pub fn is_obeyed_by(&self, grid: &Grid) -> bool {
        let regions = &self.source.regions;
        let values = grid.values();
        let grid = Filled { regions, values };
        let all = self.constraints();
        let lines = (0..self.size).flat_map(|line| [regions.row(line), regions.column(line)]);
        let mut houses = lines.chain(regions.all().into_iter().map(|(_, cells)| cells));
        houses.all(|cells| grid.all_differ(&cells))
            && all.iter().all(|constraint| constraint.holds(all, grid))
    }
}

fn lower(
    source: &RulesBuilder,
    is_applied: impl Fn(usize) -> bool,
) -> Result<Lowering<'_>, String> {
    let (regions, all) = (&source.regions, &source.constraints);
    let mut out = Lowering::new(regions);
    for row in 0..regions.size {
        out.house(House::Row(row + 1), regions.row(row));
    }
    for col in 0..regions.size {
        out.house(House::Column(col + 1), regions.column(col));
    }
    out.houses.extend(regions.all());
    for (index, constraint) in all.iter().enumerate() {
        let is_like_last = index > 0 && all[index - 1].kind() == constraint.kind();
        out.number = if is_like_last { out.number + 1 } else { 1 };
        out.origin = index;
        if is_applied(index) {
            (constraint.lower(all, &mut out)).map_err(|cause| format!("{constraint} {cause}"))?;
        }
    }
    Ok(out)
}

fn add_peers(peers: &mut [Vec<usize>], cells: &[usize]) {
    for &cell in cells {
        peers[cell].extend(cells.iter().filter(|&&other| other != cell));
    }
}
