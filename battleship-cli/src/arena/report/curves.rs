//! `--svg` of a bench: the share of games finished against shots, a curve for each player.

use std::fmt::{self, Display, Formatter};

use battleship_core::arena::{BenchTally, ShotTally};

use super::page::Page;
use super::svg::{self, ENDING_AT_POINT, UPRIGHT, text};

const WIDTH: f64 = 760.0;
const LEFT: f64 = 70.0;
const LEGEND_TOP: f64 = WIDE.bottom + 68.0;
const LEGEND_ROW: f64 = 20.0;

/// Where the axes lie.
#[derive(Clone, Copy)]
struct Frame {
    right: f64,
    top: f64,
    bottom: f64,
}

const WIDE: Frame = Frame { right: WIDTH - 30.0, top: 84.0, bottom: 400.0 };

/// Its text can still be read when it is scaled to a phone.
const NARROW: Frame = Frame { right: 360.0, top: 10.0, bottom: 250.0 };

impl Frame {
    fn y(self, share: f64) -> f64 {
        self.bottom - (self.bottom - self.top) * share
    }
}

/// Okabe and Ito's colours for readers who are colour-blind, without the yellow.
const COLORS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/// Tells curves apart once the colours run out.
const DASHES: [&str; 5] = ["none", "8 4", "2 3", "8 3 2 3", "14 3"];

/// Displays as an SVG document.
pub struct Curves<'a> {
    pub page: &'a Page<'a>,
    pub tally: &'a BenchTally,
}

impl Display for Curves<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let height = LEGEND_TOP + LEGEND_ROW * self.tally.contenders().len() as f64;
        let title = "Games finished against shots";
        svg::begin(f, (WIDTH, height), LEFT, title, &self.page.headline())?;
        self.write_plot(f, WIDE)?;
        for (player, shots) in self.tally.contenders().iter().enumerate() {
            self.write_legend(f, player, shots)?;
        }
        writeln!(f, "</svg>")
    }
}

impl Curves<'_> {
    /// The curves with no title or legend, as an element of a page.
    pub fn bare(&self) -> String {
        let width = NARROW.right + 15.0;
        let height = NARROW.bottom + 48.0;
        let plot = fmt::from_fn(|f| self.write_plot(f, NARROW));
        format!(r#"<svg viewBox="0 0 {width} {height}" font-size="13">{plot}</svg>"#)
    }

    fn area(&self) -> usize {
        self.page.results.contest().rules().board().area()
    }

    fn x(&self, frame: Frame, shots: usize) -> f64 {
        LEFT + (frame.right - LEFT) * shots as f64 / self.area() as f64
    }

    fn write_plot(&self, f: &mut Formatter<'_>, frame: Frame) -> fmt::Result {
        self.write_axes(f, frame)?;
        for (player, shots) in self.tally.contenders().iter().enumerate() {
            write!(f, r#"<polyline {} points=""#, pen(player))?;
            for (fired, share) in shots.curve().enumerate() {
                write!(f, "{:.1},{:.1} ", self.x(frame, fired), frame.y(share))?;
            }
            writeln!(f, r#""/>"#)?;
        }
        Ok(())
    }

    fn write_axes(&self, f: &mut Formatter<'_>, frame: Frame) -> fmt::Result {
        const GRID: &str = r##"stroke="#ddd""##;
        const CENTERED: &str = r#"text-anchor="middle""#;
        let Frame { right, top, bottom } = frame;
        let spacing = [1, 2, 5, 10, 20, 50].into_iter().find(|spacing| self.area() / spacing <= 14);
        for shots in (0..=self.area()).step_by(spacing.unwrap_or(100)) {
            let x = self.x(frame, shots);
            writeln!(f, r#"<path d="M{x:.1} {top}V{bottom}" {GRID}/>"#)?;
            text(f, (x, bottom + 18.0), CENTERED, &shots.to_string())?;
        }
        for percent in (0..=100).step_by(25) {
            let y = frame.y(f64::from(percent) / 100.0);
            writeln!(f, r#"<path d="M{LEFT} {y:.1}H{right}" {GRID}/>"#)?;
            text(f, (LEFT - 8.0, y + 4.0), ENDING_AT_POINT, &format!("{percent}%"))?;
        }
        text(f, (LEFT.midpoint(right), bottom + 40.0), CENTERED, "shots")?;
        let upright = format!("{CENTERED} {UPRIGHT}");
        text(f, (-top.midpoint(bottom), 20.0), &upright, "games finished")
    }

    fn write_legend(&self, f: &mut Formatter<'_>, player: usize, shots: &ShotTally) -> fmt::Result {
        let pen = pen(player);
        let row = LEGEND_TOP + LEGEND_ROW * player as f64;
        let label = self.page.label(player);
        let legend = match shots.mean() {
            Some(mean) => format!("{label}: mean {:.2} shots", mean.value()),
            None => label.into(),
        };
        writeln!(f, r#"<path d="M{LEFT} {}h28" {pen}/>"#, row - 4.0)?;
        text(f, (LEFT + 36.0, row), "", &legend)
    }
}

/// The attributes of a player's line.
pub fn pen(player: usize) -> String {
    let color = COLORS[player % COLORS.len()];
    let dashes = DASHES[player / COLORS.len() % DASHES.len()];
    format!(r#"fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}""#)
}
