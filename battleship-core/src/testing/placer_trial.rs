//! One case of the conformance suite for placers.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::games::{finished_game, layouts, match_seeds};
use super::runner::ensure;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::{Debrief, Placer};
use crate::vocabulary::{Layout, Player, Rules};

/// A match in which the placer hides player 2's fleet.
#[derive(Clone, Debug)]
pub(super) struct PlacerTrial {
    rules: Rules,
    /// Stands in for a fleet that it declines to place.
    spare_layout: Layout,
    /// For its first fleet.
    seed: u64,
    /// Each decides how a game goes, and the dice for the fleet after it.
    games: Vec<u64>,
}

pub(super) fn placer_trials(
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = PlacerTrial> {
    (layouts(rules), any::<u64>(), match_seeds()).prop_map(
        |((rules, spare_layout), seed, games)| PlacerTrial { rules, spare_layout, seed, games },
    )
}

impl PlacerTrial {
    /// Whether it placed a fleet, if it kept its promises.
    pub(super) fn check<P: Placer>(&self, build: impl Fn() -> P) -> Result<bool, String> {
        let mut placer = build();
        let layouts = self.play_match(&mut placer)?;
        let twins = self.play_match(&mut build())?;
        ensure(layouts[0] == twins[0], "the same dice gave two different layouts")?;
        ensure(layouts == twins, "the same dice and finished games gave two different layouts")?;
        placer.new_match();
        let again = self.play_match(&mut placer)?;
        ensure(again == layouts, "new_match did not make it as good as new")?;
        Ok(layouts.iter().any(Option::is_some))
    }

    /// Its layout at the start, and after each game.
    fn play_match(&self, placer: &mut impl Placer) -> Result<Vec<Option<Layout>>, String> {
        let mut layouts = Vec::new();
        let mut games = Vec::new();
        let mut layout = self.place(placer, self.seed)?;
        for &seed in &self.games {
            let fleet = layout.as_ref().unwrap_or(&self.spare_layout);
            let game = finished_game(&self.rules, fleet, seed);
            if let Some(debrief) = Debrief::of(&game, Player::Two) {
                placer.game_over(&debrief);
            }
            games.push(game);
            layouts.push(layout);
            layout = self.place(placer, seed).map_err(|complaint| {
                format!("{complaint}\nafter learning, as player 2, from {games:#?}")
            })?;
        }
        layouts.push(layout);
        Ok(layouts)
    }

    /// `None` if it declines. The fleet is known to fit.
    fn place(&self, placer: &mut impl Placer, seed: u64) -> Result<Option<Layout>, String> {
        match placer.place(&self.rules, &mut Dice::new(seed)) {
            Ok(layout) => Layout::new(&self.rules, layout.positions())
                .map(Some)
                .map_err(|error| format!("its layout {layout} is not legal: {error}")),
            Err(FillError::Unsuitable(_) | FillError::GaveUp) => Ok(None),
            Err(error) => Err(format!("the fleet fits, and yet it says: {error}")),
        }
    }
}
