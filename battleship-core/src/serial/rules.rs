use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, ensure};
use crate::vocabulary::{Board, First, Preset, Reveal, Rules, Scoring, Turns};

serde_as!(Board => BoardForm, Scoring => ScoringForm, Rules => RulesForm);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board: an object with a width and a height")]
struct BoardForm {
    width: u32,
    height: u32,
}

impl Form<Board> for BoardForm {
    fn of(board: &Board) -> Self {
        Self { width: board.width() as u32, height: board.height() as u32 }
    }

    fn check(self) -> Result<Board, Invalid> {
        Ok(Board::new(self.width as usize, self.height as usize)?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a score: an object with start, hit and miss")]
struct ScoringForm {
    start: i32,
    hit: i32,
    miss: i32,
}

impl Form<Scoring> for ScoringForm {
    fn of(scoring: &Scoring) -> Self {
        Self { start: scoring.start(), hit: scoring.hit(), miss: scoring.miss() }
    }

    fn check(self) -> Result<Scoring, Invalid> {
        Ok(Scoring::new(self.start, self.hit, self.miss)?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ship: an object with a name and a length")]
struct ShipForm {
    name: String,
    length: u32,
}

/// An unknown key is refused: it may be a later version's rule, which would change the game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "rules: an object with every key")]
struct RulesForm {
    board: Board,
    fleet: Vec<ShipForm>,
    touching: bool,
    reveal: Reveal,
    turn: Turns,
    score: Option<Scoring>,
    first: First,
    players: u8,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    volley: bool,
}

impl Form<Rules> for RulesForm {
    fn of(rules: &Rules) -> Self {
        let ships = rules.ships().iter();
        Self {
            board: rules.board(),
            fleet: ships
                .map(|ship| ShipForm { name: ship.name().into(), length: ship.length() as u32 })
                .collect(),
            touching: rules.touching(),
            reveal: rules.reveal(),
            turn: rules.turns(),
            score: rules.scoring(),
            first: rules.first(),
            players: if rules.is_solo() { 1 } else { 2 },
            volley: rules.has_volleys(),
        }
    }

    fn check(self) -> Result<Rules, Invalid> {
        ensure(matches!(self.players, 1 | 2), "`players` is 1 or 2")?;
        let rules = Preset::Standard
            .builder()
            .board(self.board)
            .fleet(self.fleet.into_iter().map(|ship| (ship.name, ship.length as usize)))
            .touching(self.touching)
            .reveal(self.reveal)
            .turns(self.turn)
            .volleys(self.volley)
            .scoring(self.score)
            .first(self.first)
            .solo(self.players == 1);
        Ok(rules.build()?)
    }
}
