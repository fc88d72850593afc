//! On any view, even one that contradicts itself, the analysis and the sampler agree on whether a
//! layout exists; the odds add up to the fleet; and a sampled layout gives the very same reports.
#![no_main]

use battleship_core::{Analysis, Dice, Game, LayoutSampler, Player};
use battleship_fuzz::AnyView;

libfuzzer_sys::fuzz_target!(|input: (u8, AnyView<6, 4>)| {
    let (seed, AnyView(view)) = input;
    let (analysis, sampler) = (Analysis::of(&view), LayoutSampler::new(&view));
    assert_eq!(analysis.as_ref().err(), sampler.as_ref().err());
    let (Ok(analysis), Ok(mut sampler)) = (analysis, sampler) else { return };

    let fleet_cells = f64::from(u32::try_from(view.rules().fleet_cells()).unwrap());
    assert!((analysis.rows().flatten().sum::<f64>() - fleet_cells).abs() < 1e-9);
    assert_eq!(analysis.best().is_none(), view.is_fleet_sunk());

    let layout = sampler.sample(&mut Dice::new(seed.into()));
    assert!(layout.cells().iter().all(|cell| analysis.odds(cell) > 0.0));
    let mut game = Game::new(view.rules().with("players=1 score=off").unwrap(), 0);
    game.place_fleet(Player::Two, &layout).unwrap();
    game.start().unwrap();
    for &report in view.reports() {
        assert_eq!(game.fire(Player::One, report.cell()), Ok(report));
    }
});
