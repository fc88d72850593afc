use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt;

use super::{FORMAT, Record, note};
use crate::game::{Ending, Game};
use crate::vocabulary::Player;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_record(f, &self.game, &self.notes)
    }
}

/// Writes the game's [`Record`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_record(f, self, &BTreeMap::new())
    }
}

fn write_record(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    notes: &BTreeMap<String, String>,
) -> fmt::Result {
    let rules = game.rules();
    writeln!(f, "battleship {FORMAT}\nrules {rules}")?;
    for (key, text) in notes {
        writeln!(f, "note {} {}", note::escape_key(key), note::escape_text(text))?;
    }
    if let Some(setup_seed) = game.setup_seed() {
        let [one, two] = setup_seed.fills.into_array();
        writeln!(f, "placing {} {one} {two}", setup_seed.seed)?;
    }
    if let Some(first) = game.first_to_fire()
        && rules.has_toss()
    {
        writeln!(f, "first {}", first.number())?;
    }
    for player in Player::ALL.into_iter().filter(|&player| rules.has_fleet(player)) {
        write!(f, "fleet {}", player.number())?;
        for ship in rules.ships() {
            match game.position(player, ship.id()) {
                Some(position) => write!(f, " {position}")?,
                None => f.write_str(" ?")?,
            }
        }
        writeln!(f)?;
    }
    for shot in game.history() {
        writeln!(f, "{}", shot.report().named(rules))?;
    }
    match game.concession() {
        Some((loser, Ending::Resigned)) => writeln!(f, "resign {}", loser.number()),
        Some((loser, _)) => writeln!(f, "forfeit {}", loser.number()),
        None => Ok(()),
    }
}
