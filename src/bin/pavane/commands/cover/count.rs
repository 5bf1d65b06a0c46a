//! `pavane cover count`.

use pavane::Stopped;
use pavane::cover::Solver;
use pavane::report::{CountReport, EstimateReport, ShardReport};

use super::{Command, Job};
use crate::checkpoint;
use crate::commands::counting::{self, CountOptions};
use crate::exit::{Exit, Failure};
use crate::run::Topic;

impl Command {
    /// Refuses a checkpoint that does not go with the other arguments.
    pub fn checked(&self) -> Result<&Command, Failure> {
        if let Command::Count { count, options } = self {
            checkpoint::check_path(count.checkpoint, &options.output)?;
            if count.checkpoint.is_some() && options.files.len() > 1 {
                return Err(checkpoint::ONLY_ONE.into());
            }
        }
        Ok(self)
    }
}

impl Job<'_, '_> {
    pub(super) fn count(&mut self, solver: Solver, options: CountOptions) {
        let solver = solver.shard(options.shard.get()).memory(options.memory());
        let problem = self.text.model().problem();
        if options.estimate {
            return match solver.estimate(problem, options.seed) {
                Ok(estimate) => self.write(&EstimateReport::new(&estimate), || {
                    counting::estimate_in_words(&estimate)
                }),
                Err(why) => self.stopped(why, ""),
            };
        }
        let fresh = || solver.checkpoint(problem);
        let (count, kept) = match (options.checkpoint, options.limit) {
            (Some(path), _) => {
                let count = |kept: &_| solver.resume(problem, kept);
                match checkpoint::count(path, fresh(), self.output, count) {
                    Some((count, kept)) => (count, Some(kept)),
                    None => return,
                }
            }
            (None, Some(limit)) => (solver.count_up_to(problem, limit), None),
            (None, None) => (solver.count(problem), None),
        };
        let words = || counting::count_in_words(&count);
        if options.shard.is_given() {
            self.write(
                &ShardReport::new(&count, &kept.unwrap_or_else(fresh)),
                words,
            );
        } else {
            self.write(&CountReport::new(&count), words);
        }
        self.output
            .raise(count.stopped().map_or(Exit::Answered, Exit::from));
        if let Some(why @ Stopped::TimedOut) = count.stopped() {
            self.output
                .message(Topic::Timeout, || format!("{}: {why}", self.name));
        }
    }
}
