use alloc::format;

use serde::{Deserialize, Serialize};

use super::view::Told;
use super::{Form, Invalid, ensure};
use crate::game::{Ending, Game, Phase, Spectator, View};
use crate::vocabulary::{ByPlayer, Layout, Player, Rules};

serde_as!(Spectator => SpectatorForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a spectator's view: an object with rules, a phase and two views")]
pub(super) struct SpectatorForm {
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) turn: Option<Player>,
    pub(super) shots_left: Option<u16>,
    /// For a client's convenience. It follows from the rest, and is passed over in reading.
    pub(super) volley_size: Option<u16>,
    pub(super) winner: Option<Player>,
    pub(super) ending: Option<Ending>,
    pub(super) placed: ByPlayer<bool>,
    /// The fleets have a key each, so that a format with no `null`, such as TOML, can leave one out.
    pub(super) fleet1: Option<Layout>,
    pub(super) fleet2: Option<Layout>,
    pub(super) views: ByPlayer<Told>,
}

impl Form<Spectator> for SpectatorForm {
    fn of(seen: &Spectator) -> Self {
        Self {
            rules: seen.rules().clone(),
            phase: seen.phase(),
            turn: seen.turn(),
            shots_left: seen.shots_left().map(|shots| shots as u16),
            volley_size: Some(seen.volley_size() as u16),
            winner: seen.winner(),
            ending: seen.ending(),
            placed: seen.has_placed,
            fleet1: seen.layout(Player::One).cloned(),
            fleet2: seen.layout(Player::Two).cloned(),
            views: ByPlayer::from_fn(|player| Told::of(seen.view(player))),
        }
    }

    fn check(self) -> Result<Spectator, Invalid> {
        ensure(self.winner.is_some() == self.ending.is_some(), "a `winner` goes with an `ending`")?;
        let view = |told: Told, player: Player| {
            told.check(&self.rules).map_err(|error| format!("{player}'s view: {error}"))
        };
        let in_fleet_order = |fleet: Option<Layout>| {
            fleet.map(|fleet| Layout::new(&self.rules, fleet.positions())).transpose()
        };
        let [one, two] = self.views.into_array();
        let seen = Spectator {
            views: ByPlayer::new(view(one, Player::One)?, view(two, Player::Two)?),
            has_placed: self.placed,
            turn: self.turn,
            shots_left: self.shots_left.map(usize::from),
            result: self.winner.zip(self.ending),
            layouts: ByPlayer::new(in_fleet_order(self.fleet1)?, in_fleet_order(self.fleet2)?),
        };
        let complaint = "the phase, turn and result don't agree with the fleets and reports";
        ensure(seen.phase() == self.phase && is_reachable(&seen)?, complaint)?;
        Ok(seen)
    }
}

/// Whether some game could look like `seen`, as far as that can be checked.
fn is_reachable(seen: &Spectator) -> Result<bool, Invalid> {
    let rules = seen.rules();
    let mut game = Game::new(rules.clone(), 0);
    for owner in Player::ALL {
        let is_shown = seen.winner().is_some() && seen.has_placed(owner) && rules.has_fleet(owner);
        if seen.layout(owner).is_some() != is_shown {
            return Ok(false);
        }
        // A player with no fleet has nothing to place, and so counts as having placed.
        if !rules.has_fleet(owner) && !seen.has_placed(owner) {
            return Ok(false);
        }
        if let Some(layout) = seen.layout(owner) {
            game.place_fleet(owner, layout)?;
        }
    }
    let is_unfought = seen.shots_left().is_none()
        && Player::ALL.into_iter().all(|player| seen.view(player).shots() == 0);
    Ok(match (seen.turn(), seen.ending()) {
        (Some(_), ending) => ending.is_none() && could_be_a_battle(seen),
        (None, None) => is_unfought,
        // Both fleets are known by now, so the game is played again.
        (None, Some(ending)) => {
            is_unfought && ending.is_concession() || game.replayed_as(seen).is_some()
        }
    })
}

/// Without the fleets the game can't be replayed, so this does not check whose turn it is.
fn could_be_a_battle(seen: &Spectator) -> bool {
    let rules = seen.rules();
    let goes_on = |view: &View| !view.is_fleet_sunk() && view.score().is_none_or(|it| it > 0);
    let has_shots = match (seen.shots_left(), rules.longest_turn()) {
        (Some(left), Some(most)) => (1..=most).contains(&left),
        (left, most) => left.is_none() && most.is_none(),
    };
    let two_is_idle = seen.turn() == Some(Player::One) && seen.view(Player::Two).shots() == 0;
    Player::ALL.into_iter().all(|player| seen.has_placed(player) && goes_on(seen.view(player)))
        && has_shots
        && (two_is_idle || !rules.is_solo())
}
