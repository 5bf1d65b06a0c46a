//! The SIMD path for classic 9x9 puzzles.
//!
//! A position is held as [`triads`]; [`sweep`] tightens one box of it, in any [`vector`] type. The
//! [`batch`] kernel puts a puzzle in each lane, and the [`single`] kernel a box in each lane. Both
//! search depth first, and both give up on a search that runs long, for the caller to hand on.

mod batch;
mod portable;
mod single;
mod sweep;
mod triads;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use batch::{Feed, Start};
pub(crate) use triads::Triads;

use crate::base::cpu::{Backend, Kind};
use crate::base::limits::{Stopped, Watch};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// Every solution was seen.
    Exhausted,
    Stopped(Stopped),
    /// The search ran long, and proves nothing.
    GaveUp,
}

/// Takes the solutions of one puzzle.
pub(crate) trait Sink {
    /// Returns whether to look for more.
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool;
}

impl Backend {
    /// Searches every puzzle of `feed`, many at a time.
    pub(crate) fn search_batch(self, feed: &mut impl Feed) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.search_batch(feed),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.search_batch(feed),
            Kind::Portable => batch::search::<portable::Narrow, 8>(feed),
        }
    }

    /// Searches one puzzle.
    pub(crate) fn search(self, clues: &[u8; 81], sink: &mut impl Sink, watch: &mut Watch) -> End {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.search(clues, sink, watch),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.search(clues, sink, watch),
            Kind::Portable => single::search::<portable::Boxes>(clues, sink, watch),
        }
    }
}
