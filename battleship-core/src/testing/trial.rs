//! One case of the conformance suite for shooters.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use proptest::collection::btree_map;
use proptest::prelude::*;

use super::conformance::ensure;
use super::games::choices;
use super::{choose, layouts};
use crate::game::{Game, View};
use crate::strategy::{Debrief, Shooter};
use crate::vocabulary::{Cell, CellSet, Layout, Player, Rules};

/// A fleet to sink, and what befalls the shooter before some of its shots, counted from zero.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    rules: Rules,
    layout: Layout,
    seed: u64,
    upsets: BTreeMap<usize, Upset>,
}

#[derive(Clone, Copy, Debug)]
enum Upset {
    TakeBackShots(usize),
    FireForIt(u16),
}

pub(super) fn trials(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Trial> {
    let upset = prop_oneof![
        (1..4_usize).prop_map(Upset::TakeBackShots),
        choices().prop_map(Upset::FireForIt)
    ];
    (layouts(rules), any::<u64>(), btree_map(0..24_usize, upset, 0..5))
        .prop_map(|((rules, layout), seed, upsets)| Trial { rules, layout, seed, upsets })
}

impl Trial {
    pub(super) fn check<S: Shooter>(&self, build: impl Fn(u64) -> S) -> Result<(), String> {
        let mut new = build(self.seed);
        new.new_game(self.seed);
        let (shots, view) = self.sink_fleet(&mut new)?;

        let (mut used, unfired) = (build(!self.seed), View::new(self.rules.clone()));
        used.shoot(&unfired);
        used.game_over(&Debrief::new(true, &view, &unfired, Some(&self.layout)));
        used.new_match();
        used.new_game(self.seed);
        let (again, _) = self.sink_fleet(&mut used)?;
        ensure(shots == again, &format!("one seed gave the shots {shots:?} and then {again:?}"))
    }

    /// Every cell that `shooter` chose, and its last view. Turns and points are left out of it.
    fn sink_fleet(&self, shooter: &mut impl Shooter) -> Result<(Vec<Cell>, View), String> {
        let mut range =
            Game::solo_against(&self.rules, &self.layout).map_err(|it| it.to_string())?;
        let (mut shots, mut view) = (Vec::new(), View::new(self.rules.clone()));
        while !view.is_fleet_sunk() {
            match self.upsets.get(&shots.len()) {
                Some(&Upset::TakeBackShots(count)) => (0..count).for_each(|_| {
                    range.undo();
                    view.pop();
                }),
                Some(&Upset::FireForIt(choice)) => {
                    let cell = choose(view.untried().iter(), choice);
                    cell.map(|cell| fire(&mut range, &mut view, cell)).transpose()?;
                }
                None => {}
            }
            if view.is_fleet_sunk() {
                break;
            }
            next_shot(shooter, &view)
                .and_then(|cell| fire(&mut range, &mut view, cell).map(|()| shots.push(cell)))
                .map_err(|complaint| format!("{complaint}\nafter {view:?}"))?;
        }
        Ok((shots, view))
    }
}

fn next_shot(shooter: &mut impl Shooter, view: &View) -> Result<Cell, String> {
    let plan = shooter.plan(view).to_vec();
    let legal = plan.iter().copied().collect::<CellSet>() & view.untried();
    ensure(legal.len() == plan.len(), "its plan has a cell that is repeated or can't be fired at")?;
    if view.rules().has_volleys() {
        let (size, volley) = (view.untried().len().min(3), shooter.volley(view, 3));
        let legal = volley.iter().copied().collect::<CellSet>() & view.untried();
        ensure(legal.len() == size && volley.len() == size, "its volley is not legal")?;
    }
    let cell = shooter.shoot(view).ok_or("it stopped before the fleet was sunk")?;
    ensure(plan.first().is_none_or(|&first| first == cell), "it did not follow its plan")?;
    Ok(cell)
}

fn fire(range: &mut Game, view: &mut View, cell: Cell) -> Result<(), String> {
    view.record(range.fire(Player::One, cell).map_err(|error| error.to_string())?);
    Ok(())
}
