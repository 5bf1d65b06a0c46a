//! Any bytes: no panic, the same records however the bytes arrive, and what was read is read back.
#![no_main]

use std::io::BufReader;

use pavane::Puzzle;
use pavane::format::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let records: Vec<_> = Reader::new(bytes).collect();
    assert!(!records.is_empty());
    assert_eq!(records, Reader::new(BufReader::with_capacity(3, bytes)).collect::<Vec<_>>());
    for record in records {
        match record {
            Ok(record) => {
                assert_eq!(record.puzzle().to_string().parse::<Puzzle>().unwrap().clues(), record.puzzle().clues())
            }
            Err(error) => assert!(!error.cause().contains(char::is_control)),
        }
    }
});
