//! `--svg` of a duel: each player's win rate against each other, in the order of the leaderboard.

use std::fmt::{self, Display, Formatter};

use battleship_core::arena::DuelTally;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::figures::{rank, ranked, signed};
use super::page::Page;
use super::svg::{self, ENDING_AT_POINT, GREY, Point, UPRIGHT, escaped, text};

const MARGIN: f64 = 20.0;
const CELL: f64 = 28.0;
const NARROWEST: f64 = 720.0;
const RANK_WIDTH: f64 = 36.0;
const RATING_WIDTH: f64 = 56.0;
const HEADLINE_HEIGHT: f64 = 104.0;

/// Room for a wide letter.
const LETTER_WIDTH: f64 = 8.0;

/// In letters. A square's tooltip has the whole names.
const LONGEST_LABEL: usize = 32;

/// Light shades of Okabe and Ito's blue and vermilion, on which black can be read.
const WINS: [f64; 3] = [70.0, 160.0, 220.0];
const LOSSES: [f64; 3] = [235.0, 130.0, 50.0];

/// Displays as an SVG document.
pub struct CrossTable<'a> {
    pub page: &'a Page<'a>,
    pub tally: &'a DuelTally,
}

impl Display for CrossTable<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let standings = ranked(self.tally);
        let players = 0..standings.len();
        let labels: Vec<_> = players.map(|player| shortened(self.page.label(player))).collect();
        let longest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        let label_room = LETTER_WIDTH * longest as f64;
        let side = CELL * labels.len() as f64;
        let left = MARGIN + RANK_WIDTH + label_room + RATING_WIDTH;
        let top = HEADLINE_HEIGHT + label_room;
        let canvas = (NARROWEST.max(left + side + MARGIN), top + side + MARGIN);
        svg::begin(f, canvas, MARGIN, "Cross-table", &self.page.headline())?;
        text(f, (MARGIN, 86.0), GREY, "The percent of games that the row won against the column")?;
        text(f, (left - 8.0, top - 6.0), &format!("{ENDING_AT_POINT} {GREY}"), "Elo")?;

        // How far each player's row and column are from the corner of the grid.
        let mut offsets = vec![0.0; labels.len()];
        for (place, &(player, standing)) in standings.iter().enumerate() {
            offsets[player] = CELL * place as f64;
            let x = left + offsets[player] + 18.0;
            let y = top + offsets[player] + 18.0;
            text(f, (MARGIN + RANK_WIDTH - 10.0, y), ENDING_AT_POINT, &rank(&standing))?;
            text(f, (MARGIN + RANK_WIDTH, y), "", &labels[player])?;
            text(f, (left - 8.0, y), ENDING_AT_POINT, &signed(standing.rating.value()))?;
            text(f, (6.0 - top, x), UPRIGHT, &labels[player])?;
        }
        writeln!(
            f,
            r##"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="#ddd"/>"##
        )?;
        writeln!(f, r#"<g font-size="11" text-anchor="middle">"#)?;
        let pairs = self.tally.pairs().iter().filter(|pair| pair.wins() != [0, 0]);
        let corner = |row: usize, column: usize| (left + offsets[column], top + offsets[row]);
        for pair in pairs {
            let [one, other] = pair.pairing();
            let [won, lost] = pair.wins();
            self.write_square(f, corner(one, other), [one, other], [won, lost])?;
            self.write_square(f, corner(other, one), [other, one], [lost, won])?;
        }
        writeln!(f, "</g>\n</svg>")
    }
}

impl CrossTable<'_> {
    fn write_square(
        &self,
        f: &mut Formatter<'_>,
        (x, y): Point,
        players: [usize; 2],
        [won, lost]: [u64; 2],
    ) -> fmt::Result {
        let share = won as f64 / (won + lost) as f64;
        let color = if won > lost { WINS } else { LOSSES };
        let strength = (2.0 * share - 1.0).abs();
        let [red, green, blue] = color.map(|full| (255.0 + (full - 255.0) * strength) as u8);
        let [one, other] = players.map(|player| escaped(self.page.label(player)));
        let side = CELL - 1.0;
        let middle = x + CELL / 2.0;
        write!(f, "<g><title>{one} against {other}: {won} won, {lost} lost</title>")?;
        write!(f, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" "#)?;
        write!(f, r##"fill="#{red:02x}{green:02x}{blue:02x}"/>"##)?;
        writeln!(f, r#"<text x="{middle}" y="{}">{:.0}</text></g>"#, y + 18.0, 100.0 * share)
    }
}

/// Cuts out the middle, as commands often differ only at their ends.
fn shortened(label: &str) -> String {
    if label.width() <= LONGEST_LABEL {
        return label.into();
    }
    let start: String = first_half(label.chars()).into_iter().collect();
    let end: String = first_half(label.chars().rev()).into_iter().rev().collect();
    format!("{start}…{end}")
}

/// As many of the first `letters` as are narrower than half the longest label.
fn first_half(letters: impl Iterator<Item = char>) -> Vec<char> {
    let mut kept = Vec::new();
    let mut width = 0;
    for letter in letters {
        width += letter.width().unwrap_or(0);
        if width >= LONGEST_LABEL / 2 {
            break;
        }
        kept.push(letter);
    }
    kept
}
