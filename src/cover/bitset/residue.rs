//! What is left of a problem at a node, renumbered and squeezed into bitsets of options.

use std::collections::HashMap;

use crate::cover::Problem;
use crate::cover::links::Links;

/// A word of a set of options. Narrow words put more nodes in a vector, and wide ones are cheaper
/// to copy.
pub type Word = u32;
const BITS: usize = Word::BITS as usize;

/// Beyond this many live options, dancing links is faster.
pub const MAX_OPTIONS: usize = 2048;

/// Sets are joined this many words at a time. What lies beyond their ends is never used.
const STRIDE: usize = 8;

const UNSEEN: u32 = u32::MAX;

#[derive(Default)]
pub struct Residue {
    /// The number that each option has in the problem.
    pub options: Vec<usize>,
    /// How many primary items each option covers.
    pub covered: Vec<Word>,
    /// By word and then by option: the options that can be chosen along with it. The spare cache
    /// line keeps an option's words out of each other's cache set.
    pub compatible: Vec<[Word; MAX_OPTIONS + 16]>,
    pub words: usize,
    pub open_items: usize,
    /// By item and then by word: the options that have it. The open items come first.
    pub holders: Vec<Word>,
    /// The words of each open item's holders that are not empty, end to end, and where each item's
    /// stop.
    pub masks: Vec<(usize, Word)>,
    pub ends: Vec<usize>,
    /// The new number of each option and item of the problem; [`UNSEEN`] between calls.
    option_numbers: Vec<u32>,
    item_numbers: Vec<u32>,
}

impl Residue {
    pub fn new(problem: &Problem) -> Residue {
        let (option_numbers, item_numbers) = (
            vec![UNSEEN; problem.option_count()],
            vec![UNSEEN; problem.item_count()],
        );
        Residue {
            option_numbers,
            item_numbers,
            ..Residue::default()
        }
    }

    /// Takes the state of `links`, which has no bounds and at most [`MAX_OPTIONS`] live options.
    #[inline(always)]
    pub fn load(&mut self, problem: &Problem, links: &Links) {
        // Numbering the options item by item keeps most items' holders within few words.
        let mut items: Vec<usize> = links.open_items().ones().collect();
        self.options.clear();
        for (number, &item) in items.iter().enumerate() {
            self.item_numbers[item] = number as u32;
            for option in links.options(item) {
                if std::mem::replace(&mut self.option_numbers[option], 0) == UNSEEN {
                    self.options.push(option);
                }
            }
        }
        let words = self.options.len().div_ceil(BITS);
        (self.words, self.open_items) = (words, items.len());
        self.holders.clear();
        self.holders.resize(items.len() * words, 0);
        self.covered.clear();

        let mut same_color: HashMap<(usize, u32), Vec<Word>> = HashMap::new();
        for (number, &option) in self.options.iter().enumerate() {
            self.option_numbers[option] = UNSEEN;
            let (word, bit, mut covered) = (number / BITS, 1 << (number % BITS), 0);
            for (item, color) in problem.uses(option) {
                if self.item_numbers[item] == UNSEEN {
                    self.item_numbers[item] = items.len() as u32;
                    items.push(item);
                    self.holders.resize(items.len() * words, 0);
                }
                self.holders[self.item_numbers[item] as usize * words + word] |= bit;
                covered += Word::from(item < problem.primary_count());
                if let Some(color) = color {
                    same_color
                        .entry((item, color))
                        .or_insert_with(|| vec![0; words])[word] |= bit;
                }
            }
            self.covered.push(covered);
        }

        self.compatible
            .resize(self.compatible.len().max(words), [0; MAX_OPTIONS + 16]);
        self.holders.extend([0; STRIDE]);
        let (mut rivals, strides) = ([0; MAX_OPTIONS / BITS], words.div_ceil(STRIDE));
        for (number, &option) in self.options.iter().enumerate() {
            rivals.fill(0);
            for (item, color) in problem.uses(option) {
                let holders = &self.holders[self.item_numbers[item] as usize * words..];
                if let Some(allies) = color.and_then(|color| same_color.get(&(item, color))) {
                    rivals
                        .iter_mut()
                        .zip(holders)
                        .zip(allies)
                        .for_each(|((rivals, holders), allies)| *rivals |= holders & !allies);
                    continue;
                }
                for (rivals, holders) in rivals
                    .as_chunks_mut::<STRIDE>()
                    .0
                    .iter_mut()
                    .zip(&holders.as_chunks::<STRIDE>().0[..strides])
                {
                    *rivals = std::array::from_fn(|word| rivals[word] | holders[word]);
                }
            }
            self.compatible[..words]
                .iter_mut()
                .zip(&rivals)
                .for_each(|(row, rivals)| row[number] = !rivals);
        }

        self.masks.clear();
        self.ends.clear();
        for holders in self.holders[..self.open_items * words].chunks(words.max(1)) {
            self.masks.extend(
                holders
                    .iter()
                    .copied()
                    .enumerate()
                    .filter(|&(_, mask)| mask != 0),
            );
            self.ends.push(self.masks.len());
        }
        items
            .iter()
            .for_each(|&item| self.item_numbers[item] = UNSEEN);
    }
}
