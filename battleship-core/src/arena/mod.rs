//! Games between computer players, and what they show.
//!
//! A [`Bench`] counts the shots that each [`Contender`] needs to sink the same fleets, and a
//! [`Duel`] plays them against each other under the full rules.
//!
//! ```
//! use battleship_core::arena::{Bench, Schedule};
//! use battleship_core::{Bot, Rules, Uniform};
//!
//! let mut bots: [Bot; 2] = ["density".parse()?, "hunt".parse()?];
//! let bench = Bench::new(&Rules::classic(), 7, Schedule::new(500)?);
//! let tally = bench.run(&mut bots, &mut Uniform)?;
//!
//! let saved = tally.difference(1, 0).ok_or("no games")?;
//! assert!(saved.low() > 0.0, "density saves {saved:.1} shots");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Contest`] is either of them between named players. Its [`Results`] are those that the
//! `battleship` command prints, and with the `serde` feature they serialise as its JSON.
//!
//! Every game is a pure function of the rules, the players, the seed and its index, and tallies
//! hold only whole numbers. So the [rounds](Schedule) of a run can be played on any threads or
//! machines, and their tallies merged in any order, without changing a digit.

mod bench;
mod bout;
mod computer;
mod contender;
mod contest;
mod duel;
mod fleets;
#[cfg(feature = "serde")]
mod json;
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
pub use referee::{Part, Referee};
pub use results::{Results, Tally, Timing};
pub use schedule::{Schedule, ScheduleError, Shard};
pub use statistics::{Estimate, Sprt, Verdict};
pub use tally::{BenchTally, DuelTally, Fouls, PairTally, ShotTally, Standing, TallyError};

/// Every two of `count` contenders: `[0, 1]`, `[0, 2]`, …, `[1, 2]`, ….
pub fn pairings(count: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| [first, second]))
}

/// Where two of `count` contenders, the lower first, come in [`pairings`].
const fn pairing_number(count: usize, [first, second]: [usize; 2]) -> usize {
    first * (2 * count - first - 1) / 2 + second - first - 1
}
