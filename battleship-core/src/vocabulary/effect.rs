use super::{Ship, ShipId};

/// What a shot did, as far as the rules reveal it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Open water.
    Miss,
    /// A hit, with its ship under [`Reveal::Hit`](crate::Reveal::Hit).
    Hit(Option<ShipId>),
    /// The hit that sank this ship.
    Sunk(ShipId),
    /// The hit that sank a ship, under [`Reveal::Sinking`](crate::Reveal::Sinking).
    SunkUnnamed,
}

impl Effect {
    /// Whether a ship was hit, sunk or not.
    #[inline]
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }

    /// Whether a sinking was told, with or without its ship.
    #[inline]
    pub const fn is_sinking(self) -> bool {
        matches!(self, Self::Sunk(_) | Self::SunkUnnamed)
    }

    /// The ship that was named, if one was.
    #[inline]
    pub const fn ship(self) -> Option<ShipId> {
        match self {
            Self::Miss | Self::SunkUnnamed => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }

    /// `miss`, `hit` or `sunk`.
    pub const fn word(self) -> &'static str {
        self.outcome().word()
    }

    pub(crate) const fn outcome(self) -> Outcome {
        match self {
            Self::Miss => Outcome::Miss,
            Self::Hit(_) => Outcome::Hit,
            Self::Sunk(_) | Self::SunkUnnamed => Outcome::Sunk,
        }
    }
}

/// What a shot did, whatever the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    Miss,
    Hit,
    Sunk,
}

impl Outcome {
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        }
    }

    /// The effect that tells this outcome and names `ship`. A miss names none.
    pub(crate) fn on(self, ship: Option<&Ship>) -> Effect {
        match self {
            Self::Miss => Effect::Miss,
            Self::Hit => Effect::Hit(ship.map(Ship::id)),
            Self::Sunk => ship.map_or(Effect::SunkUnnamed, |ship| Effect::Sunk(ship.id())),
        }
    }
}

/// An [`Effect`] in one byte: its kind, plus its ship's index if it has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct EffectCode(u8);

impl EffectCode {
    const SHIPS: u8 = Ship::MAX_IN_FLEET as u8;
    const MISS: u8 = 0;
    const HIT: u8 = 1;
    const SUNK_UNNAMED: u8 = 2;
    const NAMED_HIT: u8 = Self::SHIPS;
    const SUNK: u8 = 2 * Self::SHIPS;

    #[inline]
    pub(crate) const fn of(effect: Effect) -> Self {
        Self(match effect {
            Effect::Miss => Self::MISS,
            Effect::Hit(None) => Self::HIT,
            Effect::SunkUnnamed => Self::SUNK_UNNAMED,
            Effect::Hit(Some(ship)) => Self::NAMED_HIT + ship.index() as u8,
            Effect::Sunk(ship) => Self::SUNK + ship.index() as u8,
        })
    }

    #[inline]
    pub(crate) const fn is_hit(self) -> bool {
        self.0 != Self::MISS
    }

    #[inline]
    pub(crate) const fn effect(self) -> Effect {
        let ship = ShipId::at((self.0 % Self::SHIPS) as usize);
        match self.0 {
            Self::MISS => Effect::Miss,
            Self::HIT => Effect::Hit(None),
            Self::SUNK_UNNAMED => Effect::SunkUnnamed,
            Self::SUNK.. => Effect::Sunk(ship),
            _ => Effect::Hit(Some(ship)),
        }
    }
}
