//! Any bytes as the fields of an f-puzzles document: no panic, and what is read is written, read
//! back and solved.
#![no_main]

use std::time::Duration;

use pavane::format::Format;
use pavane::report::Warning;
use pavane::{Limits, Position, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (cell, fields) = text.split_once('\n').unwrap_or(("", text));
    let row = format!("[{{{cell}}},{{}},{{}},{{}}]");
    let document =
        format!(r#"{{"grid":[{row},[{{}},{{}},{{}},{{}}],{row},[{{}},{{}},{{}},{{}}]]{fields}}}"#);
    for position in [document, format!("N4Ig{text}")]
        .iter()
        .filter_map(|text| text.parse::<Position>().ok())
    {
        assert_eq!(position.to_text().parse().as_ref(), Ok(&position));
        let written = Format::Fpuzzles.write(&position);
        let again: Position = written.parse().unwrap();
        assert_eq!(again.puzzle().title(), position.puzzle().title());
        assert_eq!(
            Warning::drawings(again.puzzle()),
            Warning::drawings(position.puzzle())
        );
        assert_eq!(
            Format::FpuzzlesLink
                .write(&position)
                .parse::<Position>()
                .as_ref()
                .map(Position::puzzle),
            Ok(position.puzzle())
        );
        if let Ok(Some(solution)) = Solver::new()
            .limits(Limits::new().timeout(Duration::from_secs(1)))
            .solve(position.puzzle())
        {
            assert!(position.puzzle().is_solved_by(&solution));
        }
    }
});
