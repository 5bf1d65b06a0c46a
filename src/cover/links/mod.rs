//! Dancing links in an arena: the matrix of a problem, from which options are taken out and put
//! back.
//!
//! ```text
//! nodes:  | a head for each item | option 0's nodes | option 1's nodes | ...
//! ```
//!
//! Each item's head and nodes form a ring through `up` and `down`. An option's nodes are neighbours
//! in the arena, so they need no links sideways. A hidden node keeps its own links, which is what
//! lets it dance back in, provided that options return in the reverse of the order in which they
//! left. The trail records that order.
//!
//! An open item's *size* is the number of ways to branch on it: its live options, plus one, less
//! the number of options that it still needs. So 0 is a dead end and 1 is forced, with bounds or
//! without.

mod sharing;

use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::Problem;
use sharing::Sharing;

/// Added to the size of an item that needs no option, so that it never looks forced or starved.
const NOT_OPEN: i32 = 1 << 30;

#[derive(Clone, Copy)]
struct Node {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

/// A state that [`Links::undo_to`] can return to.
#[derive(Clone, Copy)]
pub struct Mark {
    hidden: usize,
    chosen: usize,
    closed: usize,
}

#[derive(Clone)]
pub struct Links {
    nodes: Vec<Node>,
    /// Where each option's nodes begin, and where the last one's end.
    starts: Vec<u32>,
    /// Each item's size, plus [`NOT_OPEN`] if it is covered or secondary.
    sizes: Vec<i32>,
    primary: usize,
    /// The primary items that are not covered yet.
    open: FixedBitSet,
    /// The trail of hidden options, oldest first, in `trail[..hidden]`.
    trail: Vec<u32>,
    hidden: usize,
    chosen: Vec<usize>,
    /// Open items that are down to one option or none, in `urgent[..urgent_count]`. Without bounds,
    /// sizes only fall between two undos, so an item is listed at most twice.
    urgent: Vec<u32>,
    urgent_count: usize,
    /// Only for a problem with colours or bounds.
    sharing: Option<Box<Sharing>>,
}

impl Links {
    pub fn new(problem: &Problem) -> Links {
        let (items, primary) = (problem.item_count(), problem.primary_count());
        let mut nodes = Vec::with_capacity(items + problem.entries().len());
        nodes.extend((0..items as u32).map(|item| Node {
            up: item,
            down: item,
            item,
            option: u32::MAX,
        }));
        let mut sizes = vec![0; items];
        sizes[primary..].fill(NOT_OPEN);
        let mut starts = Vec::with_capacity(problem.option_count() + 1);
        for option in 0..problem.option_count() {
            starts.push(nodes.len() as u32);
            for &item in &problem.entries()[problem.span(option)] {
                let (new, last) = (nodes.len() as u32, nodes[item as usize].up);
                nodes.push(Node {
                    up: last,
                    down: item,
                    item,
                    option: option as u32,
                });
                nodes[last as usize].down = new;
                nodes[item as usize].up = new;
                sizes[item as usize] += 1;
            }
        }
        starts.push(nodes.len() as u32);
        let sharing = Sharing::new(problem, &mut sizes);
        let mut open = FixedBitSet::with_capacity(primary);
        open.insert_range(..);
        let mut urgent = vec![0; 2 * primary + 1];
        let mut urgent_count = 0;
        for (item, &size) in sizes.iter().enumerate() {
            urgent[urgent_count] = item as u32;
            urgent_count += usize::from(size <= 1);
        }
        let (trail, chosen) = (
            vec![0; problem.option_count()],
            Vec::with_capacity(primary.min(1024)),
        );
        Links {
            nodes,
            starts,
            sizes,
            primary,
            open,
            trail,
            hidden: 0,
            chosen,
            urgent,
            urgent_count,
            sharing,
        }
    }

    /// The options chosen so far, oldest first.
    #[inline]
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// After [`Links::take_forced`] has failed: the items that were forced on the way.
    #[inline]
    pub fn urgent_items(&self) -> &[u32] {
        &self.urgent[..self.urgent_count]
    }

    #[inline]
    pub fn open_items(&self) -> &FixedBitSet {
        &self.open
    }

    /// The size of an open item.
    #[inline]
    pub fn size(&self, item: usize) -> u32 {
        self.sizes[item] as u32
    }

    /// The number of options that are not hidden.
    #[inline]
    pub fn live_count(&self) -> usize {
        self.trail.len() - self.hidden
    }

    /// An item's live options.
    #[inline]
    pub fn options(&self, item: usize) -> impl Iterator<Item = usize> + '_ {
        let nodes = std::iter::successors(Some(self.below(item)), |&node| Some(self.below(node)));
        nodes
            .take_while(move |&node| node != item)
            .map(|node| self.nodes[node].option as usize)
    }

    /// The open items that have lost an option since `mark`, the latest first, and perhaps
    /// repeatedly.
    pub fn touched_since(&self, mark: Mark) -> impl Iterator<Item = usize> + '_ {
        let nodes = self.trail[mark.hidden..self.hidden]
            .iter()
            .rev()
            .flat_map(|&option| self.span(option));
        nodes
            .map(|node| self.nodes[node].item as usize)
            .filter(|&item| self.open.contains(item))
    }

    /// The node below `node`. An item's number is its head, which lies above its first option and
    /// below its last.
    #[inline]
    pub fn below(&self, node: usize) -> usize {
        self.nodes[node].down as usize
    }

    #[inline]
    fn span(&self, option: u32) -> Range<usize> {
        self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark {
            hidden: self.hidden,
            chosen: self.chosen.len(),
            closed: self
                .sharing
                .as_ref()
                .map_or(0, |sharing| sharing.closed_count()),
        }
    }

    /// The number of options hidden since `mark`: a measure of work.
    #[inline]
    pub fn hidden_since(&self, mark: Mark) -> usize {
        self.hidden - mark.hidden
    }

    /// Takes the branch of `item` that begins with `node`: the options above it go, and its own is
    /// chosen. At the head, below the last option, the item is closed with what it has.
    #[inline]
    pub fn take(&mut self, item: usize, node: usize) {
        match self.sharing.take() {
            None => self.choose(node),
            Some(mut sharing) => {
                sharing.take(self, item, node);
                self.sharing = Some(sharing);
            }
        }
    }

    /// Chooses the option of `node`: covers its items, and hides every option that has one of them.
    #[inline]
    fn choose(&mut self, node: usize) {
        let option = self.nodes[node].option;
        self.chosen.push(option as usize);
        let span = self.span(option);
        self.toggle_covered(span.clone());
        let (nodes, sizes, urgent) = (
            &mut self.nodes[..],
            &mut self.sizes[..],
            &mut self.urgent[..],
        );
        let (mut hidden, mut urgent_count) = (self.hidden, self.urgent_count);
        for own in span {
            let head = nodes[own].item;
            let mut rival = nodes[head as usize].down;
            // The chosen option itself goes with the rivals for its first item.
            while rival != head {
                let Node { down, option, .. } = *at(nodes, rival);
                self.trail[hidden] = option;
                hidden += 1;
                for node in self.starts[option as usize]..self.starts[option as usize + 1] {
                    let Node { up, down, item, .. } = *at(nodes, node);
                    at(nodes, up).down = down;
                    at(nodes, down).up = up;
                    let size = at(sizes, item);
                    *size -= 1;
                    urgent[urgent_count] = item;
                    urgent_count += usize::from(*size <= 1);
                }
                rival = down;
            }
        }
        (self.hidden, self.urgent_count) = (hidden, urgent_count);
    }

    #[inline]
    fn toggle_covered(&mut self, span: Range<usize>) {
        for node in &self.nodes[span] {
            let item = node.item as usize;
            if item < self.primary {
                self.sizes[item] ^= NOT_OPEN;
                self.open.toggle(item);
            }
        }
    }

    /// Chooses every option that is some item's last, until there is none. Fails with an item that
    /// has no option.
    #[inline]
    pub fn take_forced(&mut self) -> Result<(), usize> {
        let mut next = 0;
        while next < self.urgent_count {
            let item = self.urgent[next] as usize;
            next += 1;
            match self.sizes[item] {
                ..=0 => return Err(item),
                1 => self.take(item, self.below(item)),
                _ => {}
            }
        }
        self.urgent_count = 0;
        Ok(())
    }

    /// How many chosen options an item with bounds is in.
    pub fn use_count(&self, item: usize) -> u32 {
        self.sharing
            .as_ref()
            .map_or(0, |sharing| sharing.uses[item])
    }

    /// Returns to `mark`, which was made when nothing was forced.
    #[inline]
    pub fn undo_to(&mut self, mark: Mark) {
        let (nodes, sizes) = (&mut self.nodes[..], &mut self.sizes[..]);
        for &option in self.trail[mark.hidden..self.hidden].iter().rev() {
            for node in self.starts[option as usize]..self.starts[option as usize + 1] {
                let Node { up, down, item, .. } = *at(nodes, node);
                at(nodes, up).down = node;
                at(nodes, down).up = node;
                *at(sizes, item) += 1;
            }
        }
        match self.sharing.take() {
            None => (mark.chosen..self.chosen.len())
                .for_each(|i| self.toggle_covered(self.span(self.chosen[i] as u32))),
            Some(mut sharing) => {
                sharing.undo_to(self, mark);
                self.sharing = Some(sharing);
            }
        }
        self.chosen.truncate(mark.chosen);
        (self.hidden, self.urgent_count) = (mark.hidden, 0);
    }
}

/// Follows a link in the two innermost loops, where bounds checks cost a fifth of the time.
#[inline(always)]
#[allow(unsafe_code)]
fn at<T>(arena: &mut [T], link: u32) -> &mut T {
    debug_assert!((link as usize) < arena.len());
    // SAFETY: every link is a value that `Links::new` stored in a node or in `starts`, after
    // indexing the same arena with it or pushing the node it names. Later code only moves such
    // values about, and the arenas never shrink.
    unsafe { arena.get_unchecked_mut(link as usize) }
}
