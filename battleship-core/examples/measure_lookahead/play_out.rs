//! Plays many games at once. They share each choice of shot until their reports differ.

use battleship_core::strategy::Shooter;
use battleship_core::{Cell, Game, Layout, Player, View};

use crate::Result;

/// The shots that `shooter` needs on average to go on from `view`, with `first` as its next.
pub fn mean_shots(
    shooter: &mut impl Shooter,
    view: &View,
    layouts: &[Layout],
    first: Option<Cell>,
) -> Result<f64> {
    let mut games = Vec::new();
    for layout in layouts {
        games.push(Game::from_view(view, layout)?);
    }
    let shots = total_shots(shooter, games.iter_mut().collect(), first)?;
    Ok(shots as f64 / layouts.len() as f64)
}

/// All `games` have the same view.
fn total_shots(
    shooter: &mut impl Shooter,
    mut games: Vec<&mut Game>,
    first: Option<Cell>,
) -> Result<usize> {
    let Some(cell) = first.or_else(|| shooter.shoot(games[0].view(Player::One))) else {
        return Ok(0);
    };
    let mut shots = games.len();
    for game in &mut games {
        game.fire(Player::One, cell)?;
    }
    let last_report = |game: &Game| game.view(Player::One).reports().last().copied();
    while let Some(game) = games.first() {
        let report = last_report(game);
        let alike = games.extract_if(.., |game| last_report(game) == report).collect();
        shots += total_shots(shooter, alike, None)?;
    }
    Ok(shots)
}
