//! Where else one ship of a fleet could lie, and how it would touch the others there.

use crate::vocabulary::{Position, Rules};

/// How many other ships one touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contacts {
    pub(crate) sides: u8,
    /// Those that it meets only at a corner.
    pub(crate) corners: u8,
}

impl Contacts {
    /// Those of `fleet[ship]` if it lay at `position`, unless it would overlap another.
    #[inline]
    pub(crate) fn of(fleet: &[Position], ship: usize, position: Position) -> Option<Self> {
        let mut contacts = Self::default();
        for (index, other) in fleet.iter().enumerate() {
            if index != ship && other.is_within(1, position) {
                let (a, b) = (position, other);
                let shares_row =
                    a.start().row() <= b.end().row() && b.start().row() <= a.end().row();
                let shares_column = a.start().column() <= b.end().column()
                    && b.start().column() <= a.end().column();
                match (shares_row, shares_column) {
                    (true, true) => return None,
                    (false, false) => contacts.corners += 1,
                    _ => contacts.sides += 1,
                }
            }
        }
        Some(contacts)
    }
}

/// Each position that `fleet[ship]` could take, its own included, as its number among
/// [`Board::positions`](crate::Board::positions).
pub(crate) fn alternatives(
    rules: &Rules,
    fleet: &[Position],
    ship: usize,
) -> impl Iterator<Item = (usize, Position, Contacts)> {
    let positions = rules.board().positions(fleet[ship].length()).enumerate();
    positions.filter_map(move |(number, position)| {
        let contacts = Contacts::of(fleet, ship, position)?;
        (rules.touching() || contacts == Contacts::default() || position == fleet[ship])
            .then_some((number, position, contacts))
    })
}
