//! One position, drawn for a screen.

use pavane::constraint::{Dot, Outside, Side};
use pavane::logic::Tutor;
use pavane::render::{Diagram, Theme, Walkthrough};
use pavane::{Candidate, CandidateGrid, Cell, Constraint, Digit, Position, Puzzle, Rule, Rules};

use crate::game::{cell, digits};
use crate::pictures::{blank, one_of_each};
use crate::render::HOSTILE;
use crate::support::mixes::Mix;
use crate::support::picture::{Colour, Picture, Text, is_dark};
use crate::support::puzzles::EXAMPLE;

const THEMES: [Theme; 2] = [Theme::Light, Theme::Dark];

/// A diagram's picture, with the means to look into its cells.
struct Shown {
    picture: Picture,
    grid_box: [f32; 4],
    size: usize,
}

impl Shown {
    fn of(diagram: &Diagram) -> Shown {
        Shown {
            picture: Picture::of(&diagram.svg()),
            grid_box: diagram.grid_box(),
            size: diagram.marks().rules().size(),
        }
    }

    /// A point's column and row, in cells from the grid's top left.
    fn in_cells(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| {
            let share = point[axis] / self.picture.size[axis] - self.grid_box[axis];
            share / self.grid_box[axis + 2] * self.size as f32
        })
    }

    fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        let [col, row] = self.in_cells(point).map(|at| at.ceil() as usize);
        Cell::new(row, col).filter(|_| row.max(col) <= self.size)
    }

    fn texts_in(&self, cell: Cell) -> Vec<&Text> {
        let is_inside = |text: &&Text| self.cell_at(text.at) == Some(cell);
        self.picture.texts.iter().filter(is_inside).collect()
    }

    /// Each cell that has any, as `r1c2 34`.
    fn digits(&self) -> Vec<String> {
        let mut found = Vec::new();
        for cell in Rules::builder(self.size).build().unwrap().cells() {
            let mut texts = Vec::from_iter(self.texts_in(cell).iter().map(|each| &*each.text));
            texts.sort();
            found.extend((!texts.is_empty()).then(|| format!("{cell} {}", texts.concat())));
        }
        found
    }
}

fn candidates<const N: usize>(names: [&str; N]) -> [Candidate; N] {
    names.map(|name| name.parse().unwrap())
}

/// A clue, an entry, notes, given pencil marks, and notes over such marks.
fn game() -> Position {
    let mut puzzle: Puzzle = "1...............".parse().unwrap();
    for name in [33, 44] {
        puzzle = puzzle.with_marks(cell(name), digits("124")).unwrap();
    }
    let mut position = Position::from(puzzle);
    position.enter(cell(12), Digit::new(2).unwrap()).unwrap();
    position.note(cell(21), digits("34")).unwrap();
    position.note(cell(44), digits("24")).unwrap();
    position
}

/// 0 for red, 1 for green and 2 for blue.
fn strongest(colour: Colour) -> usize {
    (0..3).max_by_key(|&channel| colour[channel]).unwrap()
}

#[test]
fn clues_entries_and_notes_each_have_their_look() {
    let position = game();
    for theme in THEMES {
        let shown = Shown::of(&Diagram::new(&position, theme));
        assert_eq!(
            shown.digits(),
            ["r1c1 1", "r1c2 2", "r2c1 34", "r3c3 124", "r4c4 24"]
        );
        let [clue, entry, note] = [11, 12, 21].map(|name| shown.texts_in(cell(name))[0]);
        assert!(clue.is_bold && !entry.is_bold && !note.is_bold);
        assert!(clue.size == entry.size && note.size < 0.5 * clue.size);
        assert!(entry.fill[2] > entry.fill[0], "an entry is blue");
        assert_ne!(is_dark(clue.fill), is_dark(shown.picture.paper));
    }
}

#[test]
fn candidates_take_the_place_of_notes_and_marks_in_open_cells() {
    let position = game();
    let marks =
        |diagram: &Diagram| [11, 12, 13, 21, 33, 44].map(|name| diagram.marks().get(cell(name)));
    let diagram = Diagram::new(&position, Theme::Light);
    assert_eq!(marks(&diagram), ["", "", "", "34", "124", "24"].map(digits));

    let mut grid = CandidateGrid::new(position.puzzle().rules().clone());
    for cell in position.puzzle().rules().cells() {
        grid.set(cell, digits(if cell.row() == 1 { "23" } else { "" }))
            .unwrap();
    }
    let diagram = diagram.candidates(&grid);
    assert_eq!(marks(&diagram), ["", "", "23", "", "", ""].map(digits));
    assert_eq!(
        Shown::of(&diagram).digits(),
        ["r1c1 1", "r1c2 2", "r1c3 23", "r1c4 23"]
    );

    let larger = CandidateGrid::new(Rules::builder(9).build().unwrap());
    assert_eq!(
        diagram.candidates(&larger).marks().get(cell(13)),
        digits("1234")
    );
}

#[test]
fn a_highlight_rings_a_note_and_tints_a_filled_cell() {
    let position = game();
    let diagram = || Diagram::new(&position, Theme::Light);
    let plain = Shown::of(&diagram());
    for (name, is_ring) in [("r2c1=3", true), ("r1c1=1", false), ("r1c2=2", false)] {
        let [candidate] = candidates([name]);
        let lit = Shown::of(&diagram().highlight([candidate]));
        let [mark] = lit.picture.paths_beyond(&plain.picture)[..] else {
            panic!("{name} has not just one mark");
        };
        assert_eq!(lit.cell_at(mark.middle()), Some(candidate.cell));
        assert_eq!(
            (mark.stroke.is_some(), lit.digits()),
            (is_ring, plain.digits())
        );
    }
    let unseen = candidates(["r2c1=1", "r1c1=2", "r1c3=3", "r9c9=9"]);
    assert_eq!(diagram().highlight(unseen).svg(), diagram().svg());
}

#[test]
fn a_highlight_may_come_before_or_after_the_candidates() {
    let position = game();
    let (grid, lit) = (position.candidates(), candidates(["r1c3=3"]));
    let diagram = || Diagram::new(&position, Theme::Light);
    let after = diagram().candidates(&grid).highlight(lit).svg();
    assert_ne!(after, diagram().candidates(&grid).svg());
    assert_eq!(after, diagram().highlight(lit).candidates(&grid).svg());
}

#[test]
fn a_favoured_digit_is_on_a_green_disc_even_without_a_note() {
    let position = game();
    for theme in THEMES {
        let plain = Picture::of(&Diagram::new(&position, theme).svg());
        let shown = Shown::of(&Diagram::new(&position, theme).favour(candidates(["r2c4=1"])));
        let ([disc], [digit]) = (
            &shown.picture.paths_beyond(&plain)[..],
            &shown.texts_in(cell(24))[..],
        ) else {
            panic!("not one disc and one digit");
        };
        assert_eq!((strongest(disc.fill.unwrap()), &*digit.text), (1, "1"));
        assert!((disc.middle()[0] - digit.at[0]).abs() <= 1.0);
        assert_eq!(shown.cell_at(disc.middle()), Some(cell(24)));
        assert_ne!(is_dark(digit.fill), is_dark(disc.fill.unwrap()));
    }
}

#[test]
fn blamed_cells_are_outlined_in_red() {
    let position = game();
    for theme in THEMES {
        let diagram = || Diagram::new(&position, theme);
        let plain = Picture::of(&diagram().svg());
        let shown = Shown::of(&diagram().blame([21, 22, 23].map(cell)));
        let [tint, outline] = shown.picture.paths_beyond(&plain)[..] else {
            panic!("not a tint and an outline");
        };
        let colours = [tint.fill, outline.stroke];
        assert_eq!(colours.map(|colour| strongest(colour.unwrap())), [0, 0]);
        assert_eq!(shown.cell_at(outline.middle()), Some(cell(22)));
        assert_eq!(shown.picture.texts, plain.texts);
        assert_eq!(diagram().blame([]).svg(), diagram().svg());
    }
}

#[test]
fn the_grid_box_is_where_the_digits_are_with_clues_on_any_side() {
    let mut boxes = Vec::new();
    for size in [4, 9, 16] {
        let sides = [Side::Top(2), Side::Left(2), Side::Bottom(2), Side::Right(2)];
        for count in 0..=sides.len() {
            let mut rules = Rules::builder(size);
            for &side in &sides[..count] {
                rules = rules.constraint(Constraint::Outside(Outside::Skyscraper(2), side));
            }
            let corners = [(1, size), (size, 1)].map(|(row, col)| Cell::new(row, col).unwrap());
            let puzzle = Puzzle::blank(rules.build().unwrap());
            let mut position = Position::from(puzzle.with_clue(corners[0], Digit::new(3)).unwrap());
            position.enter(corners[1], Digit::new(3).unwrap()).unwrap();

            let shown = Shown::of(&Diagram::new(&position, Theme::Light));
            assert_eq!(shown.digits(), corners.map(|cell| format!("{cell} 3")));
            for cell in corners {
                let digit = shown.texts_in(cell)[0];
                let [x, y] = shown.in_cells([digit.at[0], digit.at[1] - 0.35 * digit.size]);
                let errors = [x + 0.5 - cell.col() as f32, y + 0.5 - cell.row() as f32];
                assert!(errors.iter().all(|error| error.abs() < 0.02), "{errors:?}");
            }
            assert!(!boxes.contains(&shown.grid_box));
            boxes.push(shown.grid_box);
        }
    }
}

#[test]
fn the_pictures_of_steps_have_their_cells_in_the_same_places() {
    let position: Position = EXAMPLE.parse().unwrap();
    let lesson = Tutor::new().hint(&position).unwrap();
    let step = Picture::of(&Walkthrough::new(&position, &lesson).pictures(0)[0]);
    let diagram = Picture::of(&Diagram::new(&position, Theme::Light).svg());
    assert_eq!(diagram.size, step.size);
    assert!(diagram.paths_beyond(&step).is_empty());
    assert!(diagram.texts.iter().all(|text| step.texts.contains(text)));
}

#[test]
fn any_rules_and_their_key_are_drawn_alike_in_both_themes() {
    let kinds = one_of_each().into_iter().map(|kind| blank([kind]));
    for puzzle in kinds.chain((0..60).map(|seed| Mix::small(seed).puzzle)) {
        let position = Position::from(puzzle);
        let [light, dark] = THEMES.map(|theme| Diagram::new(&position, theme));
        Picture::of(&dark.svg()).assert_is_dark_form_of(&Picture::of(&light.svg()));
        assert_eq!(light.key().len(), dark.key().len());
        for ((light, words), (dark, same)) in light.key().into_iter().zip(dark.key()) {
            assert_eq!((light.is_some(), words), (dark.is_some(), same));
            if let Some((light, dark)) = light.zip(dark) {
                Picture::of(&dark).assert_is_dark_form_of(&Picture::of(&light));
            }
        }
    }
}

#[test]
fn white_dots_stay_white_and_black_dots_black() {
    let (white, black) = ([255; 3], [0; 3]);
    for (dot, fill, ink) in [
        (Dot::Difference(3), white, black),
        (Dot::Ratio(3), black, white),
    ] {
        let position = blank([Constraint::Dot(dot, [22, 23].map(cell))]).into();
        for theme in THEMES {
            let diagram = Diagram::new(&position, theme);
            for svg in [diagram.svg(), diagram.key().remove(0).0.unwrap()] {
                let picture = Picture::of(&svg);
                let disc = picture
                    .paths
                    .iter()
                    .find(|path| path.steps.contains('C'))
                    .unwrap();
                assert_eq!(disc.fill, Some(fill));
                // A dot of the paper's colour is seen by its edge.
                assert_ne!(is_dark(disc.stroke.unwrap()), is_dark(picture.paper));
            }
            let picture = Picture::of(&diagram.svg());
            let number = picture.texts.iter().find(|each| each.text == "3").unwrap();
            assert_eq!(number.fill, ink);
        }
    }
}

#[test]
fn the_key_has_a_sentence_for_each_rule_and_samples_of_the_drawn() {
    let key = |puzzle: Puzzle| Diagram::new(&puzzle.into(), Theme::Light).key();
    assert!(key(blank([])).is_empty());
    for (constraint, is_drawn) in [
        (Constraint::Named(Rule::AntiKnight), false),
        (Constraint::Dot(Dot::X, [22, 23].map(cell)), true),
    ] {
        let puzzle = blank([constraint]);
        let (samples, words): (Vec<_>, Vec<_>) = key(puzzle.clone()).into_iter().unzip();
        assert_eq!(
            (samples[0].is_some(), words),
            (is_drawn, puzzle.rules().in_words())
        );
    }
}

#[test]
fn a_custom_rules_name_is_only_in_the_keys_plain_text() {
    let name = HOSTILE.replace('\u{1b}', "");
    let rules = Rules::builder(4).pair(&name, [11, 12].map(cell), |a, b| a > b);
    let position = Puzzle::blank(rules.build().unwrap()).into();
    let diagram = Diagram::new(&position, Theme::Dark);
    let (samples, words): (Vec<_>, Vec<_>) = diagram.key().into_iter().unzip();
    assert!(words.concat().contains("<script>a&b</script>"), "{words:?}");
    for svg in samples.into_iter().flatten().chain([diagram.svg()]) {
        assert!(!Picture::of(&svg).words().concat().contains("script"));
    }
}
