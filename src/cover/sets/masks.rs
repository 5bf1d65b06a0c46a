//! Sets of options as words of bits. The live options are a full row of words; an item has few
//! options, and so lists only its words that are not empty.

use crate::cover::lists::Lists;

pub const BITS: usize = u64::BITS as usize;

/// The options of a sparse set that lie in one word.
#[derive(Clone, Copy, Default)]
pub struct Mask {
    pub word: usize,
    pub bits: u64,
}

/// The places of a word's ones, rising.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// The options of a full row.
#[inline(always)]
pub fn members(row: &[u64]) -> impl Iterator<Item = usize> + '_ {
    let of_word = |(word, &bits)| ones(bits).map(move |bit| word * BITS + bit);
    row.iter().enumerate().flat_map(of_word)
}

/// The options of `set` that are in `row`.
#[inline(always)]
pub fn common<'a>(row: &'a [u64], set: &'a [Mask]) -> impl Iterator<Item = usize> + 'a {
    let of_mask = |&Mask { word, bits }| ones(row[word] & bits).map(move |bit| word * BITS + bit);
    set.iter().flat_map(of_mask)
}

#[inline(always)]
pub fn meets(row: &[u64], set: &[Mask]) -> bool {
    set.iter().any(|mask| row[mask.word] & mask.bits != 0)
}

#[inline(always)]
pub fn count(row: &[u64]) -> usize {
    row.iter().map(|bits| bits.count_ones() as usize).sum()
}

#[inline(always)]
pub fn count_common(row: &[u64], set: &[Mask]) -> usize {
    let of_mask = |mask: &Mask| (row[mask.word] & mask.bits).count_ones() as usize;
    set.iter().map(of_mask).sum()
}

#[inline(always)]
pub fn remove_one(row: &mut [u64], option: usize) {
    row[option / BITS] &= !(1 << (option % BITS));
}

#[inline(always)]
pub fn remove(row: &mut [u64], set: &[Mask]) {
    for mask in set {
        row[mask.word] &= !mask.bits;
    }
}

/// Removes the options of `set` that are not in `spared`, which is a part of it.
#[inline(always)]
pub fn remove_except(row: &mut [u64], set: &[Mask], spared: &[Mask]) {
    let mut next = 0;
    for mask in set {
        let spare = spared.get(next).filter(|spare| spare.word == mask.word);
        row[mask.word] &= !mask.bits | spare.map_or(0, |spare| spare.bits);
        next += usize::from(spare.is_some());
    }
}

/// Adds to `row` the options of `set` that are in `within`.
#[inline(always)]
pub fn add_common(row: &mut [u64], within: &[u64], set: &[Mask]) {
    for mask in set {
        row[mask.word] |= within[mask.word] & mask.bits;
    }
}

/// Gathers many sparse sets at once. Each is given its options in rising order.
pub struct Gatherer {
    /// With the number of its set, in the order in which they were begun.
    masks: Vec<(usize, Mask)>,
    /// By set: its latest mask.
    latest: Vec<u32>,
}

impl Gatherer {
    pub fn new(sets: usize) -> Gatherer {
        Gatherer {
            masks: Vec::new(),
            latest: vec![u32::MAX; sets],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, set: usize, option: usize) {
        let (word, bits) = (option / BITS, 1 << (option % BITS));
        match self.masks.get_mut(self.latest[set] as usize) {
            Some((_, mask)) if mask.word == word => mask.bits |= bits,
            _ => {
                self.latest[set] = self.masks.len() as u32;
                self.masks.push((set, Mask { word, bits }));
            }
        }
    }

    pub fn masks(&self) -> impl Iterator<Item = (usize, Mask)> + Clone + '_ {
        self.masks.iter().copied()
    }

    pub fn finish(self) -> Lists<Mask> {
        Lists::grouped(self.latest.len(), self.masks())
    }
}

/// The bits of a word that stand for the options before this one.
#[inline(always)]
pub fn before(option: usize, word: usize) -> u64 {
    match option.saturating_sub(word * BITS) {
        bits @ ..BITS => (1 << bits) - 1,
        _ => u64::MAX,
    }
}
