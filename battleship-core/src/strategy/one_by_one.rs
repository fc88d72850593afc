//! A volley from a strategy that chooses only single shots.

use alloc::vec::Vec;

use crate::bitboard::{Bits, Wide};
use crate::clues::{Clues, Unresolved};
use crate::game::{Game, View};
use crate::vocabulary::{Cell, EMPTY_SLOTS, Effect, Layout, Player, Report, Slots};

/// The most nodes that a search for a layout visits.
const MOST_NODES: usize = 2_000;

/// Asks `shoot` for each of `count` cells. It is shown the earlier cells as misses, or as hits where
/// a miss is impossible.
///
/// An illegal first answer is returned as it is, for the referee to refuse. A later one may be the
/// fault of the supposed results, so an untried cell takes its place.
pub(crate) fn volley_of_single_shots<E>(
    view: &View,
    count: usize,
    mut shoot: impl FnMut(&View) -> Result<Option<Cell>, E>,
) -> Result<Vec<Cell>, E> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let Some(mut last) = shoot(view)? else { return Ok(Vec::new()) };
    let mut cells = alloc::vec![last];
    if count == 1 || !view.is_untried(last) {
        return Ok(cells);
    }
    let mut supposed = view.clone();
    let mut example = find_layout(view);
    while cells.len() < count {
        suppose_result(&mut supposed, &mut example, last);
        let choice = if supposed.is_fleet_sunk() { None } else { shoot(&supposed)? };
        let legal_choice = choice.filter(|&cell| supposed.is_untried(cell));
        let Some(cell) = legal_choice.or(supposed.untried().first()) else { break };
        cells.push(cell);
        last = cell;
    }
    Ok(cells)
}

/// The volley of a player that sees the fleet, and so can try each shot on a copy of the game.
pub(crate) fn peeking_volley<E>(
    game: &Game,
    player: Player,
    mut shoot: impl FnMut(&Game) -> Result<Option<Cell>, E>,
) -> Result<Vec<Cell>, E> {
    let mut copy = game.clone();
    let mut cells = Vec::new();
    while cells.len() < game.volley_size() && copy.turn() == Some(player) {
        let Some(cell) = shoot(&copy)? else { return Ok(cells) };
        cells.push(cell);
        if copy.fire(player, cell).is_err() {
            return Ok(cells);
        }
    }
    // Cells after the one that ends the game are called, but not fired.
    let missing = game.volley_size() - cells.len();
    cells.extend(copy.view(player).untried().iter().take(missing));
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
    // No layout was found for a miss, so report the hit that the example gives.
    let miss = view.pop();
    let game = Game::from_view(view, layout).ok();
    let hit = game.and_then(|mut game| game.fire(Player::One, cell).ok());
    if let Some(report) = hit.or(miss) {
        view.record(report);
    }
}

/// Some layout that agrees with `view`, if a short search finds one.
fn find_layout(view: &View) -> Option<Layout> {
    fn find<B: Bits>(view: &View) -> Option<Layout> {
        let clues = Clues::<B>::of(view.rules(), view.reports());
        let mut slots = EMPTY_SLOTS;
        let mut nodes_left = MOST_NODES;
        let is_found = place_rest(&clues, clues.root(), &mut slots, &mut nodes_left);
        is_found.then(|| Layout::from_slots(slots, view.rules().ships().len()))
    }
    if view.board().area() <= u128::CAPACITY { find::<u128>(view) } else { find::<Wide>(view) }
}

/// Fills `slots` with the ships left in `node`, by depth-first search. Returns whether it could.
fn place_rest<B: Bits>(
    clues: &Clues<B>,
    node: Unresolved<B>,
    slots: &mut Slots,
    nodes_left: &mut usize,
) -> bool {
    let mut is_found = node.afloat == 0 && clues.is_explained(node);
    clues.steps(node, |step| {
        if !is_found && *nodes_left > 0 {
            *nodes_left -= 1;
            slots[step.ship.index()] = clues.grid.position(step.cells, clues.length(step.ship));
            is_found = place_rest(clues, clues.after(node, step), slots, nodes_left);
        }
    });
    is_found
}
