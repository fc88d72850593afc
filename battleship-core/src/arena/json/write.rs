use alloc::string::ToString;
use alloc::vec::Vec;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Seed, ShardForm, TimingForm, rows};
use crate::arena::fleets::Source;
use crate::arena::{Entrant, Results, Shard, Tally};

const LARGEST_SAFE_IN_JAVASCRIPT: u64 = (1 << 53) - 1;

#[derive(Serialize)]
struct SprtForm {
    margin: f64,
}

impl Serialize for Results {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let contest = &self.contest;
        let seed = match contest.seed() {
            seed @ 0..=LARGEST_SAFE_IN_JAVASCRIPT => Seed::Number(seed),
            seed => Seed::Text(seed.to_string()),
        };
        let players: Vec<_> = contest.entrants().iter().map(Entrant::name).collect();

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("command", contest.command())?;
        map.serialize_entry("version", &self.version)?;
        map.serialize_entry("games", &self.games())?;
        map.serialize_entry("rules", &contest.rules().to_string())?;
        map.serialize_entry("seed", &seed)?;
        map.serialize_entry("match", &contest.schedule().match_length())?;
        map.serialize_entry("players", &players)?;
        if let Some(fleets) = contest.fleets() {
            map.serialize_entry("placer", &fleets.to_string())?;
        }
        if let Some(timeout) = contest.timeout {
            map.serialize_entry("timeout", &timeout)?;
        }
        if contest.hides_fleets() {
            map.serialize_entry("hide_fleets", &true)?;
        }
        map.serialize_entry("interrupted", &!self.is_complete())?;
        serialize_rows(self, &mut map)?;
        if let Some(partial) = self.partial() {
            map.serialize_entry("partial", &Partial(partial))?;
        }
        if let Some(sprt) = contest.sprt() {
            map.serialize_entry("sprt", &SprtForm { margin: sprt.margin() })?;
        }
        if let Some(shard) = contest.shard() {
            map.serialize_entry("shard", &shard_form(self, shard))?;
        }
        map.serialize_entry("timing", &timing_form(self))?;
        map.end()
    }
}

fn serialize_rows<M: SerializeMap>(results: &Results, map: &mut M) -> Result<(), M::Error> {
    let contest = &results.contest;
    match &results.tally {
        Tally::Bench(tally) => {
            map.serialize_entry("results", &rows::shots(contest, tally))?;
            map.serialize_entry("differences", &rows::differences(contest, tally))
        }
        Tally::Duel(tally) => {
            map.serialize_entry("pairs", &rows::pairs(contest, tally))?;
            map.serialize_entry("ratings", &rows::ratings(contest, tally))
        }
    }
}

/// The results of every finished game of a run that was stopped.
struct Partial<'a>(&'a Results);

impl Serialize for Partial<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lineups = 0..self.0.contest.lineups();
        let games: Vec<_> = lineups.map(|lineup| self.0.games_of(lineup)).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("finished", &games.iter().sum::<u64>())?;
        map.serialize_entry("games", &games)?;
        serialize_rows(self.0, &mut map)?;
        map.end()
    }
}

fn shard_form(results: &Results, Shard { number, count }: Shard) -> ShardForm {
    let contest = &results.contest;
    let entrants = contest.entrants();
    let has_names = entrants.iter().any(|entrant| entrant.name() != entrant.player());
    ShardForm {
        number,
        count,
        total_games: contest.schedule().games(),
        roster: has_names.then(|| entrants.iter().map(|entrant| entrant.player().into()).collect()),
        layouts: contest.fleets().and_then(|fleets| match fleets.0 {
            Source::Placer(_) | Source::Custom(_) => None,
            Source::List { digest, .. } => Some(alloc::format!("{digest:016x}")),
        }),
        custom_placer: contest.fleets().is_some_and(|fleets| matches!(fleets.0, Source::Custom(_))),
        tally: results.tally.to_text(),
    }
}

fn timing_form(results: &Results) -> TimingForm {
    let timing = &results.timing;
    let lineups = 0..timing.seconds_playing.len();
    TimingForm {
        seconds: timing.seconds,
        threads: timing.threads,
        seconds_playing: timing.seconds_playing.clone(),
        seconds_per_game: lineups.map(|lineup| results.seconds_per_game(lineup)).collect(),
    }
}
