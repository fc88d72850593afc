//! How the title screen looks.

use battleship_core::{Coordinates, Direction, Level, Player, session};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};

use super::{Menu, Mode, Notice, profile};
use crate::play::screen::canvas::{self, Canvas};
use crate::play::screen::input::{Field, Input};
use crate::play::screen::theme;
use crate::play::{storage, wording};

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

impl Menu {
    pub fn draw(&self, canvas: &mut Canvas) {
        let heights = [3, 4, 7, 7, 1];
        let [title, story, fields, notes, buttons] =
            canvas::centered(canvas.area(), WIDTH, heights.iter().sum())
                .layout(&Layout::vertical(heights.map(Constraint::Length)));
        let art = if canvas.look.ascii { ASCII_TITLE } else { TITLE };
        canvas.put(title, Text::styled(art, theme::SEA).centered());
        let name = self.name();
        let stored = (self.mode == Mode::AgainstComputer).then(|| self.storage.profile(&name));
        if !stored.as_ref().is_some_and(|it| profile::draw(canvas, story, &name, it)) {
            canvas.put(story, Text::styled(STORY, theme::FAINT.italic()).centered());
        }
        let games = stored.and_then(Result::ok).map(|it| it.memory().len());
        for (index, field) in (0..).zip(self.fields()) {
            self.draw_field(canvas, canvas::row(fields, index), field);
        }
        canvas
            .paragraph(Rect { x: notes.x + 2, width: notes.width - 2, ..notes }, self.notes(games));
        let start = if self.field == Field::Continue { "continue" } else { "start" };
        let keys = [
            ("Enter", start, Input::Enter),
            ("↑↓", "choose", Input::Arrow(Direction::Down)),
            ("←→", "change", Input::Arrow(Direction::Right)),
        ];
        let forget = (games > Some(0)).then_some(("^F", "forget", Input::Forget));
        canvas.buttons(
            buttons,
            keys.into_iter().chain(forget).chain([("Esc", "quit", Input::Escape)]),
        );
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, field: Field) {
        let widths = [LABEL_WIDTH, 2, VALUE_WIDTH - 4, 3, area.width];
        let mut x = area.x;
        let [label_area, left, value_area, right, aside_area] = widths.map(|width| {
            x += width;
            Rect { x: x - width, width, ..area }.intersection(area)
        });
        let is_selected = field == self.field;
        let (pointer, style) =
            if is_selected { ("►", theme::ACCENT) } else { (" ", theme::FAINT) };
        let (label, value, aside) = self.describe(field);
        canvas.put(label_area, Span::styled(format!("{pointer} {label}"), style));
        canvas.put(aside_area, Span::styled(aside, theme::FAINT));
        canvas.clickable(area, Input::Field(field, None));

        let mut line = Line::styled(value, if is_selected { theme::STRONG } else { theme::PLAIN });
        if is_selected && self.is_typing && field.is_typed() {
            line.push_span(Span::styled("_", theme::ACCENT));
        }
        match field {
            Field::Continue => {
                canvas.put(value_area.union(aside_area), line);
                if self.unfinished.len() > 1 {
                    canvas.put(left, Span::styled("◄", style));
                    canvas.clickable(left, Input::Field(field, Some(Direction::Right)));
                }
            }
            Field::Name(player) if self.names[player].is_empty() => {
                line.push_span(Span::styled(self.usual_name(player), theme::FAINT));
                canvas.put(value_area, line);
            }
            Field::Name(_) => canvas.put(value_area, line),
            _ => {
                canvas.put(value_area, line);
                for (area, arrow, way) in
                    [(left, "◄", Direction::Left), (right, "►", Direction::Right)]
                {
                    canvas.put(area, Span::styled(arrow, style));
                    canvas.clickable(area, Input::Field(field, Some(way)));
                }
            }
        }
    }

    /// A field's label, its value, and a remark to go beside it.
    fn describe(&self, field: Field) -> (&'static str, String, String) {
        let if_selected = |tip: &str| if field == self.field { tip.into() } else { String::new() };
        match field {
            Field::Continue => {
                let battle = self.unfinished.first().map(|path| storage::describe(path));
                ("Continue", battle.unwrap_or_default(), String::new())
            }
            Field::Hints => {
                ("Hints", if self.has_hints { "on" } else { "off" }.into(), String::new())
            }
            Field::Name(player) => {
                let label = if player == Player::One { "Name" } else { "Rival" };
                (label, self.names[player].clone(), if_selected("type a name"))
            }
            Field::Mode => {
                let mode = match self.mode {
                    Mode::AgainstComputer => "against the computer",
                    Mode::TwoPlayers => "two players",
                    Mode::Solo => "solo",
                };
                ("Game", mode.into(), String::new())
            }
            Field::Preset => ("Rules", self.preset.to_string(), String::new()),
            Field::Board => {
                ("Board", self.board.clone(), if_selected("or type a size, such as 9x7"))
            }
            Field::Opponent if self.way_of_playing().is_some_and(|(_, peeks)| peeks) => {
                ("Opponent", self.opponent.clone(), "it peeks at your fleet".into())
            }
            Field::Opponent => ("Opponent", self.opponent.clone(), if_selected("or type a name")),
        }
    }

    fn way_of_playing(&self) -> Option<(&'static str, bool)> {
        session::describe(&self.opponent, self.preset).ok()
    }

    /// The rules of the chosen game and the opponent's way of playing, or why there is no game.
    /// `games` is how many of the player's games are remembered, where that is known.
    fn notes(&self, games: Option<usize>) -> Text<'_> {
        let (expert, name) = (Level::Expert.name(), self.name());
        let rules = match (&self.notice, self.rules()) {
            (Some(Notice::Refusal(refusal)), _) => return Text::styled(refusal, theme::FIRE),
            (Some(Notice::Done(done)), _) => return Text::styled(done, theme::GOOD),
            (Some(Notice::ConfirmForget), _) => {
                let question = format!(
                    "Ctrl-F again makes {expert} forget {name}.\nWins and losses are kept."
                );
                return Text::styled(question, theme::ACCENT);
            }
            _ if self.field == Field::Continue && self.unfinished.len() > 1 => {
                let count = self.unfinished.len();
                return format!(
                    "{count} battles are unfinished: ← and → choose one, and Enter goes on."
                )
                .into();
            }
            _ if self.field == Field::Continue => {
                return "Enter goes on with your unfinished battle. Go down for a new one.".into();
            }
            (None, Err(error)) => {
                return Text::styled(wording::refusal(&error, Coordinates::Rows), theme::WRECK);
            }
            (None, Ok(rules)) => rules,
        };
        let mut notes: Text = wording::rules(&rules).into_iter().collect();
        if let (Mode::AgainstComputer, Some((way, _))) = (self.mode, self.way_of_playing())
            && !rules.is_solo()
        {
            notes.push_line(Line::styled(format!("{}: {way}", self.opponent.trim()), theme::FAINT));
        }
        if let Some(games) = games.filter(|_| self.opponent.trim().eq_ignore_ascii_case(expert)) {
            let key = if games > 0 { " Ctrl-F forgets." } else { "" };
            notes.push_line(wording::memory(expert, games, &name) + key);
        }
        notes
    }
}

impl Field {
    fn is_typed(self) -> bool {
        matches!(self, Self::Name(_) | Self::Board | Self::Opponent)
    }
}
