//! Drawing a grid: its lines, regions, cages, digits and marks. Lengths are fractions of a cell.

use std::collections::{BTreeMap, BTreeSet};

use super::canvas::{Canvas, Grey, HALF_HEIGHT, Pen};
use super::constraints::Artwork;
use super::outline::Area;
use super::path::Point;
use super::sketch::Layer;
use crate::board::{Cage, Cell, Digit, DigitSet, Rule, Rules};

const WHITE: Grey = 1.0;

/// A grid in its place on a canvas.
pub struct Drawing<'a> {
    canvas: &'a mut Canvas,
    corner: Point,
    /// The side of a cell, in points.
    unit: f32,
    rules: &'a Rules,
    artwork: &'a Artwork,
}

impl<'a> Drawing<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        corner: Point,
        unit: f32,
        rules: &'a Rules,
        artwork: &'a Artwork,
    ) -> Drawing<'a> {
        Drawing {
            canvas,
            corner,
            unit,
            rules,
            artwork,
        }
    }

    fn on_canvas(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.corner[axis] + self.unit * point[axis])
    }

    fn scaled(&self, pairs: Vec<[Point; 2]>) -> Vec<[Point; 2]> {
        let scale = |pair: [Point; 2]| pair.map(|point| self.on_canvas(point));
        pairs.into_iter().map(scale).collect()
    }

    /// The point at these fractions of the way across and down `cell`.
    fn within(&self, cell: Cell, across: f32, down: f32) -> Point {
        self.on_canvas([
            cell.col() as f32 - 1.0 + across,
            cell.row() as f32 - 1.0 + down,
        ])
    }

    /// All but the digits.
    pub fn board(&mut self) {
        self.extra_regions();
        self.strays();
        // A diagonal is as wide as an arrow, and would hide one that ran along it.
        let (shades, shapes) = Layer::BELOW_GRID.split_at(1);
        self.constraints(shades);
        self.diagonals();
        self.constraints(shapes);
        self.lines();
        self.cages();
        self.constraints(&[Layer::Badge]);
    }

    fn constraints(&mut self, layers: &[Layer]) {
        (self.artwork.sketch).show(layers, self.canvas, self.corner, self.unit);
    }

    /// The width of the lines between cells, in points.
    fn thin(&self) -> f32 {
        (self.unit / 55.0).clamp(0.25, 0.7)
    }

    fn diagonals(&mut self) {
        let (rules, size) = (self.rules, self.rules.size() as f32);
        let mut diagonals = Vec::new();
        if rules.has(Rule::RisingDiagonal) {
            diagonals.push([[0.0, size], [size, 0.0]]);
        }
        if rules.has(Rule::FallingDiagonal) {
            diagonals.push([[0.0, 0.0], [size, size]]);
        }
        self.canvas
            .lines(self.scaled(diagonals), 2.0 * self.thin(), 0.7, None);
    }

    fn lines(&mut self) {
        let (rules, size, thin) = (self.rules, self.rules.size() as f32, self.thin());
        let thick = (3.6 * thin).max(1.2);

        let mut between_cells = Vec::new();
        for at in (1..rules.size()).map(|at| at as f32) {
            between_cells.extend([[[at, 0.0], [at, size]], [[0.0, at], [size, at]]]);
        }
        self.canvas
            .lines(self.scaled(between_cells), thin, 0.35, None);

        let labels: BTreeSet<usize> = rules
            .cells()
            .filter_map(|cell| rules.region_index(cell))
            .collect();
        let area = |label| {
            Area::new(
                rules
                    .cells()
                    .filter(|&cell| rules.region_index(cell) == Some(label)),
            )
        };
        let regions: Vec<Area> = labels.into_iter().map(area).collect();
        let mut walls: Vec<_> = regions
            .iter()
            .flat_map(|region| region.border(0.0))
            .collect();
        walls.extend(Area::new(rules.cells()).border(0.0));
        self.canvas.lines(self.scaled(walls), thick, 0.0, None);
        self.tags(&regions, 'a', 0.5);
    }

    /// Cells in no region are hatched, since the walls of their neighbours make them look like one.
    fn strays(&mut self) {
        let rules = self.rules;
        if rules.has(Rule::Latin) {
            return;
        }
        let mut hatching = Vec::new();
        for cell in rules
            .cells()
            .filter(|&cell| rules.region_index(cell).is_none())
        {
            for at in [0.125, 0.375, 0.625, 0.875] {
                hatching.push([self.within(cell, at, 0.0), self.within(cell, 0.0, at)]);
                hatching.push([self.within(cell, at, 1.0), self.within(cell, 1.0, at)]);
            }
        }
        self.canvas.lines(hatching, self.unit / 70.0, 0.78, None);
    }

    fn extra_regions(&mut self) {
        let area = |cells: &Vec<Cell>| Area::new(cells.iter().copied());
        let areas: Vec<Area> = self.rules.extra_regions().iter().map(area).collect();
        for area in &areas {
            self.canvas.rectangles(self.scaled(area.inside(0.05)), 0.87);
        }
        self.tags(&areas, 'a', 0.84);
    }

    fn cages(&mut self) {
        let area = |cage: &Cage| Area::new(cage.cells().iter().copied());
        let areas: Vec<Area> = self.rules.cages().iter().map(area).collect();
        let (width, dash) = (self.unit / 60.0, self.unit / 14.0);
        for (index, area) in areas.iter().enumerate() {
            // A cage that lies on others is drawn further in.
            let under = areas[..index].iter().filter(|other| area.overlaps(other));
            let border = area.border(0.09 + 0.05 * (under.count() % 3) as f32);
            self.canvas
                .lines(self.scaled(border), width, 0.0, Some(dash));
        }
        self.sums();
        self.tags(&areas, 'A', 0.2);
    }

    /// Each sum stands on a white patch in its cage's first cell, after any others there.
    fn sums(&mut self) {
        let pen = Pen::new(0.25 * self.unit);
        let mut taken = BTreeMap::new();
        for cage in self.rules.cages() {
            let Some(sum) = cage.sum() else { continue };
            let (cell, sum) = (cage.cells()[0], sum.to_string());
            let width = pen.label_width(&sum) / self.unit + 0.04;
            let taken: &mut f32 = taken
                .entry(cell)
                .or_insert_with(|| (self.artwork.taken_corner(cell) - 0.04).max(0.0));
            let left = 0.05 + *taken;
            *taken = *taken + width + 0.04;

            let patch = [
                self.within(cell, left, 0.05),
                self.within(cell, left + width, 0.29),
            ];
            self.canvas.rectangles([patch], WHITE);
            self.canvas
                .label(&sum, self.within(cell, left + 0.02, 0.26), pen);
        }
    }

    /// Areas that lie in pieces or overlap cannot be told apart by outline, so each of their cells
    /// gets their letter.
    fn tags(&mut self, areas: &[Area], first: char, across: f32) {
        let is_unclear = |area: &&Area| {
            let overlapping = areas.iter().filter(|other| other.overlaps(area));
            !area.is_connected() || overlapping.count() > 1
        };
        let unclear: Vec<&Area> = areas.iter().filter(is_unclear).collect();
        let pen = Pen::new(0.18 * self.unit).grey(0.3).centred();
        for cell in self.rules.cells() {
            let mut tags = String::new();
            for (rank, area) in unclear.iter().enumerate() {
                if area.contains(cell) {
                    tags.push(char::from(first as u8 + (rank % 26) as u8));
                    tags += &"'".repeat(rank / 26);
                }
            }
            let at = self.within(cell, across, 0.87);
            let pen = pen.shrunk(pen.label_width(&tags), 0.3 * self.unit);
            self.canvas.label(&tags, at, pen);
        }
    }

    /// Whether digits must keep clear of what is drawn round the edges of cells.
    fn has_busy_edges(&self) -> bool {
        !self.rules.cages().is_empty() || !self.artwork.sketch.is_empty()
    }

    pub fn digit(&mut self, cell: Cell, text: &str, is_clue: bool) {
        let is_crowded = text.len() > 1 || self.has_busy_edges();
        let size = if is_crowded { 0.54 } else { 0.64 };
        let pen = Pen::new(size * self.unit).centred();
        // Over lines and shades, a light digit would be hard to read.
        let grey = if self.artwork.sketch.is_empty() {
            0.35
        } else {
            0.12
        };
        let pen = if is_clue { pen.bold() } else { pen.grey(grey) };
        let at = self.within(cell, 0.5, 0.5 + HALF_HEIGHT * size);
        self.canvas.label(text, at, pen);
    }

    /// Each digit has its own place in the cell.
    pub fn marks(
        &mut self,
        cell: Cell,
        digits: DigitSet,
        grey: Grey,
        spell: impl Fn(Digit) -> String,
    ) {
        let columns = (self.rules.size() - 1).isqrt() + 1;
        let rows = self.rules.size().div_ceil(columns);
        let margin = if self.has_busy_edges() { 0.22 } else { 0.08 };
        let middle = |index: usize, count: usize| {
            margin + (1.0 - 2.0 * margin) * (index as f32 + 0.5) / count as f32
        };
        let size = (1.0 - 2.0 * margin) * 0.85 / columns as f32;
        let pen = Pen::new(size * self.unit).grey(grey).centred();
        for digit in digits {
            let across = middle(digit.index() % columns, columns);
            let down = middle(digit.index() / columns, rows) + HALF_HEIGHT * size;
            let at = self.within(cell, across, down);
            self.canvas.label(&spell(digit), at, pen);
        }
    }
}
