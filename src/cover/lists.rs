//! Many short lists in one array.

use std::ops::Index;

/// Lists that are numbered from 0, and lie end to end.
#[derive(Clone)]
pub struct Lists<T> {
    values: Vec<T>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
}

impl<T: Copy + Default> Lists<T> {
    pub fn new() -> Lists<T> {
        Lists {
            values: Vec::new(),
            starts: vec![0],
        }
    }

    /// So many `lists`, each with the values that are paired with its number, in their order.
    pub fn grouped(lists: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Lists<T> {
        let mut starts = vec![0; lists + 1];
        pairs.clone().for_each(|(list, _)| starts[list + 1] += 1);
        for list in 0..lists {
            starts[list + 1] += starts[list];
        }
        let mut values = vec![T::default(); starts[lists] as usize];
        let mut ends = starts.clone();
        pairs.for_each(|(list, value)| {
            values[ends[list] as usize] = value;
            ends[list] += 1;
        });
        Lists { values, starts }
    }

    /// Adds a value to the list that [`Lists::end_list`] will end.
    #[inline]
    pub fn push(&mut self, value: T) {
        self.values.push(value);
    }

    #[inline]
    pub fn end_list(&mut self) {
        self.starts.push(self.values.len() as u32);
    }

    /// The number of lists.
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The values of all lists.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline(always)]
    fn index(&self, list: usize) -> &[T] {
        // The end first, so that one bounds check serves for both.
        let end = self.starts[list + 1];
        &self.values[self.starts[list] as usize..end as usize]
    }
}
