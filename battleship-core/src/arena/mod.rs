//! Games between computer players, and what they show.
//!
//! Start with a [`Contest`]. It is a *bench*, which counts the shots that each player needs to sink
//! the same fleets, or a *duel*, which plays them against each other under the full rules.
//!
//! # Compare shooters
//!
//! ```
//! use battleship_core::Rules;
//! use battleship_core::arena::{Contest, Entrant, Schedule, Tally};
//! use battleship_core::strategy::{Bot, PlacerKind};
//!
//! let mut bots: [Bot; 2] = ["density".parse()?, "hunt".parse()?];
//! let entrants = vec![Entrant::new("density", false), Entrant::new("hunt", false)];
//! let fleets = PlacerKind::Uniform.into();
//! let contest = Contest::bench(Rules::classic(), 7, Schedule::new(500)?, entrants, fleets)?;
//! let results = contest.run(&mut bots)?;
//!
//! let Tally::Bench(tally) = results.tally() else { unreachable!() };
//! let saved = tally.difference(1, 0).ok_or("no games")?;
//! assert!(saved.low() > 0.0, "density saves {saved:.1} shots");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Play them against each other
//!
//! ```
//! use battleship_core::Rules;
//! use battleship_core::arena::{Contest, Entrant, Schedule, Tally};
//! use battleship_core::strategy::Bot;
//!
//! let mut bots: [Bot; 2] = ["hard".parse()?, "easy".parse()?];
//! let entrants = vec![Entrant::new("hard", false), Entrant::new("easy", false)];
//! let contest = Contest::duel(Rules::classic(), 7, Schedule::new(200)?, entrants, None)?;
//! let results = contest.run(&mut bots)?;
//!
//! let Tally::Duel(tally) = results.tally() else { unreachable!() };
//! let win_rate = tally.pairs()[0].win_rate().ok_or("no games")?;
//! assert!(win_rate.low() > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [`Results`] are those that the `battleship` command prints, and with the `serde` feature they
//! serialise as its JSON.
//!
//! # What lies beneath
//!
//! | To | Use |
//! |---|---|
//! | watch each game, or stop early | [`Results::play`] |
//! | enter a player that may fail, such as another program | [`Contender`], and [`Computer`] to mix it with bots |
//! | play on several threads | a [`Plan`], and a [`Referee`] for each |
//! | stop, and carry on later | [`Plan::checkpoint`] |
//! | play on several machines | [`Contest::with_shard`] and [`Results::merge`] |
//! | play single games, or bench against a placer of your own | [`Bench`] and [`Duel`] |
//!
//! Every game is a pure function of the rules, the players, the seed and its index, and tallies
//! hold only whole numbers. So the [rounds](Schedule) of a run can be played on any threads or
//! machines, and their tallies merged in any order, without changing a digit.

mod bench;
mod bout;
mod computer;
mod contender;
mod contest;
mod counts;
mod duel;
mod fleets;
#[cfg(feature = "serde")]
mod json;
mod plan;
mod referee;
mod results;
mod schedule;
mod statistics;
mod tally;

pub use bench::Bench;
pub use bout::{Bout, Outcome};
pub use computer::Computer;
pub(crate) use contender::let_fire;
pub use contender::{Contender, Forfeit, Foul};
pub use contest::{Contest, ContestError, Entrant};
pub use duel::Duel;
pub use fleets::{Fleets, FleetsError};
pub use plan::{Checkpoint, CheckpointError, Plan, Task};
pub use referee::{BatchTally, Referee};
pub use results::{Results, Tally, Timing};
pub use schedule::{Schedule, ScheduleError, Shard};
pub use statistics::{Estimate, Sprt, Verdict};
pub use tally::{BenchTally, DuelTally, Fouls, PairTally, ShotTally, Standing, TallyError};

/// The older name of [`BatchTally`].
#[doc(no_inline)]
pub use BatchTally as Part;

/// Every two of `count` contenders: `[0, 1]`, `[0, 2]`, …, `[1, 2]`, ….
pub fn pairings(count: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| [first, second]))
}

/// Where two of `count` contenders, the lower first, come in [`pairings`].
const fn pairing_number(count: usize, [first, second]: [usize; 2]) -> usize {
    first * (2 * count - first - 1) / 2 + second - first - 1
}
