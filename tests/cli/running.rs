//! Running the binary.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

pub fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pavane"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().expect("killed by a signal"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn pavane(args: &[&str], input: &str) -> Outcome {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_string());
    // The command need not read it all.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    finish(child)
}
