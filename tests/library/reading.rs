//! The reader.

use std::io::{self, BufReader, Read};

use pavane::format::{ReadErrorKind, Reader};

use crate::support::puzzles::{EXAMPLE, SOLUTION};

/// Each record's clues or error, which must not depend on how the bytes arrive.
pub fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let in_pieces = |size| -> Vec<String> {
        let records = Reader::new(BufReader::with_capacity(size, text.as_ref()));
        records
            .map(|record| {
                record.map_or_else(
                    |error| error.to_string(),
                    |record| record.puzzle().to_string(),
                )
            })
            .collect()
    };
    let whole = in_pieces(1 << 20);
    assert_eq!((in_pieces(1), in_pieces(7)), (whole.clone(), whole.clone()));
    whole
}

pub fn rows(line: &str) -> Vec<&str> {
    (0..9).map(|row| &line[9 * row..][..9]).collect()
}

#[test]
fn lines_are_read_with_any_blank_and_any_company() {
    for blank in ["0", "_", "*", "-", "X", "x", "·"] {
        assert_eq!(read(EXAMPLE.replace('.', blank)), [EXAMPLE], "{blank}");
    }
    let spaced = EXAMPLE.chars().map(String::from).collect::<Vec<_>>();
    for line in [
        format!("{EXAMPLE} ED=2.6/1.2/1.2"),
        format!("{EXAMPLE},{SOLUTION}"),
        format!("{SOLUTION};{EXAMPLE}"),
        format!("0123456789ab\t\"{EXAMPLE}\"  2.6"),
        rows(EXAMPLE).join("|").replace('.', " "),
        rows(EXAMPLE).join(" "),
        spaced.join(" "),
        spaced.join(","),
    ] {
        assert_eq!(read(&line), [EXAMPLE], "{line}");
    }
    assert_eq!(read(format!("{SOLUTION} 1.0")), [SOLUTION]);
}

#[test]
fn grids_are_read_with_any_frame_and_line_end() {
    let plain = rows(EXAMPLE);
    let framed: Vec<String> = plain
        .iter()
        .map(|row| format!("| {} | {} | {} |", &row[..3], &row[3..6], &row[6..]))
        .collect();
    let bands = |rule: &str| {
        framed
            .chunks(3)
            .map(|band| band.join("\n"))
            .collect::<Vec<_>>()
            .join(rule)
    };
    for text in [
        plain.join("\r"),
        plain.join("\r\n"),
        plain.join("\n\n"),
        format!("Grid 01\n{}", plain.join("\n")),
        format!("2026-12-25\n{}", plain.join("\n")),
        bands("\n\n"),
        bands("\n+-----+-----+-----+\n"),
        bands("\n---+---+---\n"),
    ] {
        assert_eq!(read(format!("{text}\n{text}")), [EXAMPLE; 2], "{text}");
    }
    let sparse = format!("{:.<81}", ".........1");
    assert_eq!(read(rows(&sparse.replace('.', "-")).join("\n")), [sparse]);
}

#[test]
fn a_broken_record_keeps_its_place_and_says_why() {
    for (line, cause) in [
        (EXAMPLE[1..].to_string(), "80 cells, expected 81"),
        (EXAMPLE[..20].to_string(), "20 cells, expected 81"),
        (format!("{EXAMPLE}5"), "82 cells, expected 81"),
        (format!("{} 5", &EXAMPLE[1..]), "80 cells, expected 81"),
        (
            format!("{},{SOLUTION}", &EXAMPLE[1..]),
            "80 cells, expected 81",
        ),
        (
            EXAMPLE.replacen('2', "\x1b", 1),
            "cell 7 is '\\u{1b}', expected a digit or a blank",
        ),
        (
            "oops".to_string(),
            "cell 1 is 'o', expected a digit or a blank",
        ),
    ] {
        assert_eq!(
            read(format!("{EXAMPLE}\n{line}\n{EXAMPLE}")),
            [EXAMPLE, &format!("line 2: {cause}"), EXAMPLE]
        );
    }
    assert!(read(format!("1.0029E+77,{SOLUTION}"))[0].contains("spreadsheet"));
}

#[test]
fn a_broken_grid_does_not_shift_the_next() {
    let grid = rows(EXAMPLE).join("\n");
    for kept in 1..9 {
        let short = rows(EXAMPLE)[..kept].join("\n");
        let error = format!(
            "line 1: the grid has {kept} row{}, expected 9",
            if kept == 1 { "" } else { "s" }
        );
        assert_eq!(read(format!("{short}\n\n{grid}")), [&error, EXAMPLE]);
    }
    let narrow = grid.replacen("..3.2.6..", "..3.2.6.", 1);
    assert_eq!(
        read(format!("{narrow}\n{grid}")),
        ["line 2: row 2: 8 cells, expected 9", EXAMPLE]
    );
}

#[test]
fn nothing_and_too_much_are_both_errors() {
    assert_eq!(read(""), ["no puzzle found"]);
    assert_eq!(read("Nothing to solve here.\n"), ["no puzzle found"]);
    let endless = BufReader::new(EXAMPLE.as_bytes().chain(&b"\n"[..]).chain(io::repeat(b'1')));
    let kinds: Vec<_> = Reader::new(endless)
        .map(|record| record.err().map(|error| (error.kind(), error.line())))
        .collect();
    assert_eq!(kinds, [None, Some((ReadErrorKind::Limit, Some(2)))]);
}

/// `read` also feeds the bytes one by one, when no run of lines is ever at hand.
#[test]
fn a_run_of_bare_lines_ends_where_any_other_line_begins() {
    let (zeros, slash) = (EXAMPLE.replace('.', "0"), EXAMPLE.replacen('.', "/", 1));
    let others = [
        &EXAMPLE[1..],
        &slash,
        &format!("{EXAMPLE}1"),
        &format!("{EXAMPLE}\r"),
        &format!("{EXAMPLE}\r{EXAMPLE}"),
        &EXAMPLE.replace('.', "_"),
        "# a comment",
        "",
    ];
    for end in ["\n", "\r\n"] {
        for other in others {
            let lines = [EXAMPLE, &zeros, SOLUTION, other, EXAMPLE, &EXAMPLE[2..], ""];
            let read = read(lines.join(end));
            assert_eq!(read[..3], [EXAMPLE, EXAMPLE, SOLUTION]);
            assert_eq!(read[read.len() - 2], EXAMPLE);
        }
        let text = [EXAMPLE; 4].join(end);
        let records = Reader::new(text.as_bytes()).map(|record| record.unwrap().line());
        assert_eq!(Vec::from_iter(records), [1, 2, 3, 4]);
    }
}
