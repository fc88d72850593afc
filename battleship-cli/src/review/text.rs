//! A review for people: every shot, and then each player's part.

use battleship_core::Coordinates;
use battleship_core::review::{Grade, PlayerReview, Review, ShotReview};
use battleship_core::session::SeatState;
use unicode_width::UnicodeWidthStr;

use super::chart;
use crate::shared::names::Names;
use crate::shared::output;
use crate::shared::wording::{self, count, padded};

pub fn lines(end: &SeatState, review: &Review, coordinates: Coordinates) -> Vec<String> {
    let names = end.names();
    let mut lines = vec![format!("Rules: {}", end.rules()), String::new()];
    if review.shots().is_empty() {
        lines.push("No shot has been fired, so there is nothing to review.".into());
    } else {
        lines.extend(table(review.shots().iter(), names, coordinates));
        lines.push(String::new());
        lines.extend(by_player(review, names, coordinates));
    }
    lines.extend([String::new(), wording::standing(end)]);
    lines
}

/// Each player's figures, chart and worst shots.
pub fn by_player(review: &Review, names: &Names, coordinates: Coordinates) -> Vec<String> {
    let mut lines = Vec::new();
    for player in review.players() {
        lines.extend(summary(&player, &names[player.player()]));
        lines.extend(chart::lines(player.shots()));
        let worst = player.worst();
        if !worst.is_empty() {
            lines.push("  Worst shots:".into());
            lines.extend(table(worst.into_iter(), names, coordinates));
            lines.push(String::new());
        }
    }
    lines.extend(chart::KEY.map(String::from));
    if review.shots().iter().any(|shot| !shot.is_exact()) {
        lines.push(
            "A chance with ~ is an estimate, as there were too many layouts to count.".into(),
        );
    }
    lines
}

pub fn progress(reviewed: usize, shots: usize) -> String {
    format!("Reviewed {reviewed} of {shots} shots")
}

/// A shot's grade and the reason for it, in a line.
#[cfg(feature = "tui")]
pub fn grade(shot: &ShotReview, coordinates: Coordinates) -> String {
    let cell = shot.report().cell();
    let best = match shot.best() {
        best if best == cell => ", the best there was".into(),
        best => {
            format!("; {} had {}", coordinates.name_of(best), percent(shot, shot.best_chance()))
        }
    };
    let number = shot.own_number();
    let chance = percent(shot, shot.chance());
    format!(
        "Shot {number}, {}: {}. Its chance was {chance}{best}.",
        coordinates.name_of(cell),
        shot.grade()
    )
}

fn table<'a>(
    shots: impl Iterator<Item = &'a ShotReview> + Clone,
    names: &Names,
    coordinates: Coordinates,
) -> Vec<String> {
    let widths = shots.clone().map(|shot| names[shot.player()].width());
    let width = widths.fold("Player".len(), usize::max);
    let line = |[number, name, cell, result, chance, best, best_chance, grade]: [&str; 8]| {
        let name = padded(name, width);
        format!(
            "{number:>5} {name}  {cell:<4}  {result:<6} {chance:>7}  {best:<4} \
             {best_chance:>7}  {grade}"
        )
    };
    let heading = line(["", "Player", "Cell", "Result", "Chance", "Best", "Chance", "Grade"]);
    let rows = shots.map(|shot| {
        line([
            &format!("{}.", shot.own_number()),
            &names[shot.player()],
            &coordinates.name_of(shot.report().cell()),
            shot.report().effect().word(),
            &percent(shot, shot.chance()),
            &coordinates.name_of(shot.best()),
            &percent(shot, shot.best_chance()),
            shot.grade().name(),
        ])
    });
    std::iter::once(heading).chain(rows).collect()
}

/// Only what is proven is 0 or 100, so neither is marked as an estimate.
fn percent(shot: &ShotReview, chance: f64) -> String {
    let is_certain = chance <= 0.0 || chance >= 1.0;
    let mark = if is_certain || shot.is_exact() { "" } else { "~" };
    format!("{mark}{}%", output::percent(chance, 1))
}

fn summary(player: &PlayerReview, name: &str) -> [String; 4] {
    let hits = player.shots().iter().filter(|shot| shot.report().is_hit()).count();
    let given = Grade::ALL.iter().filter(|&&grade| player.count(grade) > 0);
    let grades = given.map(|&grade| format!("{} {grade}", player.count(grade)));
    let luck = player.luck();
    let shots = count(player.shots().len(), "shot");
    [
        format!("{name}: {shots}, of which {}", grades.collect::<Vec<_>>().join(", ")),
        format!("  Accuracy  {:.0}% of the best chance, on average", 100.0 * player.accuracy()),
        format!(
            "  Luck      {luck:+.1}: {}, where those chances give {:.1}",
            count(hits, "hit"),
            hits as f64 - luck
        ),
        String::new(),
    ]
}
