//! `battleship serve` under load: 1,000 games whose players all wait, and 1,000 moves a second.
//!
//! `cargo bench -p battleship-cli --bench server`
//!
//! It then kills the server outright, and checks that every answered move was kept.

#[path = "../tests/common/club.rs"]
mod club;

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use battleship_core::{Cell, Rules, View};
use serde::Deserialize;
use serde_json::json;

use club::{Client, Club, fire};

/// Each game has a move every second.
#[derive(Clone, Copy)]
struct Load {
    games: usize,
    seconds: usize,
}

/// It ends just before the games would.
const FULL: Load = Load { games: 1000, seconds: 56 };

/// For `cargo test`, which only checks that this runs.
const TRIAL: Load = Load { games: 20, seconds: 2 };

const GAMES_FOR_A_THREAD: usize = 10;

/// More than a player's waits can number: one for each move, and a few that time out.
const MOST_WAITS: usize = 4 * FULL.seconds;

fn main() {
    let load = if std::env::args().any(|arg| arg == "--bench") { FULL } else { TRIAL };
    rlimit::increase_nofile_limit(8 * load.games as u64).expect("the limit on open files");
    let data = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let club = Club::start(data.path());

    let games: Vec<[Client; 2]> = (0..load.games).map(|_| start_battle(&club)).collect();
    let started = Instant::now();
    let mut delays = play_all(&club, &games, load);
    let rate = delays.len() as f64 / started.elapsed().as_secs_f64();
    let memory = peak_memory(&club);
    drop(club);

    let club = Club::start(data.path());
    let shots =
        |[player, _]: &[Client; 2]| player.at(&club).state()["history"].as_array().map(Vec::len);
    let kept: usize = games.iter().filter_map(shots).sum();
    assert_eq!(kept, delays.len(), "answered moves are missing after the kill");

    delays.sort();
    println!("{} games, {} players waiting, {rate:.0} moves a second", load.games, 2 * load.games);
    for percent in [50, 99] {
        println!("{percent}% answered within {:.1?}", delays[delays.len() * percent / 100]);
    }
    println!("a refusal by the idle server takes {:.1?}", bare_answer(&club));
    println!("peak memory: {}", memory.as_deref().unwrap_or("unknown on this system"));
    println!("after a kill, all {kept} moves are kept");
}

/// Both players then wait for news on threads of their own, until the server is gone.
fn start_battle(club: &Club) -> [Client; 2] {
    let players = club.seat_two(&json!({ "rules": "classic", "clock": 600 }));
    for player in &players {
        player.get_ready();
        let waiting = player.at(club);
        thread::spawn(move || wait_for_news(&waiting));
    }
    // A fresh client holds no connection open.
    players.map(|player| player.at(club))
}

fn wait_for_news(player: &Client) {
    #[derive(Deserialize)]
    struct State {
        version: u64,
    }

    let mut version = 0;
    for _ in 0..MOST_WAITS {
        let Ok((200, text)) = player.send("GET", &format!("?after={version}"), "", None) else {
            return;
        };
        version = serde_json::from_str::<State>(&text).expect("a state").version;
    }
}

/// How late each move was answered, counted from when it was due and not from when it was sent.
fn play_all(club: &Club, games: &[[Client; 2]], load: Load) -> Vec<Duration> {
    // From the last rows up, so that most states have hits and wrecks to work out.
    let mut cells: Vec<Cell> = View::new(Rules::classic()).untried().iter().collect();
    cells.reverse();
    let threads = games.len() / GAMES_FOR_A_THREAD;
    let started = Instant::now();
    let play_share = |first: usize| {
        let mut mover = club.stranger("");
        let mut delays = Vec::new();
        for second in 0..load.seconds {
            for game in (first..games.len()).step_by(threads) {
                let player = &games[game][second % 2];
                mover.id.clone_from(&player.id);
                mover.token.clone_from(&player.token);
                let due = started
                    + Duration::from_secs_f64(second as f64 + game as f64 / games.len() as f64);
                thread::sleep(due.saturating_duration_since(Instant::now()));
                let key = format!("{second:032}");
                let answer =
                    mover.send("POST", "/moves", &fire(cells[second / 2]).to_string(), Some(&key));
                assert!(matches!(answer, Ok((200, _))), "{answer:?}");
                delays.push(due.elapsed());
            }
        }
        delays
    };
    thread::scope(|scope| {
        let shares: Vec<_> = (0..threads).map(|it| scope.spawn(move || play_share(it))).collect();
        shares.into_iter().flat_map(|share| share.join().expect("every move is answered")).collect()
    })
}

/// The median time of the cheapest answer there is, which no move can beat.
fn bare_answer(club: &Club) -> Duration {
    let stranger = club.stranger("none");
    let ask = |_| {
        let started = Instant::now();
        assert_eq!(stranger.get("").0, 404);
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..101).map(ask).collect();
    times.sort();
    times[times.len() / 2]
}

fn peak_memory(club: &Club) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{}/status", club.process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kibibytes * 1024 / 1_000_000))
}
