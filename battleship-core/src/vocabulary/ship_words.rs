//! The ships that a person's words could mean.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Rules, Ship};
use crate::text::UnknownName;

const JOINERS: [char; 2] = ['-', '_'];

/// The ships that `words`, in lower case, fit best.
pub(super) fn ships_meant<'a>(
    rules: &'a Rules,
    words: &[&str],
) -> Result<Vec<&'a Ship>, UnknownName> {
    let (&last, earlier) = words.split_last().unwrap_or((&"", &[]));
    let typed = unjoined(&words.concat());
    let length = length_meant(&typed);
    let changes_the_ship = |&word: &&str| {
        ["no", "not", "or"].contains(&word)
            || rules.ships().iter().any(|ship| is_called(ship, word))
    };
    let earlier_only_describe = !earlier.iter().any(changes_the_ship);
    // From the closest fit to the loosest.
    let tests: [&dyn Fn(&Ship) -> bool; 7] = [
        &|ship| words == [ship.name()],
        &|ship| unjoined(ship.name()) == typed,
        &|ship| length == Some(ship.length()) || ship.name() == format!("ship{typed}"),
        &|ship| is_called(ship, &typed),
        &|ship| {
            !typed.is_empty() && unjoined(ship.name()).starts_with(&typed)
                || ship.name().split(JOINERS).any(|part| part == typed)
        },
        // As in "aircraft carrier".
        &|ship| earlier_only_describe && is_called(ship, last),
        // Editions of the board game call the two-cell ship by both names.
        &|ship| typed == "patrolboat" && is_called(ship, "destroyer") && ship.length() == 2,
    ];
    for fits in tests {
        let ships: Vec<&Ship> = rules.ships().iter().filter(|ship| fits(ship)).collect();
        if !ships.is_empty() {
            return Ok(ships);
        }
    }
    let ship = rules.ship_named(&words.join(" "))?;
    Ok([ship].into())
}

/// The length in `3`, `3cell` or `3decker`.
fn length_meant(typed: &str) -> Option<usize> {
    let number = typed.trim_end_matches(char::is_alphabetic);
    match &typed[number.len()..] {
        "" | "cell" | "cells" | "deck" | "decker" => number.parse().ok(),
        _ => None,
    }
}

/// Whether `word` is the ship's name without its number, as `boat` is for `boat2`.
fn is_called(ship: &Ship, word: &str) -> bool {
    ship.name().trim_end_matches(char::is_numeric) == word
}

fn unjoined(name: &str) -> String {
    name.replace(JOINERS, "")
}
