use super::{Shooter, follow_up};
use crate::bitboard::{Axis, Bits, Counter};
use crate::clues::{Clues, Tactic, Tracker, Unresolved};
use crate::game::View;
use crate::vocabulary::Cell;

/// The shooter that fires where the most remaining ship positions cross, favouring a lattice while
/// it hunts. It counts each ship's positions as if the others were not there, which is fast.
#[derive(Clone, Debug)]
pub struct Density(Tracker<Crossings>);

impl Density {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tracker::turned(Crossings, seed))
    }
}

impl Shooter for Density {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn new_game(&mut self, seed: u64) {
        self.0.turn_board(seed);
    }
}

/// The tactic of [`Density`], on which stronger shooters fall back.
#[derive(Clone, Debug)]
pub(super) struct Crossings;

impl Tactic for Crossings {
    type Cache<B: Bits> = ();

    fn cache<B: Bits>(_: &Clues<B>) {}

    #[inline]
    fn choose<B: Bits>(&mut self, clues: &Clues<B>, (): &mut ()) -> Option<usize> {
        clues.choose_with(|unresolved| {
            let targets = follow_up::best_targets(clues, unresolved);
            if targets.is_empty() && unresolved.is_dead_end(clues) {
                None
            } else if targets.without_lowest().is_empty() && !targets.is_empty() {
                targets.first()
            } else if 3 * clues.rules.fleet_cells() < 1 << 6 {
                // Six binary digits are enough: each cell of the fleet adds two crossings at most,
                // and the lattice adds half as many again.
                search::<B, 6>(clues, unresolved, targets)
            } else {
                search::<B, 11>(clues, unresolved, targets)
            }
        })
    }
}

/// The cell crossed by the most positions in open water. If there are `targets`, it is one of
/// them, so that a miss beside a hit is not wasted.
#[inline]
fn search<B: Bits, const DIGITS: usize>(
    clues: &Clues<B>,
    unresolved: Unresolved<B>,
    targets: B,
) -> Option<usize> {
    let grid = &clues.grid;
    let mut crossings = Counter::<B, DIGITS>::ZERO;
    for length in unresolved.ships().map(|ship| clues.length(ship)) {
        let [mut across, mut down] = grid.all_starts(unresolved.unknown, length);
        for _ in 0..length {
            crossings.add_both(across, down);
            across = across.forward(grid.step(Axis::Across));
            down = down.forward(grid.step(Axis::Down));
        }
    }
    // Longer ships have too many lattices, each too sparse, for one to be worth keeping to.
    if clues.shortest(unresolved) == 2 {
        let lattices = clues.lattices(2).iter().map(|&lattice| lattice & unresolved.unknown);
        crossings.add_half(lattices.min_by_key(|cells| cells.count())?);
    }
    crossings.greatest(targets.or_else(crossings.counted())).first()
}
