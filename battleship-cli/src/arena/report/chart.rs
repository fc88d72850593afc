//! `--svg`: the share of games finished against shots, a curve for each player.

use std::fmt::{self, Display, Formatter};

use battleship_core::arena::ShotTally;

use crate::arena::contest::bench::BenchContest;
use crate::arena::results::Results;

const WIDTH: f64 = 760.0;
const LEFT: f64 = 70.0;
const RIGHT: f64 = WIDTH - 30.0;
const TOP: f64 = 84.0;
const BOTTOM: f64 = 400.0;
const LEGEND_TOP: f64 = BOTTOM + 68.0;
const LEGEND_ROW: f64 = 20.0;

/// Okabe and Ito's colours for readers who are colour-blind, without the yellow.
const COLORS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/// Tells curves apart once the colours run out.
const DASHES: [&str; 5] = ["none", "8 4", "2 3", "8 3 2 3", "14 3"];

/// Displays as an SVG document.
pub struct Chart<'a>(pub &'a Results<BenchContest>);

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tally = &self.0.contest.tally;
        let height = LEGEND_TOP + LEGEND_ROW * tally.contenders().len() as f64;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}""#
        )?;
        writeln!(f, r#" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13">"#)?;
        writeln!(f, "<title>Games finished against shots</title>")?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        text(f, (LEFT, 30.0), r#"font-size="18""#, "Games finished against shots")?;
        let [games, rules] = &self.0.setup.headline(tally.games(), "each");
        text(f, (LEFT, 52.0), r##"fill="#555""##, games)?;
        text(f, (LEFT, 69.0), r##"fill="#555""##, rules)?;
        self.write_axes(f)?;
        for (player, shots) in tally.contenders().iter().enumerate() {
            self.write_curve(f, player, shots)?;
        }
        writeln!(f, "</svg>")
    }
}

impl Chart<'_> {
    fn area(&self) -> usize {
        self.0.setup.rules.board().area()
    }

    fn x(&self, shots: usize) -> f64 {
        LEFT + (RIGHT - LEFT) * shots as f64 / self.area() as f64
    }

    fn write_axes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const GRID: &str = r##"stroke="#ddd""##;
        const CENTERED: &str = r#"text-anchor="middle""#;
        let spacing = [1, 2, 5, 10, 20, 50].into_iter().find(|spacing| self.area() / spacing <= 14);
        for shots in (0..=self.area()).step_by(spacing.unwrap_or(100)) {
            let x = self.x(shots);
            writeln!(f, r#"<path d="M{x:.1} {TOP}V{BOTTOM}" {GRID}/>"#)?;
            text(f, (x, BOTTOM + 18.0), CENTERED, &shots.to_string())?;
        }
        for percent in (0..=100).step_by(25) {
            let y = y(f64::from(percent) / 100.0);
            writeln!(f, r#"<path d="M{LEFT} {y:.1}H{RIGHT}" {GRID}/>"#)?;
            text(f, (LEFT - 8.0, y + 4.0), r#"text-anchor="end""#, &format!("{percent}%"))?;
        }
        text(f, (LEFT.midpoint(RIGHT), BOTTOM + 40.0), CENTERED, "shots")?;
        let upright = format!(r#"{CENTERED} transform="rotate(-90)""#);
        text(f, (-TOP.midpoint(BOTTOM), 20.0), &upright, "games finished")
    }

    fn write_curve(&self, f: &mut Formatter<'_>, player: usize, shots: &ShotTally) -> fmt::Result {
        let (color, dashes) =
            (COLORS[player % COLORS.len()], DASHES[player / COLORS.len() % DASHES.len()]);
        let pen =
            format!(r#"fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}""#);
        write!(f, r#"<polyline {pen} points=""#)?;
        for (fired, share) in shots.curve().enumerate() {
            write!(f, "{:.1},{:.1} ", self.x(fired), y(share))?;
        }
        writeln!(f, r#""/>"#)?;

        let row = LEGEND_TOP + LEGEND_ROW * player as f64;
        let mean = shots
            .mean()
            .map(|mean| format!(": mean {:.2} shots", mean.value()))
            .unwrap_or_default();
        writeln!(f, r#"<path d="M{LEFT} {}h28" {pen}/>"#, row - 4.0)?;
        text(f, (LEFT + 36.0, row), "", &format!("{}{mean}", self.0.label(player)))
    }
}

fn y(share: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * share
}

/// Writes `words` as text whatever they hold, in smaller type if they would run off the page.
fn text(f: &mut Formatter<'_>, (x, y): (f64, f64), style: &str, words: &str) -> fmt::Result {
    const FITS: usize = 90;
    write!(f, r#"<text x="{x:.1}" y="{y:.1}" {style}"#)?;
    if let length @ FITS.. = words.chars().count() {
        write!(f, r#" font-size="{}%""#, 100 * FITS / length)?;
    }
    let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(f, ">{}</text>", escaped.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}"))
}
