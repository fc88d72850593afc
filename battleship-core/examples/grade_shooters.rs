//! Reviews games of the built-in shooters, to show how the grades tell them apart.
//!
//! `cargo run --release --example grade_shooters -- [RULES] [GAMES] [SHOOTER...]`

use std::error::Error;

use battleship_core::review::{Grade, PlayerReview, Review};
use battleship_core::strategy::ShooterKind;
use battleship_core::{Game, Rules};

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
    let rules: Rules = args.next().unwrap_or("classic".into()).parse()?;
    let games: u64 = args.next().unwrap_or("20".into()).parse()?;
    let mut kinds = args.map(|name| Ok(name.parse()?)).collect::<Result<Vec<ShooterKind>>>()?;
    if kinds.is_empty() {
        // `lookahead` takes seconds a game, so it must be asked for.
        kinds.extend(ShooterKind::ALL.iter().filter(|&&kind| kind != ShooterKind::Lookahead));
    }
    for kind in kinds {
        let review = |seed| Ok(Review::of(&play(&rules, kind, seed)?));
        let reviews = (0..games).map(review).collect::<Result<Vec<_>>>()?;
        let sides: Vec<_> = reviews.iter().flat_map(Review::players).collect();
        let shots: usize = sides.iter().map(|side| side.shots().len()).sum();
        let accuracy = sides.iter().map(PlayerReview::accuracy).sum::<f64>() / sides.len() as f64;
        print!("{kind}: {shots} shots, accuracy {accuracy:.2}");
        for &grade in Grade::ALL {
            let count: usize = sides.iter().map(|side| side.count(grade)).sum();
            print!(", {:.1}% {grade}", 100.0 * count as f64 / shots as f64);
        }
        println!();
    }
    Ok(())
}
