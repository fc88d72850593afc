//! A volley from a strategy that chooses only single shots.

use alloc::vec::Vec;

use crate::bitboard::{Bits, Wide};
use crate::clues::{Clues, Unresolved};
use crate::game::{Game, View};
use crate::vocabulary::{Cell, EMPTY_SLOTS, Effect, Layout, Player, Report, Slots};

/// The most nodes that a search for a layout visits.
const MOST_NODES: usize = 2_000;

/// Asks `shoot` for each of `count` cells, showing it results for the earlier ones that could be
/// true: a miss wherever that is possible. Its first answer is taken as it is, so that a foul stays
/// one. If a later answer is not legal, as it may have been misled, an untried cell stands in.
pub(crate) fn volley_of_single_shots<E>(
    view: &View,
    count: usize,
    mut shoot: impl FnMut(&View) -> Result<Option<Cell>, E>,
) -> Result<Vec<Cell>, E> {
    let Some(mut last) = (count > 0).then(|| shoot(view)).transpose()?.flatten() else {
        return Ok(Vec::new());
    };
    let mut cells = alloc::vec![last];
    if count == 1 || !view.is_untried(last) {
        return Ok(cells);
    }
    let (mut supposed, mut example) = (view.clone(), find_layout(view));
    while cells.len() < count {
        suppose_result(&mut supposed, &mut example, last);
        let choice = if supposed.is_fleet_sunk() { None } else { shoot(&supposed)? };
        match choice.filter(|&cell| supposed.is_untried(cell)).or(supposed.untried().first()) {
            Some(cell) => last = cell,
            None => break,
        }
        cells.push(last);
    }
    Ok(cells)
}

/// The volley of a player that sees the fleet, and so can try each shot on a copy of the game.
pub(crate) fn peeking_volley<E>(
    game: &Game,
    player: Player,
    mut shoot: impl FnMut(&Game) -> Result<Option<Cell>, E>,
) -> Result<Vec<Cell>, E> {
    let (mut copy, mut cells) = (game.clone(), Vec::new());
    while cells.len() < game.volley_size() && copy.turn() == Some(player) {
        let Some(cell) = shoot(&copy)? else { return Ok(cells) };
        cells.push(cell);
        if copy.fire(player, cell).is_err() {
            return Ok(cells);
        }
    }
    // Cells after the one that ends the game are called, but not fired.
    cells.extend(copy.view(player).untried().iter().take(game.volley_size() - cells.len()));
    Ok(cells)
}

/// Adds a report for `cell` to `view`, and keeps `example` a layout that agrees with it.
fn suppose_result(view: &mut View, example: &mut Option<Layout>, cell: Cell) {
    view.record(Report::new(cell, Effect::Miss));
    let Some(layout) = example.as_mut().filter(|layout| layout.ship_at(cell).is_some()) else {
        return;
    };
    if let Some(other) = find_layout(view) {
        *layout = other;
        return;
    }
    let miss = view.pop();
    let hit = Game::from_view(view, layout).ok().and_then(|mut it| it.fire(Player::One, cell).ok());
    hit.or(miss).inspect(|&report| view.record(report));
}

/// Some layout that agrees with `view`, if a short search finds one.
fn find_layout(view: &View) -> Option<Layout> {
    fn find<B: Bits>(view: &View) -> Option<Layout> {
        let (clues, mut slots) = (Clues::<B>::of(view.rules(), view.reports()), EMPTY_SLOTS);
        extend(&clues, clues.root(), &mut slots, &mut { MOST_NODES })
            .then(|| Layout::from_slots(slots, view.rules().ships().len()))
    }
    if view.board().area() <= u128::CAPACITY { find::<u128>(view) } else { find::<Wide>(view) }
}

fn extend<B: Bits>(
    clues: &Clues<B>,
    node: Unresolved<B>,
    slots: &mut Slots,
    nodes: &mut usize,
) -> bool {
    let mut is_found = node.afloat == 0 && clues.is_explained(node);
    clues.steps(node, |step| {
        if !is_found && *nodes > 0 {
            *nodes -= 1;
            slots[step.ship.index()] = clues.grid.position(step.cells, clues.length(step.ship));
            is_found = extend(clues, clues.after(node, step), slots, nodes);
        }
    });
    is_found
}
