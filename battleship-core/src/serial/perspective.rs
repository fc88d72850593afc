use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::game::{Fleet, restore_fleet};
use super::view::Told;
use super::{Form, Invalid, ensure};
use crate::game::{Ending, Game, GuessError, Perspective, Phase, View};
use crate::vocabulary::{Layout, Player, Rules, Turns};

serde_as!(Perspective => PerspectiveForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a perspective: an object with a player, rules, a fleet and two views")]
struct PerspectiveForm {
    player: Player,
    rules: Rules,
    phase: Phase,
    turn: Option<Player>,
    shots_left: Option<u16>,
    winner: Option<Player>,
    ending: Option<Ending>,
    fleet: Fleet,
    opponent_fleet: Option<Layout>,
    view: Told,
    incoming: Told,
}

impl Form<Perspective> for PerspectiveForm {
    fn of(seen: &Perspective) -> Self {
        let has_fleet = seen.rules().has_fleet(seen.player());
        Self {
            player: seen.player(),
            rules: seen.rules().clone(),
            phase: seen.phase(),
            turn: seen.turn(),
            shots_left: seen.shots_left().map(|shots| shots as u16),
            winner: seen.winner(),
            ending: seen.ending(),
            fleet: if has_fleet { seen.own_positions.clone() } else { Vec::new() },
            opponent_fleet: seen.opponent_layout().cloned(),
            view: Told::of(seen.view()),
            incoming: Told::of(seen.incoming()),
        }
    }

    fn check(self) -> Result<Perspective, Invalid> {
        let mut game = Game::new(self.rules.clone(), 0);
        restore_fleet(&mut game, self.player, &self.fleet)?;
        ensure(self.winner.is_some() == self.ending.is_some(), "a `winner` goes with an `ending`")?;
        let seen = Perspective {
            view: self.view.check(&self.rules).map_err(|error| format!("`view`: {error}"))?,
            incoming: self.incoming.check(&self.rules).map_err(|it| format!("`incoming`: {it}"))?,
            turn: self.turn,
            shots_left: self.shots_left.map(usize::from),
            result: self.winner.zip(self.ending),
            opponent_layout: self.opponent_fleet,
            ..game.perspective(self.player)
        };
        let is_reachable = match self.phase {
            Phase::Placement => game.perspective(self.player) == seen,
            Phase::Battle => could_be_a_battle(&seen, &game)?,
            Phase::Over => is_a_finished_game(&seen, game)?,
        };
        let complaint = "the phase, turn and result don't agree with the fleets and reports";
        ensure(is_reachable && seen.phase() == self.phase, complaint)?;
        Ok(seen)
    }
}

/// Without the other fleet the game can't be replayed, so whose turn it is is taken on trust.
fn could_be_a_battle(seen: &Perspective, own_fleet: &Game) -> Result<bool, Invalid> {
    let (rules, player) = (seen.rules(), seen.player());
    if rules.has_fleet(player) {
        let layout = own_fleet.layout(player).ok_or("a battle needs every ship to be placed")?;
        match Game::from_view(seen.incoming(), &layout) {
            Err(GuessError::Contradicts(report)) => {
                return Err(format!("`{report}` is not true of `fleet`").into());
            }
            other => _ = other?,
        }
    }
    let goes_on = |view: &View| !view.is_fleet_sunk() && view.score().is_none_or(|it| it > 0);
    let most_shots = match rules.turns() {
        _ if rules.is_solo() => None,
        Turns::Single => Some(1),
        Turns::Streak => None,
        Turns::StreakUpTo(limit) => Some(limit.get().into()),
        Turns::Salvo => Some(rules.ships().len()),
    };
    let has_shots = match (seen.shots_left(), most_shots) {
        (Some(left), Some(most)) => (1..=most).contains(&left),
        (left, most) => left == most,
    };
    let two_is_idle = seen.turn() == Some(Player::One) && seen.view_of(Player::Two).shots() == 0;
    Ok(goes_on(seen.view())
        && goes_on(seen.incoming())
        && has_shots
        && (two_is_idle || !rules.is_solo())
        && seen.winner().is_none()
        && seen.opponent_layout().is_none())
}

/// Both fleets are known by now, so the game is played again.
fn is_a_finished_game(seen: &Perspective, mut game: Game) -> Result<bool, Invalid> {
    if let Some(layout) = seen.opponent_layout() {
        game.place_fleet(seen.player().opponent(), layout)?;
    }
    Ok(game.replayed_as(seen).is_some())
}
