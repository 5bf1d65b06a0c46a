//! Timing entrants in turn, so that a noisy machine treats them alike.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The first entrant is the one that the others are compared with.
#[derive(Default)]
pub struct Race<'a>(Vec<Entrant<'a>>);

struct Entrant<'a> {
    name: String,
    /// How many pieces of work one run does.
    pieces: usize,
    run: Box<dyn Fn() + 'a>,
}

impl<'a> Race<'a> {
    pub fn call(&mut self, name: &str, pieces: usize, run: impl Fn() + 'a) {
        self.0.push(Entrant {
            name: name.into(),
            pieces,
            run: Box::new(run),
        });
    }

    /// A whole process, with `{}` in its command standing for `file`.
    pub fn command(&mut self, command: &str, file: &'a Path, pieces: usize) {
        let script = command.replace("{}", "\"$0\"");
        self.call(command, pieces, move || {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &script])
                .arg(file)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            // Status 1 is how pavane says "not unique".
            assert!(
                matches!(shell.status().map(|status| status.code()), Ok(Some(0 | 1))),
                "`{script}` failed"
            );
        });
    }

    /// Prints each entrant's median time for a piece, and the median of its ratios to the first
    /// within a round.
    pub fn run(&self, rounds: u8) {
        let time = |entrant: &Entrant| {
            let start = Instant::now();
            (entrant.run)();
            start.elapsed().as_secs_f64() * 1e6 / entrant.pieces as f64
        };
        let rounds: Vec<Vec<f64>> = (0..rounds)
            .map(|_| self.0.iter().map(time).collect())
            .collect();
        let median = |figure: &dyn Fn(&Vec<f64>) -> f64| {
            let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        };
        for (i, entrant) in self.0.iter().enumerate() {
            let (time, ratio) = (
                median(&|round| round[i]),
                median(&|round| round[0] / round[i]),
            );
            println!("  {time:12.2} us {ratio:8.2}x  {}", entrant.name);
        }
    }
}
