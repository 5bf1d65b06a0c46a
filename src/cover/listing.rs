//! Listing covers on several threads, in an order that does not depend on their number.

use std::ops::ControlFlow;

use super::bitset::Bitsets;
use super::tasks::{Task, Tasks};
use crate::base::limits::{Stopped, Watch};
use crate::base::parallel::{self, Buffer};
use crate::base::work::Shard;

/// The bitsets take a node with at most this many live options. Unlike the rule for counting, this
/// has no memory of other tasks, so a task lists its covers in the same order on any thread.
const FEW_OPTIONS: usize = 256;

/// Takes a cover, and returns whether to go on.
pub type Visitor<'a> = &'a mut dyn FnMut(&[usize]) -> bool;

/// Shows `visitor` the covers of a shard's tasks. Each thread lists with a [`Lister`] of its own.
pub fn list<'a>(
    new_lister: impl Fn() -> Lister<'a> + Sync,
    shard: Shard,
    threads: usize,
    watch: &Watch,
    visitor: Visitor,
) -> Result<(), Stopped> {
    let mut outcome = Ok(());
    parallel::run(
        threads,
        shard.tasks(),
        |worker| {
            let mut lister = new_lister();
            let mut watch = watch.clone().until(worker.stop_flag());
            while let Some(task) = worker.next_job() {
                let mut send = |cover: &[usize]| {
                    let sent = worker.write(|covers: &mut Covers| covers.push(cover));
                    sent.is_continue()
                };
                match lister.list_task(task, &mut watch, &mut send) {
                    Ok(true) => {}
                    Ok(false) => return,
                    Err(why) => {
                        // If the run is already stopped, the visitor has had all that it wants.
                        let _ = worker.write(|covers| covers.stopped = Some(why));
                        return;
                    }
                }
            }
        },
        |covers| {
            outcome = covers.show(visitor);
            match outcome {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        },
    );
    outcome
}

/// Some covers of one task, on their way to the visitor.
#[derive(Default)]
struct Covers {
    /// End to end, each after its length.
    numbers: Vec<usize>,
    /// Why the task was cut short after these.
    stopped: Option<Stopped>,
}

impl Covers {
    #[inline]
    fn push(&mut self, cover: &[usize]) {
        self.numbers.push(cover.len());
        self.numbers.extend_from_slice(cover);
    }

    fn show(&self, visitor: Visitor) -> Result<(), Stopped> {
        let mut numbers = &self.numbers[..];
        while let Some((&length, rest)) = numbers.split_first() {
            let (cover, rest) = rest.split_at(length);
            if !visitor(cover) {
                return Err(Stopped::Enough);
            }
            numbers = rest;
        }
        self.stopped.map_or(Ok(()), Err)
    }
}

impl Buffer for Covers {
    #[inline]
    fn size(&self) -> usize {
        self.numbers.size() + usize::from(self.stopped.is_some())
    }

    #[inline]
    fn clear(&mut self) {
        self.numbers.clear();
        self.stopped = None;
    }
}

/// Walks tasks with dancing links, and hands the nodes that are small enough to the bitsets.
pub struct Lister<'a> {
    pub tasks: Tasks,
    pub bitsets: Option<Bitsets<'a>>,
}

impl Lister<'_> {
    /// Returns whether there was such a task.
    fn list_task(
        &mut self,
        task: u64,
        watch: &mut Watch,
        visitor: Visitor,
    ) -> Result<bool, Stopped> {
        let mut is_alive = match self.tasks.seek(task, watch)? {
            Task::Alive => true,
            Task::DeadEnd => false,
            Task::PastTheEnd => return Ok(false),
        };
        let depth = self.tasks.tree.depth();
        loop {
            if is_alive {
                self.visit_node(watch, visitor)?;
            }
            let tree = &mut self.tasks.tree;
            if !tree.backtrack(depth) {
                return Ok(true);
            }
            is_alive = tree.enter_child().is_ok();
            watch.count_nodes(1);
            tree.check(watch)?;
        }
    }

    /// Lists all that is under a live node, or else opens a branch on it.
    #[inline]
    fn visit_node(&mut self, watch: &mut Watch, visitor: Visitor) -> Result<(), Stopped> {
        let tree = &mut self.tasks.tree;
        let Some(item) = tree.smallest_item() else {
            let goes_on = visitor(tree.links().chosen());
            return if goes_on {
                Ok(())
            } else {
                Err(Stopped::Enough)
            };
        };
        if let Some(bitsets) = &mut self.bitsets
            && tree.links().live_count() <= FEW_OPTIONS
            && Bitsets::can_take(tree.links())
        {
            return bitsets.visit(tree, watch, visitor);
        }
        tree.branch(item);
        Ok(())
    }
}
