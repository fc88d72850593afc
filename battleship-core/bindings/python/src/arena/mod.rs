//! `bench` and `duel`: a `Contest` of the core, on threads or with players in Python.

mod checkpoint;
mod here;
mod threads;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use battleship_core::arena::{Computer, Contest, Entrant, Fleets, Plan, Schedule, Sprt};
use battleship_core::strategy::{Bot, PlacerKind};
use battleship_core::{Preset, Rules};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments;
use crate::errors::{OrRaise, bad_argument};
use crate::layout::read_layouts;
use crate::locks::Locked;
use crate::own_player::{OwnContender, OwnPlayer, Raised};
use crate::protocols::to_json;
use crate::rules::read_rules;
use crate::task::{self, Progress};
use crate::values::Object;
use checkpoint::CheckpointFile;

/// The arguments that a bench and a duel share: the `_Options` of `_arena.py`.
#[derive(FromPyObject)]
pub struct Options<'py> {
    /// Each is its name, and then a built-in player's name or a user's methods.
    players: Vec<(String, Object<'py>)>,
    games: Object<'py>,
    rules: Object<'py>,
    seed: Option<Object<'py>>,
    match_length: Object<'py>,
    hide_fleets: bool,
    checkpoint: Option<PathBuf>,
    threads: Option<Object<'py>>,
    on_game: Option<Py<PyAny>>,
    progress: Option<Py<PyAny>>,
}

/// A contest under way.
struct Run {
    contest: Contest,
    plan: Locked<Plan>,
    /// Whether each round is counted as it ends.
    is_by_round: bool,
    /// What is stopping it.
    raised: Raised,
}

#[pyfunction]
pub fn bench(options: Options<'_>, placer: &Object<'_>) -> PyResult<String> {
    run(options, |rules, seed, schedule, entrants| {
        let fleets = read_fleets(&rules, placer)?;
        Contest::bench(rules, seed, schedule, entrants, fleets).or_raise()
    })
}

#[pyfunction]
pub fn duel(options: Options<'_>, sprt: bool, margin: Option<f64>) -> PyResult<String> {
    let test = match margin {
        Some(_) if !sprt => return Err(bad_argument("a margin is only for sprt=True")),
        Some(elo) => {
            Sprt::new(elo).ok_or_else(|| bad_argument("margin must be from 0.1 to 400"))?
        }
        None => Sprt::default(),
    };
    run(options, |rules, seed, schedule, entrants| {
        Contest::duel(rules, seed, schedule, entrants, sprt.then_some(test)).or_raise()
    })
}

fn read_fleets(rules: &Rules, placer: &Object<'_>) -> PyResult<Fleets> {
    if let Ok(name) = placer.cast::<PyString>() {
        return Ok(name.to_str()?.parse::<PlacerKind>().or_raise()?.into());
    }
    let lines: Vec<_> = read_layouts(rules, placer)?.iter().map(ToString::to_string).collect();
    Fleets::read("list", rules, &lines.join("\n")).or_raise()
}

impl Options<'_> {
    fn enter(&self, raised: &Raised) -> PyResult<(Vec<Entrant>, Vec<Computer>)> {
        let mut entrants = Vec::new();
        let mut players = Vec::new();
        for (name, player) in &self.players {
            if let Ok(built_in) = player.extract::<&str>() {
                let bot: Bot = built_in.parse().or_raise()?;
                entrants.push(Entrant::new(built_in, bot.peeks()).named(name));
                players.push(Computer::Bot(bot));
            } else {
                let own = OwnPlayer::new(player.clone().unbind(), raised.clone());
                entrants.push(Entrant::new("python", false).named(name));
                players.push(Computer::Outside(Box::new(OwnContender::new(own))));
            }
        }
        Ok((entrants, players))
    }

    fn schedule(&self) -> PyResult<Schedule> {
        let games = arguments::number("games", &self.games, 1..=Schedule::MAX_GAMES)?;
        let lengths = 1..=Schedule::MAX_MATCH_LENGTH;
        let length = arguments::number("match_length", &self.match_length, lengths)?;
        Schedule::new(games).and_then(|it| it.with_match_length(length)).or_raise()
    }
}

fn run(
    options: Options<'_>,
    contest: impl FnOnce(Rules, u64, Schedule, Vec<Entrant>) -> PyResult<Contest>,
) -> PyResult<String> {
    let py = options.rules.py();
    let started = Instant::now();
    let raised = Raised::default();
    let (entrants, mut players) = options.enter(&raised)?;
    let schedule = options.schedule()?;
    let rules = read_rules(Some(&options.rules), Preset::Classic)?;
    let threads = task::thread_count(options.threads.as_ref())?;

    let file = options.checkpoint.as_deref().map(CheckpointFile::open).transpose()?;
    let seed = match file.as_ref().and_then(CheckpointFile::seed) {
        Some(saved) if options.seed.is_none() => saved,
        _ => arguments::seed(py, options.seed.as_ref())?,
    };
    let mut contest = contest(rules, seed, schedule, entrants)?;
    if options.hide_fleets {
        contest = contest.with_hidden_fleets();
    }

    let calls_python = options.on_game.is_some() || players.iter().any(here::is_own);
    let threads = if calls_python { 1 } else { threads };
    let mut plan = match &file {
        Some(file) => file.plan(&contest, threads)?,
        None => Plan::new(contest.clone(), threads),
    };
    let is_by_round = calls_python && file.is_some();
    if is_by_round {
        plan = plan.round_by_round();
    }
    let lineups = contest.lineups() as u64;
    let mut progress = Progress::new(options.progress, contest.schedule().games() * lineups);
    let run = Arc::new(Run { contest, plan: Locked::new(plan), is_by_round, raised });
    let mut play_out = || {
        if calls_python {
            here::play(py, &run, &mut players, options.on_game.as_ref(), &mut progress)
        } else {
            threads::play(py, &run, threads, &mut progress)
        }
    };
    match file {
        Some(mut file) => file.keep_during(&run, play_out)?,
        None => play_out()?,
    }

    let mut results = run.plan.lock().results();
    progress.tell(results.games() * lineups)?;
    results.timing.seconds = started.elapsed().as_secs_f64();
    to_json(&results)
}
