//! Knuth's estimate: a random path to a cover stands for the product of the numbers of choices
//! along it.

use super::tree::Tree;
use crate::base::estimate::Estimate;
use crate::base::limits::{Stopped, Watch};
use crate::base::random::Random;
use crate::base::work::{Dealer, Shard, on_threads};

/// The samples come from this many seeded streams, so that the number of threads makes no
/// difference.
const STREAMS: u64 = 16;

/// Samples for about `work`, in the units of a [`Watch`].
pub fn estimate(
    root: &Tree,
    work: usize,
    seed: u64,
    threads: usize,
    watch: &Watch,
) -> Result<Estimate, Stopped> {
    // The number of samples is fixed beforehand: stopping by their cost would favour the short
    // paths.
    let (mut pilot, random, mut spent, mut samples) =
        (root.clone(), &mut Random::new(seed, STREAMS), 0, 0);
    let pilot_watch = &mut watch.clone();
    while spent <= work / 64 {
        spent += sample(&mut pilot, random, 0.0, pilot_watch)?.1;
        samples += 1;
    }
    let samples = (work as f64 / spent as f64 * f64::from(samples) / STREAMS as f64).ceil() as u64;

    let dealer = Dealer::new(Shard::WHOLE);
    let worker = || {
        let (mut tree, mut watch, mut parts) = (root.clone(), watch.clone(), Vec::new());
        while let stream @ ..STREAMS = dealer.next() {
            let (random, done) = (
                &mut Random::new(seed, stream),
                stream as f64 / STREAMS as f64,
            );
            let mut each = (0..samples).map(|_| sample(&mut tree, random, done, &mut watch));
            parts.push((
                stream,
                each.try_fold(Estimate::NONE, |all, one| one.map(|one| all.and(one.0))),
            ));
        }
        parts
    };
    let mut parts = on_threads(threads, worker).concat();
    parts.sort_by_key(|&(stream, _)| stream);
    parts
        .into_iter()
        .try_fold(Estimate::NONE, |all, (_, part)| Ok(all.and(part?)))
}

/// One path, and the work that it took.
fn sample(
    tree: &mut Tree,
    random: &mut Random,
    done: f64,
    watch: &mut Watch,
) -> Result<(Estimate, usize), Stopped> {
    tree.retreat(0);
    let (mut ln_weight, mut spent) = (Some(0.0), 256);
    while let Some((so_far, item)) =
        ln_weight.and_then(|so_far| Some((so_far, tree.smallest_item()?)))
    {
        let children = tree.branch(item);
        tree.skip_children(random.below(children as usize) as u32);
        ln_weight = tree
            .enter_child()
            .ok()
            .map(|()| so_far + f64::from(children).ln());
        let work = tree.take_work();
        spent += work;
        if watch.is_due(work) {
            watch.look(done)?;
        }
    }
    Ok((Estimate::sample(ln_weight), spent))
}
