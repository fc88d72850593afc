//! On any view, even one that contradicts itself, a shooter gives an untried cell while there is
//! one, and the same cell whichever views it saw before.
#![no_main]

use battleship_core::{CellSet, ShooterKind};
use battleship_fuzz::AnyView;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, AnyView<6, 4>)| {
    let (kind, seed, taken_back, AnyView(view)) = input;
    let kind = ShooterKind::ALL[usize::from(kind) % ShooterKind::ALL.len()];
    // A millisecond is enough for `lookahead` to search.
    let build = || kind.build_within(seed.into(), 1);
    let shot = build().shoot(&view);
    match shot {
        Some(cell) => assert!(view.is_untried(cell), "{kind} fires at {cell}"),
        None => assert!(view.is_fleet_sunk() || view.untried().is_empty(), "{kind} gives up"),
    }

    let volley = build().volley(&view, 4);
    let legal = volley.iter().copied().collect::<CellSet>() & view.untried();
    let size = shot.map_or(0, |_| view.untried().len().min(4));
    assert_eq!((volley.len(), legal.len()), (size, size), "{kind}'s volley {volley:?}");

    let (mut used, mut earlier) = (build(), view.clone());
    for _ in 0..=taken_back % 4 {
        earlier.pop();
    }
    let earlier_shot = used.shoot(&earlier);
    assert_eq!(used.shoot(&view), shot, "{kind} after more reports");
    assert_eq!(used.shoot(&earlier), earlier_shot, "{kind} after an undo");
});
