//! The list of layouts, against brute force and against the count.

use battleship_core::analysis::{Layouts, LayoutsError};
use battleship_core::{
    Analysis, Cell, CellSet, Dice, Hunt, Layout, LayoutSampler, Player, Position, Report,
    ReportError, Rules, ShipId, View,
};
use proptest::prelude::*;

use crate::brute_force::{agreement, all_layouts, reports, small_rules};
use crate::{played, view};

fn sorted(list: &Layouts) -> Vec<Vec<Position>> {
    let mut layouts: Vec<_> = list.iter().map(|layout| layout.positions().to_vec()).collect();
    layouts.sort();
    layouts
}

/// Checks every answer of `list` against its layouts, taken one by one.
fn check_answers(list: &Layouts, dice: &mut Dice) {
    let rules = list.view().rules();
    let layouts: Vec<Layout> = list.iter().collect();
    let share = |test: &dyn Fn(&Layout) -> bool| {
        layouts.iter().filter(|layout| test(layout)).count() as f64 / layouts.len() as f64
    };
    let cells: Vec<Cell> = rules.board().cells().iter().collect();
    let cell = *dice.pick(&cells).unwrap();
    assert_eq!(list.odds().at(cell).to_bits(), share(&|it| it.ship_at(cell).is_some()).to_bits());
    for (ship, odds) in rules.ships().iter().zip(list.ship_odds()) {
        let expected = share(&|layout| layout.ship_at(cell) == Some(ship.id()));
        assert_eq!(odds.at(cell).to_bits(), expected.to_bits());
        let positions = layouts.iter().map(|layout| layout.positions()[ship.id().index()]);
        assert!(list.positions(ship.id()).unwrap().eq(positions));
    }
    let some: CellSet = cells.into_iter().filter(|_| dice.below(3) == 0).collect();
    let covered = layouts.iter().map(|layout| (layout.cells() & some).len() as u16);
    assert!(list.covered(&some).into_iter().eq(covered));
    let test = |layout: &Layout| layout.ship_at(cell).is_some();
    assert!(list.filter(test).iter().eq(layouts.iter().filter(|it| test(it)).cloned()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_is_that_of_brute_force(
        rules in small_rules(),
        honesty in prop::sample::select(vec![12, usize::MAX]),
        seed: u64,
    ) {
        let dice = &mut Dice::new(seed);
        let mut layouts = all_layouts(&rules);
        let mut view = View::new(rules.clone());
        let mut narrowed = Layouts::of(&view);
        for report in reports(&rules, &layouts, honesty, dice) {
            if view.push(report).is_ok() {
                narrowed = narrowed.map(|list| list.after(report).unwrap());
            }
        }
        layouts.retain(|it| agreement(&rules, it, view.reports()) == view.reports().len());
        layouts.sort();
        prop_assert_eq!(&narrowed.map_or(Vec::new(), |list| sorted(&list)), &layouts);
        if layouts.is_empty() {
            prop_assert_eq!(Layouts::of(&view), Err(Analysis::of(&view).unwrap_err().into()));
        } else {
            let list = Layouts::up_to(&view, layouts.len()).unwrap();
            prop_assert_eq!(&sorted(&list), &layouts);
            check_answers(&list, dice);
            assert_matches_the_count(&list);
            let limit = layouts.len() - 1;
            prop_assert_eq!(Layouts::up_to(&view, limit), Err(LayoutsError::TooMany { limit }));
        }
    }
}

fn assert_matches_the_count(list: &Layouts) {
    let analysis = Analysis::of(list.view()).unwrap();
    assert_eq!(analysis.layouts().exact(), Some(list.len() as u128), "{list:?}");
    assert!(list.odds().rows().eq(analysis.rows()), "{list:?}");
    let ships = analysis.ship_odds(list.view()).unwrap();
    assert!(ships.is_exact());
    assert!(ships.iter().eq(&list.ship_odds()), "{list:?}");
}

#[test]
fn lists_of_played_games_match_the_count() {
    let variants = [
        ("classic", 45),
        ("classic reveal=hit", 45),
        ("classic reveal=sinking", 45),
        ("classic reveal=none", 55),
        ("russian", 70),
        ("classic board=13x12 fleet=4,3,3", 70),
    ];
    for (rules, shots) in variants {
        let mut listed = 0;
        for seed in 0..6 {
            let game = played(&rules.parse().unwrap(), seed, &mut Hunt::new(0), shots);
            match Layouts::up_to(game.view(Player::One), 200_000) {
                Ok(list) => {
                    assert_matches_the_count(&list);
                    listed += 1;
                }
                Err(error) => assert_eq!(error, LayoutsError::TooMany { limit: 200_000 }),
            }
        }
        assert!(listed > 0, "{rules}");
    }
}

#[test]
fn twenty_one_million_are_listed() {
    let list = Layouts::of(&view("classic board=8x8 fleet=5,4,3,2", &[])).unwrap();
    assert_eq!(list.len(), 21_354_072);
    assert_matches_the_count(&list);
    assert!(list.get(list.len() - 1).is_some());
    assert_eq!(list.get(list.len()), None);
}

#[test]
fn too_many_are_refused() {
    for (rules, limit) in
        [("classic", 40_000_000), ("russian", 20_000_000), ("classic board=26x26", 40_000_000)]
    {
        assert_eq!(Layouts::of(&view(rules, &[])), Err(LayoutsError::TooMany { limit }));
    }
}

#[test]
fn a_search_of_dead_ends_gives_up() {
    let packed = view("classic touching=no fleet=5,5,4,4,4,4,3,3,3,3,2,2,2,2", &[]);
    assert_eq!(Layouts::up_to(&packed, 1000), Err(LayoutsError::GaveUp));
}

#[test]
fn samples_keep_their_order_and_are_checked() {
    let view = view("classic board=12x12", &["E5 hit", "E6 miss"]);
    let mut sampler = LayoutSampler::new(&view).unwrap();
    let dice = &mut Dice::new(1);
    let mut drawn: Vec<Layout> = (0..200).map(|_| sampler.sample(dice)).collect();
    drawn.push(drawn[0].clone());
    let list = Layouts::from_layouts(&view, &drawn).unwrap();
    assert!(list.iter().eq(drawn.iter().cloned()));
    check_answers(&list, dice);

    for stranger in ["A1-A5 B1-B4 C1-C3 D1-D3 F1-F2", "E4-E5"] {
        drawn[7] = stranger.parse().unwrap();
        let error = Layouts::from_layouts(&view, &drawn).unwrap_err();
        assert!(matches!(error, LayoutsError::Disagrees { index: 7, .. }), "{error}");
    }
    let endless = Layouts::from_layouts(&view, std::iter::repeat(&drawn[0]));
    assert_eq!(endless, Err(LayoutsError::TooMany { limit: 40_000_000 }));
}

#[test]
fn narrowing_refuses_bad_input_and_may_leave_nothing() {
    let rules: Rules = "classic board=4x1 fleet=2".parse().unwrap();
    let report = |text| Report::parse(&rules, text).unwrap();
    let list = Layouts::of(&View::new(rules.clone())).unwrap().after(report("A1 hit")).unwrap();
    assert_eq!(list.select(&[]), Err(LayoutsError::MaskLength { expected: 1, found: 0 }));
    assert!(matches!(list.after(report("A1 miss")), Err(ReportError::AlreadyTried(_))));
    assert!(list.positions(ShipId::new(1).unwrap()).is_none());

    let nothing = list.after(report("A2 miss")).unwrap();
    assert!(nothing.is_empty());
    assert!(nothing.odds().rows().eq([[0.0; 4]]));
}

#[test]
fn some_are_taken_by_index_and_one_ship_is_counted_alone() {
    for rules in ["classic board=4x4 fleet=3,2", "classic board=12x12 fleet=3,2"] {
        let list = Layouts::of(&view(rules, &[])).unwrap();
        let indices = [list.len() - 1, 0, 7, 7];
        let taken = list.take(&indices).unwrap();
        assert!(taken.iter().eq(indices.map(|index| list.get(index).unwrap())));
        assert_eq!(list.take(&[0, list.len()]), None);

        let cells = taken.get(0).unwrap().cells();
        let first = |ship| taken.covered_by(ShipId::new(ship).unwrap(), &cells)[0];
        assert_eq!([0, 1, 2].map(first), [3, 2, 0]);
    }
}
