//! Writing the chunks of a run, which arrive in order, and ending the run.

use super::destination::Destination;
use super::messages::MessageLog;
use super::output::{Chunk, Deferred, Output, WRITE_SIZE};
use super::progress::Bar;
use crate::exit::{Exit, Failure};
use crate::terminal::complain;

pub struct Writer {
    /// `None` once the run is closed.
    destination: Option<Destination>,
    /// What falls short of [`WRITE_SIZE`] waits for the next [`Writer::flush`].
    unwritten: Vec<u8>,
    /// The last heading written.
    heading: Vec<u8>,
    /// What ends the output, and then the command's last word.
    footer: &'static str,
    ending: Option<Deferred>,
    /// Whether a chunk has said that none may follow it.
    is_cut_short: bool,
    log: MessageLog,
    pub bar: Bar,
    exit: Exit,
    failure: Option<Failure>,
    pub pieces_done: u64,
}

impl Writer {
    pub fn new(
        destination: Destination,
        footer: &'static str,
        ending: Option<Deferred>,
        log: MessageLog,
        bar: Bar,
    ) -> Writer {
        Writer {
            destination: Some(destination),
            unwritten: Vec::new(),
            heading: Vec::new(),
            footer,
            ending,
            is_cut_short: false,
            log,
            bar,
            exit: Exit::Answered,
            failure: None,
            pieces_done: 0,
        }
    }

    /// Nothing is written after an interrupted chunk, so that the output has no gap.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.failure.is_some()
            || self.is_cut_short
            || self.exit == Exit::Interrupted
            || self.destination.is_none()
    }

    pub fn write(&mut self, chunk: &mut Chunk) {
        if !self.is_over() {
            self.append(chunk);
        }
    }

    fn append(&mut self, chunk: &mut Chunk) {
        if !chunk.heading.is_empty() && chunk.heading != self.heading {
            self.heading.clone_from(&chunk.heading);
            self.unwritten.extend_from_slice(&self.heading);
        }
        if self.unwritten.is_empty() {
            std::mem::swap(&mut self.unwritten, &mut chunk.bytes);
        } else {
            self.unwritten.extend_from_slice(&chunk.bytes);
        }
        // A program at the other end of a pipe may be waiting for this job's answers.
        let is_due = chunk.pieces_done > 0 || self.unwritten.len() >= WRITE_SIZE;
        if is_due || !chunk.messages.is_empty() {
            self.flush();
        }
        if !chunk.messages.is_empty() && self.failure.is_none() {
            self.bar.aside(|| self.log.show(&chunk.messages));
        }
        self.exit = self.exit.max(chunk.exit);
        self.is_cut_short |= chunk.is_last;
        for deferred in chunk.deferred.drain(..) {
            self.write_deferred(deferred);
        }
        self.pieces_done += chunk.pieces_done as u64;
    }

    fn write_deferred(&mut self, deferred: Deferred) {
        self.append(&mut Output::collect(deferred));
        self.flush();
    }

    pub fn flush(&mut self) {
        if let Some(destination) = &mut self.destination
            && self.failure.is_none()
            && !self.unwritten.is_empty()
        {
            self.failure = self.bar.aside(|| destination.write(&self.unwritten)).err();
            self.unwritten.clear();
        }
    }

    pub fn fail(&mut self, failure: Failure) {
        self.failure.get_or_insert(failure);
    }

    /// Ends the output. A file is put in its place only if it is whole.
    pub fn close(&mut self, is_interrupted: bool) -> Result<Exit, Failure> {
        self.bar.clear();
        // An output that was cut short is still ended, so that what it has can be used.
        if self.failure.is_none() {
            if !self.heading.is_empty() {
                self.unwritten.extend_from_slice(self.footer.as_bytes());
            }
            if let Some(ending) = self.ending.take() {
                self.write_deferred(ending);
            }
        }
        self.flush();
        let destination = self.destination.take();
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        self.log.summarise();
        let is_partial = is_interrupted || self.is_cut_short || self.log.lost_input();
        match destination {
            Some(destination) if is_partial => {
                if let Some(message) = destination.set_aside()? {
                    complain(&message);
                }
            }
            Some(destination) => destination.commit()?,
            None => {}
        }
        Ok(if is_interrupted {
            Exit::Interrupted
        } else {
            self.exit
        })
    }
}
