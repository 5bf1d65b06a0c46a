//! Line editing, history and completion.

use std::path::{Path, PathBuf};

use pavane::logic::Technique;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Helper, Result, highlight, hint, validate};

use super::language::COMMANDS;

pub struct Editor {
    lines: rustyline::Editor<Words, FileHistory>,
    history: Option<PathBuf>,
}

impl Editor {
    pub fn new() -> Result<Editor> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .auto_add_history(true);
        let mut lines = rustyline::Editor::with_config(config.max_history_size(1000)?.build())?;
        lines.set_helper(Some(Words));
        let history = crate::folders::state_file("history");
        // The prompt works as well with no history, or none that can be kept.
        let _ = history
            .as_deref()
            .and_then(Path::parent)
            .map(std::fs::create_dir_all);
        let _ = history.as_ref().map(|path| lines.load_history(path));
        Ok(Editor { lines, history })
    }

    pub fn read(&mut self, prompt: &str) -> Result<String> {
        let line = self.lines.readline(prompt)?;
        let _ = self
            .history
            .as_ref()
            .map(|path| self.lines.append_history(path));
        Ok(line)
    }
}

struct Words;

impl Completer for Words {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> Result<(usize, Vec<Pair>)> {
        let before = line[..cursor].to_ascii_lowercase();
        let typed = before.trim_start();
        let typed = typed.strip_prefix("help ").unwrap_or(typed);
        if ["save ", "load "]
            .iter()
            .any(|words| before.trim_start().starts_with(words))
        {
            return FilenameCompleter::new().complete_path(line, cursor);
        }
        let commands = COMMANDS
            .iter()
            .map(|entry| (entry.words.to_string(), entry.usage()));
        let techniques = Technique::ALL
            .iter()
            .filter(|_| typed.starts_with("use "))
            .map(|id| (format!("use {id}"), format!("use {id}")));
        let fitting = commands
            .chain(techniques)
            .filter(|(words, _)| words.starts_with(typed));
        Ok((
            cursor - typed.len(),
            fitting
                .map(|(words, display)| Pair {
                    display,
                    replacement: words + " ",
                })
                .collect(),
        ))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}
impl highlight::Highlighter for Words {}
impl validate::Validator for Words {}
impl Helper for Words {}
