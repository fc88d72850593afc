use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Checked, First, Reveal, Rules, RulesError, Scoring, Settings, Turns};
use crate::vocabulary::{Board, Ship, ShipId};

/// Rules being changed, made by [`Rules::to_builder`] and checked by [`build`](Self::build).
///
/// ```
/// use battleship_core::{Rules, Turns};
///
/// let rules = Rules::standard()
///     .to_builder()
///     .fleet([("galleon", 4), ("sloop", 2)])
///     .turns(Turns::Salvo)
///     .build()?;
/// assert_eq!(rules.fleet_cells(), 6);
/// # Ok::<(), battleship_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    settings: Settings,
    ships: Vec<(String, usize)>,
}

impl RulesBuilder {
    /// A builder with no ships yet.
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ships: Vec::new() }
    }

    /// Sets the size of each side's board.
    pub fn board(mut self, board: Board) -> Self {
        self.settings.board = board;
        self
    }

    /// Sets the fleet from names and lengths.
    pub fn fleet(mut self, ships: impl IntoIterator<Item = (impl Into<String>, usize)>) -> Self {
        // One too many is enough for `build` to refuse, even from an endless iterator.
        let ships = ships.into_iter().take(Ship::MAX_IN_FLEET + 1);
        self.ships = ships.map(|(name, length)| (name.into(), length)).collect();
        self
    }

    /// Sets the fleet from lengths alone, naming the ships `ship1`, `ship2` and so on.
    pub fn fleet_of_lengths(self, lengths: impl IntoIterator<Item = usize>) -> Self {
        self.fleet((0..).map(default_name).zip(lengths))
    }

    /// Sets whether ships may touch.
    pub fn touching(mut self, touching: bool) -> Self {
        self.settings.touching = touching;
        self
    }

    /// Sets how much a shooter is told.
    pub fn reveal(mut self, reveal: Reveal) -> Self {
        self.settings.reveal = reveal;
        self
    }

    /// Sets how long a turn lasts.
    pub fn turns(mut self, turns: Turns) -> Self {
        self.settings.turns = turns;
        self
    }

    /// Sets whether all of a turn's cells are called before any result is told.
    pub fn volleys(mut self, volleys: bool) -> Self {
        self.settings.volley = volleys;
        self
    }

    /// Sets how points are kept; `None` turns them off.
    pub fn scoring(mut self, scoring: Option<Scoring>) -> Self {
        self.settings.scoring = scoring;
        self
    }

    /// Sets who fires first.
    pub fn first(mut self, first: First) -> Self {
        self.settings.first = first;
        self
    }

    /// Sets whether player 1 fires alone, at player 2's fleet.
    pub fn solo(mut self, solo: bool) -> Self {
        self.settings.solo = solo;
        self
    }

    /// Checks the rules.
    ///
    /// # Errors
    /// If the fleet has no ships or more than 32, a name is invalid or used twice, or a ship or
    /// the fleet's area is too large for the board; or if there are volleys and a streak.
    pub fn build(self) -> Result<Rules, RulesError> {
        if !(1..=Ship::MAX_IN_FLEET).contains(&self.ships.len()) {
            return Err(RulesError::ShipCount);
        }
        if self.settings.volley && self.settings.turns.is_streak() {
            return Err(RulesError::VolleyWithStreak);
        }
        let board = self.settings.board;
        let mut ships: Vec<Ship> = Vec::with_capacity(self.ships.len());
        for (index, &(ref name, length)) in self.ships.iter().enumerate() {
            let ship = Ship::new(ShipId::at(index), name, length)
                .ok_or_else(|| RulesError::InvalidShipName(name.as_str().into()))?;
            if ships.iter().any(|earlier| earlier.name() == ship.name()) {
                return Err(RulesError::RepeatedShipName(ship.name().into()));
            }
            if board.positions(length).len() == 0 {
                return Err(RulesError::ShipLength { ship: ship.name().into(), length, board });
            }
            ships.push(ship);
        }
        check_area(&ships, self.settings)?;
        Ok(Rules(Arc::new(Checked::new(self.settings, ships.into()))))
    }
}

pub(super) fn default_name(index: usize) -> String {
    format!("ship{}", index + 1)
}

fn check_area(
    ships: &[Ship],
    Settings { board, touching, .. }: Settings,
) -> Result<(), RulesError> {
    let cells = ships.iter().map(Ship::length).sum();
    if cells > board.area() {
        return Err(RulesError::FleetTooLarge { cells, board });
    }
    // Count each ship with the water to its right and below it, on a board one larger each way.
    let with_margins = 2 * (cells + ships.len());
    if !touching && with_margins > (board.width() + 1) * (board.height() + 1) {
        return Err(RulesError::NoRoomToKeepApart(board));
    }
    Ok(())
}
