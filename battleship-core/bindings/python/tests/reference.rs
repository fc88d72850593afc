//! Prints as JSON what the Rust library gives for some seeds, for `test_same_as_rust.py`.

use std::error::Error;
use std::ops::ControlFlow;

use battleship_core::arena::{Contest, Entrant, Results, Schedule};
use battleship_core::review::Review;
use battleship_core::{Bot, Game, PlacerKind, Preset, Rules, ShooterKind};
use serde_json::json;

fn play(rules: &str, shooter: ShooterKind) -> Result<Game, Box<dyn Error>> {
    let (mut game, mut shooter) = (Game::random(rules.parse()?, 7)?, shooter.build(1));
    while let Some(player) = game.turn() {
        game.fire(player, shooter.shoot(game.view(player)).ok_or("no shot")?)?;
    }
    Ok(game)
}

fn run(contest: Contest) -> Result<Results, Box<dyn Error>> {
    let bots = contest.entrants().iter().map(|entrant| entrant.player().parse());
    let (mut bots, mut results) = (bots.collect::<Result<Vec<Bot>, _>>()?, Results::new(contest));
    results.play(&mut bots, |_| ControlFlow::Continue(()))?;
    Ok(results)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = Vec::new();
    let quick = ShooterKind::ALL.iter().copied().filter(|&kind| kind != ShooterKind::Lookahead);
    let pairs = Preset::ALL.iter().map(|preset| preset.name()).zip(quick.cycle());
    for (rules, shooter) in pairs.chain([("classic board=5x5 fleet=3,2", ShooterKind::Lookahead)]) {
        games.push((rules, shooter.name(), play(rules, shooter)?.to_string()));
    }
    let entrants = || ["density", "expert"].map(|name| Entrant::new(name, false)).to_vec();
    let (rules, schedule) = (Rules::classic(), Schedule::new(30)?.with_match_length(3)?);
    let bench = Contest::bench(rules.clone(), 4, schedule, entrants(), PlacerKind::Edges.into())?;
    let reference = json!({
        "games": games,
        "bench": run(bench)?,
        "duel": run(Contest::duel(rules, 4, schedule, entrants(), None)?)?,
        "review": Review::of(&play("sploosh", ShooterKind::Hunt)?),
    });
    println!("{reference}");
    Ok(())
}
