//! Where the program keeps what it remembers between runs.

use std::env;
use std::path::PathBuf;

/// The path of `name` in the user's folder for application state, which need not exist yet.
pub fn state_file(name: &str) -> Option<PathBuf> {
    let folder = |variable: &str| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let base = folder("XDG_STATE_HOME").or_else(|| folder("LOCALAPPDATA"));
    Some(
        base.or_else(|| Some(env::home_dir()?.join(".local/state")))?
            .join("pavane")
            .join(name),
    )
}
