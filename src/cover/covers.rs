//! Covers that were found, on their way to whoever asked.

/// A queue of covers, in one array.
#[derive(Clone, Default)]
pub struct Covers {
    /// End to end, each after its length.
    numbers: Vec<usize>,
    /// How many numbers were taken.
    taken: usize,
}

impl Covers {
    /// Adds the cover that has the options of both halves.
    #[inline]
    pub fn push(&mut self, first: &[usize], second: &[usize]) {
        self.numbers.push(first.len() + second.len());
        self.numbers.extend_from_slice(first);
        self.numbers.extend_from_slice(second);
    }

    /// Moves all covers of `other` to the end of this queue.
    #[inline]
    pub fn take_all(&mut self, other: &mut Covers) {
        match self.is_empty() {
            true => std::mem::swap(self, other),
            false => self
                .numbers
                .extend_from_slice(&other.numbers[other.taken..]),
        }
        other.clear();
    }

    /// Takes the oldest cover.
    #[inline]
    pub fn pop(&mut self) -> Option<&mut [usize]> {
        let (&mut length, rest) = self.numbers[self.taken..].split_first_mut()?;
        self.taken += 1 + length;
        Some(&mut rest[..length])
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.taken == self.numbers.len()
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.numbers[self.taken..])
    }

    #[inline]
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.taken = 0;
    }
}
