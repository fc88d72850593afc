use alloc::format;
use alloc::string::{String, ToString};
use core::cell::Cell;
use core::fmt;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};

use super::trial::trials;
use super::{presets, rules};
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::{Debrief, Placer, Shooter};
use crate::vocabulary::{Layout, Player, Rules};

/// Checks that a [`Shooter`] or [`Placer`] keeps its trait's promises. The cases are the same on
/// every run, and a failure is shrunk before it is reported.
///
/// ```
/// use battleship_core::testing::{Conformance, rules_within};
/// use battleship_core::{Cell, Shooter, View};
///
/// struct Stubborn;
///
/// impl Shooter for Stubborn {
///     fn shoot(&mut self, _view: &View) -> Option<Cell> {
///         Some(Cell::A1)
///     }
/// }
///
/// let suite = Conformance::new().cases(20).rules(rules_within(6, 3));
/// let failure = suite.check_shooter(|_seed| Stubborn).unwrap_err();
/// assert!(failure.to_string().contains("A1 has already been fired at"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Conformance {
    cases: u32,
    rules: SBoxedStrategy<Rules>,
}

impl Default for Conformance {
    fn default() -> Self {
        Self::new()
    }
}

impl Conformance {
    const MOST_SHRINKS: u32 = 4096;

    /// A suite of 64 cases, under the [`presets`] and any other [`rules`](super::rules()).
    pub fn new() -> Self {
        Self { cases: 64, rules: prop_oneof![3 => rules(), 1 => presets()].sboxed() }
    }

    /// Sets the number of cases, which is at least one. A shooter plays two games in each.
    pub fn cases(self, cases: u32) -> Self {
        Self { cases: cases.max(1), ..self }
    }

    /// Sets where the rules come from, for a strategy that is slow or is made for some rules only.
    pub fn rules(self, rules: impl Strategy<Value = Rules> + Send + Sync + 'static) -> Self {
        Self { rules: rules.sboxed(), ..self }
    }

    /// Checks the shooters that `build` makes from a seed.
    ///
    /// # Errors
    /// Unless it fires only legal shots until the fleet sinks, even when some are taken back or
    /// fired for it; its plan is legal and starts with its next shot; and after `new_match` and
    /// `new_game` a used shooter fires as a new one with that seed does.
    pub fn check_shooter<S: Shooter>(&self, build: impl Fn(u64) -> S) -> Result<(), Failure> {
        self.run(&trials(self.rules.clone()), |trial| trial.check(&build))
    }

    /// Checks the placers that `build` makes. One may decline some rules with an error.
    ///
    /// # Errors
    /// Unless all its layouts are legal, before and after it learns from a game; the same dice give
    /// the same layout, from another placer or after `new_match`; it never calls a fleet impossible
    /// that fits; and it places at least one fleet.
    pub fn check_placer<P: Placer>(&self, build: impl Fn() -> P) -> Result<(), Failure> {
        let has_placed = Cell::new(false);
        self.run(&(super::games(self.rules.clone()), any::<u64>()), |(game, seed)| {
            let place = |placer: &mut P| legal_or_declined(placer, game.rules(), seed);
            let [view, incoming] = Player::ALL.map(|it| game.view(it));
            let layout = game.layout(Player::Two);
            let (mut placer, mut twin) = (build(), build());

            let first = place(&mut placer)?;
            ensure(place(&mut twin)? == first, "the same dice gave two different layouts")?;
            for placer in [&mut placer, &mut twin] {
                placer.game_over(&Debrief::new(false, view, incoming, layout.as_ref()));
            }
            let is_same = place(&mut placer)? == place(&mut twin)?;
            ensure(is_same, "the same dice and the same past game gave two different layouts")?;
            placer.new_match();
            has_placed.set(has_placed.get() || first.is_some());
            ensure(place(&mut placer)? == first, "new_match did not make it as good as new")
        })?;
        ensure(has_placed.get(), "it declined every fleet").map_err(Failure)
    }

    fn run<S: Strategy>(
        &self,
        cases: &S,
        check: impl Fn(S::Value) -> Result<(), String>,
    ) -> Result<(), Failure> {
        let config = Config {
            cases: self.cases,
            max_shrink_iters: Self::MOST_SHRINKS,
            failure_persistence: None,
            ..Config::default()
        };
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
            .run(cases, |case| check(case).map_err(TestCaseError::fail))
            .map_err(|error| match error {
                TestError::Fail(reason, case) => Failure(format!("{reason}\nin {case:#?}")),
                TestError::Abort(reason) => Failure(format!("no case could be made: {reason}")),
            })
    }
}

pub(super) fn ensure(holds: bool, complaint: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint.to_string()) }
}

/// Places a fleet that is known to fit.
fn legal_or_declined(
    placer: &mut impl Placer,
    rules: &Rules,
    seed: u64,
) -> Result<Option<Layout>, String> {
    match placer.place(rules, &mut Dice::new(seed)) {
        Ok(layout) => Layout::new(rules, layout.positions())
            .map(Some)
            .map_err(|error| format!("its layout {layout} is not legal: {error}")),
        Err(FillError::Unsuitable(_) | FillError::GaveUp) => Ok(None),
        Err(error) => Err(format!("the fleet fits, and yet it says: {error}")),
    }
}

/// The promise that a strategy broke, and the smallest case found that shows it. `Debug` prints the
/// same text as `Display`, so it reads well from `unwrap` or `?` in a test.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
