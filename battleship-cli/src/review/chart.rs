//! One player's shots as bars.

use battleship_core::review::{Grade, ShotReview};

/// Each row is an equal step of chance.
pub const ROWS: u32 = 10;

/// The columns to the left of the bars.
pub const LABEL_WIDTH: usize = 8;

/// With the labels, that many bars fit 80 columns.
const MOST_BARS: usize = 70;

pub const KEY: [&str; 2] = [
    "In a chart, # is a shot's chance, and : rises to the best that there was. Under",
    "it, x is a hit; ? is a weak shot, ! a poor one and 0 a wasted one.",
];

/// A bar for each shot, in as many bands as that takes.
pub fn lines(shots: &[&ShotReview]) -> Vec<String> {
    let mut lines = Vec::new();
    for shots in shots.chunks(MOST_BARS) {
        lines.extend(band(shots, ROWS));
        lines.push(String::new());
    }
    lines
}

/// Bars of at most `rows` rows, over three lines: the hits, the grades and the shots' numbers.
pub fn band(shots: &[&ShotReview], rows: u32) -> Vec<String> {
    // To the nearest row, but any chance at all shows.
    let height =
        |chance: f64| ((chance * f64::from(rows)).round() as u32).max(u32::from(chance > 0.0));
    let line = |label: &str, mark: &dyn Fn(&ShotReview) -> char| {
        format!("{label:>LABEL_WIDTH$}{}", shots.iter().map(|shot| mark(shot)).collect::<String>())
    };
    let tallest = shots.iter().map(|shot| height(shot.best_chance())).max().unwrap_or(0);
    let bars = (1..=tallest).rev().map(|row| {
        line(&format!("{}% |", 100 * row / rows), &|shot| match row {
            _ if row <= height(shot.chance()) => '#',
            _ if row <= height(shot.best_chance()) => ':',
            _ => ' ',
        })
    });
    let hits = line("hit |", &|shot| if shot.report().is_hit() { 'x' } else { ' ' });
    let grades = line("grade |", &|shot| match shot.grade() {
        Grade::Weak => '?',
        Grade::Wasted => '0',
        Grade::Poor => '!',
        _ => ' ',
    });
    let numbers = shots.iter().step_by(10).map(|shot| format!("{:<10}", shot.own_number()));
    let numbers = format!("{:>LABEL_WIDTH$}{}", "shot  ", numbers.collect::<String>());
    bars.chain([hits, grades, numbers]).collect()
}
