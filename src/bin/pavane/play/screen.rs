//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, stdout};

use ratatui::DefaultTerminal;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;

use super::app::App;
use super::{input, view};

pub struct Screen(DefaultTerminal);

fn give_back() {
    // If the terminal has gone, there is nothing to restore.
    let _ = execute!(stdout(), DisableMouseCapture, Show);
    let _ = ratatui::try_restore();
}

/// The game is kept after every move, so a signal need only leave the terminal in order.
#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        if let Some(signal) = signals.forever().next() {
            // Holding standard output keeps the game from drawing again.
            let _held = stdout().lock();
            give_back();
            // The status by which shells report a signal.
            std::process::exit(128 + signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        #[cfg(unix)]
        give_back_on_signals()?;
        // This also leaves the screen before a panic's message is printed.
        let screen = Screen(ratatui::try_init().inspect_err(|_| give_back())?);
        execute!(stdout(), EnableMouseCapture).map(|()| screen)
    }

    pub fn play(&mut self, app: &mut App, coloured: bool) -> io::Result<()> {
        // Whether there is colour is already settled, and the terminal library would drop other
        // styles along with it.
        ratatui::crossterm::style::force_color_output(true);
        let mut targets = view::Targets::default();
        while !app.has_quit {
            let Screen(terminal) = self;
            terminal.draw(|frame| targets = view::draw(frame, app, coloured))?;
            while !input::handle(app, &event::read()?, &targets) {}
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}
