//! Two walks of the tree: one that counts its leaves up to a limit, and one that writes them down.

use alloc::vec::Vec;
use core::array;

use super::column::{Column, code, empty_columns};
use super::error::LayoutsError;
use crate::analysis::cost::branching;
use crate::analysis::steps::Step;
use crate::analysis::{Budget, Work, contradiction, is_in_exact_range};
use crate::bitboard::{Axis, Bits};
use crate::clues::{Clues, Unresolved};
use crate::game::View;
use crate::vocabulary::{Ship, ShipId};

/// Beyond the exact range, a search may do this much work for each layout that it may find.
const WORK_FOR_A_LAYOUT: Work = 100;
const LEAST_WORK: Work = 50 * Budget::MILLISECOND;
const MOST_WORK: Work = 2_000 * Budget::MILLISECOND;

/// A column for each ship, with every layout that agrees with `view`.
pub(super) fn list<B: Bits>(view: &View, limit: usize) -> Result<Vec<Column>, LayoutsError> {
    let rules = view.rules();
    let clues = &Clues::<B>::of(rules, view.reports());
    let work = (limit as Work * WORK_FOR_A_LAYOUT).clamp(LEAST_WORK, MOST_WORK);
    let work_left = if is_in_exact_range(rules) { Work::MAX } else { work };
    let mut census = Census { clues, limit, layouts: 0, work_left };
    census.walk(clues.root(), 1);
    if census.layouts > limit {
        return Err(LayoutsError::TooMany { limit });
    }
    if census.work_left == 0 {
        return Err(LayoutsError::GaveUp);
    }
    if census.layouts == 0 {
        return Err(contradiction::<B>(view, Budget::usual(rules)).into());
    }
    let columns = empty_columns(rules, census.layouts);
    let mut writer = Writer { clues, columns, names: array::from_fn(|ship| ship) };
    writer.walk(clues.root());
    Ok(writer.columns)
}

/// The last ship of `node`, if it is untouched, so that all its places are found at once.
#[inline]
fn last_untouched<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> Option<ShipId> {
    let is_last = node.afloat.is_power_of_two() && clues.is_explained(node);
    is_last.then(|| ShipId::first_of(node.afloat))
}

struct Census<'a, B> {
    clues: &'a Clues<B>,
    limit: usize,
    layouts: usize,
    work_left: Work,
}

impl<B: Bits> Census<'_, B> {
    /// Counts the layouts below `node`, `ways` times each, until the limit or the work is passed.
    fn walk(&mut self, node: Unresolved<B>, ways: usize) {
        let clues = self.clues;
        if self.layouts > self.limit || self.work_left == 0 {
            return;
        }
        // One walk costs half as much as a count and its dry run.
        self.work_left = self.work_left.saturating_sub(branching(clues, node) / 2);
        let leaves = match last_untouched(clues, node) {
            Some(ship) => clues.room(clues.length(ship), node.unknown),
            None if node.afloat == 0 => clues.is_explained(node).into(),
            None => {
                return clues.steps(node, |step| {
                    self.walk(clues.after(node, step), ways.saturating_mul(step.ways as usize));
                });
            }
        };
        self.layouts = self.layouts.saturating_add(leaves.saturating_mul(ways));
    }
}

struct Writer<'a, B> {
    clues: &'a Clues<B>,
    columns: Vec<Column>,
    /// The tree places only the first of several twins. This is the column that each ship of the
    /// tree now stands for.
    names: [usize; Ship::MAX_IN_FLEET],
}

impl<B: Bits> Writer<'_, B> {
    /// Writes the ships that are placed below `node`. Returns how many layouts there are then, if
    /// there was any below it.
    fn walk(&mut self, node: Unresolved<B>) -> Option<usize> {
        let clues = self.clues;
        let Some(ship) = last_untouched(clues, node) else {
            let mut len = None;
            clues.steps(node, |step| len = self.take(node, step).or(len));
            return len;
        };
        let column = &mut self.columns[self.names[ship.index()]];
        let before = column.len();
        for axis in Axis::BOTH {
            for start in clues.grid.starts(node.unknown, clues.length(ship), axis).indices() {
                column.push_code(code(start, axis));
            }
        }
        (column.len() > before).then(|| column.len())
    }

    /// As [`Self::walk`] for one branch, which is taken by each twin in turn.
    fn take(&mut self, node: Unresolved<B>, step: Step<B>) -> Option<usize> {
        let clues = self.clues;
        let child = clues.after(node, step);
        let code = code(step.cells.lowest(), clues.grid.axis(step.cells));
        let twins = match step.ways {
            1 => step.ship.bit(),
            _ => clues.stand_ins(step.ship) & node.afloat,
        };
        let mut len = 0;
        for twin in (Unresolved { afloat: twins, ..node }).ships() {
            self.names.swap(step.ship.index(), twin.index());
            let name = self.names[step.ship.index()];
            let below = match child.afloat {
                0 => clues.is_explained(child).then(|| self.columns[name].len() + 1),
                _ => self.walk(child),
            };
            self.names.swap(step.ship.index(), twin.index());
            // What leads nowhere for one twin does so for all.
            len = below?;
            self.columns[name].fill_to(len, code);
        }
        Some(len)
    }
}
