//! Where else one ship of a fleet could lie, and how it would touch the others there.

use crate::vocabulary::{Position, Rules};

/// How many other ships one touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contacts {
    /// The ships that it meets along a side.
    pub(crate) sides: u8,
    /// The ships that it meets only at a corner.
    pub(crate) corners: u8,
}

impl Contacts {
    /// The contacts of `fleet[ship]` if it lay at `position`, or `None` if it would overlap another.
    #[inline]
    pub(crate) fn of(fleet: &[Position], ship: usize, position: Position) -> Option<Self> {
        let mut contacts = Self::default();
        for (index, other) in fleet.iter().enumerate() {
            if index != ship && other.is_within(1, position) {
                let shares_row = position.start().row() <= other.end().row()
                    && other.start().row() <= position.end().row();
                let shares_column = position.start().column() <= other.end().column()
                    && other.start().column() <= position.end().column();
                match (shares_row, shares_column) {
                    (true, true) => return None,
                    (false, false) => contacts.corners += 1,
                    _ => contacts.sides += 1,
                }
            }
        }
        Some(contacts)
    }

    /// What they multiply a position's weight by, given the factors for a side and for a corner.
    #[inline]
    pub(crate) fn factor(self, [side, corner]: [f32; 2]) -> f32 {
        let sides = (0..self.sides).map(|_| side);
        sides.chain((0..self.corners).map(|_| corner)).product()
    }
}

/// Each position that `fleet[ship]` could take, its own included, with its number among
/// [`Board::positions`](crate::Board::positions).
pub(crate) fn alternatives(
    rules: &Rules,
    fleet: &[Position],
    ship: usize,
) -> impl Iterator<Item = (usize, Position, Contacts)> {
    let positions = rules.board().positions(fleet[ship].length()).enumerate();
    positions.filter_map(move |(number, position)| {
        let contacts = Contacts::of(fleet, ship, position)?;
        let is_legal = rules.touching() || contacts == Contacts::default();
        (is_legal || position == fleet[ship]).then_some((number, position, contacts))
    })
}
