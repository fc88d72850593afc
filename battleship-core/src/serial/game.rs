use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::report::{NamedForm, Outcome};
use super::{Form, Invalid, check_summary, ensure};
use crate::game::{Ending, Game, Phase, SetupSeed, Shot};
use crate::vocabulary::{ByPlayer, Cell, Player, Position, Rules};

serde_as!(Game => GameForm);

/// Each ship's position, if it is placed. Player 1 of a solo game has no ships.
pub(super) type Fleet = Vec<Option<Position>>;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game: an object with rules, fleets and shots")]
struct GameForm {
    rules: Rules,
    placing: Option<Placing>,
    first: Option<Player>,
    fleets: ByPlayer<Fleet>,
    shots: Vec<NamedShot>,
    /// This is not part of `status`, because `status` may be left out.
    conceded: Option<Concession>,
    status: Option<Status>,
}

#[derive(Serialize, Deserialize)]
struct Concession {
    player: Player,
    ending: Ending,
}

impl Form<Game> for GameForm {
    fn of(game: &Game) -> Self {
        let rules = game.rules();
        Self {
            rules: rules.clone(),
            placing: game.setup_seed().map(|setup_seed| Placing {
                seed: setup_seed.seed.to_string(),
                fills: setup_seed.fills,
            }),
            first: game.first_to_fire(),
            fleets: ByPlayer::from_fn(|owner| {
                game.status(owner).map(|(ship, _)| game.position(owner, ship.id())).collect()
            }),
            shots: game.history().map(|shot| NamedShot::of(shot, rules)).collect(),
            conceded: game.concession().map(|(player, ending)| Concession { player, ending }),
            status: Some(Status::of(game)),
        }
    }

    fn check(self) -> Result<Game, Invalid> {
        let setup_seed = self.placing.map(Placing::check).transpose()?;
        let mut game =
            Game::with_setup_seed(self.rules.clone(), setup_seed.unwrap_or(SetupSeed::new(0)));
        for player in Player::ALL {
            restore_fleet(&mut game, player, &self.fleets[player])?;
        }
        if setup_seed.is_some() {
            ensure(self.first.is_none(), "nobody is `first` while the game is `placing`")?;
        } else {
            let first = self.rules.settled_first().or(self.first);
            let first = first.ok_or("the rules have a toss, so `first` must say who won it")?;
            ensure(self.first.is_none_or(|it| it == first), "`first` is not as the rules say")?;
            game.start_with(first)?;
        }
        for (shot, number) in self.shots.into_iter().zip(1..) {
            shot.fire(&mut game).map_err(|error| format!("shot {number}: {error}"))?;
        }
        if let Some(Concession { player, ending }) = self.conceded {
            ensure(ending.is_concession(), "`conceded` has the ending `resigned` or `forfeit`")?;
            game.concede(player, ending).map_err(|error| format!("`conceded`: {error}"))?;
        }
        check_summary(self.status, &Status::of(&game))?;
        Ok(game)
    }
}

pub(super) fn restore_fleet(game: &mut Game, owner: Player, fleet: &Fleet) -> Result<(), Invalid> {
    if game.rules().has_fleet(owner) || !fleet.is_empty() {
        game.restore_fleet(owner, fleet).map_err(|error| format!("{owner}'s fleet: {error}"))?;
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Placing {
    /// In decimal, as JavaScript rounds numbers beyond 2^53.
    seed: String,
    fills: ByPlayer<u32>,
}

impl Placing {
    fn check(self) -> Result<SetupSeed, Invalid> {
        let seed =
            self.seed.parse().map_err(|_| "`seed` is a whole number below 2^64, in quotes")?;
        Ok(SetupSeed { seed, fills: self.fills })
    }
}

#[derive(Serialize, Deserialize)]
struct NamedShot {
    player: Player,
    cell: Cell,
    result: Outcome,
    ship: Option<String>,
}

impl NamedShot {
    fn of(shot: Shot, rules: &Rules) -> Self {
        let NamedForm { cell, result, ship } = NamedForm::of(&shot.report().named(rules));
        Self { player: shot.player(), cell, result, ship }
    }

    fn fire(self, game: &mut Game) -> Result<(), Invalid> {
        let Self { player, cell, result, ship } = self;
        let written = NamedForm { cell, result, ship }.check()?;
        let actual = game.fire(player, cell)?.named(game.rules());
        if written == actual {
            Ok(())
        } else {
            Err(format!("it says `{written}`, but the result is `{actual}`").into())
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Status {
    phase: Phase,
    turn: Option<Player>,
    shots_left: Option<u16>,
    scores: Option<ByPlayer<i32>>,
    winner: Option<Player>,
    ending: Option<Ending>,
}

impl Status {
    fn of(game: &Game) -> Self {
        let scores = game.score(Player::One).zip(game.score(Player::Two));
        Self {
            phase: game.phase(),
            turn: game.turn(),
            shots_left: game.shots_left().map(|shots| shots as u16),
            scores: scores.map(|(one, two)| ByPlayer::new(one, two)),
            winner: game.winner(),
            ending: game.ending(),
        }
    }
}
