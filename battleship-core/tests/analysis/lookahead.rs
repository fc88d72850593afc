//! Its strength is tested in `examples/measure_lookahead`.

use battleship_core::strategy::{Admiral, Lookahead, Shooter};
use battleship_core::{Analysis, Game, Player, Rules, View};

use crate::{played, view};

fn game(rules: &str, seed: u64, shooter: &mut dyn Shooter) -> Game {
    played(&rules.parse().unwrap(), seed, shooter, usize::MAX)
}

#[test]
fn it_plays_as_the_admiral_where_it_cannot_search() {
    let many_ships = format!("classic board=6x6 fleet={}", ["1"; 17].join(","));
    for (rules, budget) in [("classic", 0), ("classic board=12x11", 1_000), (&many_ships, 1_000)] {
        let expected = game(rules, 3, &mut Admiral::new(0));
        assert_eq!(game(rules, 3, &mut Lookahead::within(0, budget)), expected, "{rules}");
    }
    let open = View::new(Rules::classic());
    assert_eq!(Lookahead::new(3).shoot(&open), Admiral::new(3).shoot(&open));
    let volleys = view("volley board=4x4 fleet=3,2", &[]);
    for count in 0..4 {
        let expected = Admiral::new(3).volley(&volleys, count);
        assert_eq!(Lookahead::new(3).volley(&volleys, count), expected);
    }
}

#[test]
fn a_larger_budget_searches_larger_lists() {
    let mut changed_shots = 0;
    for board in ["5x5", "5x6", "4x7", "6x7"] {
        let open = view(&format!("classic board={board} fleet=3,2"), &[]);
        let shot = |budget| Lookahead::within(1, budget).volley(&open, 1);
        assert_eq!(shot(1), Admiral::new(1).volley(&open, 1), "{board}");
        changed_shots += usize::from(shot(50) != shot(1));
    }
    assert!(changed_shots > 0);
}

#[test]
fn a_search_takes_a_sure_hit_and_never_a_sure_miss() {
    for reveal in ["hit", "sunk", "sinking", "none"] {
        for touching in ["yes", "no"] {
            let rules =
                format!("classic board=4x4 fleet=2,2,1 reveal={reveal} touching={touching}");
            let finished = game(&rules, 5, &mut Lookahead::within(0, 20));
            let mut view = finished.view(Player::One).clone();
            while let Some(report) = view.pop() {
                let analysis = Analysis::of(&view).unwrap();
                let odds = analysis.odds(report.cell());
                let best_odds = analysis.odds(analysis.best().unwrap());
                assert!(odds > 0.0 && (best_odds < 1.0 || odds >= 1.0), "{report:?} in {view:?}");
            }
        }
    }
}

#[test]
fn the_largest_budget_is_spent_only_as_needed() {
    let open = view("classic board=3x3 fleet=2", &[]);
    assert_eq!(Lookahead::within(1, u32::MAX).shoot(&open), Lookahead::new(1).shoot(&open));
}
