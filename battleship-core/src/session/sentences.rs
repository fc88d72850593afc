//! Rules and endings in plain English, so that every frontend says the same.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use crate::game::Ending;
use crate::vocabulary::{ByPlayer, First, Player, Reveal, Rules, Scoring, Turns};

/// The rules in plain words, a sentence or two for each.
///
/// ```
/// use battleship_core::Rules;
/// use battleship_core::session::rules_in_words;
///
/// assert_eq!(
///     rules_in_words(&Rules::classic()),
///     [
///         "Sink the enemy's fleet: 5 ships on a 10x10 board.",
///         "Take turns, one shot each.",
///         "A ship is named only when it sinks.",
///     ]
/// );
/// ```
pub fn rules_in_words(rules: &Rules) -> Vec<String> {
    let mut sentences = alloc::vec![goal(rules)];
    if !rules.is_solo() {
        sentences.push(turns(rules.turns()) + opening(rules.first()));
    }
    if rules.has_volleys() {
        sentences.push("Call all of a turn's shots, and then hear the results.".into());
    }
    sentences.push(reveal(rules.reveal()).into());
    sentences.extend(rules.scoring().map(points));
    sentences
}

fn goal(rules: &Rules) -> String {
    let whose = if rules.is_solo() { "the hidden fleet" } else { "the enemy's fleet" };
    let ships = count(rules.ships().len(), "ship");
    let board = rules.board();
    let article = if [8, 11, 18].contains(&board.width()) { "an" } else { "a" };
    let apart = if rules.touching() { "" } else { ", none touching" };
    format!("Sink {whose}: {ships} on {article} {board} board{apart}.")
}

fn turns(turns: Turns) -> String {
    match turns {
        Turns::Single => "Take turns, one shot each.".into(),
        Turns::Streak => "Fire until you miss.".into(),
        Turns::StreakUpTo(most) => format!("Fire until you miss, {} at most.", count(most, "shot")),
        Turns::Salvo => "Each turn, fire a shot for every ship you have afloat.".into(),
        Turns::Shots(shots) => format!("Take turns, {} each.", count(shots, "shot")),
    }
}

fn opening(first: First) -> &'static str {
    match first {
        First::Player(Player::One) => "",
        First::Player(Player::Two) => " The second player starts.",
        First::Toss => " A coin decides who starts.",
    }
}

fn reveal(reveal: Reveal) -> &'static str {
    match reveal {
        Reveal::Hit => "Every hit names its ship.",
        Reveal::Sunk => "A ship is named only when it sinks.",
        Reveal::Sinking => "You are told when a ship sinks, but never which.",
        Reveal::None => "You are told only hit or miss, even when a ship sinks.",
    }
}

fn points(scoring: Scoring) -> String {
    let change = |points: i32| {
        let verb = if points > 0 { "earns" } else { "costs" };
        format!("{verb} {}", points.abs())
    };
    let start = count(scoring.start(), "point");
    let hit = change(scoring.hit());
    let miss = change(scoring.miss());
    format!("You have {start}: a hit {hit}, a miss {miss}. At 0 you lose.")
}

/// Who won, and why.
pub(super) fn verdict(
    rules: &Rules,
    names: &ByPlayer<String>,
    winner: Player,
    ending: Ending,
) -> String {
    let loser = &names[winner.opponent()];
    let never_fired = rules.is_solo() && winner == Player::Two;
    let winner = if never_fired { "the hidden fleet" } else { &names[winner] };
    match (ending, rules.is_solo()) {
        (Ending::Sunk, true) => format!("{winner} wins: the whole fleet is sunk."),
        (Ending::Sunk, false) => format!("{winner} wins: {loser}'s whole fleet is sunk."),
        (Ending::Points, true) => format!("{loser} ran out of points, and {winner} wins."),
        (Ending::Points, false) => format!("{winner} wins: {loser} ran out of points."),
        (Ending::Resigned, _) => format!("{loser} resigns, and {winner} wins."),
        (Ending::Forfeit, _) => format!("{loser} forfeits, and {winner} wins."),
    }
}

fn count(number: impl Display, noun: &str) -> String {
    let number = format!("{number}");
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}
