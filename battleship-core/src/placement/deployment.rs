use alloc::string::String;

use super::Footprints;
use crate::dice::Dice;
use crate::vocabulary::{
    Board, Cell, EMPTY_SLOTS, Layout, Player, Position, Rules, Ship, ShipId, Slots,
};

/// A fleet with any number of its ships placed, all of them legally.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deployment {
    /// A ship that is not placed has [`Position::FILLER`], so that equal fleets compare equal.
    slots: Slots,
    placed: u32,
}

impl Deployment {
    pub(crate) const EMPTY: Self = Self { slots: EMPTY_SLOTS, placed: 0 };

    /// A whole fleet from a position for each ship.
    pub(crate) fn of(rules: &Rules, positions: &[Position]) -> Result<Self, PlaceError> {
        let (expected, found) = (rules.ships().len(), positions.len());
        if expected != found {
            return Err(PlaceError::ShipCount { expected, found });
        }
        let mut fleet = Self::EMPTY;
        for (ship, &position) in rules.ships().iter().zip(positions) {
            fleet.check(rules, ship, position)?;
            fleet.set(ship.id(), position);
        }
        Ok(fleet)
    }

    /// Becomes `layout` if the rules allow it, or changes nothing.
    #[inline]
    pub(crate) fn adopt(&mut self, rules: &Rules, layout: &Layout) -> Result<(), PlaceError> {
        let (ships, positions) = (rules.ships(), layout.positions());
        let suits = |(ship, at): (&Ship, &Position)| {
            rules.board().contains(at.end()) && at.length() == ship.length()
        };
        // No layout overlaps itself, so where ships may touch each can be checked alone.
        if rules.touching()
            && ships.len() == positions.len()
            && ships.iter().zip(positions).all(suits)
        {
            *self = Self { slots: *layout.slots(), placed: rules.all_ships() };
        } else {
            *self = Self::of(rules, positions)?;
        }
        Ok(())
    }

    /// Drops the whole fleet until no ships clash, `tries` times at most. None may be placed yet.
    #[inline]
    pub(super) fn drop_all(
        &mut self,
        rules: &Rules,
        footprints: &Footprints,
        dice: &mut Dice,
        tries: u32,
    ) -> bool {
        let is_placed = (0..tries).any(|_| footprints.drop_fleet(dice, &mut self.slots));
        if is_placed {
            self.placed = rules.all_ships();
        } else {
            *self = Self::EMPTY;
        }
        is_placed
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.placed == 0
    }

    /// The fleet as a layout. Every ship must be placed.
    #[inline]
    pub(crate) fn into_layout(self, rules: &Rules) -> Layout {
        debug_assert!(self.first_unplaced(rules).is_none());
        Layout::from_slots(self.slots, rules.ships().len())
    }

    #[inline]
    pub(crate) fn position(&self, ship: ShipId) -> Option<Position> {
        (self.placed & ship.bit() != 0).then(|| self.slots[ship.index()])
    }

    /// Each ship's position, which means nothing unless it is placed.
    #[inline]
    pub(crate) fn slots(&self) -> &Slots {
        &self.slots
    }

    /// The ships that are placed, in fleet order.
    #[inline]
    pub(crate) fn placed(&self) -> impl Iterator<Item = (ShipId, Position)> + Clone {
        let slots_in_use = (u32::BITS - self.placed.leading_zeros()) as usize;
        (0..slots_in_use).map(ShipId::at).filter_map(|ship| Some((ship, self.position(ship)?)))
    }

    #[inline]
    pub(crate) fn unplaced<'a>(
        &self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = &'a Ship> + use<'a> {
        let placed = self.placed;
        rules.ships().iter().filter(move |ship| placed & ship.id().bit() == 0)
    }

    pub(crate) fn first_unplaced<'a>(&self, rules: &'a Rules) -> Option<&'a Ship> {
        self.unplaced(rules).next()
    }

    #[inline(never)]
    pub(crate) fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        // No early exit: which ship it is would be a coin toss for the branch predictor.
        let slots_in_use = (u32::BITS - self.placed.leading_zeros()) as usize;
        let slots = self.slots[..slots_in_use].iter().rev();
        let covering = slots.fold(0, |ships, at| ships << 1 | u32::from(at.contains(cell)));
        ShipId::new((covering & self.placed).trailing_zeros() as usize)
    }

    /// The first other ship that would be within `distance` of `ship` at `position`.
    #[inline]
    pub(crate) fn neighbor(
        &self,
        ship: ShipId,
        position: Position,
        distance: usize,
    ) -> Option<ShipId> {
        let is_near =
            |&(other, at): &(ShipId, Position)| other != ship && at.is_within(distance, position);
        self.placed().find(is_near).map(|(other, _)| other)
    }

    /// Whether `ship` may lie at `position`, wherever it lies now.
    #[inline]
    pub(crate) fn check(
        &self,
        rules: &Rules,
        ship: &Ship,
        position: Position,
    ) -> Result<(), PlaceError> {
        if rules.board().contains(position.end())
            && position.length() == ship.length()
            && self.neighbor(ship.id(), position, rules.gap()).is_none()
        {
            Ok(())
        } else {
            Err(self.refusal(rules, ship, position))
        }
    }

    #[cold]
    fn refusal(&self, rules: &Rules, ship: &Ship, position: Position) -> PlaceError {
        let (name, board, length) = (ship.name().into(), rules.board(), ship.length());
        let clash = |distance| {
            let other = self.neighbor(ship.id(), position, distance)?;
            let cell = position.meets(distance, self.position(other)?)?;
            Some((String::from(rules.ship(other)?.name()), cell))
        };
        let has_its_length = position.length() == length;
        match (clash(0), clash(rules.gap())) {
            _ if !board.contains(position.end()) => {
                PlaceError::OffBoard { ship: name, position, board }
            }
            (Some((other, cell)), _) if has_its_length => {
                PlaceError::Overlap { ship: name, position, other, cell }
            }
            (_, Some((other, cell))) if has_its_length => {
                PlaceError::Touching { ship: name, position, other, cell }
            }
            _ => PlaceError::WrongLength { ship: name, position, length },
        }
    }

    /// Places or moves `ship`. The caller knows that `position` is legal.
    #[inline]
    pub(crate) fn set(&mut self, ship: ShipId, position: Position) {
        self.slots[ship.index()] = position;
        self.placed |= ship.bit();
    }

    pub(crate) fn remove(&mut self, ship: ShipId) -> Option<Position> {
        let position = self.position(ship)?;
        self.slots[ship.index()] = Position::FILLER;
        self.placed &= !ship.bit();
        Some(position)
    }
}

/// Why a ship can't be placed, moved or removed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Part of the ship would be off the board.
    #[error("the {ship} at {position} runs off the board, which ends at {}", board.last_cell())]
    OffBoard {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The board.
        board: Board,
    },
    /// The position is not as long as the ship.
    #[error("the {ship} has length {length}, but {position} has length {}", position.length())]
    WrongLength {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The ship's own length.
        length: usize,
    },
    /// The ship would share a cell with another.
    #[error("the {ship} at {position} overlaps the {other} at {cell}")]
    Overlap {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The name of the ship in the way.
        other: String,
        /// The first cell that they would share.
        cell: Cell,
    },
    /// The ship would touch another, and the rules forbid it.
    #[error("the {ship} at {position} touches the {other} at {cell}, and ships may not touch")]
    Touching {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The name of the ship in the way.
        other: String,
        /// The first cell of that ship which it would touch.
        cell: Cell,
    },
    /// A layout has too few or too many ships.
    #[error("the fleet needs a position for each ship: {expected}, not {found}")]
    ShipCount {
        /// The number of ships in the rules.
        expected: usize,
        /// The number of positions given.
        found: usize,
    },
    /// The fleet has no ship with this id.
    #[error("the fleet has no ship number {}", .0.index() + 1)]
    NoSuchShip(ShipId),
    /// This player has no fleet, as the game is solo.
    #[error("{0} has no fleet in a solo game")]
    NoFleet(Player),
    /// Play has started.
    #[error("ships can't be moved once play has started")]
    AlreadyStarted,
}
