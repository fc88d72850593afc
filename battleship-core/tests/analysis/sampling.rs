use std::collections::HashMap;

use battleship_core::{Dice, Layout, LayoutSampler, Player, Random, Rules, View};

use crate::brute_force::{agreement, all_layouts};
use crate::{played, view};

fn assert_agrees(view: &View, layout: &Layout) {
    assert_eq!(Layout::new(view.rules(), layout.positions()).as_ref(), Ok(layout));
    assert_eq!(agreement(view.rules(), layout.positions(), view.reports()), view.reports().len());
}

#[test]
fn every_layout_that_agrees_is_equally_likely() {
    for view in [
        view("classic board=4x4 fleet=3,2,2", &["B2 hit", "B3 hit", "D1 miss"]),
        view("classic board=4x4 fleet=2,2,2", &["A1 hit", "A3 hit", "A2 sunk ship2"]),
        view("standard board=5x4 fleet=3,2,2 touching=no", &["B2 hit ship3"]),
        view("sploosh board=4x3 fleet=3,2,2", &["A1 hit", "A2 hit", "A3 sunk"]),
        view("sploosh board=4x3 fleet=3,2,2", &["A1 hit", "A2 sunk"]),
        view("classic board=4x3 fleet=2,2,2 reveal=none", &["A1 hit", "A2 hit"]),
    ] {
        let rules = view.rules();
        let reports = view.reports();
        let layouts = all_layouts(rules).into_iter();
        let layouts =
            layouts.filter(|layout| agreement(rules, layout, reports) == reports.len()).count();
        let mut sampler = LayoutSampler::new(&view).unwrap();
        let dice = &mut Dice::new(1);
        let mut drawn = HashMap::new();
        for _ in 0..100 * layouts {
            *drawn.entry(sampler.sample(dice)).or_insert(0.0) += 1.0;
        }
        assert!(sampler.is_uniform());
        assert_eq!(drawn.len(), layouts);
        for layout in drawn.keys() {
            assert_agrees(&view, layout);
        }
        let chi_squared: f64 =
            drawn.values().map(|times| (times - 100.0) * (times - 100.0) / 100.0).sum();
        let freedom = (layouts - 1) as f64;
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{view:?}: {chi_squared}");
    }
}

#[test]
fn samples_agree_with_positions_of_any_size() {
    let tiled = format!("classic board=6x4 fleet={}", ["3"; 8].join(","));
    let packed = format!("classic fleet={}", ["5"; 18].join(","));
    for (rules, shots, is_uniform) in [
        ("classic", 40, true),
        ("russian", 30, true),
        ("classic board=26x26", 100, true),
        (&tiled, 0, true),
        (&packed, 0, false),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let game = played(&rules, 2, &mut Random::new(0), shots);
        let view = game.view(Player::One);
        let mut sampler = LayoutSampler::new(view).unwrap();
        let dice = &mut Dice::new(1);
        assert_eq!(sampler.is_uniform(), is_uniform, "{rules}");
        (0..20).for_each(|_| assert_agrees(view, &sampler.sample(dice)));
    }
}

#[test]
fn an_impossible_view_has_no_sampler() {
    let cornered = view("classic", &["A2 miss", "B1 miss", "A1 hit", "J10 miss"]);
    assert_eq!(LayoutSampler::new(&cornered).unwrap_err().index(), Some(2));
}
