//! Messages about single records, which end in a summary rather than a flood.

use crate::terminal::complain;

/// This many messages of each kind are shown in full.
pub const SHOWN: u64 = 20;

/// A kind of message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    BadInput,
    BadRecord,
    Clash,
    Cover,
    GaveUp,
    Multiple,
    NotMinimal,
    Omitted,
    Overlap,
    Summary,
    Timeout,
    Unfit,
    WrongSolution,
}

impl Note {
    const ALL: [Note; 13] = {
        use Note::*;
        [
            BadInput,
            BadRecord,
            Clash,
            Cover,
            GaveUp,
            Multiple,
            NotMinimal,
            Omitted,
            Overlap,
            Summary,
            Timeout,
            Unfit,
            WrongSolution,
        ]
    };

    fn is_error(self) -> bool {
        matches!(self, Note::BadInput | Note::BadRecord | Note::GaveUp)
    }

    fn summary(self) -> &'static str {
        match self {
            Note::BadInput => "inputs could not be read",
            Note::BadRecord => "records could not be read",
            Note::Clash => "puzzles have clashing clues",
            Note::Cover => "items or options are of no use",
            Note::Multiple => "puzzles have more than one solution",
            Note::Omitted => "records did not fit the format whole",
            Note::WrongSolution => "stated solutions are wrong",
            Note::Unfit => "puzzles are not of a kind that this is for",
            Note::NotMinimal => "puzzles may have spare clues",
            Note::Overlap => "records are also in the other set",
            Note::GaveUp | Note::Summary => "messages",
            Note::Timeout => "records ran out of time",
        }
    }
}

/// The messages of one job. Only those that may be shown are put into words.
#[derive(Default)]
pub struct Jottings {
    counts: [u64; Note::ALL.len()],
    texts: Vec<(Note, String)>,
}

impl Jottings {
    #[inline]
    pub fn add(&mut self, note: Note, text: impl FnOnce() -> String) {
        self.counts[note as usize] += 1;
        if self.counts[note as usize] <= SHOWN {
            self.texts.push((note, text()));
        }
    }
}

/// The messages of a whole run.
pub struct Notes {
    quiet: bool,
    counts: [u64; Note::ALL.len()],
}

impl Notes {
    pub fn new(quiet: bool) -> Notes {
        Notes {
            quiet,
            counts: Default::default(),
        }
    }

    fn is_wanted(&self, note: Note) -> bool {
        note.is_error() || !self.quiet
    }

    pub fn show(&mut self, jottings: &Jottings) {
        let mut seen = self.counts;
        for (note, text) in &jottings.texts {
            seen[*note as usize] += 1;
            if seen[*note as usize] <= SHOWN && self.is_wanted(*note) {
                complain(text);
            }
        }
        self.counts
            .iter_mut()
            .zip(jottings.counts)
            .for_each(|(count, more)| *count += more);
    }

    /// Whether some input could not be read to its end.
    pub fn lost_input(&self) -> bool {
        self.counts[Note::BadInput as usize] > 0
    }

    pub fn summarise(&self) {
        for (note, count) in Note::ALL.into_iter().zip(self.counts) {
            if count > SHOWN && self.is_wanted(note) {
                complain(&format!(
                    "{count} {}; the first {SHOWN} are named above",
                    note.summary()
                ));
            }
        }
    }
}
