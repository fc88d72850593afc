//! A frame being drawn, which also remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Paragraph, Widget, Wrap};

use super::input::{Hotspots, Input};
use super::theme::{self, Look};

/// The smallest window that every screen fits.
pub const SMALLEST: Size = Size::new(72, 22);

/// A key, what it does, and the input that a click on it gives.
pub type Button = (&'static str, &'static str, Input);

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    hotspots: Hotspots,
    pub look: Look,
}

/// Draws a frame, and returns what can be clicked, unless the window is too small for it.
pub fn paint(buffer: &mut Buffer, look: Look, draw: impl FnOnce(&mut Canvas)) -> Option<Hotspots> {
    let area = buffer.area;
    let mut canvas = Canvas { buffer, hotspots: Hotspots::default(), look };
    let fits = area.width >= SMALLEST.width && area.height >= SMALLEST.height;
    if fits {
        draw(&mut canvas);
    } else {
        let size = area.as_size();
        let notice =
            format!("Window too small\nIt is {size}; the game needs {SMALLEST}.\nCtrl-C quits.");
        canvas.paragraph(area, Text::from(notice));
    }
    look.apply(canvas.buffer);
    fits.then_some(canvas.hotspots)
}

/// One row of `area`, counted from its top; empty if there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }.intersection(area)
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// A box with rounded corners.
pub fn frame(style: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(style)
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn put_char(&mut self, x: u16, y: u16, (c, style): (char, Style)) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(c).set_style(style);
        }
    }

    pub fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.put(area, Paragraph::new(text).wrap(Wrap { trim: false }));
    }

    /// A line across `area`, with `title` in the middle of it.
    pub fn rule(&mut self, area: Rect, title: Span) {
        let title = Line::from(vec![" ".into(), title, " ".into()]).centered();
        self.put(area, frame(theme::FAINT).borders(Borders::TOP).title(title));
    }

    pub fn clickable(&mut self, area: Rect, input: Input) {
        self.hotspots.add(area, input);
    }

    /// A centred row of buttons.
    pub fn buttons(&mut self, area: Rect, buttons: impl IntoIterator<Item = Button>) {
        const GAP: u16 = 2;
        let labelled = |(key, action, input): Button| {
            (Line::from(vec![Span::styled(key, theme::ACCENT), format!(" {action}").into()]), input)
        };
        let buttons: Vec<_> = buttons.into_iter().map(labelled).collect();
        let width: u16 = buttons.iter().map(|(label, _)| label.width() as u16 + GAP).sum();
        let mut x = area.x + (area.width + GAP).saturating_sub(width) / 2;
        for (label, input) in buttons {
            let spot = Rect { x, width: label.width() as u16, ..area };
            self.put(spot, label);
            self.clickable(spot, input);
            x = spot.right() + GAP;
        }
    }

    /// Lays a titled box over the middle of the frame, and returns the space inside it.
    pub fn card(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let area = centered(self.area(), width + 4, height + 2);
        self.put(area, Clear);
        let title = Line::styled(format!(" {title} "), theme::ACCENT).centered();
        self.put(area, frame(theme::SEA).title(title));
        area.inner(Margin::new(2, 1))
    }
}
