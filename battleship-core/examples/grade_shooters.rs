//! Reviews games of the built-in shooters, to show how the grades tell them apart.
//!
//! `cargo run --release --example grade_shooters -- [RULES] [GAMES] [SHOOTER...]`

use std::error::Error;

use battleship_core::review::{Grade, Review};
use battleship_core::{Game, Rules, ShooterKind};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A game between two shooters of one kind.
fn play(rules: &Rules, kind: ShooterKind, seed: u64) -> Result<Game> {
    let mut game = Game::random(rules.clone(), seed)?;
    while let Some(player) = game.turn() {
        let mut shooter = kind.build(2 * seed + u64::from(player.number()));
        let cells = shooter.volley(game.view(player), game.volley_size());
        game.fire_volley(player, &cells)?;
    }
    Ok(game)
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let rules = args.next().map_or(Ok(Rules::classic()), |text| text.parse())?;
    let games = args.next().map_or(Ok(20), |text| text.parse())?;
    let named = args.map(|name| Ok(name.parse()?)).collect::<Result<Vec<ShooterKind>>>()?;
    println!("shooter   shots   good  accuracy   luck");
    for &kind in if named.is_empty() { ShooterKind::ALL } else { &named } {
        let (mut shots, mut good, mut sides, mut accuracy, mut luck) = (0, 0, 0.0, 0.0, 0.0);
        for seed in 0..games {
            for player in Review::of(&play(&rules, kind, seed)?).players() {
                shots += player.shots().len();
                good += player.count(Grade::Good);
                sides += 1.0;
                accuracy += player.accuracy();
                luck += player.luck();
            }
        }
        let good = 100.0 * good as f64 / shots as f64;
        println!(
            "{kind:<8} {shots:>6} {good:>5.1}% {:>9.2} {:>+6.2}",
            accuracy / sides,
            luck / sides
        );
    }
    Ok(())
}
