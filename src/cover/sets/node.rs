//! What is left of a problem at a node. It is copied where a branch opens, so nothing is undone.

use super::masks::{self, BITS};
use super::table::Table;

/// Added to the size of an item that needs no option, so that it never looks forced or starved.
pub const SATED: i32 = 1 << 30;

/// Sizes are scanned this many at a time, and padded to a multiple of it.
pub const STRIDE: usize = 16;

/// The hues of a secondary item that is free, and whose colours are not tracked.
pub const ANY_HUE: u64 = u64::MAX;

#[derive(Clone, Default)]
pub struct Node {
    /// The options that may still be chosen, as a full row.
    pub live: Vec<u64>,
    pub live_count: usize,
    /// By primary item: its live options, plus one, less those that it needs. So 0 is a dead end,
    /// and at 1 every option is forced.
    pub sizes: Vec<i32>,
    /// By primary item: how many more options it must be in, and how many it may be in.
    pub needs: Vec<i32>,
    pub rooms: Vec<i32>,
    /// By secondary item: a bit for each hue that it may take. With one bit or none it is *pure*:
    /// its live options agree.
    pub hues: Vec<u64>,
    /// By primary item, if the style infers more than forced moves: its size when that was last
    /// done.
    pub examined: Vec<i32>,
    /// How many options were chosen.
    pub chosen: usize,
}

impl Node {
    /// Every option is live.
    pub fn root(table: &Table) -> Node {
        let live_count = table.options.len();
        let mut live = vec![u64::MAX; table.words];
        (live_count..table.words * BITS).for_each(|spare| masks::remove_one(&mut live, spare));
        let needs: Vec<i32> = table
            .bounds
            .iter()
            .map(|bounds| bounds.least as i32)
            .collect();
        let mut sizes = vec![SATED; table.primary.next_multiple_of(STRIDE)];
        for (item, &need) in needs.iter().enumerate() {
            sizes[item] =
                empty_size(need) + masks::count_common(&live, &table.holders[item]) as i32;
        }
        Node {
            live,
            live_count,
            sizes,
            needs,
            rooms: table
                .bounds
                .iter()
                .map(|bounds| bounds.most as i32)
                .collect(),
            hues: vec![ANY_HUE; table.items - table.primary],
            examined: Vec::new(),
            chosen: 0,
        }
    }

    /// Becomes `other`, in the memory that it has.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Node) {
        self.live.clone_from(&other.live);
        self.sizes.clone_from(&other.sizes);
        self.needs.clone_from(&other.needs);
        self.rooms.clone_from(&other.rooms);
        self.hues.clone_from(&other.hues);
        self.examined.clone_from(&other.examined);
        (self.live_count, self.chosen) = (other.live_count, other.chosen);
    }

    /// The number of an item's live options.
    #[inline(always)]
    pub fn options_of(&self, item: usize) -> i32 {
        self.sizes[item] - empty_size(self.needs[item])
    }
}

/// The size of an item that has no live option.
#[inline(always)]
pub fn empty_size(need: i32) -> i32 {
    if need > 0 { 1 - need } else { SATED }
}

#[inline(always)]
pub fn is_pure(hues: u64) -> bool {
    hues & hues.wrapping_sub(1) == 0
}
