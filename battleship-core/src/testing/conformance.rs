use core::cell::Cell;

use proptest::prelude::*;

use super::placer_trial::placer_trials;
use super::rules::{presets, rules};
use super::runner::{Failure, ensure, run};
use super::shooter_trial::shooter_trials;
use crate::strategy::{Placer, Shooter};
use crate::vocabulary::Rules;

/// Checks that a [`Shooter`] or [`Placer`] keeps its trait's promises. The cases are the same on
/// every run, whatever `PROPTEST_` variables are set, and a failure is shrunk before it is reported.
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
    /// A suite of 64 cases, under the [`presets`] and any other [`rules`](super::rules()).
    pub fn new() -> Self {
        Self { cases: 64, rules: prop_oneof![3 => rules(), 1 => presets()].sboxed() }
    }

    /// Sets the number of cases, which is at least one. A shooter plays four games in each.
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
    /// Unless it fires only legal shots and volleys until the fleet sinks, even when some are taken
    /// back or fired for it, before and after it learns from finished games; its plan is legal and
    /// starts with its next shot; the same seed and finished games give the same shots; and after
    /// `new_match` and `new_game` a used shooter fires as a new one with that seed does.
    pub fn check_shooter<S: Shooter>(&self, build: impl Fn(u64) -> S) -> Result<(), Failure> {
        run(self.cases, &shooter_trials(self.rules.clone()), |trial| trial.check(&build))
    }

    /// Checks the placers that `build` makes. One may decline some rules with an error.
    ///
    /// # Errors
    /// Unless all its layouts are legal, before and after it learns from finished games; the same
    /// dice and finished games give the same layout, from another placer or after `new_match`; it
    /// never calls a fleet impossible that fits; and it places at least one fleet.
    pub fn check_placer<P: Placer>(&self, build: impl Fn() -> P) -> Result<(), Failure> {
        let has_placed = Cell::new(false);
        run(self.cases, &placer_trials(self.rules.clone()), |trial| {
            if trial.check(&build)? {
                has_placed.set(true);
            }
            Ok(())
        })?;
        ensure(has_placed.get(), "it declined every fleet").map_err(Failure)
    }
}
