//! A duel: its games, its tally, and their rows of CSV and JSON.

use std::ops::Range;

use battleship_core::arena::{
    Bout, Computer, Duel, DuelTally, Estimate, Foul, Fouls, Outcome, PairTally, Schedule, Sprt,
    TallyError, Verdict,
};
use serde_json::{Value, json};

use super::json::{fouls_json, interval_json};
use super::{Contest, Lineup};
use crate::arena::setup::{Entry, Setup};
use crate::output::printable;

pub struct DuelContest {
    duel: Duel,
    pub tally: DuelTally,
    pub sprt: Option<Sprt>,
}

impl Contest for DuelContest {
    const NAME: &str = "duel";

    fn csv_header(&self) -> Vec<&str> {
        vec![
            "player1", "player2", "peeks1", "peeks2", "first", "winner", "shots1", "shots2",
            "ending", "failure",
        ]
    }

    fn new(setup: &Setup) -> Self {
        let duel = Duel::new(&setup.rules, setup.seed, setup.schedule);
        Self { tally: DuelTally::new(&duel, setup.players.len()), duel, sprt: None }
    }

    fn schedule(&self) -> Schedule {
        self.duel.schedule()
    }

    fn lineups(&self) -> Vec<Lineup> {
        self.tally.pairs().iter().map(|pair| pair.pairing().into()).collect()
    }

    fn play(
        &mut self,
        lineup: &Lineup,
        games: Range<u64>,
        computers: &mut [Computer],
    ) -> impl Iterator<Item = anyhow::Result<Bout>> {
        self.duel.play(games, computers, [lineup[0], lineup[1]]).map(Ok)
    }

    fn add(&mut self, outcomes: &[&[Outcome]]) -> Result<(), TallyError> {
        self.tally.add(outcomes)
    }

    fn games(&self) -> u64 {
        self.tally.games()
    }

    fn rounds_between_stops(&self) -> Option<u64> {
        self.sprt.map(|_| Sprt::ROUNDS_BETWEEN_TESTS)
    }

    fn is_settled(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.is_settled(&self.tally))
    }

    fn save(&self) -> String {
        self.tally.to_string()
    }

    fn absorb(&mut self, saved: &str) -> Result<(), TallyError> {
        self.tally.merge(&saved.parse()?)
    }

    fn csv_fields(&self, setup: &Setup, lineup: &Lineup, outcome: Outcome) -> Vec<String> {
        let entries = lineup.iter().map(|&player| &setup.players[player]);
        let [first, winner] =
            [Duel::opening_side(outcome.index()), outcome.winner()].map(|side| side + 1);
        let mut fields: Vec<_> = entries.clone().map(|entry| printable(&entry.name)).collect();
        fields.extend(entries.map(|entry| entry.peeks.to_string()));
        fields
            .extend([[first, winner], outcome.shots()].as_flattened().iter().map(usize::to_string));
        fields.push(outcome.ending().map_or("forfeit".into(), |ending| ending.to_string()));
        fields.push(outcome.foul().map_or("", Foul::name).into());
        fields
    }

    fn json(&self, setup: &Setup) -> Value {
        let players = &setup.players;
        let pair = |pair: &PairTally| {
            let mut json = json!({
                "players": pair.pairing().map(|player| &players[player].name),
                "peeks": pair.pairing().map(|player| players[player].peeks),
                "wins": pair.wins(),
                "failures": pair.fouls().each_ref().map(Fouls::total),
                "failure_reasons": pair.fouls().each_ref().map(fouls_json),
                "win_rate": pair.win_rate().map(Estimate::value),
                "stderr": pair.win_rate().map(Estimate::standard_error),
                "interval": interval_json(pair.win_rate()),
                "elo": pair.elo().map(Estimate::value),
                "elo_interval": interval_json(pair.elo()),
            });
            if let Some(sprt) = self.sprt {
                json["verdict"] = json!(sprt.verdict(pair).map(|verdict| match verdict {
                    Verdict::Stronger(side) => ["first", "second"][side],
                    Verdict::Even => "even",
                }));
            }
            json
        };
        let rating = |(entry, elo): (&Entry, f64)| json!({ "player": entry.name, "peeks": entry.peeks, "elo": elo });
        let mut json = json!({
            "pairs": self.tally.pairs().iter().map(pair).collect::<Value>(),
            "ratings": players.iter().zip(self.tally.ratings()).map(rating).collect::<Value>(),
        });
        if let Some(sprt) = self.sprt {
            json["sprt"] = json!({ "margin": sprt.margin() });
        }
        json
    }
}
