use alloc::string::String;
use core::fmt;

use super::{Cell, Effect, EffectCode, Outcome, ParseCellError, Rules, Ship};
use crate::text::{self, Excerpt, UnknownName};

/// A shot and what the shooter was told of it.
///
/// It knows its ship by id, so it is three bytes and `Copy`. The text form has the ship's name,
/// which takes the rules:
///
/// ```
/// use battleship_core::{Report, Rules};
///
/// let rules = Rules::classic();
/// let report = Report::parse(&rules, "b7 SUNK Cruiser")?;
/// assert!(report.is_hit());
/// assert_eq!(report.named(&rules).to_string(), "B7 sunk cruiser");
/// # Ok::<(), battleship_core::ParseReportError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed)]
pub struct Report {
    cell: Cell,
    code: EffectCode,
}

impl Report {
    /// Fills the unused room of a view.
    pub(crate) const FILLER: Self = Self::new(Cell::A1, Effect::Miss);

    /// A shot at `cell` that had `effect`.
    #[inline]
    pub const fn new(cell: Cell, effect: Effect) -> Self {
        Self::from_code(cell, EffectCode::of(effect))
    }

    #[inline]
    pub(crate) const fn from_code(cell: Cell, code: EffectCode) -> Self {
        Self { cell, code }
    }

    /// The same effect at another cell.
    #[inline]
    pub(crate) const fn moved_to(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }

    /// The cell that was fired at.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// What the shot did.
    #[inline]
    pub const fn effect(self) -> Effect {
        self.code.effect()
    }

    /// Whether a ship was hit, sunk or not.
    #[inline]
    pub const fn is_hit(self) -> bool {
        self.code.is_hit()
    }

    /// The report with its ship's name, to display. A ship that `rules` lack is called `unknown`.
    pub fn named(self, rules: &Rules) -> NamedReport {
        let name = |ship| rules.ship(ship).map_or("unknown", Ship::name).into();
        let effect = self.effect();
        NamedReport { cell: self.cell(), outcome: effect.outcome(), ship: effect.ship().map(name) }
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Report").field(&self.cell()).field(&self.effect()).finish()
    }
}

/// A [`Report`] as it is written, needing no rules: `B7 miss`, `B7 hit`, `B7 hit cruiser`,
/// `B7 sunk` or `B7 sunk cruiser`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedReport {
    pub(super) cell: Cell,
    pub(super) outcome: Outcome,
    /// Always `None` for a miss.
    pub(super) ship: Option<String>,
}

impl NamedReport {
    /// The cell that was fired at.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// `miss`, `hit` or `sunk`.
    pub const fn word(&self) -> &'static str {
        self.outcome.word()
    }

    /// The ship that was named, if one was.
    pub fn ship(&self) -> Option<&str> {
        self.ship.as_deref()
    }

    /// The same report with its ship's id.
    ///
    /// # Errors
    /// If `rules` have no ship of that name.
    pub fn resolve(&self, rules: &Rules) -> Result<Report, UnknownName> {
        let ship = self.ship().map(|name| rules.ship_named(name)).transpose()?;
        Ok(Report::new(self.cell, self.outcome.on(ship)))
    }
}

impl fmt::Display for NamedReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ship() {
            Some(ship) => text::pad(f, format_args!("{} {} {ship}", self.cell, self.word())),
            None => text::pad(f, format_args!("{} {}", self.cell, self.word())),
        }
    }
}

/// Why text is not a report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseReportError {
    /// It is not a cell followed by a result.
    #[error("{0} is not a report; write a cell and then miss, hit, hit SHIP or sunk SHIP")]
    Malformed(Excerpt),
    /// What comes before the result is not a cell.
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    /// A sinking has no ship, under rules that name it.
    #[error(
        "a sinking names its ship: write `{0} sunk` and then the ship's name, or use reveal=sinking"
    )]
    NoShip(Cell),
    /// Ships that differ could be meant.
    #[error("more than one ship could be meant at {cell}; name one of {choices}")]
    AmbiguousShip {
        /// The cell that was fired at.
        cell: Cell,
        /// Their names, with commas between.
        choices: String,
    },
    /// The rules have no such ship.
    #[error(transparent)]
    UnknownShip(#[from] UnknownName),
}
