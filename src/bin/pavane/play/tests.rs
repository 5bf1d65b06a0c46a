//! The game on ratatui's test backend.

use pavane::constraint::{Dot, Line, Outside, Side};
use pavane::game::{Elimination, Game};
use pavane::generate::Generator;
use pavane::{Cell, Constraint, Puzzle, Rules};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;

use super::app::App;
use super::input;
use super::view::{self, Targets};
use crate::autosave::AutosaveFolder;

const EXAMPLE: &str =
    "...1..29...3.2.6......9....1....8...3...71...296.......6......3..5....1....5.4..7";
/// It needs an X-Wing.
const HARDER: &str =
    "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

struct Player {
    app: App,
    size: (u16, u16),
    folder: TempDir,
}

impl Player {
    fn of(puzzle: Puzzle) -> Player {
        let game = Game::new(puzzle.into(), Elimination::Manual);
        let folder = tempfile::tempdir().unwrap();
        let games = AutosaveFolder(Some(folder.path().join("games")));
        let app = App::with_game(game, None, Generator::new(1), &games);
        Player {
            app,
            size: (80, 24),
            folder,
        }
    }

    fn new(line: &str) -> Player {
        Player::of(line.parse().unwrap())
    }

    /// Without colour.
    fn draw(&self) -> (Buffer, Targets) {
        let (width, height) = self.size;
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut targets = Targets::default();
        let drawn = terminal.draw(|frame| targets = view::draw(frame, &self.app, false));
        (drawn.unwrap().buffer.clone(), targets)
    }

    fn screen(&self) -> String {
        let rows = self.draw().0.content;
        rows.chunks(self.size.0.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
            .collect()
    }

    fn send(&mut self, event: Event) {
        let (_, targets) = self.draw();
        input::handle(&mut self.app, &event, &targets);
    }

    fn press(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(key),
            };
            self.send(Event::Key(code.into()));
        }
        self.screen()
    }

    fn autosaves(&self) -> AutosaveFolder {
        AutosaveFolder(Some(self.folder.path().join("games")))
    }
}

#[test]
fn all_fits_80_by_24_and_is_told_apart_without_colour() {
    let mut player = Player::new(EXAMPLE);
    let screen = player.press("6l1f9");
    for part in [
        "┌",
        "┘",
        " [2] ",
        " (6) ",
        "*(1)*",
        "*[1]*",
        ">[9]<",
        "w why",
        "q quit",
        "2. enter 1 in r1c2",
        "Conflict: two 1s",
    ] {
        assert!(screen.contains(part), "{part}\n{screen}");
    }
    assert!(
        player
            .draw()
            .0
            .content
            .iter()
            .all(|cell| cell.fg == Color::Reset)
    );
    assert!(
        !player.press("u").contains('*')
            && player.press("r").contains("*(1)*")
            && !player.press("x").contains('*')
    );
    assert!(player.press("ll5").contains("r1c4 is a clue"));
}

#[test]
fn notes_are_written_filled_in_and_struck_with_their_reasons() {
    let mut player = Player::new(EXAMPLE);
    assert!(player.press("n457").contains("r1c1 457") && player.press("5").contains("r1c1 47"));
    assert!(player.press("nal").contains("r1c2 4578"));
    let screen = player.press("jh9");
    assert!(
        screen.contains("r7c1≠9") && screen.contains("r2c1 holds 9"),
        "{screen}"
    );
    assert!(player.press("klw").contains("Not 1: r1c4 holds 1."));
}

#[test]
fn hints_come_in_stages_and_finish_the_game() {
    let mut player = Player::new(HARDER);
    assert!(player.press("?").contains("Look at") && player.press("?").contains("Technique:"));
    let mut has_struck = false;
    for _ in 0..81 {
        player.press("???");
        has_struck |= player
            .draw()
            .0
            .content
            .iter()
            .any(|cell| cell.modifier.contains(Modifier::CROSSED_OUT));
        if player.press("\n").contains("Solved!") {
            break;
        }
    }
    assert!(has_struck && player.app.game.is_correct() && player.autosaves().games().is_empty());
}

#[test]
fn a_hint_points_out_a_mistake_first() {
    let mut player = Player::new(EXAMPLE);
    let (noted, screen) = (player.press("a"), player.press("4?"));
    assert!(
        screen.contains("*(4)*")
            && screen.contains("There is a mistake")
            && player.app.mistakes().len() == 1
    );
    let board = |screen: &str| {
        screen
            .lines()
            .map(|line| line.chars().take(55).collect())
            .collect::<Vec<String>>()
    };
    assert_eq!(board(&player.press("\n")), board(&noted));
    assert!(player.press("uar").contains("Did again"));
}

#[test]
fn any_grid_goes_on_any_screen_and_the_mouse_finds_its_cells() {
    for size in [4, 9, 25] {
        let mut player = Player::of(Puzzle::blank(Rules::builder(size).build().unwrap()));
        player.press("a");
        for screen in [(1, 1), (20, 5), (80, 24), (120, 40), (300, 200)] {
            (player.size, player.app.cursor) = (screen, Cell::new(size, size).unwrap());
            let (buffer, _) = player.draw();
            let Some(at) = buffer
                .area
                .positions()
                .find(|&at| buffer[at].modifier.contains(Modifier::REVERSED))
            else {
                assert_eq!(screen, (1, 1));
                continue;
            };
            let kind = MouseEventKind::Down(MouseButton::Left);
            player.send(Event::Mouse(MouseEvent {
                kind,
                column: at.x - 2,
                row: at.y,
                modifiers: KeyModifiers::NONE,
            }));
            assert_eq!(Some(player.app.cursor), Cell::new(size, size - 1));
        }
    }
}

#[test]
fn no_game_is_lost() {
    let mut player = Player::new(EXAMPLE);
    player.press("6l7u");
    let (first, kept) = (
        player.app.game.clone(),
        player.autosaves().games().remove(0),
    );
    player.press("gq");
    assert!(player.app.has_quit);
    assert_ne!(player.app.files.autosave.path().unwrap(), kept);
    assert_eq!(
        Game::load(&std::fs::read_to_string(&kept).unwrap()),
        Ok(first.clone())
    );

    assert!(player.press("o\t\n").contains("(6)") && player.app.game == first);
    assert!(player.press("ox\n").contains("Not loaded") && player.app.game == first);
}

#[test]
fn a_game_that_cannot_be_kept_is_left_only_at_the_second_asking() {
    let mut player = Player::new(EXAMPLE);
    std::fs::write(player.folder.path().join("games"), "in the way").unwrap();
    assert!(player.press("6q").contains("This game would be lost") && !player.app.has_quit);
    player.press("q");
    assert!(player.app.has_quit);
}

#[test]
fn one_game_never_writes_over_another() {
    let mut first = Player::new(EXAMPLE);
    first.press("6");
    let (autosaves, mut second) = (first.autosaves(), Player::new(EXAMPLE));
    let (game, path, _) = autosaves.latest().unwrap();
    second.app = App::with_game(game, Some(&path), Generator::new(1), &autosaves);
    first.press("l7");
    second.press("j9o\t");
    let kept: Vec<Game> = autosaves
        .games()
        .iter()
        .map(|path| Game::load(&std::fs::read_to_string(path).unwrap()).unwrap())
        .collect();
    assert!(kept.len() == 2 && kept.contains(&first.app.game) && kept.contains(&second.app.game));
    second.send(Event::Key(KeyCode::Esc.into()));
    assert!(second.press("s").contains("Save as: game-"));
}

/// A thermometer along the top left of row 1, a dot below it, and clues on all sides.
fn variant() -> Puzzle {
    let cell = |row, col| Cell::new(row, col).unwrap();
    let thermometer = Constraint::Line(Line::Thermometer, vec![cell(1, 1), cell(1, 2), cell(1, 3)]);
    let mut rules = Rules::builder(9)
        .constraint(thermometer)
        .constraint(Constraint::Dot(Dot::Ratio(2), [cell(2, 1), cell(2, 2)]));
    for side in [Side::Top(5), Side::Bottom(6), Side::Left(7), Side::Right(8)] {
        rules = rules.constraint(Constraint::Outside(Outside::XSum(21), side));
    }
    let text: String = (0..200).map(|number| format!("w{number}; ")).collect();
    Puzzle::blank(rules.build().unwrap()).with_caption("Warm\u{1b}", "Ann", &text)
}

#[test]
fn constraints_are_on_the_board_and_their_clashes_are_flagged() {
    let mut player = Player::of(variant());
    let screen = player.screen();
    for part in [
        "◉",
        "═",
        "●",
        "by Ann",
        "i rules",
        "q quit",
        "the thermometer from",
    ] {
        assert!(screen.contains(part), "{part}\n{screen}");
    }
    assert!(screen.matches("(21)").count() == 4 && !screen.contains('\u{1b}'));
    let screen = player.press("5l3");
    assert!(
        screen.contains("*5*") && screen.contains("*3*") && screen.contains("Conflict: the"),
        "{screen}"
    );
    assert!(!player.press("6").contains('*'));

    // The margins move the cells, and the mouse knows.
    let (buffer, targets) = player.draw();
    let five = buffer
        .area
        .positions()
        .find(|&at| buffer[at].symbol() == "5")
        .unwrap();
    assert_eq!(targets.cell_at(five.x, five.y), Cell::new(1, 1));
}

#[test]
fn all_the_rules_can_be_read_on_a_small_screen() {
    let mut player = Player::of(variant());
    player.size = (20, 6);
    let mut seen = player.press("i");
    for _ in 0..40 {
        seen += &player.press("]");
    }
    assert!((0..200).all(|number| seen.contains(&format!("w{number};"))));
    assert!(seen.contains("Ann") && seen.contains("bulb") && player.screen().contains("r1c3"));
    assert!(player.press("5q").contains('◉') && !player.app.has_quit);
    assert_eq!(player.app.game.history().len(), 1);
}
