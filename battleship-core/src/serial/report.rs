use alloc::format;
use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid};
use crate::game::Shot;
use crate::text::Excerpt;
use crate::vocabulary::{Cell, Effect, NamedReport, Player, Report, Ship, ShipId};

serde_as!(Report => ReportForm, NamedReport => NamedForm, Shot => ShotForm);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outcome {
    Miss,
    Hit,
    Sunk,
}

impl Outcome {
    fn word(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        }
    }

    fn from_word(word: &str) -> Self {
        [Self::Hit, Self::Sunk].into_iter().find(|it| it.word() == word).unwrap_or(Self::Miss)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a report: an object with a cell and a result")]
struct ReportForm {
    cell: Cell,
    result: Outcome,
    /// With the alias, a named report is refused and not read without its ship.
    #[serde(alias = "ship")]
    ship_id: Option<ShipId>,
}

impl Form<Report> for ReportForm {
    fn of(report: &Report) -> Self {
        let effect = report.effect();
        Self {
            cell: report.cell(),
            result: Outcome::from_word(effect.word()),
            ship_id: effect.ship(),
        }
    }

    fn check(self) -> Result<Report, Invalid> {
        let effect = match (self.result, self.ship_id) {
            (Outcome::Miss, None) => Effect::Miss,
            (Outcome::Hit, ship) => Effect::Hit(ship),
            (Outcome::Sunk, Some(ship)) => Effect::Sunk(ship),
            (Outcome::Sunk, None) => Effect::SunkUnnamed,
            (Outcome::Miss, Some(_)) => return Err("a miss has no `ship_id`".into()),
        };
        Ok(Report::new(self.cell, effect))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a report: an object with a cell and a result")]
pub(super) struct NamedForm {
    pub(super) cell: Cell,
    pub(super) result: Outcome,
    /// With the alias, a report with an id is refused and not read without its ship.
    #[serde(alias = "ship_id")]
    pub(super) ship: Option<String>,
}

impl Form<NamedReport> for NamedForm {
    fn of(report: &NamedReport) -> Self {
        let ship = report.ship().map(String::from);
        Self { cell: report.cell(), result: Outcome::from_word(report.word()), ship }
    }

    fn check(self) -> Result<NamedReport, Invalid> {
        if let Some(ship) = self.ship.as_deref().filter(|ship| !Ship::is_name(ship)) {
            return Err(format!("{} is not a ship's name", Excerpt::from(ship)).into());
        }
        let ship = self.ship.unwrap_or_default();
        Ok(format!("{} {} {ship}", self.cell, self.result.word()).parse()?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a shot: an object with a player, a cell and a result")]
struct ShotForm {
    player: Player,
    cell: Cell,
    result: Outcome,
    #[serde(alias = "ship")]
    ship_id: Option<ShipId>,
}

impl Form<Shot> for ShotForm {
    fn of(shot: &Shot) -> Self {
        let ReportForm { cell, result, ship_id } = ReportForm::of(&shot.report());
        Self { player: shot.player(), cell, result, ship_id }
    }

    fn check(self) -> Result<Shot, Invalid> {
        let Self { player, cell, result, ship_id } = self;
        Ok(Shot { player, report: ReportForm { cell, result, ship_id }.check()? })
    }
}
