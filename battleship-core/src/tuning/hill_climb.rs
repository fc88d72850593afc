use alloc::vec::Vec;

use super::trial::mean_turns_against;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::Shooter;
use crate::strategy::alternatives::alternatives;
use crate::vocabulary::{Layout, Position, Rules};

/// Looks for the layout that costs `shooter` most in a first game. From a random one, it tries
/// moving one ship `steps` times, and keeps each move that costs more over `games` games.
///
/// The layout was picked for those games, so measure it again with [`mean_turns_against`].
///
/// # Errors
/// If the fleet can't be placed.
pub fn hardest_layout(
    shooter: &mut impl Shooter,
    rules: &Rules,
    seed: u64,
    steps: u32,
    games: u32,
) -> Result<Layout, FillError> {
    let mut dice = Dice::new(seed);
    let mut best = Layout::random(rules, &mut dice)?;
    let trial_seed = dice.next_seed();
    let mut cost =
        |layout: &Layout, games| mean_turns_against(shooter, rules, layout, trial_seed, games);
    let mut most = cost(&best, games)?;
    for _ in 0..steps {
        let ship = dice.below(rules.ships().len());
        let moves: Vec<Position> =
            alternatives(rules, best.positions(), ship).map(|(_, position, _)| position).collect();
        let mut next = best.clone();
        next.slots_mut()[ship] = moves[dice.below(moves.len())];
        // Most moves are plainly worse, which a few games show.
        if cost(&next, games.div_ceil(8))? > 0.96 * most {
            let next_cost = cost(&next, games)?;
            if next_cost > most {
                best = next;
                most = next_cost;
            }
        }
    }
    Ok(best)
}
