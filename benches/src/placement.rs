//! One random fleet.

use battleship_core::strategy::PlacerKind;
use battleship_core::{Dice, Layout};
use criterion::Criterion;

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("placement");
    let mut dice = Dice::new(1);
    group.bench_function("10x10/battleship_bot", |b| b.iter(battleship_bot::place::random));
    for (name, rules) in crate::boards().into_iter().chain([("russian", crate::rules("russian"))]) {
        group.bench_function(format!("{name}/uniform"), |b| {
            b.iter(|| Layout::random(&rules, &mut dice).expect("the fleet fits"));
        });
    }
    let rules = crate::rules("skirmish");
    for kind in PlacerKind::ALL {
        let mut placer = kind.build();
        group.bench_function(format!("skirmish/{kind}"), |b| {
            b.iter(|| placer.place(&rules, &mut dice).expect("the fleet fits"));
        });
    }
}
