//! Counts, odds, sampling, and the shooters that are built on them.

mod brute_force;
mod counts;
mod estimates;
mod layouts;
mod lists;
mod lookahead;
mod sampling;
mod ship_odds;
mod shooters;

use battleship_core::{Game, Player, Report, Rules, Shooter, View};

fn view(rules: &str, reports: &[&str]) -> View {
    let mut view = View::new(rules.parse().unwrap());
    for report in reports {
        view.push(Report::parse(view.rules(), report).unwrap()).unwrap();
    }
    view
}

/// A solo game without points, after at most `shots` of `shooter`'s.
fn played(rules: &Rules, seed: u64, shooter: &mut dyn Shooter, shots: usize) -> Game {
    let mut game = Game::random(rules.with("players=1 score=off").unwrap(), seed).unwrap();
    shooter.new_game(seed);
    while game.turn().is_some() && game.history().len() < shots {
        let cell = shooter.shoot(game.view(Player::One)).unwrap();
        game.fire(Player::One, cell).unwrap();
    }
    game
}
