//! Plays `expert` against opponents that know how it works, in matches of 100.
//!
//! `cargo run --release --example readers -- GAMES RULES SEED OPPONENT...`
//!
//! | Opponent | Fires | Hides |
//! |---|---|---|
//! | `reader` | where `expert` would hide if it leant away from the reader's past shots | as `balanced` |
//! | `practiser` | as `reader` | the hardest of 64 fleets, in 126 games against a copy of `learner` |
//! | `oracle` | by the lean of a copy of `adaptive` | as `balanced` |
//! | `ambusher` | as `admiral` until that copy leans far, and then as `oracle` | as `balanced` |
//!
//! Any built-in player may be named too.

mod aim;
mod practice;
mod reader;
mod trail;

use std::error::Error;

use battleship_core::Rules;
use battleship_core::arena::{Duel, Estimate, Schedule};
use battleship_core::strategy::{Balanced, Bot};

use practice::Practice;
use reader::{Method, Reader};

const USUAL_OPPONENTS: [&str; 5] = ["admiral", "reader", "practiser", "oracle", "ambusher"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u64 = arguments.next().unwrap_or("1000".into()).parse()?;
    let rules: Rules = arguments.next().unwrap_or("classic".into()).parse()?;
    let seed: u64 = arguments.next().unwrap_or("2026".into()).parse()?;
    let mut names: Vec<String> = arguments.collect();
    if names.is_empty() {
        names = USUAL_OPPONENTS.map(String::from).into();
    }
    for name in names {
        let share = share_won(&name, &rules, seed, games)?;
        let percent = 100.0 * share.value();
        let error = 100.0 * share.standard_error();
        println!("expert wins {percent:.1} ± {error:.1}% against {name}");
    }
    Ok(())
}

fn opponent(name: &str, rules: &Rules) -> Result<Bot, Box<dyn Error>> {
    let reader = |method| Reader::new(rules, method);
    Ok(match name {
        "reader" => Bot::new(reader(Method::Formula)?, Balanced),
        "practiser" => Bot::new(reader(Method::Formula)?, Practice::new(64)),
        "oracle" => Bot::new(reader(Method::Copy)?, Balanced),
        "ambusher" => Bot::new(reader(Method::Ambush)?, Balanced),
        name => name.parse()?,
    })
}

fn share_won(name: &str, rules: &Rules, seed: u64, games: u64) -> Result<Estimate, Box<dyn Error>> {
    if rules.is_solo() {
        return Err("a duel needs rules for two players".into());
    }
    let duel = Duel::new(rules, seed, Schedule::new(games)?.with_match_length(100)?);
    let tally = duel.run(&mut ["expert".parse()?, opponent(name, rules)?]);
    let pair = &tally.pairs()[0];
    if pair.fouls().iter().any(|fouls| fouls.total() > 0) {
        return Err(format!("a game against {name} was forfeited").into());
    }
    Ok(pair.win_rate().ok_or("no game was played")?)
}

#[test]
fn the_reader_loses_more_games_than_it_wins() {
    let share = share_won("reader", &Rules::classic(), 3, 200).unwrap();
    assert!(share.value() > 0.54, "{share}");
}
