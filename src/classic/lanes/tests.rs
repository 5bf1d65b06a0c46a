//! Lanes that share a search against one that has it alone.

use super::{End, Feed, Sharing, Sink, Start, Triads};
use crate::base::cpu::Backend;
use crate::base::limits::Stopped;

/// One search for two solutions, which gives up early enough to do so often.
struct Search<const SHARES: bool> {
    clues: [u8; 81],
    has_begun: bool,
    /// The two, if it got that far.
    answer: Option<Vec<[u8; 81]>>,
}

impl Sink for Vec<[u8; 81]> {
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool {
        self.push(solution().digits());
        self.len() < 2
    }
}

impl<const SHARES: bool> Feed for Search<SHARES> {
    type Sink = Vec<[u8; 81]>;
    const SHARING: Sharing = if SHARES {
        Sharing::InOrder
    } else {
        Sharing::Never
    };
    const MAX_BACKTRACKS: u32 = 2;

    fn next(&mut self) -> Option<(Start<'_>, Self::Sink)> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        is_first.then(|| (Start::Clues(&self.clues), Vec::new()))
    }

    fn finish(&mut self, solutions: Self::Sink, end: End) {
        self.answer = (end == End::Stopped(Stopped::Enough)).then_some(solutions);
    }
}

fn answer<const SHARES: bool>(clues: [u8; 81], backend: Backend) -> Option<Vec<[u8; 81]>> {
    let mut search = Search::<SHARES> {
        clues,
        has_begun: false,
        answer: None,
    };
    backend.search_batch(&mut search);
    search.answer
}

#[test]
fn a_shared_search_finds_and_gives_up_where_a_lone_one_does() {
    let inkala =
        b"800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let (mut answered, mut given_up) = (0, 0);
    for turn in 0..9 {
        for cell in (0..81).filter(|&cell| inkala[cell] != b'0') {
            let mut clues = inkala.map(|symbol| match symbol - b'0' {
                0 => 0,
                digit => (digit + turn) % 9 + 1,
            });
            clues[cell] = 0;
            let alone = answer::<false>(clues, Backend::portable());
            for backend in Backend::available() {
                assert_eq!(answer::<true>(clues, backend), alone, "{turn}, {cell}");
            }
            *if alone.is_some() {
                &mut answered
            } else {
                &mut given_up
            } += 1;
        }
    }
    assert!(answered > 15 && given_up > 15, "{answered}, {given_up}");
}
