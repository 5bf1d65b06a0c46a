//! The few shapes that every constraint is lowered to.
//!
//! The search, the matrix, the clashes and the tutor know only these, and so take a new rule
//! without a change. Cells are indices in reading order.
//!
//! | Relation | Says | Serves |
//! | --- | --- | --- |
//! | `Within` | A cell holds one of these digits | Odd, even |
//! | `Distinct` | These cells all differ | Anti-knight, renban |
//! | [`Pair`] | Two cells hold one of these pairs | Thermometers, dots, clones, indexers |
//! | [`Sum`] | The digits, each times a weight, have this total | Arrows, little killers, zippers |
//! | [`Table`] | Cells that differ hold one of these sets of digits | Cages, renban, sandwiches |
//! | [`Automaton`] | The digits along a line spell a word of a language | Between lines, skyscrapers |

mod automaton;
mod lowering;
mod pair;
mod shape;
mod sum;
mod table;

pub use automaton::{Allowance, Automaton, Edge};
pub use lowering::{Lowering, Part};
pub use pair::Pair;
pub use shape::Relation;
pub use sum::Sum;
pub use table::{Table, combinations};
