//! What is left of a problem at a node, renumbered and squeezed into bitsets of options.

use std::collections::HashMap;

use super::words::Word;
use crate::cover::Problem;
use crate::cover::links::Links;

const BITS: usize = Word::BITS as usize;

/// Beyond this many live options, dancing links is faster.
pub const MAX_OPTIONS: usize = 2048;

/// Sets are joined this many words at a time. What lies beyond their ends is never used.
const STRIDE: usize = 8;

/// The words of a cache line. One spare line at the end of each row keeps a column of a table out
/// of a single cache set.
pub const PADDING: usize = 64 / size_of::<Word>();

const UNSEEN: u32 = u32::MAX;

/// For an item and a colour, the options that give it that colour.
type ByColor = HashMap<(usize, u32), Vec<Word>>;

#[derive(Default)]
pub struct Residue {
    /// The number that each option has in the problem.
    pub options: Vec<usize>,
    /// How many primary items each option covers.
    pub covered: Vec<Word>,
    /// By word and then by option: the options that can be chosen along with it.
    pub compatible: Vec<[Word; MAX_OPTIONS + PADDING]>,
    /// The length of a set of options.
    pub words: usize,
    pub open_items: usize,
    /// By item and then by word: the options that have it. The open items come first.
    pub holders: Vec<Word>,
    /// The words of each open item's holders that are not empty, end to end, and where each item's
    /// stop.
    pub masks: Vec<(usize, Word)>,
    pub ends: Vec<usize>,
    /// By option of the problem: whether it is in `options` yet. All false between calls.
    is_listed: Vec<bool>,
    /// The new number of each item of the problem. All [`UNSEEN`] between calls.
    item_numbers: Vec<u32>,
}

impl Residue {
    pub fn new(problem: &Problem) -> Residue {
        Residue {
            is_listed: vec![false; problem.option_count()],
            item_numbers: vec![UNSEEN; problem.item_count()],
            ..Residue::default()
        }
    }

    /// Takes the state of `links`, which has no bounds and at most [`MAX_OPTIONS`] live options.
    #[inline(always)]
    pub fn load(&mut self, problem: &Problem, links: &Links) {
        let mut items: Vec<usize> = links.open_items().ones().collect();
        self.number_options(links, &items);
        let by_color = self.find_holders(problem, &mut items);
        self.find_compatible(problem, &by_color);
        self.list_masks();
        for item in items {
            self.item_numbers[item] = UNSEEN;
        }
    }

    /// Numbering the options item by item keeps most items' holders within few words.
    #[inline(always)]
    fn number_options(&mut self, links: &Links, open_items: &[usize]) {
        self.options.clear();
        for (number, &item) in open_items.iter().enumerate() {
            self.item_numbers[item] = number as u32;
            for option in links.options(item) {
                if !self.is_listed[option] {
                    self.is_listed[option] = true;
                    self.options.push(option);
                }
            }
        }
        self.words = self.options.len().div_ceil(BITS);
        self.open_items = open_items.len();
    }

    /// Fills `holders` and `covered`. Secondary items are added to `items` as they turn up.
    #[inline(always)]
    fn find_holders(&mut self, problem: &Problem, items: &mut Vec<usize>) -> ByColor {
        let words = self.words;
        self.holders.clear();
        self.holders.resize(items.len() * words, 0);
        self.covered.clear();
        let mut by_color = ByColor::new();
        for (number, &option) in self.options.iter().enumerate() {
            self.is_listed[option] = false;
            let (word, bit) = (number / BITS, 1 << (number % BITS));
            let mut covered = 0;
            for (item, color) in problem.uses(option) {
                if self.item_numbers[item] == UNSEEN {
                    self.item_numbers[item] = items.len() as u32;
                    items.push(item);
                    self.holders.resize(items.len() * words, 0);
                }
                self.holders[self.item_numbers[item] as usize * words + word] |= bit;
                covered += Word::from(item < problem.primary_count());
                if let Some(color) = color {
                    let agreeing = by_color.entry((item, color));
                    agreeing.or_insert_with(|| vec![0; words])[word] |= bit;
                }
            }
            self.covered.push(covered);
        }
        self.holders.extend([0; STRIDE]);
        by_color
    }

    /// An option's rivals are the holders of its items, less those that agree on a colour.
    #[inline(always)]
    fn find_compatible(&mut self, problem: &Problem, by_color: &ByColor) {
        let words = self.words;
        if self.compatible.len() < words {
            self.compatible.resize(words, [0; MAX_OPTIONS + PADDING]);
        }
        for (number, &option) in self.options.iter().enumerate() {
            let mut rivals = [0; MAX_OPTIONS / BITS];
            for (item, color) in problem.uses(option) {
                let holders = &self.holders[self.item_numbers[item] as usize * words..];
                match color.and_then(|color| by_color.get(&(item, color))) {
                    Some(agreeing) => join_except(&mut rivals, holders, agreeing),
                    None => join(&mut rivals, holders, words),
                }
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

#[inline(always)]
fn join_except(set: &mut [Word], other: &[Word], except: &[Word]) {
    for ((set, other), except) in set.iter_mut().zip(other).zip(except) {
        *set |= other & !except;
    }
}
