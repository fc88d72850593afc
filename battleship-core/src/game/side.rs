use alloc::boxed::Box;
use core::hint::select_unpredictable;

use super::View;
use crate::placement::Deployment;
use crate::vocabulary::{Cell, Effect, EffectCode, Report, Reveal, Rules, Ship, ShipId};

/// One player's waters: their fleet, and what the opponent has been told of it.
///
/// Every cell belongs to a slot: its ship's, or one of open water. A hit and a miss then take the
/// same steps, and a shot has no branch that the processor must guess at.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Side {
    pub(super) fleet: Deployment,
    pub(super) opponent_view: View,
    /// The slot of each cell up to J10, filled in when play starts. Later cells are looked up.
    chart: [Slot; CHARTED],
    /// The cells not yet hit in each slot. The counts for water mean nothing.
    remaining: [u8; SLOTS],
    effects: &'static EffectTable,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot(u8);

const CHARTED: usize = Cell::at(9, 9).code() + 1;
const FIRST_WATER: usize = Ship::MAX_IN_FLEET;
const SLOTS: usize = 2 * FIRST_WATER;

/// Water has many slots, so that one miss need not wait for the count of the last.
const EMPTY_CHART: [Slot; CHARTED] = {
    let mut chart = [Slot(0); _];
    let mut code = 0;
    while code < CHARTED {
        chart[code] = Slot((FIRST_WATER + code % (SLOTS - FIRST_WATER - 3)) as u8);
        code += 1;
    }
    chart
};

/// What is told of a shot in each slot, before and when its last cell goes.
type EffectTable = [[EffectCode; SLOTS]; 2];

const fn effects(reveal: Reveal) -> EffectTable {
    let mut effects = [[EffectCode::of(Effect::Miss); SLOTS]; 2];
    let mut slot = 0;
    while slot < FIRST_WATER {
        let ship = ShipId::at(slot);
        let (hit, last_hit) = match reveal {
            Reveal::Hit => (Effect::Hit(Some(ship)), Effect::Sunk(ship)),
            Reveal::Sunk => (Effect::Hit(None), Effect::Sunk(ship)),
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
        let mut remaining = [0; SLOTS];
        remaining[..FIRST_WATER].copy_from_slice(rules.lengths());
        let effects = match rules.reveal() {
            Reveal::Hit => &const { effects(Reveal::Hit) },
            Reveal::Sunk => &const { effects(Reveal::Sunk) },
            Reveal::None => &const { effects(Reveal::None) },
        };
        let opponent_view = View::new(rules);
        // Allocating first lets it be built in place, where `Box::new` would copy it there.
        Box::write(
            Box::new_uninit(),
            Self {
                fleet: Deployment::EMPTY,
                opponent_view,
                chart: EMPTY_CHART,
                remaining,
                effects,
            },
        )
    }

    /// Marks the ships on the chart. All must be placed.
    #[inline]
    pub(super) fn draw_chart(&mut self) {
        for (ship, position) in self.opponent_view.rules().ships().iter().zip(self.fleet.slots()) {
            let step = select_unpredictable(position.is_across(), 1, Cell::SPAN);
            let (slot, mut code) = (Slot(ship.id().index() as u8), position.start().code());
            for _ in 0..ship.length() {
                let Some(charted) = self.chart.get_mut(code) else { break };
                *charted = slot;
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

    /// The slot of `cell`, if the chart has it and it has not been fired at.
    #[inline]
    pub(super) fn charted_target(&self, cell: Cell) -> Option<Slot> {
        self.chart.get(cell.code()).copied().filter(|_| self.opponent_view.is_untried(cell))
    }

    /// The slot of any cell of the board.
    #[inline]
    pub(super) fn slot_at(&self, cell: Cell) -> Slot {
        let look_up = || Slot(self.fleet.ship_at(cell).map_or(FIRST_WATER, ShipId::index) as u8);
        self.chart.get(cell.code()).copied().unwrap_or_else(look_up)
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
    /// The remainder changes nothing, but spares a bounds check.
    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}
