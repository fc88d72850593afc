//! The paths that only tight positions take, forced on positions that can be counted.

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;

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
