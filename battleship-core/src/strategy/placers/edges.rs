use super::Placer;
use super::ship_by_ship::place_ship_by_ship;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::vocabulary::{Board, Layout, Position, Rules};

/// The placer that lays each ship along an edge of the board, or as near to one as there is room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edges;

impl Placer for Edges {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let depth = |position| depth(rules.board(), position);
        place_ship_by_ship(rules, dice, |legal, dice| {
            let least = legal.iter().copied().map(depth).min()?;
            let mut outermost = legal.iter().copied().filter(|&position| depth(position) == least);
            outermost.nth(dice.below(outermost.clone().count()))
        })
    }
}

/// How far in from the nearest edge the ship reaches: 0 if it lies along one.
fn depth(board: Board, position: Position) -> usize {
    let (start, end) = (position.start(), position.end());
    let last = board.last_cell();
    let from_top_or_left = end.row().min(end.column());
    let from_bottom_or_right = (last.row() - start.row()).min(last.column() - start.column());
    from_top_or_left.min(from_bottom_or_right)
}
