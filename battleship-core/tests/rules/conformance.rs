use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use battleship_core::testing::{Conformance, Failure, rules_within};
use battleship_core::{
    Cell, CellSet, Debrief, Dice, FillError, Layout, Placer, PlacerKind, Preset, Random, Rules,
    Shooter, ShooterKind, View,
};
use proptest::strategy::Just;

use crate::shooters::SMALL_BUDGET;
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
                .check_shooter(|seed| kind.build_within(seed, SMALL_BUDGET))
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

#[test]
fn a_panic_is_a_failure() {
    let overreaches = |view: &View| Some(view.untried().iter().nth(1).expect("no second cell"));
    assert_says(small().check_shooter(|_| Shoots(overreaches)), "it panicked: no second cell");
}

#[test]
fn the_suite_runs_whatever_proptest_is_told() {
    for (name, value) in [("PROPTEST_TIMEOUT", "1"), ("PROPTEST_FORK", "true")] {
        let mut this_program = Command::new(std::env::current_exe().unwrap());
        let tests = ["a_failure_is_shrunk", "a_sound_learner_passes"];
        let output = this_program.args(tests).env(name, value).output().unwrap();
        let output = String::from_utf8_lossy(&output.stdout);
        assert!(output.contains("2 passed; 0 failed"), "with {name}: {output}");
    }
}

/// Fires in reading order, and calls its volleys as `F` does.
struct Volleys<F>(F);

impl<F: Fn(&View, usize) -> Vec<Cell> + Send + Sync> Shooter for Volleys<F> {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        view.untried().first()
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        self.0(view, count)
    }
}

#[test]
fn a_faulty_volley_is_caught() {
    let check = |volley: fn(&View, usize) -> _| small().check_shooter(|_| Volleys(volley));
    assert_eq!(check(|view, count| view.untried().iter().take(count).collect()), Ok(()));
    assert_says(check(|view, _| view.untried().iter().take(2).collect()), "is not 3 different");
    let repeats = |view: &View, count| {
        view.untried().iter().take(count).filter_map(|_| view.untried().first()).collect()
    };
    assert_says(check(repeats), "different untried cells");
}

/// Takes its cells from a queue, which it plans by: asking it for a shot changes its next one.
struct Queue(Vec<Cell>);

impl Shooter for Queue {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        let cell = self.plan(view).first().copied()?;
        self.0.remove(0);
        Some(cell)
    }

    fn plan(&mut self, view: &View) -> &[Cell] {
        self.0.retain(|&cell| view.is_untried(cell));
        if self.0.is_empty() {
            self.0.extend(view.untried());
        }
        &self.0
    }

    fn new_game(&mut self, _seed: u64) {
        self.0.clear();
    }
}

#[test]
fn a_shooter_that_knows_nothing_of_volleys_passes() {
    assert_eq!(small().check_shooter(|_| Queue(Vec::new())), Ok(()));
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    RepeatsItself,
    NeverForgets,
    LearnsAtRandom,
    ExpectsASinking,
}

/// Fires first where it last saw ships.
struct Learner {
    flaw: Flaw,
    seen: CellSet,
}

impl Shooter for Learner {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        let hopes = self.seen & view.untried();
        let hopes = if self.flaw == Flaw::RepeatsItself { self.seen } else { hopes };
        hopes.first().or(view.untried().first())
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        self.seen = debrief.opponent_layout().map_or(CellSet::new(), Layout::cells);
        let view = debrief.view();
        let incoming = debrief.incoming();
        if self.flaw == Flaw::LearnsAtRandom {
            let mut dice = Dice::new(GAMES.fetch_add(1, Ordering::Relaxed));
            self.seen = dice.pick(view.rules().board().cells()).into_iter().collect();
        }
        if self.flaw == Flaw::ExpectsASinking && view.score().is_none() {
            assert!(view.is_fleet_sunk() || incoming.is_fleet_sunk(), "nothing sank");
        }
    }

    fn new_match(&mut self) {
        if self.flaw != Flaw::NeverForgets {
            self.seen = CellSet::new();
        }
    }
}

fn check_learner(flaw: Flaw) -> Result<(), Failure> {
    small().check_shooter(|_| Learner { flaw, seen: CellSet::new() })
}

#[test]
fn a_sound_learner_passes() {
    assert_eq!(check_learner(Flaw::None), Ok(()));
    assert_eq!(small().check_placer(|| PlacerKind::Evasive.build()), Ok(()));
}

#[test]
fn a_shooter_that_learns_wrongly_is_caught() {
    assert_says(check_learner(Flaw::RepeatsItself), "once it had learnt from finished games, ");
    assert_says(check_learner(Flaw::NeverForgets), "after new_match");
    assert_says(check_learner(Flaw::LearnsAtRandom), "the same seed and finished games");
    assert_says(check_learner(Flaw::ExpectsASinking), "nothing sank");
}

/// Places with the number of games that it has seen.
struct Places<F> {
    place: F,
    games: u64,
    forgets: bool,
}

impl<F: Fn(&Rules, u64) -> Result<Layout, FillError> + Send + Sync> Placer for Places<F> {
    fn place(&mut self, rules: &Rules, _dice: &mut Dice) -> Result<Layout, FillError> {
        (self.place)(rules, self.games)
    }

    fn game_over(&mut self, _debrief: &Debrief<'_>) {
        self.games += 1;
    }

    fn new_match(&mut self) {
        if self.forgets {
            self.games = 0;
        }
    }
}

#[test]
fn a_faulty_placer_is_caught() {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let check = |place: fn(&Rules, u64) -> _| {
        small().check_placer(|| Places { place, games: 0, forgets: false })
    };
    assert_says(check(|_, _| Ok("A1".parse().unwrap())), "is not legal");
    assert_says(check(|_, _| Err(FillError::Impossible)), "the fleet fits");
    assert_says(check(|_, _| Err(FillError::GaveUp)), "declined every fleet");
    assert_says(check(|rules, games| Layout::random(rules, &mut Dice::new(games))), "new_match");
    assert_says(
        check(|rules, _| {
            Layout::random(rules, &mut Dice::new(CALLS.fetch_add(1, Ordering::Relaxed)))
        }),
        "the same dice gave",
    );
    let random = |rules: &Rules, seed| Layout::random(rules, &mut Dice::new(seed));
    let spoilt_by_a_match = |rules: &Rules, games| match games {
        0..3 => random(rules, 0),
        _ => Ok("Z26".parse().unwrap()),
    };
    assert_says(
        small().check_placer(|| Places { place: spoilt_by_a_match, games: 0, forgets: true }),
        "after learning",
    );
    let learns_differently = || {
        let quirk = CALLS.fetch_add(1, Ordering::Relaxed);
        let place = move |rules: &Rules, games| random(rules, games * quirk);
        Places { place, games: 0, forgets: true }
    };
    assert_says(small().check_placer(learns_differently), "the same dice and finished games");
}
