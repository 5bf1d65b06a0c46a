//! The `console` blocks of the README and docs/, run as written.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Each command of the page's `console` blocks, with the output shown under it.
fn transcripts(page: &str) -> Vec<(&str, String)> {
    let blocks = page
        .split("```console\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let mut commands: Vec<(&str, String)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => commands.push((command, String::new())),
            None => commands.last_mut().unwrap().1 += &format!("{line}\n"),
        }
    }
    commands
}

#[test]
fn the_examples_print_what_the_docs_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages: Vec<PathBuf> = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|page| page.unwrap().path())
        .collect();
    pages.push(root.join("README.md"));
    let binaries = Path::new(env!("CARGO_BIN_EXE_pavane")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut run = 0;
    for page in pages
        .iter()
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
    {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root.join("examples"), folder.path().join("examples")).unwrap();
        for (command, shown) in transcripts(&fs::read_to_string(page).unwrap()) {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .env("PATH", &path)
                .current_dir(&folder);
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert_eq!(
                printed.trim_end(),
                shown.trim_end(),
                "{}: {command}",
                page.display()
            );
            run += 1;
        }
    }
    assert!(run > 5);
}

#[test]
fn every_technique_has_its_entry() {
    let page = include_str!("../../docs/techniques.md");
    for technique in pavane::logic::Technique::ALL {
        assert!(
            page.contains(&format!(
                "| `{technique}` | {:.1} | {} |",
                technique.rating(),
                technique.description()
            )),
            "{technique}"
        );
    }
}
