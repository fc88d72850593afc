use core::ops::Range;

use crate::dice::{Dice, Purpose};
use crate::game::{Game, View};
use crate::text::catalog;
use crate::vocabulary::{Board, Cell, CellSet, Player};

catalog! {
    /// A difficulty level that cheats: it looks at the opponent's fleet, so it is not a
    /// [`Shooter`](crate::strategy::Shooter).
    ///
    /// A spy cuts the board into regions, and fires at a random untried cell of the one that holds
    /// the most unhit ship cells. Right after a hit it fires at a neighbouring ship cell instead,
    /// if there is one; `Easy` does so only when its count of hits is even.
    ///
    /// On 10x10 the regions are these. Other boards are cut in the same proportions.
    ///
    /// | Spy | Rows | Columns |
    /// |---|---|---|
    /// | `Easy` | A-E, F-J | 1-5, 6-10 |
    /// | `Medium` | A-E, F-J | 1-3, 4-5, 6-8, 9-10 |
    /// | `Hard` | A-C, D-E, F-H, I-J | 1-3, 4-5, 6-8, 9-10 |
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules, Spy};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let cell = Spy::Hard.peek_and_shoot(&game, Player::One, 1).ok_or("no shot")?;
    /// game.fire(Player::One, cell)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub enum Spy: "spy" {
        Easy = "spy-easy", "knows the fullest of 4 regions, and follows up every second hit";
        Medium = "spy-medium", "knows the fullest of 8 regions, and follows up every hit";
        Hard = "spy-hard", "knows the fullest of 16 regions, and follows up every hit";
    }
}

impl Spy {
    /// Its next shot as `player`, or `None` if the opponent has no ship cell left to hit. The same
    /// seed and game always give the same cell.
    pub fn peek_and_shoot(self, game: &Game, player: Player, seed: u64) -> Option<Cell> {
        let view = game.view(player);
        let unhit = game.layout(player.opponent())?.cells() & view.untried();
        let dice = &mut Dice::stream(seed, Purpose::Spy, view.shots() as u64);
        if let Some(cell) = dice.pick(self.follow_ups(view) & unhit) {
            return Some(cell);
        }
        let region = self.fullest_region(view.board(), unhit, dice)?;
        dice.pick(region & view.untried())
    }

    /// The neighbours of the last shot, if that was a hit which this spy follows up.
    fn follow_ups(self, view: &View) -> CellSet {
        let is_alert = self != Self::Easy || view.hit_count().is_multiple_of(2);
        match view.reports().last() {
            Some(last) if last.is_hit() && is_alert => {
                view.board().neighbors(last.cell()).collect()
            }
            _ => CellSet::new(),
        }
    }

    /// One of the regions that hold the most of `unhit`.
    fn fullest_region(self, board: Board, unhit: CellSet, dice: &mut Dice) -> Option<CellSet> {
        let (down, across) = match self {
            Self::Easy => (2, 2),
            Self::Medium => (2, 4),
            Self::Hard => (4, 4),
        };
        let mut counts = [0; 16];
        for cell in unhit {
            let row = cell.row() * down / board.height();
            let column = cell.column() * across / board.width();
            counts[row * across + column] += 1;
        }
        let most = counts.into_iter().max().filter(|&most| most > 0)?;
        let mut fullest = (0..counts.len()).filter(|&region| counts[region] == most);
        let region = fullest.nth(dice.below(fullest.clone().count()))?;
        let rows = band(board.height(), down, region / across);
        let columns = band(board.width(), across, region % across);
        let cells_of_row = |row| columns.clone().map(move |column| Cell::at(row, column));
        Some(rows.flat_map(cells_of_row).collect())
    }
}

/// One of the `bands` that a side is cut into. A side of 10 is cut 5, 5 or 3, 2, 3, 2.
pub(super) const fn band(side: usize, bands: usize, index: usize) -> Range<usize> {
    (side * index).div_ceil(bands)..(side * (index + 1)).div_ceil(bands)
}
