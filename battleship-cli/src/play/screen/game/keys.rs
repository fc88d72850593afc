//! What each key and click does during a game.

use battleship_core::session::{Move, Stage};
use battleship_core::{Cell, Coin, Player};

use super::{Card, GameScreen, Leaving, Pause};
use crate::play::command::Command;
use crate::shared::output::printable;
use crate::shared::screen::input::Input;

/// The most bytes that the prompt takes: enough for `save` and any path.
const LONGEST_LINE: usize = 4096;

type Outcome = anyhow::Result<Option<Leaving>>;

impl GameScreen {
    pub fn handle(&mut self, input: Input) -> Option<Leaving> {
        if let Input::Point(owner, cell) = input {
            self.point_at(owner, cell);
            return None;
        }
        if std::mem::take(&mut self.has_just_typed_hint) && input == Input::Enter {
            return None;
        }
        if self.interrupt(&input) {
            return None;
        }
        self.dispatch(input).unwrap_or_else(|error| {
            self.refuse(&error);
            None
        })
    }

    /// The owner of the board that has the cursor, if one has.
    pub(super) fn cursor_board(&self) -> Option<Player> {
        match self.state().stage() {
            Stage::Placing(player) => Some(player),
            Stage::Aiming(_) | Stage::ComputerTurn => Some(self.state().viewer().opponent()),
            // The next shot can be lined up while the other player thinks.
            Stage::Waiting if self.state().turn().is_some() => {
                self.table.owner().map(Player::opponent)
            }
            _ => None,
        }
    }

    fn point_at(&mut self, owner: Player, cell: Cell) {
        if self.cursor_board() == Some(owner) && self.state().rules().board().contains(cell) {
            self.viewports[owner].look_at(cell);
        }
    }

    /// Cuts short whatever is being shown, and returns whether that uses the input up. A player
    /// who is already typing or aiming the next shot loses no key to it.
    fn interrupt(&mut self, input: &Input) -> bool {
        let is_deliberate = !self.typed.is_empty()
            || matches!(input, Input::Command(_))
            || matches!(input, Input::Char(c) if *c != ' ');
        let is_letter = matches!(input, Input::Char('a'..='z' | 'A'..='Z'));
        let has_called = self.table.remote().is_none_or(|it| it.player() == Some(Player::One));
        let notice = self.notice.take();
        let closes_notice =
            notice.is_some_and(|it| it.is_long() || (it.is_trouble() && *input == Input::Escape));
        match (self.pause(), &self.card) {
            (_, Some(Card::Invitation)) => {
                self.card = None;
                !is_deliberate
            }
            _ if closes_notice => !is_deliberate,
            (Some(Pause::Spin(_)), _) => {
                self.spin_coin(None);
                true
            }
            // Whoever spells out `heads` has called with the first letter, and should see the coin.
            (_, Some(Card::Coin(_))) if is_letter && has_called => true,
            (_, Some(Card::Coin(_))) => {
                self.put_coin_away();
                self.await_computer();
                self.guard_hand_over();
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
                        let view = self.state().view(enemy.opponent());
                        !view.is_untried(self.viewports[enemy].focus())
                    }
                    _ => false,
                }
            }
            (Some(Pause::Covered), None) if *input == Input::Escape => false,
            (Some(Pause::LastShot | Pause::Covered), None) => {
                self.guard_hand_over();
                !is_deliberate
            }
            (Some(Pause::Odds), None) => {
                self.tick();
                false
            }
            (Some(Pause::BeforeComputerShot | Pause::FallenCoin) | None, None) => false,
        }
    }

    fn dispatch(&mut self, input: Input) -> Outcome {
        let stage = self.state().stage();
        let is_typing = !self.typed.is_empty();
        match input {
            // A stray click must not leave a battle, so it only types the letter. A second confirms.
            Input::Command("P") if self.table.is_mid_battle() && self.typed != "P" => {
                self.typed = "P".into();
            }
            Input::Command(line @ ("resign" | "call off")) if self.typed != line => {
                self.typed = line.into();
            }
            Input::Command(line) => {
                self.typed.clear();
                return self.run_line(line);
            }
            Input::Enter if is_typing => {
                let line = std::mem::take(&mut self.typed);
                return self.run_line(&line);
            }
            Input::Escape if is_typing => self.typed.clear(),
            Input::Backspace if is_typing => drop(self.typed.pop()),
            Input::Escape if self.table.question().is_some() => self.table.withdraw_question(),
            Input::Escape if !self.marks.is_empty() => self.marks.clear(),
            Input::Backspace if !self.marks.is_empty() => {
                self.marks.pop();
                self.table.withdraw_question();
            }
            Input::Escape if !self.held.is_moving_a_ship(self.state()) => {
                if self.table.remote().is_some() {
                    self.decline_to_leave();
                    return Ok(None);
                }
                let leaving = self.run(Command::Quit)?;
                return Ok(leaving.map(|_| Leaving::ToMenu));
            }
            Input::Char('?') if !is_typing => {
                self.has_just_typed_hint = true;
                return self.run(Command::Hint);
            }
            Input::Char(c) if is_typing || !Self::acts_at_once(c, stage) => self.type_char(c),
            Input::Scroll(owner, direction) => self.viewports[owner].scroll(direction),
            Input::ShiftArrow(direction) => {
                self.viewports[self.table.state().viewer()].scroll(direction);
            }
            Input::Arrow(direction) => {
                self.typed.clear();
                self.table.withdraw_question();
                let board = self.state().rules().board();
                let enemy = self.state().viewer().opponent();
                match self.cursor_board() {
                    Some(owner) => self.viewports[owner].step(direction, board),
                    None => self.viewports[enemy].scroll(direction),
                }
            }
            input => return self.act(&input, stage),
        }
        Ok(None)
    }

    fn run_line(&mut self, line: &str) -> Outcome {
        match self.table.accept(line) {
            Some(command) => self.run(command),
            None => Ok(self.show_news()),
        }
    }

    fn run(&mut self, command: Command) -> Outcome {
        if let Command::Play(Move::Fire(cells)) = command {
            return self.call(cells);
        }
        self.table.run(command);
        Ok(self.show_news())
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
        if let Some(owner) = self.cursor_board()
            && let Ok(cell) = self.table.coordinates().read_cell(&self.typed)
        {
            self.point_at(owner, cell);
        }
    }

    fn act(&mut self, input: &Input, stage: Stage) -> Outcome {
        let action = match (input, stage, self.cursor_board()) {
            (_, Stage::Placing(player), _) => {
                self.held.handle(input, self.table.state(), &mut self.viewports[player])?
            }
            (Input::Enter | Input::Char(' '), Stage::HandOver(_), _) => Some(Move::TakeOver),
            (Input::Char('t' | 'T'), Stage::Toss, _) => Some(Move::Call(Coin::Tails)),
            (Input::Char('h' | 'H'), Stage::Toss, _) => Some(Move::Call(Coin::Heads)),
            (Input::Char('v' | 'V'), Stage::Over, _) => return self.run(Command::Review),
            (Input::Enter, ..) if self.table.question().is_some() => {
                return self.run(Command::Confirm(true));
            }
            (Input::Enter, _, Some(_)) if self.is_volley_marked() => {
                Some(Move::Fire(self.marks.clone()))
            }
            (Input::Enter, _, Some(enemy)) => Some(Move::Fire(vec![self.viewports[enemy].focus()])),
            (Input::Char(' '), _, Some(enemy)) if self.state().rules().has_volleys() => {
                Some(Move::Fire(vec![self.viewports[enemy].focus()]))
            }
            (&Input::Click(owner, cell), _, Some(enemy)) if owner == enemy => {
                Some(Move::Fire(vec![cell]))
            }
            _ => None,
        };
        let Some(action) = action else { return Ok(None) };
        self.typed.clear();
        self.run(Command::Play(action))
    }
}
