//! The fast way to a uniform layout: pick an explanation of the hits, drop the untouched ships
//! anywhere, and start again if they clash.

use alloc::vec::Vec;

use super::partial_layout::PartialLayout;
use super::steps::Step;
use crate::bitboard::Bits;
use crate::clues::Clues;
use crate::dice::Dice;
use crate::vocabulary::Ship;

/// The most nodes to visit while listing explanations.
const MOST_NODES: usize = 100_000;

/// The method is used if a trial of this many drops gives [`SUCCESSES_NEEDED`] layouts.
const TRIAL_DROPS: usize = 200_000;
const SUCCESSES_NEEDED: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Rejection<B> {
    /// Each explanation, with a running total of the ways to drop the untouched ships.
    explanations: Vec<(PartialLayout<B>, f64)>,
    /// For each ship, the places that it has if it is untouched.
    places: Vec<Vec<B>>,
}

impl<B: Bits> Rejection<B> {
    /// `None` if there are too many explanations, or too few drops succeed.
    pub(super) fn new(clues: &Clues<B>) -> Option<Self> {
        let places = |ship: &Ship| {
            clues.grid.ships_within(clues.unresolved.unknown, ship.length()).collect()
        };
        let places = clues.rules.ships().iter().map(places).collect();
        let mut rejection = Self { explanations: Vec::new(), places };
        let mut nodes_left = MOST_NODES;
        rejection.explain(clues, PartialLayout::new(clues.root()), 1.0, &mut nodes_left)?;
        if rejection.explanations.is_empty() {
            return None;
        }
        let mut dice = Dice::new(0);
        let successes = (0..TRIAL_DROPS).filter_map(|_| rejection.try_drop(clues, &mut dice));
        let is_workable = successes.take(SUCCESSES_NEEDED).count() == SUCCESSES_NEEDED;
        is_workable.then_some(rejection)
    }

    /// Lists the explanations that begin with `partial`. `None` if that takes more than `nodes`.
    fn explain(
        &mut self,
        clues: &Clues<B>,
        partial: PartialLayout<B>,
        ways: f64,
        nodes: &mut usize,
    ) -> Option<()> {
        *nodes = nodes.checked_sub(1)?;
        let mut listed = Some(());
        if clues.is_explained(partial.node) {
            let room = partial.node.ships().map(|ship| self.places[ship.index()].len() as f64);
            let drops = ways * room.product::<f64>();
            if drops > 0.0 {
                self.explanations.push((partial, self.drops() + drops));
            }
        } else {
            clues.steps(partial.node, |step| {
                let ways = ways * f64::from(step.ways);
                listed = listed
                    .and_then(|()| self.explain(clues, partial.with(clues, step), ways, nodes));
            });
        }
        listed
    }

    fn drops(&self) -> f64 {
        self.explanations.last().map_or(0.0, |&(_, drops)| drops)
    }

    /// One try, which gives every layout the same chance.
    pub(super) fn try_drop(&self, clues: &Clues<B>, dice: &mut Dice) -> Option<PartialLayout<B>> {
        let roll = dice.fraction() * self.drops();
        let chosen = self.explanations.partition_point(|&(_, drops)| drops <= roll);
        let mut partial = self.explanations.get(chosen)?.0;
        for ship in partial.node.ships() {
            let cells = *dice.pick(&self.places[ship.index()])?;
            if !cells.is_within(partial.node.unknown) {
                return None;
            }
            partial.take(clues, Step { ship, cells, ways: 1 });
        }
        Some(partial)
    }
}
