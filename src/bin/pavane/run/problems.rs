//! The inputs of `cover`, as a stream of problems.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use pavane::cover::DlxText;
use same_file::Handle;

use super::Source;
use super::input::Input;
use crate::status::Failure;

pub struct Problems {
    waiting: VecDeque<PathBuf>,
    in_all: u64,
}

/// An input's name, and its problem or else the line and cause of its fault.
pub type NamedProblem = (String, Result<DlxText, (Option<u64>, String)>);

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Problems {
    pub fn new(paths: &[PathBuf]) -> Result<Problems, Failure> {
        if paths.is_empty() && io::stdin().is_terminal() {
            return Err("no problem given: name a file in the DLX format, pipe one in, or give `-` to type it".into());
        }
        let waiting: VecDeque<PathBuf> = if paths.is_empty() {
            ["-".into()].into()
        } else {
            paths.iter().cloned().collect()
        };
        Ok(Problems {
            in_all: waiting.len() as u64,
            waiting,
        })
    }

    pub fn include(&self, file: &Handle) -> bool {
        let input = |path: &PathBuf| {
            if is_stdin(path) {
                Input::Stdin
            } else {
                Input::File(path.clone())
            }
        };
        self.waiting.iter().any(|path| input(path).is(file))
    }
}

impl Source for Problems {
    type Job = NamedProblem;

    fn take(&mut self, _: usize) -> Option<(NamedProblem, usize)> {
        let path = self.waiting.pop_front()?;
        let (name, read) = match is_stdin(&path) {
            true => ("stdin".into(), Ok(DlxText::read(io::stdin().lock()))),
            false => (
                path.display().to_string(),
                File::open(&path).map(|file| DlxText::read(BufReader::new(file))),
            ),
        };
        let problem = read
            .map_err(|error| (None, error.to_string()))
            .and_then(|text| text.map_err(|error| (error.line(), error.cause().into())));
        Some(((name, problem), 1))
    }

    fn expected(&self) -> Option<u64> {
        Some(self.in_all)
    }
}
