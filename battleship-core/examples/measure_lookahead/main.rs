//! Measures how many shots `lookahead` saves over `admiral`, against uniformly random fleets.
//!
//! `cargo run --release --example measure_lookahead -- RULES GAMES [BUDGET] [SEED]`
//!
//! Plain games are too noisy to show a tenth of a shot. So wherever the two would fire differently,
//! this has `admiral` finish the game after either shot, against the layouts that are left. The
//! differences along one of `lookahead`'s games add up to what it saves, on average.
//!
//! With `all` for `GAMES`, it plays every layout of a tiny board, and works out the optimum.

mod optimum;
mod play_out;

use std::error::Error;
use std::time::{Duration, Instant};

use battleship_core::analysis::{LayoutSampler, Layouts};
use battleship_core::strategy::{Admiral, Lookahead, Shooter};
use battleship_core::{Dice, Game, Layout, Player, Rules, View};
use play_out::mean_shots;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: measure_lookahead RULES GAMES|all [BUDGET] [SEED]";

/// The most layouts that a shot is judged on.
const MOST_LAYOUTS: usize = 6_000;

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let rules: Rules = args.next().ok_or(USAGE)?.parse()?;
    let games = args.next().ok_or(USAGE)?;
    let budget = args.next().map_or(Ok(Lookahead::DEFAULT_BUDGET), |text| text.parse())?;
    let seed = args.next().map_or(Ok(2026), |text| text.parse())?;
    if games == "all" {
        let [admiral, lookahead, optimum] = exact_means(&rules, budget)?;
        println!("admiral {admiral:.4}, lookahead {lookahead:.4}, optimum {optimum:.6}");
        return Ok(());
    }
    let games: usize = games.parse()?;
    let mut dice = Dice::new(seed);
    let mut savings = Vec::new();
    let mut times = Vec::new();
    while savings.len() < games {
        savings.push(saving_in_a_game(&rules, budget, &mut dice, &mut times)?);
        if savings.len() % 10 == 0 || savings.len() == games {
            report(&savings, &times);
        }
    }
    Ok(())
}

/// The mean shots of `admiral`, of `lookahead` and of the best play, over every layout.
fn exact_means(rules: &Rules, budget: u32) -> Result<[f64; 3]> {
    let view = View::new(rules.clone());
    let layouts: Vec<Layout> = Layouts::up_to(&view, MOST_LAYOUTS)?.iter().collect();
    let optimum = optimum::mean_shots(rules, &layouts)?;
    let admiral = mean_shots(&mut Admiral::new(0), &view, &layouts, None)?;
    let lookahead = mean_shots(&mut Lookahead::within(0, budget), &view, &layouts, None)?;
    Ok([admiral, lookahead, optimum])
}

/// Plays a game, and adds the time of each of `lookahead`'s moves to `times`.
fn saving_in_a_game(
    rules: &Rules,
    budget: u32,
    dice: &mut Dice,
    times: &mut Vec<Duration>,
) -> Result<f64> {
    let mut game = Game::from_view(&View::new(rules.clone()), &Layout::random(rules, dice)?)?;
    let seed = dice.next_seed();
    // Dice of its own, so that a seed gives the same fleets with any budget.
    let mut dice = Dice::new(dice.next_seed());
    let mut admiral = Admiral::new(seed);
    let mut lookahead = Lookahead::within(seed, budget);
    let mut saving = 0.0;
    while let Some(usual) = admiral.shoot(game.view(Player::One)) {
        let view = game.view(Player::One);
        let start = Instant::now();
        let cell = lookahead.shoot(view).ok_or("lookahead has no shot")?;
        times.push(start.elapsed());
        if cell != usual {
            let layouts = layouts_left(view, &mut dice)?;
            saving += mean_shots(&mut admiral, view, &layouts, Some(usual))?;
            saving -= mean_shots(&mut admiral, view, &layouts, Some(cell))?;
        }
        game.fire(Player::One, cell)?;
    }
    Ok(saving)
}

/// Every layout that agrees with `view`, or a sample if there are too many.
fn layouts_left(view: &View, dice: &mut Dice) -> Result<Vec<Layout>> {
    if let Ok(layouts) = Layouts::up_to(view, MOST_LAYOUTS) {
        return Ok(layouts.iter().collect());
    }
    let mut sampler = LayoutSampler::new(view)?;
    Ok((0..MOST_LAYOUTS).map(|_| sampler.sample(dice)).collect())
}

fn report(savings: &[f64], times: &[Duration]) {
    let games = savings.len() as f64;
    let mean = savings.iter().sum::<f64>() / games;
    let squares: f64 = savings.iter().map(|saving| (saving - mean).powi(2)).sum();
    let error = (squares / (games - 1.0) / games).sqrt();
    let a_game = times.iter().sum::<Duration>().div_f64(games);
    let worst = times.iter().max().copied().unwrap_or_default();
    println!(
        "{games} games: {mean:.3} ± {error:.3} shots saved; {a_game:.2?} a game, worst move {worst:.2?}"
    );
}

#[test]
fn lookahead_is_close_to_the_optimum_on_small_boards() -> Result<()> {
    for rules in [
        "classic board=4x3 fleet=2,2",
        "classic board=5x5 fleet=4",
        "classic board=4x3 fleet=3,2,1 reveal=sinking",
        "classic board=4x3 fleet=3,2 reveal=none",
        "classic board=4x3 fleet=2,2 reveal=hit",
        "classic board=4x4 fleet=3,2 touching=no",
    ] {
        let [admiral, lookahead, optimum] = exact_means(&rules.parse()?, 100)?;
        assert!(lookahead <= admiral, "{rules}: {lookahead} against {admiral}");
        assert!((0.0..0.05).contains(&(lookahead - optimum)), "{rules}: {lookahead}, {optimum}");
    }
    Ok(())
}

#[test]
fn lookahead_is_close_to_a_published_optimum() -> Result<()> {
    // From Canon-Regularis/mayflower. `all` finds the same, but takes too long for a test.
    const OPTIMUM: f64 = 8.753_788;
    let view = View::new("classic board=4x4 fleet=3,2".parse()?);
    let layouts: Vec<Layout> = Layouts::of(&view)?.iter().collect();
    let mean = mean_shots(&mut Lookahead::new(0), &view, &layouts, None)?;
    assert!((mean - OPTIMUM).abs() < 0.05, "{mean}");
    Ok(())
}

#[test]
fn the_savings_of_moves_add_up_to_that_of_whole_games() -> Result<()> {
    let rules = "classic board=4x3 fleet=3,2".parse()?;
    let [admiral, lookahead, _] = exact_means(&rules, 5)?;
    let mut dice = Dice::new(1);
    let mut saving = 0.0;
    for _ in 0..300 {
        saving += saving_in_a_game(&rules, 5, &mut dice, &mut Vec::new())? / 300.0;
    }
    assert!(saving > 0.03, "{saving}");
    assert!((admiral - lookahead - saving).abs() < 0.02, "{admiral} - {lookahead}, {saving}");
    Ok(())
}
