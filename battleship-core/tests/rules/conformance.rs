use std::sync::atomic::{AtomicU64, Ordering};

use battleship_core::testing::{Conformance, rules_within};
use battleship_core::{
    Cell, Debrief, Dice, FillError, Layout, Placer, PlacerKind, Preset, Random, Rules, Shooter,
    ShooterKind, View,
};
use proptest::strategy::Just;

use crate::{assert_says, rules};

/// Each ruleset's cases, and then those under arbitrary rules.
fn suites(cases: u32, arbitrary: Conformance) -> impl Iterator<Item = Conformance> {
    let shapes = ["board=7x4 fleet=4,3,2", "board=4x7 fleet=4,3,2", "board=1x26", "board=26x26"];
    let fixed = Preset::ALL.iter().map(|preset| preset.rules()).chain(shapes.map(rules));
    fixed.map(move |rules| Conformance::new().cases(cases).rules(Just(rules))).chain([arbitrary])
}

#[test]
fn every_shooter_conforms() {
    for &kind in ShooterKind::ALL {
        let (cases, arbitrary) = if crate::shooters::is_quick(kind) {
            (4, Conformance::new().cases(200))
        } else {
            (1, Conformance::new().cases(12).rules(rules_within(7, 4)))
        };
        for suite in suites(cases, arbitrary) {
            suite
                .check_shooter(|seed| kind.build(seed))
                .unwrap_or_else(|it| panic!("{kind}: {it}"));
        }
    }
}

#[test]
fn every_placer_conforms() {
    for &kind in PlacerKind::ALL {
        for suite in suites(2, Conformance::new().cases(40)) {
            if let Err(failure) = suite.check_placer(|| kind.build()) {
                let may_decline = matches!(kind, PlacerKind::Quadrants | PlacerKind::Spaced);
                assert!(
                    may_decline && failure.to_string().contains("declined"),
                    "{kind}: {failure}"
                );
            }
        }
    }
}

fn small() -> Conformance {
    Conformance::new().rules(rules_within(5, 3))
}

struct Shoots<F>(F);

impl<F: FnMut(&View) -> Option<Cell> + Send + Sync> Shooter for Shoots<F> {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0(view)
    }
}

#[test]
fn a_faulty_shooter_is_caught() {
    assert_says(small().check_shooter(|_| Shoots(|_: &View| None)), "stopped before");
    let transposed =
        |view: &View| view.untried().first().and_then(|it| Cell::new(it.column(), it.row()));
    assert_says(small().check_shooter(|_| Shoots(transposed)), "off the board");
    let counts_its_own_shots = |_| {
        let mut shots = 0;
        Shoots(move |view: &View| {
            shots = if view.reports().is_empty() { 0 } else { shots + 1 };
            view.rules().board().cells().iter().nth(shots)
        })
    };
    assert_says(small().check_shooter(counts_its_own_shots), "upsets: {\n");
    let is_never_reseeded = |seed| {
        let mut random = Random::new(seed);
        Shoots(move |view: &View| random.shoot(view))
    };
    assert_says(small().check_shooter(is_never_reseeded), "one seed gave");
}

#[test]
fn a_failure_is_shrunk() {
    let stubborn = Conformance::new().check_shooter(|_| Shoots(|_: &View| Some(Cell::A1)));
    let failure = crate::message(stubborn);
    assert!(failure.contains("board=1x2 ") || failure.contains("board=2x1 "), "{failure}");
}

/// Places with the number of games that it has seen, and never forgets them.
struct Places<F>(F, u64);

impl<F: Fn(&Rules, u64) -> Result<Layout, FillError> + Send + Sync> Placer for Places<F> {
    fn place(&mut self, rules: &Rules, _dice: &mut Dice) -> Result<Layout, FillError> {
        self.0(rules, self.1)
    }

    fn game_over(&mut self, _debrief: &Debrief<'_>) {
        self.1 += 1;
    }
}

#[test]
fn a_faulty_placer_is_caught() {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let check = |place: fn(&Rules, u64) -> _| small().check_placer(|| Places(place, 0));
    assert_says(check(|_, _| Ok("A1".parse().unwrap())), "is not legal");
    assert_says(check(|_, _| Err(FillError::Impossible)), "the fleet fits");
    assert_says(check(|_, _| Err(FillError::GaveUp)), "declined every fleet");
    assert_says(check(|rules, games| Layout::random(rules, &mut Dice::new(games))), "new_match");
    assert_says(
        check(|rules, _| {
            Layout::random(rules, &mut Dice::new(CALLS.fetch_add(1, Ordering::Relaxed)))
        }),
        "the same dice",
    );
}
