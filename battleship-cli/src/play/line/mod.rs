//! Line mode: the game as questions and typed answers.

pub mod boards;
mod keyboard;
mod prompts;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use battleship_core::session::{Event, Move, Session, Stage};
use battleship_core::{Cell, Coordinates, FireError};

use super::args::Args;
use super::command::{self, Command};
use super::console::{is_capable_terminal, is_interactive};
use super::exit::Exit;
use super::hint::Hint;
use super::storage::{self, Remark, Storage};
use super::wasted::WastedShot;
use super::{chart, review, wording};
use keyboard::{Keyboard, Received};

/// Erases the screen and the lines that have scrolled off it.
const ERASE_ALL: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Enough empty lines to push a board out of sight where nothing can be erased.
const SCREENFUL: usize = 60;

/// The most unfinished battles that are listed.
const MOST_OFFERED: usize = 9;

/// Plays until the player quits, the input ends or a signal comes.
pub fn play(session: Session, storage: Storage, args: &Args) -> anyhow::Result<()> {
    let coordinates = args.display.cells.coordinates;
    let mut dialogue =
        Dialogue { session, storage, coordinates, wasted: None, text: String::new() };
    dialogue.introduce();
    if !args.choose_a_game() {
        dialogue.offer_battles();
    }
    let Some(exit) = dialogue.run().transpose() else { return Ok(dialogue.flush()?) };
    // Even a terminal that has gone away must not cost the battle.
    let kept =
        dialogue.storage.keep_or_print(&dialogue.session).map(|path| dialogue.say_kept(path));
    let flushed = dialogue.flush();
    kept?;
    exit?.finish()?;
    Ok(flushed?)
}

/// Breaks with what [`Dialogue::run`] is to return.
type Next = ControlFlow<Option<Exit>>;

struct Dialogue {
    session: Session,
    storage: Storage,
    coordinates: Coordinates,
    wasted: Option<WastedShot>,
    /// What is yet to be written. Keeping it apart lets every error be a refusal to report.
    text: String,
}

impl Dialogue {
    /// Asks and answers until `Q`, which saves the battle itself, or until it is broken off.
    fn run(&mut self) -> anyhow::Result<Option<Exit>> {
        let keyboard = Keyboard::open()?;
        loop {
            self.text += &match &self.wasted {
                Some(wasted) => wasted.question(self.coordinates),
                None => prompts::question(&self.session, self.coordinates),
            };
            self.text += " > ";
            self.flush()?;
            let received = keyboard.receive().context("standard input")?;
            if matches!(received, Received::Exit(_)) || !is_interactive() {
                // No Enter was echoed, so the prompt's line is still open.
                self.say("");
            }
            match received {
                Received::Exit(exit) => return Ok(Some(exit)),
                Received::Line(line) => match self.answer(&line, &keyboard) {
                    Ok(ControlFlow::Break(exit)) => return Ok(exit),
                    Ok(ControlFlow::Continue(())) => {}
                    Err(error) => self.say(wording::refusal(&error, self.coordinates)),
                },
            }
        }
    }

    fn say(&mut self, line: impl Display) {
        self.text += &line.to_string();
        self.text.push('\n');
    }

    fn remark(&mut self, remark: Remark) {
        let text = remark.unwrap_or_else(|error| Some(wording::trouble(&error)));
        text.inspect(|text| self.say(text));
    }

    fn flush(&mut self) -> io::Result<()> {
        // On Windows, this stream makes the console understand the erasing.
        let mut out = anstream::AutoStream::always(io::stdout().lock());
        out.write_all(std::mem::take(&mut self.text).as_bytes())?;
        out.flush()
    }

    fn answer(&mut self, line: &str, keyboard: &Keyboard) -> anyhow::Result<Next> {
        let (stage, asked) = (self.session.stage(), self.wasted.take());
        let is_fleet_ready = self.session.is_fleet_ready();
        match command::parse(line, &self.session, self.coordinates)? {
            Command::Blank if matches!(stage, Stage::HandOver(_)) => {
                self.play(Move::TakeOver)?;
            }
            // In a script, a stray empty line must not start the battle.
            Command::Blank if is_fleet_ready && is_interactive() => self.play(Move::Ready)?,
            Command::Blank | Command::Unknown => {
                self.say(self.coordinates.rename_cells(&prompts::menu(&self.session)));
            }
            Command::Comment | Command::Confirm(false) => {}
            Command::Confirm(true) => self.play(Move::Fire(WastedShot::confirmed(asked)?))?,
            Command::Help => {
                self.explain_rules();
                self.say(self.coordinates.rename_cells(prompts::COMMANDS));
            }
            Command::Hint => self.show_hint()?,
            command @ (Command::NewGame | Command::Cheat | Command::Continue(_)) => {
                let remark = self.storage.switch(&mut self.session, &command)?;
                remark.inspect(|remark| self.say(remark));
                self.say("");
                self.introduce();
            }
            Command::Review => return self.show_review(keyboard),
            Command::Forget => {
                let done = self.storage.forget_in_game(&mut self.session)?;
                self.say(done);
            }
            Command::Save(path) => self.say(self.storage.save(&self.session, path)?),
            Command::Quit => {
                let path = self.storage.leave(&self.session, &Command::Quit)?;
                self.say_kept(path);
                return Ok(ControlFlow::Break(None));
            }
            Command::Play(Move::Fire(cells)) if is_fleet_ready => self.open_fire(cells)?,
            Command::Play(Move::Fire(cells))
                if is_interactive() && matches!(stage, Stage::Aiming(_)) =>
            {
                self.wasted = WastedShot::among(&cells, &self.session, asked.as_ref());
                if self.wasted.is_none() {
                    self.play(Move::Fire(cells))?;
                }
            }
            Command::Play(action) => self.play(action)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A shot typed in place of `start` means both, if it is then this player's turn.
    fn open_fire(&mut self, cells: Vec<Cell>) -> anyhow::Result<()> {
        self.session.check_early_shots(&cells)?;
        let (expected, found) = (self.session.rules().first_volley_size(), cells.len());
        ensure!(expected == found, FireError::VolleySize { expected, found });
        self.play(Move::Ready)?;
        match self.session.stage() {
            Stage::Aiming(_) => self.play(Move::Fire(cells)),
            _ => Ok(()),
        }
    }

    fn play(&mut self, action: Move) -> anyhow::Result<()> {
        let changes_commands = matches!(action, Move::Ready | Move::Call(_) | Move::TakeOver);
        let event = command::play(&mut self.session, action)?;
        match self.session.stage() {
            Stage::HandOver(_) => self.cover_boards(),
            Stage::Toss if self.session.opponent().is_none() => self.cover_boards(),
            _ => {}
        }
        self.show(event, changes_commands);
        Ok(())
    }

    fn cover_boards(&mut self) {
        if is_capable_terminal() {
            self.text += ERASE_ALL;
        } else {
            self.text += &"\n".repeat(SCREENFUL);
        }
    }

    fn introduce(&mut self) {
        self.say(format_args!("Battleship: {}", wording::header(&self.session).join(", ")));
        self.explain_rules();
        self.remark(self.storage.greeting(&self.session));
        self.show(None, true);
    }

    fn explain_rules(&mut self) {
        self.say(wording::rules(self.session.rules()).join("\n"));
    }

    /// Lets the computer take its turn, then shows how things stand and what has happened.
    fn show(&mut self, event: Option<Event>, with_menu: bool) {
        let mut events = Vec::from_iter(event);
        events.extend(std::iter::from_fn(|| self.session.play_computer()));

        let session = &self.session;
        let (game, names, stage) = (session.game(), session.names(), session.stage());
        let mut lines = Vec::new();
        if !matches!(stage, Stage::HandOver(_) | Stage::Toss) {
            let charts: Vec<_> = session.boards().into_iter().map(|it| session.chart(it)).collect();
            lines.push(format!(
                "\n{}\n",
                boards::side_by_side(game, names, &charts, self.coordinates)
            ));
        }
        for event in &events {
            match event {
                Event::Tossed(coin) => lines.push(wording::toss(game, names, *coin)),
                Event::Fired(shots) => lines.extend(
                    shots
                        .iter()
                        .map(|&it| wording::shot(game.rules(), names, it, self.coordinates)),
                ),
                _ => {}
            }
        }
        match stage {
            Stage::Placing(player) => lines.extend(wording::crowding(game, player).map(Into::into)),
            Stage::Over => {
                lines.push(wording::ending(session).join(" "));
                lines.extend(wording::accuracy_lines(game, names));
            }
            _ => {}
        }
        if with_menu && !matches!(stage, Stage::HandOver(_) | Stage::Toss | Stage::Over) {
            lines.push(self.coordinates.rename_cells(&prompts::menu(session)));
        }
        for line in lines {
            self.say(line);
        }
        // With no event, the game was over when it was opened.
        if stage == Stage::Over && !events.is_empty() {
            self.remark(self.storage.finish(&self.session));
        }
    }

    /// Ctrl-C ends only the wait. Any other signal ends the program, as ever.
    fn show_review(&mut self, keyboard: &Keyboard) -> anyhow::Result<Next> {
        review::ensure_due(&self.session)?;
        let mut signal = None;
        let review = review::showing_progress(self.session.game(), || {
            signal = keyboard.signal();
            signal.is_none()
        });
        match signal {
            Some(exit) if exit.is_interrupt() => self.say("\nThe review is cancelled."),
            Some(exit) => return Ok(ControlFlow::Break(Some(exit))),
            None => {
                for line in review::text::by_player(&review, self.session.names(), self.coordinates)
                {
                    self.say(line.trim_end());
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show_hint(&mut self) -> anyhow::Result<()> {
        let hint = Hint::of(&self.session)?;
        let chart = self.session.chart(self.session.viewer().opponent());
        let mark = |cell| String::from_iter(chart::ascii(chart.mark(cell)));
        for line in boards::grid(&chart, self.coordinates, |cell| {
            hint.label(cell).unwrap_or_else(|| mark(cell))
        }) {
            self.say(line.trim_end());
        }
        self.say(hint.summary(self.coordinates));
        Ok(())
    }

    fn offer_battles(&mut self) {
        match &self.storage.waiting(None)[..] {
            [] => {}
            [_] => self.say("An unfinished battle is waiting: type `continue` to go on with it."),
            battles => {
                self.say(
                    "Unfinished battles are waiting: type `continue`, or `continue 2` and so on.",
                );
                for (number, path) in (1..=MOST_OFFERED).zip(battles) {
                    self.say(format_args!("  {number}  {}", storage::describe(path)));
                }
            }
        }
    }

    fn say_kept(&mut self, path: Option<PathBuf>) {
        path.inspect(|path| self.say(wording::kept(path)));
    }
}
