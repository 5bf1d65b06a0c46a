//! The moves of dancing links where options can share an item: by giving it one colour, or within
//! its bounds.

use super::{Links, Mark, NOT_OPEN, Node};
use crate::cover::Problem;
use crate::cover::problem::Bounds;

#[derive(Clone)]
pub struct Sharing {
    /// By node.
    colors: Vec<Option<u32>>,
    bounds: Vec<Bounds>,
    /// How many chosen options each item is in.
    pub uses: Vec<u32>,
    /// The primary items that take no more options, oldest first.
    closed: Vec<usize>,
}

impl Sharing {
    /// Also turns the items' numbers of options into their sizes.
    pub fn new(problem: &Problem, sizes: &mut [i32]) -> Option<Box<Sharing>> {
        if !problem.has_colors() && !problem.has_bounds() {
            return None;
        }
        let mut bounds: Vec<Bounds> = (0..problem.primary_count())
            .map(|item| problem.bounds(item))
            .collect();
        for (bounds, size) in bounds.iter_mut().zip(sizes) {
            bounds.least = bounds.least.min(*size as u32 + 1);
            *size += 1 - bounds.least as i32;
        }
        let heads = std::iter::repeat_n(None, problem.item_count());
        let colors = heads
            .chain((0..problem.entries().len()).map(|entry| problem.color(entry)))
            .collect();
        Some(Box::new(Sharing {
            colors,
            bounds,
            uses: vec![0; problem.item_count()],
            closed: Vec::new(),
        }))
    }

    pub fn closed_count(&self) -> usize {
        self.closed.len()
    }

    pub fn take(&mut self, links: &mut Links, item: usize, node: usize) {
        while links.below(item) != node {
            links.hide(links.below(item));
        }
        if node == item {
            return self.close(links, item);
        }
        let option = links.nodes[node].option;
        links.chosen.push(option as usize);
        links.hide(node);
        for own in links.span(option) {
            let (item, color) = (links.nodes[own].item as usize, self.colors[own]);
            self.uses[item] += 1;
            let has_rivals = match self.bounds.get(item) {
                Some(&Bounds { least, most }) => {
                    links.sizes[item] += i32::from(self.uses[item] <= least);
                    let is_full = self.uses[item] == most;
                    is_full.then(|| self.close(links, item)).is_some()
                }
                // A colour that is already set has driven out the others.
                None => self.uses[item] == 1,
            };
            let mut rival = if has_rivals { links.below(item) } else { item };
            while rival != item {
                if color.is_none() || self.colors[rival] != color {
                    links.hide(rival);
                }
                rival = links.below(rival);
            }
        }
    }

    fn close(&mut self, links: &mut Links, item: usize) {
        self.closed.push(item);
        links.sizes[item] += NOT_OPEN;
        links.open.remove(item);
    }

    /// Undoes all but the hiding of options.
    pub fn undo_to(&mut self, links: &mut Links, mark: Mark) {
        for item in self.closed.drain(mark.closed..) {
            links.sizes[item] -= NOT_OPEN;
            links.open.insert(item);
        }
        for &option in &links.chosen[mark.chosen..] {
            for node in links.span(option as u32) {
                let item = links.nodes[node].item as usize;
                links.sizes[item] -= i32::from(
                    self.bounds
                        .get(item)
                        .is_some_and(|bounds| self.uses[item] <= bounds.least),
                );
                self.uses[item] -= 1;
            }
        }
    }
}

impl Links {
    /// Hides the option of `node`.
    fn hide(&mut self, node: usize) {
        let option = self.nodes[node].option;
        self.trail[self.hidden] = option;
        self.hidden += 1;
        for node in self.span(option) {
            let Node { up, down, item, .. } = self.nodes[node];
            self.nodes[up as usize].down = down;
            self.nodes[down as usize].up = up;
            self.sizes[item as usize] -= 1;
            if self.sizes[item as usize] <= 1 {
                self.urgent.truncate(self.urgent_count);
                self.urgent.push(item);
                self.urgent_count += 1;
            }
        }
    }
}
