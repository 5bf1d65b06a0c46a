//! What is left of a problem at a node, renumbered and squeezed into bitsets of options.

use std::sync::Arc;

use super::words::{ITEM_BITS, Word};
use crate::cover::Problem;
use crate::cover::palette::{NO_HUE, Palette};

const BITS: usize = Word::BITS as usize;

/// Beyond this many live options, a tree is faster.
pub const MAX_OPTIONS: usize = 2048;

/// Sets are joined this many words at a time. What lies beyond their ends is never used.
const STRIDE: usize = 8;

/// The words of a cache line. One spare line at the end of each row keeps a column of a table out
/// of a single cache set.
pub const PADDING: usize = 64 / size_of::<Word>();

const UNSEEN: u32 = u32::MAX;

#[derive(Clone)]
pub struct Residue {
    palette: Arc<Palette>,
    /// How many primary items each option covers.
    pub covered: Vec<Word>,
    /// By word and then by option: the options that can be chosen along with it.
    pub compatible: Vec<[Word; MAX_OPTIONS + PADDING]>,
    /// The length of a set of options.
    pub words: usize,
    pub open_items: usize,
    /// By row and then by word. An item's row has its options, and a shade's row those that clash
    /// with it. The open items come first.
    pub holders: Vec<Word>,
    /// The words of each open item's holders that are not empty, end to end, and where each item's
    /// stop.
    pub masks: Vec<(usize, Word)>,
    pub ends: Vec<usize>,
    /// By item of the problem, and then by shade: its row. All [`UNSEEN`] between loads.
    rows: Vec<u32>,
    /// By row: its place in `rows`, and its item.
    owners: Vec<(usize, usize)>,
    /// The rows of each option's rivals, end to end.
    rows_of_rivals: Vec<u32>,
}

impl Residue {
    pub fn new(problem: &Problem, palette: Arc<Palette>) -> Residue {
        Residue {
            rows: vec![UNSEEN; problem.item_count() + palette.shade_count()],
            palette,
            covered: Vec::new(),
            compatible: Vec::new(),
            words: 0,
            open_items: 0,
            holders: Vec::new(),
            masks: Vec::new(),
            ends: Vec::new(),
            owners: Vec::new(),
            rows_of_rivals: Vec::new(),
        }
    }

    /// Takes the live options of a node, at most [`MAX_OPTIONS`] of a problem without bounds.
    /// Returns whether they have few enough items.
    #[inline(always)]
    pub fn load(&mut self, problem: &Problem, options: &[usize]) -> bool {
        self.words = options.len().div_ceil(BITS);
        self.number_open_items(problem, options);
        let fits = self.open_items < 1 << ITEM_BITS;
        if fits {
            self.find_holders(problem, options);
            self.find_compatible(problem, options);
            self.list_masks();
        }
        for (owner, _) in self.owners.drain(..) {
            self.rows[owner] = UNSEEN;
        }
        fits
    }

    /// The uses of items by the options in hand: a measure of the work of a load.
    pub fn entries(&self) -> usize {
        self.rows_of_rivals.len()
    }

    /// The open items keep their order, which breaks ties between them.
    #[inline(always)]
    fn number_open_items(&mut self, problem: &Problem, options: &[usize]) {
        self.covered.clear();
        for &option in options {
            let mut covered = 0;
            for item in problem
                .option(option)
                .filter(|&item| item < problem.primary_count())
            {
                if std::mem::replace(&mut self.rows[item], 0) == UNSEEN {
                    self.owners.push((item, item));
                }
                covered += 1;
            }
            self.covered.push(covered);
        }
        self.owners.sort_unstable();
        for (row, &(item, _)) in self.owners.iter().enumerate() {
            self.rows[item] = row as u32;
        }
        self.open_items = self.owners.len();
    }

    /// Secondary items and shades get their rows as they turn up.
    #[inline(always)]
    fn find_holders(&mut self, problem: &Problem, options: &[usize]) {
        let Residue {
            palette,
            holders,
            rows,
            owners,
            rows_of_rivals,
            ..
        } = self;
        let (words, items) = (self.words, problem.item_count());
        holders.clear();
        holders.resize(owners.len() * words, 0);
        rows_of_rivals.clear();
        for (number, &option) in options.iter().enumerate() {
            let mut join_row = |owner: usize, item: usize| {
                if rows[owner] == UNSEEN {
                    rows[owner] = owners.len() as u32;
                    owners.push((owner, item));
                    holders.resize(owners.len() * words, 0);
                }
                holders[rows[owner] as usize * words + number / BITS] |= 1 << (number % BITS);
                rows[owner]
            };
            for (item, hue) in palette.uses(problem, option) {
                let row = join_row(item, item);
                rows_of_rivals.push(match hue {
                    NO_HUE => row,
                    _ => join_row(items + palette.shade(item, hue), item),
                });
            }
        }
        // So far a shade's row has the options that agree with it.
        for (row, &(_, item)) in owners
            .iter()
            .enumerate()
            .filter(|(_, (owner, _))| *owner >= items)
        {
            for word in 0..words {
                holders[row * words + word] ^= holders[rows[item] as usize * words + word];
            }
        }
        holders.extend([0; STRIDE]);
    }

    #[inline(always)]
    fn find_compatible(&mut self, problem: &Problem, options: &[usize]) {
        let words = self.words;
        if self.compatible.len() < words {
            self.compatible.resize(words, [0; MAX_OPTIONS + PADDING]);
        }
        let mut rows = self.rows_of_rivals.iter();
        for (number, &option) in options.iter().enumerate() {
            let mut rivals = [0; MAX_OPTIONS / BITS];
            for &row in rows.by_ref().take(problem.span(option).len()) {
                join(&mut rivals, &self.holders[row as usize * words..], words);
            }
            for (row, rivals) in self.compatible[..words].iter_mut().zip(&rivals) {
                row[number] = !rivals;
            }
        }
    }

    #[inline(always)]
    fn list_masks(&mut self) {
        self.masks.clear();
        self.ends.clear();
        let open_holders = &self.holders[..self.open_items * self.words];
        for holders in open_holders.chunks(self.words.max(1)) {
            for (word, &mask) in holders.iter().enumerate() {
                if mask != 0 {
                    self.masks.push((word, mask));
                }
            }
            self.ends.push(self.masks.len());
        }
    }
}

/// Adds `other` to `set`: its first `words`, and on to the end of a stride.
#[inline(always)]
fn join(set: &mut [Word], other: &[Word], words: usize) {
    let (set, _) = set.as_chunks_mut::<STRIDE>();
    let (other, _) = other.as_chunks::<STRIDE>();
    for (set, other) in set.iter_mut().zip(&other[..words.div_ceil(STRIDE)]) {
        *set = std::array::from_fn(|word| set[word] | other[word]);
    }
}
