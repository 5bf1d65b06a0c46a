//! Line editing, history and completion.

use std::path::PathBuf;

use rustyline::completion::{Completer, Pair};
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Helper, Result, highlight, hint, validate};

use super::language::COMMANDS;

pub struct Editor {
    lines: rustyline::Editor<Words, FileHistory>,
    history: Option<PathBuf>,
}

impl Editor {
    pub fn new() -> Result<Editor> {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let mut lines = rustyline::Editor::with_config(config.max_history_size(1000)?.build())?;
        lines.set_helper(Some(Words));
        let history = crate::folders::state_file("history");
        // The prompt works as well with no history, or none that can be kept.
        let _ = history.as_ref().map(|path| lines.load_history(path));
        Ok(Editor { lines, history })
    }

    pub fn read(&mut self, prompt: &str) -> Result<String> {
        let line = self.lines.readline(prompt)?;
        let _ = self.history.as_ref().map(|path| self.lines.append_history(path));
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
        let fitting = COMMANDS.iter().filter(|entry| entry.words.starts_with(typed));
        let pairs = fitting.map(|entry| Pair { display: entry.usage(), replacement: format!("{} ", entry.words) });
        Ok((cursor - typed.len(), pairs.collect()))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}
impl highlight::Highlighter for Words {}
impl validate::Validator for Words {}
impl Helper for Words {}
