use super::steps::Step;
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::vocabulary::{EMPTY_SLOTS, Layout, Slots};

/// A node of the tree, with the positions taken on the way to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct PartialLayout<B> {
    pub(super) node: Unresolved<B>,
    pub(super) slots: Slots,
}

impl<B: Bits> PartialLayout<B> {
    pub(super) fn new(root: Unresolved<B>) -> Self {
        Self { node: root, slots: EMPTY_SLOTS }
    }

    #[inline]
    pub(super) fn take(&mut self, clues: &Clues<B>, step: Step<B>) {
        self.node = clues.after(self.node, step);
        self.slots[step.ship.index()] = clues.grid.position(step.cells, clues.length(step.ship));
    }

    pub(super) fn with(mut self, clues: &Clues<B>, step: Step<B>) -> Self {
        self.take(clues, step);
        self
    }

    /// The layout, once every ship is placed. The tree always places the first of several twins,
    /// so this shuffles the positions among the twins.
    pub(super) fn into_layout(mut self, clues: &Clues<B>, dice: &mut Dice) -> Layout {
        for ship in clues.root().ships() {
            let earlier_twins = clues.stand_ins(ship) & (ship.bit() - 1);
            if earlier_twins != 0 {
                let choices = Unresolved { afloat: earlier_twins | ship.bit(), ..self.node };
                let roll = dice.below(choices.afloat.count_ones() as usize);
                let twin = choices.ships().nth(roll).unwrap_or(ship);
                self.slots.swap(ship.index(), twin.index());
            }
        }
        Layout::from_slots(self.slots, clues.rules.ships().len())
    }
}
