use core::fmt;
use core::str::FromStr;

use super::{Level, PlacerKind, ShooterKind, Spy};
use crate::text::UnknownName;

/// A built-in player as its name gives it: `LEVEL` or `SHOOTER`, and then perhaps `+PLACER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BotKind {
    pub(crate) level: Option<Level>,
    pub(crate) aim: Aim,
    pub(crate) placer: PlacerKind,
    /// Whether the name gives the placer, or leaves it to the level or the default.
    pub(crate) names_placer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Fair(ShooterKind),
    Peeking(Spy),
}

impl Aim {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Fair(shooter) => shooter.name(),
            Self::Peeking(spy) => spy.name(),
        }
    }

    pub(crate) const fn description(self) -> &'static str {
        match self {
            Self::Fair(shooter) => shooter.description(),
            Self::Peeking(spy) => spy.description(),
        }
    }
}

impl FromStr for BotKind {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (shooter, placer) = text.split_once('+').map_or((text, None), |(a, b)| (a, Some(b)));
        let fair = ShooterKind::ALL.iter().copied().map(Aim::Fair);
        let aims = fair.chain(Spy::ALL.iter().copied().map(Aim::Peeking));
        let levels = Level::ALL.iter().map(|&it| (it.name(), (Some(it), Aim::Fair(it.shooter()))));
        let choices = aims.map(|aim| (aim.name(), (None, aim))).chain(levels);
        let (level, aim) = UnknownName::look_up("shooter", shooter, choices)?;
        let usual = level.map_or(PlacerKind::Uniform, Level::placer);
        let names_placer = placer.is_some();
        Ok(Self { level, aim, placer: placer.map_or(Ok(usual), str::parse)?, names_placer })
    }
}

/// Names the parts and not the level, which may stand for others in a later version.
impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.placer {
            PlacerKind::Uniform if !self.names_placer => f.write_str(self.aim.name()),
            placer => write!(f, "{}+{placer}", self.aim.name()),
        }
    }
}
