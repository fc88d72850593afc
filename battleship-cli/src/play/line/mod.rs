//! Line mode: the game as questions and typed answers.

mod keyboard;
mod prompts;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::session::{Event, Stage, rules_in_words};
use battleship_core::{Cell, Record};

use super::table::{HAND_OVER_PAUSE, News, RemoteGame, Table};
use super::{messages, storage};
use crate::review;
use crate::shared::console::{is_capable_terminal, is_interactive};
use crate::shared::exit::Exit;
use crate::shared::output::percent;
use crate::shared::{boards, names, wording};
use keyboard::{Keyboard, Received};

/// Erases the screen and the lines that have scrolled off it.
const ERASE_ALL: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Enough empty lines to push a board out of sight where nothing can be erased.
const SCREENFUL: usize = 60;

/// The most unfinished battles that are listed.
const MOST_OFFERED: usize = 9;

/// How long a script waits for the server at a time.
const SCRIPT_WAIT: Duration = Duration::from_mins(1);

/// Plays until the player quits, the input ends or a signal comes. `waiting` are the unfinished
/// battles to offer.
pub fn play(table: Table, waiting: &[PathBuf]) -> anyhow::Result<()> {
    let mut dialogue = Dialogue { table, text: String::new(), prompt: None, covered_at: None };
    let exit = dialogue.run(waiting);
    let Dialogue { table, mut text, .. } = dialogue;
    // Even a terminal that has gone away must not cost the battle.
    let farewell = table.close();
    if let Ok(Some(farewell)) = &farewell {
        text = format!("{text}{farewell}\n");
    }
    let written = write(&text);
    farewell?;
    exit?.finish()?;
    Ok(written?)
}

fn write(text: &str) -> io::Result<()> {
    // On Windows, this stream makes the console understand the erasing.
    let mut out = anstream::AutoStream::always(io::stdout().lock());
    out.write_all(text.as_bytes())?;
    out.flush()
}

struct Dialogue {
    table: Table,
    /// What is yet to be written. It goes out with the next prompt.
    text: String,
    /// The last question that was asked, without its asides.
    prompt: Option<String>,
    /// When the boards were last covered, or Enter was last pressed too soon after that.
    covered_at: Option<Instant>,
}

/// Changes to the game that are shown together, with the boards drawn once.
#[derive(Default)]
struct Changes {
    events: Vec<Event>,
    /// Whether other commands matter now, so that the line of them is worth repeating.
    has_new_commands: bool,
    is_new_game: bool,
}

impl Dialogue {
    fn run(&mut self, waiting: &[PathBuf]) -> anyhow::Result<Exit> {
        let mut keyboard = Keyboard::open()?;
        self.table.wake_by(keyboard.alarm());
        loop {
            self.table.finish_computer_turn();
            if let ControlFlow::Break(exit) = self.show_news(&keyboard) {
                return Ok(exit);
            }
            if self.prompt.is_none() {
                self.offer_battles(waiting);
            }
            self.prompt()?;
            let received = self.receive(&mut keyboard)?;
            if !matches!(received, Received::Line(_)) || !is_interactive() {
                // No Enter was echoed, so the prompt's line is still open.
                self.say("");
            }
            match received {
                Received::Exit(exit) => return Ok(exit),
                Received::Line(line) if self.is_stray_enter(&line) => {
                    self.covered_at = Some(Instant::now());
                    self.say("That came too soon. Wait a moment, and press Enter once.");
                }
                Received::Line(line) => {
                    if let ControlFlow::Break(exit) = self.obey(&line, &keyboard)? {
                        return Ok(exit);
                    }
                }
                Received::News => {}
            }
        }
    }

    /// Waits for a line, or for news that is worth breaking into the prompt for.
    fn receive(&mut self, keyboard: &mut Keyboard) -> anyhow::Result<Received> {
        loop {
            self.table.hear(Duration::ZERO);
            if self.table.has_news() {
                return Ok(Received::News);
            }
            let received = keyboard.receive().context("standard input")?;
            if !matches!(received, Received::News) {
                return Ok(received);
            }
        }
    }

    /// A script can't see whose turn it is, so its line waits for the turn, and then for the answer.
    fn obey(&mut self, line: &str, keyboard: &Keyboard) -> io::Result<ControlFlow<Exit>> {
        if !is_interactive() {
            self.table.start_for(line);
            let flow = self.wait_while(keyboard, |table, game| {
                game.is_sending() || game.is_premature(table.read(line).ok().as_ref())
            })?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
        if let Some(command) = self.table.accept(line) {
            self.table.run(command);
        }
        self.wait_while(keyboard, |_, game| game.is_sending() && !is_interactive())
    }

    /// Shows the news from a server for as long as `must_wait`.
    fn wait_while(
        &mut self,
        keyboard: &Keyboard,
        must_wait: impl Fn(&Table, &RemoteGame) -> bool,
    ) -> io::Result<ControlFlow<Exit>> {
        let is_waiting = |table: &Table| table.remote().is_some_and(|it| must_wait(table, it));
        while is_waiting(&self.table) {
            write(&std::mem::take(&mut self.text))?;
            let patience = if self.table.has_news() { Duration::ZERO } else { SCRIPT_WAIT };
            self.table.hear(patience);
            let flow = self.show_news(keyboard);
            if flow.is_break() {
                return Ok(flow);
            }
            let waiting = self.table.remote().and_then(RemoteGame::waiting);
            if let Some(waiting) = waiting.filter(|it| Some(it) != self.prompt.as_ref()) {
                self.say(&waiting);
                self.prompt = Some(waiting);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_stray_enter(&self, line: &str) -> bool {
        let is_hand_over = matches!(self.table.state().stage(), Stage::HandOver(_));
        let is_soon = self.covered_at.is_some_and(|then| then.elapsed() < HAND_OVER_PAUSE);
        is_interactive() && is_hand_over && is_soon && line.trim().is_empty()
    }

    fn say(&mut self, line: impl Display) {
        self.text += &line.to_string();
        self.text.push('\n');
    }

    /// Says a line of help, whose examples are written in `rows`.
    fn say_with_cells(&mut self, text: &str) {
        self.say(self.table.coordinates().rename_cells(text));
    }

    fn prompt(&mut self) -> io::Result<()> {
        let question = prompts::question(&self.table);
        let asides = self.table.remote().map(RemoteGame::asides).unwrap_or_default();
        let asides =
            if asides.is_empty() { String::new() } else { format!(" ({})", asides.join(", ")) };
        let text = format!("{}{question}{asides} > ", std::mem::take(&mut self.text));
        self.prompt = Some(question);
        write(&text)
    }

    fn show_news(&mut self, keyboard: &Keyboard) -> ControlFlow<Exit> {
        let mut changes: Option<Changes> = None;
        let mut is_new_game = false;
        for news in self.table.take_news() {
            if !matches!(news, News::Seated | News::Arranged | News::Event(_) | News::Status(None))
            {
                self.show_changes(changes.take());
            }
            match news {
                News::Opened => {
                    self.introduce();
                    is_new_game = true;
                }
                News::Seated => {
                    let changes = changes.get_or_insert_default();
                    changes.has_new_commands = true;
                    changes.is_new_game = is_new_game;
                }
                News::Arranged => _ = changes.get_or_insert_default(),
                News::Event(event) => {
                    let changes = changes.get_or_insert_default();
                    changes.has_new_commands |= matches!(event, Event::Tossed(_));
                    changes.events.push(event);
                }
                News::Note(_, text) | News::Status(Some(text)) => self.say(text),
                News::Status(None) => {}
                News::Invitation => self.invite(),
                News::Unknown => self.say_with_cells(&prompts::menu(&self.table)),
                News::Help => {
                    self.explain_rules();
                    self.say_with_cells(&prompts::help(&self.table));
                }
                News::Hint => self.show_hint(),
                News::Review(record) => self.show_review(&record, keyboard)?,
                News::Quit => return ControlFlow::Break(Exit::ByPlayer),
            }
        }
        self.show_changes(changes);
        ControlFlow::Continue(())
    }

    fn introduce(&mut self) {
        if self.prompt.is_some() {
            self.say("");
        }
        self.say(format_args!("Battleship: {}", self.table.header().join(", ")));
        self.explain_rules();
    }

    /// The link has a line of its own, to be copied.
    fn invite(&mut self) {
        if let Some(invitation) = self.table.remote().and_then(RemoteGame::invitation) {
            let text = format!("{}\n  {}", messages::INVITE, invitation.link);
            self.say(text);
        }
    }

    fn explain_rules(&mut self) {
        self.say(rules_in_words(self.table.state().rules()).join("\n"));
    }

    /// Shows how things stand, and what has happened.
    fn show_changes(&mut self, changes: Option<Changes>) {
        let Some(changes) = changes else { return };
        let state = self.table.state();
        let coordinates = self.table.coordinates();
        let is_covered = matches!(state.stage(), Stage::HandOver(_) | Stage::Toss)
            && self.table.remote().is_none();
        // A new game has shown no fleet yet, and its introduction should stay in sight.
        if is_covered && state.computer().is_none() && !changes.is_new_game {
            self.text += &cover();
            self.covered_at = Some(Instant::now());
        }
        let mut lines = Vec::new();
        if !is_covered {
            lines.push(format!("\n{}\n", boards::side_by_side(state, coordinates)));
        }
        for event in &changes.events {
            match event {
                Event::Tossed(coin) => lines.push(messages::toss(state, *coin)),
                Event::Fired(shots) => {
                    lines.extend(shots.iter().map(|&shot| wording::shot(state, shot, coordinates)));
                }
                _ => {}
            }
        }
        lines.extend(messages::crowding(state).map(String::from));
        if state.stage() == Stage::Over {
            lines.push(messages::ending(state, self.table.owner()).join(" "));
            lines.extend(wording::tallies(state));
        } else if changes.has_new_commands && !is_covered {
            lines.push(coordinates.rename_cells(&prompts::menu(&self.table)));
        }
        for line in lines {
            self.say(line);
        }
        self.invite();
    }

    /// Ctrl-C ends only the wait. Any other signal ends the program, as ever.
    fn show_review(&mut self, record: &Record, keyboard: &Keyboard) -> ControlFlow<Exit> {
        let mut signal = None;
        let review = review::showing_progress(&names::replay(record), || {
            signal = keyboard.signal();
            signal.is_none()
        });
        match signal {
            Some(exit) if exit.is_interrupt() => self.say("\nThe review is cancelled."),
            Some(exit) => return ControlFlow::Break(exit),
            None => {
                let names = self.table.state().names();
                for line in review::by_player(&review, names, self.table.coordinates()) {
                    self.say(line.trim_end());
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn show_hint(&mut self) {
        let state = self.table.state();
        let coordinates = self.table.coordinates();
        let hint = match state.hint() {
            Ok(hint) => hint,
            Err(error) => return self.say(wording::refusal(&error.into(), coordinates)),
        };
        let chart = state.chart(state.viewer().opponent());
        let figure = |cell| percent(hint.analysis().odds(cell), 0);
        // The cells are wider where a figure has three digits, so that a blank still follows it.
        let digits = chart.shots().untried().iter().map(|it| figure(it).len()).fold(2, usize::max);
        let width = digits + 1;
        let draw = |cell: Cell| {
            if chart.shots().is_untried(cell) {
                format!("{:>digits$} ", figure(cell))
            } else {
                format!("{:>width$}", String::from_iter(boards::ascii(chart.mark(cell))))
            }
        };
        for line in boards::grid(chart.board(), coordinates, width, draw) {
            self.say(line.trim_end());
        }
        self.say(messages::hint(&hint, coordinates));
    }

    fn offer_battles(&mut self, battles: &[PathBuf]) {
        match battles {
            [] => {}
            [_] => self.say("An unfinished battle is waiting: type `continue` to go on with it."),
            _ => {
                self.say(
                    "Unfinished battles are waiting: type `continue`, or `continue 2` and so on.",
                );
                for (number, path) in (1..=MOST_OFFERED).zip(battles) {
                    self.say(format_args!("  {number}  {}", storage::describe(path)));
                }
            }
        }
    }
}

/// What takes the last person's fleet out of sight.
fn cover() -> String {
    if is_capable_terminal() { ERASE_ALL.into() } else { "\n".repeat(SCREENFUL) }
}
