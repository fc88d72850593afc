use alloc::string::String;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::referee::Counts;
use super::{
    BatchTally, BenchTally, Bout, Contender, Contest, ContestError, DuelTally, Referee, TallyError,
};

/// Strategies may change between versions, so results say which one they are from.
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What a [`Contest`] has found so far. [`Contest::run`] gives the results of a whole one.
///
/// With the `serde` feature it serialises as the JSON of `battleship bench` or `duel`, and that of
/// a shard reads back.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub(super) contest: Contest,
    pub(super) tally: Tally,
    pub(super) version: String,
    /// How long it took. The core has no clock, so this is for a frontend to fill in.
    pub timing: Timing,
}

/// The counts of a [`Contest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tally {
    /// The counts of a bench.
    Bench(BenchTally),
    /// The counts of a duel.
    Duel(DuelTally),
}

/// All that differs between two runs with one seed.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// From start to finish; for merged shards, the longest.
    pub seconds: f64,
    /// The threads that played.
    pub threads: usize,
    /// The time spent on each lineup, summed over the threads.
    pub seconds_playing: Vec<f64>,
}

impl Contest {
    /// Plays the whole contest on this thread, between `contenders` in the order of the entrants.
    ///
    /// # Errors
    /// Unless there is a contender for each entrant, or if the placer of a bench fails.
    pub fn run<C: Contender>(self, contenders: &mut [C]) -> Result<Results, ContestError> {
        let mut results = Results::new(self);
        results.play(contenders, |_| ControlFlow::Continue(()))?;
        Ok(results)
    }
}

impl Results {
    /// The results of no games yet.
    pub fn new(contest: Contest) -> Self {
        let players = contest.entrants().len();
        let tally = match contest.fleets() {
            Some(_) => Tally::Bench(BenchTally::new(&contest.as_bench(), players)),
            None => Tally::Duel(DuelTally::new(&contest.as_duel(), players)),
        };
        Self { contest, tally, version: VERSION.into(), timing: Timing::default() }
    }

    /// What was to be played.
    pub const fn contest(&self) -> &Contest {
        &self.contest
    }

    /// What has been counted.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The games counted in each lineup.
    pub fn games(&self) -> u64 {
        match &self.tally {
            Tally::Bench(tally) => tally.games(),
            Tally::Duel(tally) => tally.games(),
        }
    }

    /// The game that each lineup plays next.
    pub fn next_game(&self) -> u64 {
        self.contest.games().start + self.games()
    }

    /// Whether every game is counted, or the sequential test has its verdicts.
    pub fn is_complete(&self) -> bool {
        let is_settled = match (&self.tally, self.contest.sprt()) {
            (Tally::Duel(tally), Some(sprt)) => sprt.is_settled(tally),
            _ => false,
        };
        is_settled || self.next_game() >= self.contest.games().end
    }

    /// The mean time that a game of `lineup` took, if that is known.
    pub fn seconds_per_game(&self, lineup: usize) -> Option<f64> {
        let seconds = self.timing.seconds_playing.get(lineup)?;
        (self.games() > 0).then(|| seconds / self.games() as f64)
    }

    /// Plays the rest of the contest between `contenders`, one for each entrant, and shows every
    /// game to `watch`. If that breaks, it stops with the rounds that every lineup had finished.
    ///
    /// # Errors
    /// Unless there is a contender for each entrant, or if the placer of a bench fails.
    pub fn play<C: Contender>(
        &mut self,
        contenders: &mut [C],
        mut watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<(), ContestError> {
        const LARGEST_BATCH: u64 = 1024;
        let contest = self.contest.clone();
        if contenders.len() != contest.entrants().len() {
            return Err(ContestError::Contenders);
        }
        let mut referee = Referee::new(&contest);
        while !self.is_complete() {
            // Batches grow with the run, so that a break loses little of it.
            let wanted = (self.games() / 4).min(LARGEST_BATCH);
            let games = contest.batch(self.next_game(), wanted);
            let mut tallies = Vec::new();
            for lineup in 0..contest.lineups() {
                let mut sides: Vec<_> = contest.pick(lineup, &mut *contenders).collect();
                match referee.play(lineup, games.clone(), &mut sides, &mut watch)? {
                    Some(tally) => tallies.push(tally),
                    None => return Ok(()),
                }
            }
            self.count(&tallies, games.end - games.start);
        }
        Ok(())
    }

    /// Counts the next [batch](Contest::batch), given each lineup's tally of it.
    ///
    /// # Errors
    /// Unless the tallies are in the order of the lineups, and all of that batch. It can't tell
    /// whether they are of this contest.
    pub fn add(&mut self, tallies: &[BatchTally]) -> Result<(), TallyError> {
        if !tallies.iter().map(|tally| tally.lineup).eq(0..self.contest.lineups()) {
            return Err(TallyError::Mismatch);
        }
        let first = self.next_game();
        let games = self.contest.batch(first, tallies[0].games.end.saturating_sub(first));
        if tallies.iter().any(|tally| tally.games != games) {
            return Err(TallyError::NotWholeRounds);
        }
        let is_bench = self.contest.fleets().is_some();
        if tallies.iter().any(|tally| matches!(tally.counts, Counts::Bench(..)) != is_bench) {
            return Err(TallyError::Mismatch);
        }
        self.count(tallies, games.end.saturating_sub(first));
        Ok(())
    }

    fn count(&mut self, tallies: &[BatchTally], games: u64) {
        let mut shots = Vec::new();
        let mut totals = Vec::new();
        let mut pairs = Vec::new();
        for tally in tallies {
            match &tally.counts {
                Counts::Bench(tally, rounds) => {
                    shots.push(tally);
                    totals.push(&rounds[..]);
                }
                Counts::Duel(pair) => pairs.push(pair),
            }
        }
        match &mut self.tally {
            Tally::Bench(tally) => tally.join(games, &shots, &totals),
            Tally::Duel(tally) => tally.join(pairs),
        }
    }

    /// Makes a shard's results those of the whole run, ready to [`merge`](Self::merge) the other
    /// shards.
    #[must_use]
    pub fn into_whole(mut self) -> Self {
        self.contest.shard = None;
        self
    }

    /// Adds the results of another shard.
    ///
    /// # Errors
    /// If it is of another run or version. A shard counted twice is for the caller to notice.
    pub fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        let mut contest = other.contest.clone();
        contest.shard = self.contest.shard;
        if self.contest != contest || self.version != other.version {
            return Err(TallyError::Mismatch);
        }
        self.tally.merge(&other.tally)?;
        self.timing.merge(&other.timing);
        Ok(())
    }
}

impl Timing {
    fn merge(&mut self, other: &Self) {
        self.seconds = self.seconds.max(other.seconds);
        self.threads = self.threads.saturating_add(other.threads);
        let lineups = self.seconds_playing.len().max(other.seconds_playing.len());
        self.seconds_playing.resize(lineups, 0.0);
        for (seconds, more) in self.seconds_playing.iter_mut().zip(&other.seconds_playing) {
            *seconds += more;
        }
    }
}

impl Tally {
    pub(super) fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        match (self, other) {
            (Self::Bench(own), Self::Bench(more)) => own.merge(more),
            (Self::Duel(own), Self::Duel(more)) => own.merge(more),
            _ => Err(TallyError::Mismatch),
        }
    }
}
