use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::game::{Fleet, restore_fleet};
use super::spectator::SpectatorForm;
use super::view::Told;
use super::{Form, Invalid, ensure};
use crate::game::{Ending, Game, GuessError, Perspective, Phase};
use crate::vocabulary::{ByPlayer, Layout, Player, Rules};

serde_as!(Perspective => PerspectiveForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a perspective: an object with a player, rules, a fleet and two views")]
struct PerspectiveForm {
    player: Player,
    rules: Rules,
    phase: Phase,
    turn: Option<Player>,
    shots_left: Option<u16>,
    volley_size: Option<u16>,
    winner: Option<Player>,
    ending: Option<Ending>,
    fleet: Fleet,
    opponent_placed: Option<bool>,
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
            volley_size: Some(seen.volley_size() as u16),
            winner: seen.winner(),
            ending: seen.ending(),
            fleet: if has_fleet { seen.own_positions.clone() } else { Vec::new() },
            opponent_placed: Some(seen.opponent_has_placed()),
            opponent_fleet: seen.opponent_layout().cloned(),
            view: Told::of(seen.view()),
            incoming: Told::of(seen.incoming()),
        }
    }

    fn check(self) -> Result<Perspective, Invalid> {
        let Self { player, rules, phase, turn, shots_left, winner, ending, .. } = self;
        let mut game = Game::new(rules.clone(), 0);
        restore_fleet(&mut game, player, &self.fleet)?;
        let unstarted = game.perspective(player);
        let has_placed = unstarted.public.has_placed(player);
        let own_fleet = game.layout(player);
        ensure(has_placed || phase != Phase::Battle, "a battle needs every ship to be placed")?;
        // Where the key is left out, the opponent has placed if the rest implies it.
        let is_implied = phase != Phase::Placement || unstarted.opponent_has_placed();
        let placed = by_player(player, has_placed, self.opponent_placed.unwrap_or(is_implied));
        let uncovered = if winner.is_some() { own_fleet.clone() } else { None };
        let [fleet1, fleet2] = by_player(player, uncovered, self.opponent_fleet).into_array();
        let views = by_player(player, self.view, self.incoming);
        let public = SpectatorForm {
            rules,
            phase,
            turn,
            shots_left,
            volley_size: None,
            winner,
            ending,
            placed,
            fleet1,
            fleet2,
            views,
        };
        let seen = Perspective { public: public.check()?, ..unstarted };
        if let Some(layout) = own_fleet
            && let Err(GuessError::Contradicts(report)) = Game::from_view(seen.incoming(), &layout)
        {
            return Err(format!("`{report}` is not true of `fleet`").into());
        }
        Ok(seen)
    }
}

fn by_player<T>(player: Player, own: T, opponents: T) -> ByPlayer<T> {
    match player {
        Player::One => ByPlayer::new(own, opponents),
        Player::Two => ByPlayer::new(opponents, own),
    }
}
