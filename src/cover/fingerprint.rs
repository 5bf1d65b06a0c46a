//! Telling one problem from another, for checkpoints and shards.

use super::problem::Problem;
use crate::base::digest::{Digest, Digester};

impl Problem {
    /// A digest of all that bears on a count or its tasks: the items, their bounds, and the options
    /// in order with their colours. Saved files hold it, so it may never change.
    pub(crate) fn fingerprint(&self) -> Digest {
        let mut digester = Digester::default();
        digester.text("cover");
        for size in [self.primary_count(), self.item_count(), self.option_count()] {
            digester.number(size as u64);
        }
        for bounds in (0..self.primary_count()).filter_map(|item| self.bounds(item)) {
            digester.number((*bounds.start()).into());
            digester.number((*bounds.end()).into());
        }
        for option in 0..self.option_count() {
            digester.number(self.option(option).count() as u64);
            for (item, color) in self.colored_option(option) {
                digester.number(item as u64);
                digester.number(color.map_or(0, |color| u64::from(color) + 1));
            }
        }
        digester.finish()
    }
}
