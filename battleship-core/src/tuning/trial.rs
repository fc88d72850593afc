use crate::dice::Dice;
use crate::game::Game;
use crate::placement::FillError;
use crate::strategy::Shooter;
use crate::vocabulary::{Layout, Player, Rules};

/// The shots, or volleys, that `shooter` needs on average to sink a uniformly random fleet. A seed
/// gives every shooter the same fleets. One that stops or fouls is charged for every cell.
///
/// # Errors
/// If the fleet can't be placed.
pub fn mean_turns(
    shooter: &mut impl Shooter,
    rules: &Rules,
    seed: u64,
    games: u32,
) -> Result<f64, FillError> {
    let (rules, mut dice, mut total) = (rules.for_practice(), Dice::new(seed), 0.0);
    for _ in 0..games {
        let layout = Layout::random(&rules, &mut dice)?;
        total += turns(shooter, &rules, &layout, dice.next_seed());
    }
    Ok(total / f64::from(games))
}

/// As [`mean_turns`], against one layout, which the shooter meets afresh in each game. If that is
/// not legal, no game starts and the mean is zero.
pub fn mean_turns_against(
    shooter: &mut impl Shooter,
    rules: &Rules,
    layout: &Layout,
    seed: u64,
    games: u32,
) -> f64 {
    let (rules, mut dice) = (rules.for_practice(), Dice::new(seed));
    let total: f64 = (0..games).map(|_| turns(shooter, &rules, layout, dice.next_seed())).sum();
    total / f64::from(games)
}

/// One game under rules for practice.
pub(super) fn turns(shooter: &mut impl Shooter, rules: &Rules, layout: &Layout, seed: u64) -> f64 {
    let (mut game, mut turns) = (Game::new(rules.clone(), 0), 0.0);
    _ = game.place_fleet(Player::Two, layout).is_ok() && game.start().is_ok();
    shooter.new_game(seed);
    while let Some(player) = game.turn() {
        let is_legal = if rules.has_volleys() {
            let cells = shooter.volley(game.view(player), game.volley_size());
            game.fire_volley(player, &cells).is_ok()
        } else {
            shooter.shoot(game.view(player)).is_some_and(|cell| game.fire(player, cell).is_ok())
        };
        if !is_legal {
            return rules.board().area() as f64;
        }
        turns += 1.0;
    }
    turns
}
