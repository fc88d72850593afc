//! Every screen, driven without a terminal or a clock.

use std::ops::ControlFlow;
use std::rc::Rc;

use battleship_core::session::{Seat, Session, Setup};
use battleship_core::{Cell, Coordinates, Direction, Game, Player, Record};
use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Color;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use crate::play::args::Args;
use crate::play::start::OpenGame;
use crate::play::storage::Storage;
use crate::review::ReplayScreen;
use crate::shared::screen::canvas::{self, SMALLEST};
use crate::shared::screen::input::{self, Hotspots, Input};
use crate::shared::screen::interface::Screen;
use crate::shared::screen::theme::Look;

mod battle;
mod coordinates;
mod kept_games;
mod large_window;
mod menu;
#[cfg(unix)]
mod panic;
mod placement;
mod profiles;
mod proven_water;
mod review;
mod volleys;
mod window;

const LOOK: Look = Look { ascii: false, colour: true, animation: true };

const FLEET_ONE: &str = "B2-B6 D9-G9 E2-G2 I4-I6 E5-E6";
const FLEET_TWO: &str = "J1-J5 A9-D9 C3-E3 G6-G8 A1-B1";

/// Leaves player 1 to fire, with every kind of mark on the boards.
const SHOTS: &str = "E5 H7 C3 B4 D3 E5 E3 E6 G7 F9";

fn battle(rules: &str, shots: &str) -> Game {
    let shots = shots.replace(' ', "\n");
    format!("battleship 1\nrules {rules}\nfleet 1 {FLEET_ONE}\nfleet 2 {FLEET_TWO}\n{shots}")
        .parse()
        .unwrap()
}

fn unplaced(rules: &str) -> Game {
    Game::new(rules.parse().unwrap(), 1)
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// A screen in a window, with a data folder of its own.
struct Window<S = App> {
    screen: S,
    terminal: Terminal<TestBackend>,
    look: Look,
    folder: TempDir,
    has_quit: bool,
}

impl Window {
    fn open(game: Option<(Game, Seat)>, look: Look, coordinates: Coordinates) -> Self {
        let game = game.map(|(game, opponent)| {
            let session = Session::resume(&Record::new(game), Setup::new().against(opponent), 1);
            OpenGame::new(session.unwrap(), coordinates)
        });
        let folder = TempDir::new().unwrap();
        let storage = Self::storage(&folder, &Args::default());
        let app = App::new(game, storage.choices_after(&Args::default()), storage, look);
        Self::showing(app, look, folder)
    }

    fn storage(folder: &TempDir, args: &Args) -> Rc<Storage> {
        Rc::new(Storage::new(Some(folder.path().join("data")), args, true))
    }

    /// Closes the program, and runs it again with these flags and the same data folder.
    fn restart(self, flags: &[&str]) -> Self {
        #[derive(clap::Parser)]
        struct Flags {
            #[command(flatten)]
            args: Args,
        }
        self.screen.close().unwrap();
        let Flags { args } = clap::Parser::parse_from([&["battleship"], flags].concat());
        let storage = Self::storage(&self.folder, &args);
        let game = args.choose_a_game().then(|| storage.start(&args).unwrap());
        let app = App::new(game, storage.choices_after(&args), storage, self.look);
        Self::showing(app, self.look, self.folder)
    }

    fn menu() -> Self {
        Self::open(None, LOOK, Coordinates::Rows)
    }

    fn against_computer(game: Game) -> Self {
        Self::styled(game, LOOK)
    }

    fn styled(game: Game, look: Look) -> Self {
        Self::open(Some((game, Seat::Computer("random".into()))), look, Coordinates::Rows)
    }

    fn for_two(game: Game) -> Self {
        Self::open(Some((game, Seat::Person)), LOOK, Coordinates::Rows)
    }

    fn own_shots(&mut self) -> Vec<String> {
        let game = self.game();
        game.view(Player::One).reports().iter().map(|report| report.cell().to_string()).collect()
    }

    /// The game as it stands, got as a player would get it.
    fn game(&mut self) -> Game {
        let path = self.folder.path().join("now.txt");
        self.enter(&format!("save {}", path.display()));
        std::fs::read_to_string(path).unwrap().parse().unwrap()
    }
}

impl<S: Screen> Window<S> {
    fn showing(screen: S, look: Look, folder: TempDir) -> Self {
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        Self { screen, terminal, look, folder, has_quit: false }
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self
    }

    fn draw(&mut self) -> Option<Hotspots> {
        let mut hotspots = None;
        let paint = |frame: &mut ratatui::Frame| {
            hotspots =
                canvas::paint(frame.buffer_mut(), self.look, |canvas| self.screen.draw(canvas));
        };
        self.terminal.draw(paint).unwrap();
        hotspots
    }

    fn text(&mut self) -> String {
        self.draw();
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        let rows =
            rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn count(&mut self, wanted: &str) -> usize {
        self.text().matches(wanted).count()
    }

    /// Clicks a cell of player 2's board.
    fn click(&mut self, name: &str) -> &mut Self {
        self.press(Input::Click(Player::Two, cell(name)))
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
        self
    }

    #[track_caller]
    fn hides(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} is in:\n{text}");
        self
    }

    fn press(&mut self, input: Input) -> &mut Self {
        self.has_quit |= self.screen.handle(input) == ControlFlow::Break(());
        self
    }

    fn arrow(&mut self, direction: Direction, times: usize) -> &mut Self {
        (0..times).fold(self, |window, _| window.press(Input::Arrow(direction)))
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |window, c| window.press(Input::Char(c)))
    }

    fn enter(&mut self, line: &str) -> &mut Self {
        self.type_text(line).press(Input::Enter)
    }

    /// Clicks where `label` is last drawn.
    #[track_caller]
    fn click_on(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let spots = (0..)
            .zip(text.lines())
            .filter_map(|(y, row)| Some((row[..row.rfind(label)?].width() as u16, y)));
        let (column, row) = spots.last().unwrap_or_else(|| panic!("{label:?} is not in:\n{text}"));
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click = Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        let input = input::translate(&click, &self.draw().unwrap()).unwrap();
        self.press(input)
    }

    fn tick(&mut self) -> &mut Self {
        self.screen.tick();
        self
    }

    /// Lets every pause run out.
    fn settle(&mut self) -> &mut Self {
        while self.screen.next_tick().is_some() {
            self.tick();
        }
        self
    }
}

fn replay(game: Game) -> Window<ReplayScreen> {
    let screen = ReplayScreen::new(&Record::new(game), Coordinates::Rows, LOOK);
    Window::showing(screen, LOOK, TempDir::new().unwrap())
}

#[test]
fn a_replay_steps_forwards_and_back() {
    let mut window = replay(battle("standard", SHOTS));
    let start = window.shows("before the first shot").arrow(Direction::Left, 1).text();
    window.arrow(Direction::Right, 3).shows("*").settle().shows("C3  cruiser hit!");
    window.arrow(Direction::Left, 1).shows("Player 2's shot 1 of 5").hides("C3");
    assert_snapshot!(window.press(Input::End).arrow(Direction::Right, 1).settle().text());
    assert_eq!(window.click_on("Home").text(), start);
    assert!(window.type_text("q").has_quit);
}

#[test]
fn a_replay_ends_with_the_resignation() {
    let mut game = battle("standard", SHOTS);
    game.resign(Player::One).unwrap();
    let mut window = replay(game);
    window.hides("resigns").press(Input::End).shows("Player 1 resigns");
    window.arrow(Direction::Left, 1).shows("Player 1's shot 5 of 5").hides("resigns");
    window.arrow(Direction::Right, 1).shows("Player 1 resigns");
}
