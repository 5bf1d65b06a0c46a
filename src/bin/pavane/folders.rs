//! Where the program keeps what it remembers between runs.

use std::env;
use std::path::PathBuf;

/// The path of `name` in the user's folder for application state, which need not exist yet.
pub fn state_file(name: &str) -> Option<PathBuf> {
    let base = match folder_in("XDG_STATE_HOME").or_else(|| folder_in("LOCALAPPDATA")) {
        Some(folder) => folder,
        None => env::home_dir()?.join(".local/state"),
    };
    Some(base.join("pavane").join(name))
}

/// The folder that an environment variable names. As XDG asks, a relative path does not count.
fn folder_in(variable: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env::var_os(variable)?);
    path.is_absolute().then_some(path)
}
