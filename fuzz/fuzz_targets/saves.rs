//! Any text as a saved game: no panic, and what loads can be played on, saved and loaded again.
#![no_main]

use pavane::game::{Action, Game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Game::load(text) {
        Ok(mut game) => {
            assert_eq!(Game::load(&game.save().unwrap()).as_ref(), Ok(&game));
            let again: Vec<Action> = game
                .history()
                .iter()
                .map(|turn| turn.action().clone())
                .take(8)
                .collect();
            for action in again
                .into_iter()
                .chain([Action::FillNotes, Action::OnlyChoice])
            {
                assert!(!action.to_string().contains(char::is_control));
                let _ = game.apply(action);
            }
            assert_eq!(Game::load(&game.save().unwrap()), Ok(game));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
