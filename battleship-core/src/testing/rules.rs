use alloc::vec::Vec;
use core::num::NonZeroU16;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::vocabulary::{Board, First, Player, Preset, Reveal, Rules, Scoring, Ship, Turns};

/// The rules of any [`Preset`].
pub fn presets() -> impl Strategy<Value = Rules> + Clone {
    select(Preset::ALL).prop_map(Preset::rules)
}

/// Any rules whose fleet fits: every key in every combination, on boards from 1x1 to 26x26.
pub fn rules() -> impl Strategy<Value = Rules> + Clone {
    rules_within(Board::MAX_SIDE, Ship::MAX_IN_FLEET)
}

/// As [`rules`], with at most `side` rows and columns and at most `ships` ships. Each is brought
/// within what the rules allow.
pub fn rules_within(side: usize, ships: usize) -> impl Strategy<Value = Rules> + Clone {
    let side = side.clamp(1, Board::MAX_SIDE);
    let ships = ships.clamp(1, Ship::MAX_IN_FLEET);
    let sides = prop_oneof![2 => 1..=side.min(6), 2 => 1..=side.min(12), 1 => 1..=side];
    let length = prop_oneof![9 => 1..=side.min(5), 1 => 1..=side];
    let lengths =
        prop_oneof![5 => vec(length.clone(), 1..=ships.min(5)), 1 => vec(length, 1..=ships)];
    let reveal = select(&[Reveal::Hit, Reveal::Sunk, Reveal::Sinking, Reveal::None][..]);
    let first = select(&[First::Player(Player::One), First::Player(Player::Two), First::Toss][..]);
    let apart = prop::bool::weighted(0.3);
    let solo = prop::bool::weighted(0.15);
    let turns = (turns(), prop::bool::weighted(0.3));
    (sides.clone(), sides, lengths, apart, reveal, turns, scoring(), first, solo).prop_filter_map(
        "the rules must be valid",
        |(width, height, lengths, apart, reveal, (turns, volleys), scoring, first, solo)| {
            let board = Board::new(width, height).ok()?;
            let fleet = those_that_fit(&lengths, board, usize::from(apart));
            let rules = Preset::Standard.builder().board(board).fleet_of_lengths(fleet);
            let rules = rules.touching(!apart).reveal(reveal).turns(turns).scoring(scoring);
            rules.volleys(volleys && !turns.is_streak()).first(first).solo(solo).build().ok()
        },
    )
}

fn turns() -> impl Strategy<Value = Turns> + Clone {
    let counts = (0..5_u16).prop_map(|more| NonZeroU16::MIN.saturating_add(more));
    prop_oneof![
        2 => Just(Turns::Single),
        1 => Just(Turns::Streak),
        1 => counts.clone().prop_map(Turns::StreakUpTo),
        1 => Just(Turns::Salvo),
        1 => counts.prop_map(Turns::Shots),
    ]
}

fn scoring() -> impl Strategy<Value = Option<Scoring>> + Clone {
    let scoring = |start: i32, change: i32| {
        (1..=start, -change..=change, -change..=change)
            .prop_map(|(start, hit, miss)| Scoring::new(start, hit, miss).ok())
    };
    prop_oneof![
        5 => Just(None),
        3 => scoring(12, 3),
        1 => Just(Some(Scoring::STANDARD)),
        1 => scoring(1_000_000, 1_000_000),
    ]
}

/// The ships that find room when laid in lanes along the board's longer side. Mending a fleet in
/// this way, where a filter would reject it, lets the board and the fleet shrink independently.
fn those_that_fit(lengths: &[usize], board: Board, gap: usize) -> Vec<usize> {
    let long = board.width().max(board.height());
    let short = board.width().min(board.height());
    let mut room_by_lane = alloc::vec![long + gap; short.div_ceil(1 + gap)];
    let mut fleet = Vec::new();
    for &length in lengths {
        let length = length.min(long);
        if let Some(room) = room_by_lane.iter_mut().find(|room| **room >= length + gap) {
            *room -= length + gap;
            fleet.push(length);
        }
    }
    fleet
}
