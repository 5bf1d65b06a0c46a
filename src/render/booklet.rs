//! Laying figures out on pages.

use super::canvas::{Canvas, Pen, Point};
use super::{Figure, pdf, svg, typeface};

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

/// In points.
const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const CAPTION: f32 = 16.0;
const LONE_SIDE: f32 = 324.0;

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
        let (margin, side) = (8.0, LONE_SIDE * (figure.rules().size() as f32 / 9.0).sqrt());
        let mut canvas = Canvas::new([side + 2.0 * margin, 0.0]);
        let (mut top, caption) = (
            head(&mut canvas, &self.title, margin),
            caption(None, figure),
        );
        if !caption.is_empty() {
            canvas.fitted(&caption, [margin, top + 10.0], Pen::new(10.0), side);
            top += CAPTION;
        }
        figure.draw(&mut canvas, [margin, top], side, None);
        canvas.size[1] = top + side + margin;
        canvas
    }

    fn pages(&self, figures: &[Figure]) -> Vec<Canvas> {
        let size = figures
            .iter()
            .map(|figure| figure.rules().size())
            .max()
            .unwrap_or(9);
        let is_busy = figures.iter().any(|figure| {
            !figure.rules().cages().is_empty() || figure.position.puzzle().has_marks()
        });
        let (puzzles, solutions) = match size {
            7..=9 if is_busy => (2, 6),
            ..=9 => (6, 12),
            10..=16 => (2, 6),
            _ => (1, 2),
        };
        let per_page = self.per_page.unwrap_or(puzzles.min(figures.len().max(1)));
        let numbered: Vec<(usize, &Figure)> = (1..).zip(figures).collect();
        let solved: Vec<(usize, &Figure)> = numbered
            .iter()
            .copied()
            .filter(|(_, figure)| figure.solution.is_some())
            .collect();
        let mut pages: Vec<Canvas> = numbered
            .chunks(per_page)
            .map(|figures| self.page(figures, per_page, false))
            .collect();
        let per_page = solutions.max(per_page);
        pages.extend(
            solved
                .chunks(per_page)
                .map(|figures| self.page(figures, per_page, true)),
        );
        if pages.is_empty() {
            pages.push(self.page(&[], 1, false));
        }
        if pages.len() > 1 {
            for (number, page) in (1..).zip(&mut pages) {
                let at = [page.size[0] / 2.0, page.size[1] - 0.55 * MARGIN];
                page.text(
                    &u32::to_string(&number),
                    at,
                    Pen {
                        grey: 0.35,
                        is_centred: true,
                        ..Pen::new(9.0)
                    },
                );
            }
        }
        pages
    }

    fn page(&self, figures: &[(usize, &Figure)], places: usize, are_solved: bool) -> Canvas {
        let mut canvas = Canvas::new(self.paper.unwrap_or_default().size());
        let title = match (self.title.as_str(), are_solved) {
            ("", true) => "Solutions".into(),
            (title, true) => format!("{title}: solutions"),
            (title, false) => title.into(),
        };
        let top = head(&mut canvas, &title, MARGIN);
        let (width, height) = (
            canvas.size[0] - 2.0 * MARGIN + GAP,
            canvas.size[1] - MARGIN - top + GAP,
        );
        let side_with = |across: usize| {
            (width / across as f32).min(height / places.div_ceil(across) as f32 - CAPTION) - GAP
        };
        let across = (1..=places)
            .max_by(|&a, &b| side_with(a).total_cmp(&side_with(b)))
            .unwrap_or(1);
        let side = side_with(across);
        let spare = width - GAP - side;
        let (left, stride) = if across == 1 {
            (MARGIN + spare / 2.0, 0.0)
        } else {
            (MARGIN, spare / (across - 1) as f32)
        };
        let step = (height / places.div_ceil(across) as f32).min(side + CAPTION + 3.0 * GAP);
        for (place, &(number, figure)) in figures.iter().enumerate() {
            let (x, y) = (
                left + (place % across) as f32 * stride,
                top + (place / across) as f32 * step,
            );
            canvas.fitted(
                &caption(Some(number), figure),
                [x, y + 10.0],
                Pen::new(10.0),
                side,
            );
            figure.draw(
                &mut canvas,
                [x, y + CAPTION],
                side,
                figure.solution.as_ref().filter(|_| are_solved),
            );
        }
        canvas
    }
}

fn caption(number: Option<usize>, figure: &Figure) -> String {
    let parts = [
        number.map_or(String::new(), |number| number.to_string()),
        figure.caption.clone(),
        figure.unseen_rules(),
    ];
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Writes `title` on one line or two, and returns where the rest may begin.
fn head(canvas: &mut Canvas, title: &str, margin: f32) -> f32 {
    let (width, pen) = (
        canvas.size[0] - 2.0 * margin,
        Pen {
            is_bold: true,
            ..Pen::new(16.0)
        },
    );
    let spaces = title
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|_| pen.width(title) > 1.2 * width);
    let (first, second) = title.split_at(
        spaces
            .min_by_key(|at| at.abs_diff(title.len() / 2))
            .unwrap_or(title.len()),
    );
    let pen = Pen {
        size: pen.size * (width / pen.width(first).max(pen.width(second))).min(1.0),
        ..pen
    };
    let mut top = margin;
    for line in [first, second.trim_start()]
        .into_iter()
        .filter(|line| !line.is_empty())
    {
        canvas.text(line, [margin, top + 0.8 * pen.size], pen);
        top += 1.25 * pen.size;
    }
    if title.is_empty() { top } else { top + 6.0 }
}

crate::base::names::named!(Paper, "paper");
