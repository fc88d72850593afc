//! `bench` and `duel`: a `Contest` of the core, on threads or with players in Python.

use std::ops::{ControlFlow, Range};
use std::time::Instant;

use battleship_core::arena::{
    BatchTally, Bout, Computer, Contest, Entrant, Fleets, Referee, Results, Schedule, Sprt,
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
use crate::task::{self, Progress, Task};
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
    let (py, started, raised) = (rules.py(), Instant::now(), Raised::default());
    let (mut entrants, mut players) = (Vec::new(), Vec::new());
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
    let mut results = Results::new(contest);
    results.timing.seconds_playing = vec![0.0; lineups as usize];
    if players.iter().all(|player| matches!(player, Computer::Bot(_))) {
        results.timing.threads = threads;
        play_on_threads(py, &mut results, &mut progress)?;
    } else {
        results.timing.threads = 1;
        play_here(py, &mut results, &mut players, &raised, &mut progress)?;
    }
    progress.tell(results.games() * lineups)?;
    results.timing.seconds = started.elapsed().as_secs_f64();
    to_json(&results)
}

/// One lineup's part of a batch, and the seconds that it took.
type Played = (BatchTally, f64);

fn play_lineup(
    referee: &mut Referee<'_>,
    contest: &Contest,
    players: &mut [Computer],
    (lineup, games): (usize, Range<u64>),
    watch: impl FnMut(&Bout) -> ControlFlow<()>,
) -> PyResult<Option<Played>> {
    let mut sides: Vec<_> = contest.pick(lineup, players).collect();
    let started = Instant::now();
    let part = referee.play(lineup, games, &mut sides, watch).or_raise()?;
    Ok(part.map(|part| (part, started.elapsed().as_secs_f64())))
}

fn count(results: &mut Results, batch: Vec<Played>) -> PyResult<()> {
    let (parts, seconds): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
    results.timing.seconds_playing.iter_mut().zip(seconds).for_each(|(sum, more)| *sum += more);
    results.add(&parts).or_raise()
}

/// The batches of a run, in order. Each thread has several, and none is long.
fn batches(contest: &Contest, threads: usize) -> impl Iterator<Item = Range<u64>> {
    let size = (contest.schedule().games() / (16 * threads as u64)).min(256);
    let all = std::iter::successors(Some(contest.batch(0, size)), move |last| {
        Some(contest.batch(last.end, size))
    });
    all.take_while(|games| !games.is_empty())
}

fn play_on_threads(py: Python<'_>, results: &mut Results, progress: &mut Progress) -> PyResult<()> {
    let (contest, threads) = (results.contest().clone(), results.timing.threads);
    let mut task = Task::start(threads, move |worker| {
        let bot = |it: &Entrant| Computer::Bot(it.player().parse().expect("it was read"));
        let mut players: Vec<_> = contest.entrants().iter().map(bot).collect();
        let (mut referee, mut batches) =
            (Referee::new(&contest), (0..).zip(batches(&contest, threads)));
        worker.take_jobs(|job| {
            let Some((_, games)) = batches.find(|(number, _)| *number == job) else {
                return Ok(None);
            };
            let play = |lineup| {
                let part = (lineup, games.clone());
                play_lineup(&mut referee, &contest, &mut players, part, |_| worker.step())
            };
            (0..contest.lineups()).map(play).collect()
        });
    })?;
    while !results.is_complete() {
        count(results, task.next(py, progress)?)?;
    }
    Ok(())
}

/// Players in Python run on the caller's thread, where its context managers and debugger apply.
fn play_here(
    py: Python<'_>,
    results: &mut Results,
    players: &mut [Computer],
    raised: &Raised,
    progress: &mut Progress,
) -> PyResult<()> {
    let contest = results.contest().clone();
    let (mut referee, mut done, mut first_forfeit) = (Referee::new(&contest), 0, None);
    for games in batches(&contest, 1) {
        let mut batch = Vec::new();
        for lineup in 0..contest.lineups() {
            let (sides, mut status) = (contest.sides(lineup), Ok(()));
            let needs_gil = sides.iter().any(|&side| matches!(players[side], Computer::Outside(_)));
            let watch = |bout: &Bout| {
                if let Some(cause) = bout.forfeit().filter(|_| first_forfeit.is_none()) {
                    let name = contest.entrants()[sides[1 - bout.outcome().winner()]].name();
                    first_forfeit =
                        Some(format!("{name:?} forfeited game {}: {cause}", bout.index()));
                }
                done += 1;
                status = raised.check().and_then(|()| progress.tick(done));
                if status.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let play =
                || play_lineup(&mut referee, &contest, players, (lineup, games.clone()), watch);
            batch.extend(if needs_gil { play() } else { py.detach(play) }?);
            status?;
        }
        count(results, batch)?;
        if results.is_complete() {
            break;
        }
    }
    if let Some(message) = first_forfeit {
        let category = py.get_type::<PyRuntimeWarning>();
        py.import("warnings")?.call_method1("warn", (message, category, 2))?;
    }
    Ok(())
}
