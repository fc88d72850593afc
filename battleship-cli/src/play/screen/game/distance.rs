//! What a game on a server adds to the screen: news that comes by itself, and the invitation.

use std::time::Duration;

use battleship_core::session::Stage;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::{Card, GameScreen, Leaving, Notice};
use crate::play::connection::Invitation;
use crate::play::messages;
use crate::play::table::RemoteGame;
use crate::shared::screen::canvas::{self, Button, Canvas};
use crate::shared::screen::input::Input;
use crate::shared::screen::theme;

const WIDEST_STATUS: usize = canvas::SMALLEST.width as usize - 2;

impl GameScreen {
    /// Shows what has come from the server. A notice is then out of date, but for one on a card,
    /// which may not have been read yet.
    pub fn hear(&mut self) -> Option<Leaving> {
        let before = self.situation();
        self.table.hear(Duration::ZERO);
        if self.situation() != before {
            self.notice.take_if(|notice| !notice.is_long());
        }
        self.show_news()
    }

    fn situation(&self) -> (Stage, Option<String>) {
        (self.state().stage(), self.table.remote().and_then(RemoteGame::waiting))
    }

    /// Whether the invitation is up. A terminal lets text be selected only if it keeps the mouse.
    pub fn is_inviting(&self) -> bool {
        self.invitation_on_show().is_some()
    }

    /// It is shown on request, and to a host who has nothing left to do but wait.
    pub(super) fn invitation_on_show(&self) -> Option<&Invitation> {
        let is_wanted = match self.card {
            Some(Card::Invitation) => true,
            Some(_) => false,
            None => self.state().stage() == Stage::Waiting,
        };
        self.table.remote()?.invitation().filter(|_| is_wanted)
    }

    /// It has no frame, which would be copied with a link that takes two rows.
    pub(super) fn draw_invitation(&self, canvas: &mut Canvas, invitation: &Invitation) {
        let window = canvas.area();
        let area = canvas::centered(window, window.width, 16);
        canvas.put(canvas::row(area, 0), Line::styled(messages::INVITE, theme::STRONG).centered());
        let link = Text::styled(invitation.link.as_str(), theme::ACCENT);
        let link = if link.width() <= area.width.into() { link.centered() } else { link };
        canvas.paragraph(Rect { y: area.y + 2, height: 2, ..area }, link);

        let mut text = Text::styled("Waiting for a friend to join.", theme::STRONG);
        if matches!(self.state().stage(), Stage::Placing(_)) {
            text.push_span(" You can place your ships meanwhile.");
        }
        text.push_line("");
        text.extend(self.notice.iter().filter(|it| it.is_long()).map(|it| it.0.clone()));
        text.extend(invitation.advice.iter().map(|it| Line::styled(it.as_str(), theme::FAINT)));
        let below = Rect { y: area.y + 4, height: area.height - 4, ..area };
        canvas.paragraph(below.inner(Margin::new(2, 0)), text.centered());
    }

    /// Puts the link in the header's place while the host places ships, and says whether it did.
    pub(super) fn draw_link(&self, canvas: &mut Canvas, header: Rect) -> bool {
        let invitation = self.table.remote().and_then(RemoteGame::invitation);
        let Some(invitation) = invitation.filter(|_| !self.is_inviting()) else { return false };
        let row = Rect { y: header.y, height: 1, ..canvas.area() };
        let link = invitation.link.as_str();
        let room = usize::from(row.width).checked_sub(link.width());
        let label =
            ["Invite a friend: ", "Invite: ", ""].into_iter().find(|it| Some(it.len()) <= room);
        let text = match label {
            Some(label) => {
                vec![Span::styled(label, theme::FAINT), Span::styled(link, theme::ACCENT)].into()
            }
            None => Line::styled("Type invite for the link to send your friend", theme::ACCENT),
        };
        canvas.put(row, text.centered());
        canvas.clickable(row, Input::Command("invite"));
        true
    }

    /// The usual status, or what is awaited, with the clock and the other player's absence.
    pub(super) fn distant_status(game: &RemoteGame, usual: Span<'static>) -> Span<'static> {
        if let Some(trouble) = game.trouble() {
            return Span::styled(trouble, theme::FIRE);
        }
        let main = game.waiting().map_or(usual, |waiting| Span::styled(waiting, theme::PLAIN));
        let asides = game.asides().join(" · ");
        let text = match main.content.trim_end_matches('.') {
            _ if asides.is_empty() => return main,
            "" => asides,
            // Long names must not push the clock out of sight.
            start => {
                let room = WIDEST_STATUS.saturating_sub(asides.width() + " · ".width());
                format!("{} · {asides}", shortened(start, room))
            }
        };
        Span::styled(text, main.style)
    }

    /// `buttons` without those that lead to another game or show a fleet, and with the ways to end.
    pub(super) fn distant_buttons(
        &self,
        game: &RemoteGame,
        mut buttons: Vec<Button>,
    ) -> Vec<Button> {
        let state = self.state();
        let is_playing = game.player().is_some();
        let is_over = state.stage() == Stage::Over;
        buttons.retain(|&(_, action, _)| match action {
            "menu" | "new game" => false,
            "save" => state.winner().is_some(),
            "review" => !state.history().is_empty(),
            "rematch" => is_playing && game.room().has_joined(),
            "hint" => matches!(state.stage(), Stage::Aiming(_)),
            _ => true,
        });
        if is_playing && !is_over && self.card.is_none() && state.stage() == Stage::Waiting {
            let word = if game.can_call_off() { "call off" } else { "resign" };
            buttons.insert(buttons.len() - 1, (word, "to end the game", Input::Command(word)));
        }
        buttons
    }

    /// A stray Esc would leave the other player waiting, and there is no menu to go back to.
    pub(super) fn decline_to_leave(&mut self) {
        self.notice = Some(Notice(Span::raw("To leave the game, type Q and press Enter.")));
    }
}

/// `text` without as many of its first words as keep it from fitting in `room` columns. What is
/// awaited comes last.
fn shortened(mut text: &str, room: usize) -> &str {
    while text.width() > room
        && let Some((_, rest)) = text.split_once(' ')
    {
        text = rest;
    }
    text
}
