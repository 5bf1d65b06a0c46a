//! A puzzle's exact-cover model, and the picture of some of its placements.

use pavane::cover::Solver;
use pavane::packing::Placement;
use pavane::render::{Theme, placements_svg};

use super::puzzle;
use crate::support::picture::Picture;

#[test]
fn the_covers_count_the_packings() {
    for (text, packings) in [
        ("board 3x20; pieces pentominoes", 8),
        ("board 4x4; piece D 1x2 any", 36),
        ("board 2x2x2; piece D 1x2 4", 9),
        ("board 1x4; piece D 1x2 0..1; piece M 1x1 2..4", 4),
        ("board 3x3; piece D 1x2 any", 0),
        ("board 1x2; piece D 1x2; piece O 2x2", 0),
    ] {
        let count = Solver::new().count(puzzle(text).model().problem());
        assert_eq!(count.exact(), Some(packings), "{text}");
    }
}

#[test]
fn items_are_named_after_cells_and_pieces() {
    for (text, names) in [
        ("board;.#;##;piece L;#.;##", "r1c2, r2c1, r2c2, piece L"),
        ("board 1x2; piece M 1x1 any", "r1c1, r1c2"),
        (
            "board 1x1x2; piece D 1x2",
            "r1c1 in layer 1, r1c1 in layer 2, piece D",
        ),
    ] {
        assert_eq!(puzzle(text).model().items().join(", "), names);
    }
}

#[test]
fn an_option_has_the_items_of_its_placement() {
    let puzzle = puzzle("board 3x4; pieces tetrominoes 0..1");
    let model = puzzle.model();
    assert_eq!(model.options().len(), model.problem().option_count());
    for (option, placement) in model.options().iter().enumerate() {
        let name = |[_, row, col]: [usize; 3]| format!("r{}c{}", row + 1, col + 1);
        let mut expected = Vec::from_iter(placement.cells().map(name));
        expected.push(format!("piece {}", placement.name()));
        let items = model.problem().colored_option(option);
        assert_eq!(
            Vec::from_iter(items.map(|(item, _)| model.items()[item].clone())),
            expected
        );
    }
}

#[test]
fn a_picture_has_the_board_and_just_the_placements_given() {
    let puzzle = puzzle("board;.##|.##;###|###;piece <a&b> 1x2;piece M 1x1 any");
    let model = puzzle.model();
    let (first, last) = (model.options()[0], *model.options().last().unwrap());
    let draw =
        |placements: &[Placement], theme| Picture::of(&placements_svg(&puzzle, placements, theme));

    let bare = draw(&[], Theme::Light);
    assert!(bare.texts.is_empty());
    assert_eq!(bare.paths[0].steps.matches('Z').count(), 10);

    let some = draw(&[first, last], Theme::Light);
    assert_eq!((some.size, &some.paths[0]), (bare.size, &bare.paths[0]));
    assert_eq!(some.words(), ["<a&b>", "M"]);
    let tints = some.paths[1..].iter().filter(|path| path.fill.is_some());
    assert_eq!(
        Vec::from_iter(tints.map(|path| path.steps.matches('M').count())),
        [2, 1]
    );
    // The last cell is at the foot of the second layer, on the right.
    let ([x, y], [width, height]) = (some.texts[1].at, some.size);
    assert!(x > 0.75 * width && x < width && y > 0.5 * height && y < height);

    draw(&[first, last], Theme::Dark).assert_is_dark_form_of(&some);
}

#[test]
fn placements_of_a_larger_board_are_left_out() {
    let [small, large] =
        ["1x1", "3x3x3"].map(|size| puzzle(&format!("board {size}; piece M 1x1 any")));
    let svg = placements_svg(&small, large.model().options(), Theme::Light);
    assert_eq!(Picture::of(&svg).words(), ["M"]);
}
