use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Bench, Duel, Fleets, Schedule, ScheduleError, Shard, Sprt, pairings};
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::Bot;
use crate::vocabulary::{Layout, Rules};

/// A bench or a duel between named players: everything that decides its [`Results`](super::Results).
///
/// Its games come in *lineups*, which all play the same schedule: one for each player of a bench,
/// and one for each [pairing](pairings) of a duel.
///
/// Make one with [`bench`](Self::bench) or [`duel`](Self::duel), and [`run`](Self::run) it. The
/// [module](super) has an example of each.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    rules: Rules,
    seed: u64,
    schedule: Schedule,
    entrants: Vec<Entrant>,
    kind: Kind,
    lineups: Vec<[usize; 2]>,
    pub(super) timeout: Option<f64>,
    pub(super) shard: Option<Shard>,
    pub(super) hides_fleets: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Bench(Fleets),
    Duel(Option<Sprt>),
}

/// How the results of a [`Contest`] name and describe one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    name: String,
    player: String,
    peeks: bool,
}

impl Entrant {
    /// A player that is named after what it is, such as `density+edges`. `peeks` says whether it
    /// is shown the opponent's fleet, so that results can mark it.
    pub fn new(player: &str, peeks: bool) -> Self {
        Self { name: player.into(), player: player.into(), peeks }
    }

    /// The same player under another name.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What results call it. It may hold any character, so escape it before it reaches a terminal.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is, whatever it is called.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// Whether it is shown the opponent's fleet.
    pub const fn peeks(&self) -> bool {
        self.peeks
    }
}

impl Contest {
    /// The most players. Every two are compared, so the results grow with their square.
    pub const MAX_PLAYERS: usize = 256;

    /// The games that a frontend plays unless it is told otherwise.
    pub const DEFAULT_GAMES: u64 = 10_000;

    /// The games after which a frontend's sequential test gives up, unless it is told otherwise.
    pub const DEFAULT_SPRT_GAMES: u64 = 1_000_000;

    /// A bench: how many shots each entrant needs to sink the same `fleets`.
    ///
    /// # Errors
    /// If there are no players or too many, or the fleets can't be placed.
    pub fn bench(
        rules: Rules,
        seed: u64,
        schedule: Schedule,
        entrants: Vec<Entrant>,
        fleets: Fleets,
    ) -> Result<Self, ContestError> {
        let contest = Self::new(rules, seed, schedule, entrants, Kind::Bench(fleets))?;
        contest.check_fleets()?;
        Ok(contest)
    }

    /// A duel: a round robin under the full rules. It ends early if `sprt` has a verdict on every
    /// pairing.
    ///
    /// # Errors
    /// If there are fewer than two players or too many, or a built-in one can't place its fleet.
    pub fn duel(
        rules: Rules,
        seed: u64,
        schedule: Schedule,
        entrants: Vec<Entrant>,
        sprt: Option<Sprt>,
    ) -> Result<Self, ContestError> {
        let contest = Self::new(rules, seed, schedule, entrants, Kind::Duel(sprt))?;
        contest.check_fleets()?;
        Ok(contest)
    }

    pub(super) fn new(
        rules: Rules,
        seed: u64,
        schedule: Schedule,
        entrants: Vec<Entrant>,
        kind: Kind,
    ) -> Result<Self, ContestError> {
        let count = entrants.len();
        let is_duel = matches!(kind, Kind::Duel(_));
        let lineups = match count {
            0 | 1 if is_duel => return Err(ContestError::NoOpponent),
            1..=Self::MAX_PLAYERS if is_duel => pairings(count).collect(),
            1..=Self::MAX_PLAYERS => (0..count).map(|player| [player; 2]).collect(),
            _ => return Err(ContestError::Players(count)),
        };
        let schedule = schedule.paired(is_duel);
        Ok(Self {
            rules,
            seed,
            schedule,
            entrants,
            kind,
            lineups,
            timeout: None,
            shard: None,
            hides_fleets: false,
        })
    }

    /// Refuses a fleet that can't be placed, which would otherwise forfeit every game.
    fn check_fleets(&self) -> Result<(), ContestError> {
        let dice = &mut Dice::new(0);
        if let Some(fleets) = self.fleets() {
            fleets.placer_from(0).place(&self.rules, dice).map_err(ContestError::Fleets)?;
            return Ok(());
        }
        Layout::random(&self.rules, dice).map_err(ContestError::Fleets)?;
        for Entrant { name, player, .. } in &self.entrants {
            // Only a built-in player can be checked here.
            let Ok(mut bot) = player.parse::<Bot>() else { continue };
            bot.place(&self.rules).map_err(|cause| ContestError::Placer(name.clone(), cause))?;
        }
        Ok(())
    }

    /// Only one shard of the same run.
    ///
    /// # Errors
    /// If there is no such shard, or the run may end early.
    pub fn with_shard(self, shard: Shard) -> Result<Self, ContestError> {
        self.schedule.shard(shard.number, shard.count)?;
        match self.sprt() {
            Some(_) => Err(ContestError::ShardedTest),
            None => Ok(Self { shard: Some(shard), ..self }),
        }
    }

    /// Notes in the results how many seconds outside players have for a reply. The caller enforces
    /// it, and a [`Plan`](super::Plan) gives up on a player that always runs out of it.
    #[must_use]
    pub fn with_timeout(self, seconds: f64) -> Self {
        Self { timeout: Some(seconds), ..self }
    }

    /// The same run, but no player is shown the other's fleet after a game.
    #[must_use]
    pub fn with_hidden_fleets(self) -> Self {
        Self { hides_fleets: true, ..self }
    }

    /// Whether fleets stay [hidden](Self::with_hidden_fleets) after a game.
    pub const fn hides_fleets(&self) -> bool {
        self.hides_fleets
    }

    /// `bench` or `duel`.
    pub const fn command(&self) -> &'static str {
        match self.kind {
            Kind::Bench(_) => "bench",
            Kind::Duel(_) => "duel",
        }
    }

    /// The rules as they were given.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed of the run.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The games of each lineup in the whole run.
    pub const fn schedule(&self) -> Schedule {
        self.schedule
    }

    /// The players, in the order given.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The fleets, if it is a bench.
    pub const fn fleets(&self) -> Option<&Fleets> {
        match &self.kind {
            Kind::Bench(fleets) => Some(fleets),
            Kind::Duel(_) => None,
        }
    }

    /// The test that may end it early.
    pub const fn sprt(&self) -> Option<Sprt> {
        match self.kind {
            Kind::Bench(_) => None,
            Kind::Duel(sprt) => sprt,
        }
    }

    /// The shard, unless it is a whole run.
    pub const fn shard(&self) -> Option<Shard> {
        self.shard
    }

    /// The number of lineups.
    pub fn lineups(&self) -> usize {
        self.lineups.len()
    }

    /// Which of the entrants play in `lineup`, by side; none if there is no such lineup.
    pub fn sides(&self, lineup: usize) -> &[usize] {
        let count = if self.fleets().is_some() { 1 } else { 2 };
        self.lineups.get(lineup).map_or(&[], |sides| &sides[..count])
    }

    /// Picks the sides of `lineup` from `players`, which are in the order of the entrants.
    pub fn pick<T>(
        &self,
        lineup: usize,
        players: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = T> {
        let sides = self.sides(lineup);
        let numbered = players.into_iter().enumerate();
        numbered.filter(|(entrant, _)| sides.contains(entrant)).map(|(_, player)| player)
    }

    /// The games that each lineup is to play: those of the shard, or all.
    pub fn games(&self) -> Range<u64> {
        let rounds =
            self.shard.and_then(|shard| self.schedule.shard(shard.number, shard.count).ok());
        self.schedule.games_in(rounds.unwrap_or(0..u64::MAX))
    }

    /// The games to play next, from `first` on: whole rounds, enough to make `wanted` games unless
    /// the run ends or is due for its sequential test before that.
    pub fn batch(&self, first: u64, wanted: u64) -> Range<u64> {
        let round_length = self.schedule.round_length();
        let run_end = self.games().end;
        let start = first.min(run_end);
        let wanted = wanted.clamp(1, run_end.max(1));
        let mut end = (start + wanted).next_multiple_of(round_length);
        if self.sprt().is_some() {
            let next_test = (start + 1).next_multiple_of(Sprt::ROUNDS_BETWEEN_TESTS * round_length);
            end = end.min(next_test);
        }
        first..end.min(run_end)
    }

    /// The number of a game among those of all the lineups: game 0 of each comes first. `game` is its
    /// number within the schedule, as [`Bout::index`](super::Bout::index) gives it.
    pub fn index(&self, lineup: usize, game: u64) -> u64 {
        game.saturating_mul(self.lineups() as u64).saturating_add(lineup as u64)
    }

    /// The lineup and the game that have this [`index`](Self::index).
    pub fn lineup_and_game(&self, index: u64) -> (usize, u64) {
        ((index % self.lineups() as u64) as usize, index / self.lineups() as u64)
    }

    pub(super) fn as_bench(&self) -> Bench {
        let mut bench = Bench::new(&self.rules, self.seed, self.schedule);
        bench.hides_fleets = self.hides_fleets;
        bench
    }

    pub(super) fn as_duel(&self) -> Duel {
        let mut duel = Duel::new(&self.rules, self.seed, self.schedule);
        duel.hides_fleets = self.hides_fleets;
        duel
    }
}

/// Why a [`Contest`] can't be set up or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// There are no players, or too many.
    #[error("a run takes 1 to {most} players, not {0}", most = Contest::MAX_PLAYERS)]
    Players(usize),
    /// A duel has fewer than two players.
    #[error("a duel needs two players or more; a bench takes one")]
    NoOpponent,
    /// The fleet can't be placed, at all or by the placer of a bench.
    #[error(transparent)]
    Fleets(FillError),
    /// The placer of the player with this name doesn't suit the rules.
    #[error("{0}: {1}")]
    Placer(String, FillError),
    /// There is no such shard.
    #[error(transparent)]
    Shard(#[from] ScheduleError),
    /// A run with a sequential test was to be split.
    #[error("a run that may end early can't be split into shards")]
    ShardedTest,
    /// The contenders given are not one for each player.
    #[error("there must be a contender for each player")]
    Contenders,
}
