//! The true candidates of any puzzle.
//!
//! Nothing tells in advance whether a listing or probes will be the quicker. A hard puzzle with one
//! solution needs a single proof, which each probe would repeat in part; a loose one has no end of
//! solutions. So they take turns, in *spells* of doubling work, until either has settled all.
//!
//! Threads share what they find as it comes, so the course of a survey varies. Its result cannot.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::findings::Findings;
use super::passes::{Passes, Probe};
use super::prober::Prober;
use crate::base::limits::Stopped;
use crate::base::parallel;
use crate::base::signals::Cancel;
use crate::board::{Grid, Puzzle};
use crate::cover;
use crate::solve::listing::{Solutions, Step};

/// About a millisecond.
const FIRST_SPELL: u64 = 1 << 17;

/// A shorter spell is not worth starting threads for, each with engines of its own.
const MIN_SHARED_SPELL: u64 = 1 << 19;

/// Until it has found this many solutions, the listing is the likelier to finish first.
const FEW_SOLUTIONS: u64 = 64;

/// The listing gets a spell's work times the first of these until then, and over the second after.
const SHARE_WHILE_FEW: u64 = 3;
const SHARE_ONCE_MANY: u64 = 8;

/// Settles all that is unknown, unless a limit stops it. The limits of `core` are shared.
pub fn run(core: &cover::Solver, findings: &mut Findings) -> Result<(), Stopped> {
    // What the rules forbid outright should be known however soon a limit comes.
    let prober = Prober::new(core, &findings.possible());
    findings.keep_only(prober.narrow(&findings.possible()));

    let at_first = findings.unknown_count();
    let mut overall = core.limits.start();
    let core = &core.clone().limits(core.limits.metered().unwatched());
    let puzzle = Puzzle::from_candidates(&findings.possible());
    let mut listing = Listing {
        solutions: Solutions::new(&puzzle, core, core.limits.start()),
        found: 0,
    };
    let mut passes = Passes::new(findings.unknown());
    let mut probers = vec![Some(prober)];
    let mut work = FIRST_SPELL;
    while !findings.is_complete() {
        overall.look(1.0 - findings.unknown_count() as f64 / at_first as f64)?;
        listing.take_turn(core, findings, work)?;
        let threads = if work < MIN_SHARED_SPELL {
            1
        } else {
            core.threads
        };
        probers.resize_with(threads, || None);
        let spell = Spell {
            core: core.clone().threads(1),
            work,
            end: core.limits.spent().saturating_add(work),
            shared: Mutex::new((findings, &mut passes)),
        };
        spell.run(&mut probers)?;
        work = work.saturating_mul(2);
    }
    Ok(())
}

struct Listing {
    solutions: Solutions,
    found: u64,
}

impl Listing {
    /// Goes on for its share of a spell of this `work`.
    fn take_turn(
        &mut self,
        core: &cover::Solver,
        findings: &mut Findings,
        work: u64,
    ) -> Result<(), Stopped> {
        let start = core.limits.spent();
        while core.limits.spent() - start < self.share_of(work) {
            match self.solutions.step()? {
                Step::Solution(solution) => {
                    findings.confirm(&solution);
                    self.found += 1;
                }
                Step::NothingYet => {}
                Step::NoMore => {
                    findings.rule_out_the_rest();
                    break;
                }
            }
        }
        Ok(())
    }

    fn share_of(&self, work: u64) -> u64 {
        if self.found < FEW_SOLUTIONS {
            work.saturating_mul(SHARE_WHILE_FEW)
        } else {
            work / SHARE_ONCE_MANY
        }
    }
}

/// The probes' turn.
struct Spell<'a> {
    core: cover::Solver,
    /// No probe takes more than this.
    work: u64,
    /// None is begun once the limits have metered this much.
    end: u64,
    shared: Mutex<(&'a mut Findings, &'a mut Passes)>,
}

impl<'a> Spell<'a> {
    /// Runs a thread for each prober.
    fn run(&self, probers: &mut [Option<Prober>]) -> Result<(), Stopped> {
        if self.lock().0.is_complete() {
            return Ok(());
        }
        let ends = parallel::share(probers.len(), probers.iter_mut(), |worker| {
            let done = worker.stop_flag().clone();
            match worker.next_job() {
                Some(prober) => self.probe_with(prober, &done),
                None => Ok(()),
            }
        });
        ends.into_iter().collect()
    }

    fn lock(&self) -> MutexGuard<'_, (&'a mut Findings, &'a mut Passes)> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn probe_with(&self, prober: &mut Option<Prober>, done: &Cancel) -> Result<(), Stopped> {
        let limits = &self.core.limits;
        while limits.spent() < self.end && !done.is_cancelled() {
            limits.check()?;
            let (probe, grid, unknown) = {
                let (findings, passes) = &mut *self.lock();
                let Some(probe) = passes.next(findings.unknown(), self.work) else {
                    break;
                };
                (probe, findings.possible(), findings.unknown().to_vec())
            };
            // A search does not count its own setting up: about a unit for each candidate.
            limits.charge(grid.rules().size().pow(3));
            let prober = prober.get_or_insert_with(|| Prober::new(&self.core, &grid));
            let watch = &mut limits.start().within(probe.work).until(done);
            match prober.solve(&self.core, probe, grid, &unknown, watch) {
                Ok(found) => self.settle(probe, found, done),
                // Only the probe's own allowance, or `done`, stops with `Enough`.
                Err(Stopped::Enough) => {}
                Err(why) => return Err(why),
            }
        }
        Ok(())
    }

    fn settle(&self, probe: Probe, found: Option<Grid>, done: &Cancel) {
        let (findings, passes) = &mut *self.lock();
        passes.pay_off(probe);
        match found {
            Some(solution) => findings.confirm(&solution),
            None => findings.rule_out(probe.cell, probe.digit),
        }
        if findings.is_complete() {
            done.cancel();
        }
    }
}
