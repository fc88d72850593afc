//! What the two sides are called.

use battleship_core::session::{Replay, Seat, noted_name};
use battleship_core::{ByPlayer, Player, Record};
use unicode_width::UnicodeWidthStr;

use super::notes::contestant_key;
use super::output::printable;

/// The widest name, in terminal columns. Two of them fit above the boards.
const WIDEST: usize = 20;

/// Accents take no columns, so width alone would let a name be any length.
const MOST_CHARACTERS: usize = 3 * WIDEST;

pub type Names = ByPlayer<String>;

/// What someone who plays the computer is called, and remembered as, until they give a name.
pub fn unnamed() -> &'static str {
    Seat::default().usual_name(Player::One)
}

pub fn fits(name: &str) -> bool {
    name.width() <= WIDEST && name.chars().count() <= MOST_CHARACTERS
}

/// Reads a name given as a flag.
pub fn check(name: &str) -> Result<String, String> {
    match printable(name.trim()) {
        name if name.is_empty() => Err("a name can't be empty".into()),
        name if !fits(&name) => Err(format!("a name is at most {WIDEST} columns wide")),
        name => Ok(name),
    }
}

/// As much of `name` as fits, with nothing in it that a terminal would act on.
pub fn made_safe(name: &str) -> String {
    let mut name: String = printable(name).chars().take(MOST_CHARACTERS).collect();
    while !fits(&name) {
        name.pop();
    }
    name
}

/// What to call the `second` player, so that they are not taken for the `first`.
#[cfg(feature = "online")]
pub fn apart(first: &str, second: &str) -> String {
    use unicode_normalization::UnicodeNormalization;

    if !first.to_lowercase().nfc().eq(second.to_lowercase().nfc()) {
        return second.into();
    }
    let number = if second.ends_with(" 2") { " 3" } else { " 2" };
    // The number is counted first, so that it is the name that gets cut.
    format!("{}{number}", &made_safe(&format!("{number}{second}"))[number.len()..])
}

/// The game of `record`, with names that are safe to show.
pub fn replay(record: &Record) -> Replay {
    let mut replay = Replay::new(record);
    for player in Player::ALL {
        if let Some(name) = noted_name(record, player).or(contestant(record, player)) {
            replay.rename(player, made_safe(name));
        }
    }
    replay
}

/// `player`'s name in a bench or duel, if both names fit. Cut short, two commands can look alike.
fn contestant(record: &Record, player: Player) -> Option<&str> {
    let name = |player| record.note(&contestant_key(player)).filter(|name| check(name).is_ok());
    name(player.opponent())?;
    name(player).map(str::trim)
}

/// A warning, if a name in `record` had bytes that are not text.
pub fn unreadable(record: &Record) -> Option<String> {
    let is_garbled = |&player: &Player| {
        let name = noted_name(record, player).or(record.note(&contestant_key(player)));
        name.is_some_and(|name| name.contains(char::REPLACEMENT_CHARACTER))
    };
    let player = Player::ALL.into_iter().find(is_garbled)?;
    Some(format!("The name of {player} could not be read; save the file as UTF-8 text."))
}
