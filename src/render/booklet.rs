//! Laying figures out on pages.

use super::canvas::{Canvas, Pen, Point};
use super::{Figure, pdf, svg, typeface};
use crate::base::names::named;

/// A size of paper. It prints as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Paper] = &[Paper::A4, Paper::Letter];

    /// The name, as the command line spells it.
    pub fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    fn size(self) -> Point {
        [[595.28, 841.89], [612.0, 792.0]][self as usize]
    }
}

named!(Paper, "paper");

/// In points.
const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const CAPTION: f32 = 16.0;
const CAPTION_TYPE: f32 = 10.0;
/// A 9x9 without a page round it, whose cells are half an inch wide.
const LONE_SIDE: f32 = 324.0;
const LONE_MARGIN: f32 = 8.0;

/// A title that is this many times too wide would get too small on one line, and is given two.
const TITLE_TOO_WIDE: f32 = 1.2;

/// A figure, and the number that is printed above it.
type Numbered<'a> = (usize, &'a Figure);

/// How figures are printed: numbered on pages, and then the solutions of those that have one.
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    title: String,
    paper: Option<Paper>,
    per_page: Option<usize>,
}

impl Booklet {
    /// A4 pages with no title, and as many puzzles on each as suits their size.
    pub fn new() -> Booklet {
        Booklet::default()
    }

    /// Heads each page with `title`, made as small as it must be to fit two lines.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Booklet {
        Booklet {
            title: title.into(),
            ..self
        }
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Booklet {
        Booklet {
            paper: Some(paper),
            ..self
        }
    }

    /// Puts this many puzzles on a page, from 1 to 24.
    #[must_use]
    pub fn per_page(self, puzzles: usize) -> Booklet {
        Booklet {
            per_page: Some(puzzles.clamp(1, 24)),
            ..self
        }
    }

    /// The pages as one picture, one under another. Unless a paper was set, a lone figure with no
    /// solution gets no page round it, so that it can be placed in another document.
    pub fn svg(&self, figures: &[Figure]) -> String {
        match figures {
            [figure] if self.paper.is_none() && figure.solution.is_none() => {
                svg::write(&self.title, &[self.lone(figure)])
            }
            _ => svg::write(&self.title, &self.pages(figures)),
        }
    }

    /// The pages as a PDF file, in Helvetica. See [`Booklet::pdf_can_show`].
    pub fn pdf(&self, figures: &[Figure]) -> Vec<u8> {
        pdf::write(&typeface::printable(&self.title), &self.pages(figures))
    }

    /// Whether a PDF page can show `text`. It has the letters of Western Europe, and shows any
    /// other as `?`.
    pub fn pdf_can_show(text: &str) -> bool {
        typeface::printable(text)
            .chars()
            .all(|c| typeface::code(c).is_some())
    }

    fn lone(&self, figure: &Figure) -> Canvas {
        let side = LONE_SIDE * (figure.rules().size() as f32 / 9.0).sqrt();
        let mut canvas = Canvas::new([side + 2.0 * LONE_MARGIN, 0.0]);
        let mut top = write_title(&mut canvas, &self.title, LONE_MARGIN);
        let caption = caption(None, figure);
        if !caption.is_empty() {
            write_caption(&mut canvas, &caption, [LONE_MARGIN, top], side);
            top += CAPTION;
        }
        figure.draw(&mut canvas, [LONE_MARGIN, top], side, None);
        canvas.size[1] = top + side + LONE_MARGIN;
        canvas
    }

    fn pages(&self, figures: &[Figure]) -> Vec<Canvas> {
        let (puzzles, solutions) = usual_per_page(figures);
        let puzzles = self.per_page.unwrap_or(puzzles.min(figures.len().max(1)));
        let solutions = solutions.max(puzzles);

        let mut pages = Vec::new();
        let mut numbered: Vec<Numbered> = (1..).zip(figures).collect();
        for figures in numbered.chunks(puzzles) {
            pages.push(self.page(figures, puzzles, false));
        }
        numbered.retain(|(_, figure)| figure.solution.is_some());
        for figures in numbered.chunks(solutions) {
            pages.push(self.page(figures, solutions, true));
        }
        match pages.len() {
            0 => pages.push(self.page(&[], 1, false)),
            1 => {}
            _ => write_page_numbers(&mut pages),
        }
        pages
    }

    fn page(&self, figures: &[Numbered], places: usize, are_solved: bool) -> Canvas {
        let mut canvas = Canvas::new(self.paper.unwrap_or_default().size());
        let title = match (self.title.as_str(), are_solved) {
            ("", true) => "Solutions".into(),
            (title, true) => format!("{title}: solutions"),
            (title, false) => title.into(),
        };
        let top = write_title(&mut canvas, &title, MARGIN);
        let layout = PageLayout::new(canvas.size, top, places);
        for (place, &(number, figure)) in figures.iter().enumerate() {
            let [x, y] = layout.corner(place);
            let caption = caption(Some(number), figure);
            write_caption(&mut canvas, &caption, [x, y], layout.side);
            let solution = figure.solution.as_ref().filter(|_| are_solved);
            figure.draw(&mut canvas, [x, y + CAPTION], layout.side, solution);
        }
        canvas
    }
}

/// Where the figures of a page go: in as many columns as makes them largest.
struct PageLayout {
    columns: usize,
    side: f32,
    first: Point,
    /// From one column to the next, and from one row to the next.
    step: Point,
}

impl PageLayout {
    fn new(page: Point, top: f32, places: usize) -> PageLayout {
        // Each figure is reckoned with a gap after it, the last one too.
        let (width, height) = (page[0] - 2.0 * MARGIN + GAP, page[1] - MARGIN - top + GAP);
        let row_height = |columns: usize| height / places.div_ceil(columns) as f32;
        let side_with =
            |columns: usize| (width / columns as f32).min(row_height(columns) - CAPTION) - GAP;
        let by_side = |&a: &usize, &b: &usize| side_with(a).total_cmp(&side_with(b));
        let columns = (1..=places).max_by(by_side).unwrap_or(1);
        let side = side_with(columns);
        let spare = width - GAP - side;
        let (left, across) = match columns {
            1 => (MARGIN + spare / 2.0, 0.0),
            _ => (MARGIN, spare / (columns - 1) as f32),
        };
        let down = row_height(columns).min(side + CAPTION + 3.0 * GAP);
        PageLayout {
            columns,
            side,
            first: [left, top],
            step: [across, down],
        }
    }

    fn corner(&self, place: usize) -> Point {
        let steps = [place % self.columns, place / self.columns];
        [0, 1].map(|axis| self.first[axis] + steps[axis] as f32 * self.step[axis])
    }
}

/// How many puzzles fit a page with room to write in, and how many solutions with room to read.
fn usual_per_page(figures: &[Figure]) -> (usize, usize) {
    let has_small_print = |figure: &Figure| {
        !figure.rules().cages().is_empty() || figure.position.puzzle().has_marks()
    };
    let sizes = figures.iter().map(|figure| figure.rules().size());
    match sizes.max().unwrap_or(9) {
        7..=9 if figures.iter().any(has_small_print) => (2, 6),
        ..=9 => (6, 12),
        10..=16 => (2, 6),
        _ => (1, 2),
    }
}

fn caption(number: Option<usize>, figure: &Figure) -> String {
    let number = number.map_or(String::new(), |number| number.to_string());
    let mut parts = vec![number, figure.caption.clone(), figure.unseen_rules()];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn write_caption(canvas: &mut Canvas, caption: &str, [x, y]: Point, width: f32) {
    let baseline = [x, y + CAPTION_TYPE];
    canvas.fitted(caption, baseline, Pen::new(CAPTION_TYPE), width);
}

fn write_page_numbers(pages: &mut [Canvas]) {
    let pen = Pen::new(9.0).grey(0.35).centred();
    for (index, page) in pages.iter_mut().enumerate() {
        let foot = [page.size[0] / 2.0, page.size[1] - 0.55 * MARGIN];
        page.text(&(index + 1).to_string(), foot, pen);
    }
}

/// Writes `title` on one line or two, and returns where the rest may begin.
fn write_title(canvas: &mut Canvas, title: &str, margin: f32) -> f32 {
    if title.is_empty() {
        return margin;
    }
    let (room, pen) = (canvas.size[0] - 2.0 * margin, Pen::new(16.0).bold());
    let spaces = title.match_indices(' ').map(|(at, _)| at);
    let (first, second) = match spaces.min_by_key(|at| at.abs_diff(title.len() / 2)) {
        Some(middle) if pen.width(title) > TITLE_TOO_WIDE * room => title.split_at(middle),
        _ => (title, ""),
    };
    let pen = pen.shrunk(pen.width(first).max(pen.width(second)), room);
    let mut top = margin;
    for line in [first, second.trim_start()] {
        if !line.is_empty() {
            canvas.text(line, [margin, top + 0.8 * pen.size], pen);
            top += 1.25 * pen.size;
        }
    }
    top + 6.0
}
