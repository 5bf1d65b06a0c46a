//! Multiplying out the products, one solution at a time.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::fillings::{Fillings, Product};
use super::jobs::Crew;
use super::tree::Tree;
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::classic::lanes::Triads;

/// As many leaves are taken at once as have about this many fillings, for each thread. If all are
/// new, that is a few milliseconds of search, so the listing streams.
const FILLINGS_AT_ONCE: usize = 1 << 16;

/// Solutions are built this many ahead. A grid that is moved while its bands are still being
/// written would stall the CPU.
const BUILT_AT_ONCE: usize = 64;

/// The units of work in a guess with its sweeps, or in finding a filling.
const WORK_OF_GUESS: usize = 6;

/// Sweeps can take very long to see that a part of a sparse grid is impossible. So after this much
/// work without a solution, the [`Oracle`] is asked, which costs about as much again.
const MAX_FRUITLESS_WORK: usize = 1 << 15;

/// Tells by a stronger engine whether these candidates have a solution.
pub type Oracle = fn(&[u16; 81], &mut Watch) -> Result<bool, Stopped>;

/// The solutions of one grid, in an order that depends on nothing else.
#[derive(Clone)]
pub struct Listing {
    crew: Crew,
    oracle: Oracle,
    tree: Tree,
    fillings: Fillings,
    leaves_at_once: usize,
    products: Vec<Product>,
    /// The next solution to build: its product, and how far it is into each band's fillings.
    product: usize,
    choices: [u32; 3],
    /// The solutions at hand are `built[unread]`.
    built: [[u8; 81]; BUILT_AT_ONCE],
    unread: Range<usize>,
}

impl Listing {
    pub fn new(clues: &[u8; 81], backend: Backend, threads: usize, oracle: Oracle) -> Listing {
        let clues = Triads::from_clues(clues);
        Listing {
            crew: Crew::new(backend, threads),
            oracle,
            tree: Tree::new(&clues),
            fillings: Fillings::new(&clues),
            leaves_at_once: 1,
            products: Vec::new(),
            product: 0,
            choices: [0; 3],
            built: [[0; 81]; BUILT_AT_ONCE],
            unread: 0..0,
        }
    }

    /// Whether the next solution needs no search.
    #[inline]
    pub fn has_one_ready(&self) -> bool {
        !self.unread.is_empty() || self.product < self.products.len()
    }

    /// The next solution, if it is built.
    #[inline]
    pub fn take_built(&mut self) -> Option<&[u8; 81]> {
        self.built.get(self.unread.next()?)
    }

    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<&[u8; 81]>, Stopped> {
        if !self.has_one_ready() {
            self.refill(watch)?;
        }
        if self.unread.is_empty() {
            self.build();
            watch.spend(self.unread.len(), self.tree.fraction_done())?;
        }
        Ok(self.take_built())
    }

    fn build(&mut self) {
        let (mut index, mut choices, mut count) = (self.product, self.choices, 0);
        while let Some(solution) = self.built.get_mut(count)
            && let Some(product) = self.products.get(index)
        {
            // An odometer, whose carries would be hard to predict as branches.
            let mut carry = true;
            for (band, digits) in solution.as_chunks_mut().0.iter_mut().enumerate().rev() {
                let Range { start, end } = product[band];
                *digits = self.fillings.all[(start + choices[band]) as usize];
                let next = choices[band] + u32::from(carry);
                carry = start + next == end;
                choices[band] = select_unpredictable(carry, 0, next);
            }
            (index, count) = (index + usize::from(carry), count + 1);
        }
        (self.product, self.choices, self.unread) = (index, choices, 0..count);
    }

    /// Gets the next products. There are none only at the end.
    fn refill(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        self.products.clear();
        self.product = 0;
        let mut fruitless_work = 0;
        while self.products.is_empty() && !self.tree.is_done() {
            if fruitless_work > MAX_FRUITLESS_WORK {
                fruitless_work = 0;
                let rows = &self.fillings.rows;
                (self.tree).prune(|stacks| (self.oracle)(&stacks.candidates(rows), watch))?;
            }
            let guesses = self.tree.search(self.crew);
            let work = guesses * WORK_OF_GUESS + self.fill_leaves();
            fruitless_work += work;
            watch.count_nodes(2 * guesses as u64);
            watch.spend(work, self.tree.fraction_done())?;
        }
        Ok(())
    }

    /// Makes products of some leaves that are ready. Returns the work that it took.
    fn fill_leaves(&mut self) -> usize {
        let leaves = self.tree.take_leaves(self.leaves_at_once);
        if leaves.is_empty() {
            return 0;
        }
        let found;
        (self.products, found) = self.fillings.products(&leaves, self.crew);

        let used: usize = self.products.iter().flatten().map(Range::len).sum();
        let for_each_leaf = (used.max(found) / leaves.len()).max(3);
        let fitting = FILLINGS_AT_ONCE * self.crew.threads / for_each_leaf;
        self.leaves_at_once = fitting.clamp(1, 2 * self.leaves_at_once);
        leaves.len() + found * WORK_OF_GUESS
    }
}
