use battleship_core::{
    Analysis, AnalysisError, Cell, Dice, Game, Player, Random, Report, Rules, View,
};

use crate::{played, view};

const CROWDED: &str = "classic board=15x15 fleet=7,7,6,6,6,5,5,5,5,4,4,4,4,3,3,3";

fn after_random_shots(rules: &str, seed: u64, shots: usize) -> Game {
    played(&rules.parse().unwrap(), seed, &mut Random::new(0), shots)
}

fn largest_gap(a: &Analysis, b: &Analysis, view: &View, to_b: impl Fn(Cell) -> Cell) -> f64 {
    let cells = view.rules().board().cells().into_iter();
    cells.map(|cell| (a.odds(cell) - b.odds(to_b(cell))).abs()).fold(0.0, f64::max)
}

fn assert_certainties_hold(exact: &Analysis, estimate: &Analysis, view: &View) {
    for (exact, estimate) in exact.rows().flatten().zip(estimate.rows().flatten()) {
        assert!((0.0..=1.0).contains(estimate), "{view:?}");
        assert!(estimate.fract() != 0.0 || (exact - estimate).abs() < 1e-12, "{view:?}");
    }
}

#[test]
fn the_margin_holds_and_certainties_are_true_where_the_layouts_can_be_counted() {
    let mut estimates = 0;
    let mut outside = 0;
    let mut errors = 0.0;
    let mut margins = 0.0;
    for (rules, shots) in [
        ("classic", 10),
        ("standard touching=no", 6),
        ("russian board=8x8", 28),
        ("classic board=7x7 reveal=none fleet=4,4,3,3,2,2", 16),
        ("classic board=7x7 reveal=sinking fleet=4,3,3,2,2,1,1", 16),
    ] {
        for seed in 0..16 {
            let game = after_random_shots(rules, seed, shots);
            let view = game.view(Player::One);
            let exact = Analysis::of(view).unwrap();
            let mut quick = [2, 0].into_iter().map(|it| Analysis::within(view, it).unwrap());
            let estimate = quick.find(|it| !it.is_exact()).unwrap();
            assert!(
                exact.is_exact() && exact.margin() == 0.0 && estimate.margin() > 0.0,
                "{view:?}"
            );
            assert_certainties_hold(&exact, &estimate, view);
            let error = largest_gap(&exact, &estimate, view, |cell| cell);
            estimates += 1;
            errors += error;
            margins += estimate.margin();
            outside += usize::from(error > estimate.margin());
        }
    }
    assert!(outside * 20 <= estimates, "{outside} of {estimates}");
    assert!(margins < 3.0 * errors, "the margins are idly wide: {margins} for {errors}");
}

#[test]
fn a_mirrored_position_agrees_within_the_margins_and_no_doubt_is_lost() {
    for seed in 0..2 {
        let game = after_random_shots(CROWDED, seed, 130);
        let view = game.view(Player::One);
        let mirror = |cell: Cell| Cell::new(14 - cell.column(), 14 - cell.row()).unwrap();
        let mut mirrored = View::new(view.rules().clone());
        for report in view.reports() {
            mirrored.push(Report::new(mirror(report.cell()), report.effect())).unwrap();
        }
        let [one, other] = [view, &mirrored].map(|view| Analysis::within(view, 200).unwrap());
        let margins = one.margin() + other.margin();
        assert!(largest_gap(&one, &other, view, mirror) <= margins && margins < 0.5, "{margins}");
        let fleet = game.layout(Player::Two).unwrap().cells();
        for cell in view.untried() {
            let odds = one.odds(cell);
            assert!(if fleet.contains(cell) { odds > 0.0 } else { odds < 1.0 }, "{cell}");
        }
    }
}

#[test]
fn crowded_boards_are_within_two_points() {
    let tighter = "classic touching=no fleet=5,4,4,3,3,3,2,2,2,2";
    for (rules, shots) in [("russian", 0), ("russian", 12), ("russian", 24), (tighter, 10)] {
        let game = after_random_shots(rules, 1, shots);
        let margin = Analysis::of(game.view(Player::One)).unwrap().margin();
        assert!(margin <= 0.02, "{rules} after {shots}: {margin}");
    }
}

#[test]
fn a_larger_budget_narrows_the_margin_until_the_count_is_exact() {
    let empty = View::new(Rules::classic());
    let [none, little, enough] = [0, 2, 5].map(|it| Analysis::within(&empty, it).unwrap());
    assert!(none.margin() > 2.0 * little.margin() && !little.is_exact());
    assert!((little.layouts().to_f64() / 30_093_975_536.0 - 1.0).abs() < 0.03);
    assert_eq!(Ok(enough), Analysis::of(&empty));
}

#[test]
fn an_estimate_names_a_report_that_is_plainly_impossible() {
    let cornered = view(CROWDED, &["A2 miss", "B1 miss", "A1 hit", "H8 miss"]);
    let error = Analysis::within(&cornered, 10).unwrap_err();
    assert!(matches!(error, AnalysisError::Impossible { index: 2, .. }), "{error}");
}

#[test]
fn an_estimate_proves_nothing_false_on_small_boards_even_if_a_report_is_wrong() {
    let dice = &mut Dice::new(1);
    for seed in 0..400 {
        let reveal = ["hit", "sunk", "sinking", "none"][seed as usize % 4];
        let fleet = ["4x4 fleet=3,2,2,1", "5x5 fleet=3,2,1,1 touching=no", "6x1 fleet=2,2,1"];
        let rules = format!("classic reveal={reveal} board={}", fleet[seed as usize % 3]);
        let game = after_random_shots(&rules, seed, dice.below(20));
        let mut view = View::new(game.rules().clone());
        for &report in game.view(Player::One).reports() {
            let cell = if dice.below(8) == 0 { dice.pick(view.untried()) } else { None };
            // A report that the view refuses is left out, which is one more way to be wrong.
            view.push(Report::new(cell.unwrap_or(report.cell()), report.effect())).ok();
        }
        match (Analysis::of(&view), Analysis::within(&view, 0)) {
            (Ok(exact), Ok(estimate)) => assert_certainties_hold(&exact, &estimate, &view),
            (Ok(_), Err(error)) => assert_eq!(error, AnalysisError::GaveUp, "{view:?}"),
            (Err(_), estimate) => assert!(estimate.is_err(), "{view:?}"),
        }
    }
}
