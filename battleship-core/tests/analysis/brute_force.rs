//! The analysis against a list of every layout, each replayed shot by shot.

use battleship_core::{
    Analysis, AnalysisError, Board, Cell, Dice, Effect, Position, Report, Reveal, Rules, ShipId,
};
use proptest::prelude::*;

fn is_apart(rules: &Rules, one: Position, other: Position) -> bool {
    let gap = usize::from(!rules.touching());
    let is_near =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) <= gap;
    !one.cells().any(|a| other.cells().any(|b| is_near(a, b)))
}

pub fn all_layouts(rules: &Rules) -> Vec<Vec<Position>> {
    rules.ships().iter().fold(vec![Vec::new()], |layouts, ship| {
        let mut longer = Vec::new();
        for layout in layouts {
            for position in rules.board().positions(ship.length()) {
                if layout.iter().all(|&placed| is_apart(rules, placed, position)) {
                    longer.push([&layout[..], &[position]].concat());
                }
            }
        }
        longer
    })
}

/// What `layout` says to a shot at `cell` after the `earlier` reports, unless all of it has sunk.
fn tell(rules: &Rules, layout: &[Position], earlier: &[Report], cell: Cell) -> Option<Report> {
    let was_hit = |part: Cell| earlier.iter().any(|report| report.cell() == part);
    if layout.iter().all(|ship| ship.cells().all(was_hit)) {
        return None;
    }
    let Some(index) = layout.iter().position(|ship| ship.contains(cell)) else {
        return Some(Report::new(cell, Effect::Miss));
    };
    let ship = ShipId::new(index).unwrap();
    let sinks = layout[index].cells().all(|part| part == cell || was_hit(part));
    let effect = match rules.reveal() {
        Reveal::Hit | Reveal::Sunk if sinks => Effect::Sunk(ship),
        Reveal::Sinking if sinks => Effect::SunkUnnamed,
        Reveal::Hit => Effect::Hit(Some(ship)),
        _ => Effect::Hit(None),
    };
    Some(Report::new(cell, effect))
}

/// How many of the first reports `layout` agrees with.
pub fn agreement(rules: &Rules, layout: &[Position], reports: &[Report]) -> usize {
    let agrees =
        |&at: &usize| tell(rules, layout, &reports[..at], reports[at].cell()) == Some(reports[at]);
    (0..reports.len()).take_while(agrees).count()
}

/// Small boards with up to five ships, and boards of over 128 cells with fewer.
pub fn small_rules() -> impl Strategy<Value = Rules> {
    let sizes = prop_oneof![
        8 => (1..=5_usize, 1..=4_usize, prop::collection::vec(1..=4_usize, 1..=4)),
        2 => (2..=4_usize, 2..=3_usize, prop::collection::vec(1..=3_usize, 5)),
        1 => (12..=13_usize, 11..=12_usize, prop::collection::vec(1..=11_usize, 1..=2)),
        1 => (Just(26), 5..=6_usize, prop::collection::vec(21..=26_usize, 3)),
    ];
    let reveal = prop::sample::select(vec![
        Reveal::Hit,
        Reveal::Sunk,
        Reveal::Sunk,
        Reveal::Sinking,
        Reveal::Sinking,
        Reveal::None,
    ]);
    (sizes, any::<bool>(), prop::bool::weighted(0.7), reveal).prop_filter_map(
        "the fleet's area must fit",
        |((long, short, lengths), is_tall, touching, reveal)| {
            let board = if is_tall { Board::new(short, long) } else { Board::new(long, short) };
            let rules = Rules::classic().to_builder().board(board.unwrap()).reveal(reveal);
            rules.fleet_of_lengths(lengths).touching(touching).build().ok()
        },
    )
}

/// Reports from one true layout, each being another layout's answer once in `honesty` shots.
pub fn reports(
    rules: &Rules,
    layouts: &[Vec<Position>],
    honesty: usize,
    dice: &mut Dice,
) -> Vec<Report> {
    let Some(truth) = dice.pick(layouts) else { return Vec::new() };
    let mut cells: Vec<Cell> = rules.board().cells().iter().collect();
    dice.shuffle(&mut cells);
    cells.truncate(dice.below(cells.len().min(40) + 1));
    let mut reports = Vec::new();
    for cell in cells {
        let source = if dice.below(honesty) == 0 { dice.pick(layouts).unwrap() } else { truth };
        reports.extend(tell(rules, source, &reports, cell));
    }
    reports
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 900,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_odds_and_errors_match(
        rules in small_rules(),
        honesty in prop::sample::select(vec![4, usize::MAX]),
        seed: u64,
    ) {
        let layouts = all_layouts(&rules);
        let reports = reports(&rules, &layouts, honesty, &mut Dice::new(seed));
        let agreements: Vec<usize> = layouts.iter().map(|layout| agreement(&rules, layout, &reports)).collect();
        let result = Analysis::of_reports(&rules, &reports);
        match agreements.iter().max() {
            None => prop_assert_eq!(result, Err(AnalysisError::FleetDoesNotFit)),
            Some(&most) if most < reports.len() => prop_assert_eq!(result.unwrap_err().index(), Some(most)),
            Some(&all) => {
                let analysis = result.unwrap();
                let agreeing: Vec<_> = layouts.iter().zip(&agreements).filter(|(_, told)| **told == all).collect();
                prop_assert_eq!(analysis.layouts().exact(), Some(agreeing.len() as u128));
                for cell in rules.board().cells() {
                    let covering = agreeing.iter().filter(|(layout, _)| layout.iter().any(|ship| ship.contains(cell)));
                    let odds = covering.count() as f64 / agreeing.len() as f64;
                    prop_assert_eq!(analysis.odds(cell).to_bits(), odds.to_bits(), "{}", cell);
                }
            }
        }
    }
}
