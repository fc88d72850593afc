use battleship_core::review::{Grade, Review, Reviewer};
use battleship_core::{Game, ShooterKind};

pub fn play(rules: &str, kind: ShooterKind, seed: u64) -> Game {
    let (mut game, mut shooter) =
        (Game::random(rules.parse().unwrap(), seed).unwrap(), kind.build(seed));
    while let Some(player) = game.turn() {
        let cells = shooter.volley(game.view(player), game.volley_size());
        game.fire_volley(player, &cells).unwrap();
    }
    game
}

fn share_of_good_shots(rules: &str, kind: ShooterKind, games: u64) -> f64 {
    let games: Vec<Game> = (0..games).map(|seed| play(rules, kind, seed)).collect();
    let review: Review = games.iter().flat_map(Reviewer::new).collect();
    let good: usize = review.players().map(|player| player.count(Grade::Good)).sum();
    good as f64 / review.shots().len() as f64
}

#[test]
fn the_admirals_shots_are_good() {
    for rules in ["classic", "standard", "volley"] {
        let share = share_of_good_shots(rules, ShooterKind::Admiral, 8);
        assert!(share >= 0.97, "{share} under {rules}");
    }
}

#[test]
fn weaker_shooters_have_fewer_good_shots() {
    for rules in ["classic", "volley"] {
        let [random, hunt] =
            [ShooterKind::Random, ShooterKind::Hunt].map(|it| share_of_good_shots(rules, it, 3));
        assert!(random < 0.4 && (0.4..0.9).contains(&hunt), "{random} and {hunt} under {rules}");
    }
}

#[test]
fn luck_evens_out_however_one_plays() {
    for kind in [ShooterKind::Random, ShooterKind::Density] {
        let luck = |seed| {
            let review = Review::of(&play("classic board=5x5 fleet=3,2 players=1", kind, seed));
            review.players().map(|player| player.luck()).sum::<f64>()
        };
        // One game's luck has a standard deviation of about 1.5, so this is over three of the mean's.
        let mean = (0..400).map(luck).sum::<f64>() / 400.0;
        assert!(mean.abs() < 0.25, "{kind}: {mean}");
    }
}

#[cfg(feature = "proptest")]
mod under_any_rules {
    use battleship_core::View;
    use battleship_core::testing::{games, rules_within};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn each_shot_is_judged_soundly_even_with_no_budget(game in games(rules_within(13, 9))) {
            let review: Review = Reviewer::within(&game, 0).collect();
            let judged = review.shots().iter().map(|it| (it.player(), it.report()));
            prop_assert!(judged.eq(game.history().map(|it| (it.player(), it.report()))));
            for shot in review.shots() {
                let mut known = View::new(game.rules().clone());
                for &report in &game.view(shot.player()).reports()[..shot.reports_known()] {
                    known.push(report)?;
                }
                let is_wasted = shot.grade() == Grade::Wasted;
                prop_assert!(is_wasted || !known.proven_water().contains(shot.report().cell()));
                prop_assert!(!is_wasted || !shot.report().is_hit());
                prop_assert!(known.is_untried(shot.best()));
                prop_assert!(0.0 <= shot.chance() && shot.chance() <= shot.best_chance());
                prop_assert!(shot.best_chance() <= 1.0);
            }
            prop_assert!(review.players().all(|player| (0.0..=1.0).contains(&player.accuracy())));
        }
    }
}

#[test]
fn an_estimates_error_is_not_held_against_the_player() {
    let game = play("russian players=1", ShooterKind::Admiral, 1);
    let review: Review = Reviewer::within(&game, 0).collect();
    let estimated: Vec<_> = review.shots().iter().filter(|shot| !shot.is_exact()).collect();
    assert!(estimated.len() > 10);
    for shot in estimated {
        let is_too_rough = shot.margin() >= shot.best_chance();
        let may_be_good = 2.0 * shot.chance() >= shot.best_chance() - shot.margin();
        assert_eq!(shot.grade() == Grade::Unknown, is_too_rough, "{}", shot.index());
        assert_eq!(shot.grade() == Grade::Good, may_be_good && !is_too_rough, "{}", shot.index());
    }
}
