//! Giving each record of a text the lines that it was read from.

use std::collections::VecDeque;

use super::record::Outbox;
use super::rows::{self, Line};
use super::{MAX_RECORD, glyphs};

#[derive(Default)]
pub struct Transcript {
    /// The lines that no record has taken, each with its number, and about how many bytes they take
    /// up.
    lines: VecDeque<(u64, Vec<u8>)>,
    weight: usize,
    /// Records that wait for the bottom of a frame.
    held: Outbox,
    /// Whether the lines before the next record may be what is left of a broken one.
    is_after_error: bool,
}

const WEIGHT_OF_A_LINE: usize = 64;

impl Transcript {
    pub fn see(&mut self, line: &[u8], number: u64) {
        while self.weight > MAX_RECORD {
            self.pop();
        }
        self.weight += line.len() + WEIGHT_OF_A_LINE;
        self.lines.push_back((number, line.to_vec()));
    }

    /// Gives the records of `out` from `start` on their text. A grid gets the labels above it, and
    /// its frame.
    pub fn annotate(&mut self, out: &mut Outbox, start: usize, has_ended: bool) {
        let mut fresh = std::mem::take(&mut self.held)
            .into_iter()
            .chain(out.split_off(start));
        while let Some(mut read) = fresh.next() {
            if let Ok(record) = &mut read {
                let (first, mut last) = (record.line(), record.last_line);
                if first < last && self.is_frame(first - 1) == Some(true) {
                    match self.is_frame(last + 1) {
                        None if !has_ended => {
                            return self.held = [read].into_iter().chain(fresh).collect();
                        }
                        is_frame => last += u64::from(is_frame == Some(true)),
                    }
                }
                let from = if first < last && !self.is_after_error {
                    0
                } else {
                    first
                };
                record.text = self.take(from, first, last).or(record.text.take());
            }
            self.is_after_error = read.is_err();
            out.push(read.map_err(
                |error| match error.line().filter(|&line| self.is_lone(line)) {
                    Some(line) => error.with_text(self.take(line, line, line)),
                    None => error,
                },
            ));
        }
    }

    /// Whether this is the newest line, and no other that is at hand may be a part of its record.
    fn is_lone(&self, number: u64) -> bool {
        let is_idle = |line: &[u8]| line.trim_ascii().is_empty() || glyphs::is_comment(line);
        self.lines.back().is_some_and(|(last, _)| *last == number)
            && self
                .lines
                .iter()
                .rev()
                .skip(1)
                .all(|(_, line)| is_idle(line))
    }

    /// `None` if that line is not at hand.
    fn is_frame(&self, number: u64) -> Option<bool> {
        let (_, line) = self
            .lines
            .get(usize::try_from(number.checked_sub(self.lines.front()?.0)?).ok()?)?;
        Some(matches!(
            rows::classify(&String::from_utf8_lossy(line)),
            Line::Frame | Line::Dashes
        ))
    }

    fn pop(&mut self) -> Option<(u64, Vec<u8>)> {
        self.lines
            .pop_front()
            .inspect(|(_, line)| self.weight -= line.len() + WEIGHT_OF_A_LINE)
    }

    /// Forgets the lines up to `last`, and joins those from `from` on, unless `first` was already
    /// forgotten.
    fn take(&mut self, from: u64, first: u64, last: u64) -> Option<Box<[u8]>> {
        let (is_whole, mut taken) = (self.lines.front()?.0 <= first, Vec::new());
        while self
            .lines
            .front()
            .is_some_and(|&(number, _)| number <= last)
        {
            taken.extend(
                self.pop()
                    .filter(|&(number, _)| number >= from)
                    .map(|(_, line)| line),
            );
        }
        is_whole.then(|| taken.join(&b'\n').into())
    }
}
