//! The cells of every ship position on the standard board, as bitboards made at compile time. With
//! them, dropping a whole fleet takes a few instructions a ship and one branch.

use core::array;

use crate::dice::Dice;
use crate::vocabulary::{Board, Position, Positions, Rules, Slots};

/// The longest ship in the tables.
const LONGEST: usize = 5;

/// More than any ship has positions. Indexing modulo a power of two needs no check.
const ROOM: usize = 256;

/// The tables for each length of ship, from zero.
pub(super) struct Footprints([Table; LONGEST + 1]);

/// For ships that may touch, and for those that may not.
static BY_GAP: [Footprints; 2] = [Footprints::new(0), Footprints::new(1)];

/// The positions of one length of ship, and the cells that each denies to the others.
struct Table {
    count: usize,
    positions: [Position; ROOM],
    cells: [u128; ROOM],
}

impl Footprints {
    /// The tables for `rules`, if their board and ships have any.
    #[inline]
    pub(super) fn of(rules: &Rules) -> Option<&'static Self> {
        (rules.board() == Board::STANDARD && rules.longest_ship() <= LONGEST)
            .then(|| &BY_GAP[rules.gap()])
    }

    #[expect(clippy::large_stack_arrays, reason = "it runs only at compile time")]
    const fn new(gap: usize) -> Self {
        let mut tables = [Table::NO_SHIP; _];
        let mut length = 1;
        while length <= LONGEST {
            tables[length] = Table::new(length, gap);
            length += 1;
        }
        Self(tables)
    }

    /// Drops every ship at random into `slots` until none clash, `tries` times at most.
    #[inline]
    pub(super) fn drop_fleet(
        &self,
        rules: &Rules,
        dice: &mut Dice,
        slots: &mut Slots,
        tries: u32,
    ) -> bool {
        let (lengths, _) = rules.lengths().as_chunks::<{ Dice::PER_WORD }>();
        let tables = |batch: usize| lengths[batch].map(|length| &self.0[usize::from(length)]);
        let first = tables(0);
        let batches = rules.ships().len().div_ceil(Dice::PER_WORD);
        if batches == 1 {
            // On its own, this loop is an eighth faster.
            return (0..tries).any(|_| drop_batch(first, dice, &mut 0, slots));
        }
        (0..tries).any(|_| {
            let mut taken = 0;
            drop_batch(first, dice, &mut taken, slots)
                && (1..batches).all(|batch| {
                    let slots = &mut slots[batch * Dice::PER_WORD..];
                    drop_batch(tables(batch), dice, &mut taken, slots)
                })
        })
    }
}

/// Drops as many ships as one roll can place, and tells whether they keep clear of `taken` and of
/// each other.
#[inline(always)]
#[expect(clippy::inline_always, reason = "the tables' addresses then stay in registers")]
fn drop_batch(
    ships: [&Table; Dice::PER_WORD],
    dice: &mut Dice,
    taken: &mut u128,
    slots: &mut [Position],
) -> bool {
    let rolls = dice.below_each(move |ship| ships[ship].count).map(|roll| roll % ROOM);
    let mut clashes = 0;
    for (ship, roll) in ships.iter().zip(rolls) {
        clashes |= *taken & ship.cells[roll];
        *taken |= ship.cells[roll];
    }
    if clashes == 0 {
        let positions: [_; Dice::PER_WORD] = array::from_fn(|at| ships[at].positions[rolls[at]]);
        for (slot, position) in slots.iter_mut().zip(positions) {
            *slot = position;
        }
    }
    clashes == 0
}

impl Table {
    /// Pads a batch that has too few ships. It covers no cell, so it never clashes.
    const NO_SHIP: Self = Self { count: 1, positions: [Position::FILLER; _], cells: [0; _] };

    /// Where ships keep a `gap`, each takes that much water to its right and below it, on a board
    /// that much larger.
    const fn new(length: usize, gap: usize) -> Self {
        let positions = Positions::new(Board::STANDARD, length);
        let mut table = Self { count: positions.count(), ..Self::NO_SHIP };
        let mut index = 0;
        while index < table.count {
            let position = positions.get(index);
            let start = position.start();
            let end = position.end();
            let columns = (2 << (end.column() + gap)) - (1 << start.column());
            let mut row = start.row();
            while row <= end.row() + gap {
                table.cells[index] |= columns << (row * (Board::STANDARD.width() + gap));
                row += 1;
            }
            table.positions[index] = position;
            index += 1;
        }
        table
    }
}
