use std::collections::HashSet;

use battleship_core::strategy::{Debrief, PlacerKind};
use battleship_core::{Cell, Dice, Effect, FillError, Layout, Position, Report, View};

use crate::{rules, varied_rules};

fn layouts(kind: PlacerKind, rules_text: &str) -> Vec<Layout> {
    let rules = rules(rules_text);
    let mut placer = kind.build();
    let mut dice = Dice::new(1);
    (0..500).map(|_| placer.place(&rules, &mut dice).unwrap()).collect()
}

fn refusal(kind: PlacerKind, rules_text: &str) -> String {
    match kind.build().place(&rules(rules_text), &mut Dice::new(1)) {
        Err(FillError::Unsuitable(reason)) => reason,
        other => panic!("{rules_text}: {other:?}"),
    }
}

/// A view of misses at the first `count` cells in reading order.
fn swept(rules: &battleship_core::Rules, count: usize) -> View {
    let mut view = View::new(rules.clone());
    for cell in rules.board().cells().iter().take(count) {
        view.push(Report::new(cell, Effect::Miss)).unwrap();
    }
    view
}

#[test]
fn every_placer_is_legal_and_repeatable_or_says_why_not() {
    for rules in varied_rules() {
        for &kind in PlacerKind::ALL {
            let mut placer = kind.build();
            let shots = swept(&rules, 30);
            for seed in 0..5 {
                let attempt = placer.place(&rules, &mut Dice::new(seed));
                assert_eq!(attempt, placer.place(&rules, &mut Dice::new(seed)));
                match attempt {
                    Ok(layout) => assert_eq!(Layout::new(&rules, layout.positions()), Ok(layout)),
                    Err(error) => {
                        assert!(matches!(kind, PlacerKind::Quadrants | PlacerKind::Spaced));
                        assert!(error.to_string().contains(kind.name()), "{error}");
                    }
                }
                placer.game_over(&Debrief::new(false, &shots, &shots, None));
            }
        }
    }
}

#[test]
fn quadrants_deals_each_ship_a_quarter_in_every_order() {
    let quarter = |cell: Cell| (cell.row() / 5, cell.column() / 5);
    for rules_text in ["skirmish", "skirmish touching=no"] {
        let mut deals = HashSet::new();
        for layout in layouts(PlacerKind::Quadrants, rules_text) {
            let ships = layout.positions();
            assert!(Layout::new(&rules(rules_text), ships).is_ok());
            assert!(ships.iter().all(|ship| quarter(ship.start()) == quarter(ship.end())));
            let deal: Vec<_> = ships.iter().map(|ship| quarter(ship.start())).collect();
            assert_eq!(deal.iter().collect::<HashSet<_>>().len(), 4);
            deals.insert(deal);
        }
        assert_eq!(deals.len(), 24);
    }
}

#[test]
fn quadrants_finds_the_only_quarters_that_are_large_enough() {
    for layout in layouts(PlacerKind::Quadrants, "board=9x4 fleet=5,5,4,4") {
        assert!(layout.positions()[..2].iter().all(|ship| ship.start().column() == 0));
    }
}

#[test]
fn quadrants_says_why_a_fleet_cannot_be_dealt() {
    let refusal = |rules_text| refusal(PlacerKind::Quadrants, rules_text);
    assert!(refusal("classic").contains("can't deal 5 ships"));
    assert!(refusal("skirmish board=8x8").contains("the carrier (length 5)"));
    assert!(refusal("board=9x4 fleet=5,5,5").contains("(length 5)"));
    assert!(refusal("board=6x1 fleet=1,1,1").contains("(length 1)"));
    assert!(refusal("board=6x4 fleet=3,3,3,3 touching=no").contains("touching"));
}

#[test]
fn edges_lays_every_ship_along_an_edge() {
    let on_edge = |cell: Cell| [cell.row(), cell.column()].iter().any(|at| [0, 9].contains(at));
    let layouts = layouts(PlacerKind::Edges, "classic");
    let covered: HashSet<Cell> = layouts.iter().flat_map(Layout::cells).collect();
    assert!(covered.iter().copied().all(on_edge));
    assert_eq!(covered.len(), 36);
}

#[test]
fn spaced_ships_never_touch() {
    for layout in layouts(PlacerKind::Spaced, "classic") {
        assert!(Layout::new(&rules("touching=no"), layout.positions()).is_ok());
    }
    assert!(refusal(PlacerKind::Spaced, "board=3x2 fleet=3,3").contains("do not fit"));
}

#[test]
fn evasive_hides_where_the_opponent_did_not_fire_until_a_new_match() {
    let rules = rules("fleet=3,2");
    let mut evasive = PlacerKind::Evasive.build();
    let top_half = swept(&rules, 50);
    evasive.game_over(&Debrief::new(false, &top_half, &top_half, None));
    let is_low = |ship: &Position| ship.start().row() >= 5;
    for seed in 0..20 {
        let layout = evasive.place(&rules, &mut Dice::new(seed)).unwrap();
        assert!(layout.positions().iter().all(is_low), "{layout}");
    }
    evasive.new_match();
    assert_eq!(evasive.place(&rules, &mut Dice::new(1)), Layout::random(&rules, &mut Dice::new(1)));
}
