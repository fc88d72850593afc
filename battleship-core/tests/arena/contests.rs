use std::ops::ControlFlow::{Break, Continue};

use battleship_core::arena::{
    Bench, Contest, ContestError, Duel, Entrant, Referee, Results, Schedule, Tally, TallyError,
};
use battleship_core::strategy::{Evasive, PlacerKind};

use crate::players::{Moody, players};
use crate::{TINY, rules, schedule};

fn contests(schedule: Schedule) -> [Contest; 2] {
    let entrants = vec![Entrant::new("moody", false); 3];
    let bench =
        Contest::bench(rules(TINY), 1, schedule, entrants.clone(), PlacerKind::Evasive.into());
    [bench.unwrap(), Contest::duel(rules(TINY), 1, schedule, entrants, None).unwrap()]
}

fn played(contest: Contest) -> Results {
    contest.run(&mut players()).unwrap()
}

#[test]
fn a_contest_counts_what_its_bench_or_duel_does() {
    let schedule = schedule(101, 3);
    let shots = Bench::new(&rules(TINY), 1, schedule).run(&mut players(), &mut Evasive::new());
    let wins = Duel::new(&rules(TINY), 1, schedule).run(&mut players());
    let tallies = contests(schedule).map(|contest| played(contest).tally().clone());
    assert_eq!(tallies, [Tally::Bench(shots.unwrap()), Tally::Duel(wins)]);
}

#[test]
fn a_break_leaves_whole_rounds_and_play_goes_on_from_them() {
    for contest in contests(schedule(60, 3)) {
        let mut results = Results::new(contest.clone());
        let mut games = 0..100;
        results.play(&mut players(), |_| games.next().map_or(Break(()), |_| Continue(()))).unwrap();
        assert!(!results.is_complete() && (24..=33).contains(&results.games()));
        results.play(&mut players(), |_| Continue(())).unwrap();
        assert_eq!(results, played(contest));
    }
}

#[test]
fn what_does_not_belong_is_refused_and_changes_nothing() {
    for contest in contests(schedule(12, 2)) {
        let mut results = Results::new(contest.clone());
        let mut referee = Referee::new(&contest);
        assert_eq!(
            results.play(&mut players()[..2], |_| Continue(())),
            Err(ContestError::Contenders)
        );
        for games in [2..4, 0..3] {
            let part = |lineup| {
                let mut players = players();
                let sides = &mut players.each_mut()[..contest.sides(lineup).len()];
                referee.play(lineup, games.clone(), sides, |_| Continue(())).unwrap().unwrap()
            };
            let parts = [0, 1, 2].map(part);
            assert_eq!(results.add(&parts), Err(TallyError::NotWholeRounds));
            assert_eq!(results.add(&parts[..2]), Err(TallyError::Mismatch));
        }
        for other in contests(schedule(14, 2)) {
            assert_eq!(results.merge(&played(other)), Err(TallyError::Mismatch));
        }
        assert_eq!(results, Results::new(contest.clone()));
    }
}

#[test]
fn memory_does_not_grow_with_a_match() {
    let peak = |length| {
        let [_, duel] = contests(schedule(length, length));
        allocation_counter::measure(|| assert!(played(duel).is_complete())).bytes_max
    };
    assert_eq!(peak(10), peak(10_000));
}

#[test]
fn standings_add_up_and_equal_wins_share_a_rank() {
    let mut players = [0, 0, 0].map(Moody::new);
    let level = Duel::new(&rules("board=1x1 fleet=1"), 1, schedule(10, 1)).run(&mut players);
    assert!(level.standings().iter().all(|it| (it.rank, it.wins, it.losses) == (1, 10, 10)));

    let tally = Duel::new(&rules(TINY), 1, schedule(400, 1)).run(&mut [50, 0, 25].map(Moody::new));
    let standings = tally.standings();
    let pairs = tally.pairs();
    assert_eq!(standings.iter().map(|it| it.rank).collect::<Vec<_>>(), [3, 1, 2]);
    assert_eq!(standings.iter().map(|it| it.rating.value()).collect::<Vec<_>>(), tally.ratings());
    assert_eq!(standings[2].wins, pairs[1].wins()[1] + pairs[2].wins()[1]);
    assert_eq!(
        standings[2].fouls.total(),
        pairs[1].fouls()[1].total() + pairs[2].fouls()[1].total()
    );
}
