//! Where answers go: standard output, or a file that appears only when it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use crate::exit::Failure;

pub struct Destination {
    name: String,
    stream: Stream,
}

enum Stream {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    Staged {
        file: File,
        staging: TempPath,
        target: PathBuf,
    },
}

impl Destination {
    /// Standard output, or the file at `path` unless that `is_input`.
    pub fn open(
        path: Option<&Path>,
        is_input: impl Fn(&Handle) -> bool,
    ) -> Result<Destination, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            // Appending to an input would feed it without end.
            let is_file = |out: &Handle| out.as_file().metadata().is_ok_and(|out| out.is_file());
            if Handle::stdout().is_ok_and(|out| is_file(&out) && is_input(&out)) {
                return Err("standard output is also an input; write to another file".into());
            }
            return Ok(Destination {
                name: String::new(),
                stream: Stream::Stdout,
            });
        };
        let name = path.display().to_string();
        if path.is_file() && Handle::from_path(path).is_ok_and(|file| is_input(&file)) {
            return Err(format!("{name} is also an input; write to another file").into());
        }
        let stream = Stream::to(path).map_err(|error| Failure::writing(&name, &error))?;
        Ok(Destination { name, stream })
    }

    /// Has the file at `path` hold `text`, whole or not at all.
    pub fn replace(path: &Path, text: &str) -> Result<(), Failure> {
        let mut destination = Destination::open(Some(path), |_| false)?;
        destination.write(text.as_bytes())?;
        destination.commit()
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = match &mut self.stream {
            Stream::Stdout => return crate::terminal::print(bytes),
            Stream::Direct(file) | Stream::Staged { file, .. } => file.write_all(bytes),
        };
        written.map_err(|error| Failure::writing(&self.name, &error))
    }

    fn has_content(&self) -> bool {
        matches!(&self.stream, Stream::Staged { file, .. } if file.metadata().is_ok_and(|file| file.len() > 0))
    }

    /// Puts the file in its place.
    pub fn commit(self) -> Result<(), Failure> {
        let Stream::Staged {
            file,
            staging,
            target,
        } = self.stream
        else {
            return Ok(());
        };
        let placed = file.sync_all().and_then(|()| Ok(staging.persist(target)?));
        placed.map_err(|error| Failure::writing(&self.name, &error))
    }

    /// Leaves the target as it was, and says where what was written has gone.
    pub fn set_aside(self) -> Option<String> {
        let has_content = self.has_content();
        let Stream::Staged { staging, .. } = self.stream else {
            return None;
        };
        let mut message = format!("{} was not written", self.name);
        if has_content && let Ok(kept) = staging.keep() {
            message += &format!("; the output so far is in {}", kept.display());
        }
        Some(message)
    }
}

impl Stream {
    fn to(path: &Path) -> io::Result<Stream> {
        let existing = fs::metadata(path).ok();
        if let Some(existing) = &existing {
            // Opening it also asks for the permission that a rename would get round.
            let file = File::options().write(true).open(path)?;
            if !existing.is_file() {
                return Ok(Stream::Direct(file));
            }
        }
        // Through a symbolic link, it is the file behind it that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let (Some(folder), Some(name)) = (target.parent(), target.file_name()) else {
            return Err(io::ErrorKind::InvalidFilename.into());
        };
        let prefix: String = name
            .to_string_lossy()
            .chars()
            .take(40)
            .chain(['.'])
            .collect();
        let staged = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".partial")
            .make_in(folder, |at| File::create_new(at));
        let (file, staging) = staged
            .map_err(|error| io::Error::from(error.kind()))?
            .into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Stream::Staged {
            file,
            staging,
            target,
        })
    }
}
