//! The paths that only large or tight positions take, forced on positions that can be counted.

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::estimate::estimate;
use super::exact_count::ExactCount;
use super::partial_layout::PartialLayout;
use super::sampler::find;
use crate::clues::Clues;
use crate::dice::Dice;
use crate::vocabulary::{Report, Rules};

fn clues(rules: &str, reports: &[&str]) -> Clues<u128> {
    let rules: Rules = rules.parse().unwrap();
    let reports = reports.iter().map(|report| Report::parse(&rules, report).unwrap());
    Clues::of(&rules, &reports.collect::<Vec<_>>())
}

#[test]
fn estimates_come_close_to_exact_counts_and_odds() {
    let positions = [
        clues("classic", &["C3 hit", "C4 hit", "C5 sunk destroyer", "H8 hit", "E5 miss"]),
        clues("classic reveal=none", &["B2 hit", "B3 hit", "B4 hit", "F7 hit", "G7 hit"]),
        clues("standard touching=no", &["D4 hit cruiser", "H2 hit carrier"]),
    ];
    for clues in positions {
        let mut counter = ExactCount::new(&clues);
        let exact = counter.count(clues.root()).unwrap() as f64;
        let estimate = estimate(&clues, 100_000_000, &mut Dice::new(1)).unwrap();
        assert!((estimate.layouts / exact - 1.0).abs() < 0.03, "{} for {exact}", estimate.layouts);
        for (index, covering) in counter.weights.by_cell(&clues.grid).into_iter().enumerate() {
            let cell = clues.grid.board.cell(index);
            let covers = |partial: &&PartialLayout<_>| {
                partial.slots[..5].iter().any(|ship| ship.contains(cell))
            };
            let share = estimate.partials.iter().filter(covers).count() as f64
                / estimate.partials.len() as f64;
            assert!((share - covering / exact).abs() < 0.02, "{cell}: {share}");
        }
    }
}

#[test]
fn every_rank_is_another_layout() {
    let clues = clues("classic board=4x4 fleet=3,2,1,4", &["B2 hit", "D4 miss"]);
    let mut counter = ExactCount::new(&clues);
    let layouts = counter.count(clues.root()).unwrap();
    let mut found = Vec::new();
    find(&mut counter, PartialLayout::new(clues.root()), (0..layouts).collect(), &mut found);
    let dice = &mut Dice::new(1);
    let distinct: BTreeSet<_> =
        found.iter().map(|partial| partial.into_layout(&clues, dice).to_string()).collect();
    assert!(layouts > 100);
    assert_eq!(distinct.len() as u128, layouts);
}
