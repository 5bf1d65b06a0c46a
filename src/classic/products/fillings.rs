//! The ways to fill a band, given its clues and its columns.
//!
//! The same columns come again and again in the tree, so their fillings are remembered.

use std::ops::Range;
use std::slice;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::columns::{Columns, Leaf, Rows};
use super::jobs::Crew;
use crate::classic::lanes::{ALL, End, Feed, Saved, Sharing, Sink, Start, Triads};

/// The memo starts afresh once it holds this many fillings or bands: a few megabytes.
const MAX_REMEMBERED: usize = 1 << 17;

/// The digits of a band's three rows.
pub type Filling = [u8; 27];

/// For each band of a leaf, its range of [`Fillings::all`].
pub type Product = [Range<u32>; 3];

#[derive(Clone)]
pub struct Fillings {
    pub rows: Rows,
    /// For each band, the number that was given to each of its columns so far.
    numbers: [HashMap<Columns, u32, FixedState>; 3],
    /// The fillings of number `n` are `all[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    pub all: Vec<Filling>,
}

impl Fillings {
    pub fn new(clues: &Triads) -> Fillings {
        Fillings {
            rows: [0, 1, 2].map(|band| clues.chute(band)),
            numbers: Default::default(),
            starts: vec![0],
            all: Vec::new(),
        }
    }

    /// The products of those `leaves` that have solutions, and how many fillings had to be found
    /// for them. Earlier products are void.
    pub fn products(&mut self, leaves: &[Leaf], crew: Crew) -> (Vec<Product>, usize) {
        if self.all.len().max(self.starts.len()) > MAX_REMEMBERED {
            self.numbers.iter_mut().for_each(HashMap::clear);
            self.starts.truncate(1);
            self.all.clear();
        }
        let mut new_bands = Vec::new();
        let mut numbered = vec![[0; 3]; leaves.len()];
        for (band, known) in self.numbers.iter_mut().enumerate() {
            for (leaf, numbers) in leaves.iter().zip(&mut numbered) {
                let columns = leaf[band];
                numbers[band] = *known.entry(columns).or_insert_with(|| {
                    let fillings = SmallVec::new();
                    new_bands.push(NewBand {
                        band,
                        columns,
                        fillings,
                    });
                    (self.starts.len() + new_bands.len() - 2) as u32
                });
            }
        }

        crew.search(&mut new_bands, |slice| NewBands {
            rows: &self.rows,
            bands: slice.iter_mut(),
            start: Saved::EMPTY,
        });
        let known = self.all.len();
        for new in &new_bands {
            self.all.extend_from_slice(&new.fillings);
            self.starts.push(self.all.len() as u32);
        }

        let range = |number: u32| self.starts[number as usize]..self.starts[number as usize + 1];
        let mut products = Vec::with_capacity(leaves.len());
        for [top, middle, bottom] in numbered {
            let product = [range(top), range(middle), range(bottom)];
            if !product.iter().any(Range::is_empty) {
                products.push(product);
            }
        }
        (products, self.all.len() - known)
    }
}

/// A band with columns that it has not had before.
struct NewBand {
    band: usize,
    columns: Columns,
    fillings: SmallVec<[Filling; 4]>,
}

impl Sink for &mut NewBand {
    #[inline(always)]
    fn take(&mut self, position: impl FnOnce() -> Triads) -> bool {
        let filling = position().band_digits(0);
        if filling
            .iter()
            .fold(true, |is_full, &digit| is_full & (digit != 0))
        {
            self.fillings.push(filling);
        }
        true
    }
}

/// Searches each band at the top of a grid that is otherwise empty.
struct NewBands<'a> {
    rows: &'a Rows,
    bands: slice::IterMut<'a, NewBand>,
    start: Saved,
}

impl<'a> Feed for NewBands<'a> {
    type Sink = &'a mut NewBand;
    const SHARING: Sharing = Sharing::AnyOrder;
    const MAX_BACKTRACKS: u32 = u32::MAX;
    const CHUTES: Range<usize> = 0..1;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start<'_>, &'a mut NewBand)> {
        let new = self.bands.next()?;
        let mut triads = [[[ALL; 3]; 3]; 6];
        triads[0] = self.rows[new.band];
        for stack in 0..3 {
            triads[3 + stack][0] = new.columns.in_box(stack);
        }
        self.start = Saved::new(&triads);
        Some((Start::Saved(&self.start), new))
    }

    #[inline(always)]
    fn finish(&mut self, new: &mut NewBand, _: End) {
        new.fillings.sort_unstable();
    }
}
