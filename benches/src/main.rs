//! Every benchmark, in one binary so that ours and the peers' come from one run.
//! `cargo bench -p battleship-benches -- placement` runs one group.

mod analysis;
mod firing;
mod games;
mod peers;
mod placement;
mod serving;
mod targeting;

use battleship_core::Rules;
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    placement::benchmarks(&mut criterion);
    firing::benchmarks(&mut criterion);
    serving::benchmarks(&mut criterion);
    targeting::benchmarks(&mut criterion);
    games::benchmarks(&mut criterion);
    analysis::benchmarks(&mut criterion);
    criterion.final_summary();
}

fn rules(text: &str) -> Rules {
    text.parse().expect("valid rules")
}

/// The `classic` rules on the usual board and on the largest.
fn boards() -> [(&'static str, Rules); 2] {
    ["10x10", "26x26"].map(|board| (board, rules(&format!("classic board={board}"))))
}
