//! The lines under the boards, which say what is going on and what can be done.

use battleship_core::Coin;
use battleship_core::session::{Move, Stage};
use ratatui::text::Span;

use super::{Card, GameScreen, Pause};
use crate::play::command::{self, Command};
use crate::play::screen::canvas::Button;
use crate::play::screen::input::Input;
use crate::play::screen::theme;
use crate::play::wording;

impl GameScreen {
    pub(super) fn status(&self) -> Span<'static> {
        let (session, names) = (&self.session, self.session.names());
        let Stage::Placing(player) = session.stage() else {
            let mut turn = wording::turn(session.game(), names).unwrap_or_default();
            if !self.marks.is_empty() {
                turn = format!("{turn}: {} marked", self.marks.len());
            }
            let is_waiting = session.stage() == Stage::ComputerTurn;
            return Span::styled(turn, if is_waiting { theme::PLAIN } else { theme::STRONG });
        };
        let text = match (self.crowding, self.held.ship(session)) {
            (Some(warning), _) => return Span::styled(warning, theme::FIRE),
            (None, Some(ship)) => format!("{}, place the {}", names[player], ship.name()),
            (None, None) => format!("The fleet is ready, {}", names[player]),
        };
        Span::styled(text, theme::STRONG)
    }

    /// What Enter would do now.
    pub(super) fn advice(&self) -> Span<'static> {
        let advice = match self.session.stage() {
            _ if !self.typed.is_empty() => self.meaning_of_typed(),
            _ if matches!(self.pause(), Some(Pause::Odds)) => "Working out the odds",
            _ if let Some(wasted) = &self.wasted => {
                return Span::styled(wasted.question(self.look.coordinates), theme::FIRE);
            }
            Stage::Aiming(_) if self.is_volley_marked() => {
                "Enter fires the volley; a click or Space unmarks a cell"
            }
            Stage::Aiming(_) | Stage::ComputerTurn if let Some(hint) = &self.hint => {
                return Span::raw(hint.summary(self.look.coordinates));
            }
            Stage::Placing(_) => match (self.misplacement(), self.held.ship(&self.session)) {
                (Some(misplacement), _) => return Span::styled(misplacement, theme::WRECK),
                (None, Some(_)) => "Click, use the arrows and Enter, or type its ends",
                (None, None) => "Enter starts; click a ship or press Tab to move one",
            },
            Stage::Aiming(_) if self.session.game().volley_size() > 1 => {
                let more = self.session.game().volley_size() - self.marks.len();
                let advice =
                    format!("Mark {more} more: click, use the arrows and Space, or type them");
                return Span::styled(advice, theme::FAINT);
            }
            Stage::Aiming(_) => "Click a cell, use the arrows and Enter, or type it",
            _ => "",
        };
        Span::styled(advice, theme::FAINT)
    }

    fn meaning_of_typed(&self) -> &'static str {
        match command::parse(&self.typed, &self.session, self.look.coordinates) {
            Ok(Command::Help) => "Enter shows the help",
            Ok(Command::NewGame) if self.session.is_mid_battle() => {
                "Enter keeps this battle for later, and starts a new one"
            }
            Ok(Command::NewGame) => "Enter starts a new game",
            Ok(Command::Quit) if self.session.is_mid_battle() => "Enter saves the battle and quits",
            Ok(Command::Quit) => "Enter quits",
            Ok(Command::Play(Move::Resign)) => "Enter gives up this game",
            Ok(Command::Confirm(true)) if self.wasted.is_some() => "Enter fires",
            Ok(Command::Review) => "Enter reviews the game",
            Ok(Command::Forget) => "Enter makes the expert forget your games",
            Ok(Command::Save(_)) => "Enter saves",
            Ok(Command::Play(Move::Fill)) => "Enter places ships at random",
            Ok(Command::Play(Move::Clear)) => "Enter clears the board",
            Ok(Command::Play(Move::Fire(cells)))
                if cells.len() < self.session.game().volley_size() =>
            {
                "Enter marks or unmarks"
            }
            Ok(Command::Play(Move::Fire(_))) => "Enter fires",
            Ok(Command::Play(Move::Place(..) | Move::PlaceFleet(_))) => "Enter places it",
            _ => "",
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let command = |key, action, command| (key, action, Input::Command(command));
        let play = |key, action, it| command(key, action, Command::Play(it));
        let (help, save) =
            (command("H", "help", Command::Help), command("^S", "save", Command::Save(None)));
        let (menu, quit) = (("Esc", "menu", Input::Escape), command("Q", "quit", Command::Quit));
        let (random, clear) = (play("R", "random", Move::Fill), play("C", "clear", Move::Clear));
        match (&self.card, self.session.stage()) {
            (Some(Card::Help | Card::Coin(_)), _) => vec![("Enter", "go on", Input::Other)],
            (_, Stage::Placing(_)) if self.held.ship(&self.session).is_some() => {
                let rotate = ("Space", "rotate", Input::RightClick);
                vec![rotate, ("Tab", "next ship", Input::Tab), random, clear, help, quit]
            }
            (_, Stage::Placing(_)) => {
                vec![play("Enter", "start", Move::Ready), random, clear, help, menu, quit]
            }
            (_, Stage::Toss) => {
                vec![
                    play("H", "heads", Move::Call(Coin::Heads)),
                    play("T", "tails", Move::Call(Coin::Tails)),
                    quit,
                ]
            }
            _ if self.wasted.is_some() => vec![
                command("Enter", "fire anyway", Command::Confirm(true)),
                command("Esc", "don't", Command::Confirm(false)),
                help,
                quit,
            ],
            _ if self.is_volley_marked() => {
                vec![
                    ("Enter", "fire the volley", Input::Enter),
                    ("Esc", "unmark all", Input::Escape),
                    help,
                    quit,
                ]
            }
            (_, Stage::HandOver(_)) => vec![help, save, menu, quit],
            (_, Stage::Over) => vec![
                command("V", "review", Command::Review),
                command("P", "rematch", Command::NewGame),
                save,
                menu,
                quit,
            ],
            _ => {
                let hint = self.session.has_hints().then(|| command("?", "hint", Command::Hint));
                let new_game = command("P", "new game", Command::NewGame);
                hint.into_iter().chain([help, save, new_game, menu, quit]).collect()
            }
        }
    }
}
