//! The paths that only some positions take, forced on others.

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::closed_form::ClosedForm;
use super::exact_count::ExactCount;
use super::partial_layout::PartialLayout;
use super::sampler::find;
use super::steps::Step;
use super::weights::Weights;
use crate::bitboard::{Bits, Wide};
use crate::clues::Clues;
use crate::dice::Dice;
use crate::vocabulary::{Board, Report, Rules, ShipId};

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

/// Checks the closed form for four ships against that for three, at each place of the fourth.
fn check_four_ships<B: Bits>(rules: &Rules, misses: usize, dice: &mut Dice) {
    let clues = Clues::<B>::new(rules);
    let mut open = clues.grid.all;
    for _ in 0..misses {
        open = open & !B::bit(dice.below(rules.board().area()));
    }
    let lengths: Vec<usize> = clues.root().ships().map(|ship| clues.length(ship)).collect();
    let mut closed_form = ClosedForm::new(rules);
    let mut at_once = Weights::new(rules);
    let layouts = closed_form.count(open, &lengths, 1.0, &mut at_once);

    let mut by_place = Weights::new(rules);
    let mut sum = 0;
    for cells in clues.grid.ships_within(open, lengths[3]) {
        let left = open & !clues.exclusion(cells);
        let below = closed_form.count(left, &lengths[..3], 1.0, &mut by_place);
        let step = Step { ship: ShipId::at(3), cells, ways: 1 };
        by_place.add(&clues.grid, step, lengths[3], below as f64);
        sum += below;
    }
    assert_eq!(layouts, sum, "{rules}");
    assert_eq!(at_once.by_cell(&clues.grid), by_place.by_cell(&clues.grid), "{rules}");
}

#[test]
fn four_ships_are_counted_at_once_on_any_board() {
    let dice = &mut Dice::new(1);
    let mut checked = 0;
    while checked < 200 {
        let board = Board::new(1 + dice.below(14), 1 + dice.below(14)).unwrap();
        let longest = 1 + dice.below(9);
        let mut lengths = [(); 4].map(|()| 1 + dice.below(longest));
        lengths.sort_unstable();
        let rules = Rules::classic().to_builder().board(board).fleet_of_lengths(lengths);
        let Ok(rules) = rules.touching(dice.below(2) == 0).build() else { continue };
        let misses = dice.below(board.area() / 4 + 1);
        if board.area() <= u128::CAPACITY {
            check_four_ships::<u128>(&rules, misses, dice);
        } else {
            check_four_ships::<Wide>(&rules, misses, dice);
        }
        checked += 1;
    }
}

#[test]
fn the_largest_counts_and_the_longest_ships_fit_their_planes() {
    for fleet in ["2,2,2,2", "2,25,26,26 touching=no"] {
        let rules = ["classic board=26x26 fleet=", fleet].concat().parse().unwrap();
        check_four_ships::<Wide>(&rules, 0, &mut Dice::new(1));
    }
}
