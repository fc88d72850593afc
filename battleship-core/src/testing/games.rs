use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;

use super::choose;
use crate::dice::Dice;
use crate::game::{Coin, Ending, Game};
use crate::placement::Deployment;
use crate::vocabulary::{Cell, Layout, Player, Rules, Ship};

/// Rules from `rules`, each with a legal layout. Ships shrink towards the top left. For one set of
/// rules, pass `Just(rules)`.
pub fn layouts(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = (Rules, Layout)> {
    (rules, position_choices()).prop_filter_map(
        "the fleet must fit",
        |(rules, position_choices)| {
            lay_out(&rules, &position_choices).map(|layout| (rules, layout))
        },
    )
}

/// Games that have started under rules from `rules`, anywhere from the first shot to the end.
pub fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    let parts =
        (rules, position_choices(), position_choices(), coins(), vec(aims(), 0..=MOST_SHOTS));
    parts.prop_filter_map("the fleet must fit", |(rules, one, two, call, aims)| {
        let mut game = Game::new(rules.clone(), 0);
        for (player, position_choices) in Player::ALL.into_iter().zip([one, two]) {
            if rules.has_fleet(player) {
                game.place_fleet(player, &lay_out(&rules, &position_choices)?).ok()?;
            }
        }
        game.start_calling(call).ok()?;
        for aim in aims {
            let Some(player) = game.turn() else { break };
            game.fire(player, aim.cell(&game, player)?).ok()?;
        }
        Some(game)
    })
}

/// A seed for each game of a short match.
pub(super) fn match_seeds() -> impl Strategy<Value = Vec<u64>> {
    vec(any::<u64>(), 1..=5)
}

/// A game that is over, in which player 2's fleet lay at `layout`, which is legal. One in four is
/// cut short by a resignation or a forfeit.
pub(super) fn finished_game(rules: &Rules, layout: &Layout, seed: u64) -> Game {
    let mut game = Game::new(rules.clone(), seed);
    let mut dice = Dice::new(seed);
    let other = lay_out(rules, &core::array::from_fn(|_| dice.next_seed() as u16));
    for (owner, fleet) in Player::ALL.into_iter().zip([other.as_ref().unwrap_or(layout), layout]) {
        if rules.has_fleet(owner) {
            game.place_fleet(owner, fleet).expect("the layout is legal");
        }
    }
    game.start().expect("the fleets are placed");
    let last_shot = (dice.below(4) == 0).then(|| dice.below(2 * rules.fleet_cells()));
    while let Some(player) = game.turn() {
        if Some(game.history().len()) == last_shot {
            let ending = if dice.below(2) == 0 { Ending::Resigned } else { Ending::Forfeit };
            game.concede(player, ending).expect("the battle is on");
        } else {
            let aim = Aim { at_a_ship: dice.below(2) == 0, choice: dice.next_seed() as u16 };
            let cell = aim.cell(&game, player).expect("a ship is afloat");
            game.fire(player, cell).expect("the cell is untried");
        }
    }
    game
}

/// Enough to finish most games, as half of the shots are aimed at ships.
pub(super) const MOST_SHOTS: usize = 120;

/// For each ship, a choice among the positions that the ships before it leave.
type PositionChoices = [u16; Ship::MAX_IN_FLEET];

fn position_choices() -> impl Strategy<Value = PositionChoices> {
    proptest::array::uniform(choices())
}

/// Numbers that reach every cell and position of the largest board.
pub(super) fn choices() -> impl Strategy<Value = u16> + Clone {
    0..1300_u16
}

pub(super) fn coins() -> impl Strategy<Value = Coin> + Clone {
    any::<bool>().prop_map(|tails| if tails { Coin::Tails } else { Coin::Heads })
}

fn lay_out(rules: &Rules, position_choices: &PositionChoices) -> Option<Layout> {
    let mut fleet = Deployment::EMPTY;
    for (ship, &choice) in rules.ships().iter().zip(position_choices) {
        let positions = rules.board().positions(ship.length());
        let legal = positions.filter(|&at| fleet.neighbor(ship.id(), at, rules.gap()).is_none());
        match choose(legal, choice) {
            Some(position) => fleet.set(ship.id(), position),
            None => return Layout::random(rules, &mut Dice::new(choice.into())).ok(),
        }
    }
    Some(fleet.into_layout(rules))
}

/// A shot that is legal in any game, however the shots before it shrink.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    at_a_ship: bool,
    choice: u16,
}

pub(super) fn aims() -> impl Strategy<Value = Aim> + Clone {
    (any::<bool>(), choices()).prop_map(|(at_a_ship, choice)| Aim { at_a_ship, choice })
}

impl Aim {
    pub(super) fn cell(self, game: &Game, player: Player) -> Option<Cell> {
        let mut cells = game.view(player).untried();
        if self.at_a_ship
            && let Some(fleet) = game.layout(player.opponent())
        {
            cells = cells & fleet.cells();
        }
        choose(cells.iter(), self.choice)
    }
}
