//! Every set of digits, found by its length and its sum.

use std::ops::{Range, RangeInclusive};

use super::lanes::{LANES, Lanes, all_if};

/// Beyond this size of grid, the sets are too many to list.
const MAX_SIZE: usize = 16;

#[derive(Default)]
pub struct SetsBySum {
    /// In the order of their keys, and then a block of padding.
    sets: Vec<u32>,
    /// Where each key starts. A key is `length * stride + sum`.
    starts: Vec<u32>,
    stride: usize,
}

impl SetsBySum {
    pub fn new(size: usize) -> SetsBySum {
        if size > MAX_SIZE {
            return SetsBySum::default();
        }
        let stride = size * (size + 1) / 2 + 1;
        let key = |set: u32| set.count_ones() as usize * stride + sum_of(set) as usize;
        // A counting sort, in which each key's end moves down to its start.
        let mut starts = vec![0; (size + 1) * stride + 1];
        (0..1 << size).for_each(|set| starts[key(set)] += 1);
        for key in 1..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut sets = vec![0; (1 << size) + LANES];
        for set in 0..1 << size {
            starts[key(set)] -= 1;
            sets[starts[key(set)] as usize] = set;
        }
        SetsBySum {
            sets,
            starts,
            stride,
        }
    }

    /// Where the sets of `length` digits with one of these sums are, if sets are listed at all.
    #[inline(always)]
    pub fn find(&self, length: usize, sums: RangeInclusive<i32>) -> Option<Range<usize>> {
        let first = length * self.stride + *sums.start() as usize;
        let last = length * self.stride + *sums.end() as usize;
        Some(*self.starts.get(first)? as usize..*self.starts.get(last + 1)? as usize)
    }

    /// The first sets of a range that was found.
    #[inline(always)]
    pub fn block(&self, range: Range<usize>) -> Lanes {
        let (sets, length) = (&self.sets[range.start..][..LANES], range.len() as u32);
        let mut block = [0; LANES];
        for i in 0..LANES {
            block[i] = sets[i] & all_if((i as u32) < length);
        }
        block
    }
}

/// What the digits of a mask are worth together.
#[inline(always)]
pub fn sum_of(mask: u32) -> i32 {
    /// The digits that have each bit of an index set.
    const WITH_BIT: [u32; 5] = [
        0xaaaa_aaaa,
        0xcccc_cccc,
        0xf0f0_f0f0,
        0xff00_ff00,
        0xffff_0000,
    ];
    let mut sum = mask.count_ones();
    for (bit, digits) in WITH_BIT.iter().enumerate() {
        sum += (mask & digits).count_ones() << bit;
    }
    sum as i32
}
