//! A view takes any reports that add up, so a careless or lying opponent can make one that no
//! layout explains.

use battleship_core::{
    Analysis, Bot, Debrief, Dice, Effect, Game, Layout, LayoutSampler, PlacerKind, Report, Rules,
    ShooterKind, View,
};

const RULES: [&str; 8] = [
    "board=1x1 fleet=1",
    "board=4x4 fleet=3,2,2 reveal=hit",
    "board=5x3 fleet=3,2,1 reveal=sunk",
    "board=5x5 fleet=3,2,1,1 reveal=sunk touching=no",
    "board=4x4 fleet=4,2 reveal=none",
    "board=26x5 fleet=3,2 reveal=sunk",
    "board=3x3 fleet=3,3,2 reveal=none",
    "board=4x4 fleet=3,2,2,1 reveal=sinking",
];

/// Adds a report at random, if a few tries find one that the view takes.
fn lie(view: &mut View, dice: &mut Dice) -> bool {
    (0..20).any(|_| {
        let ship = dice.pick(view.rules().ships()).unwrap().id();
        let effects = [
            Effect::Miss,
            Effect::Hit(None),
            Effect::Hit(Some(ship)),
            Effect::Sunk(ship),
            Effect::SunkUnnamed,
        ];
        let report = dice.pick(view.untried()).zip(dice.pick(effects));
        report.is_some_and(|(cell, effect)| view.push(Report::new(cell, effect)).is_ok())
    })
}

fn each_view(mut check: impl FnMut(&View)) {
    let mut dice = Dice::new(1);
    for rules in RULES.iter().cycle().take(10 * RULES.len()) {
        let mut view = View::new(rules.parse().unwrap());
        while lie(&mut view, &mut dice) {
            check(&view);
        }
    }
}

#[test]
fn shooters_fire_legally_whatever_they_are_told_and_under_changing_rules() {
    for kind in ShooterKind::ALL {
        let mut shooter = kind.build_within(1, 1);
        each_view(|view| {
            let has_a_shot = !view.is_fleet_sunk() && !view.untried().is_empty();
            let is_legal = shooter.shoot(view).map(|cell| view.is_untried(cell));
            assert_eq!(is_legal, has_a_shot.then_some(true), "{kind} in {view:?}");
        });
    }
}

#[test]
fn the_sampler_explains_a_view_exactly_when_the_analysis_does() {
    each_view(|view| match LayoutSampler::new(view) {
        Ok(mut sampler) => {
            let game = Game::from_view(view, &sampler.sample(&mut Dice::new(1)));
            assert!(game.is_ok() && Analysis::of(view).is_ok(), "{view:?}");
        }
        Err(error) => assert_eq!(Analysis::of(view), Err(error), "{view:?}"),
    });
}

#[test]
fn a_debrief_under_other_rules_leaves_a_placer_legal() {
    let rules = Rules::classic();
    for &kind in PlacerKind::ALL.iter().filter(|&&kind| kind != PlacerKind::Quadrants) {
        let mut bot = Bot::of(ShooterKind::Random, kind);
        each_view(|view| {
            if view.reports().len() == 5 {
                bot.game_over(&Debrief::new(false, view, view, None));
                let layout = bot.place(&rules).unwrap();
                assert_eq!(Layout::new(&rules, layout.positions()), Ok(layout));
            }
        });
    }
}
