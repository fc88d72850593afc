use battleship_core::arena::{Bench, BenchTally, Schedule};
use battleship_core::{
    Admiral, Analysis, Bot, Density, Exact, Player, Random, Rules, Shooter, ShooterKind, Uniform,
};

use crate::{played, view};

/// Milliseconds of work for a shot, so that `lookahead` searches and yet is quick.
const SMALL_BUDGET: u32 = 1;

fn bench(rules: &str, games: u64, names: &[&str]) -> BenchTally {
    let mut bots: Vec<Bot> = names.iter().map(|name| name.parse().unwrap()).collect();
    let bench = Bench::new(&rules.parse().unwrap(), 12, Schedule::new(games).unwrap());
    bench.run(&mut bots, &mut Uniform).unwrap()
}

#[test]
fn parity_and_density_reach_their_marks() {
    for (name, games, mark) in [("parity", 2_000, 52.0), ("density", 100_000, 44.25)] {
        let mean = bench("classic", games, &[name]).contenders()[0].mean().unwrap();
        assert!(mean.high() < mark, "{name}: {mean}");
    }
}

#[test]
fn the_admiral_clearly_beats_density() {
    for (rules, games) in [("classic", 8_000), ("russian", 1_000), ("classic reveal=none", 200)] {
        let saved = bench(rules, games, &["density", "admiral"]).difference(0, 1).unwrap();
        assert!(saved.low() > 0.0, "{rules}: {saved}");
    }
}

#[test]
fn told_only_hit_or_miss_the_admiral_keeps_up_with_exact() {
    for rules in ["classic board=7x7 fleet=4,3,2", "classic board=6x6 fleet=4,3,2 touching=no"] {
        let tally = bench(&format!("{rules} reveal=none"), 4_000, &["exact", "admiral"]);
        let saved = tally.difference(0, 1).unwrap();
        assert!(saved.high() > 0.0 && saved.low() > -0.2, "{rules}: {saved}");
    }
}

#[test]
fn exact_fires_at_a_likeliest_cell() {
    let mut exact = Exact::new(0);
    for rules in
        ["classic board=7x7", "standard board=8x6 touching=no", "classic board=6x7 reveal=none"]
    {
        for shots in [0, 3, 10, 20, 30] {
            let game = played(&rules.parse().unwrap(), shots as u64, &mut Random::new(0), shots);
            let view = game.view(Player::One);
            let analysis = Analysis::of(view).unwrap();
            exact.new_game(shots as u64);
            let odds =
                [exact.shoot(view), analysis.best()].map(|cell| analysis.odds(cell.unwrap()));
            assert!((odds[0] - odds[1]).abs() < 1e-9, "{view:?}");
        }
    }
}

#[test]
fn what_a_shooter_has_seen_before_changes_no_shot() {
    let rules: Rules = "classic board=7x7".parse().unwrap();
    for kind in ShooterKind::ALL {
        let mut veteran = kind.build_within(0, SMALL_BUDGET);
        for seed in 0..20 {
            let fresh = played(&rules, seed, &mut kind.build_within(0, SMALL_BUDGET), usize::MAX);
            assert_eq!(played(&rules, seed, &mut veteran, usize::MAX), fresh, "{kind}");
        }
    }
}

#[test]
fn a_view_of_the_same_length_is_not_taken_for_the_last_one() {
    let views = [
        view("classic", &["E5 hit", "E6 miss"]),
        view("classic", &["E5 miss", "E6 hit"]),
        view("classic", &["A1 miss", "E6 hit"]),
        view("classic", &["A1 hit", "E6 hit"]),
        view("classic", &["E6 hit", "E7 hit", "E8 sunk destroyer"]),
        view("classic", &["E6 hit", "E7 hit", "E8 sunk cruiser"]),
    ];
    let mut veteran = Density::new(1);
    for view in views.iter().chain(views.iter().rev()) {
        assert_eq!(veteran.shoot(view), Density::new(1).shoot(view), "{view:?}");
    }
}

#[test]
fn reports_that_contradict_each_other_still_get_a_legal_shot() {
    for view in [
        view("classic", &["A2 miss", "B1 miss", "A1 hit"]),
        view("classic", &["A1 hit", "J10 sunk destroyer"]),
        view("russian", &["A1 hit", "B2 hit"]),
    ] {
        for kind in ShooterKind::ALL {
            assert!(
                view.is_untried(kind.build_within(1, SMALL_BUDGET).shoot(&view).unwrap()),
                "{kind}: {view:?}"
            );
        }
    }
}

#[test]
fn the_admiral_finishes_the_largest_fleet_on_the_largest_board() {
    let rules = format!("classic board=26x26 reveal=none fleet={}", ["5,2"; 16].join(","));
    let game = played(&rules.parse().unwrap(), 1, &mut Admiral::new(0), usize::MAX);
    assert_eq!(game.winner(), Some(Player::One));
}
