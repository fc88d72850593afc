use alloc::boxed::Box;
use core::hint::select_unpredictable;

use super::View;
use crate::placement::Deployment;
use crate::vocabulary::{Cell, Effect, EffectCode, Report, Reveal, Rules, Ship, ShipId};

/// One player's board: their fleet, and what the opponent has been told of it.
///
/// Each cell maps to a [`Slot`], and a shot lowers that slot's count and looks up its effect. Water
/// has slots too, so a hit and a miss run the same code. That saves a branch, which the processor
/// would often mispredict.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Side {
    pub(super) fleet: Deployment,
    pub(super) opponent_view: View,
    /// The slot of each cell up to J10, filled in when play starts. For later cells, the fleet is
    /// searched.
    slot_of_cell: [Slot; INDEXED_CELLS],
    /// The cells not yet hit in each slot. The counts for water mean nothing.
    remaining: [u8; SLOTS],
    effects: &'static EffectTable,
}

/// A ship's index in the fleet, or from [`FIRST_WATER`] up, water.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot(u8);

const INDEXED_CELLS: usize = Cell::at(9, 9).code() + 1;
const FIRST_WATER: usize = Ship::MAX_IN_FLEET;
const SLOTS: usize = 2 * FIRST_WATER;

/// Water is spread over many slots. With only one, each miss would have to wait until the miss
/// before it had stored its count.
const ALL_WATER: [Slot; INDEXED_CELLS] = {
    let mut slots = [Slot(0); _];
    let mut code = 0;
    while code < INDEXED_CELLS {
        slots[code] = Slot((FIRST_WATER + code % (SLOTS - FIRST_WATER - 3)) as u8);
        code += 1;
    }
    slots
};

/// The effect of a shot in each slot: first for any shot but the last, then for the last.
type EffectTable = [[EffectCode; SLOTS]; 2];

const fn effects(reveal: Reveal) -> EffectTable {
    let mut effects = [[EffectCode::of(Effect::Miss); SLOTS]; 2];
    let mut slot = 0;
    while slot < FIRST_WATER {
        let ship = ShipId::at(slot);
        let (hit, last_hit) = match reveal {
            Reveal::Hit => (Effect::Hit(Some(ship)), Effect::Sunk(ship)),
            Reveal::Sunk => (Effect::Hit(None), Effect::Sunk(ship)),
            Reveal::Sinking => (Effect::Hit(None), Effect::SunkUnnamed),
            Reveal::None => (Effect::Hit(None), Effect::Hit(None)),
        };
        effects[0][slot] = EffectCode::of(hit);
        effects[1][slot] = EffectCode::of(last_hit);
        slot += 1;
    }
    effects
}

impl Side {
    #[inline]
    pub(super) fn new(rules: Rules) -> Box<Self> {
        let remaining = *rules.lengths();
        let effects = match rules.reveal() {
            Reveal::Hit => &const { effects(Reveal::Hit) },
            Reveal::Sunk => &const { effects(Reveal::Sunk) },
            Reveal::Sinking => &const { effects(Reveal::Sinking) },
            Reveal::None => &const { effects(Reveal::None) },
        };
        let opponent_view = View::new(rules);
        // Allocating first lets it be built in place, where `Box::new` would copy it there.
        Box::write(
            Box::new_uninit(),
            Self {
                fleet: Deployment::EMPTY,
                opponent_view,
                slot_of_cell: ALL_WATER,
                remaining,
                effects,
            },
        )
    }

    /// Takes away the fleet and the shots.
    pub(super) fn clear(&mut self) {
        self.opponent_view.clear();
        self.fleet = Deployment::EMPTY;
        self.slot_of_cell = ALL_WATER;
        self.remaining = *self.opponent_view.rules().lengths();
    }

    /// Gives each ship's cells its slot. All must be placed.
    #[inline]
    pub(super) fn index_ships(&mut self) {
        for (ship, position) in self.opponent_view.rules().ships().iter().zip(self.fleet.slots()) {
            let step = select_unpredictable(position.is_across(), 1, Cell::SPAN);
            let slot = Slot(ship.id().index() as u8);
            let mut code = position.start().code();
            for _ in 0..ship.length() {
                let Some(entry) = self.slot_of_cell.get_mut(code) else { break };
                *entry = slot;
                code += step;
            }
        }
    }

    /// The cells of `ship` not yet hit.
    pub(super) fn remaining(&self, ship: ShipId) -> usize {
        self.remaining[ship.index()].into()
    }

    pub(super) fn ships_afloat(&self) -> u16 {
        self.remaining[..FIRST_WATER].iter().map(|&cells| u16::from(cells > 0)).sum()
    }

    /// The slot of `cell`, if it is indexed and it has not been fired at.
    #[inline]
    pub(super) fn indexed_target(&self, cell: Cell) -> Option<Slot> {
        self.slot_of_cell.get(cell.code()).copied().filter(|_| self.opponent_view.is_untried(cell))
    }

    /// The slot of any cell of the board.
    #[inline]
    pub(super) fn slot_at(&self, cell: Cell) -> Slot {
        let look_up = || Slot(self.fleet.ship_at(cell).map_or(FIRST_WATER, ShipId::index) as u8);
        self.slot_of_cell.get(cell.code()).copied().unwrap_or_else(look_up)
    }

    /// Takes a shot at an untried cell in its slot.
    #[inline]
    pub(super) fn take_shot(&mut self, cell: Cell, slot: Slot) -> Report {
        let remaining = self.remaining[slot.index()];
        let [usual, last] = self.effects;
        let told = select_unpredictable(remaining == 1, last, usual)[slot.index()];
        let report = Report::from_code(cell, told);
        self.opponent_view.record_as(report, slot.index() < FIRST_WATER);
        self.remaining[slot.index()] = remaining.wrapping_sub(1);
        report
    }

    /// Takes back the last shot at this side.
    #[inline]
    pub(super) fn undo_shot(&mut self) -> Option<Report> {
        let report = self.opponent_view.pop()?;
        let remaining = &mut self.remaining[self.slot_at(report.cell()).index()];
        *remaining = remaining.wrapping_add(1);
        Some(report)
    }
}

impl Slot {
    /// A slot is always below `SLOTS`. Taking the remainder lets the compiler drop a bounds check.
    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

/// Fires at `first` and `second` as if in turn, and counts the shots. It stops when a fleet sinks,
/// a list runs out, or a cell is not an [indexed target](Side::indexed_target).
///
/// Shots at one side don't affect the other. So it fires all those at `first`, then all those at
/// `second`, and takes back any at `first` whose turn would not have come.
pub(super) fn fire_alternately(
    first: &mut Side,
    second: &mut Side,
    at_first: &[Cell],
    at_second: &[Cell],
) -> usize {
    let mut shots = take_run(first, at_first);
    // A shot that sinks the fleet gets no reply.
    let most_replies = shots - usize::from(first.opponent_view.is_fleet_sunk());
    let replies = take_run(second, &at_second[..most_replies.min(at_second.len())]);
    let most_shots = replies + usize::from(!second.opponent_view.is_fleet_sunk());
    while shots > most_shots {
        first.undo_shot();
        shots -= 1;
    }
    shots + replies
}

/// Fires `cells` at `side` while they are indexed targets and the fleet floats. Counts the shots.
#[inline(never)]
fn take_run(side: &mut Side, cells: &[Cell]) -> usize {
    let before = side.opponent_view.shots();
    for &cell in cells {
        let Some(slot) = side.indexed_target(cell) else { break };
        side.take_shot(cell, slot);
        if side.opponent_view.is_fleet_sunk() {
            break;
        }
    }
    side.opponent_view.shots() - before
}
