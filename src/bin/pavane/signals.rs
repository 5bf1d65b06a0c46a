//! Interrupts: Ctrl-C, and the SIGTERM with which a scheduler ends a job.
//!
//! Where a handler cannot be set, the signal still ends the run, only less tidily.

use std::time::{Duration, Instant};

use pavane::Cancel;

use crate::exit::Exit;

/// `timeout` sends its signal twice. A person who presses Ctrl-C again takes longer than this.
const ECHO: Duration = Duration::from_millis(100);

fn exit() {
    std::process::exit(Exit::Interrupted.code().into());
}

/// Has an interrupt raise `cancel`, so that the run can print what it has found. A second Ctrl-C
/// ends it at once.
pub fn cancel_on_interrupt(cancel: &Cancel) {
    let (by_key, by_scheduler) = (cancel.clone(), cancel.clone());
    let mut first = None;
    let _ = ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            exit();
        }
        by_key.cancel();
    });
    on_termination(move || by_scheduler.cancel());
}

/// For a command that has nothing to print when it is interrupted.
pub fn exit_on_interrupt() {
    let _ = ctrlc::set_handler(exit);
    on_termination(exit);
}

/// A second SIGTERM is no sign of impatience, since GNU parallel, for one, sends several in a
/// row. So it is the clock that ends a run which cannot stop, as when nobody reads its output.
#[cfg(unix)]
fn on_termination(stop: impl FnOnce() + Send + 'static) {
    use std::thread;

    use signal_hook::consts::SIGTERM;
    use signal_hook::iterator::Signals;

    /// Enough to save a checkpoint on a slow disk, and less than the 30 s that Slurm allows.
    const GRACE: Duration = Duration::from_secs(10);

    let Ok(mut signals) = Signals::new([SIGTERM]) else {
        return;
    };
    // If no thread can be started, the run fails for want of its own.
    let _ = thread::Builder::new().spawn(move || {
        if signals.forever().next().is_some() {
            stop();
            thread::sleep(GRACE);
            exit();
        }
    });
}

#[cfg(not(unix))]
fn on_termination(_: impl FnOnce()) {}
