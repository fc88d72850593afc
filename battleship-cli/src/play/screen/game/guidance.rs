//! The lines under the boards, which say what is going on and what can be done.

use battleship_core::session::{Move, Stage};
use ratatui::text::Span;

use super::{GameScreen, Pause};
use crate::play::command::Command;
use crate::play::messages;
use crate::shared::screen::canvas::Button;
use crate::shared::screen::input::Input;
use crate::shared::screen::theme;
use crate::shared::wording;

impl GameScreen {
    pub(super) fn status(&self) -> Span<'static> {
        match self.table.remote() {
            Some(game) => Self::distant_status(game, self.usual_status()),
            None => self.usual_status(),
        }
    }

    fn usual_status(&self) -> Span<'static> {
        let state = self.state();
        let names = state.names();
        let Stage::Placing(player) = state.stage() else {
            let mut turn = wording::turn(state).unwrap_or_default();
            if !self.marks.is_empty() {
                turn = format!("{turn}: {} marked", self.marks.len());
            }
            let is_waiting = state.stage() == Stage::ComputerTurn;
            return Span::styled(turn, if is_waiting { theme::PLAIN } else { theme::STRONG });
        };
        let text = match (self.crowding, self.held.ship(state)) {
            (Some(warning), _) => return Span::styled(warning, theme::FIRE),
            (None, Some(ship)) => format!("{}, place the {}", names[player], ship.name()),
            (None, None) => format!("The fleet is ready, {}", names[player]),
        };
        Span::styled(text, theme::STRONG)
    }

    /// What Enter would do now.
    pub(super) fn advice(&self) -> Span<'static> {
        let advice = match self.state().stage() {
            _ if !self.typed.is_empty() => self.meaning_of_typed(),
            _ if self.is_inviting() => "",
            _ if matches!(self.pause(), Some(Pause::Odds)) => "Working out the odds",
            _ if let Some(question) = self.table.question() => {
                return Span::styled(question, theme::FIRE);
            }
            Stage::Aiming(_) if self.is_volley_marked() => {
                "Enter fires the volley; a click or Space unmarks a cell"
            }
            Stage::Aiming(_) if let Some(hint) = &self.hint => {
                return Span::raw(messages::hint(hint, self.table.coordinates()));
            }
            Stage::Placing(_) => match (self.misplacement(), self.held.ship(self.state())) {
                (Some(misplacement), _) => return Span::styled(misplacement, theme::WRECK),
                (None, Some(_)) => "Click, use the arrows and Enter, or type its ends",
                (None, None) => "Enter starts; click a ship or press Tab to move one",
            },
            Stage::Aiming(_) if self.state().volley_size() > 1 => {
                let more = self.state().volley_size().saturating_sub(self.marks.len());
                let advice =
                    format!("Mark {more} more: click, use the arrows and Space, or type them");
                return Span::styled(advice, theme::FAINT);
            }
            Stage::Aiming(_) => "Click a cell, use the arrows and Enter, or type it",
            // The ending or the coin has taken the status line's place.
            Stage::Over | Stage::Toss if self.table.remote().is_some() => return self.status(),
            _ => "",
        };
        Span::styled(advice, theme::FAINT)
    }

    fn meaning_of_typed(&self) -> &'static str {
        let is_remote = self.table.remote().is_some();
        let is_over = self.state().stage() == Stage::Over;
        match self.table.read(&self.typed) {
            Ok(Command::Help) => "Enter shows the help",
            Ok(Command::NewGame) if is_remote && is_over => "Enter asks for a rematch",
            Ok(Command::Quit) if is_remote && !is_over => "Enter leaves; you can come back",
            Ok(Command::NewGame | Command::Forget) if is_remote => "",
            Ok(Command::Save(_) | Command::Review) if is_remote && !is_over => "",
            Ok(Command::Play(Move::Fire(_))) if self.state().stage() == Stage::Waiting => "",
            Ok(Command::Play(Move::CallOff)) if is_remote => "Enter ends the game with no winner",
            Ok(Command::Invite) if is_remote => "Enter shows the invitation",
            Ok(Command::NewGame) if self.table.is_mid_battle() => {
                "Enter keeps this battle for later, and starts a new one"
            }
            Ok(Command::NewGame) => "Enter starts a new game",
            Ok(Command::Quit) if self.table.is_mid_battle() => "Enter saves the battle and quits",
            Ok(Command::Quit) => "Enter quits",
            Ok(Command::Play(Move::Resign)) => "Enter gives up this game",
            Ok(Command::Confirm(true)) if self.table.question().is_some() => "Enter fires",
            Ok(Command::Review) => "Enter reviews the game",
            Ok(Command::Forget) => "Enter makes the expert forget your games",
            Ok(Command::Save(_)) => "Enter saves",
            Ok(Command::Play(Move::Fill)) => "Enter places ships at random",
            Ok(Command::Play(Move::Clear)) => "Enter clears the board",
            Ok(Command::Play(Move::Fire(cells))) if cells.len() < self.state().volley_size() => {
                "Enter marks or unmarks"
            }
            Ok(Command::Play(Move::Fire(_))) => "Enter fires",
            Ok(Command::Play(Move::Place(..) | Move::PlaceFleet(_))) => "Enter places it",
            _ => "",
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        match self.table.remote() {
            Some(game) => self.distant_buttons(game, self.usual_buttons()),
            None => self.usual_buttons(),
        }
    }

    fn usual_buttons(&self) -> Vec<Button> {
        let typing = |key, action, line| (key, action, Input::Command(line));
        let help = typing("H", "help", "help");
        let save = typing("^S", "save", "save");
        let quit = typing("Q", "quit", "quit");
        let random = typing("R", "random", "random");
        let clear = typing("C", "clear", "clear");
        let menu = ("Esc", "menu", Input::Escape);
        match self.state().stage() {
            _ if self.card.is_some() => vec![("Enter", "go on", Input::Other)],
            Stage::Placing(_) if self.held.ship(self.state()).is_some() => {
                let rotate = ("Space", "rotate", Input::RightClick);
                vec![rotate, ("Tab", "next ship", Input::Tab), random, clear, help, quit]
            }
            Stage::Placing(_) => {
                vec![typing("Enter", "start", "start"), random, clear, help, menu, quit]
            }
            Stage::Toss => vec![typing("H", "heads", "heads"), typing("T", "tails", "tails"), quit],
            _ if self.table.question().is_some() => {
                vec![
                    typing("Enter", "fire anyway", "yes"),
                    typing("Esc", "don't", "no"),
                    help,
                    quit,
                ]
            }
            _ if self.is_volley_marked() => {
                let fire = ("Enter", "fire the volley", Input::Enter);
                vec![fire, ("Esc", "unmark all", Input::Escape), help, quit]
            }
            Stage::HandOver(_) => vec![help, save, menu, quit],
            Stage::Over => {
                vec![typing("V", "review", "review"), typing("P", "rematch", "P"), save, menu, quit]
            }
            _ => {
                let mut buttons = vec![help, save, typing("P", "new game", "P"), menu, quit];
                if self.state().has_hints() {
                    buttons.insert(0, typing("?", "hint", "hint"));
                }
                buttons
            }
        }
    }
}
