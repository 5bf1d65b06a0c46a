//! Bounds reasoning, where one item is in every option and so limits how many can be chosen.
//!
//! Five queens must watch a board, say, or twelve sets must hold every element. What the other
//! items still need must then be within the reach of the options that are left to choose.

use super::masks::{self, BITS};
use super::moves::{Current, Starved};
use super::node::Node;
use super::table::Table;

/// An option's items are kept as a row of at most this many words.
const MAX_WORDS: usize = 16;

pub struct Budget {
    /// The item that every live option has.
    item: usize,
    /// By option and then by word: its other primary items.
    items: Vec<u64>,
    words: usize,
}

impl Budget {
    /// `None` if there is no such item at this node.
    pub fn new(table: &Table, node: &Node) -> Option<Budget> {
        let words = table.primary.div_ceil(BITS);
        let is_in_all = |&item: &usize| node.options_of(item) as usize == node.live_count;
        let limiting = (0..table.primary)
            .filter(|&item| node.rooms[item] > 1)
            .filter(is_in_all);
        let item = limiting.min_by_key(|&item| node.rooms[item])?;
        if words > MAX_WORDS || node.rooms[item] as usize >= node.live_count {
            return None;
        }
        let mut items = vec![0; table.options.len() * words];
        for (option, row) in items.chunks_mut(words).enumerate() {
            for &other in table.primaries[option]
                .iter()
                .filter(|&&other| other as usize != item)
            {
                row[other as usize / BITS] |= 1 << (other as usize % BITS);
            }
        }
        Some(Budget { item, items, words })
    }

    /// Removes the options that the budget cannot afford. `row` and `gains` are scratch space.
    #[inline(always)]
    pub fn prune(
        &self,
        table: &Table,
        current: &mut Current,
        row: &mut [u64],
        gains: &mut Vec<u32>,
    ) -> Result<(), Starved> {
        let mut needy = [0; MAX_WORDS];
        let mut wanted = 0;
        for (word, needs) in current.node.needs.chunks(BITS).enumerate() {
            let bit = |(place, &need): (usize, &i32)| u64::from(need > 0) << place;
            needy[word] = needs
                .iter()
                .enumerate()
                .map(bit)
                .fold(0, |all, bit| all | bit);
            wanted += needs.iter().map(|&need| need as usize).sum::<usize>();
        }
        wanted -= current.node.needs[self.item] as usize;
        masks::remove_one(&mut needy, self.item);
        let needy = &needy[..self.words];
        current.steps += 20 + table.primary;
        if wanted > 0 {
            current.steps += 4 * current.node.live_count * self.words;
            self.weigh_gains(&mut current.node, needy, wanted, gains)?;
            self.pack_needs(table, &mut current.node, needy, row)?;
        }
        Ok(())
    }

    /// An option *gains* one for each needy item that it has. The best ones together must gain all
    /// that is `wanted`, and an option is of no use if it cannot stand in for the last of them.
    #[inline(always)]
    fn weigh_gains(
        &self,
        node: &mut Node,
        needy: &[u64],
        wanted: usize,
        with_gain: &mut Vec<u32>,
    ) -> Result<(), Starved> {
        let gain = |option: usize| {
            let items = self.items[option * self.words..].iter().zip(needy);
            items
                .map(|(items, needy)| (items & needy).count_ones() as usize)
                .sum::<usize>()
        };
        with_gain.clear();
        with_gain.resize(masks::count(needy) + 1, 0);
        masks::members(&node.live).for_each(|option| with_gain[gain(option)] += 1);

        let (mut room, mut best, mut last) = (node.rooms[self.item] as usize, 0, 0);
        for (gain, &options) in with_gain.iter().enumerate().rev() {
            let taken = room.min(options as usize);
            (room, best, last) = (room - taken, best + taken * gain, gain);
            if room == 0 {
                break;
            }
        }
        let spare = best.checked_sub(wanted).ok_or(Starved(self.item))?;
        if spare < last {
            for (word, live) in node.live.iter_mut().enumerate() {
                for bit in masks::ones(*live) {
                    *live &= !(u64::from(gain(word * BITS + bit) + spare < last) << bit);
                }
            }
        }
        Ok(())
    }

    /// Needy items that share no option each spend the budget on their own. If they spend all of
    /// it, nothing is left for any other option.
    #[inline(always)]
    fn pack_needs(
        &self,
        table: &Table,
        node: &mut Node,
        needy: &[u64],
        spoken_for: &mut [u64],
    ) -> Result<(), Starved> {
        let mut room = node.rooms[self.item];
        spoken_for.fill(0);
        // The smallest first, as it stands in the way of fewest others.
        let smallest = masks::members(needy).min_by_key(|&item| node.sizes[item]);
        for item in smallest
            .into_iter()
            .chain(masks::members(needy).filter(|&item| Some(item) != smallest))
        {
            if !masks::meets(spoken_for, &table.holders[item]) {
                masks::add_common(spoken_for, &node.live, &table.holders[item]);
                room -= node.needs[item];
                if room < 0 {
                    return Err(Starved(item));
                }
            }
        }
        if room == 0 {
            node.live.copy_from_slice(spoken_for);
        }
        Ok(())
    }
}
