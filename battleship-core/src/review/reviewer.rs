use alloc::vec::{self, Vec};
use core::iter::Enumerate;

use super::shot::ShotReview;
use super::volley::Volley;
use crate::game::{Game, Shot};
use crate::vocabulary::Player;

/// The work for a whole game, in the milliseconds of [`Analysis::within`](crate::Analysis::within).
const USUAL_BUDGET: u32 = 10_000;

/// No position gets more than this, so that a short game is not a long wait.
const MOST_FOR_A_POSITION: u32 = 250;

/// Judges the shots of a game in order, with one analysis or none for each call of `next`. So a
/// frontend can show progress between the calls, or stop.
///
/// ```
/// use battleship_core::review::{Review, Reviewer};
/// use battleship_core::{Game, Player, Rules};
///
/// let mut game = Game::random(Rules::classic(), 7)?;
/// game.fire(Player::One, "E5".parse()?)?;
///
/// let mut reviewer = Reviewer::new(&game);
/// let mut review = Review::default();
/// while reviewer.len() > 0 {
///     println!("{} shots to go", reviewer.len());
///     review.extend(reviewer.next());
/// }
/// assert_eq!(review, Review::of(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    /// The game before the next shot.
    game: Game,
    shots: Enumerate<vec::IntoIter<Shot>>,
    /// The volley under way.
    volley: Option<Volley>,
    budget_left: u32,
}

impl Reviewer {
    /// A reviewer at the first shot of `game`, with a budget of about ten seconds. It has done no
    /// work yet.
    pub fn new(game: &Game) -> Self {
        Self::within(game, USUAL_BUDGET)
    }

    /// As [`Reviewer::new`], with a budget as [`Analysis::within`](crate::Analysis::within) takes it,
    /// to share among the positions. Under rules whose odds are always exact, it is not needed.
    pub fn within(game: &Game, budget: u32) -> Self {
        let shots = game.history().collect::<Vec<_>>().into_iter().enumerate();
        let mut game = game.clone();
        while game.undo().is_some() {}
        Self { game, shots, volley: None, budget_left: budget }
    }

    /// Judges the next shot of `player` just as `next` would, but does no work on the other's.
    pub(super) fn next_by(&mut self, player: Player) -> Option<ShotReview> {
        while self.game.turn()? != player {
            self.skip_volley()?;
        }
        self.next()
    }

    fn skip_volley(&mut self) -> Option<()> {
        let size = self.game.volley_size();
        self.take_budget(self.shots.len(), size);
        for _ in 0..size {
            let (_, shot) = self.shots.next()?;
            self.fire(shot);
        }
        Some(())
    }

    fn begin_volley(&mut self, shot: Shot) -> Volley {
        let size = self.game.volley_size();
        let budget = self.take_budget(self.shots.len() + 1, size);
        Volley::new(self.game.view(shot.player()), size, budget)
    }

    /// The share of the budget for a volley of `size`, which is among the `shots_left`.
    fn take_budget(&mut self, shots_left: usize, size: usize) -> u32 {
        let volleys_left = shots_left.div_ceil(size).max(1) as u32;
        let budget = (self.budget_left / volleys_left).min(MOST_FOR_A_POSITION);
        self.budget_left -= budget;
        budget
    }

    fn fire(&mut self, shot: Shot) {
        self.game.fire(shot.player(), shot.report().cell()).expect("the shot was legal before");
    }
}

impl Iterator for Reviewer {
    type Item = ShotReview;

    fn next(&mut self) -> Option<ShotReview> {
        let (index, shot) = self.shots.next()?;
        let mut volley = self.volley.take().unwrap_or_else(|| self.begin_volley(shot));
        let review = volley.judge(index, shot);
        self.volley = volley.has_shots_left().then_some(volley);
        self.fire(shot);
        Some(review)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.shots.size_hint()
    }
}

impl ExactSizeIterator for Reviewer {}
