//! What each key and click does during a game.

use battleship_core::session::{Move, Stage};
use battleship_core::{Cell, Coin, Player};

use super::{Card, GameScreen, Leaving, Notice, Pause};
use crate::play::command::{self, Command};
use crate::play::screen::input::Input;
use crate::play::screen::interface::Screen;
use crate::play::wording;
use crate::shared::output::printable;

/// The most bytes that the prompt takes: enough for `save` and any path.
const LONGEST_LINE: usize = 4096;

type Outcome = anyhow::Result<Option<Leaving>>;

impl GameScreen {
    pub fn handle(&mut self, input: Input) -> Option<Leaving> {
        if let Some(review) = &mut self.review {
            if review.handle(input).is_break() {
                self.review = None;
            }
            return None;
        }
        if let Input::Point(owner, cell) = input {
            self.point_at(owner, cell);
            return None;
        }
        if self.interrupt(&input) {
            return None;
        }
        let outcome = self.dispatch(input);
        outcome.inspect_err(|error| self.refuse(error)).ok()?
    }

    /// The owner of the board that has the cursor, if one has.
    pub(super) fn cursor_board(&self) -> Option<Player> {
        match self.session.stage() {
            Stage::Placing(player) => Some(player),
            Stage::Aiming(_) | Stage::ComputerTurn => Some(self.session.viewer().opponent()),
            _ => None,
        }
    }

    fn point_at(&mut self, owner: Player, cell: Cell) {
        if self.cursor_board() == Some(owner) && self.session.rules().board().contains(cell) {
            self.viewports[owner].look_at(cell);
        }
    }

    /// Cuts short whatever is being shown, and returns whether that uses the input up. A player
    /// who is already typing or aiming the next shot loses no key to it.
    fn interrupt(&mut self, input: &Input) -> bool {
        let is_deliberate = !self.typed.is_empty()
            || matches!(input, Input::Command(_))
            || matches!(input, Input::Char(c) if *c != ' ');
        let notice = self.notice.take();
        match (self.pause(), &self.card) {
            _ if notice.is_some_and(|it| it.is_long() || *input == Input::Escape) => !is_deliberate,
            (Some(Pause::Spin(_)), _) => {
                self.pause = None;
                true
            }
            // Whoever spells out `heads` has called with the first letter, and should see the coin.
            (_, Some(Card::Coin(_))) if matches!(input, Input::Char('a'..='z' | 'A'..='Z')) => true,
            (_, &Some(Card::Coin(coin))) => {
                let result = wording::toss(self.session.game(), self.session.names(), coin);
                (self.card, self.notice) = (None, Some(Notice::done(result)));
                self.await_computer();
                !is_deliberate
            }
            (_, Some(Card::Help)) => {
                self.card = None;
                self.await_computer();
                !is_deliberate
            }
            (Some(Pause::Explosion(_)), None) => {
                self.show_explosion(None);
                match (input, self.cursor_board()) {
                    _ if is_deliberate => false,
                    (Input::Escape, _) | (_, None) => true,
                    (Input::Enter, Some(enemy)) => {
                        let view = self.session.game().view(enemy.opponent());
                        !view.is_untried(self.viewports[enemy].focus())
                    }
                    _ => false,
                }
            }
            (Some(Pause::LastShot), None) => {
                self.pause = None;
                !is_deliberate
            }
            (Some(Pause::Odds), None) => {
                self.tick();
                false
            }
            (Some(Pause::BeforeComputerShot) | None, None) => false,
        }
    }

    fn dispatch(&mut self, input: Input) -> Outcome {
        let (stage, is_typing) = (self.session.stage(), !self.typed.is_empty());
        match input {
            // A stray click must not leave a battle, so it only types the letter. A second confirms.
            Input::Command(Command::NewGame)
                if self.session.is_mid_battle() && self.typed != "P" =>
            {
                self.typed = "P".into();
            }
            Input::Command(command) => {
                self.typed.clear();
                return self.run_command(command);
            }
            Input::Enter if is_typing => {
                let line = std::mem::take(&mut self.typed);
                return self.run_command(command::parse(
                    &line,
                    &self.session,
                    self.look.coordinates,
                )?);
            }
            Input::Escape if is_typing => self.typed.clear(),
            Input::Backspace if is_typing => drop(self.typed.pop()),
            Input::Escape if self.wasted.is_some() => self.wasted = None,
            Input::Escape if !self.marks.is_empty() => self.marks.clear(),
            Input::Backspace if !self.marks.is_empty() => {
                self.marks.pop();
                self.wasted = None;
            }
            Input::Escape if !self.held.is_moving_a_ship(&self.session) => {
                return self.leave(|_| Leaving::ToMenu);
            }
            Input::Char('?') if !is_typing => return self.run_command(Command::Hint),
            Input::Char(c) if is_typing || !Self::acts_at_once(c, stage) => self.type_char(c),
            Input::Scroll(owner, direction) => self.viewports[owner].scroll(direction),
            Input::ShiftArrow(direction) => self.viewports[self.session.viewer()].scroll(direction),
            Input::Arrow(direction) => {
                self.typed.clear();
                self.wasted = None;
                let board = self.session.rules().board();
                match self.cursor_board() {
                    Some(owner) => self.viewports[owner].step(direction, board),
                    None => self.viewports[self.session.viewer().opponent()].scroll(direction),
                }
            }
            input => return self.act(&input, stage),
        }
        Ok(None)
    }

    /// Letters wait for Enter wherever they could begin a cell.
    fn acts_at_once(c: char, stage: Stage) -> bool {
        c == ' '
            || (stage == Stage::Toss && "hHtT".contains(c))
            || (stage == Stage::Over && "vV".contains(c))
    }

    fn type_char(&mut self, c: char) {
        if self.typed.len() < LONGEST_LINE {
            self.typed += &printable(&c.to_string());
        }
        if let Some((owner, cell)) =
            self.cursor_board().zip(self.look.coordinates.read_cell(&self.typed).ok())
        {
            self.point_at(owner, cell);
        }
    }

    fn act(&mut self, input: &Input, stage: Stage) -> Outcome {
        let action = match (input, stage, self.cursor_board()) {
            (_, Stage::Placing(player), _) => {
                self.held.handle(input, &self.session, &mut self.viewports[player])?
            }
            (Input::Enter | Input::Char(' '), Stage::HandOver(_), _) => Some(Move::TakeOver),
            (Input::Char('t' | 'T'), Stage::Toss, _) => Some(Move::Call(Coin::Tails)),
            (Input::Char('h' | 'H'), Stage::Toss, _) => Some(Move::Call(Coin::Heads)),
            (Input::Char('v' | 'V'), Stage::Over, _) => return self.run_command(Command::Review),
            (Input::Enter, ..) if self.wasted.is_some() => {
                return self.run_command(Command::Confirm(true));
            }
            (Input::Enter, _, Some(_)) if self.is_volley_marked() => {
                Some(Move::Fire(self.marks.clone()))
            }
            (Input::Enter, _, Some(enemy)) => Some(Move::Fire(vec![self.viewports[enemy].focus()])),
            (Input::Char(' '), _, Some(enemy)) if self.session.rules().has_volleys() => {
                Some(Move::Fire(vec![self.viewports[enemy].focus()]))
            }
            (&Input::Click(owner, cell), _, Some(enemy)) if owner == enemy => {
                Some(Move::Fire(vec![cell]))
            }
            _ => None,
        };
        let Some(action) = action else { return Ok(None) };
        self.typed.clear();
        self.run_command(Command::Play(action))
    }
}
