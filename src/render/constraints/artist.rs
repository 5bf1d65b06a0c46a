//! Drawing each kind of constraint.

use std::collections::{BTreeMap, BTreeSet};

use super::badges::{Badge, Badges};
use super::clones::{self, Names};
use super::lines::{ARROW, DOTTED, Ornament, Palette};
use super::rim::{Margins, Rim};
use super::shades::Shades;
use super::strands::{End, Strand, Strands, along};
use crate::board::constraint::{Arrow, Direction, Dot, Line, Mark};
use crate::board::{Cell, Constraint, Digit, Rules};
use crate::format::Symbols;
use crate::render::outline::Area;
use crate::render::path::{Colour, Path, Point, between, moved};
use crate::render::sketch::{Layer, Sketch, centre, touch};

const BULB: f32 = 0.38;
const PILL: f32 = 0.4;
/// An arrow stops this short of the middle of its last cell, so that a digit leaves its head clear.
const ARROW_TIP: f32 = 0.2;
const HAIRLINE: f32 = 0.025;
pub const DARK: Colour = Colour(0x505050);
pub const SHADE: Colour = Colour(0xdedede);
const CLONE: Colour = Colour(0xf6ecd0);

/// All that is drawn for the constraints of a puzzle, but for the cages, extra regions and
/// diagonals, which are part of the grid.
pub struct Artwork {
    pub sketch: Sketch,
    pub margins: Margins,
    /// The numbers of the constraints that are not plain to see.
    pub(super) unclear: BTreeSet<usize>,
    badges: Badges,
}

impl Artwork {
    pub fn new(rules: &Rules, symbols: Symbols) -> Artwork {
        let (all, palette) = (rules.constraints(), Palette::new(rules.constraints()));
        Artist::new(all, rules.size(), &palette, symbols).draw_all(rules.extra_regions())
    }

    /// How far into `cell` whatever sits on its top left corner reaches.
    pub fn taken_corner(&self, cell: Cell) -> f32 {
        self.badges.reach_at(moved(centre(cell), [0.5, 0.5], -1.0))
    }
}

pub struct Artist<'a> {
    /// In order, so that one can be looked up.
    all: &'a [Constraint],
    size: usize,
    palette: &'a Palette,
    symbols: Symbols,
    /// For each kind of line and each cell, where the first line that comes to the cell starts.
    sources: BTreeMap<(Line, Cell), Cell>,
    /// The place in `all` of the constraint in hand.
    number: usize,
    clones: Names,
    sketch: Sketch,
    strands: Strands,
    badges: Badges,
    shades: Shades,
    rim: Rim,
}

impl<'a> Artist<'a> {
    pub fn new(all: &'a [Constraint], size: usize, palette: &'a Palette, symbols: Symbols) -> Self {
        let mut sources = BTreeMap::new();
        for constraint in all {
            if let Constraint::Line(line, cells) = constraint {
                for &cell in &cells[1..] {
                    sources.entry((*line, cell)).or_insert(cells[0]);
                }
            }
        }
        Artist {
            all,
            size,
            palette,
            symbols,
            sources,
            number: 0,
            clones: Names::new(all),
            sketch: Sketch::default(),
            strands: Strands::default(),
            badges: Badges::default(),
            shades: Shades::default(),
            rim: Rim::new(size),
        }
    }

    pub fn draw_all(mut self, extra_regions: &[Vec<Cell>]) -> Artwork {
        let mut unclear = BTreeSet::new();
        for (number, constraint) in self.all.iter().enumerate() {
            self.number = number;
            if !self.draw(constraint) {
                unclear.insert(number);
            }
        }
        let is_extra = |cell| extra_regions.iter().any(|cells| cells.contains(&cell));
        self.shades.draw(is_extra, &mut self.sketch);
        self.strands.draw(&mut self.sketch, &mut unclear);
        self.badges.draw(&mut self.sketch);
        let margins = self.rim.draw(&mut self.sketch);
        Artwork {
            unclear,
            sketch: self.sketch,
            margins,
            badges: self.badges,
        }
    }

    /// Returns whether the picture says all that there is to say of it.
    fn draw(&mut self, constraint: &Constraint) -> bool {
        match constraint {
            // `Drawing` has these along with the grid's own lines, or there is nothing to see.
            Constraint::Named(_) | Constraint::ExtraRegion(_) | Constraint::Cage(_) => true,
            Constraint::Line(line, cells) => self.line(*line, cells),
            Constraint::Arrow(arrow) => self.arrow(arrow),
            Constraint::Dot(dot, cells) => self.dot(*dot, *cells),
            Constraint::Mark(mark, cell) => {
                self.mark(*mark, *cell);
                true
            }
            Constraint::Quadruple(cells, digits) => self.quadruple(cells, digits),
            Constraint::Clone(pairs) => self.clone_pairs(pairs),
            Constraint::LittleKiller(cells, way, sum) => self.little_killer(cells, *way, *sum),
            Constraint::Outside(clue, side) => self.rim.add_clue(*clue, *side),
            Constraint::Custom(_) => self.dotted(&constraint.cells(self.size)),
        }
    }

    fn strand(&self, cells: &[Cell], ends: [End; 2]) -> Strand {
        Strand {
            cells: cells.to_vec(),
            ends,
            origin: self.number,
        }
    }

    /// A dotted line could be any rule's, and so is never plain.
    fn dotted(&mut self, cells: &[Cell]) -> bool {
        let kin = Constraint::ExtraRegion(cells.to_vec());
        let strand = self.strand(cells, [End::Middle; 2]);
        self.strands.add(kin, DOTTED, strand);
        false
    }

    fn line(&mut self, line: Line, cells: &[Cell]) -> bool {
        let look = self.palette.look(line);
        let (colour, last) = (look.stroke.colour, cells.len() - 1);
        let kin = if look.may_branch { &[] } else { cells };
        let strand = self.strand(cells, [look.ornament.end(); 2]);
        (self.strands).add(Constraint::Line(line, kin.to_vec()), look.stroke, strand);

        let ends = [cells[0], cells[last]].map(centre);
        let is_branch = self.is_branch(line, cells[0]);
        let mut add = |layer, path| self.sketch.add(layer, path);
        match look.ornament {
            Ornament::None => {}
            Ornament::Bulb | Ornament::HollowBulb if is_branch => {}
            Ornament::Bulb => add(Layer::Bulb, Path::circle(ends[0], BULB).filled(colour)),
            Ornament::HollowBulb => {
                let bulb = Path::circle(ends[0], BULB - 0.04).stroked(colour, 0.09);
                add(Layer::Edge, bulb);
                let hollow = Path::circle(ends[0], BULB - 0.08).filled(Colour::WHITE);
                add(Layer::Cap, hollow);
            }
            Ornament::Circles(radius) | Ornament::PointedCircles(radius) => {
                for end in ends {
                    add(
                        Layer::Edge,
                        Path::circle(end, radius).stroked(colour, 0.045),
                    );
                }
            }
            Ornament::Diamonds(reach) => {
                for end in ends {
                    let diamond = Path::polygon(SIDES.map(|side| moved(end, side, reach)));
                    add(Layer::Inside, diamond.clone().filled(Colour(0xe9edff)));
                    add(Layer::Edge, diamond.stroked(colour, 0.045));
                }
            }
            Ornament::Middle => {
                let (middle, radius) = match [cells[last / 2], cells[last.div_ceil(2)]] {
                    [a, b] if a == b => (centre(a), 0.24),
                    [a, b] => (along(a, b, 0.5), 0.15),
                };
                add(Layer::Cap, Path::circle(middle, radius).filled(colour));
            }
        }
        let has_room = self.palette.tag(line).is_none_or(|tag| {
            let at = along(cells[last / 2], cells[last / 2 + 1], 0.5);
            self.badges.add(at, Badge::Tag(colour, tag))
        });
        has_room && is_easy_to_follow(cells)
    }

    /// Whether a line from `start` grows out of another, which leads back to a bulb.
    fn is_branch(&self, line: Line, start: Cell) -> bool {
        let source = |cell: &Cell| self.sources.get(&(line, *cell)).copied();
        // Lines that go round in a ring lead back for ever, and each keep their bulb.
        let most = self.size * self.size;
        let steps = std::iter::successors(source(&start), source).take(most);
        (1..most).contains(&steps.count())
    }

    fn arrow(&mut self, arrow: &Arrow) -> bool {
        let pill = arrow.pill();
        let is_in_line = |step: &[Cell]| step[0] < step[1] && touch(step[0], step[1]);
        let mut is_plain = pill.windows(2).all(is_in_line);
        if is_plain && pill.len() > 1 {
            let spine = Path::through(pill.iter().copied().map(centre));
            for (colour, edge) in [(ARROW.colour, ARROW.width), (Colour::WHITE, -ARROW.width)] {
                let band = spine.clone().stroked(colour, 2.0 * PILL + edge);
                self.sketch.add(Layer::Pill, band);
            }
        } else {
            for (place, &cell) in (1..).zip(pill) {
                let circle = Path::circle(centre(cell), PILL).stroked(ARROW.colour, ARROW.width);
                self.sketch.add(Layer::Edge, circle);
                if pill.len() > 1 {
                    self.shades.label(cell, format!("{place}/{}", pill.len()));
                }
            }
        }
        for line in arrow.lines() {
            // Its first cell does not count, so from anywhere but the pill it would mislead.
            let mut cells = line.clone();
            if !pill.contains(&cells[0]) {
                let beside = pill.iter().find(|&&cell| touch(cell, line[1]));
                cells[0] = *beside.unwrap_or(&pill[0]);
            }
            is_plain &= is_easy_to_follow(&cells) && !pill.contains(&cells[cells.len() - 1]);
            let kin = Constraint::Arrow(Arrow::new(pill.to_vec(), Vec::new()));
            let strand = self.strand(&cells, [End::Circle(PILL), End::Arrowhead(ARROW_TIP)]);
            self.strands.add(kin, ARROW, strand);
        }
        is_plain
    }

    fn dot(&mut self, dot: Dot, [a, b]: [Cell; 2]) -> bool {
        let badge = match dot {
            Dot::Difference(gap) => Badge::Dot(Colour::WHITE, (gap != 1).then_some(gap)),
            Dot::Ratio(times) => Badge::Dot(Colour::BLACK, (times != 2).then_some(times)),
            Dot::X => Badge::Letter("X"),
            Dot::V => Badge::Letter("V"),
        };
        let has_room = self.badges.add(along(a, b, 0.5), badge);
        let share_a_side = touch(a, b) && (a.row() == b.row() || a.col() == b.col());
        (share_a_side || self.dotted(&[a, b])) && has_room
    }

    fn mark(&mut self, mark: Mark, cell: Cell) {
        let middle = centre(cell);
        match mark {
            Mark::Odd => self.parity(Path::circle(middle, 0.34)),
            Mark::Even => self.parity(Path::rectangle(middle, [0.32, 0.32])),
            Mark::Minimum => self.chevrons(mark, cell, -1.0),
            Mark::Maximum => self.chevrons(mark, cell, 1.0),
            // Each has a sign too, for prints without colour: the shape of the house that it reads.
            Mark::ColumnIndexer => self.indexer(cell, Colour(0xfad0d0), [0.0, 0.38], [0.16, 0.02]),
            Mark::RowIndexer => self.indexer(cell, Colour(0xcfe3fa), [0.38, 0.0], [0.02, 0.16]),
            Mark::BoxIndexer => self.indexer(cell, Colour(0xd3f0cf), [0.35, 0.35], [0.055, 0.055]),
        }
    }

    /// Its edge sets it off from a thermometer of nearly the same grey.
    fn parity(&mut self, shape: Path) {
        self.sketch.add(Layer::Inside, shape.clone().filled(SHADE));
        (self.sketch).add(Layer::Edge, shape.stroked(Colour(0xa8a8a8), HAIRLINE));
    }

    /// They point outward if `way` is 1, and inward if it is -1.
    fn chevrons(&mut self, mark: Mark, cell: Cell, way: f32) {
        self.shades.tint_if_bare(cell, Colour(0xededed));
        for side in SIDES {
            let [col, row] = moved(centre(cell), side, 1.0).map(|at| (at + 0.5) as usize);
            let neighbour = Cell::new(row, col).filter(|_| row.max(col) <= self.size);
            let is_unlike =
                |other| (self.all.binary_search(&Constraint::Mark(mark, other))).is_err();
            if neighbour.is_some_and(is_unlike) {
                let tip = moved(centre(cell), side, 0.37 + 0.045 * way);
                let chevron = Path::chevron(tip, side.map(|step| way * step), 0.09, 0.13);
                self.sketch.add(Layer::Edge, chevron.stroked(DARK, 0.03));
            }
        }
    }

    fn indexer(&mut self, cell: Cell, colour: Colour, sign_at: Point, reach: Point) {
        self.shades.tint(cell, colour);
        let sign = Path::rectangle(moved(centre(cell), sign_at, 1.0), reach);
        self.sketch.add(Layer::Edge, sign.filled(Colour(0x808080)));
    }

    /// `cells` are in reading order.
    fn quadruple(&mut self, cells: &[Cell], digits: &[Digit]) -> bool {
        let spell = |&digit: &Digit| self.symbols.spell(Some(digit));
        let badge = Badge::Quadruple(digits.iter().map(spell).collect());
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let is_square = Area::new(cells.iter().copied()).is_square();
        let at = match cells {
            _ if is_square => between(centre(first), centre(last), 0.5),
            [a, b, ..] => along(*a, *b, 0.5),
            _ => moved(centre(first), [0.25, 0.25], 1.0),
        };
        self.badges.add(at, badge) & (is_square || self.dotted(cells))
    }

    fn clone_pairs(&mut self, pairs: &[[Cell; 2]]) -> bool {
        let mut is_plain = true;
        for (cell, label) in self.clones.labels(pairs) {
            self.shades.tint(cell, CLONE);
            is_plain &= label.is_some_and(|label| self.shades.label(cell, label));
        }
        for shape in clones::shapes(pairs) {
            let border = Area::new(shape).border(0.04);
            let border = border.into_iter().fold(Path::default(), Path::and);
            (self.sketch).add(Layer::Edge, border.stroked(Colour(0xc9ad62), 0.035));
        }
        is_plain
    }

    fn little_killer(&mut self, cells: &[Cell], way: Direction, sum: u32) -> bool {
        let (down, across) = way.step();
        let place = |steps: isize| {
            let (row, col) = (cells[0].row() as isize, cells[0].col() as isize);
            [row + steps * down, col + steps * across]
        };
        let cell_at = |steps: isize| {
            let [row, col] = place(steps).map(|at| at.max(0) as usize);
            Cell::new(row, col).filter(|_| row.max(col) <= self.size)
        };
        let diagonal: Vec<Cell> = (0..).map_while(cell_at).collect();
        if cell_at(-1).is_none() && diagonal == cells {
            self.rim.add_killer(place(-1), way, sum)
        } else {
            self.dotted(cells)
        }
    }
}

const SIDES: [Point; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];

/// Whether each step is to a neighbour, and to a new one unless it closes a loop.
fn is_easy_to_follow(cells: &[Cell]) -> bool {
    let later: BTreeSet<&Cell> = cells[1..].iter().collect();
    later.len() == cells.len() - 1 && cells.windows(2).all(|step| touch(step[0], step[1]))
}
