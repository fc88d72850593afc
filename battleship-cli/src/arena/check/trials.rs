//! The games that `check` puts a bot through.

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use battleship_core::arena::{Bench, Bout, Computer, Contender, Duel, Forfeit, Foul, Schedule};
use battleship_core::strategy::{Bot, Uniform};
use battleship_core::{Cell, Layout, Rules, View};

use crate::shared::outside::{OutsideBot, Program, Supervision, Transcript};

/// After this long, one start and one more timeout, a bot that is merely slow is tried no further.
const TIME_ALLOWED: Duration = Duration::from_secs(10);

const MATCH_LENGTH: u64 = 2;
const DUEL_GAMES: u64 = 6 * MATCH_LENGTH;

/// A set of games that tests one thing. The bot is started anew for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    Duel,
    Bench,
    OpponentForfeits,
    UnknownLine,
    /// The duel's first match again.
    SameSeed,
    /// The duel's last match, without those before it.
    NoEarlierMatch,
}

#[derive(Default)]
pub struct Findings {
    /// The games that it finished.
    pub games: usize,
    pub fault: Option<Fault>,
    pub difference: Option<Difference>,
    pub is_out_of_time: bool,
}

pub struct Fault {
    pub trial: Trial,
    pub forfeit: Forfeit,
    /// The transcript up to it.
    pub lines: Vec<String>,
}

/// Where a match that was played twice went another way.
pub struct Difference {
    pub trial: Trial,
    /// What both times had in common.
    pub lines: Vec<String>,
    pub answers: [String; 2],
}

pub fn run(
    program: &Arc<Program>,
    rules: &Rules,
    seed: u64,
    supervision: &Supervision,
) -> anyhow::Result<Findings> {
    use Trial::{Bench, Duel, NoEarlierMatch, OpponentForfeits, SameSeed, UnknownLine};

    let _timer = halt_when_out_of_time(supervision.clone())?;
    let mut findings = Findings::default();
    let mut first_duel = Vec::new();
    for trial in [Duel, Bench, OpponentForfeits, UnknownLine, SameSeed, NoEarlierMatch] {
        let transcript = Transcript::default();
        let supervision = Supervision {
            transcript: Some(transcript.clone()),
            unknown_line: (trial == UnknownLine).then_some("weather calm"),
            ..supervision.clone()
        };
        let bot = OutsideBot::new(program.clone(), supervision.clone());
        let forfeit = trial.play(bot, rules, seed, &mut findings.games)?;
        supervision.ensure_no_shortage()?;
        let lines = transcript.lines();
        match (forfeit, trial) {
            (Some(_), _) if supervision.is_halted() => findings.is_out_of_time = true,
            (Some(forfeit), _) => findings.fault = Some(Fault { trial, forfeit, lines }),
            (None, Duel) => first_duel = lines,
            (None, SameSeed | NoEarlierMatch) => {
                findings.difference = compare(trial, &first_duel, &lines);
            }
            (None, _) => {}
        }
        if findings.is_out_of_time || findings.fault.is_some() || findings.difference.is_some() {
            break;
        }
    }
    Ok(findings)
}

/// Starts a timer that halts the bot. Dropping what is returned cancels it.
fn halt_when_out_of_time(supervision: Supervision) -> io::Result<Sender<()>> {
    let (timer, cancellation) = mpsc::channel();
    let limit = TIME_ALLOWED + supervision.start_timeout + supervision.timeout;
    thread::Builder::new().spawn(move || {
        if cancellation.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            supervision.halt();
        }
    })?;
    Ok(timer)
}

impl Trial {
    const fn games(self) -> Range<u64> {
        match self {
            Self::Duel => 0..DUEL_GAMES,
            Self::Bench | Self::OpponentForfeits => 0..6,
            Self::UnknownLine | Self::SameSeed => 0..MATCH_LENGTH,
            Self::NoEarlierMatch => DUEL_GAMES - MATCH_LENGTH..DUEL_GAMES,
        }
    }

    /// Plays until the bot's first forfeit, and adds the games before it to `finished`.
    fn play(
        self,
        bot: OutsideBot,
        rules: &Rules,
        seed: u64,
        finished: &mut usize,
    ) -> anyhow::Result<Option<Forfeit>> {
        let schedule = Schedule::new(DUEL_GAMES)?.with_match_length(MATCH_LENGTH)?;
        let mut bot = Computer::Outside(Box::new(bot));
        if self == Self::Bench {
            let bench = Bench::new(rules, seed, schedule);
            let mut placer = Uniform;
            let bouts = bench.play(self.games(), &mut bot, &mut placer);
            return Ok(first_forfeit(bouts.flatten(), finished));
        }
        let hunter: Bot = "hunt".parse()?;
        let opponent = if self == Self::OpponentForfeits {
            Computer::Outside(Box::new(Quitter { bot: hunter, games: 0 }))
        } else {
            Computer::Bot(hunter)
        };
        let duel = Duel::new(rules, seed, schedule);
        let mut players = [bot, opponent];
        let bouts = duel.play(self.games(), &mut players, [0, 1]);
        Ok(first_forfeit(bouts, finished))
    }
}

/// The first forfeit by the bot, which is side 0. The games before it are added to `finished`.
fn first_forfeit(bouts: impl Iterator<Item = Bout>, finished: &mut usize) -> Option<Forfeit> {
    for bout in bouts {
        if let Some(forfeit) = bout.forfeit()
            && bout.outcome().winner() != 0
        {
            return Some(forfeit.clone());
        }
        *finished += 1;
    }
    None
}

/// Compares the one match of `again` with the same match in `first`.
fn compare(trial: Trial, first: &[String], again: &[String]) -> Option<Difference> {
    let match_start = again.iter().position(|line| line.starts_with("match "))?;
    let again = &again[match_start..];
    let same_match_start = first.iter().position(|line| *line == again[0])?;
    let first = &first[same_match_start..];
    let at = first.iter().zip(again).position(|(first, again)| first != again)?;
    Some(Difference {
        trial,
        lines: again[..at].into(),
        answers: [first, again].map(|lines| lines[at].trim().into()),
    })
}

/// An opponent that forfeits as broken bots do: every third game before it places its fleet, and
/// the others after three shots.
struct Quitter {
    bot: Bot,
    games: usize,
}

impl Quitter {
    fn forfeit() -> Forfeit {
        Forfeit::new(Foul::Crash, "it gives up")
    }
}

impl Contender for Quitter {
    fn begin_match(&mut self, rules: &Rules, seed: u64) {
        self.bot.begin_match(rules, seed);
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        self.games += 1;
        if self.games % 3 == 1 { Err(Self::forfeit()) } else { self.bot.begin_game() }
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        self.bot.hide_fleet(rules)
    }

    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
        if view.reports().len() < 3 { self.bot.aim(view, incoming) } else { Err(Self::forfeit()) }
    }
}
