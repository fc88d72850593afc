//! `bench` and `duel`: a `Contest` of the core, on threads or with players in Python.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use battleship_core::arena::{
    Bout, Computer, Contest, Entrant, Fleets, Plan, Referee, Results, Schedule, Sprt,
};
use battleship_core::{Bot, PlacerKind, Preset, Rules};
use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments;
use crate::errors::{OrRaise, refusal};
use crate::layout::read_layout;
use crate::own_player::{OwnPlayer, Raised};
use crate::protocols::to_json;
use crate::rules::read_rules;
use crate::task::{self, Progress, Task, Worker};
use crate::values::Object;

const MOST_LAYOUTS: usize = 1_000_000;

/// The arguments that a bench and a duel share, in the order of `_arena.py`. A player is its name,
/// and then a built-in player's name or a user's methods.
type Options<'py> = (
    Vec<(String, Object<'py>)>,
    Object<'py>,
    Object<'py>,
    Option<Object<'py>>,
    Object<'py>,
    Option<Object<'py>>,
    Option<Py<PyAny>>,
);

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
        Some(_) if !sprt => return Err(refusal("a margin is only for sprt=True")),
        Some(elo) => Sprt::new(elo).ok_or_else(|| refusal("margin must be from 0.1 to 400"))?,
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
    let layouts = arguments::items("placer, unless it is a name,", placer, MOST_LAYOUTS)?;
    let lines = layouts.iter().map(|it| Ok(format!("{}\n", read_layout(rules, it)?)));
    Fleets::read("list", rules, &lines.collect::<PyResult<String>>()?).or_raise()
}

fn run(
    (entries, games, rules, seed, match_length, threads, progress): Options<'_>,
    contest: impl FnOnce(Rules, u64, Schedule, Vec<Entrant>) -> PyResult<Contest>,
) -> PyResult<String> {
    let py = rules.py();
    let started = Instant::now();
    let raised = Raised::default();
    let mut entrants = Vec::new();
    let mut players = Vec::new();
    for (name, player) in entries {
        if let Ok(built_in) = player.extract::<&str>() {
            let bot: Bot = built_in.parse().or_raise()?;
            entrants.push(Entrant::new(built_in, bot.peeks()).named(&name));
            players.push(Computer::Bot(bot));
        } else {
            entrants.push(Entrant::new("python", false).named(&name));
            players
                .push(Computer::Outside(Box::new(OwnPlayer::new(player.unbind(), raised.clone()))));
        }
    }
    let games = arguments::number("games", &games, 1..=Schedule::MAX_GAMES)?;
    let length = arguments::number("match_length", &match_length, 1..=Schedule::MAX_MATCH_LENGTH)?;
    let schedule = Schedule::new(games).and_then(|it| it.with_match_length(length)).or_raise()?;
    let rules = read_rules(Some(&rules), Preset::Classic)?;
    let contest = contest(rules, arguments::seed(py, seed.as_ref())?, schedule, entrants)?;
    let threads = task::thread_count(threads.as_ref())?;

    let lineups = contest.lineups() as u64;
    let mut progress = Progress::new(progress, contest.schedule().games() * lineups);
    let mut results = if players.iter().all(|player| matches!(player, Computer::Bot(_))) {
        play_on_threads(py, contest, threads, &mut progress)?
    } else {
        play_here(py, &contest, &mut players, &raised, &mut progress)?
    };
    progress.tell(results.games() * lineups)?;
    results.timing.seconds = started.elapsed().as_secs_f64();
    to_json(&results)
}

fn play_on_threads(
    py: Python<'_>,
    contest: Contest,
    threads: usize,
    progress: &mut Progress,
) -> PyResult<Results> {
    let plan = Arc::new(Mutex::new(Plan::new(contest.clone(), threads)));
    let shared = plan.clone();
    // Each job is one thread's whole share of the run.
    let mut jobs = Task::start(threads, move |worker| {
        worker.take_jobs(|job| {
            (job < threads as u64).then(|| work(&contest, &shared, worker)).transpose()
        });
    })?;
    for _ in 0..threads {
        jobs.next(py, progress)?;
    }
    Ok(lock(&plan).results())
}

fn lock(plan: &Mutex<Plan>) -> MutexGuard<'_, Plan> {
    plan.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Plays tasks between built-in players until there are no more.
fn work(contest: &Contest, plan: &Mutex<Plan>, worker: &Worker<()>) -> PyResult<()> {
    let mut players = Vec::new();
    for entrant in contest.entrants() {
        players.push(entrant.player().parse::<Bot>().or_raise()?);
    }
    let mut referee = Referee::new(contest);
    while !worker.is_stopped() {
        let next = lock(plan).next_task();
        let Poll::Ready(task) = next else {
            thread::sleep(Duration::from_millis(2));
            continue;
        };
        let Some(mut task) = task else { break };
        while let Some(lineup) = task.lineup() {
            let mut sides: Vec<_> = contest.pick(lineup, &mut players).collect();
            let started = Instant::now();
            let played = task.play(&mut referee, &mut sides, |_| worker.step());
            let time = started.elapsed();
            lock(plan).count(&mut task, time);
            played.or_raise()?;
        }
    }
    Ok(())
}

/// Players in Python run on the caller's thread, where its context managers and debugger apply.
fn play_here(
    py: Python<'_>,
    contest: &Contest,
    players: &mut [Computer],
    raised: &Raised,
    progress: &mut Progress,
) -> PyResult<Results> {
    let mut plan = Plan::new(contest.clone(), 1);
    let mut referee = Referee::new(contest);
    let mut done = 0;
    let mut first_forfeit = None;
    while let Poll::Ready(Some(mut task)) = plan.next_task() {
        while let Some(lineup) = task.lineup() {
            let mut status = Ok(());
            let watch = |bout: &Bout| {
                if let Some(cause) = bout.forfeit().filter(|_| first_forfeit.is_none()) {
                    let loser = contest.sides(lineup)[1 - bout.outcome().winner()];
                    let name = contest.entrants()[loser].name();
                    first_forfeit =
                        Some(format!("{name:?} forfeited game {}: {cause}", bout.index()));
                }
                done += 1;
                status = raised.check().and_then(|()| progress.tick(done));
                if status.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let mut sides: Vec<_> = contest.pick(lineup, &mut *players).collect();
            let needs_gil = sides.iter().any(|side| matches!(side, Computer::Outside(_)));
            let started = Instant::now();
            let play_task = || task.play(&mut referee, &mut sides, watch);
            if needs_gil { play_task() } else { py.detach(play_task) }.or_raise()?;
            status?;
            plan.count(&mut task, started.elapsed());
        }
    }
    if let Some(message) = first_forfeit {
        let category = py.get_type::<PyRuntimeWarning>();
        py.import("warnings")?.call_method1("warn", (message, category, 2))?;
    }
    Ok(plan.results())
}
