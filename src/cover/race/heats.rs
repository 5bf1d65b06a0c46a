//! Methods take turns on one problem, and the first to finish answers.

use super::known::Known;
use super::lineup::Entrant;
use super::method::{Method, Runner, Workshop};
use crate::base::count::Natural;
use crate::base::limits::{Stopped, Watch};
use crate::cover::Problem;
use crate::cover::covers::Covers;
use crate::cover::turn::{Outcome, Turn};

/// The first turn is this long, about a third of a millisecond, and longer for a large problem by
/// this much for each entry. So an easy problem never pays for setting a second method up.
const FIRST_TURN: f64 = 30_000.0;
const WORK_AN_ENTRY: f64 = 2.0;

/// A turn is at least this long, and later this share of the race so far. A method that comes back
/// to cold caches should have time to warm them.
const MIN_TURN: f64 = 10_000.0;
const TURN_SHARE: f64 = 1.0 / 32.0;
const MAX_TURN: f64 = 2_000_000.0;

/// An estimate of progress lasts for this much work. It takes longer than finding a cover may.
const ESTIMATE_INTERVAL: f64 = 1000.0;

/// However far behind a method seems, it keeps this much of its share. Estimates can be wrong by
/// orders of magnitude, and this bounds what that costs.
const MIN_FAVOUR: f64 = 1.0 / 48.0;

/// A method that cannot tell its progress is taken to have this many times its work so far still to
/// do. So it gives way to a walk whose end is in sight; but that is a guess, so it keeps more.
const BLIND_WORK_LEFT: f64 = 64.0;
const MIN_BLIND_FAVOUR: f64 = 1.0 / 4.0;

/// The learner forbids each cover by a clause, so it gives up where there are more than this.
const MAX_LEARNED_COVERS: u128 = 256;

#[derive(Clone)]
struct Seat {
    entrant: Entrant,
    /// Made for its first turn.
    runner: Option<Runner>,
    spent: f64,
    /// The share that it has done and the work that it has left, by its own estimate.
    progress: Option<(f64, f64)>,
    /// What it will have spent when that is next worked out.
    next_estimate: f64,
}

/// The method that seems nearest to its end.
#[derive(Clone, Copy)]
pub struct Leader {
    pub method: Method,
    pub work_left: f64,
}

#[derive(Clone)]
pub struct Race {
    pub workshop: Workshop,
    /// The progress to report, if it is not this race's.
    pub shown_fraction: Option<f64>,
    /// The covers that were [excluded](Race::exclude).
    pub known: Known,
    seats: Vec<Seat>,
    /// By all together.
    spent: f64,
    /// What it is taken to cost to set a method up.
    setup: f64,
    /// The number of all covers, if a method that cannot list them has counted them.
    total: Option<Natural>,
}

impl Race {
    /// The first of the `lineup` begins. It must never give up.
    pub fn new(problem: &Problem, lineup: Vec<Entrant>, workshop: Workshop) -> Race {
        let seat = |entrant| Seat {
            entrant,
            runner: None,
            spent: 0.0,
            progress: None,
            next_estimate: 0.0,
        };
        Race {
            workshop,
            shown_fraction: None,
            known: Known::default(),
            seats: lineup.into_iter().map(seat).collect(),
            spent: 0.0,
            setup: FIRST_TURN + WORK_AN_ENTRY * problem.entries().len() as f64,
            total: None,
        }
    }

    pub fn spent(&self) -> f64 {
        self.spent
    }

    pub fn total(&self) -> Option<&Natural> {
        self.total.as_ref()
    }

    /// Gives the next method a turn. When it is exhausted, it alone is left.
    pub fn take_turn(
        &mut self,
        problem: &Problem,
        covers: Option<&mut Covers>,
        watch: &mut Watch,
    ) -> Result<Outcome, Stopped> {
        let (next, fraction_done) = (self.next_seat(), self.fraction_done());
        if self.seats[next].entrant.method == Method::Learn
            && self.found().saturated() > MAX_LEARNED_COVERS
        {
            self.seats.remove(next);
            return Ok(Outcome::GaveUp);
        }
        let work = (TURN_SHARE * self.spent).clamp(MIN_TURN, MAX_TURN);
        let turn = &mut Turn::new(watch, work as usize, fraction_done);
        if self.spent == 0.0 {
            // One descent may be all that it takes, and no other method would make it for less.
            turn.tolerated = usize::MAX;
        }
        let seat = &mut self.seats[next];
        let is_listing = covers.is_some();
        let mut outcome = match &mut seat.runner {
            Some(runner) => runner.run(problem, covers, turn)?,
            None => match self.workshop.start(problem, seat.entrant.method) {
                Ok(runner) => {
                    let runner = seat.runner.insert(runner);
                    self.known.iter().for_each(|cover| runner.exclude(cover));
                    runner.run(problem, covers, turn)?
                }
                Err(outcome) => outcome,
            },
        };
        // A turn that finds a cover at once must not be free, or it would come again for ever.
        let spent = turn.spent().max(1) as f64;
        (seat.spent, self.spent) = (seat.spent + spent, self.spent + spent);
        if is_listing && !seat.entrant.method.lists() {
            // Its progress is no reason to starve those that can find a cover.
            if outcome == Outcome::Exhausted {
                self.total = Some(seat.runner.as_ref().map_or(Natural::ZERO, Runner::found));
                outcome = Outcome::GaveUp;
            }
        } else if seat.spent >= seat.next_estimate {
            seat.next_estimate = seat.spent + ESTIMATE_INTERVAL;
            seat.progress = seat
                .runner
                .as_ref()
                .and_then(|runner| runner.progress(seat.spent));
        }
        match outcome {
            Outcome::Exhausted => self.seats = vec![self.seats.swap_remove(next)],
            Outcome::GaveUp => _ = self.seats.remove(next),
            Outcome::Cover | Outcome::TurnOver => {}
        }
        Ok(outcome)
    }

    /// The method that has had least for its share. That is cut by the fourth power of how far it
    /// seems behind the leader: one that is close would gain little by overtaking.
    fn next_seat(&self) -> usize {
        let best = self.leading_seat().and_then(|seat| seat.progress);
        let square = |ratio: f64| ratio * ratio;
        let debt = |(number, seat): (usize, &Seat)| {
            let (own, least) = match seat.progress {
                Some((_, work_left)) => (work_left, MIN_FAVOUR),
                None => (BLIND_WORK_LEFT * seat.spent, MIN_BLIND_FAVOUR),
            };
            let favour = match best {
                Some((_, best)) if own > best => square(square(best / own)).max(least),
                _ => 1.0,
            };
            let debt = match seat.runner {
                Some(_) => seat.spent / (seat.entrant.share * favour),
                None if number == 0 => 0.0,
                None => self.setup / seat.entrant.share.min(1.0),
            };
            (debt, number)
        };
        let debts = self.seats.iter().enumerate().map(debt);
        debts
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0, |(_, number)| number)
    }

    fn leading_seat(&self) -> Option<&Seat> {
        self.leading_seat_of(|_| true)
    }

    fn leading_seat_of(&self, suits: impl Fn(Method) -> bool) -> Option<&Seat> {
        let seats = self.seats.iter().filter(|seat| suits(seat.entrant.method));
        let with_work = seats.filter_map(|seat| Some((seat.progress?.1, seat)));
        with_work
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, seat)| seat)
    }

    fn fraction_done(&self) -> f64 {
        let leading = || Some(self.leading_seat()?.progress?.0);
        self.shown_fraction.or_else(leading).unwrap_or(0.0)
    }

    /// `None` before any method that can tell its progress has had a turn.
    pub fn leader(&self) -> Option<Leader> {
        let seat = self.leading_seat()?;
        Some(Leader {
            method: seat.entrant.method,
            work_left: seat.progress?.1,
        })
    }

    /// The walk that seems best so far, and its runner once it has one.
    pub fn favourite(&self) -> Option<(Method, Option<&Runner>)> {
        let mut walks = self
            .seats
            .iter()
            .filter(|seat| seat.entrant.method.is_a_walk());
        let seat = self
            .leading_seat_of(Method::is_a_walk)
            .or_else(|| walks.next())?;
        Some((seat.entrant.method, seat.runner.as_ref()))
    }

    /// Ends the race for the methods that are not `kept`.
    pub fn retain(&mut self, kept: impl Fn(Method) -> bool) {
        self.seats.retain(|seat| kept(seat.entrant.method));
    }

    pub fn entrants(&self) -> usize {
        self.seats.len()
    }

    /// Tells every method of a cover that was found, also those that join later.
    pub fn exclude(&mut self, cover: &[usize]) {
        self.known.add(cover);
        let runners = self
            .seats
            .iter_mut()
            .filter_map(|seat| seat.runner.as_mut());
        runners.for_each(|runner| runner.exclude(cover));
    }

    /// Tells those that bound costs that only covers below this one are wanted.
    pub fn want_below(&mut self, cost: u128) {
        for seat in &mut self.seats {
            if let Some(Runner::Bid(bidder)) = &mut seat.runner {
                bidder.want_below(cost);
            }
        }
    }

    /// No cover that is wanted, and has not been shown, costs less.
    pub fn floor(&self) -> u128 {
        let floor = |seat: &Seat| match &seat.runner {
            Some(Runner::Bid(bidder)) => bidder.floor(),
            _ => 0,
        };
        self.seats.iter().map(floor).max().unwrap_or(0)
    }

    /// The most covers that any method knows there to be; at the end, all of them.
    pub fn found(&self) -> Natural {
        let runners = self.seats.iter().filter_map(|seat| seat.runner.as_ref());
        runners.map(Runner::found).max().unwrap_or(Natural::ZERO)
    }
}
