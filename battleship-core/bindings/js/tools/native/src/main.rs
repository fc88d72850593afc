//! `native games` prints seeded games, for `tests/seeds.test.ts` to play again.
//! `native time` prints the least milliseconds that the empty `classic` board's analysis takes.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_core::{
    Analysis, Bot, Game, Level, PlacerKind, Player, Preset, Rules, ShooterKind, Spy, View,
};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    match std::env::args().nth(1).as_deref() {
        Some("games") => print_games(),
        Some("time") => print_time(),
        _ => Err("usage: native games | native time".into()),
    }
}

fn print_games() -> Outcome {
    let shooters = ShooterKind::ALL.iter().filter(|&&kind| kind != ShooterKind::Lookahead);
    let players: Vec<String> = shooters
        .map(ToString::to_string)
        .chain(Spy::ALL.iter().map(ToString::to_string))
        .chain(Level::ALL.iter().map(ToString::to_string))
        .chain(PlacerKind::ALL.iter().map(|placer| format!("hunt+{placer}")))
        .collect();
    // Beyond 2^53, which a JavaScript number would round.
    let mut seed = 1 << 60;
    for preset in Preset::ALL {
        for player in &players {
            seed += 1;
            println!("== {preset} {player} {seed}");
            print_match(&preset.rules(), player.parse()?, seed)?;
        }
    }
    // It takes seconds for a game under any preset.
    let small = "classic board=6x6 fleet=3,2";
    println!("== {small} lookahead {seed}");
    print_match(&small.parse()?, "lookahead".parse()?, seed)
}

/// The bot's fleet and a game in which it fires for both sides; then, if it learns, a second.
fn print_match(rules: &Rules, mut bot: Bot, seed: u64) -> Outcome {
    bot.new_match(seed);
    for _ in 0..if bot.memory().is_some() { 2 } else { 1 } {
        bot.new_game();
        match bot.place(rules) {
            Ok(layout) => println!("{layout}"),
            Err(error) => println!("{error}"),
        }
        let mut game = Game::random(rules.clone(), seed)?;
        while let Some(player) = game.turn() {
            let cells = bot.choose_volley(&game, player);
            game.fire_volley(player, &cells)?;
        }
        print!("{game}");
        bot.review(&game, Player::One);
    }
    Ok(())
}

fn print_time() -> Outcome {
    let (view, mut least) = (View::new(Rules::classic()), Duration::MAX);
    for _ in 0..30 {
        let start = Instant::now();
        black_box(Analysis::of(black_box(&view))?);
        least = least.min(start.elapsed());
    }
    println!("{:.1}", least.as_secs_f64() * 1000.0);
    Ok(())
}
