//! How the title screen looks.

use std::path::PathBuf;

use battleship_core::session::{self, Seat, rules_in_words};
use battleship_core::strategy::Level;
use battleship_core::{Coordinates, Direction, Player};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};

use super::{Field, Menu, Notice, profile};
use crate::play::choices::Mode;
use crate::play::{messages, storage};
use crate::shared::screen::canvas::{self, Button, Canvas};
use crate::shared::screen::input::Input;
use crate::shared::screen::theme;
use crate::shared::wording;

const TITLE: &str = "\
█▀▄ ▄▀▄ ▀█▀ ▀█▀ █   █▀▀ ▄▀▀ █ █ █ █▀▄
█▀▄ █▀█  █   █  █   █▀   ▀▄ █▀█ █ █▀\u{20}
▀▀  ▀ ▀  ▀   ▀  ▀▀▀ ▀▀▀ ▀▀  ▀ ▀ ▀ ▀  ";

const ASCII_TITLE: &str = "\
_|_|__
\\__ B A T T L E S H I P __/
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~";

const STORY: &str = "\
The fog came down on the strait at dusk, and it has not lifted.
Somewhere in it a fleet lies at anchor, listening for your engines.
You have a chart, a pencil and the guns. Find them first.";

const WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 12;
const VALUE_WIDTH: u16 = 26;

/// The rows for the fields and the notes under them, which the smallest window has just room for.
const BODY_HEIGHT: u16 = 14;
const MOST_BODY_HEIGHT: u16 = 16;

/// How many of the finished games are listed at once.
const MOST_LISTED: usize = 4;

impl Menu {
    pub fn draw(&self, canvas: &mut Canvas) {
        let fields = self.fields();
        let spare = canvas.area().height - canvas::SMALLEST.height;
        let body_height = MOST_BODY_HEIGHT.min(BODY_HEIGHT + spare);
        let fields_height = fields.len() as u16 + u16::from(spare > 0 || fields.len() < 7);
        let heights = [3, 4, fields_height, body_height - fields_height, 1];
        let [title, story, field_rows, notes, buttons] =
            canvas::centered(canvas.area(), WIDTH, heights.iter().sum())
                .layout(&Layout::vertical(heights.map(Constraint::Length)));
        let art = if canvas.look.ascii { ASCII_TITLE } else { TITLE };
        canvas.put(title, Text::styled(art, theme::SEA).centered());

        let name = self.choices.name();
        let has_profile = self.choices.mode == Mode::AgainstComputer;
        let stored = has_profile.then(|| self.storage.profile(&name));
        let shows_results =
            stored.as_ref().is_some_and(|it| profile::draw(canvas, story, &name, it));
        if !shows_results {
            canvas.put(story, Text::styled(STORY, theme::FAINT.italic()).centered());
        }
        for (place, &field) in fields.iter().enumerate() {
            self.draw_field(canvas, canvas::row(field_rows, place as u16), place, field);
        }
        let remembered = stored.and_then(Result::ok).map(|it| it.memory().len());
        let notes = Rect { x: notes.x + 2, width: notes.width - 2, ..notes };
        canvas.paragraph(notes, self.notes(remembered));
        canvas.buttons(buttons, self.buttons(remembered));
    }

    fn buttons(&self, remembered: Option<usize>) -> Vec<Button> {
        let enter = match self.field {
            Field::Continue => "continue",
            Field::Review => "review",
            _ => "start",
        };
        let mut buttons = vec![
            ("Enter", enter, Input::Enter),
            ("↑↓", "choose", Input::Arrow(Direction::Down)),
            ("←→", "change", Input::Arrow(Direction::Right)),
        ];
        if remembered > Some(0) {
            buttons.push(("^F", "forget", Input::Forget));
        }
        buttons.push(("Esc", "quit", Input::Escape));
        buttons
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, place: usize, field: Field) {
        let widths = [LABEL_WIDTH, 2, VALUE_WIDTH - 4, 3, area.width];
        let mut x = area.x;
        let [label_area, left, value_area, right, aside_area] = widths.map(|width| {
            x += width;
            Rect { x: x - width, width, ..area }.intersection(area)
        });
        let is_selected = field == self.field;
        let (pointer, style) =
            if is_selected { ("►", theme::ACCENT) } else { (" ", theme::FAINT) };
        canvas.put(label_area, Span::styled(format!("{pointer} {}", field.label()), style));
        canvas.put(aside_area, Span::styled(self.aside(field), theme::FAINT));
        canvas.clickable(area, Input::Field(place, None));

        let value_style = if is_selected { theme::STRONG } else { theme::PLAIN };
        let mut line = Line::styled(self.value(field), value_style);
        if is_selected && self.is_typing && field.is_typed() {
            line.push_span(Span::styled("_", theme::ACCENT));
        }
        if let Field::Name(player) = field
            && self.choices.names[player].is_empty()
        {
            line.push_span(Span::styled(self.usual_name(player), theme::FAINT));
        }
        let arrows = match (field, self.games(field)) {
            (Field::Name(_), _) | (_, [_]) => vec![],
            (_, []) => vec![(left, "◄", Direction::Left), (right, "►", Direction::Right)],
            // A game's description runs over the right arrow's place.
            (_, [..]) => vec![(left, "◄", Direction::Right)],
        };
        canvas.put(value_area.union(aside_area), line);
        for (spot, arrow, way) in arrows {
            canvas.put(spot, Span::styled(arrow, style));
            canvas.clickable(spot, Input::Field(place, Some(way)));
        }
    }

    /// The games that a field chooses among, from the one on offer.
    fn games(&self, field: Field) -> &[PathBuf] {
        match field {
            Field::Continue => &self.unfinished,
            Field::Review => &self.finished,
            _ => &[],
        }
    }

    fn value(&self, field: Field) -> String {
        let choices = &self.choices;
        match field {
            Field::Continue | Field::Review => storage::describe(&self.games(field)[0]),
            Field::Name(player) => choices.names[player].clone(),
            Field::Mode => String::from(match choices.mode {
                Mode::AgainstComputer => "against the computer",
                Mode::TwoPlayers => "two players",
                Mode::Solo => "solo",
            }),
            Field::Preset if choices.custom_rules.is_some() => format!("custom {}", choices.preset),
            Field::Preset => choices.preset.to_string(),
            Field::Board => choices.board.clone(),
            Field::Opponent => choices.opponent.clone(),
            Field::Hints => if choices.hints { "on" } else { "off" }.into(),
            Field::Coordinates => choices.coordinates.to_string(),
        }
    }

    /// A remark to go beside a field.
    fn aside(&self, field: Field) -> &'static str {
        let peeks = || self.way_of_playing().is_some_and(|(_, peeks)| peeks);
        match field {
            Field::Opponent if peeks() => "it peeks at your fleet",
            _ if field != self.field => "",
            Field::Name(_) => "type a name",
            Field::Mode if cfg!(feature = "online") => "two computers: battleship host",
            Field::Board => "or type a size, such as 9x7",
            Field::Opponent => "or type a name",
            Field::Coordinates => "what a cell's letter names",
            _ => "",
        }
    }

    fn usual_name(&self, player: Player) -> &'static str {
        let seat =
            if self.choices.mode == Mode::TwoPlayers { Seat::Person } else { Seat::default() };
        seat.usual_name(player)
    }

    fn way_of_playing(&self) -> Option<(&'static str, bool)> {
        session::describe(&self.choices.opponent, self.choices.preset).ok()
    }

    /// What goes under the fields. `remembered` is how many of the player's games `expert` knows.
    fn notes(&self, remembered: Option<usize>) -> Text<'_> {
        match (&self.notice, self.field) {
            (Some(Notice::Refusal(refusal)), _) => Text::styled(refusal, theme::FIRE),
            (Some(Notice::Done(done)), _) => Text::styled(done, theme::GOOD),
            (Some(Notice::ConfirmForget), _) => {
                let name = self.choices.name();
                let question =
                    format!("Ctrl-F again makes expert forget {name}.\nWins and losses are kept.");
                Text::styled(question, theme::ACCENT)
            }
            (None, Field::Continue) => Text::from(match self.unfinished.len() {
                1 => "Enter goes on with your unfinished battle. Go down for a new one.".into(),
                count => {
                    format!(
                        "{count} battles are unfinished: ← and → choose one, and Enter goes on."
                    )
                }
            }),
            (None, Field::Review) => self.list_finished(),
            (None, _) => self.explain_game(remembered),
        }
    }

    fn list_finished(&self) -> Text<'_> {
        let count = self.finished.len();
        if count == 1 {
            return "Enter reviews your finished game.".into();
        }
        let advice = format!("{count} games are kept: ← and → choose one, and Enter reviews it.");
        let mut text = Text::from(advice);
        for (place, path) in self.finished.iter().take(MOST_LISTED).enumerate() {
            let (pointer, style) =
                if place == 0 { ('►', theme::PLAIN) } else { (' ', theme::FAINT) };
            text.push_line(Line::styled(format!("{pointer} {}", storage::describe(path)), style));
        }
        text
    }

    /// The rules of the chosen game and the opponent's way of playing, or why there is no game.
    fn explain_game(&self, remembered: Option<usize>) -> Text<'_> {
        let rules = match self.choices.rules() {
            Ok(rules) => rules,
            Err(error) => {
                return Text::styled(wording::refusal(&error, Coordinates::Rows), theme::WRECK);
            }
        };
        let opponent = self.choices.opponent.trim();
        let mut notes: Text = rules_in_words(&rules).into_iter().collect();
        if self.choices.mode == Mode::AgainstComputer
            && !rules.is_solo()
            && let Some((way, _)) = self.way_of_playing()
        {
            notes.push_line(Line::styled(format!("{opponent}: {way}"), theme::FAINT));
        }
        let expert = Level::Expert.name();
        if let Some(games) = remembered
            && opponent.eq_ignore_ascii_case(expert)
        {
            let key = if games > 0 { " Ctrl-F forgets." } else { "" };
            notes.push_line(messages::memory(expert, games, &self.choices.name()) + key);
        }
        notes
    }
}

impl Field {
    fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Name(Player::One) => "Name",
            Self::Name(Player::Two) => "Rival",
            Self::Mode => "Game",
            Self::Preset => "Rules",
            Self::Board => "Board",
            Self::Opponent => "Opponent",
            Self::Hints => "Hints",
            Self::Coordinates => "Letters",
            Self::Review => "Review",
        }
    }

    fn is_typed(self) -> bool {
        matches!(self, Self::Name(_) | Self::Board | Self::Opponent)
    }
}
