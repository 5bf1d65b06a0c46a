//! Knuth's estimate: a random path to a solution stands for the product of the numbers of choices
//! along it.

use std::ops::ControlFlow;

use super::estimate::Estimate;
use super::limits::{Stopped, Watch};
use super::parallel;
use super::random::Random;

/// The samples come from this many seeded streams, so that the number of threads makes no
/// difference.
const STREAMS: u64 = 16;

/// One part in this many of the work goes to finding out what a sample costs.
const PILOT_SHARE: usize = 64;

/// The work of a sample beside its path: undoing the last one, and the logarithms.
const WORK_A_SAMPLE: usize = 256;

/// A search tree that can be walked down at random.
pub trait Paths: Clone + Sync {
    /// Goes back to the root.
    fn restart(&mut self);
    /// Goes to one of the children, each as likely as the others.
    fn descend(&mut self, random: &mut Random) -> Step;
    /// What was done since it was last taken, in the units of a [`Watch`].
    fn take_work(&mut self) -> usize;
}

pub enum Step {
    /// The path goes on, by one of this many children.
    OneOf(u32),
    DeadEnd,
    Solution,
}

/// Samples for about `work`, in the units of a [`Watch`].
pub fn estimate(
    root: &impl Paths,
    work: usize,
    seed: u64,
    threads: usize,
    watch: &Watch,
) -> Result<Estimate, Stopped> {
    let sampler = |stream: u64| Sampler {
        tree: root.clone(),
        random: Random::new(seed, stream),
        watch: watch.clone(),
        fraction_done: (stream % STREAMS) as f64 / STREAMS as f64,
        work: 0,
    };

    // The number of samples is fixed beforehand: stopping by their cost would favour the short
    // paths.
    let mut pilot = sampler(STREAMS);
    let mut pilot_samples = 0;
    while pilot.work <= work / PILOT_SHARE {
        pilot.sample()?;
        pilot_samples += 1;
    }
    let in_all = work as f64 / pilot.work as f64 * f64::from(pilot_samples);
    let samples_a_stream = (in_all / STREAMS as f64).ceil() as u64;
    drop(pilot);

    let mut whole = Estimate::NONE;
    let mut stopped = None;
    parallel::map(
        threads,
        0..STREAMS,
        |stream| sampler(stream).samples(samples_a_stream),
        |part| match part {
            Ok(part) => {
                whole = whole.and(part);
                ControlFlow::Continue(())
            }
            Err(why) => {
                stopped = Some(why);
                ControlFlow::Break(())
            }
        },
    );
    stopped.map_or(Ok(whole), Err)
}

/// One stream of samples.
struct Sampler<P> {
    tree: P,
    random: Random,
    watch: Watch,
    fraction_done: f64,
    work: usize,
}

impl<P: Paths> Sampler<P> {
    fn samples(&mut self, count: u64) -> Result<Estimate, Stopped> {
        let mut all = Estimate::NONE;
        for _ in 0..count {
            all = all.and(self.sample()?);
        }
        Ok(all)
    }

    /// Follows one random path, to a solution or a dead end.
    fn sample(&mut self) -> Result<Estimate, Stopped> {
        self.tree.restart();
        self.spend(WORK_A_SAMPLE)?;
        let mut ln_weight = 0.0;
        loop {
            let children = match self.tree.descend(&mut self.random) {
                Step::OneOf(children) => Some(children),
                Step::DeadEnd => None,
                Step::Solution => return Ok(Estimate::sample(Some(ln_weight))),
            };
            self.watch.count_nodes(1);
            let work = self.tree.take_work();
            self.spend(work)?;
            match children {
                Some(children) => ln_weight += f64::from(children).ln(),
                None => return Ok(Estimate::sample(None)),
            }
        }
    }

    #[inline]
    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work;
        self.watch.spend(work, self.fraction_done)
    }
}
