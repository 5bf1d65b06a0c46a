//! A Sudoku as an exact-cover problem, and back.
//!
//! # The 324 columns
//!
//! The rules of Sudoku say that four kinds of thing happen *exactly once*. Each such thing is an
//! *item*, a column of the matrix. With rows `r`, columns `c`, boxes `b` and digits `d` counted
//! from 0:
//!
//! | Exactly once | Item | Numbers |
//! | --- | --- | --- |
//! | A cell holds a digit | `9r + c` | 0 to 80 |
//! | A row holds the digit `d` | `81 + 9r + d` | 81 to 161 |
//! | A column holds the digit `d` | `162 + 9c + d` | 162 to 242 |
//! | A box holds the digit `d` | `243 + 9b + d` | 243 to 323 |
//!
//! Each of the 729 ways to put a digit in a cell is an *option*, a row of the matrix. It makes one
//! thing of each kind happen, so it has four 1s:
//!
//! ```text
//!              cell        row has     column has    box has
//!           r1c1 r1c2     r1:1 r1:2   c1:1 c1:2 c2:1   b1:1 b1:2
//!   item      0    1  ...  81   82 ... 162  163  171 ... 243  244 ...
//!
//!   r1c1=1    1    .        1    .      1    .    .       1    .
//!   r1c1=2    1    .        .    1      .    1    .       .    1
//!     ...
//!   r1c2=1    .    1        1    .      .    .    1       1    .
//!     ...
//! ```
//!
//! Two options that share an item cannot both be chosen. Above, `r1c1=1` excludes `r1c1=2` through
//! the cell, and `r1c2=1` through the row and the box. So 81 options that have every item once are
//! a solved grid, and each solved grid is such a cover. A clue leaves its cell one option in place
//! of nine.
//!
//! The matrix does not tell cells from houses, and so Algorithm X needs no rule of Sudoku. A cell's
//! item with one option left is a *naked single*, and a house's is a *hidden single*: taking the
//! item with the fewest options finds both.
//!
//! ```
//! use pavane::{CandidateGrid, Rules, cover::Solver, encode::Encoding};
//!
//! let matrix = Encoding::new(&CandidateGrid::new(Rules::classic()));
//! assert_eq!((matrix.problem().item_count(), matrix.problem().option_count()), (324, 729));
//!
//! let items_of = |option| matrix.problem().option(option).collect::<Vec<_>>();
//! assert_eq!(items_of(0), [0, 81, 162, 243]); // r1c1=1
//! assert_eq!(items_of(1), [0, 82, 163, 244]); // r1c1=2
//! assert_eq!(items_of(9), [1, 81, 171, 243]); // r1c2=1
//!
//! let cover = Solver::new().solve(matrix.problem())?.expect("the empty grid has solutions");
//! assert_eq!(matrix.decode(&cover).filled().count(), 81);
//! # Ok::<(), pavane::Stopped>(())
//! ```
//!
//! # Other rules
//!
//! A further house, such as a diagonal, is like a row. The other rules are made of a few relations:
//!
//! | Relation | In the matrix |
//! | --- | --- |
//! | Cells differ | A secondary item for each digit, which may happen *at most* once |
//! | Two cells hold an allowed pair | A secondary item for each digit of the first, shared with those that it excludes from the second |
//! | A cage holds one of some sets | An item for each digit, and an option for each set, which covers the digits that it leaves out |
//! | A sandwich has one of some fillings | An option for each, which gives "this candidate is placed" the colour 0 where it forbids it |
//! | An automaton or a sum runs along a line | An option for each step. The state between two steps, and each cell's digit, are colours |
//!
//! The digits settle each of these options, so a solution is always exactly one cover.

mod encoding;
mod variants;

pub use encoding::{Encoding, MatrixTooLarge};
