//! `pavane cover solve --cheapest`: the covers that cost least, or the best so far.

use pavane::cover::{Cheapest, Solver};
use pavane::report::CheapestReport;

use super::Job;
use crate::presentation::Style;
use crate::run::Topic;

impl Job<'_, '_> {
    pub(super) fn cheapest(&mut self, solver: Solver, wanted: u64) {
        let problem = self.text.model().problem();
        if (0..problem.option_count()).all(|option| problem.cost(option) == 0) {
            self.output.message(Topic::Cover, || {
                format!(
                    "{}: no option has a cost, so every cover is free",
                    self.name
                )
            });
        }
        let cheapest = solver.cheapest(problem, wanted.try_into().unwrap_or(usize::MAX));
        for cover in cheapest.covers() {
            if self.look.style == Style::Pretty {
                self.output.line(format_args!("Cost {}", cover.cost));
            }
            let report = CheapestReport::new(self.text, &cheapest, cover);
            self.write_cover(&cover.options, &report);
        }
        match (cheapest.stopped(), cheapest.covers()) {
            (None, []) => self.unsolvable(),
            (None, _) => {}
            // Each object has the status already.
            (Some(why), [_, ..]) if self.look.style == Style::Json => {
                self.tell_stopped(why, &what_is_known(&cheapest));
            }
            (Some(why), _) => self.stopped(why, &what_is_known(&cheapest)),
        }
    }
}

fn what_is_known(cheapest: &Cheapest) -> String {
    let bound = cheapest.lower_bound();
    match cheapest.covers().first() {
        Some(best) => format!(
            "; the best so far costs {}, and none costs less than {bound}",
            best.cost
        ),
        None => format!("; no cover was found, and none costs less than {bound}"),
    }
}
