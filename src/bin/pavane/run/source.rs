//! Where the jobs of a run come from.

use std::ops::Range;

/// Hands out the work of a run, in order. A job is some consecutive *pieces*: records, problems or
/// numbers.
pub trait Source: Send + 'static {
    type Job;

    /// A job of up to `most` pieces, and how many that is. It waits only if it has none.
    fn take(&mut self, most: usize) -> Option<(Self::Job, usize)>;

    /// How many pieces there will be in all, as far as that can be told yet.
    fn expected(&self) -> Option<u64>;
}

/// The numbers of the puzzles to generate.
pub struct Numbers {
    left: Range<u64>,
    in_all: u64,
}

impl Numbers {
    pub fn new(numbers: Range<u64>) -> Numbers {
        Numbers {
            in_all: numbers.end - numbers.start,
            left: numbers,
        }
    }
}

impl Source for Numbers {
    type Job = Range<u64>;

    fn take(&mut self, most: usize) -> Option<(Range<u64>, usize)> {
        let start = self.left.start;
        let length = (self.left.end - start).min(most as u64);
        self.left.start += length;
        (length > 0).then_some((start..start + length, length as usize))
    }

    fn expected(&self) -> Option<u64> {
        Some(self.in_all)
    }
}
