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

/// How a built-in player fires.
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
        let (shooter_name, placer_name) = match text.split_once('+') {
            Some((shooter, placer)) => (shooter, Some(placer)),
            None => (text, None),
        };
        let (level, aim) = look_up_shooter(shooter_name)?;
        let placer = match placer_name {
            Some(name) => name.parse()?,
            None => level.map_or(PlacerKind::Uniform, Level::placer),
        };
        Ok(Self { level, aim, placer, names_placer: placer_name.is_some() })
    }
}

/// The shooter, spy or level with this name.
fn look_up_shooter(name: &str) -> Result<(Option<Level>, Aim), UnknownName> {
    let shooters = ShooterKind::ALL.iter().map(|&kind| (kind.name(), (None, Aim::Fair(kind))));
    let spies = Spy::ALL.iter().map(|&spy| (spy.name(), (None, Aim::Peeking(spy))));
    let levels =
        Level::ALL.iter().map(|&level| (level.name(), (Some(level), Aim::Fair(level.shooter()))));
    UnknownName::look_up("shooter", name, shooters.chain(spies).chain(levels))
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
