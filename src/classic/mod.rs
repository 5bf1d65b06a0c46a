//! The engines for the classic 9x9 alone, which trade generality for speed.
//!
//! [`lanes`] searches with SIMD, one solution at a time. [`bands`] counts solutions without
//! visiting them.

pub mod bands;
pub mod lanes;
