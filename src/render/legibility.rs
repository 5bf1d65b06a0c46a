//! How large a grid's cells should be, and so how many grids go on a page. Lengths are points.

use super::Figure;
use super::arrangement::Arrangement;
use super::path::Point;
use crate::board::Constraint;

/// The numbers of grids that fill a page in even rows.
const EVEN_COUNTS: [usize; 6] = [12, 9, 6, 4, 2, 1];

/// What a grid is printed for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Solving,
    /// Looking up the solution, for which only the digits matter.
    Checking,
}

/// Whether it has sums, dots, marks or the like, which are far smaller than its digits.
fn has_small_print(figure: &Figure) -> bool {
    let puzzle = figure.position.puzzle();
    let is_fine =
        |one: &Constraint| !matches!(one, Constraint::Named(_) | Constraint::ExtraRegion(_));
    puzzle.rules().constraints().iter().any(is_fine) || puzzle.has_marks()
}

/// With a cell on each side for any clues outside the grid.
fn cells_across(figure: &Figure) -> usize {
    let is_outside =
        |one: &Constraint| matches!(one, Constraint::Outside(..) | Constraint::LittleKiller(..));
    let rules = figure.rules();
    rules.size() + 2 * usize::from(rules.constraints().iter().any(is_outside))
}

impl Purpose {
    /// The smallest cell that can be read: one with digits of about 5 points, or sums of 4.
    pub fn least_cell(self, figure: &Figure) -> f32 {
        match self {
            Purpose::Solving if has_small_print(figure) => 16.0,
            Purpose::Solving | Purpose::Checking => 8.0,
        }
    }

    /// The smallest cell that is pleasant to use.
    fn good_cell(self, figure: &Figure) -> f32 {
        match (self, figure.rules().size()) {
            (Purpose::Checking, _) => 11.0,
            // A centimetre, for notes beside the small print, or for a child's hand.
            _ if has_small_print(figure) => 28.0,
            (_, ..=6) => 28.0,
            (_, 7..=9) => 21.0,
            // Those who solve large grids put up with less.
            _ => 18.0,
        }
    }

    /// More than this looks crowded, however large the page.
    fn most_per_page(self, figure: &Figure) -> usize {
        let has_own_rules = figure.position.puzzle().rules_text().is_some();
        let (puzzles, solutions) = match figure.rules().size() {
            ..=6 if has_own_rules => (4, 6),
            7..=9 if has_own_rules || has_small_print(figure) => (2, 6),
            ..=9 => (6, 12),
            10..=16 => (2, 6),
            _ => (1, 2),
        };
        match self {
            Purpose::Solving => puzzles,
            Purpose::Checking => solutions,
        }
    }

    /// How many of `figures` go in a page's `body` with cells of a good size; at least one.
    pub fn usual_per_page(self, figures: &[Figure], body: Point, gap: f32) -> usize {
        let (mut most, mut good_side) = (EVEN_COUNTS[0], 0.0_f32);
        for figure in figures {
            most = most.min(self.most_per_page(figure));
            good_side = good_side.max(self.good_cell(figure) * cells_across(figure) as f32);
        }
        let suits =
            |&count: &usize| count <= most && Arrangement::new(body, gap, count).side >= good_side;
        EVEN_COUNTS.into_iter().find(suits).unwrap_or(1)
    }
}
