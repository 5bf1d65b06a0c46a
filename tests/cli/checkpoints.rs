//! `--checkpoint` and `pavane sum`.

use std::fs;

use crate::running::pavane;
use crate::support::puzzles::EXAMPLE;

/// It has 5 covers.
const PROBLEM: &str = "A B C\nA\nB\nC\nA B\nB C\nA C\nA B C\n";

#[test]
fn shards_are_summed_from_reports_and_checkpoints() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["1", "2"].map(|name| folder.path().join(name).display().to_string());
    let blank = ".".repeat(16);
    for (command, input, total) in [
        (&["cover", "count"][..], PROBLEM, "5\n"),
        (&["count"], &blank, "288\n"),
    ] {
        let count = |more: &[&str]| pavane(&[command, more].concat(), input);
        count(&["--shard", "1/2", "-f", "json", "-o", &first]);
        let line = count(&["--shard", "2/2", "--checkpoint", &second]).out;
        assert_eq!(line, count(&["--shard", "2/2"]).out);
        assert_eq!(pavane(&["sum", &first, &second], "").out, total);

        let short = pavane(&["sum", &first], "");
        assert_eq!(
            (short.code, &*short.out, &*short.err),
            (2, "", "pavane: shard 2/2 is missing\n")
        );
        assert!(pavane(&["sum"], &line).err.contains("bare number"));
        fs::remove_file(&second).unwrap();
    }
}

#[test]
fn a_file_that_is_refused_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    let name = path.to_str().unwrap();
    assert_eq!(
        pavane(&["cover", "count", "--checkpoint", name], PROBLEM).out,
        "5\n"
    );
    let text = fs::read_to_string(&path).unwrap();
    for (content, more, cause) in [
        (&*text, &[][..], "another problem"),
        (&text[..90], &[], "cut short"),
        (EXAMPLE, &[], "not a checkpoint"),
        (&text, &["-o", name], "also the checkpoint"),
        (&text, &[EXAMPLE], "more than one record"),
    ] {
        fs::write(&path, content).unwrap();
        let refused = pavane(
            &[&["count", "--checkpoint", name, EXAMPLE], more].concat(),
            "",
        );
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains(cause),
            "{}",
            refused.err
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    // This count would never end.
    let nowhere = folder.path().join("no/such").display().to_string();
    let refused = pavane(&["count", "--checkpoint", &nowhere], &".".repeat(625));
    assert!(refused.code == 2 && refused.err.contains("cannot write"));
}

#[test]
#[cfg(unix)]
fn sigterm_prints_the_count_so_far() {
    use crate::running::{finish, start};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    let mut child = start(&[
        "count",
        &".".repeat(144),
        "--checkpoint",
        path.to_str().unwrap(),
    ]);
    while !path.exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let signal = format!("kill -TERM {}", child.id());
    std::process::Command::new("sh")
        .args(["-c", &signal])
        .status()
        .unwrap();
    let stopped = finish(child);
    assert!(stopped.code == 130 && stopped.out.ends_with("+\n"));
    assert!(pavane::Checkpoint::load(&fs::read_to_string(&path).unwrap()).is_ok());
}
