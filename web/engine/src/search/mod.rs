//! What can take long, or needs much code. `js/api.ts` picks what the npm package exports; the rest is
//! for the page alone, and may change.

mod candidate;
mod dance;
mod generate;
mod limits;
mod logic;
mod print;
mod solve;
mod tuition;
