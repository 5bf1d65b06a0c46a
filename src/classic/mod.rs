//! The engines for the classic 9x9 alone, which trade generality for speed.
//!
//! [`lanes`] searches with SIMD, one solution at a time. [`products`] builds on it to list many
//! solutions, and [`bands`] counts them without visiting them. [`links`] is dancing links on this
//! one matrix.

pub mod bands;
pub mod lanes;
pub mod links;
pub mod products;
