//! What the two sides are called.

use battleship_core::session::{Seat, noted_name};
use battleship_core::{ByPlayer, Player, Record};
use unicode_width::UnicodeWidthStr;

use crate::shared::notes::contestant_key;
use crate::shared::output::printable;

/// The widest name, in terminal columns. Two of them fit above the boards.
const WIDEST: usize = 20;

/// Accents take no columns, so width alone would let a name be any length.
const MOST_CHARACTERS: usize = 3 * WIDEST;

pub type Names = ByPlayer<String>;

pub fn for_two_people() -> Names {
    ByPlayer::from_fn(|player| Seat::Person.usual_name(player).into())
}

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

/// The names in a save, or else the players of a bench or duel if both can be shown whole.
pub fn of_record(record: &Record) -> Names {
    let [one, two] = Player::ALL.map(|player| check(record.note(&contestant_key(player))?).ok());
    read(record, &one.zip(two).map_or_else(for_two_people, |(one, two)| ByPlayer::new(one, two)))
}

/// The names in a record, made safe to show, and `defaults` for any that it lacks.
pub fn read(record: &Record, defaults: &Names) -> Names {
    ByPlayer::from_fn(|player| made_safe(noted_name(record, player).unwrap_or(&defaults[player])))
}

/// As much of `name` as fits, with nothing in it that a terminal would act on.
pub fn made_safe(name: &str) -> String {
    let mut name: String = printable(name).chars().take(MOST_CHARACTERS).collect();
    while !fits(&name) {
        name.pop();
    }
    name
}
