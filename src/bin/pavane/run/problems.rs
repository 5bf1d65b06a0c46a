//! The inputs of `cover` and `pack`, as a stream of problems.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pavane::format::ReadError;
use same_file::Handle;

use super::input::Input;
use super::source::Source;
use crate::exit::Failure;

pub struct Problems<R> {
    waiting: VecDeque<Input>,
    in_all: u64,
    /// Reads a problem from its bytes, which may be those of a file.
    read: R,
}

/// An input's name, and its problem.
pub type NamedProblem<P> = (String, Result<P, ReadError>);

impl<R> Problems<R> {
    pub fn new(paths: &[PathBuf], read: R) -> Result<Problems<R>, Failure> {
        let mut waiting: VecDeque<Input> = paths.iter().map(|path| Input::at(path)).collect();
        if waiting.is_empty() {
            if io::stdin().is_terminal() {
                return Err(
                    "no problem given: name a file, pipe one in, or give `-` to type it".into(),
                );
            }
            waiting.push_back(Input::Stdin);
        }
        Ok(Problems {
            in_all: waiting.len() as u64,
            waiting,
            read,
        })
    }

    pub fn include(&self, file: &Handle) -> bool {
        self.waiting.iter().any(|input| input.is(file))
    }
}

impl<P, R> Source for Problems<R>
where
    R: Fn(&mut dyn BufRead, Option<&Path>) -> Result<P, ReadError> + Send + 'static,
{
    type Job = NamedProblem<P>;

    fn take(&mut self, _: usize) -> Option<(NamedProblem<P>, usize)> {
        let input = self.waiting.pop_front()?;
        let name = input.name();
        let path = match &input {
            Input::File(path) => Some(path.clone()),
            _ => None,
        };
        let problem = (self.read)(&mut input.open(Arc::default()), path.as_deref());
        Some(((name, problem), 1))
    }

    fn expected(&self) -> Option<u64> {
        Some(self.in_all)
    }
}
