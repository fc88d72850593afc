//! The count and odds for `classic` after one off-centre miss, so that no symmetry helps, and
//! the list of every layout of a smaller game.

use std::hint::black_box;

use battleship_core::analysis::{Analysis, LayoutSampler, Layouts};
use battleship_core::{Dice, Position, Report, View};
use criterion::{Criterion, SamplingMode};

pub fn benchmarks(criterion: &mut Criterion) {
    let mut view = View::new(crate::rules("classic"));
    view.push(Report::parse(view.rules(), "C4 miss").expect("a report")).expect("a first shot");
    let analyze = || Analysis::of(black_box(&view)).expect("a possible position");
    let layouts = analyze().layouts().exact();

    let mut group = criterion.benchmark_group("analysis");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("plain count", |b| {
        b.iter(|| assert_eq!(Some(plain_count(black_box(&view)).into()), layouts));
    });
    group.bench_function("count and odds", |b| b.iter(analyze));
    let mut sampler = LayoutSampler::new(&view).expect("a possible position");
    let mut dice = Dice::new(1);
    group.bench_function("one sample", |b| b.iter(|| sampler.sample(&mut dice)));

    let smaller = View::new(crate::rules("classic board=8x8 fleet=5,4,3,2"));
    let list = || Layouts::of(black_box(&smaller)).expect("few enough");
    group.bench_function("list 21 million", |b| b.iter(list));
    let row = "C1-C8".parse::<Position>().expect("a row").cells().collect();
    group.bench_function("ask them about a row", |b| {
        let layouts = list();
        b.iter(|| layouts.covered(black_box(&row)));
    });
}

/// Lists four ships as bitboards, and counts the destroyer's places by popcount.
fn plain_count(view: &View) -> u64 {
    let bits = |ship: Position| {
        ship.cells().fold(0_u128, |bits, at| bits | 1 << (10 * at.row() + at.column()))
    };
    let places = |length| {
        let open = view.rules().board().positions(length);
        open.filter(|ship| ship.cells().all(|at| view.is_untried(at))).map(bits).collect::<Vec<_>>()
    };
    let fives = places(5);
    let fours = places(4);
    let threes = places(3);
    let open = places(1).into_iter().fold(0, |open, cell| open | cell);
    let not_last_column = (0..10).fold(0_u128, |columns, row| columns | 0x1FF << (10 * row));
    let clear_of = |taken: u128| move |ship: &u128| (ship & taken == 0).then_some(ship | taken);
    let mut layouts = 0;
    for taken in fives {
        for taken in fours.iter().filter_map(clear_of(taken)) {
            for taken in threes.iter().filter_map(clear_of(taken)) {
                for taken in threes.iter().filter_map(clear_of(taken)) {
                    let free = open & !taken;
                    let across = free & free >> 1 & not_last_column;
                    let down = free & free >> 10;
                    layouts += u64::from(across.count_ones() + down.count_ones());
                }
            }
        }
    }
    layouts
}
