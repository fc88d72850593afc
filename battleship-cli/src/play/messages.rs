//! What line mode and the full screen both say during a game.

use std::path::Path;

use battleship_core::session::{Hint, SeatState};
use battleship_core::{Coin, Coordinates, Ending, Fit, Player};

use crate::shared::output::{percent, printable};
use crate::shared::wording::count;

pub const INVITE: &str = "Send your friend this link, for `battleship join`:";

/// What is being played, against whom, and with which seed.
pub fn header(state: &SeatState, seed: u64) -> [String; 3] {
    let players = match state.computer() {
        Some(_) if state.rules().is_solo() => "one player".into(),
        Some(computer) if computer.peeks => format!("against {}, who peeks", computer.name),
        Some(computer) => format!("against {}", computer.name),
        None => "two players".into(),
    };
    [rules_name(state), players, format!("seed {seed}")]
}

pub fn rules_name(state: &SeatState) -> String {
    match state.preset() {
        Some(preset) if state.rules().preset() == Some(preset) => format!("{preset} rules"),
        Some(preset) => format!("custom {preset} rules"),
        None => "custom rules".into(),
    }
}

/// A warning, if the ships that are placed leave no room for the others.
pub fn crowding(state: &SeatState) -> Option<&'static str> {
    match state.remaining_fit() {
        Fit::Yes => None,
        Fit::No => Some("The rest of the fleet no longer fits: move a ship to make room."),
        Fit::GaveUp => Some("The rest of the fleet may no longer fit."),
    }
}

pub fn toss(state: &SeatState, coin: Coin) -> String {
    let first_shooter = state.history().first().map(|shot| shot.player());
    let first = first_shooter.or(state.turn()).unwrap_or(Player::One);
    format!("The coin shows {coin}: {} fires first.", state.names()[first])
}

/// Whether the game is won, and not against the `owner` of the screen.
pub fn is_victory(state: &SeatState, owner: Option<Player>) -> bool {
    state.winner().is_some_and(|winner| owner != Some(winner.opponent()))
}

/// A greeting for the end of a game, and why it ended.
pub fn ending(state: &SeatState, owner: Option<Player>) -> [String; 2] {
    let names = state.names();
    let winner = state.winner().unwrap_or(Player::One);
    let loser = &names[winner.opponent()];
    let greeting = match state.ending() {
        _ if is_victory(state, owner) => format!("Congratulations, {}!", names[winner]),
        None | Some(Ending::Resigned | Ending::Forfeit) => "Game over.".into(),
        _ => format!("Bad luck, {loser}."),
    };
    let reason = match state.forfeit() {
        Some(why) => format!("{loser} forfeits: {}", printable(why)),
        None => state.verdict().unwrap_or_default(),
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

/// What the figures of a hint are, and where to fire.
pub fn hint(hint: &Hint, coordinates: Coordinates) -> String {
    let analysis = hint.analysis();
    let chance = if analysis.is_exact() { "Chance" } else { "Estimated chance" };
    let advice = match *hint.cells() {
        [] => String::new(),
        [best] => {
            let odds = percent(analysis.odds(best), 0);
            format!(" Best: {}, {odds}%.", coordinates.name_of(best))
        }
        ref volley => {
            let cells: Vec<_> = volley.iter().map(|&cell| coordinates.name_of(cell)).collect();
            format!(" Try: {}", cells.join(" "))
        }
    };
    format!("{chance} of a ship, in percent.{advice}")
}

pub fn saved(path: &Path) -> String {
    printable(&format!("Saved to {}", path.display()))
}

/// The refusal to save over another game.
pub fn holds_another_game(path: &Path) -> anyhow::Error {
    anyhow::anyhow!("give the command again to replace it")
        .context(format!("not saved, as {} holds another game", path.display()))
}

/// Says where a battle was saved on quitting.
pub fn left_unfinished(path: &Path) -> String {
    format!("{}\nRun battleship again to continue the battle.", saved(path))
}

/// Says where the game that has ended is kept.
pub fn left_finished(path: &Path) -> String {
    printable(&format!("The game is kept for `battleship review`, as {}", path.display()))
}
