//! Laying figures out on pages: the puzzles, then the words that did not fit beside them, and then
//! the solutions.

use super::Figure;
use super::appendix::Appendix;
use super::arrangement::Arrangement;
use super::canvas::Canvas;
use super::footnote::Footnote;
use super::legibility::Purpose;
use super::path::{Point, moved};
use super::plate::{CAPTION, Plate};
use super::sheet::{Page, Sheet};
use super::slot::Slot;

/// Fewer solutions than would fill a page are printed larger, but only as large as this many.
const FEW_SOLUTIONS: usize = 4;

/// The pages of a booklet.
pub struct Printed {
    pub pages: Vec<Canvas>,
    /// The index of the first figure whose grid is too small to read.
    pub illegible: Option<usize>,
}

pub fn print(sheet: &Sheet, figures: &[Figure], per_page: Option<usize>) -> Printed {
    let usual = |purpose: Purpose| {
        let body = sheet.page(0, part(purpose)).body;
        purpose.usual_per_page(figures, body, sheet.gap())
    };
    let puzzles = per_page.unwrap_or(usual(Purpose::Solving).min(figures.len().max(1)));
    let worth_filling = figures.len().max(FEW_SOLUTIONS);
    let solutions = usual(Purpose::Checking).min(worth_filling).max(puzzles);

    let mut press = Press {
        sheet,
        figures,
        pages: Vec::new(),
        illegible: None,
    };
    let mut appendix = Appendix::new(sheet, figures.len().div_ceil(puzzles));
    let mut homes = vec![0; figures.len()];
    let mut indices = Vec::from_iter(0..figures.len());
    press.print_part(&indices, puzzles, Purpose::Solving, |words| {
        homes[words.figure] = words.page.unwrap_or_else(|| appendix.add(words.plate));
        homes[words.figure]
    });
    press.pages.extend(appendix.into_pages());
    indices.retain(|&index| figures[index].solution.is_some());
    press.print_part(&indices, solutions, Purpose::Checking, |words| {
        homes[words.figure]
    });

    let Press {
        mut pages,
        illegible,
        ..
    } = press;
    if pages.is_empty() {
        pages.push(sheet.page(0, None).canvas);
    }
    sheet.write_numbers(&mut pages);
    Printed { pages, illegible }
}

/// What the title calls the pages for a purpose.
fn part(purpose: Purpose) -> Option<&'static str> {
    (purpose == Purpose::Checking).then_some("Solutions")
}

/// What became of a figure's words.
struct PlacedWords<'a> {
    figure: usize,
    plate: &'a Plate<'a>,
    /// The number of the page, if they fit it.
    page: Option<u64>,
}

struct Press<'a> {
    sheet: &'a Sheet,
    figures: &'a [Figure],
    pages: Vec<Canvas>,
    illegible: Option<usize>,
}

impl<'a> Press<'a> {
    /// Prints the figures with these `indices`. `home` gives the number of the page on which a
    /// figure's words begin.
    fn print_part(
        &mut self,
        indices: &[usize],
        places: usize,
        purpose: Purpose,
        mut home: impl FnMut(PlacedWords) -> u64,
    ) {
        for (count, on_page) in indices.chunks(places).enumerate() {
            // One that is left over for the last page is laid out like the one before it.
            let is_left_over = count > 0 && on_page.len() == 1 && places > 1;
            let model = is_left_over.then(|| indices[indices.len() - 2]);
            self.print_page(on_page, model, places, purpose, &mut home);
        }
    }

    fn print_page(
        &mut self,
        indices: &[usize],
        model: Option<usize>,
        places: usize,
        purpose: Purpose,
        home: &mut impl FnMut(PlacedWords) -> u64,
    ) {
        let Page {
            mut canvas,
            corner,
            body,
        } = self.sheet.page(self.pages.len(), part(purpose));
        let (plates, footnote) = self.plates(indices, model, places, body);
        let height = body[1] - footnote.as_ref().map_or(0.0, Footnote::height);
        let grids = Arrangement::new([body[0], height], self.sheet.gap(), places);
        let has_words = plates.iter().any(|plate| !plate.words.is_empty());
        let here = self.sheet.number(self.pages.len());

        // The footnote goes right below the last row.
        let mut bottom = 0.0;
        for (place, (plate, &index)) in plates.iter().zip(indices).enumerate() {
            let figure = &self.figures[index];
            let solution = (figure.solution.as_ref()).filter(|_| purpose == Purpose::Checking);
            let least_cell = purpose.least_cell(figure);
            let slot = Slot::new(plate, grids.slot, least_cell);
            let home = home(PlacedWords {
                figure: index,
                plate,
                page: slot.holds_its_words().then_some(here),
            });
            let cell = if has_words {
                let at = grids.corner_of_slot(place);
                slot.draw(&mut canvas, moved(corner, at, 1.0), solution, home);
                bottom = at[1] + grids.slot[1];
                slot.cell()
            } else {
                let at = grids.corner(place);
                let [x, y] = moved(corner, at, 1.0);
                let cell = plate.unit_within([grids.side; 2]);
                plate.write_heading(&mut canvas, [x, y], grids.side);
                plate.draw(&mut canvas, [x, y + CAPTION], cell, solution);
                bottom = at[1] + CAPTION + grids.side;
                cell
            };
            // Solutions are no smaller than their puzzles, or else of a good size.
            if purpose == Purpose::Solving && cell < least_cell {
                self.illegible.get_or_insert(index);
            }
        }
        if let Some(footnote) = footnote {
            footnote.write(&mut canvas, [corner[0], corner[1] + bottom]);
        }
        self.pages.push(canvas);
    }

    /// The plates of a page, without the words that they share with each other and with `model`.
    fn plates(
        &self,
        indices: &[usize],
        model: Option<usize>,
        places: usize,
        body: Point,
    ) -> (Vec<Plate<'a>>, Option<Footnote>) {
        let side = Arrangement::new(body, self.sheet.gap(), places).side;
        let plate = |&index: &usize| Plate::new(&self.figures[index], Some(index + 1), side);
        let mut plates: Vec<Plate> = indices.iter().chain(&model).map(plate).collect();
        let footnote = Footnote::new(&plates, body);
        plates.truncate(indices.len());
        if let Some(footnote) = &footnote {
            plates.iter_mut().for_each(|plate| footnote.relieve(plate));
        }
        (plates, footnote)
    }
}
