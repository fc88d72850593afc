//! The games that `check` puts a bot through.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::bail;
use battleship_core::arena::{Bench, Bout, Computer, Contender, Duel, Forfeit, Foul, Schedule};
use battleship_core::{Bot, Cell, Layout, Rules, Uniform, View};

use crate::shared::outside::{OutsideBot, Program, Supervision, Transcript};

/// After this long and one more timeout, a bot that is merely slow is tried no further.
const TIME_ALLOWED: Duration = Duration::from_secs(10);

const MATCH_LENGTH: u64 = 2;
const DUEL_GAMES: u64 = 6 * MATCH_LENGTH;

/// Each is played by a process of its own.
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

    // Dropping `_running` ends the timer.
    let ((_running, timer), watched) = (mpsc::channel::<()>(), supervision.clone());
    thread::Builder::new().spawn(move || {
        if timer.recv_timeout(TIME_ALLOWED + watched.timeout) == Err(RecvTimeoutError::Timeout) {
            watched.halt();
        }
    })?;

    let (mut findings, mut first_duel) = (Findings::default(), Vec::new());
    for trial in [Duel, Bench, OpponentForfeits, UnknownLine, SameSeed, NoEarlierMatch] {
        let transcript = Transcript::default();
        let supervision = Supervision {
            transcript: Some(transcript.clone()),
            unknown_line: (trial == UnknownLine).then_some("weather calm"),
            ..supervision.clone()
        };
        let bot =
            Computer::Outside(Box::new(OutsideBot::new(program.clone(), supervision.clone())));
        let forfeit = trial.play(bot, rules, seed, &mut findings.games)?;
        if let Some(shortage) = supervision.shortage.get() {
            bail!("{shortage}; try fewer --threads");
        }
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
        mut bot: Computer,
        rules: &Rules,
        seed: u64,
        finished: &mut usize,
    ) -> anyhow::Result<Option<Forfeit>> {
        let schedule = Schedule::new(DUEL_GAMES)?.with_match_length(MATCH_LENGTH)?;
        let own_forfeit = |bout: Bout| {
            let forfeit = bout.forfeit().filter(|_| bout.outcome().winner() != 0).cloned();
            *finished += usize::from(forfeit.is_none());
            forfeit
        };
        let opponent = match self {
            Self::Bench => {
                let bench = Bench::new(rules, seed, schedule);
                return Ok(bench
                    .play(self.games(), &mut bot, &mut Uniform)
                    .flatten()
                    .find_map(own_forfeit));
            }
            Self::OpponentForfeits => {
                Computer::Outside(Box::new(Quitter { bot: "hunt".parse()?, games: 0 }))
            }
            _ => Computer::Bot("hunt".parse()?),
        };
        let duel = Duel::new(rules, seed, schedule);
        Ok(duel.play(self.games(), &mut [bot, opponent], [0, 1]).find_map(own_forfeit))
    }
}

/// Compares the one match of `again` with the same match in `first`.
fn compare(trial: Trial, first: &[String], again: &[String]) -> Option<Difference> {
    let again = &again[again.iter().position(|line| line.starts_with("match "))?..];
    let first = &first[first.iter().position(|line| *line == again[0])?..];
    let at = first.iter().zip(again).position(|(first, again)| first != again)?;
    Some(Difference {
        trial,
        lines: again[..at].into(),
        answers: [first, again].map(|lines| lines[at].trim().into()),
    })
}

/// Forfeits as broken bots do: in turn before placing its fleet, and after a few shots.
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
