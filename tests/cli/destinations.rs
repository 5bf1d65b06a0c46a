//! Where output goes, and what a file's name may promise.

use std::os::unix::fs::PermissionsExt;
use std::{fs, io};

use flate2::read::MultiGzDecoder;

use crate::shell::Shell;
use crate::support::puzzles::SOLUTION;

#[test]
fn output_to_an_open_file_is_added_to_it() {
    let shell = Shell::new();
    shell.ok("ln -s /dev/stdout near; ln -s near far");
    let ways = [
        "/dev/stdout >>log",
        "/dev/stderr 2>>log",
        "/dev/fd/1 >>log",
        "/dev/fd/3 3>>log",
        "far >>log",
        "log >>log",
        "log 2>>log",
        "/proc/self/fd/4 4>>log",
        "/proc/thread-self/fd/1 >>log",
    ];
    for way in ways {
        let log = shell.ok(&format!(
            "echo kept >log; pavane solve $P -o {way}; cat log"
        ));
        assert_eq!(log, format!("kept\n{SOLUTION}\n"), "{way}");
    }
    let shared = "{ echo a; pavane solve $P -o /dev/stdout; echo b; } >log; cat log";
    assert_eq!(shell.ok(shared), format!("a\n{SOLUTION}\nb\n"));
}

#[test]
fn a_save_is_added_to_a_log_and_a_checkpoint_is_refused() {
    let shell = Shell::new();
    shell.ok("echo kept >log");
    shell.refused(
        "pavane count $P --checkpoint /dev/stdout >>log",
        "regular file",
    );
    shell.refused("pavane solve $P -o /dev/fd/3 3<log", "cannot write");
    let log = shell.ok("echo save /dev/stdout | pavane repl $P >>log; cat log");
    assert!(log.starts_with("kept\n") && log.contains("\"turns\""));
}

#[test]
fn dangling_links_are_followed_and_loops_refused() {
    let shell = Shell::new();
    for command in [
        "pavane solve $P -o link",
        "pavane count $P --checkpoint link",
        "echo save link | pavane repl $P",
    ] {
        shell.ok("rm -rf link in; mkdir in; ln -s in/next link; ln -s real in/next");
        shell.ok(command);
        assert!(shell.path("link").is_symlink() && shell.path("in/next").is_symlink());
        assert!(!shell.read("in/real").is_empty(), "{command}");
    }
    shell.ok("ln -s b a; ln -s a b; ln -s kept to-kept");
    shell.refused("pavane solve $P -o a", "symbolic links");
    shell.refused("pavane solve $P -o new/", "directory");
    shell.refused(
        "pavane count $P --checkpoint kept -o to-kept",
        "also the checkpoint",
    );
}

#[test]
fn a_name_that_promises_something_else_is_refused() {
    let shell = Shell::new();
    for command in [
        "convert $P -o x.png",
        "convert $P -f svg -o x.pdf",
        "convert $P -f line -o x.svg",
        "generate -o x.JPG",
        "solve $P -o x.pdf",
        "rate $P -f csv -o x.xlsx",
        "check $P -o x.tar.gz",
        "check $P -o x.txt.zst",
        "dedupe $P --against missing -o x.zip",
        "sum missing -o x.parquet",
        "cover solve $X/schedule.dlx -o x.svg",
        "pack count $X/patio.pack -o x.svg",
        "pack solve $X/patio.pack -o x.pdf",
    ] {
        shell.refused(&format!("pavane {command}"), "-o takes a name");
    }
    shell.refused("pavane count $P --checkpoint x.gz", ".json");
    shell.refused("echo save x.png | pavane repl $P", ".json");
    assert_eq!(shell.ok("ls"), "");
    shell.refused("ln -s x.png link; pavane solve $P -o link", "x.png");
}

#[test]
fn a_refusal_names_every_format_and_who_writes_it() {
    let shell = Shell::new();
    let refusal = shell.run("pavane solve $P -o x.png").err;
    for (command, operand, name, start) in [
        ("convert", "$P", ".pdf", "%PDF"),
        ("generate", "--seed 1", ".pdf", "%PDF"),
        ("minimize", "$P", ".pdf", "%PDF"),
        ("shuffle", "$P", ".pdf", "%PDF"),
        ("pack solve", "$X/patio.pack", ".svg", "<svg"),
        ("explain", "$P", ".html", "<!DOCTYPE html>"),
    ] {
        assert!(
            refusal.contains(command) && refusal.contains(name),
            "{refusal}"
        );
        shell.ok(&format!("pavane {command} {operand} -o x{name}"));
        let written = shell.read(&format!("x{name}"));
        assert!(written.starts_with(start.as_bytes()), "{command}");
    }
}

#[test]
fn text_under_the_name_of_a_web_page_is_written_with_a_warning() {
    let shell = Shell::new();
    for command in ["solve $P", "convert $P", "explain $P -f line"] {
        let outcome = shell.run(&format!("pavane {command} -o x.html; cat x.html"));
        assert_eq!(outcome.code, 0);
        assert_eq!(outcome.out, shell.ok(&format!("pavane {command}")));
        assert_eq!(outcome.err.matches("x.html: this is text").count(), 1);
    }
    for command in ["solve $P -q", "explain $P", "convert $P -f svg"] {
        assert_eq!(shell.run(&format!("pavane {command} -o x.html")).err, "");
    }
}

#[test]
fn other_names_take_the_usual_output() {
    let shell = Shell::new();
    for name in ["x", "x.txt", "x.out", "x.csv", "x.json", "x.2024", ".png"] {
        let written = shell.ok(&format!("pavane solve $P -o {name}; cat {name}"));
        assert_eq!(written, format!("{SOLUTION}\n"), "{name}");
    }
    shell.ok("pavane convert $P -f pdf -o x.out");
    assert!(shell.read("x.out").starts_with(b"%PDF"));
    let resumed = "pavane count $P --checkpoint c; mv c c.zip; pavane count $P --checkpoint c.zip";
    assert_eq!(shell.ok(resumed), "1\n1\n");
}

#[test]
fn gz_is_compressed_alike_on_any_threads() {
    let shell = Shell::new();
    let command = "pavane generate -n 3000 --size 4 --seed 1 -f grid";
    shell.ok(&format!(
        "{command} --threads 1 -o a.gz; {command} --threads 3 -o b.gz"
    ));
    assert_eq!(shell.read("a.gz"), shell.read("b.gz"));
    let unpacked = |name| io::read_to_string(MultiGzDecoder::new(&*shell.read(name))).unwrap();
    assert_eq!(unpacked("a.gz"), shell.ok(command));
    for name in ["x.svg.gz", "x.svgz"] {
        shell.ok(&format!("pavane convert $P -o {name}"));
        assert!(unpacked(name).starts_with("<svg"));
    }
}

#[test]
fn the_state_folder_is_made_private_and_no_other() {
    let shell = Shell::new();
    let modes = |paths: &[&str]| -> Vec<u32> {
        let mode = |path| fs::metadata(shell.path(path)).unwrap().permissions().mode();
        paths.iter().map(|&path| mode(path) & 0o777).collect()
    };
    shell.ok("mkdir -p state/pavane/games other; touch state/pavane/games/old.json other/file");
    shell.ok("ln -s ../../other state/pavane/link; chmod -R 755 state other");
    shell.at_terminal("pavane play --resume", "");
    let ours = [
        "state/pavane",
        "state/pavane/games",
        "state/pavane/games/old.json",
    ];
    assert_eq!(modes(&ours), [0o700; 3]);
    assert_eq!(modes(&["state", "other", "other/file"]), [0o755; 3]);

    shell.ok("rm -r state");
    shell.at_terminal("umask 022; pavane repl $P", "set value 21=9\nquit\n");
    let game = shell.ok("ls state/pavane/games/*");
    assert_eq!(modes(&ours[..2]), [0o700; 2]);
    assert_eq!(modes(&["state/pavane/history", game.trim()]), [0o600; 2]);
}
