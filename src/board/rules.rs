//! The rules of a puzzle, as data.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use super::layout::Layout;
use super::{BoardError, Cage, Cell, DigitSet, House, Rule, RulesBuilder};
use crate::base::words;

/// The size of a grid and the constraints on it. Cloning is cheap. It prints as `9x9, diagonal, 3
/// cages`.
///
/// ```
/// use pavane::{Rule, Rules};
///
/// let miracle = Rules::builder(9).rule(Rule::AntiKnight).rule(Rule::AntiKing).rule(Rule::NonConsecutive).build()?;
/// assert_eq!(pavane::count(&pavane::Puzzle::blank(miracle)).exact(), Some(72));
/// # Ok::<(), pavane::BoardError>(())
/// ```
#[derive(Clone, Default)]
pub struct Rules(
    /// `None` for ordinary 9x9 Sudoku, which thus needs no allocation.
    Option<Arc<Layout>>,
);

static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Layout::new(RulesBuilder::new(9)));

impl Rules {
    /// Ordinary 9x9 Sudoku.
    pub const fn classic() -> Rules {
        Rules(None)
    }

    /// Starts from the ordinary rules for a grid of side `size`, from 4 to 25. Its boxes are as
    /// square as can be, and wider than tall; a prime size has none.
    pub fn builder(size: usize) -> RulesBuilder {
        RulesBuilder::new(size)
    }

    /// Starts from these rules. Windoku's windows are then extra regions, which stay if the boxes
    /// change.
    pub fn to_builder(&self) -> RulesBuilder {
        self.layout().source.clone()
    }

    /// `source` has been checked and put in its normal form.
    fn from_source(source: RulesBuilder) -> Rules {
        Rules((source != CLASSIC.source).then(|| Arc::new(Layout::new(source))))
    }

    /// The ordinary rules for the size of a grid.
    #[inline]
    pub(crate) fn ordinary(size: usize) -> Rules {
        if size == 9 {
            Rules::classic()
        } else {
            Rules::from_source(RulesBuilder::new(size))
        }
    }

    /// Whether these are the rules of ordinary 9x9 Sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the size alone tells the rules.
    pub fn is_ordinary(&self) -> bool {
        self.is_classic() || self.layout().source == RulesBuilder::new(self.size())
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(9, |layout| layout.size)
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size();
        (0..size * size).map(move |index| Cell::at(index, size))
    }

    /// The houses that hold each digit exactly once, with their cells.
    pub fn houses(&self) -> impl Iterator<Item = (House, Vec<Cell>)> + '_ {
        let size = self.size();
        let cells =
            move |indices: &[usize]| indices.iter().map(|&index| Cell::at(index, size)).collect();
        self.layout()
            .houses
            .iter()
            .map(move |(house, indices)| (*house, cells(indices)))
    }

    /// The other cells that may not hold the digit of `cell`.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let size = self.size();
        cell.index_in(size)
            .into_iter()
            .flat_map(|index| &self.layout().peers[index])
            .map(move |&peer| Cell::at(peer, size))
    }

    /// The box or jigsaw region of `cell`.
    pub fn region(&self, cell: Cell) -> Option<House> {
        // Rows and columns come first among the houses.
        self.region_index(cell)
            .map(|index| self.layout().houses[2 * self.size() + index].0)
    }

    /// Its number, from 0 in reading order.
    pub(crate) fn region_index(&self, cell: Cell) -> Option<usize> {
        self.layout().source.regions[cell.index_in(self.size())?]
    }

    /// Whether `rule` holds. Windoku's windows are among the [extra regions](Rules::extra_regions).
    pub fn has(&self, rule: Rule) -> bool {
        let source = &self.layout().source;
        match rule {
            Rule::Diagonal => self.has(Rule::RisingDiagonal) && self.has(Rule::FallingDiagonal),
            Rule::Windoku => {
                let windows = if source.extra_regions.is_empty() {
                    Vec::new()
                } else {
                    source.windows()
                };
                !windows.is_empty()
                    && windows
                        .iter()
                        .all(|window| source.extra_regions.contains(window))
            }
            Rule::Latin => source.regions.iter().all(Option::is_none),
            _ => source.named.contains(&rule),
        }
    }

    /// The further sets of cells in which no digit repeats, in reading order.
    pub fn extra_regions(&self) -> &[Vec<Cell>] {
        &self.layout().source.extra_regions
    }

    /// The killer cages, in the reading order of their cells.
    pub fn cages(&self) -> &[Cage] {
        &self.layout().source.cages
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        self.0.as_deref().unwrap_or(&CLASSIC)
    }
}

impl RulesBuilder {
    /// The rules.
    ///
    /// # Errors
    /// If the size is not from 4 to 25, or a box, region or cage makes no sense in the grid. There
    /// may be 1,000 cages and 1,000 extra regions, and the cages' sums may allow 200,000 sets of
    /// digits in all.
    pub fn build(self) -> Result<Rules, BoardError> {
        self.normalize().map(Rules::from_source)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self.layout(), other.layout()) || self.layout().source == other.layout().source
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ref().map(|layout| &layout.source).hash(state);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (source, size) = (&self.layout().source, self.size());
        write!(f, "{size}x{size}")?;
        match source.box_shape() {
            _ if self.has(Rule::Latin) || source.regions == RulesBuilder::new(size).regions => {}
            Some((rows, cols)) => write!(f, ", {rows}x{cols} boxes")?,
            None => f.write_str(", jigsaw")?,
        }
        let is_half = |rule: Rule| {
            matches!(rule, Rule::RisingDiagonal | Rule::FallingDiagonal) && self.has(Rule::Diagonal)
        };
        for &rule in Rule::ALL {
            if self.has(rule) && !is_half(rule) {
                write!(f, ", {rule}")?;
            }
        }
        let windows = if self.has(Rule::Windoku) {
            source.windows().len()
        } else {
            0
        };
        let extra_regions = source.extra_regions.len() - windows;
        for (count, noun) in [
            (extra_regions, "extra region"),
            (source.cages.len(), "cage"),
        ] {
            if count > 0 {
                write!(f, ", {}", words::count(count, noun))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
