//! The phrases that games, replays and reviews have in common.

use std::fmt::Display;

use battleship_core::session::SeatState;
use battleship_core::{Coordinates, Effect, Player, Reveal, Rules, Ship, Shot, Turns};
use unicode_width::UnicodeWidthStr;

use super::output::printable;

/// `1 shot`, `2 shots`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Pads by terminal columns, which `format!` does not.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// An error as a sentence that is safe to show.
pub fn refusal(error: &anyhow::Error, coordinates: Coordinates) -> String {
    // Only the last cause can name a cell. Those before it may name a file.
    let mut parts: Vec<String> = error.chain().map(ToString::to_string).collect();
    if let Some(cause) = parts.last_mut() {
        *cause = coordinates.rename_cells(cause);
    }
    let text = capitalized(&printable(&parts.join(": ")));
    // A full stop after an example would look like a part of it.
    if text.ends_with('?') || text.contains(": ") { text } else { text + "." }
}

/// An error about a file, whose name and lines are shown as they are.
pub fn trouble(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}"))
}

pub fn effect(rules: &Rules, effect: Effect) -> String {
    let name = |ship| rules.ship(ship).map_or("ship", Ship::name);
    match effect {
        Effect::Hit(None) => "hit!".into(),
        Effect::Hit(Some(ship)) => format!("{} hit!", name(ship)),
        Effect::Sunk(ship) => format!("{} sunk!", name(ship)),
        Effect::SunkUnnamed => "sunk!".into(),
        other => other.word().into(),
    }
}

pub fn shot(state: &SeatState, shot: Shot, coordinates: Coordinates) -> String {
    let name = &state.names()[shot.player()];
    let cell = coordinates.name_of(shot.report().cell());
    let effect = effect(state.rules(), shot.report().effect());
    let stop = if shot.report().is_hit() { "" } else { "." };
    format!("{name} fires at {cell}: {effect}{stop}")
}

/// Whose turn it is and how much of it is left, during the battle.
pub fn turn(state: &SeatState) -> Option<String> {
    let rules = state.rules();
    let left = match (state.shots_left(), rules.turns()) {
        _ if rules.has_volleys() => format!(" a volley of {}", state.volley_size()),
        _ if rules.is_solo() => String::new(),
        (_, Turns::Single) => String::new(),
        (None, _) => ", until a miss".into(),
        (Some(shots @ 2..), Turns::StreakUpTo(_)) => format!(", up to {shots} shots left"),
        (Some(shots), _) => format!(", {} left", count(shots, "shot")),
    };
    Some(format!("{} to fire{left}", state.names()[state.turn()?]))
}

/// How far a game has come, at any phase.
pub fn standing(state: &SeatState) -> String {
    match (state.verdict(), turn(state)) {
        (Some(verdict), _) => verdict,
        (None, Some(turn)) => turn + ".",
        (None, None) => "The battle has not begun.".into(),
    }
}

/// `player`'s shots, hits and hit rate, once they have fired.
pub fn tally(state: &SeatState, player: Player) -> Option<String> {
    let view = state.view(player);
    let shots = count(view.reports().len(), "shot");
    let hits = count(view.hits().len(), "hit");
    Some(format!("{shots}, {hits}, {:.0}% hit rate", 100.0 * view.hit_rate()?))
}

/// A line with the [`tally`] of each side that has fired.
pub fn tallies(state: &SeatState) -> Vec<String> {
    let line = |player| Some(format!("{}: {}", state.names()[player], tally(state, player)?));
    Player::ALL.into_iter().filter_map(line).collect()
}

/// Whose figures go with `owner`'s board: the owner's, unless they never fire.
pub fn scorer(rules: &Rules, owner: Player) -> Player {
    if rules.is_solo() { Player::One } else { owner }
}

/// The heading of `owner`'s board, and the figures to show beside it.
pub fn heading(state: &SeatState, owner: Player) -> (String, Option<String>) {
    let rules = state.rules();
    let title = if rules.is_solo() { "Hidden fleet" } else { &state.names()[owner] };
    let mut figures = Vec::new();
    // The list of ships can't show a sinking that names none.
    let sinkings = state.view(owner.opponent()).sinkings();
    if rules.reveal() == Reveal::Sinking && sinkings > 0 {
        figures.push(format!("{sinkings} sunk"));
    }
    if let Some(points) = state.view(scorer(rules, owner)).score() {
        figures.push(count(points, "point"));
    }
    (title.into(), (!figures.is_empty()).then(|| figures.join(", ")))
}
