use battleship_core::arena::{
    Bench, BenchTally, Duel, DuelTally, Outcome, Schedule, ScheduleError, TallyError, pairings,
};
use battleship_core::strategy::Uniform;
use proptest::prelude::*;

use crate::players::players;
use crate::{TINY, rules, schedule};

fn bench_outcomes(bench: &Bench, games: &std::ops::Range<u64>) -> [Vec<Outcome>; 3] {
    players().map(|mut player| {
        bench
            .play(games.clone(), &mut player, &mut Uniform)
            .map(|bout| bout.unwrap().outcome())
            .collect()
    })
}

fn saved_tallies() -> [String; 2] {
    let bench = Bench::new(&rules(TINY), 1, schedule(20, 3)).run(&mut players(), &mut Uniform);
    let duel = Duel::new(&rules(TINY), 1, schedule(20, 3)).run(&mut players());
    [bench.unwrap().to_string(), duel.to_string()]
}

proptest! {
    #[test]
    fn shards_merge_to_the_whole(games in 1..60_u64, length in 1..8_u64, count in 1..9_u32, seed: u64) {
        let bench = Bench::new(&rules(TINY), seed, schedule(games, length));
        let duel = Duel::new(&rules(TINY), seed, schedule(games, length));
        let mut shots = BenchTally::new(&bench, 3);
        let mut wins = DuelTally::new(&duel, 3);
        for number in (1..=count).rev() {
            let share = |schedule: Schedule| schedule.games_in(schedule.shard(number, count).unwrap());
            let mut part = BenchTally::new(&bench, 3);
            part.add(&bench_outcomes(&bench, &share(bench.schedule())))?;
            shots.merge(&part.to_string().parse()?)?;

            let play = |pairing| -> Vec<_> {
                duel.play(share(duel.schedule()), &mut players(), pairing).map(|bout| bout.outcome()).collect()
            };
            let mut part = DuelTally::new(&duel, 3);
            part.add(&pairings(3).map(play).collect::<Vec<_>>())?;
            wins.merge(&part.to_string().parse()?)?;
        }
        prop_assert_eq!(shots, bench.run(&mut players(), &mut Uniform)?);
        prop_assert_eq!(wins, duel.run(&mut players()));
    }

    /// Whatever is accepted must be usable: overflow would panic here.
    #[test]
    fn a_changed_number_is_refused_or_harmless(at: prop::sample::Index, number: i128, shift in 0..128_u32) {
        let [bench, duel] = saved_tallies().map(|text| {
            let mut words: Vec<_> = text.split(' ').map(String::from).collect();
            *at.get_mut(&mut words) = (number >> shift).to_string();
            words.join(" ")
        });
        if let Ok(mut tally) = bench.parse::<BenchTally>() {
            tally.merge(&tally.clone())?;
            prop_assert!(tally.contenders().iter().all(|shots| shots.mean().is_some()));
        }
        if let Ok(mut tally) = duel.parse::<DuelTally>() {
            tally.merge(&tally.clone())?;
            prop_assert!(tally.standings().iter().all(|it| it.rating.value().is_finite()));
        }
    }
}

#[test]
fn text_that_is_cut_short_or_runs_on_is_refused() {
    let [bench, duel] = saved_tallies();
    let spoil =
        |text: &str| [text.rsplit_once(' ').unwrap().0.into(), format!("{text} 0"), String::new()];
    for text in spoil(&bench).iter().chain([&duel]) {
        assert_eq!(text.parse::<BenchTally>(), Err(TallyError::Damaged));
    }
    for text in spoil(&duel).iter().chain([&bench]) {
        assert_eq!(text.parse::<DuelTally>(), Err(TallyError::Damaged));
    }
}

#[test]
fn games_that_do_not_belong_are_refused_and_change_nothing() {
    let bench = Bench::new(&rules(TINY), 1, schedule(20, 4));
    let mut tally = BenchTally::new(&bench, 3);
    let mut ragged = bench_outcomes(&bench, &(0..8));
    assert_eq!(tally.add(&ragged[..2]), Err(TallyError::Mismatch));
    ragged[2].pop();
    assert_eq!(tally.add(&ragged), Err(TallyError::NotWholeRounds));
    assert_eq!(tally.add(&bench_outcomes(&bench, &(1..5))), Err(TallyError::NotWholeRounds));
    let other = Bench::new(&rules(""), 1, schedule(20, 4));
    assert_eq!(tally.merge(&BenchTally::new(&other, 3)), Err(TallyError::Mismatch));
    assert_eq!(tally, BenchTally::new(&bench, 3));
    assert_eq!((tally.contenders()[0].mean(), tally.contenders()[0].percentile(50)), (None, None));
}

#[test]
fn a_schedule_has_limits() {
    assert_eq!(Schedule::new(0), Err(ScheduleError::Games(0)));
    assert_eq!(Schedule::new(u64::MAX), Err(ScheduleError::Games(u64::MAX)));
    let longest = schedule(Schedule::MAX_GAMES, 1);
    assert_eq!(longest.with_match_length(0), Err(ScheduleError::MatchLength(0)));
    assert_eq!(longest.shard(u32::MAX, u32::MAX).unwrap().end, Schedule::MAX_GAMES);
    for (number, count) in [(0, 4), (5, 4), (1, 0)] {
        assert_eq!(longest.shard(number, count), Err(ScheduleError::Shard { number, count }));
    }
}
