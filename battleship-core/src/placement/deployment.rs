use alloc::string::String;
use alloc::vec::Vec;

use super::PlaceError;
use crate::vocabulary::{Cell, EMPTY_SLOTS, Layout, Position, Rules, Ship, ShipId, Slots};

/// A fleet with any number of its ships placed, all of them legally.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deployment {
    /// The positions up to the last ship that is placed. A ship that is not placed has
    /// [`Position::FILLER`], so that equal fleets compare equal.
    layout: Layout,
    /// A bit for each ship that is placed.
    placed: u32,
}

impl Deployment {
    pub(crate) const EMPTY: Self = Self { layout: Layout::from_slots(EMPTY_SLOTS, 0), placed: 0 };

    /// A whole fleet from a position for each ship, in any order.
    pub(crate) fn of(rules: &Rules, positions: &[Position]) -> Result<Self, PlaceError> {
        let expected = rules.ships().len();
        if positions.len() != expected {
            return Err(PlaceError::ShipCount { expected, found: positions.len() });
        }
        Self::in_order(rules, positions)
            .or_else(|_| Self::in_order(rules, &match_by_length(rules.ships(), positions)))
    }

    /// A whole fleet in which the first ship has the first position, and so on.
    fn in_order(rules: &Rules, positions: &[Position]) -> Result<Self, PlaceError> {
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
        let ships = rules.ships();
        let positions = layout.positions();
        let suits = |(ship, at): (&Ship, &Position)| {
            rules.board().contains(at.end()) && at.length() == ship.length()
        };
        // No layout overlaps itself, so where ships may touch each can be checked alone.
        if rules.touching()
            && ships.len() == positions.len()
            && ships.iter().zip(positions).all(suits)
        {
            *self = Self { layout: layout.clone(), placed: rules.all_ships() };
        } else {
            *self = Self::of(rules, positions)?;
        }
        Ok(())
    }

    /// Lets `fill` place every ship of an empty fleet. If it says that it failed, none is placed.
    #[inline]
    pub(super) fn place_all(
        &mut self,
        rules: &Rules,
        fill: impl FnOnce(&mut Slots) -> bool,
    ) -> bool {
        let is_placed = fill(self.layout.slots_mut());
        if is_placed {
            self.mark_placed(rules.all_ships());
        } else {
            *self = Self::EMPTY;
        }
        is_placed
    }

    #[inline]
    fn mark_placed(&mut self, ships: u32) {
        self.placed = ships;
        self.layout.set_len((u32::BITS - ships.leading_zeros()) as usize);
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.placed == 0
    }

    /// The fleet as a layout. Every ship must be placed.
    #[inline]
    pub(crate) fn into_layout(self, rules: &Rules) -> Layout {
        debug_assert_eq!(self.placed, rules.all_ships());
        self.layout
    }

    /// The fleet as a layout, if every ship is placed.
    #[inline]
    pub(crate) fn layout(&self, rules: &Rules) -> Option<&Layout> {
        (self.placed == rules.all_ships()).then_some(&self.layout)
    }

    #[inline]
    pub(crate) fn position(&self, ship: ShipId) -> Option<Position> {
        (self.placed & ship.bit() != 0).then(|| self.slots()[ship.index()])
    }

    /// Each ship's position, which means nothing unless it is placed.
    #[inline]
    pub(crate) fn slots(&self) -> &Slots {
        self.layout.slots()
    }

    /// The ships that are placed, in fleet order.
    #[inline]
    pub(crate) fn placed(&self) -> impl Iterator<Item = (ShipId, Position)> + Clone {
        (0..self.layout.positions().len())
            .map(ShipId::at)
            .filter_map(|ship| Some((ship, self.position(ship)?)))
    }

    #[inline]
    pub(crate) fn unplaced<'a>(
        &self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = &'a Ship> + use<'a> {
        let placed = self.placed;
        rules.ships().iter().filter(move |ship| placed & ship.id().bit() == 0)
    }

    #[inline(never)]
    pub(crate) fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        // It tests every ship, because an early exit would often be mispredicted.
        let mut covering = 0;
        for position in self.layout.positions().iter().rev() {
            covering = covering << 1 | u32::from(position.contains(cell));
        }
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

    /// Why `ship` may not lie at `position`, which [`Self::check`] has refused.
    #[cold]
    fn refusal(&self, rules: &Rules, ship: &Ship, position: Position) -> PlaceError {
        let name = ship.name().into();
        if !rules.board().contains(position.end()) {
            return PlaceError::OffBoard { ship: name, position, board: rules.board() };
        }
        let clash = |distance| {
            let other = self.neighbor(ship.id(), position, distance)?;
            let cell = position.meets(distance, self.position(other)?)?;
            Some((String::from(rules.ship(other)?.name()), cell))
        };
        if position.length() == ship.length() {
            if let Some((other, cell)) = clash(0) {
                return PlaceError::Overlap { ship: name, position, other, cell };
            }
            if let Some((other, cell)) = clash(rules.gap()) {
                return PlaceError::Touching { ship: name, position, other, cell };
            }
        }
        PlaceError::WrongLength { ship: name, position, length: ship.length() }
    }

    /// Places or moves `ship`. The caller knows that `position` is legal.
    #[inline]
    pub(crate) fn set(&mut self, ship: ShipId, position: Position) {
        self.layout.slots_mut()[ship.index()] = position;
        self.mark_placed(self.placed | ship.bit());
    }

    pub(crate) fn remove(&mut self, ship: ShipId) -> Option<Position> {
        let position = self.position(ship)?;
        self.layout.slots_mut()[ship.index()] = Position::FILLER;
        self.mark_placed(self.placed & !ship.bit());
        Some(position)
    }
}

/// Puts `positions`, one for each of `ships`, in fleet order: each ship takes the first position
/// of its length that is left.
///
/// Where the lengths are not the fleet's, the order is one with the fewest wrong lengths, so that
/// an error blames a ship that has no position and a position that has no ship.
#[cold]
fn match_by_length(ships: &[Ship], positions: &[Position]) -> Vec<Position> {
    let mut unmatched = positions.to_vec();
    let mut matches = Vec::new();
    for ship in ships {
        let index = unmatched.iter().position(|position| position.length() == ship.length());
        matches.push(index.map(|index| unmatched.remove(index)));
    }
    let as_given = ships.iter().zip(positions);
    let wrong_as_given = as_given.filter(|(ship, at)| ship.length() != at.length()).count();
    if wrong_as_given == unmatched.len() {
        return positions.to_vec();
    }
    matches.into_iter().map(|matched| matched.unwrap_or_else(|| unmatched.remove(0))).collect()
}
