//! Listing covers on several threads, in an order that does not depend on their number.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::bitset::Bitsets;
use super::tasks::Tasks;
use super::tree::Tree;
use super::{Problem, Solver};
use crate::base::limits::{Cancel, Stopped, Watch};
use crate::base::work::Dealer;

/// The bitsets take a node with at most this many live options. Unlike the rule for counting, this
/// has no memory of other tasks, so a task lists its covers in the same order on any thread.
const FEW_OPTIONS: usize = 256;
/// A parcel is sent once it has this many numbers, or has waited this long. A task may have
/// [`BACKLOG`] waiting.
const PARCEL: usize = 4096;
const PATIENCE: Duration = Duration::from_millis(50);
const BACKLOG: usize = 128;

/// Takes a cover, and returns whether to go on.
pub type Visitor<'a> = &'a mut dyn FnMut(&[usize]) -> bool;

/// Covers end to end, each after its length; or why a task was cut short.
type Parcel = Result<Vec<usize>, Stopped>;

pub fn list(
    problem: &Problem,
    solver: &Solver,
    tasks: &Tasks,
    watch: &Watch,
    visitor: Visitor,
) -> Result<(), Stopped> {
    let (dealer, done) = (Dealer::new(solver.shard), Cancel::new());
    let lister = || Lister {
        tasks: tasks.clone(),
        bitsets: Bitsets::new(problem, solver),
        watch: watch.clone().until(&done),
    };
    let (queue, in_order) = sync_channel::<Receiver<Parcel>>(2 * solver.threads);
    let turn = Mutex::new(());
    thread::scope(|scope| {
        let mut helpers = 0;
        for _ in (0..solver.threads).filter(|_| solver.threads > 1) {
            let (queue, lister, dealer, turn) = (queue.clone(), &lister, &dealer, &turn);
            let claim = move || {
                let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
                let (post, parcels) = sync_channel(BACKLOG);
                queue.send(parcels).ok().map(|()| (dealer.next(), post))
            };
            let work = move || {
                let mut lister = lister();
                while claim().is_some_and(|(task, post)| lister.send_task(task, &post)) {}
            };
            helpers += usize::from(thread::Builder::new().spawn_scoped(scope, work).is_ok());
        }
        drop(queue);
        if helpers == 0 {
            let mut lister = lister();
            while lister.list_task(dealer.next(), visitor)? {}
            return Ok(());
        }
        let listed = in_order
            .into_iter()
            .flatten()
            .try_for_each(|parcel| unpack(&parcel?, visitor));
        done.cancel();
        listed
    })
}

fn unpack(mut parcel: &[usize], visitor: Visitor) -> Result<(), Stopped> {
    while let Some((&length, rest)) = parcel.split_first() {
        if !visitor(&rest[..length]) {
            return Err(Stopped::Enough);
        }
        parcel = &rest[length..];
    }
    Ok(())
}

struct Lister<'a> {
    tasks: Tasks,
    bitsets: Option<Bitsets<'a>>,
    watch: Watch,
}

impl Lister<'_> {
    /// Returns whether to claim another task.
    fn send_task(&mut self, task: u64, post: &SyncSender<Parcel>) -> bool {
        let (mut parcel, mut due) = (Vec::new(), Instant::now());
        let listed = self.list_task(task, &mut |cover| {
            parcel.push(cover.len());
            parcel.extend_from_slice(cover);
            // The clock is read only while covers are few.
            if parcel.len() < PARCEL && (parcel.len() > PARCEL / 16 || Instant::now() < due) {
                return true;
            }
            due = Instant::now() + PATIENCE;
            post.send(Ok(std::mem::take(&mut parcel))).is_ok()
        });
        let mut last = [Ok(parcel)].into_iter().chain(listed.err().map(Err));
        last.all(|parcel| post.send(parcel).is_ok()) && listed == Ok(true)
    }

    /// Returns whether there was such a task.
    fn list_task(&mut self, task: u64, visitor: Visitor) -> Result<bool, Stopped> {
        let Some(mut is_alive) = self.tasks.seek(task, &mut self.watch)? else {
            return Ok(false);
        };
        let tree: &mut Tree = &mut self.tasks.tree;
        let depth = tree.depth();
        loop {
            match (is_alive.then(|| tree.smallest_item()), &mut self.bitsets) {
                (None, _) => {}
                (Some(None), _) => visitor(tree.links().chosen())
                    .then_some(())
                    .ok_or(Stopped::Enough)?,
                (_, Some(bitsets))
                    if tree.links().live_count() <= FEW_OPTIONS
                        && Bitsets::can_take(tree.links()) =>
                {
                    bitsets.visit(tree, &mut self.watch, visitor)?
                }
                (Some(Some(item)), _) => _ = tree.branch(item),
            }
            if !tree.backtrack(depth) {
                return Ok(true);
            }
            is_alive = tree.enter_child().is_ok();
            tree.check(&mut self.watch)?;
        }
    }
}
