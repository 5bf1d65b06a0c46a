//! Running a batch through the lanes.

use super::question::{Answer, Found};
use super::{Engine, Solver};
use crate::board::Puzzle;
use crate::classic::lanes::{End, Feed, Sink, Start, Triads};

impl Solver {
    pub(super) fn ask_all<'a, A: Answer>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        blank: &A,
        alone: impl Fn(&Puzzle) -> A::Output,
    ) -> Vec<A::Output> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let mut answers = Vec::new();
        answers.resize_with(puzzles.len(), || None);
        if self.core.engine == Engine::Auto && blank.wants_more() {
            // Lanes do bounded work on a puzzle, so a look at the limits between slices is soon
            // enough.
            for (puzzles, answers) in puzzles.chunks(SLICE).zip(answers.chunks_mut(SLICE)) {
                if self.core.limits.check().is_err() {
                    break;
                }
                self.core.backend.search_batch(&mut Batch {
                    puzzles,
                    next: 0,
                    blank,
                    answers,
                });
            }
        }
        let or_alone = |(answer, puzzle): (Option<_>, _)| answer.unwrap_or_else(|| alone(puzzle));
        answers.into_iter().zip(puzzles).map(or_alone).collect()
    }
}

const SLICE: usize = 4096;

/// An answer stays `None` if the lanes cannot take its puzzle or give up on it.
struct Batch<'a, A: Answer> {
    puzzles: &'a [&'a Puzzle],
    next: usize,
    blank: &'a A,
    answers: &'a mut [Option<A::Output>],
}

struct Ticket<A> {
    index: usize,
    found: Found<A>,
}

impl<A: Answer> Sink for Ticket<A> {
    #[inline(always)]
    fn take(&mut self, solution: impl FnOnce() -> Triads) -> bool {
        self.found.take(solution)
    }
}

impl<A: Answer> Feed for Batch<'_, A> {
    type Sink = Ticket<A>;

    #[inline(always)]
    fn next(&mut self) -> Option<(Start, Ticket<A>)> {
        loop {
            let (index, puzzle) = (self.next, self.puzzles.get(self.next)?);
            self.next += 1;
            if let Some(clues) = puzzle.classic_clues() {
                let start = Start {
                    triads: Triads::from_clues(clues),
                    forbidden: None,
                };
                return Some((
                    start,
                    Ticket {
                        index,
                        found: Found(self.blank.clone()),
                    },
                ));
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, Ticket { index, found }: Ticket<A>, end: End) {
        self.answers[index] = match end {
            End::Exhausted => Some(found.0.finish(None)),
            End::Stopped(why) => Some(found.0.finish(Some(why))),
            End::GaveUp => None,
        };
    }
}
