//! `pavane cover count`.

use pavane::Stopped;
use pavane::cover::Solver;
use pavane::report::{CountReport, EstimateReport};

use super::Job;
use crate::commands::counting::{self, CountOptions};
use crate::exit::Exit;
use crate::run::Topic;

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
        let count = match options.limit {
            Some(limit) => solver.count_up_to(problem, limit),
            None => solver.count(problem),
        };
        self.write(&CountReport::new(&count), || {
            counting::count_in_words(&count)
        });
        self.output
            .raise(count.stopped().map_or(Exit::Answered, Exit::from));
        if let Some(why @ Stopped::TimedOut) = count.stopped() {
            self.output
                .message(Topic::Timeout, || format!("{}: {why}", self.name));
        }
    }
}
