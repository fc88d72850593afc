use crate::dice::Dice;
use crate::game::Game;
use crate::placement::{FillError, PlaceError};
use crate::strategy::Shooter;
use crate::vocabulary::{Layout, Rules};

/// The shots, or volleys, that `shooter` needs on average to sink a uniformly random fleet. A seed
/// gives every shooter the same fleets. One that stops or fouls is charged for every cell. The
/// mean of no games is NaN.
///
/// # Errors
/// If the fleet can't be placed.
pub fn mean_turns(
    shooter: &mut impl Shooter,
    rules: &Rules,
    seed: u64,
    games: u32,
) -> Result<f64, FillError> {
    let mut dice = Dice::new(seed);
    let mut total = 0.0;
    for _ in 0..games {
        let layout = Layout::random(rules, &mut dice)?;
        total += turns(shooter, rules, &layout, dice.next_seed())?;
    }
    Ok(total / f64::from(games))
}

/// As [`mean_turns`], against one layout, which the shooter meets afresh in each game.
///
/// # Errors
/// If `rules` don't allow the layout.
pub fn mean_turns_against(
    shooter: &mut impl Shooter,
    rules: &Rules,
    layout: &Layout,
    seed: u64,
    games: u32,
) -> Result<f64, PlaceError> {
    let mut dice = Dice::new(seed);
    let mut total = 0.0;
    for _ in 0..games {
        total += turns(shooter, rules, layout, dice.next_seed())?;
    }
    Ok(total / f64::from(games))
}

/// The shots, or volleys, that `shooter` needs for one fleet.
pub(super) fn turns(
    shooter: &mut impl Shooter,
    rules: &Rules,
    layout: &Layout,
    seed: u64,
) -> Result<f64, PlaceError> {
    let mut game = Game::solo_against(rules, layout)?;
    let mut turns = 0.0;
    shooter.new_game(seed);
    while let Some(player) = game.turn() {
        let cells = shooter.volley(game.view(player), game.volley_size());
        if game.fire_volley(player, &cells).is_err() {
            return Ok(rules.board().area() as f64);
        }
        turns += 1.0;
    }
    Ok(turns)
}
