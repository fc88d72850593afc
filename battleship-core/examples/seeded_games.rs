//! Prints the record of one seeded game of each preset. They are the same on every platform, which
//! `.ci/wasm` checks by building this file for WebAssembly too.

use std::error::Error;

use battleship_core::{ByPlayer, Game, Preset, Shooter, ShooterKind};

/// Every built-in shooter takes part, each preset having the next two.
fn records() -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    let mut kinds = ShooterKind::ALL.iter().cycle();
    for (preset, seed) in Preset::ALL.iter().zip(1 << 40..) {
        let mut game = Game::random(preset.rules(), seed)?;
        let mut shooters = ByPlayer::from_fn(|_| kinds.next().map(|kind| kind.build(seed)));
        while let Some(player) = game.turn() {
            let shot = shooters[player].as_mut().and_then(|it| it.shoot(game.view(player)));
            game.fire(player, shot.ok_or("no cell is left")?)?;
        }
        text += &game.to_string();
    }
    Ok(text)
}

fn main() -> Result<(), Box<dyn Error>> {
    // WebAssembly has no standard output, so that build is given the records to expect.
    match option_env!("EXPECTED_RECORDS") {
        Some(expected) if records()?.trim() == expected.trim() => {}
        Some(_) => return Err("the records differ".into()),
        None => print!("{}", records()?),
    }
    Ok(())
}
