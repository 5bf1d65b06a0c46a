//! The few covers that were given while methods raced, and that a later walk must not give again.

#[derive(Clone, Default)]
pub struct Known {
    /// Each in rising order after its checksum, sorted.
    covers: Vec<(usize, Vec<usize>)>,
}

impl Known {
    pub fn count(&self) -> usize {
        self.covers.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        self.covers.iter().map(|known| &known.1[..])
    }

    pub fn add(&mut self, cover: &[usize]) {
        let mut cover = cover.to_vec();
        cover.sort_unstable();
        self.covers.push((checksum(&cover), cover));
        self.covers.sort_unstable();
    }

    /// Whether a cover is among them. Only one with the checksum of another gets sorted.
    #[inline]
    pub fn has(&self, cover: &mut [usize]) -> bool {
        if self.covers.is_empty() {
            return false;
        }
        let sum = checksum(cover);
        let place = self.covers.binary_search_by_key(&sum, |known| known.0);
        if place.is_err() {
            return false;
        }
        cover.sort_unstable();
        self.iter().any(|known| known == cover)
    }
}

/// The same in any order.
#[inline]
fn checksum(cover: &[usize]) -> usize {
    let cube = |&option: &usize| option.wrapping_mul(option).wrapping_mul(option);
    cover.iter().map(cube).fold(0, usize::wrapping_add)
}
