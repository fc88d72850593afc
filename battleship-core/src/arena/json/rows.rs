//! The items of the JSON's lists. A value that is unknown or infinite is `None`.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::arena::statistics::Sums;
use crate::arena::tally::learning::Learning;
use crate::arena::{
    BenchTally, Contest, DuelTally, Entrant, Estimate, Fouls, PairTally, ShotTally, Standing,
    Verdict, pairings,
};

type Interval = [Option<f64>; 2];

/// An estimate's value, standard error and interval.
fn figures(estimate: Option<Estimate>) -> (Option<f64>, Option<f64>, Interval) {
    let Some(estimate) = estimate else { return (None, None, [None, None]) };
    let finite = |figure: f64| figure.is_finite().then_some(figure);
    let interval = [finite(estimate.low()), finite(estimate.high())];
    (finite(estimate.value()), finite(estimate.standard_error()), interval)
}

struct Reasons(Fouls);

impl Serialize for Reasons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.by_kind().map(|(foul, count)| (foul.name(), count)))
    }
}

/// The first games of matches, apart from the later ones.
#[derive(Serialize)]
struct ByGame<T> {
    first_game: T,
    later_games: T,
}

impl<T> ByGame<T> {
    fn new(learning: Option<Learning>, row: impl Fn(Sums) -> T) -> Option<Self> {
        learning.map(|it| Self { first_game: row(it.first), later_games: row(it.later) })
    }
}

#[derive(Serialize)]
struct SomeShots {
    games: u64,
    mean: Option<f64>,
    stderr: Option<f64>,
    interval: Interval,
}

fn some_shots(sums: Sums) -> SomeShots {
    let (mean, stderr, interval) = figures(sums.mean());
    SomeShots { games: sums.games(), mean, stderr, interval }
}

#[derive(Serialize)]
struct SomeWins {
    games: u64,
    wins: [u64; 2],
    win_rate: Option<f64>,
    stderr: Option<f64>,
    interval: Interval,
}

fn some_wins(sums: Sums) -> SomeWins {
    let (win_rate, stderr, interval) = figures(sums.share());
    let games = sums.games();
    let won = sums.total() as u64;
    SomeWins { games, wins: [won, games - won], win_rate, stderr, interval }
}

#[derive(Serialize)]
pub(super) struct Shots<'a> {
    player: &'a str,
    peeks: bool,
    mean: Option<f64>,
    stderr: Option<f64>,
    interval: Interval,
    #[serde(flatten)]
    volleys: Option<Volleys>,
    median: Option<usize>,
    p95: Option<usize>,
    max: Option<usize>,
    max_index: Option<u64>,
    within_points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    within_rules_points: Option<f64>,
    failures: u64,
    failure_reasons: Reasons,
    histogram: &'a [u64],
    #[serde(flatten)]
    by_game: Option<ByGame<SomeShots>>,
}

#[derive(Serialize)]
struct Volleys {
    #[serde(rename = "mean_volleys")]
    mean: Option<f64>,
    #[serde(rename = "volleys_stderr")]
    stderr: Option<f64>,
    #[serde(rename = "volleys_interval")]
    interval: Interval,
}

pub(super) fn shots<'a>(contest: &'a Contest, tally: &'a BenchTally) -> Vec<Shots<'a>> {
    let row = |(lineup, (entrant, shots)): (usize, (&'a Entrant, &'a ShotTally))| {
        let (mean, stderr, interval) = figures(shots.mean());
        Shots {
            player: entrant.name(),
            peeks: entrant.peeks(),
            mean,
            stderr,
            interval,
            volleys: contest.rules().has_volleys().then(|| {
                let (mean, stderr, interval) = figures(shots.mean_volleys());
                Volleys { mean, stderr, interval }
            }),
            median: shots.percentile(50),
            p95: shots.percentile(95),
            max: shots.percentile(100),
            max_index: shots.worst_game().map(|game| contest.index(lineup, game)),
            within_points: shots.share_within_standard_points(),
            within_rules_points: shots.share_within_rules_points(),
            failures: shots.fouls().total(),
            failure_reasons: Reasons(*shots.fouls()),
            histogram: shots.histogram(),
            by_game: ByGame::new(shots.learning, some_shots),
        }
    };
    contest.entrants().iter().zip(tally.contenders()).enumerate().map(row).collect()
}

#[derive(Serialize)]
pub(super) struct Difference<'a> {
    players: [&'a str; 2],
    mean: Option<f64>,
    stderr: Option<f64>,
    interval: Interval,
}

pub(super) fn differences<'a>(contest: &'a Contest, tally: &BenchTally) -> Vec<Difference<'a>> {
    let row = |pairing: [usize; 2]| {
        let (mean, stderr, interval) = figures(tally.difference(pairing[0], pairing[1]));
        let players = pairing.map(|player| contest.entrants()[player].name());
        Difference { players, mean, stderr, interval }
    };
    pairings(contest.entrants().len()).map(row).collect()
}

#[derive(Serialize)]
pub(super) struct Pair<'a> {
    players: [&'a str; 2],
    peeks: [bool; 2],
    wins: [u64; 2],
    failures: [u64; 2],
    failure_reasons: [Reasons; 2],
    win_rate: Option<f64>,
    stderr: Option<f64>,
    interval: Interval,
    elo: Option<f64>,
    elo_interval: Interval,
    #[serde(flatten)]
    test: Option<Test>,
    #[serde(flatten)]
    by_game: Option<ByGame<SomeWins>>,
}

#[derive(Serialize)]
struct Test {
    verdict: Option<&'static str>,
}

pub(super) fn pairs<'a>(contest: &'a Contest, tally: &DuelTally) -> Vec<Pair<'a>> {
    let word = |verdict| match verdict {
        Verdict::Stronger(side) => ["first", "second"][side],
        Verdict::Even => "even",
    };
    let row = |pair: &PairTally| {
        let entrants = pair.pairing().map(|player| &contest.entrants()[player]);
        let (win_rate, stderr, interval) = figures(pair.win_rate());
        let (elo, _, elo_interval) = figures(pair.elo());
        Pair {
            players: entrants.map(Entrant::name),
            peeks: entrants.map(Entrant::peeks),
            wins: pair.wins(),
            failures: pair.fouls().each_ref().map(Fouls::total),
            failure_reasons: pair.fouls().map(Reasons),
            win_rate,
            stderr,
            interval,
            elo,
            elo_interval,
            test: contest.sprt().map(|sprt| Test { verdict: sprt.verdict(pair).map(word) }),
            by_game: ByGame::new(pair.learning, some_wins),
        }
    };
    tally.pairs().iter().map(row).collect()
}

#[derive(Serialize)]
pub(super) struct Rating<'a> {
    player: &'a str,
    peeks: bool,
    elo: Option<f64>,
    interval: Interval,
    rank: usize,
    wins: u64,
    losses: u64,
    failures: u64,
    forfeit_wins: u64,
}

pub(super) fn ratings<'a>(contest: &'a Contest, tally: &DuelTally) -> Vec<Rating<'a>> {
    let row = |(entrant, standing): (&'a Entrant, Standing)| {
        let Standing { rank, rating, wins, forfeit_wins, losses, fouls } = standing;
        let (elo, _, interval) = figures(Some(rating));
        let player = entrant.name();
        let peeks = entrant.peeks();
        let failures = fouls.total();
        Rating { player, peeks, elo, interval, rank, wins, losses, failures, forfeit_wins }
    };
    contest.entrants().iter().zip(tally.standings()).map(row).collect()
}
