use super::elo::expected_score;
use crate::arena::{DuelTally, PairTally};

/// A sequential probability ratio test, which tells when a duel has gone on long enough.
///
/// It weighs "the two are equal" against "this one leads by the margin", for each side. However
/// often it is asked, it makes each mistake at most about 5% of the time: calling equal players
/// unequal, and calling players even who are a whole margin apart.
///
/// ```
/// use battleship_core::Rules;
/// use battleship_core::arena::{Contest, Entrant, Schedule, Sprt, Tally, Verdict};
/// use battleship_core::strategy::Bot;
///
/// let mut bots: [Bot; 2] = ["random".parse()?, "hunt".parse()?];
/// let entrants = vec![Entrant::new("random", false), Entrant::new("hunt", false)];
/// let sprt = Sprt::default();
/// let contest = Contest::duel(Rules::classic(), 7, Schedule::new(10_000)?, entrants, Some(sprt))?;
/// let results = contest.run(&mut bots)?;
/// assert!(results.games() <= 200);
///
/// let Tally::Duel(tally) = results.tally() else { unreachable!() };
/// assert_eq!(sprt.verdict(&tally.pairs()[0]), Some(Verdict::Stronger(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    margin: f64,
}

/// What an [`Sprt`] has found out about a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This side, 0 or 1, is the stronger.
    Stronger(usize),
    /// Neither leads by as much as the margin.
    Even,
}

impl Sprt {
    /// The test is made every so many rounds, and the first time needs that many for a variance.
    pub const ROUNDS_BETWEEN_TESTS: u64 = 20;

    /// The chance, for each side, of being called stronger than an equal.
    const FALSE_LEAD: f64 = 0.025;

    /// The chance of calling a lead of the whole margin even.
    const MISSED_LEAD: f64 = 0.05;

    /// A test for leads of `margin` Elo points, if that is from 0.1 to 400.
    pub fn new(margin: f64) -> Option<Self> {
        (0.1..=400.0).contains(&margin).then_some(Self { margin })
    }

    /// The smallest lead that it is sure to notice, in Elo points.
    pub const fn margin(self) -> f64 {
        self.margin
    }

    /// Whether a run should stop here: a test is due, and every pairing has a verdict.
    pub fn is_settled(self, tally: &DuelTally) -> bool {
        tally.pairs().iter().all(|pair| {
            pair.sums().rounds().is_multiple_of(Self::ROUNDS_BETWEEN_TESTS)
                && self.verdict(pair).is_some()
        })
    }

    /// What the games so far show, or `None` if it takes more.
    pub fn verdict(self, pair: &PairTally) -> Option<Verdict> {
        let sums = pair.sums();
        if sums.rounds() < Self::ROUNDS_BETWEEN_TESTS {
            return None;
        }
        let games = sums.games() as f64;
        let rounds = sums.rounds() as f64;
        let edge = expected_score(self.margin) - 0.5;
        // The variance includes one imaginary round that a side swept. Without it, a few rounds
        // that came out alike would pass for certainty.
        let sweep = games / rounds / 2.0;
        let scatter = sums.scatter(sums.total() as f64 / games);
        let variance_per_game = (scatter + sweep * sweep) / games;
        let log_likelihood_ratios = pair
            .wins()
            .map(|wins| edge * (wins as f64 - games * (0.5 + edge / 2.0)) / variance_per_game);
        let is_proven = |ratio: &f64| *ratio >= -libm::log(Self::FALSE_LEAD);
        let is_refuted = |ratio: &f64| *ratio <= libm::log(Self::MISSED_LEAD);
        match log_likelihood_ratios.iter().position(is_proven) {
            Some(side) => Some(Verdict::Stronger(side)),
            None => log_likelihood_ratios.iter().all(is_refuted).then_some(Verdict::Even),
        }
    }
}

/// A margin of 10 Elo points, which is a win rate of 51.4%.
impl Default for Sprt {
    fn default() -> Self {
        Self { margin: 10.0 }
    }
}
