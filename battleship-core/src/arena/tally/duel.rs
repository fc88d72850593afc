use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::learning::{Learning, Subtotal};
use super::{Fouls, Numbers, TallyError, check_room, check_rounds, intact};
use crate::arena::statistics::{self, Sums};
use crate::arena::{Estimate, Outcome, Schedule, pairings};

/// The counts of a [duel](crate::arena::Contest::duel), or of some of its rounds.
///
/// `Display` and `FromStr` carry it whole between machines that run the same version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelTally {
    contenders: usize,
    round_length: u64,
    pairs: Vec<PairTally>,
}

impl DuelTally {
    pub(crate) fn of(contenders: usize, schedule: Schedule) -> Self {
        let pairs = pairings(contenders).map(|pairing| PairTally::new(pairing, schedule)).collect();
        Self { contenders, round_length: schedule.round_length(), pairs }
    }

    /// The games that each pairing has played.
    pub fn games(&self) -> u64 {
        self.pairs.iter().map(|pair| pair.wins.games()).min().unwrap_or(0)
    }

    /// The results of each pairing, in the order of [`pairings`].
    pub fn pairs(&self) -> &[PairTally] {
        &self.pairs
    }

    /// Each contender's Elo rating, fitted to all the pairings at once. They average zero. Each
    /// side of a pairing is granted half a win, which keeps a clean sweep finite. Among more than
    /// five contenders it is less, so that each is granted two wins in all.
    pub fn ratings(&self) -> Vec<f64> {
        statistics::ratings(self.contenders, &self.pair_wins())
    }

    /// Each contender's place on the leaderboard, in the order given.
    pub fn standings(&self) -> Vec<Standing> {
        let ratings = statistics::ratings_with_intervals(self.contenders, &self.pair_wins());
        let mut standings = Vec::new();
        for rating in ratings {
            let fouls = Fouls::default();
            standings.push(Standing {
                rank: 1,
                rating,
                wins: 0,
                forfeit_wins: 0,
                losses: 0,
                fouls,
            });
        }
        for pair in &self.pairs {
            for (side, contender) in pair.pairing.into_iter().enumerate() {
                let standing = &mut standings[contender];
                standing.wins += pair.wins()[side];
                standing.forfeit_wins += pair.fouls[1 - side].total();
                standing.losses += pair.wins()[1 - side];
                standing.fouls.merge(&pair.fouls[side]);
            }
        }
        // If all pairs have played alike, wins are in the order of ratings, and tie exactly.
        let games = self.games();
        let is_level = self.pairs.iter().all(|pair| pair.wins.games() == games);
        let score = |it: &Standing| if is_level { it.wins as f64 } else { it.rating.value() };
        let scores: Vec<f64> = standings.iter().map(score).collect();
        for (standing, own) in standings.iter_mut().zip(&scores) {
            standing.rank += scores.iter().filter(|&other| other - own > 1e-6).count();
        }
        standings
    }

    fn pair_wins(&self) -> Vec<([usize; 2], Sums)> {
        self.pairs.iter().map(|pair| (pair.pairing, pair.wins)).collect()
    }

    /// Counts whole rounds, given each pairing's outcomes in them.
    ///
    /// # Errors
    /// Unless there is a list for each pairing, all of the same games from the start of a round.
    pub fn add(&mut self, outcomes: &[impl AsRef<[Outcome]>]) -> Result<(), TallyError> {
        check_rounds(outcomes, self.pairs.len(), self.round_length, self.games())?;
        for (pair, list) in self.pairs.iter_mut().zip(outcomes) {
            for round in list.as_ref().chunks(self.round_length as usize) {
                pair.add_round(round.iter().copied());
            }
        }
        Ok(())
    }

    /// Adds the tally of other rounds of the same duel.
    ///
    /// # Errors
    /// If it has another round length or number of contenders. Different rules or seeds, or a round
    /// counted twice, are for the caller to notice.
    pub fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        if self.contenders != other.contenders || self.round_length != other.round_length {
            return Err(TallyError::Mismatch);
        }
        check_room(self.games(), other.games())?;
        for (pair, more) in self.pairs.iter_mut().zip(&other.pairs) {
            pair.merge(more);
        }
        Ok(())
    }

    /// Adds to the results of the pairing with this number.
    pub(crate) fn join(&mut self, pairing: usize, more: &PairTally) {
        self.pairs[pairing].merge(more);
    }
}

impl fmt::Display for DuelTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "duel {} {}", self.contenders, self.round_length)?;
        self.pairs.iter().try_for_each(|pair| pair.write(f))
    }
}

impl FromStr for DuelTally {
    type Err = TallyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut numbers = Numbers::after("duel", text)?;
        let contenders = numbers.next(0..=text.len())?;
        let round_length = numbers.round_length()?;
        let pairs = pairings(contenders).map(|pairing| PairTally::read(&mut numbers, pairing));
        let tally = Self { contenders, round_length, pairs: pairs.collect::<Result<_, _>>()? };
        let games = tally.games();
        intact(tally.pairs.iter().all(|pair| pair.wins.games() == games))?;
        numbers.finish()?;
        Ok(tally)
    }
}

/// How one contender of a duel did against all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place, from 1. Contenders with as many wins share one.
    pub rank: usize,
    /// Its Elo rating, as [`DuelTally::ratings`] gives it, with its interval.
    pub rating: Estimate,
    /// The games that it won, those by forfeit included.
    pub wins: u64,
    /// The games that it won because the opponent forfeited.
    pub forfeit_wins: u64,
    /// The games that it lost, its own forfeits included.
    pub losses: u64,
    /// The games that it forfeited.
    pub fouls: Fouls,
}

/// The games between two contenders of a duel, who are its sides 0 and 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairTally {
    pairing: [usize; 2],
    /// The wins of side 0.
    wins: Sums,
    fouls: [Fouls; 2],
    pub(crate) learning: Option<Learning>,
}

impl PairTally {
    pub(crate) fn new(pairing: [usize; 2], schedule: Schedule) -> Self {
        let learning = Learning::new(schedule.match_length());
        Self { pairing, wins: Sums::default(), fouls: Default::default(), learning }
    }

    /// Which of the contenders the two sides are.
    pub const fn pairing(&self) -> [usize; 2] {
        self.pairing
    }

    /// Each side's wins, those by forfeit included.
    pub const fn wins(&self) -> [u64; 2] {
        let won = self.wins.total() as u64;
        [won, self.wins.games() - won]
    }

    /// The games that each side forfeited.
    pub const fn fouls(&self) -> &[Fouls; 2] {
        &self.fouls
    }

    /// The share of games that side 0 won, unless there were none.
    pub fn win_rate(&self) -> Option<Estimate> {
        self.wins.share()
    }

    /// The share that side 0 won of the first games of matches, and of the later ones. It is `None`
    /// unless there were games of both kinds.
    pub fn first_and_later(&self) -> Option<[Estimate; 2]> {
        let learning = self.learning?;
        Some([learning.first.share()?, learning.later.share()?])
    }

    /// Side 0's lead in Elo points, from these games alone. After a clean sweep, one end of the
    /// interval is infinite.
    pub fn elo(&self) -> Option<Estimate> {
        self.win_rate().map(|rate| statistics::elo_difference(self.wins(), rate))
    }

    pub(crate) const fn sums(&self) -> &Sums {
        &self.wins
    }

    pub(crate) fn add_round(&mut self, round: impl Iterator<Item = Outcome>) {
        let mut all = Subtotal::default();
        let mut first = Subtotal::default();
        for outcome in round {
            let won = i64::from(outcome.winner() == 0);
            all.add(won);
            if self.learning.as_ref().is_some_and(|learning| learning.is_first(outcome)) {
                first.add(won);
            }
            if let Some(foul) = outcome.foul() {
                self.fouls[1 - outcome.winner()].add(foul);
            }
        }
        self.wins.add_round(all.games, all.total);
        if let Some(learning) = &mut self.learning {
            learning.add_round(first, all);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.wins.merge(&other.wins);
        self.fouls[0].merge(&other.fouls[0]);
        self.fouls[1].merge(&other.fouls[1]);
        self.learning = Learning::merged(self.learning, other.learning);
    }

    pub(crate) fn read(numbers: &mut Numbers<'_>, pairing: [usize; 2]) -> Result<Self, TallyError> {
        let wins = Sums::read(numbers, 1)?;
        intact(wins.total() >= 0)?;
        let fouls = [Fouls::read(numbers)?, Fouls::read(numbers)?];
        let pair = Self { pairing, wins, fouls, learning: Learning::read(numbers, &wins, 1)? };
        let [won, lost] = pair.wins();
        intact(pair.fouls[0].total() <= lost && pair.fouls[1].total() <= won)?;
        Ok(pair)
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.wins)?;
        self.fouls[0].write(f)?;
        self.fouls[1].write(f)?;
        match self.learning {
            Some(learning) => write!(f, "{learning}"),
            None => Ok(()),
        }
    }
}
