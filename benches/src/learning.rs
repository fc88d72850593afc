//! What `expert` costs: in a match, and for a server that restores it at every request.

use battleship_core::arena::{Duel, Schedule};
use battleship_core::session::{Session, Setup};
use battleship_core::strategy::{Bot, Density, Memory};
use battleship_core::{Player, Record, Rules};
use criterion::Criterion;

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("learning");
    group.sample_size(20);
    group.bench_function("a match of 100", |b| b.iter(|| expert_after(100)));

    let stored = expert_after(127).memory().expect("it learns").to_string();
    let (games, _) = stored.split_once(" | ").expect("a cache");
    // The computer is player 2, and it is to fire.
    let game = crate::game_until(Rules::classic(), Density::new(1), |it| it.history().len() == 41);
    for (name, text) in [("cached", stored.as_str()), ("games only", games)] {
        group.bench_function(format!("127 games, {name}/recall and fire"), |b| {
            b.iter(|| {
                let mut expert = bot("expert");
                expert.recall(&text.parse::<Memory>().expect("a memory"));
                expert.new_game();
                expert.choose_volley(&game, Player::Two)
            });
        });
        let mut record = Record::new(game.clone());
        record.set_note("opponent", "expert");
        record.set_note("memory", text);
        let save = record.to_string();
        group.bench_function(format!("127 games, {name}/resume and fire"), |b| {
            b.iter(|| {
                let record = save.parse().expect("a record");
                let mut session = Session::resume(&record, Setup::new(), 0).expect("a save");
                session.play_computer().expect("its turn")
            });
        });
    }
}

fn bot(name: &str) -> Bot {
    name.parse().expect("a built-in player")
}

/// An expert that has played a match of so many games against a quick opponent.
fn expert_after(games: u64) -> Bot {
    let schedule = Schedule::new(128).and_then(|it| it.with_match_length(128));
    let duel = Duel::new(&Rules::classic(), 1, schedule.expect("a schedule"));
    let mut bots = [bot("expert"), bot("density+balanced")];
    duel.play(0..games, &mut bots, [0, 1]).for_each(drop);
    let [expert, _] = bots;
    expert
}
