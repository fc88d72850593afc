//! What both frontends need to draw the core's charts.

pub use battleship_core::session::{Chart, Mark, Part};
use battleship_core::{Game, Player};

/// Every fleet in the game, uncovered.
pub fn all_open(game: &Game) -> Vec<Chart<'_>> {
    let owners = Player::ALL.into_iter().filter(|&owner| game.rules().has_fleet(owner));
    owners.map(|owner| Chart::open(game, owner)).collect()
}

/// The mark in three columns.
pub fn ascii(mark: Mark) -> [char; 3] {
    match mark {
        Mark::ProvenWater => [' ', '~', ' '],
        Mark::Miss => [' ', 'o', ' '],
        Mark::Hit => [' ', 'X', ' '],
        Mark::Sunk => [' ', '#', ' '],
        Mark::Ship(Part::SternAcross) => ['[', '=', '='],
        Mark::Ship(Part::BodyAcross) => ['=', '=', '='],
        Mark::Ship(Part::BowAcross) => ['=', '=', '>'],
        Mark::Ship(Part::SternDown) => ['+', '-', '+'],
        Mark::Ship(Part::BodyDown) => ['|', ' ', '|'],
        Mark::Ship(Part::BowDown) => ['\\', '_', '/'],
        Mark::Ship(Part::Boat) => ['[', '=', '>'],
        Mark::Damaged(part) => {
            let [left, _, right] = ascii(Mark::Ship(part));
            [left, 'X', right]
        }
        _ => [' ', '.', ' '],
    }
}
