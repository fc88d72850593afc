//! A placer that tries its fleets on a copy of `learner`, which has seen all that the real one has.

use battleship_core::strategy::{Balanced, Debrief, Learner, Placer, Shooter};
use battleship_core::tuning::mean_turns_against;
use battleship_core::{Dice, FillError, Layout, Rules};

pub struct Practice {
    fleets: usize,
    copy: Learner,
    placed: Option<Layout>,
}

impl Practice {
    /// One that keeps the hardest of so many fleets from `balanced`.
    pub fn new(fleets: usize) -> Self {
        Self { fleets, copy: Learner::new(0), placed: None }
    }
}

impl Placer for Practice {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let mut fleets = Vec::new();
        for _ in 0..self.fleets {
            fleets.push((0.0_f64, Balanced.place(rules, dice)?));
        }
        // Each round plays every fleet once more, and keeps the half that has cost most.
        while fleets.len() > 1 {
            for (turns, layout) in &mut fleets {
                // The real one's seed is the only thing that it doesn't know.
                let game = mean_turns_against(&mut self.copy, rules, layout, dice.next_seed(), 1);
                *turns += game.expect("the layout is legal");
            }
            fleets.sort_by(|a, b| b.0.total_cmp(&a.0));
            fleets.truncate(fleets.len() / 2);
        }
        self.placed = fleets.pop().map(|(_, layout)| layout);
        self.placed.clone().ok_or(FillError::Impossible)
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        let fleet = self.placed.as_ref();
        self.copy.game_over(&Debrief::new(
            !debrief.won(),
            debrief.incoming(),
            debrief.view(),
            fleet,
        ));
    }

    fn new_match(&mut self) {
        self.copy.new_match();
    }
}
