//! Multiplying out the products, one solution at a time.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::fillings::{Fillings, Product};
use super::jobs::Crew;
use super::tree::{Oracle, Tree, WORK_OF_GUESS};
use crate::base::cpu::Backend;
use crate::base::limits::{Stopped, Watch};
use crate::classic::lanes::Triads;

/// As many leaves are taken at once as need about this many new fillings, for each thread. That is
/// a millisecond of search, so the listing streams.
const FILLINGS_AT_ONCE: usize = 8192;

/// The solutions of one grid, in an order that depends on nothing else.
#[derive(Clone)]
pub struct Listing {
    crew: Crew,
    tree: Tree,
    fillings: Fillings,
    leaves_at_once: usize,
    products: Vec<Product>,
    /// The next solution: its product, and how far it is into each band's fillings.
    product: usize,
    choices: [u32; 3],
}

impl Listing {
    pub fn new(clues: &[u8; 81], backend: Backend, threads: usize, oracle: Oracle) -> Listing {
        let clues = Triads::from_clues(clues);
        Listing {
            crew: Crew { backend, threads },
            tree: Tree::new(&clues, oracle),
            fillings: Fillings::new(&clues),
            leaves_at_once: 1,
            products: Vec::new(),
            product: 0,
            choices: [0; 3],
        }
    }

    /// Whether the next solution needs no search.
    #[inline]
    pub fn has_one_ready(&self) -> bool {
        self.product < self.products.len()
    }

    #[inline]
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<[u8; 81]>, Stopped> {
        if watch.is_due(1) {
            watch.look(self.tree.fraction_done())?;
        }
        if !self.has_one_ready() {
            self.refill(watch)?;
        }
        let Some(product) = self.products.get(self.product) else {
            return Ok(None);
        };
        let mut solution = [0; 81];
        // An odometer, whose carries would be hard to predict as branches.
        let mut carry = true;
        for (band, digits) in solution.as_chunks_mut().0.iter_mut().enumerate().rev() {
            let (Range { start, end }, choice) = (product[band].clone(), self.choices[band]);
            *digits = self.fillings.all[(start + choice) as usize];
            let next = choice + u32::from(carry);
            carry = start + next == end;
            self.choices[band] = select_unpredictable(carry, 0, next);
        }
        self.product += usize::from(carry);
        Ok(Some(solution))
    }

    /// Gets the next products. There are none only at the end.
    fn refill(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        self.products.clear();
        self.product = 0;
        while self.products.is_empty() {
            let leaves = (self.tree).next_leaves(self.leaves_at_once, self.crew, watch)?;
            if leaves.is_empty() {
                break;
            }
            let found;
            (self.products, found) = self.fillings.products(&leaves, self.crew);
            let fitting =
                leaves.len() * FILLINGS_AT_ONCE * self.crew.threads / found.max(leaves.len());
            self.leaves_at_once = fitting.clamp(1, 2 * self.leaves_at_once);
            if watch.is_due(leaves.len() + found * WORK_OF_GUESS) {
                watch.look(self.tree.fraction_done())?;
            }
        }
        Ok(())
    }
}
