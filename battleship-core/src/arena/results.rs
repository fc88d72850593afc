use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::counts::Counts;
use super::{BatchTally, BenchTally, Contest, DuelTally, ShotTally, TallyError};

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
    pub(super) partial: Option<Box<Self>>,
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

impl Results {
    /// The results of no games yet.
    pub fn new(contest: Contest) -> Self {
        let players = contest.entrants().len();
        let tally = match contest.fleets() {
            Some(_) => Tally::Bench(BenchTally::new(&contest.as_bench(), players)),
            None => Tally::Duel(DuelTally::new(&contest.as_duel(), players)),
        };
        Self { contest, tally, version: VERSION.into(), partial: None, timing: Timing::default() }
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

    /// The games counted in `lineup`. Only in [partial](Self::partial) results can that be more
    /// than [`games`](Self::games).
    pub fn games_of(&self, lineup: usize) -> u64 {
        match &self.tally {
            Tally::Bench(tally) => tally.contenders().get(lineup).map_or(0, ShotTally::games),
            Tally::Duel(tally) => tally.pairs().get(lineup).map_or(0, |pair| pair.sums().games()),
        }
    }

    /// If the run was stopped, the results of every game that was finished. There, some lineups
    /// may have played more than others, so they are to be shown and not added to.
    pub fn partial(&self) -> Option<&Self> {
        self.partial.as_deref()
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
        let games = self.games_of(lineup);
        (games > 0).then(|| seconds / games as f64)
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
        let counts: Vec<_> = tallies.iter().map(|tally| (tally.lineup, &tally.counts)).collect();
        self.count(games.end.saturating_sub(first), &counts);
        Ok(())
    }

    /// Adds some lineups' counts, each of the first rounds of the same `games`.
    pub(super) fn count(&mut self, games: u64, counts: &[(usize, &Counts)]) {
        self.partial = None;
        let mut totals = vec![&[][..]; self.contest.entrants().len()];
        for &(lineup, counts) in counts {
            match (&mut self.tally, counts) {
                (Tally::Bench(tally), Counts::Bench(shots, rounds)) => {
                    tally.join(lineup, shots);
                    totals[lineup] = rounds;
                }
                (Tally::Duel(tally), Counts::Duel(pair)) => tally.join(lineup, pair),
                _ => {}
            }
        }
        if let Tally::Bench(tally) = &mut self.tally {
            tally.compare(games, &totals);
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
        self.partial = None;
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
    /// The exact counts, as shards and checkpoints hold them.
    pub(super) fn to_text(&self) -> String {
        match self {
            Self::Bench(tally) => tally.to_string(),
            Self::Duel(tally) => tally.to_string(),
        }
    }

    /// Adds the counts in `text`, if they are of the same contest.
    pub(super) fn merge_text(&mut self, text: &str) -> Result<(), TallyError> {
        match self {
            Self::Bench(tally) => tally.merge(&text.parse()?),
            Self::Duel(tally) => tally.merge(&text.parse()?),
        }
    }

    pub(super) fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        match (self, other) {
            (Self::Bench(own), Self::Bench(more)) => own.merge(more),
            (Self::Duel(own), Self::Duel(more)) => own.merge(more),
            _ => Err(TallyError::Mismatch),
        }
    }
}
