//! What is laid over the boards, or shown in their place: help, the toss and the hand-over.

use std::cmp::Reverse;

use battleship_core::{Coin, Phase, Player};
use ratatui::layout::Offset;
use ratatui::text::{Line, Span, Text};

use super::{GameScreen, Pause};
use crate::play::messages;
use crate::shared::screen::canvas::{self, Canvas, SMALLEST};
use crate::shared::screen::input::Input;
use crate::shared::screen::{reports, theme};
use crate::shared::wording;
use battleship_core::session::{Hull, Mark, rules_in_words};

const WIDE: u16 = SMALLEST.width - 4;

const PLACING_KEYS: [(&str, &str); 6] = [
    ("Place", "click, or arrows and Enter, or type the ends: B3-B7"),
    ("Rotate", "Space or the right button"),
    ("Pick up", "click a ship, or Tab, or Backspace over it"),
    ("Take off", "Delete; C clears the board"),
    ("At random", "R fills in the rest; again for a new layout"),
    ("Start", "Enter, once every ship is placed"),
];

const FIRING_KEYS: [(&str, &str); 2] = [
    ("Fire", "click, or arrows and Enter, or type the cell: B7"),
    ("Scroll", "the wheel; Shift and arrows for your own board"),
];

const HINT_KEYS: (&str, &str) = ("Hint", "? lays the odds over the enemy board; ** is certain");

const VOLLEY_KEYS: (&str, &str) =
    ("Volley", "click, Space or type to mark and unmark; Enter fires");

const FORGET_KEYS: (&str, &str) = ("Forget", "type forget to clear the computer's memory of you");

const OTHER_KEYS: [(&str, &str); 3] = [
    ("Save", "Ctrl-S, or type save and a file name"),
    ("Leave", "P new game, Q quit, Esc menu; type resign to give up"),
    LETTERS,
];

const REMOTE_KEYS: [(&str, &str); 3] = [
    ("End", "type resign, or call off before the first shot"),
    ("Leave", "Q; the same command brings you back to your seat"),
    LETTERS,
];

const LETTERS: (&str, &str) = ("", "Letters wait for Enter, as they may begin a cell.");

/// The most reports that the hand-over repeats. Of a longer turn, it takes those that did most.
const RECAP: usize = 5;

impl GameScreen {
    pub(super) fn draw_help(&self, canvas: &mut Canvas) {
        let is_placing = self.state().phase() == Phase::Placement;
        let mut text: Text = rules_in_words(self.state().rules()).into_iter().collect();
        text.push_line("");
        for (action, how) in self.keys_to_explain(is_placing) {
            let action = Span::styled(format!("{action:<11}"), theme::ACCENT);
            let how = Span::raw(self.table.coordinates().rename_cells(how));
            text.push_line(vec![action, how]);
        }
        if !is_placing {
            let marks = [
                (Mark::Water, "water"),
                (Mark::ProvenWater, "no ship"),
                (Mark::Miss, "miss"),
                (Mark::Hit, "hit"),
                (Mark::Sunk, "sunk"),
                (Mark::Ship(Hull::Boat), "ship"),
            ];
            let legend = marks.into_iter().flat_map(|(mark, meaning)| {
                let tile =
                    canvas.look.tile(mark).map(|(c, style)| Span::styled(c.to_string(), style));
                tile.into_iter().chain([format!(" {meaning}  ").into()])
            });
            text.extend([Line::default(), legend.collect()]);
            text.push_line("Fleets: ▪ whole   ✖ hit   ▫ not told");
        }
        let wrapped = text.iter().filter(|line| line.width() > WIDE.into()).count();
        let area = canvas.card("Help", WIDE, (text.height() + wrapped) as u16);
        canvas.paragraph(area, text);
    }

    fn keys_to_explain(&self, is_placing: bool) -> Vec<(&'static str, &'static str)> {
        let state = self.state();
        let mut keys = if is_placing { PLACING_KEYS.to_vec() } else { FIRING_KEYS.to_vec() };
        if !is_placing && state.rules().has_volleys() {
            keys.push(VOLLEY_KEYS);
        }
        if !is_placing && state.has_hints() {
            keys.push(HINT_KEYS);
        }
        if state.computer().is_some_and(|it| it.games_remembered.is_some()) {
            keys.push(FORGET_KEYS);
        }
        keys.extend(if self.table.remote().is_some() { REMOTE_KEYS } else { OTHER_KEYS });
        keys
    }

    /// A notice that is too long for the prompt's line.
    pub(super) fn draw_long_notice(canvas: &mut Canvas, text: &Span) {
        let area = canvas.card("Note", WIDE, text.width() as u16 / WIDE + 3);
        canvas.paragraph(area, text.clone());
    }

    /// The coin before the call, in the air, or as it fell.
    pub(super) fn draw_toss(&self, canvas: &mut Canvas, fallen: Option<Coin>) {
        const FACE_WIDTHS: [u16; 4] = [13, 7, 2, 7];
        let names = self.state().names();
        let (face, width, caption) = match (self.pause(), fallen) {
            (Some(Pause::Spin(frames)), _) => {
                let face = [Coin::Heads, Coin::Tails][usize::from(frames + 2) / 4 % 2];
                (face.to_string(), FACE_WIDTHS[usize::from(frames) % 4], String::new())
            }
            (_, Some(coin)) => {
                (coin.to_string(), FACE_WIDTHS[0], messages::toss(self.state(), coin))
            }
            (_, None) => {
                ("?".into(), FACE_WIDTHS[0], format!("{}, heads or tails?", names[Player::One]))
            }
        };
        let area = canvas.card("The toss", 56, 9);
        let coin = canvas::centered(area, width, 5).offset(Offset::new(0, -1));
        canvas.put(coin, canvas::frame(theme::ACCENT));
        if usize::from(width) >= face.len() + 2 {
            canvas.put(
                canvas::row(coin, 2),
                Line::from(Span::styled(face.to_uppercase(), theme::ACCENT)).centered(),
            );
        }
        canvas.put(canvas::row(area, 7), Line::styled(caption, theme::STRONG).centered());
    }

    pub(super) fn draw_hand_over(&self, canvas: &mut Canvas, player: Player) {
        let names = self.state().names();
        let shots = self.state().history();
        let last_turn = shots.iter().rev().take_while(|shot| shot.player() != player).count();
        let mut recap = shots[shots.len() - last_turn..].to_vec();
        if last_turn > RECAP {
            recap.sort_by_key(|shot| Reverse(reports::damage(shot.report())));
            recap.truncate(RECAP);
        }

        let mut text = Text::from(Line::default());
        for &shot in &recap {
            text.push_line(wording::shot(self.state(), shot, self.table.coordinates()));
        }
        if last_turn > RECAP {
            text.push_line(format!("And {} more.", last_turn - RECAP));
        }
        if !recap.is_empty() {
            text.push_line("");
        }
        text.extend([
            Line::styled(format!("Pass the keyboard to {}.", names[player]), theme::STRONG),
            Line::styled(format!("No looking, {}.", names[player.opponent()]), theme::FAINT),
        ]);
        let area = canvas.card("Hand over", WIDE, text.height() as u16 + 3);
        canvas.put(area, text.centered());
        canvas.buttons(
            canvas::row(area, area.height - 2),
            [("Enter", "show my board", Input::Enter)],
        );
    }
}
