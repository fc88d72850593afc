//! The sentences that line mode, the full screen and replays have in common.

use std::fmt::Display;
use std::path::Path;

use battleship_core::session::Session;
use battleship_core::{
    Coin, Coordinates, Effect, Ending, First, Fit, Game, Player, Reveal, Rules, Ship, Shot, Turns,
};

use super::names::Names;
use crate::shared::output::printable;

/// Follows the reason why a battle could not be saved on leaving it.
pub const UNSAVED: &str = "Type `save FILE` to save it elsewhere, or do this again to lose it.";

pub const SET_ASIDE: &str = "The last battle is kept: type `continue` to go back to it.";

/// `1 shot`, `2 shots`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// An error as a sentence that is safe to show.
pub fn refusal(error: &anyhow::Error, coordinates: Coordinates) -> String {
    // What leads up to the cause may name a file, which is never a cell.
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

/// The rules in plain words, a sentence for each.
pub fn rules(rules: &Rules) -> Vec<String> {
    let apart = if rules.touching() { "" } else { ", none touching" };
    let whose = if rules.is_solo() { "the hidden fleet" } else { "the enemy's fleet" };
    let (ships, board) = (count(rules.ships().len(), "ship"), rules.board());
    let article = if [8, 11, 18].contains(&board.width()) { "an" } else { "a" };
    let mut sentences = vec![format!("Sink {whose}: {ships} on {article} {board} board{apart}.")];
    if !rules.is_solo() {
        sentences.push(turns(rules));
    }
    if rules.has_volleys() {
        sentences.push("Call all of a turn's shots, and then hear the results.".into());
    }
    sentences.push(String::from(match rules.reveal() {
        Reveal::Hit => "Every hit names its ship.",
        Reveal::Sunk => "A ship is named only when it sinks.",
        Reveal::Sinking => "You are told when a ship sinks, but never which.",
        _ => "You are told only hit or miss, even when a ship sinks.",
    }));
    sentences.extend(rules.scoring().map(|scoring| {
        let change = |points: i32| {
            format!("{} {}", if points > 0 { "earns" } else { "costs" }, points.abs())
        };
        let (hit, miss) = (change(scoring.hit()), change(scoring.miss()));
        let start = count(scoring.start(), "point");
        format!("You have {start}: a hit {hit}, a miss {miss}. At 0 you lose.")
    }));
    sentences
}

fn turns(rules: &Rules) -> String {
    let turn = match rules.turns() {
        Turns::Streak => "Fire until you miss.".into(),
        Turns::StreakUpTo(most) => format!("Fire until you miss, {} at most.", count(most, "shot")),
        Turns::Salvo => "Each turn, fire a shot for every ship you have afloat.".into(),
        Turns::Shots(shots) => format!("Take turns, {} each.", count(shots, "shot")),
        _ => "Take turns, one shot each.".into(),
    };
    match rules.first() {
        First::Toss => turn + " A coin decides who starts.",
        First::Player(Player::Two) => turn + " The second player starts.",
        _ => turn,
    }
}

/// What is being played, against whom, and with which seed.
pub fn header(session: &Session) -> [String; 3] {
    let rules = match session.preset() {
        Some(preset) if session.rules().preset() == Some(preset) => format!("{preset} rules"),
        Some(preset) => format!("custom {preset} rules"),
        None => "custom rules".into(),
    };
    let players = match session.opponent() {
        Some(_) if session.rules().is_solo() => "one player".into(),
        Some(computer) if computer.peeks() => format!("against {}, who peeks", computer.name()),
        Some(computer) => format!("against {}", computer.name()),
        None => "two players".into(),
    };
    [rules, players, format!("seed {}", session.seed())]
}

/// A warning, if the ships that `player` has placed leave no room for the others.
pub fn crowding(game: &Game, player: Player) -> Option<&'static str> {
    match game.remaining_fit(player) {
        Fit::Yes => None,
        Fit::No => Some("The rest of the fleet no longer fits: move a ship to make room."),
        Fit::GaveUp => Some("The rest of the fleet may no longer fit."),
    }
}

pub fn toss(game: &Game, names: &Names, coin: Coin) -> String {
    let first = game.first_to_fire().unwrap_or(Player::One);
    format!("The coin shows {coin}: {} fires first.", names[first])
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

pub fn shot(rules: &Rules, names: &Names, shot: Shot, coordinates: Coordinates) -> String {
    let (name, report) = (&names[shot.player()], shot.report());
    let stop = if report.is_hit() { "" } else { "." };
    format!(
        "{name} fires at {}: {}{stop}",
        coordinates.name_of(report.cell()),
        effect(rules, report.effect())
    )
}

/// Whose turn it is and how much of it is left, during the battle.
pub fn turn(game: &Game, names: &Names) -> Option<String> {
    let left = match (game.shots_left(), game.rules().turns()) {
        _ if game.rules().has_volleys() => format!(" a volley of {}", game.volley_size()),
        _ if game.rules().is_solo() => String::new(),
        (None, _) => ", until a miss".into(),
        (Some(shots @ 2..), Turns::StreakUpTo(_)) => format!(", up to {shots} shots left"),
        (Some(shots), _) => format!(", {} left", count(shots, "shot")),
    };
    Some(format!("{} to fire{left}", names[game.turn()?]))
}

/// Who won and why, once the game is over.
pub fn verdict(game: &Game, names: &Names) -> Option<String> {
    let (winner, loser) = game.winner().map(|it| (&names[it], &names[it.opponent()]))?;
    Some(match (game.ending()?, game.rules().is_solo()) {
        (Ending::Points, true) => format!("{loser} ran out of points, and the hidden fleet wins."),
        (Ending::Points, false) => format!("{winner} wins: {loser} ran out of points."),
        (Ending::Resigned, _) => format!("{loser} resigns, and {winner} wins."),
        (Ending::Forfeit, _) => format!("{loser} forfeits, and {winner} wins."),
        (_, true) => format!("{winner} wins: the whole fleet is sunk."),
        (_, false) => format!("{winner} wins: {loser}'s whole fleet is sunk."),
    })
}

/// How far a game has come, at any phase.
pub fn standing(game: &Game, names: &Names) -> String {
    let unfinished = || Some(turn(game, names)? + ".");
    verdict(game, names).or_else(unfinished).unwrap_or("The battle has not begun.".into())
}

/// How well `player` has fired, once they have.
pub fn record(game: &Game, player: Player) -> Option<String> {
    let view = game.view(player);
    let (shots, hits) = (count(view.reports().len(), "shot"), count(view.hits().len(), "hit"));
    Some(format!("{shots}, {hits}, {:.0}% accuracy", 100.0 * view.accuracy()?))
}

/// A line on how well each side has fired.
pub fn accuracy_lines(game: &Game, names: &Names) -> Vec<String> {
    let line = |player| Some(format!("{}: {}", names[player], record(game, player)?));
    Player::ALL.into_iter().filter_map(line).collect()
}

/// Congratulations or commiseration, and the reason for it.
pub fn ending(session: &Session) -> [String; 2] {
    let (game, names) = (session.game(), session.names());
    let greeting = match game.winner().unwrap_or(Player::One) {
        winner if session.is_person(winner) => format!("Congratulations, {}!", names[winner]),
        winner => format!("Bad luck, {}.", names[winner.opponent()]),
    };
    let reason = match session.forfeit().zip(game.winner()) {
        Some((why, winner)) => format!("{} forfeits: {}", names[winner.opponent()], printable(why)),
        None => verdict(game, names).unwrap_or_default(),
    };
    [greeting, reason]
}

/// How much `learner` knows of `person`.
pub fn memory(learner: &str, games: usize, person: &str) -> String {
    match games {
        0 => format!("{learner} remembers no games with {person} yet."),
        _ => format!("{learner} remembers {} with {person}.", count(games, "game")),
    }
}

pub fn saved(path: &Path) -> String {
    printable(&format!("Saved to {}", path.display()))
}

/// Says that a battle was saved on quitting.
pub fn kept(path: &Path) -> String {
    format!("{}\nRun battleship again to continue the battle.", saved(path))
}

/// Whose figures go with `owner`'s board: the owner's, unless they never fire.
pub fn scorer(game: &Game, owner: Player) -> Player {
    if game.rules().is_solo() { Player::One } else { owner }
}

/// The heading of `owner`'s board, and the figures to show beside it.
pub fn heading(game: &Game, names: &Names, owner: Player) -> (String, Option<String>) {
    let title = if game.rules().is_solo() { "Hidden fleet" } else { &names[owner] };
    // The list of ships can't show a sinking that names none.
    let sinkings = game.view(owner.opponent()).sinkings();
    let is_unnamed = game.rules().reveal() == Reveal::Sinking && sinkings > 0;
    let sunk = is_unnamed.then(|| format!("{sinkings} sunk"));
    let points = game.score(scorer(game, owner)).map(|points| count(points, "point"));
    (
        title.into(),
        sunk.into_iter().chain(points).reduce(|sunk, points| format!("{sunk}, {points}")),
    )
}
