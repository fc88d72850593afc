use core::fmt;

use super::{Cell, CellSet, Position, Ship, ShipId};
use crate::text;

/// Where a whole fleet lies: from 1 to 32 positions in fleet order, none overlapping another.
///
/// ```text
///    1 2 3 4
/// A  a a a .      A1-A3 B4-C4
/// B  . . . b
/// C  . . . b
/// ```
///
/// ```
/// use battleship_core::{Dice, Layout, Rules};
///
/// let rules: Rules = "board=4x3 fleet=3,2".parse()?;
/// let by_hand = Layout::parse(&rules, "A1-A3 B4-C4")?;
/// assert_eq!(by_hand.cells().len(), 5);
///
/// let at_random = Layout::random(&rules, &mut Dice::new(7))?;
/// assert_eq!(at_random, at_random.to_string().parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Layout {
    /// Slots past `len` hold [`Position::FILLER`].
    slots: Slots,
    len: u8,
}

pub(crate) type Slots = [Position; Ship::MAX_IN_FLEET];

pub(crate) const EMPTY_SLOTS: Slots = [Position::FILLER; Ship::MAX_IN_FLEET];

impl Layout {
    #[inline]
    pub(crate) const fn from_slots(slots: Slots, len: usize) -> Self {
        Self { slots, len: len as u8 }
    }

    #[inline]
    pub(crate) const fn slots(&self) -> &Slots {
        &self.slots
    }

    /// For a fleet being placed, which the caller keeps legal.
    #[inline]
    pub(crate) const fn slots_mut(&mut self) -> &mut Slots {
        &mut self.slots
    }

    #[inline]
    pub(crate) const fn set_len(&mut self, len: usize) {
        self.len = len as u8;
    }

    /// Each ship's position, in fleet order.
    #[inline]
    pub fn positions(&self) -> &[Position] {
        &self.slots[..self.len.into()]
    }

    /// The ship that covers `cell`, if any.
    pub fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        self.positions().iter().position(|position| position.contains(cell)).map(ShipId::at)
    }

    /// Every cell that a ship covers.
    pub fn cells(&self) -> CellSet {
        self.positions().iter().flat_map(|position| position.cells()).collect()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::join(self.positions().iter(), " ").fmt(f)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}
