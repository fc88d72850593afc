//! One seat's state, and the charts in it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};

use super::game::{Fleet, restore_fleet};
use super::view::sunk_and_remaining;
use super::{Form, Invalid, ensure};
use crate::game::{Ending, Game, Phase, Shot, View};
use crate::session::{Chart, ComputerSeat, Mark, SeatState, Stage};
use crate::strategy::Level;
use crate::vocabulary::{
    ByPlayer, NamedReport, Player, Position, Preset, Rules, Ship, ShipId, ShipStatus,
};

serde_as!(SeatState => SeatForm);

/// The keys that are skipped in reading follow from the others, and are for a client's convenience.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a seat's state: an object with a stage, rules, charts and a history")]
struct SeatForm {
    stage: StageName,
    /// Whom the stage is waiting for.
    player: Option<Player>,
    viewer: Player,
    rules: Rules,
    preset: Option<Preset>,
    names: ByPlayer<String>,
    opponent: Option<ComputerForm>,
    has_hints: bool,
    charts: Vec<ChartForm>,
    history: Vec<ShotForm>,
    phase: Phase,
    turn: Option<Player>,
    shots_left: Option<u16>,
    volley_size: u16,
    winner: Option<Player>,
    ending: Option<Ending>,
    forfeit: Option<String>,
    #[serde(default)]
    called_off: bool,
    #[serde(skip_deserializing)]
    verdict: Option<String>,
    #[serde(skip_deserializing)]
    scores: ByPlayer<Option<i32>>,
    #[serde(skip_deserializing)]
    next_ship: Option<String>,
    #[serde(skip_deserializing)]
    view: Option<View>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StageName {
    HandOver,
    Placing,
    Toss,
    Aiming,
    ComputerTurn,
    Over,
    Waiting,
}

#[derive(Serialize, Deserialize)]
struct ComputerForm {
    name: String,
    level: Option<Level>,
    peeks: bool,
    games_remembered: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct ShotForm {
    player: Player,
    #[serde(flatten)]
    report: NamedReport,
}

impl Form<SeatState> for SeatForm {
    fn of(state: &SeatState) -> Self {
        let (stage_name, player) = match state.stage {
            Stage::HandOver(player) => (StageName::HandOver, Some(player)),
            Stage::Placing(player) => (StageName::Placing, Some(player)),
            Stage::Toss => (StageName::Toss, Some(Player::One)),
            Stage::Aiming(player) => (StageName::Aiming, Some(player)),
            Stage::ComputerTurn => (StageName::ComputerTurn, Some(Player::Two)),
            Stage::Over => (StageName::Over, None),
            Stage::Waiting => (StageName::Waiting, state.turn),
        };
        let named = |shot: &Shot| ShotForm {
            player: shot.player(),
            report: shot.report().named(state.rules()),
        };
        Self {
            stage: stage_name,
            player,
            viewer: state.viewer,
            rules: state.rules().clone(),
            preset: state.preset,
            names: state.names.clone(),
            opponent: state.computer.clone().map(|it| ComputerForm {
                name: it.name,
                level: it.level,
                peeks: it.peeks,
                games_remembered: it.games_remembered,
            }),
            has_hints: state.has_hints,
            charts: state.charts().iter().map(ChartForm::of).collect(),
            history: state.history.iter().map(named).collect(),
            phase: state.phase(),
            turn: state.turn,
            shots_left: state.shots_left.map(|shots| shots as u16),
            volley_size: state.volley_size as u16,
            winner: state.winner(),
            ending: state.ending(),
            forfeit: state.forfeit.clone(),
            called_off: state.is_called_off,
            verdict: state.verdict(),
            scores: ByPlayer::from_fn(|player| state.view(player).score()),
            next_ship: state.next_ship().map(|ship| ship.name().into()),
            view: Some(state.view(state.viewer).clone()),
        }
    }

    fn check(self) -> Result<SeatState, Invalid> {
        ensure(self.winner.is_some() == self.ending.is_some(), "a `winner` goes with an `ending`")?;
        let (history, views) = self.read_history()?;
        let state = SeatState {
            stage: self.read_stage()?,
            fleets: self.read_fleets(&views)?,
            viewer: self.viewer,
            names: self.names,
            preset: self.preset,
            computer: self.opponent.map(|it| ComputerSeat {
                name: it.name,
                level: it.level,
                peeks: it.peeks,
                games_remembered: it.games_remembered,
            }),
            has_hints: self.has_hints,
            views,
            history,
            turn: self.turn,
            shots_left: self.shots_left.map(usize::from),
            volley_size: self.volley_size.into(),
            result: self.winner.zip(self.ending),
            forfeit: self.forfeit,
            is_called_off: self.called_off,
        };
        let agrees = state.phase() == self.phase && is_consistent(&state);
        ensure(agrees, "the stage, phase, turn and result don't agree")?;
        Ok(state)
    }
}

impl SeatForm {
    fn read_stage(&self) -> Result<Stage, Invalid> {
        let player = || self.player.ok_or("this `stage` needs a `player`");
        Ok(match self.stage {
            StageName::HandOver => Stage::HandOver(player()?),
            StageName::Placing => Stage::Placing(player()?),
            StageName::Toss => Stage::Toss,
            StageName::Aiming => Stage::Aiming(player()?),
            StageName::ComputerTurn => Stage::ComputerTurn,
            StageName::Over => Stage::Over,
            StageName::Waiting => Stage::Waiting,
        })
    }

    fn read_history(&self) -> Result<(Vec<Shot>, ByPlayer<View>), Invalid> {
        let mut history = Vec::new();
        let mut views = ByPlayer::from_fn(|_| View::new(self.rules.clone()));
        for (shot, number) in self.history.iter().zip(1..) {
            let mut add = || -> Result<(), Invalid> {
                let report = shot.report.resolve(&self.rules)?;
                views[shot.player].push(report)?;
                history.push(Shot { player: shot.player, report });
                Ok(())
            };
            add().map_err(|error| format!("shot {number}: {error}"))?;
        }
        Ok((history, views))
    }

    fn read_fleets(&self, views: &ByPlayer<View>) -> Result<ByPlayer<Option<Fleet>>, Invalid> {
        let mut fleets = ByPlayer::new(None, None);
        for chart in self.charts.iter().filter(|chart| !chart.covered) {
            ensure(self.rules.has_fleet(chart.owner), "player 1 of a solo game has no chart")?;
            let fleet: Fleet = chart.ships.iter().map(|ship| ship.position).collect();
            let mut game = Game::new(self.rules.clone(), 0);
            restore_fleet(&mut game, chart.owner, &fleet)?;
            if let Some(layout) = game.layout(chart.owner) {
                Game::from_view(&views[chart.owner.opponent()], &layout)
                    .map_err(|error| format!("{}'s fleet: {error}", chart.owner))?;
            }
            fleets[chart.owner] = Some(fleet);
        }
        Ok(fleets)
    }
}

/// Without both fleets the game can't be replayed, so whose turn it is is taken on trust.
fn is_consistent(state: &SeatState) -> bool {
    let suits_the_stage = match state.stage {
        Stage::HandOver(player) => state.turn.is_none_or(|turn| turn == player),
        Stage::Over if state.is_called_off => state.result.is_none() && state.history.is_empty(),
        Stage::Placing(_) | Stage::Toss | Stage::Over => state.turn.is_none(),
        Stage::Waiting => true,
        Stage::Aiming(player) => state.turn == Some(player),
        Stage::ComputerTurn => state.turn == Some(Player::Two),
    };
    let volley_sizes = match state.turn {
        Some(player) => 1..=state.view(player).untried().len(),
        None => 0..=0,
    };
    let has_ended = state.result.is_some() || state.is_called_off;
    suits_the_stage
        && has_ended == (state.stage == Stage::Over)
        && volley_sizes.contains(&state.volley_size)
}

/// A chart is only written. To have it again, read what it was made from.
impl Serialize for Chart<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ChartForm::of(self).serialize(serializer)
    }
}

#[derive(Serialize, Deserialize)]
struct ChartForm {
    owner: Player,
    covered: bool,
    ships: Vec<ShipForm>,
    #[serde(skip_deserializing)]
    marks: Vec<Vec<&'static str>>,
    #[serde(skip_deserializing)]
    wrecks: Vec<WreckForm>,
    #[serde(skip_deserializing)]
    reports: Vec<NamedReport>,
    #[serde(skip_deserializing)]
    sinkings: usize,
}

#[derive(Serialize, Deserialize)]
struct ShipForm {
    name: String,
    length: usize,
    position: Option<Position>,
    sunk: Option<bool>,
    remaining: Option<u8>,
}

#[derive(Serialize)]
struct WreckForm {
    position: Position,
    ship: Option<String>,
}

impl ChartForm {
    fn of(chart: &Chart<'_>) -> Self {
        let shots = chart.shots();
        let rules = shots.rules();
        let marks: Vec<_> = rules.cells().iter().map(|cell| word(chart.mark(cell))).collect();
        let ships = chart.fleet().map(|(ship, status)| ShipForm::of(chart, ship, status));
        let name = |ship: ShipId| Some(rules.ship(ship)?.name().into());
        let wrecks = chart.wrecks().iter().map(|wreck| WreckForm {
            position: wreck.position(),
            ship: wreck.ship().and_then(name),
        });
        Self {
            owner: chart.owner(),
            covered: chart.is_covered(),
            ships: ships.collect(),
            marks: marks.chunks(rules.board().width()).map(Vec::from).collect(),
            wrecks: wrecks.collect(),
            reports: shots.reports().iter().map(|report| report.named(rules)).collect(),
            sinkings: shots.sinkings(),
        }
    }
}

impl ShipForm {
    fn of(chart: &Chart<'_>, ship: &Ship, status: ShipStatus) -> Self {
        let (sunk, remaining) = sunk_and_remaining(status);
        let position = chart.position(ship.id());
        Self { name: ship.name().into(), length: ship.length(), position, sunk, remaining }
    }
}

fn word(mark: Mark) -> &'static str {
    match mark {
        Mark::Water => "water",
        Mark::ProvenWater => "proven-water",
        Mark::Miss => "miss",
        Mark::Hit => "hit",
        Mark::Ship(_) => "ship",
        Mark::Damaged(_) => "damaged",
        Mark::Sunk => "sunk",
    }
}
