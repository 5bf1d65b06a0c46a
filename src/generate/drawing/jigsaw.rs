//! Jigsaw regions, made from boxes by trading cells across their borders.
//!
//! ```text
//!     a a a b b b          a a a a b b
//!     a a a b b b   --->   a a a b b b
//!     a a a b b b          a a b b b b
//! ```
//!
//! A trade must leave both regions in one piece, and compact. If the two cells hold the same digit,
//! the grid obeys the new regions as it is. Other trades need a new grid, and many layouts have
//! none: so those are made a few at a time, and not on the largest grids.

use super::canvas::Canvas;
use crate::base::random::Random;
use crate::board::{Rule, Rules, ordinary_shape};
use crate::generate::error::{GenerateError, refused};
use crate::generate::symmetry::Symmetry;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The rounds of trades that are each followed by a new grid.
const REFILLS: usize = 48;

/// The trades that are tried for each cell of the grid: in such a round, and between equal digits.
const TRIES_A_REFILL: usize = 1;
const TRIES_OF_EQUAL_DIGITS: usize = 40;

/// A region's outline may be this many times as long as a square's of the same area.
const MAX_OUTLINE: f64 = 1.55;

/// Other regions may well have a grid.
pub const NO_START: &str =
    "a jigsaw starts from regular regions, and under these rules no grid was found for those";

/// `rules` with regions to start from: its boxes, if it has any.
pub fn starting_rules(rules: Rules, random: &mut Random) -> Result<Rules, GenerateError> {
    let size = rules.size();
    let refuse = |cause: String| Err(GenerateError::Impossible(cause));
    let mut constraints = rules.constraints().iter();
    if let Some(rule) = constraints.find(|rule| rule.kind().reads_regions()) {
        refuse(format!(
            "{rule} depends on the regions, which a jigsaw moves"
        ))
    } else if rules.has(Rule::Latin) && ordinary_shape(size).0 > 1 {
        refuse("a Latin square has no regions, and so cannot be a jigsaw".into())
    } else if rules.layout().box_shape().is_some() {
        Ok(rules)
    } else {
        Ok(rules
            .to_builder()
            .regions(bands(size, random))
            .build()
            .map_err(refused)?)
    }
}

/// Regions for a size that has no boxes. Bands of nearly equal height are each cut into as many
/// regions as they have rows, along a path that snakes up and down.
fn bands(size: usize, random: &mut Random) -> Vec<usize> {
    let count = size.isqrt();
    let mut heights: Vec<usize> = (0..count).map(|band| (size + band) / count).collect();
    random.shuffle(&mut heights);
    let (mut labels, mut top) = (vec![0; size * size], 0);
    for height in heights {
        for place in 0..height * size {
            let (col, depth) = (place / height, place % height);
            let depth = if col % 2 == 0 {
                depth
            } else {
                height - 1 - depth
            };
            labels[(top + depth) * size + col] = top + place / size;
        }
        top += height;
    }
    labels
}

/// Returns whether the regions differ from boxes.
pub fn draw(canvas: &mut Canvas) -> Result<bool, GenerateError> {
    let cells = canvas.size * canvas.size;
    let mut jigsaw = Jigsaw::new(canvas);
    let first = jigsaw.clone();
    for _ in 0..if canvas.can_refill() { REFILLS } else { 0 } {
        let mut traded = jigsaw.clone();
        for _ in 0..TRIES_A_REFILL * cells {
            traded.try_trade(canvas, Trade::AnyDigits);
        }
        if canvas.refill(canvas.rules().regions(traded.labels.iter().copied()))? {
            jigsaw = traded;
        }
    }
    // Equal digits are too rare for all the images of a trade to have them.
    if jigsaw.labels == first.labels {
        jigsaw.symmetry = Symmetry::None;
    }
    for _ in 0..TRIES_OF_EQUAL_DIGITS * cells {
        jigsaw.try_trade(canvas, Trade::EqualDigits);
    }
    let rules = canvas.rules().regions(jigsaw.labels);
    canvas.set_rules(rules.clone());
    let rules = rules.build().map_err(refused)?;
    Ok(rules.layout().box_shape().is_none() && !rules.has(Rule::Latin))
}

#[derive(Clone, Copy, PartialEq)]
enum Trade {
    AnyDigits,
    EqualDigits,
}

#[derive(Clone)]
struct Jigsaw {
    /// Each cell's region.
    labels: Vec<usize>,
    /// That of the canvas, if the regions have it to begin with.
    symmetry: Symmetry,
}

impl Jigsaw {
    fn new(canvas: &Canvas) -> Jigsaw {
        let labels = canvas.first_rules().regions().labels.iter().flatten();
        let labels: Vec<usize> = labels.copied().collect();
        let is_border = |edge: &[usize]| labels[edge[0]] != labels[edge[1]];
        let is_symmetric = canvas.edges().iter().all(|edge| {
            let images = canvas.symmetry.images_of(edge, canvas.size);
            images
                .iter()
                .all(|image| is_border(image) == is_border(edge))
        });
        let symmetry = match is_symmetric {
            true => canvas.symmetry,
            false => Symmetry::None,
        };
        Jigsaw { labels, symmetry }
    }

    /// Picks a cell on a border and one to trade it for, and trades them if that is allowed.
    fn try_trade(&mut self, canvas: &mut Canvas, trade: Trade) {
        let given = canvas.random.below(self.labels.len());
        let side = SIDES[canvas.random.below(SIDES.len())];
        let own = self.labels[given];
        let across = canvas.step(given, side).map(|cell| self.labels[cell]);
        let Some(other) = across.filter(|&other| other != own) else {
            return;
        };
        let suits = |canvas: &Canvas, a: usize, b: usize| {
            trade == Trade::AnyDigits || canvas.digit(a) == canvas.digit(b)
        };
        // Few such trades are possible, so those that were made have to last.
        let first_labels = &canvas.first_rules().regions().labels;
        let is_undoing =
            |cell: usize| trade == Trade::EqualDigits && first_labels[cell] == Some(own);
        let mut offers = self.members(other);
        offers.retain(|&cell| {
            !is_undoing(cell)
                && suits(canvas, given, cell)
                && self.neighbours_in(own, cell, canvas).next().is_some()
        });
        if offers.is_empty() {
            return;
        }
        let taken = offers[canvas.random.below(offers.len())];

        let pairs = self.symmetry.images_of(&[given, taken], canvas.size);
        let mut cells = pairs.concat();
        cells.sort_unstable();
        cells.dedup();
        let are_apart = cells.len() == 2 * pairs.len();
        if !are_apart || !pairs.iter().all(|pair| suits(canvas, pair[0], pair[1])) {
            return;
        }
        self.swap(&pairs);
        if !(cells.iter()).all(|&cell| self.is_shapely(self.labels[cell], canvas)) {
            self.swap(&pairs);
        }
    }

    fn swap(&mut self, pairs: &[Vec<usize>]) {
        for pair in pairs {
            self.labels.swap(pair[0], pair[1]);
        }
    }

    /// Whether a region is in one piece, and compact.
    fn is_shapely(&self, region: usize, canvas: &Canvas) -> bool {
        let mut reached = self.members(region);
        reached.truncate(1);
        let (mut visited, mut outline) = (0, 0);
        while let Some(&cell) = reached.get(visited) {
            visited += 1;
            outline += SIDES.len();
            for neighbour in self.neighbours_in(region, cell, canvas) {
                outline -= 1;
                if !reached.contains(&neighbour) {
                    reached.push(neighbour);
                }
            }
        }
        let square_outline = 4.0 * (canvas.size as f64).sqrt();
        reached.len() == canvas.size && outline as f64 <= MAX_OUTLINE * square_outline
    }

    fn members(&self, region: usize) -> Vec<usize> {
        let cells = 0..self.labels.len();
        cells.filter(|&cell| self.labels[cell] == region).collect()
    }

    fn neighbours_in(
        &self,
        region: usize,
        cell: usize,
        canvas: &Canvas,
    ) -> impl Iterator<Item = usize> {
        let around = SIDES
            .iter()
            .filter_map(move |&side| canvas.step(cell, side));
        around.filter(move |&other| self.labels[other] == region)
    }
}
