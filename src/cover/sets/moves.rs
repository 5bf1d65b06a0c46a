//! Choosing an option, and the moves that it forces.

use super::masks::{self, BITS};
use super::node::{Node, SATED, STRIDE, empty_size, is_pure};
use super::table::Table;

/// Up to this many words, a whole row of rivals is quicker to remove than each item's options.
const MAX_WORDS_BY_ROW: usize = 64;

/// A dead end: this item cannot get the options that it needs.
pub struct Starved(pub usize);

/// The node at which a search stands, with what it takes to move on from it.
#[derive(Clone)]
pub struct Current {
    pub node: Node,
    /// The options chosen, by their numbers in the problem.
    pub chosen: Vec<usize>,
    /// The live options as the sizes know them. Moves change only `node.live`, and the sizes catch
    /// up with many moves at once.
    counted: Vec<u64>,
    /// The items that were found forced since the last branch.
    pub forced: Vec<u32>,
    /// The work done, in steps of about a nanosecond.
    pub steps: usize,
}

impl Current {
    pub fn new(node: Node) -> Current {
        Current {
            counted: node.live.clone(),
            node,
            chosen: Vec::new(),
            forced: Vec::new(),
            steps: 0,
        }
    }

    /// Goes back to a node on the way here.
    #[inline(always)]
    pub fn return_to(&mut self, node: &Node) {
        self.node.copy_from(node);
        self.counted.copy_from_slice(&node.live);
        self.chosen.truncate(node.chosen);
    }

    /// Puts a live option in the cover, and removes it along with its rivals.
    #[inline(always)]
    pub fn choose(&mut self, table: &Table, option: usize) {
        let node = &mut self.node;
        self.chosen.push(table.options[option]);
        node.chosen += 1;
        masks::remove_one(&mut node.live, option);
        let is_by_row = table.words <= MAX_WORDS_BY_ROW;
        if is_by_row {
            let rivals = table.rivals(option);
            (node.live.iter_mut().zip(rivals)).for_each(|(live, rivals)| *live &= !rivals);
        }
        for &item in &table.primaries[option] {
            let item = item as usize;
            // It loses a live option, but if it needed one, it now needs one fewer.
            let need = node.needs[item];
            node.sizes[item] += if need == 1 { SATED } else { need.min(1) };
            node.needs[item] = (need - 1).max(0);
            node.rooms[item] -= 1;
            if node.rooms[item] == 0 && !(is_by_row && table.bounds[item].most == 1) {
                masks::remove(&mut node.live, &table.holders[item]);
                self.steps += table.holders[item].len();
            }
        }
        for &(item, hue) in &table.secondaries[option] {
            let hues = &mut node.hues[item as usize - table.primary];
            if !is_by_row && !is_pure(*hues) {
                table.purify(&mut node.live, item as usize, hue);
                self.steps += 2 * table.holders[item as usize].len();
            }
            *hues = 0;
        }
        self.steps += 10 + 2 * (table.primaries[option].len() + table.secondaries[option].len());
    }

    /// Chooses what is forced until nothing is, and leaves the sizes up to date.
    #[inline(always)]
    pub fn choose_forced(&mut self, table: &Table) -> Result<(), Starved> {
        loop {
            self.update_sizes(table);
            let start = self.forced.len();
            self.find_forced()?;
            if self.forced.len() == start {
                return Ok(());
            }
            for index in start..self.forced.len() {
                let item = self.forced[index] as usize;
                while self.node.needs[item] > 0 {
                    let option = masks::common(&self.node.live, &table.holders[item]).next();
                    self.steps += table.holders[item].len() / 2;
                    self.choose(table, option.ok_or(Starved(item))?);
                }
            }
        }
    }

    #[inline(always)]
    fn find_forced(&mut self) -> Result<(), Starved> {
        let (strides, _) = self.node.sizes.as_chunks::<STRIDE>();
        self.steps += 10 + 2 * strides.len();
        for (stride, sizes) in strides.iter().enumerate() {
            let urgent =
                (0..STRIDE).fold(0, |bits, lane| bits | u32::from(sizes[lane] <= 1) << lane);
            for lane in masks::ones(urgent.into()) {
                let item = stride * STRIDE + lane;
                if sizes[lane] <= 0 {
                    return Err(Starved(item));
                }
                self.forced.push(item as u32);
            }
        }
        Ok(())
    }

    /// Counts off the options that went, or counts those that are left, whichever are fewer.
    #[inline(always)]
    fn update_sizes(&mut self, table: &Table) {
        let Node {
            live,
            live_count,
            sizes,
            needs,
            ..
        } = &mut self.node;
        let left = masks::count(live);
        let gone = std::mem::replace(live_count, left) - left;
        self.steps += 10 + table.words;
        if gone < left {
            for (word, (&live, &counted)) in live.iter().zip(&self.counted).enumerate() {
                if live != counted {
                    self.steps += add_to_sizes(table, sizes, word, counted ^ live, -1);
                }
            }
        } else {
            (sizes.iter_mut().zip(&*needs)).for_each(|(size, &need)| *size = empty_size(need));
            for (word, &live) in live.iter().enumerate() {
                if live != 0 {
                    self.steps += add_to_sizes(table, sizes, word, live, 1);
                }
            }
        }
        self.counted.copy_from_slice(live);
    }
}

/// Adds `sign` to an item's size for each of these options that it has: option by option if they
/// are few, else item by item. Returns the steps that it took.
#[inline(always)]
fn add_to_sizes(table: &Table, sizes: &mut [i32], word: usize, options: u64, sign: i32) -> usize {
    let items = &table.primaries_of_word[word];
    let by_option = options.count_ones() as usize * (table.option_length + 4);
    if by_option < items.len() {
        for bit in masks::ones(options) {
            for &item in &table.primaries[word * BITS + bit] {
                sizes[item as usize] += sign;
            }
        }
    } else {
        for &(item, holders) in items {
            sizes[item as usize] += sign * (options & holders).count_ones() as i32;
        }
    }
    4 + by_option.min(items.len()) * 3 / 4
}
