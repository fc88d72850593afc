use core::fmt;

use super::estimate::{Estimate, critical_value};
use crate::arena::tally::Numbers;
use crate::arena::{Schedule, TallyError};

/// Sums over rounds, which give a mean per game and its error. Rounds are taken to be independent,
/// but the games within one may depend on each other in any way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sums {
    rounds: u64,
    games: u64,
    total: i64,
    games_squared: u64,
    total_by_games: i128,
    total_squared: i128,
}

impl Sums {
    #[inline]
    pub(crate) fn add_round(&mut self, games: usize, total: i64) {
        let games = games as u64;
        self.merge(&Self {
            rounds: u64::from(games > 0),
            games,
            total,
            games_squared: games * games,
            total_by_games: i128::from(total) * i128::from(games),
            total_squared: i128::from(total) * i128::from(total),
        });
    }

    #[inline]
    pub(crate) fn merge(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.games += other.games;
        self.total += other.total;
        self.games_squared += other.games_squared;
        self.total_by_games += other.total_by_games;
        self.total_squared += other.total_squared;
    }

    pub(crate) const fn rounds(&self) -> u64 {
        self.rounds
    }

    pub(crate) const fn games(&self) -> u64 {
        self.games
    }

    pub(crate) const fn total(&self) -> i64 {
        self.total
    }

    /// The same rounds with every total negated.
    pub(crate) const fn negated(self) -> Self {
        Self { total: -self.total, total_by_games: -self.total_by_games, ..self }
    }

    /// The mean per game, with Student's interval.
    pub(crate) fn mean(&self) -> Option<Estimate> {
        let value = self.per_game()?;
        let standard_error = self.standard_error(self.scatter(value));
        let reach = critical_value(self.rounds - 1) * standard_error;
        Some(Estimate { value, standard_error, low: value - reach, high: value + reach })
    }

    /// The mean of games that each count 0 or 1, with Wilson's interval for the number of
    /// independent games that would be as precise. That interval holds near 0 and 1 too.
    pub(crate) fn share(&self) -> Option<Estimate> {
        let value = self.per_game()?;
        // Rounds that all came out alike don't prove that every round would.
        let standard_error = self.standard_error(self.scatter(value).max(1.0));
        if self.rounds == 1 {
            return Some(Estimate { value, standard_error, low: 0.0, high: 1.0 });
        }
        let spread = value * (1.0 - value);
        let effective_games = if spread > 0.0 {
            spread / (standard_error * standard_error)
        } else {
            self.rounds as f64
        };
        let t = critical_value(self.rounds - 1);
        let pull = t * t / effective_games;
        // In this form an end is exactly 0 or 1 when the value is.
        let lower_end =
            |p: f64| p * p / (p + pull / 2.0 + libm::sqrt(pull * (spread + pull / 4.0)));
        Some(Estimate {
            value,
            standard_error,
            low: lower_end(value),
            high: 1.0 - lower_end(1.0 - value),
        })
    }

    fn per_game(&self) -> Option<f64> {
        (self.games > 0).then(|| self.total as f64 / self.games as f64)
    }

    /// The sum of squared residuals: each round's total, less `mean` for each of its games.
    pub(super) fn scatter(&self, mean: f64) -> f64 {
        let expected_squared = mean * mean * self.games_squared as f64;
        let cross_term = 2.0 * mean * self.total_by_games as f64;
        (self.total_squared as f64 - cross_term + expected_squared).max(0.0)
    }

    fn standard_error(&self, scatter: f64) -> f64 {
        let rounds = self.rounds as f64;
        match self.rounds {
            0 | 1 => f64::INFINITY,
            _ => libm::sqrt(scatter * rounds / (rounds - 1.0)) / self.games as f64,
        }
    }

    /// Reads what `Display` wrote, for games that each count `most` at most, of either sign.
    pub(crate) fn read(numbers: &mut Numbers<'_>, most: usize) -> Result<Self, TallyError> {
        let games = numbers.next(0..=Schedule::MAX_GAMES)?;
        let rounds = numbers.next(games.min(1)..=games)?;
        let games_squared = numbers.next(games..=games * 2 * Schedule::MAX_MATCH_LENGTH)?;
        let most_in_all = most as i64 * games as i64;
        let most = most as i128;
        let most_by_games = most * i128::from(games_squared);
        Ok(Self {
            rounds,
            games,
            games_squared,
            total: numbers.next(-most_in_all..=most_in_all)?,
            total_by_games: numbers.next(-most_by_games..=most_by_games)?,
            total_squared: numbers.next(0..=most * most_by_games)?,
        })
    }
}

impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rounds, games, total, games_squared, total_by_games, total_squared } = self;
        write!(f, " {games} {rounds} {games_squared} {total} {total_by_games} {total_squared}")
    }
}
