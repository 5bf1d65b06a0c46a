//! Bounds in the form that tells the engines most.

use super::problem::{Bounds, Problem};

impl Problem {
    /// Bounds for the primary items that allow the same covers as those given. Both fit an `i32`,
    /// and an upper bound above 1 that can never be passed is raised to the item's number of
    /// options, where every engine sees that.
    pub(super) fn binding_bounds(&self) -> Vec<Bounds> {
        let primary = self.primary_count();
        let mut all: Vec<Bounds> = (0..primary).map(|item| self.bounds_of(item)).collect();
        if !self.has_bounds() {
            return all;
        }
        let mut sizes = vec![0; self.item_count()];
        self.entries()
            .iter()
            .for_each(|&item| sizes[item as usize] += 1);
        let options = (0..self.option_count())
            .filter(|&option| self.can_choose(option))
            .count();
        // An item that is in every option limits the size of a cover, and so all other items.
        let in_all = (0..primary).filter(|&item| sizes[item] as usize == options);
        let tightest = in_all.map(|item| (all[item].most, item)).min();
        for (item, Bounds { least, most }) in all.iter_mut().enumerate() {
            let size: u32 = sizes[item];
            let is_implied = tightest.is_some_and(|(limit, by)| by != item && *most >= limit);
            if *most > 1 && (is_implied || *most > size) {
                *most = size.max(2);
            }
            // Needing one more than there are is as hopeless as needing any more.
            *least = (*least).min(size + 1);
        }
        all
    }
}
