//! The SIMD path for classic 9x9 puzzles.
//!
//! A position is held as [`triads`]; [`sweep`] tightens one box of it, in any [`vector`] type. The [`batch`] kernel
//! puts a puzzle in each lane, and the [`single`] kernel a box in each lane. Both search depth first, and both give
//! up on a search that runs long, for the caller to hand on.

mod batch;
mod portable;
mod single;
mod sweep;
mod triads;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

pub(crate) use batch::Feed;
pub(crate) use triads::Triads;

use crate::limits::{Stopped, Watch};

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

/// A set of SIMD instructions that this CPU has. Every backend gives the same answers.
///
/// The default is the fastest one, found at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    Portable,
}

impl Backend {
    /// The backend that runs on any CPU, with the vectors that the compiler may assume: SSE2 or NEON.
    pub const fn portable() -> Backend {
        Backend(Kind::Portable)
    }

    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Kind::Avx2),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Backend)
    }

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

impl Default for Backend {
    fn default() -> Backend {
        Backend::available().next().unwrap_or(Backend::portable())
    }
}

/// Prints `avx512`, `avx2` or `portable`.
impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            Kind::Portable => "portable",
        })
    }
}
