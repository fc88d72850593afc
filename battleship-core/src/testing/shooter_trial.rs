//! One case of the conformance suite for shooters.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use proptest::collection::btree_map;
use proptest::prelude::*;

use super::choose;
use super::games::{choices, finished_game, layouts, match_seeds};
use super::runner::ensure;
use crate::game::{Game, View};
use crate::strategy::{Debrief, Shooter};
use crate::vocabulary::{Cell, CellSet, Layout, Player, Rules};

/// A fleet to sink, and what befalls the shooter before some of its turns, counted from zero.
#[derive(Clone, Debug)]
pub(super) struct ShooterTrial {
    rules: Rules,
    layout: Layout,
    seed: u64,
    upsets: BTreeMap<usize, Upset>,
    /// What it learns from, beside its own first game, and which player it was in each.
    finished_games: Vec<(Player, Game)>,
}

#[derive(Clone, Copy, Debug)]
enum Upset {
    TakeBackShots(usize),
    FireForIt(u16),
}

pub(super) fn shooter_trials(
    rules: impl Strategy<Value = Rules>,
) -> impl Strategy<Value = ShooterTrial> {
    let upset = prop_oneof![
        (1..4_usize).prop_map(Upset::TakeBackShots),
        choices().prop_map(Upset::FireForIt)
    ];
    let parts = (layouts(rules), any::<u64>(), btree_map(0..24_usize, upset, 0..5), match_seeds());
    parts.prop_map(|((rules, layout), seed, upsets, seeds)| {
        // As player 1 it meets the same fleet again, and as player 2 another.
        let seats = Player::ALL.into_iter().filter(|it| rules.has_fleet(it.opponent())).cycle();
        let games = seeds.into_iter().map(|seed| finished_game(&rules, &layout, seed));
        let finished_games = seats.zip(games).collect();
        ShooterTrial { rules, layout, seed, upsets, finished_games }
    })
}

impl ShooterTrial {
    pub(super) fn check<S: Shooter>(&self, build: impl Fn(u64) -> S) -> Result<(), String> {
        let mut new = build(self.seed);
        let (shots, view) = self.sink_fleet(&mut new)?;
        let learnt_shots = self.learn_and_sink_fleet(&mut new, &view)?;

        let mut used = build(!self.seed);
        used.shoot(&View::new(self.rules.clone()));
        self.teach(&mut used, &view);
        used.new_match();
        let (again, _) = self.sink_fleet(&mut used)?;
        ensure(
            shots == again,
            &format!("one seed gave the shots {shots:?}, and after new_match {again:?}"),
        )?;
        let again = self.learn_and_sink_fleet(&mut used, &view)?;
        ensure(
            learnt_shots == again,
            &format!(
                "the same seed and finished games gave the shots {learnt_shots:?} and then {again:?}"
            ),
        )
    }

    /// Ends the game in which it was told `view`, and takes it through the finished games.
    fn teach(&self, shooter: &mut impl Shooter, view: &View) {
        let unfired = View::new(self.rules.clone());
        shooter.game_over(&Debrief::new(true, view, &unfired, Some(&self.layout)));
        for (seed, (player, game)) in (0..).zip(&self.finished_games) {
            shooter.new_game(seed);
            if let Some(debrief) = Debrief::of(game, *player) {
                shooter.game_over(&debrief);
            }
        }
    }

    fn learn_and_sink_fleet(
        &self,
        shooter: &mut impl Shooter,
        view: &View,
    ) -> Result<Vec<Cell>, String> {
        self.teach(shooter, view);
        let outcome = self.sink_fleet(shooter).map(|(shots, _)| shots);
        outcome.map_err(|complaint| format!("once it had learnt from finished games, {complaint}"))
    }

    /// Every cell that `shooter` chose, and its last view. Turns and points are left out of it.
    fn sink_fleet(&self, shooter: &mut impl Shooter) -> Result<(Vec<Cell>, View), String> {
        let mut game =
            Game::solo_against(&self.rules, &self.layout).map_err(|it| it.to_string())?;
        let mut shots = Vec::new();
        let mut view = View::new(self.rules.clone());
        shooter.new_game(self.seed);
        for step in 0.. {
            if view.is_fleet_sunk() {
                break;
            }
            match self.upsets.get(&step) {
                Some(&Upset::TakeBackShots(count)) => {
                    for _ in 0..count {
                        game.undo();
                        view.pop();
                    }
                }
                Some(&Upset::FireForIt(choice)) => {
                    let cell = choose(view.untried().iter(), choice);
                    fire(&mut game, &mut view, cell.as_slice())?;
                }
                None => {}
            }
            if view.is_fleet_sunk() {
                break;
            }
            // A frontend may ask for single shots under any rules, so every other step is one.
            let cells = match step % 4 {
                turn @ (1 | 3) if self.rules.has_volleys() => next_volley(shooter, &view, turn + 2),
                _ => next_shot(shooter, &view).map(|cell| [cell].into()),
            };
            let after = |complaint, view: &View| format!("{complaint}\nafter {view:?}");
            let cells = cells.map_err(|complaint| after(complaint, &view))?;
            fire(&mut game, &mut view, &cells).map_err(|complaint| after(complaint, &view))?;
            shots.extend(cells);
        }
        Ok((shots, view))
    }
}

fn next_shot(shooter: &mut impl Shooter, view: &View) -> Result<Cell, String> {
    let plan = shooter.plan(view).to_vec();
    ensure(are_legal(&plan, view), "its plan has a cell that is repeated or can't be fired at")?;
    let cell = shooter.shoot(view).ok_or("it stopped before the fleet was sunk")?;
    ensure(plan.first().is_none_or(|&first| first == cell), "it did not follow its plan")?;
    Ok(cell)
}

fn next_volley(shooter: &mut impl Shooter, view: &View, count: usize) -> Result<Vec<Cell>, String> {
    let cells = shooter.volley(view, count);
    let size = count.min(view.untried().len());
    ensure(!cells.is_empty(), "it stopped before the fleet was sunk")?;
    // If the first cell is illegal, firing it gives the better message.
    if view.is_untried(cells[0]) && (cells.len() != size || !are_legal(&cells, view)) {
        return Err(format!("its volley {cells:?} is not {size} different untried cells"));
    }
    Ok(cells)
}

fn are_legal(cells: &[Cell], view: &View) -> bool {
    (cells.iter().copied().collect::<CellSet>() & view.untried()).len() == cells.len()
}

/// Fires `cells` in order, until the fleet is sunk.
fn fire(game: &mut Game, view: &mut View, cells: &[Cell]) -> Result<(), String> {
    for &cell in cells {
        if !view.is_fleet_sunk() {
            view.record(game.fire(Player::One, cell).map_err(|error| error.to_string())?);
        }
    }
    Ok(())
}
