//! How long a turn lasts.

use crate::vocabulary::{Report, Rules, Turns};

/// The most shots in a turn, for a shooter with so many ships afloat. `None` if there is no limit.
#[inline]
pub(crate) fn turn_limit(rules: &Rules, ships_afloat: impl FnOnce() -> u16) -> Option<u16> {
    match rules.turns() {
        _ if rules.is_solo() => None,
        Turns::Single => Some(1),
        Turns::Streak => None,
        Turns::StreakUpTo(limit) => Some(limit.get()),
        Turns::Salvo => Some(ships_afloat()),
    }
}

/// Whether `report` ends a turn that has not reached its limit.
#[inline]
pub(super) fn breaks_streak(rules: &Rules, report: Report) -> bool {
    matches!(rules.turns(), Turns::Streak | Turns::StreakUpTo(_))
        && !rules.is_solo()
        && !report.is_hit()
}
