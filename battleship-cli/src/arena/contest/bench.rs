//! A bench: its games, its tally, and their rows of CSV and JSON.

use std::ops::Range;

use anyhow::Context;
use battleship_core::arena::{
    Bench, BenchTally, Bout, Computer, Estimate, Foul, Outcome, Schedule, ShotTally, TallyError,
    pairings,
};
use battleship_core::{Placer, PlacerKind};
use serde_json::{Value, json};

use super::json::{fouls_json, interval_json};
use super::{Contest, GameIndex, Lineup};
use crate::arena::setup::Setup;
use crate::output::printable;

pub struct BenchContest {
    bench: Bench,
    placer: Box<dyn Placer>,
    pub tally: BenchTally,
}

impl Contest for BenchContest {
    const NAME: &str = "bench";

    fn csv_header(&self) -> Vec<&str> {
        let volleys = self.bench.volley_size().map(|_| "volleys");
        ["player", "peeks", "shots", "failure"].into_iter().chain(volleys).collect()
    }

    fn new(setup: &Setup) -> Self {
        let bench = Bench::new(&setup.rules, setup.seed, setup.schedule);
        let placer = setup.placer.unwrap_or(PlacerKind::Uniform).build();
        Self { tally: BenchTally::new(&bench, setup.players.len()), bench, placer }
    }

    fn schedule(&self) -> Schedule {
        self.bench.schedule()
    }

    fn lineups(&self) -> Vec<Lineup> {
        (0..self.tally.contenders().len()).map(|player| vec![player]).collect()
    }

    fn play(
        &mut self,
        lineup: &Lineup,
        games: Range<u64>,
        computers: &mut [Computer],
    ) -> impl Iterator<Item = anyhow::Result<Bout>> {
        let bouts = self.bench.play(games, &mut computers[lineup[0]], &mut self.placer);
        bouts.map(|bout| bout.context("--placer"))
    }

    fn add(&mut self, outcomes: &[&[Outcome]]) -> Result<(), TallyError> {
        self.tally.add(outcomes)
    }

    fn games(&self) -> u64 {
        self.tally.games()
    }

    fn save(&self) -> String {
        self.tally.to_string()
    }

    fn absorb(&mut self, saved: &str) -> Result<(), TallyError> {
        self.tally.merge(&saved.parse()?)
    }

    fn csv_fields(&self, setup: &Setup, lineup: &Lineup, outcome: Outcome) -> Vec<String> {
        let (entry, tally) = (&setup.players[lineup[0]], &self.tally.contenders()[lineup[0]]);
        let volleys =
            self.bench.volley_size().map(|size| tally.charge(outcome).div_ceil(size).to_string());
        [
            printable(&entry.name),
            entry.peeks.to_string(),
            tally.charge(outcome).to_string(),
            outcome.foul().map_or("", Foul::name).into(),
        ]
        .into_iter()
        .chain(volleys)
        .collect()
    }

    fn json(&self, setup: &Setup) -> Value {
        let (tally, players) = (&self.tally, &setup.players);
        let numbering = GameIndex { lineups: players.len() };
        let result = |(player, shots): (usize, &ShotTally)| {
            let mut json = json!({
                "player": players[player].name,
                "peeks": players[player].peeks,
                "mean": shots.mean().map(Estimate::value),
                "stderr": shots.mean().map(Estimate::standard_error),
                "interval": interval_json(shots.mean()),
                "median": shots.percentile(50),
                "p95": shots.percentile(95),
                "max": shots.percentile(100),
                "max_index": shots.worst_game().map(|game| numbering.of(player, game)),
                "within_points": shots.share_within_standard_points(),
                "failures": shots.fouls().total(),
                "failure_reasons": fouls_json(shots.fouls()),
                "histogram": shots.histogram(),
            });
            if setup.rules.has_volleys() {
                json["mean_volleys"] = json!(shots.mean_volleys().map(Estimate::value));
                json["volleys_stderr"] = json!(shots.mean_volleys().map(Estimate::standard_error));
                json["volleys_interval"] = interval_json(shots.mean_volleys());
            }
            json
        };
        let difference = |[one, other]: [usize; 2]| {
            let difference = tally.difference(one, other);
            json!({
                "players": [players[one].name, players[other].name],
                "mean": difference.map(Estimate::value),
                "stderr": difference.map(Estimate::standard_error),
                "interval": interval_json(difference),
            })
        };
        json!({
            "results": tally.contenders().iter().enumerate().map(result).collect::<Value>(),
            "differences": pairings(players.len()).map(difference).collect::<Value>(),
        })
    }
}
