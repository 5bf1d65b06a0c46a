//! The game state.

use pavane::game::{Action, Cause, Elimination, Game};
use pavane::logic::Tutor;
use pavane::{BoardError, Candidate, Cell, Digit, DigitSet, Puzzle};
use proptest::prelude::*;

use crate::support::puzzles::{EXAMPLE, SOLUTION};
use crate::support::seeded;

pub fn cell(name: usize) -> Cell {
    Cell::new(name / 10, name % 10).unwrap()
}

pub fn digits(text: &str) -> DigitSet {
    text.bytes()
        .map(|byte| Digit::new(byte - b'0').unwrap())
        .collect()
}

pub fn example(elimination: Elimination) -> Game {
    Game::new(EXAMPLE.parse::<Puzzle>().unwrap().into(), elimination)
}

pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action =
        (0..16, 1..=9usize, 1..=9usize, "[1-9]{0,3}").prop_map(|(kind, row, col, text)| {
            let (cell, digits) = (cell(10 * row + col), digits(&text));
            match kind {
                0 | 1 => Action::Set(cell, digits),
                2 => Action::Hint(cell, digits),
                3 => Action::Note(cell, digits),
                4 => Action::OnlyChoice,
                5 => Action::Steps(
                    Tutor::new()
                        .explain(&EXAMPLE.parse().unwrap())
                        .unwrap()
                        .steps()[..row + col]
                        .to_vec(),
                ),
                6 => Action::Reset,
                8 => Action::Enter(cell, Digit::new(row as u8).unwrap()),
                9 => Action::Erase(cell),
                10 => Action::FillNotes,
                11 => Action::Eliminate,
                7 => Action::Fill(SOLUTION.parse::<Puzzle>().unwrap().clues().clone()),
                _ => Action::Remove(cell, digits),
            }
        });
    prop::collection::vec(action, 0..12)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rewinding_and_redoing_retrace_every_state(actions in actions(), automatic: bool) {
        let mut game = example(if automatic { Elimination::Automatic } else { Elimination::Manual });
        let view = |game: &Game| (game.position(), game.candidates().clone(), game.hints().to_vec(), game.conflict().copied());
        let mut seen = vec![view(&game)];
        for action in actions {
            let before = game.clone();
            match game.apply(action) {
                Ok(_) => seen.push(view(&game)),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        for earlier in seen.iter().rev().skip(1) {
            prop_assert!(game.rewind().is_some());
            prop_assert_eq!(&view(&game), earlier);
        }
        prop_assert!(game.rewind().is_none());
        for later in &seen[1..] {
            prop_assert!(game.redo().is_some());
            prop_assert_eq!(&view(&game), later);
        }
    }

    #[test]
    fn every_missing_candidate_has_a_reason(actions in actions()) {
        let mut game = example(Elimination::Automatic);
        actions.into_iter().for_each(|action| _ = game.apply(action));
        let given = game.puzzle().candidates();
        for cell in given.rules().cells() {
            for digit in given.get(cell) {
                let removal = game.why(Candidate { cell, digit }).filter(|(_, event)| !event.is_in_notes());
                prop_assert_eq!(removal.is_none(), game.candidates().get(cell).contains(digit));
            }
        }
    }
}

#[test]
fn a_manual_game_does_only_what_is_asked_and_notes_stay_apart() {
    let mut game = example(Elimination::Manual);
    game.apply(Action::Note(cell(11), digits("45"))).unwrap();
    let turn = game.apply(Action::Set(cell(12), digits("4"))).unwrap();
    assert!(turn.events().len() == 1 && *turn.events()[0].cause() == Cause::Player);
    assert_eq!(
        (game.notes(cell(11)), game.candidates().get(cell(11)).len()),
        (Some(digits("45")), 9)
    );
    assert_eq!(game.position().entry(cell(12)), Digit::new(4));
    assert_eq!(
        game.apply(Action::Set(cell(14), digits("2"))),
        Err(BoardError::Clue(cell(14)))
    );
}

#[test]
fn a_digit_without_a_place_stays_a_conflict() {
    let mut game = example(Elimination::Automatic);
    game.apply(Action::Remove(cell(21), digits("9"))).unwrap();
    game.apply(Action::OnlyChoice).unwrap();
    game.apply(Action::Note(cell(11), digits("4"))).unwrap();
    assert_eq!(
        game.conflict().unwrap().to_string(),
        "9 has no place left in row 2"
    );
}

#[test]
fn a_slip_of_the_pen_costs_no_notes() {
    let (mut game, four) = (example(Elimination::Manual), Digit::new(4).unwrap());
    game.apply(Action::FillNotes).unwrap();
    let before = game.position();
    game.apply(Action::Enter(cell(11), four)).unwrap();
    assert_eq!(game.notes(cell(13)), Some(digits("78")));
    game.apply(Action::Enter(cell(11), Digit::new(7).unwrap()))
        .unwrap();
    assert_eq!(game.notes(cell(13)), Some(digits("48")));
    game.apply(Action::Erase(cell(11))).unwrap();
    assert_eq!(game.position(), before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn erasing_an_entry_undoes_what_it_eliminated(row in 1..=9usize, col in 1..=9usize, digit in 1..=9u8) {
        let (mut game, cell) = (example(Elimination::Automatic), cell(10 * row + col));
        let before = game.candidates().clone();
        if game.puzzle().clues().get(cell).is_none() {
 game.apply(Action::Enter(cell, Digit::new(digit).unwrap())).unwrap();
            game.apply(Action::Erase(cell)).unwrap();
        }
        prop_assert_eq!((game.candidates(), game.conflict()), (&before, None));
    }
}
