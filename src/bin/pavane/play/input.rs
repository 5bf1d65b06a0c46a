//! What the keys and the mouse do. `footer` lists the keys for the player.

use pavane::Digit;
use pavane::game::Action;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::app::{App, Question};
use super::view::Targets;

/// How many lines of the pane a key scrolls. The wheel takes one at a time.
const LINES_PER_KEY: isize = 5;

/// Returns whether the screen must be drawn again.
pub fn handle(app: &mut App, event: &Event, targets: &Targets) -> bool {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => press(app, key, targets),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                if let Some(cell) = targets.cell_at(mouse.column, mouse.row) {
                    app.cursor = cell;
                }
            }
            MouseEventKind::ScrollUp => scroll(app, -1),
            MouseEventKind::ScrollDown => scroll(app, 1),
            _ => return false,
        },
        Event::Resize(..) => {}
        _ => return false,
    }
    app.scroll = app.scroll.min(targets.max_scroll);
    true
}

fn scroll(app: &mut App, lines: isize) {
    app.scroll = app.scroll.saturating_add_signed(lines);
}

/// Letters are digits in upper case, and commands in lower case.
fn digit(app: &App, code: KeyCode) -> Option<Digit> {
    let mut digits = app.rules().digits().iter();
    digits.find(|digit| code == KeyCode::Char(digit.symbol()))
}

fn press(app: &mut App, key: KeyEvent, targets: &Targets) {
    use KeyCode::*;
    if key.modifiers == KeyModifiers::CONTROL {
        return match key.code {
            Char('c' | 'd') => app.quit(),
            Char('u') if app.question.is_some() => app.typed.clear(),
            Char('z') => app.undo(),
            Char('y' | 'r') => app.redo(),
            _ => {}
        };
    }
    if let Some(question) = app.question.take() {
        return answer(app, question, key.code, targets.page);
    }
    match key.code {
        Left | Char('h') => app.move_cursor(0, -1),
        Down | Char('j') => app.move_cursor(1, 0),
        Up | Char('k') => app.move_cursor(-1, 0),
        Right | Char('l') => app.move_cursor(0, 1),
        Backspace | Delete | Char('x' | '0' | '.') => app.act(Action::Erase(app.cursor)),
        Char('n' | ' ') => app.is_noting = !app.is_noting,
        Char('a') => app.act(Action::FillNotes),
        Char('f') => app.question = Some(Question::Highlight),
        Char('w') => app.explain_cell(),
        Char('i') => app.show_rules(),
        Char('?') => app.ask_for_hint(),
        Enter => app.take_hint(),
        Esc => app.dismiss(),
        Char('u') => app.undo(),
        Char('r') => app.redo(),
        PageUp | Char('[') => scroll(app, -LINES_PER_KEY),
        PageDown | Char(']') => scroll(app, LINES_PER_KEY),
        Char('s') => app.ask_where_to_save(),
        Char('o') => app.ask_what_to_load(),
        Char('g') => app.start_another(),
        Char('q') => app.quit(),
        code => {
            if let Some(digit) = digit(app, code) {
                app.write(digit);
            }
        }
    }
}

/// The question stays open unless the key settles it.
fn answer(app: &mut App, question: Question, code: KeyCode, page: u16) {
    match (question, code) {
        (Question::Highlight, _) => return app.highlight = digit(app, code),
        (Question::Rules, KeyCode::Esc | KeyCode::Enter | KeyCode::Char('i' | 'q')) => {
            return app.scroll = 0;
        }
        (Question::Rules, _) => scroll(app, lines_of_rules(code, page)),
        (_, KeyCode::Esc) => return,
        (Question::SaveAs, KeyCode::Enter) => return app.save(),
        (Question::Load, KeyCode::Enter) => return app.load(),
        (Question::Load, KeyCode::Tab) => app.suggest_game(),
        (_, KeyCode::Backspace) => _ = app.typed.pop(),
        (_, KeyCode::Char(typed)) => app.typed.push(typed),
        _ => {}
    }
    app.question = Some(question);
}

/// How far a key scrolls the rules, of which `page` lines are on show.
fn lines_of_rules(code: KeyCode, page: u16) -> isize {
    use KeyCode::*;
    let page = page.max(1) as isize;
    match code {
        Up | Char('k') => -1,
        Down | Char('j') => 1,
        PageUp | Char('[') => -page,
        PageDown | Char(']' | ' ') => page,
        _ => 0,
    }
}
