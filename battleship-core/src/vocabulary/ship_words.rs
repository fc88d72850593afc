//! The ships that a person's words could mean.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Rules, Ship};
use crate::text::UnknownName;

const JOINERS: [char; 2] = ['-', '_'];

impl Rules {
    /// The ships that `words`, in lower case, fit best.
    pub(super) fn ships_meant(&self, words: &[&str]) -> Result<Vec<&Ship>, UnknownName> {
        let (&last, earlier) = words.split_last().unwrap_or((&"", &[]));
        let typed = unjoined(&words.concat());
        let length = typed.trim_end_matches(char::is_alphabetic);
        let is_length = ["", "cell", "cells", "deck", "decker"].contains(&&typed[length.len()..]);
        let length = length.parse().ok().filter(|_| is_length);
        let is_called = |ship: &Ship, word| ship.name().trim_end_matches(char::is_numeric) == word;
        let is_described = !earlier.iter().any(|&word| {
            ["no", "not", "or"].contains(&word) || self.ships().iter().any(|it| is_called(it, word))
        });
        let fits: [&dyn Fn(&Ship) -> bool; 7] = [
            &|ship| words == [ship.name()],
            &|ship| unjoined(ship.name()) == typed,
            &|ship| length == Some(ship.length()) || ship.name() == format!("ship{typed}"),
            &|ship| is_called(ship, &typed),
            &|ship| {
                !typed.is_empty() && unjoined(ship.name()).starts_with(&typed)
                    || ship.name().split(JOINERS).any(|part| part == typed)
            },
            // As in "aircraft carrier".
            &|ship| is_described && is_called(ship, last),
            // The box has called the two-cell ship by both names.
            &|ship| typed == "patrolboat" && is_called(ship, "destroyer") && ship.length() == 2,
        ];
        let fitting =
            fits.map(|fits| self.ships().iter().filter(|it| fits(it)).collect::<Vec<_>>());
        match fitting.into_iter().find(|ships| !ships.is_empty()) {
            Some(ships) => Ok(ships),
            None => self.ship_named(&words.join(" ")).map(|ship| [ship].into()),
        }
    }
}

fn unjoined(name: &str) -> String {
    name.replace(JOINERS, "")
}
