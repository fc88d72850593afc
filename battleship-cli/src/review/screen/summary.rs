//! A review on one page: both players' figures, and one player's chart and worst shots.

use battleship_core::review::{Grade, PlayerReview, Review};
use battleship_core::{Coordinates, Direction};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table};

use crate::review::{chart, text};
use crate::shared::names::Names;
use crate::shared::screen::canvas::{self, Canvas, SMALLEST};
use crate::shared::screen::input::Input;
use crate::shared::screen::theme;

const WIDEST: u16 = 112;

/// The height from which the chart has all its rows, and the parts have gaps between them.
const TALL: u16 = 30;

const GRADES: [Grade; 4] = [Grade::Good, Grade::Weak, Grade::Poor, Grade::Wasted];

const TERMS: &str = "Accuracy: share of the best chance. Luck: hits above those expected.";
const KEY: &str = "█ chance  ░ best chance  x hit  ? weak  ! poor  0 wasted";

/// What is chosen on the page.
#[derive(Default)]
pub struct Summary {
    /// Among those who fired.
    player: usize,
    /// Among that player's worst shots.
    worst: usize,
    /// Which part is shown of a chart that is wider than the window.
    band: usize,
}

impl Summary {
    /// Returns the shot to go to, by its place in the game.
    pub fn handle(&mut self, input: &Input, review: &Review) -> Option<usize> {
        let worst = review.players().nth(self.player)?.worst();
        match *input {
            Input::Enter => return worst.get(self.worst).map(|shot| shot.index()),
            Input::Shot(index) => return Some(index),
            Input::Tab | Input::BackTab => {
                *self = Self {
                    player: (self.player + 1) % review.players().count(),
                    ..Self::default()
                };
            }
            Input::Arrow(Direction::Up) => self.worst = self.worst.saturating_sub(1),
            Input::Arrow(Direction::Down) if self.worst + 1 < worst.len() => self.worst += 1,
            Input::Arrow(Direction::Left) => self.band = self.band.saturating_sub(1),
            Input::Arrow(Direction::Right) => self.band += 1,
            _ => {}
        }
        None
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        review: &Review,
        names: &Names,
        coordinates: Coordinates,
    ) {
        let is_tall = canvas.area().height >= TALL;
        let gap = u16::from(is_tall);
        let rows = if is_tall { chart::ROWS } else { chart::ROWS / 2 };
        let heights = [1 + gap, 3, 1 + gap, 1, rows as u16 + 3, 1 + gap, 1, 5, 1];
        let player = review.players().nth(self.player);
        let bars = player.as_ref().map_or(0, |it| it.shots().len() + chart::LABEL_WIDTH) as u16;
        let [header, figures, terms, chart_title, bars, key, worst_title, worst, buttons] =
            canvas::centered(
                canvas.area(),
                bars.clamp(SMALLEST.width, WIDEST),
                heights.iter().sum(),
            )
            .layout(&Layout::vertical(heights.map(Constraint::Length)));
        let title =
            [Span::styled("BATTLESHIP  ", theme::SEA.bold()), Span::styled("review", theme::FAINT)];
        canvas.put(header, Line::from_iter(title).centered());
        let mut keys = Vec::new();
        if let Some(player) = player {
            let name = &names[player.player()];
            self.draw_figures(canvas, figures, review, names);
            canvas.put(terms, Line::styled(TERMS, theme::FAINT).centered());
            canvas.rule(chart_title, Span::styled(format!("{name}'s shots"), theme::STRONG));
            self.draw_chart(canvas, bars, &player, rows);
            canvas.put(key, Line::styled(KEY, theme::FAINT).centered());
            canvas.rule(worst_title, Span::styled("Worst shots", theme::STRONG));
            self.draw_worst(canvas, worst, &player, coordinates);
            if !player.worst().is_empty() {
                keys.push(("↑↓", "choose", Input::Arrow(Direction::Down)));
                keys.push(("Enter", "see the odds", Input::Enter));
            }
        } else {
            canvas.put(figures, Line::from("No shot was fired.").centered());
        }
        if review.players().count() > 1 {
            keys.push(("Tab", "other player", Input::Tab));
        }
        keys.extend([("R", "replay", Input::Char('r')), ("Esc", "back", Input::Escape)]);
        canvas.buttons(buttons, keys);
    }

    fn draw_figures(&self, canvas: &mut Canvas, area: Rect, review: &Review, names: &Names) {
        let row = |name: String, figures: [String; 3], grades: [String; 4]| {
            let cells = figures.into_iter().chain(grades).map(|it| Line::from(it).right_aligned());
            Row::new([Line::from(name)].into_iter().chain(cells))
        };
        let labels = ["shots", "accuracy", "luck"].map(String::from);
        let heading =
            row(String::new(), labels, GRADES.map(|it| it.to_string())).style(theme::FAINT);
        let rows = review.players().enumerate().map(|(place, it)| {
            let (pointer, style) =
                if place == self.player { ('►', theme::STRONG) } else { (' ', theme::PLAIN) };
            let figures = [
                it.shots().len().to_string(),
                format!("{:.0}%", 100.0 * it.accuracy()),
                format!("{:+.1}", it.luck()),
            ];
            let grades = GRADES.map(|grade| it.count(grade).to_string());
            row(format!("{pointer} {}", names[it.player()]), figures, grades).style(style)
        });
        let table = Table::new(rows, [22, 5, 9, 6, 6, 5, 5, 7]).header(heading);
        canvas.put(canvas::centered(area, SMALLEST.width, area.height), table);
    }

    fn draw_chart(&mut self, canvas: &mut Canvas, area: Rect, player: &PlayerReview, rows: u32) {
        let bands: Vec<_> =
            player.shots().chunks(usize::from(area.width) - chart::LABEL_WIDTH).collect();
        self.band = self.band.min(bands.len() - 1);
        let lines = chart::band(bands[self.band], rows);
        let top = area.height - lines.len() as u16;
        for (row, line) in (top..).zip(&lines) {
            let (label, marks) = line.split_at(chart::LABEL_WIDTH);
            let is_numbers = row + 1 == area.height;
            let marks = marks.chars().map(|mark| match mark {
                _ if is_numbers => Span::styled(mark.to_string(), theme::FAINT),
                '#' => Span::styled("█", theme::SEA),
                ':' => Span::styled("░", theme::FAINT),
                'x' => Span::styled("x", theme::PLAIN),
                _ => Span::styled(mark.to_string(), theme::ACCENT),
            });
            let label = Span::styled(label.replace('|', "│"), theme::FAINT);
            canvas.put(canvas::row(area, row), [label].into_iter().chain(marks).collect::<Line>());
        }
        // The arrows lie on the line above, which has the chart's title.
        let edge = |x| Rect::new(x, area.y - 1, 11, 1);
        if self.band > 0 {
            canvas.buttons(edge(area.x), [("←", "earlier ", Input::Arrow(Direction::Left))]);
        }
        if self.band + 1 < bands.len() {
            let later = ("→", "later ", Input::Arrow(Direction::Right));
            canvas.buttons(edge(area.right() - 9), [later]);
        }
    }

    fn draw_worst(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        player: &PlayerReview,
        coordinates: Coordinates,
    ) {
        let worst = player.worst();
        let area = canvas::centered(area, SMALLEST.width, area.height);
        if worst.is_empty() {
            canvas.put(area, Line::from("No shot was weak, poor or wasted.").centered());
        }
        for (place, shot) in worst.into_iter().enumerate() {
            let (pointer, style) =
                if place == self.worst { ('►', theme::ACCENT) } else { (' ', theme::PLAIN) };
            let line = format!("{pointer} {}", text::grade(shot, coordinates));
            let row = canvas::row(area, place as u16);
            canvas.put(row, Span::styled(line, style));
            canvas.clickable(row, Input::Shot(shot.index()));
        }
    }
}

pub fn draw_progress(canvas: &mut Canvas, reviewed: usize, shots: usize) {
    const WIDTH: usize = 40;
    let area = canvas.card("Review", WIDTH as u16, 4);
    let done = WIDTH * reviewed / shots;
    let bar = Line::styled("█".repeat(done) + &"░".repeat(WIDTH - done), theme::SEA);
    canvas.put(area, Text::from(vec![text::progress(reviewed, shots).into(), bar]).centered());
    canvas.buttons(canvas::row(area, 3), [("Esc", "cancel", Input::Escape)]);
}
