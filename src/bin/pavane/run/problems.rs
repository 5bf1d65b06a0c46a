//! The inputs of `cover`, as a stream of problems.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use pavane::cover::DlxText;
use pavane::format::ReadError;
use same_file::Handle;

use super::input::Input;
use super::source::Source;
use crate::exit::Failure;

pub struct Problems {
    waiting: VecDeque<Input>,
    in_all: u64,
}

/// An input's name, and its problem.
pub type NamedProblem = (String, Result<DlxText, ReadError>);

impl Problems {
    pub fn new(paths: &[PathBuf]) -> Result<Problems, Failure> {
        let mut waiting: VecDeque<Input> = paths.iter().map(|path| Input::at(path)).collect();
        if waiting.is_empty() {
            if io::stdin().is_terminal() {
                return Err(
                    "no problem given: name a file in the DLX format, pipe one in, \
                            or give `-` to type it"
                        .into(),
                );
            }
            waiting.push_back(Input::Stdin);
        }
        Ok(Problems {
            in_all: waiting.len() as u64,
            waiting,
        })
    }

    pub fn include(&self, file: &Handle) -> bool {
        self.waiting.iter().any(|input| input.is(file))
    }
}

impl Source for Problems {
    type Job = NamedProblem;

    fn take(&mut self, _: usize) -> Option<(NamedProblem, usize)> {
        let input = self.waiting.pop_front()?;
        let name = input.name();
        let problem = DlxText::read(input.open(Arc::default()));
        Some(((name, problem), 1))
    }

    fn expected(&self) -> Option<u64> {
        Some(self.in_all)
    }
}
