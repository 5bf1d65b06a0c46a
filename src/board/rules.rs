//! The rules of a puzzle, as data.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use super::constraint::Mark;
use super::layout::Layout;
use super::regions::Regions;
use super::{BoardError, Cage, Cell, Constraint, DigitSet, House, MAX_SIZE, Rule, RulesBuilder};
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

static CLASSIC: LazyLock<Layout> = LazyLock::new(|| ordinary_layout(9));

fn ordinary_layout(size: usize) -> Layout {
    Layout::new(RulesBuilder::new(size)).expect("only a constraint can pass a limit")
}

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

    /// The ordinary rules for the size of a grid.
    #[inline]
    pub(crate) fn ordinary(size: usize) -> Rules {
        if size == 9 {
            Rules::classic()
        } else {
            // Building a layout takes far longer than reading a puzzle.
            static LAYOUTS: [OnceLock<Arc<Layout>>; MAX_SIZE + 1] =
                [const { OnceLock::new() }; MAX_SIZE + 1];
            let layout = LAYOUTS[size].get_or_init(|| Arc::new(ordinary_layout(size)));
            Rules(Some(layout.clone()))
        }
    }

    /// Whether these are the rules of ordinary 9x9 Sudoku.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the size alone tells the rules.
    pub fn is_ordinary(&self) -> bool {
        self.is_classic() || *self == Rules::ordinary(self.size())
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
        let number = self.region_index(cell)? + 1;
        // Rows and columns come first among the houses.
        match self.layout().houses.get(2 * self.size()) {
            Some((House::Box(_), _)) => Some(House::Box(number)),
            _ => Some(House::Region(number)),
        }
    }

    /// Its number, from 0 in reading order.
    pub(crate) fn region_index(&self, cell: Cell) -> Option<usize> {
        self.regions().labels[cell.index_in(self.size())?]
    }

    /// The cells that the indexer on `cell` can point at, and the digit that it points at.
    pub(crate) fn indexed(&self, indexer: Mark, cell: usize) -> (Vec<usize>, u32) {
        indexer.indexed(cell, self.regions())
    }

    /// Whether `rule` holds. Windoku's windows are among the [extra regions](Rules::extra_regions).
    pub fn has(&self, rule: Rule) -> bool {
        let regions = self.regions();
        match rule {
            Rule::Diagonal => self.has(Rule::RisingDiagonal) && self.has(Rule::FallingDiagonal),
            Rule::Windoku if self.extra_regions().is_empty() => false,
            Rule::Windoku => {
                let windows = regions.windows();
                let is_there = |window| self.extra_regions().contains(window);
                !windows.is_empty() && windows.iter().all(is_there)
            }
            Rule::Latin => regions.is_latin(),
            _ => (self.constraints().binary_search(&Constraint::Named(rule))).is_ok(),
        }
    }

    /// Every rule beyond the rows, columns and regions, by kind. [`Rule::Diagonal`] is there as its
    /// two halves, and [`Rule::Windoku`] as extra regions.
    pub fn constraints(&self) -> &[Constraint] {
        self.layout().constraints()
    }

    /// A sentence for each kind of constraint, for a player who sees them drawn. Where those of a
    /// kind differ in value, as whisper lines may in their gaps, it says which has which.
    pub fn in_words(&self) -> Vec<String> {
        let kinds = self.constraints().chunk_by(|a, b| a.kind() == b.kind());
        let sentence = |alike| Constraint::all_in_words(alike, self.size());
        kinds.map(sentence).collect()
    }

    /// The further sets of cells in which no digit repeats, in reading order.
    pub fn extra_regions(&self) -> &[Vec<Cell>] {
        &self.layout().extra_regions
    }

    /// The killer cages, in the reading order of their cells.
    pub fn cages(&self) -> &[Cage] {
        &self.layout().cages
    }

    /// Whether what some constraint says depends on which others there are.
    pub(crate) fn has_context(&self) -> bool {
        self.constraints().iter().any(Constraint::reads_others)
    }

    /// The rules as they would be written without the constraint at `index`.
    pub(crate) fn without(&self, index: usize) -> Option<Rules> {
        let mut builder = self.to_builder();
        builder.constraints.remove(index);
        builder.build().ok()
    }

    /// Rules that apply only the constraints at these rising `indices`, each as it is meant among
    /// them all. They are for searching alone, since they may still list the others.
    pub(crate) fn only(&self, indices: &[usize]) -> Rules {
        let mut source = self.to_builder();
        let part = if indices.is_empty() {
            source.constraints.clear();
            source.build().ok()
        } else {
            let layout = Layout::applying(source, |index| indices.binary_search(&index).is_ok());
            layout.ok().map(|layout| Rules(Some(Arc::new(layout))))
        };
        part.expect("a part of the rules is within the limits of the whole")
    }

    pub(crate) fn regions(&self) -> &Regions {
        &self.layout().source.regions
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
    /// If the size is not from 4 to 25, or a box, region or constraint makes no sense in the grid.
    /// There may be 1,200 constraints of each kind, whose tables have 10 million entries in all.
    pub fn build(self) -> Result<Rules, BoardError> {
        let source = self.normalize()?;
        if source == CLASSIC.source {
            return Ok(Rules::classic());
        }
        let layout = Layout::new(source).map_err(BoardError::Rules)?;
        Ok(Rules(Some(Arc::new(layout))))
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
        let (regions, size) = (self.regions(), self.size());
        write!(f, "{size}x{size}")?;
        match regions.box_shape() {
            _ if regions.is_latin()
                || regions.are_rows()
                || *regions == Regions::ordinary(size) => {}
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
        for alike in self.constraints().chunk_by(|a, b| a.kind() == b.kind()) {
            let count = match alike[0] {
                Constraint::Named(_) => 0,
                Constraint::ExtraRegion(_) if self.has(Rule::Windoku) => {
                    alike.len() - regions.windows().len()
                }
                _ => alike.len(),
            };
            if count > 0 {
                write!(f, ", {}", words::count(count, alike[0].kind().noun()))?;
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
