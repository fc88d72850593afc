//! Where a player's fleets lie, and how soon `learner` finds them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::summary::{FleetSummary, mean};
use crate::dice::{Dice, Purpose};
use crate::game::Game;
use crate::strategy::{Bot, PlacerKind, ShooterKind};
use crate::vocabulary::{Layout, Player, Rules};

/// The most of one player's fleets that are kept to be searched for.
const MOST_KEPT: usize = 20_000;

/// One player's fleets under rules that [hide alike](hide_alike).
#[derive(Clone, Debug)]
pub(super) struct Placements {
    pub(super) rules: Rules,
    /// The first ones.
    pub(super) layouts: Vec<Layout>,
    count: usize,
    /// How many had a ship on each cell, row by row.
    covered: Vec<usize>,
}

impl Placements {
    pub(super) fn new(rules: &Rules) -> Self {
        let covered = vec![0; rules.board().area()];
        Self { rules: rules.clone(), layouts: Vec::new(), count: 0, covered }
    }

    pub(super) fn add(&mut self, layout: &Layout) {
        self.count += 1;
        for cell in layout.cells() {
            self.covered[cell.row() * self.rules.board().width() + cell.column()] += 1;
        }
        if self.layouts.len() < MOST_KEPT {
            self.layouts.push(layout.clone());
        }
    }

    /// `own` is the search for these fleets, and `random` that for uniformly random ones.
    pub(super) fn summary(&self, own: Option<&Search>, random: Option<&Search>) -> FleetSummary {
        let shares = |row: &[usize]| row.iter().map(|&it| it as f64 / self.count as f64).collect();
        FleetSummary {
            rules: self.rules.clone(),
            count: self.count,
            map: self.covered.chunks(self.rules.board().width()).map(shares).collect(),
            searched: own.map_or(0, |search| search.searched),
            hiding: own.and_then(Search::mean_shots),
            random_hiding: random.and_then(Search::mean_shots),
        }
    }
}

/// Whether a search for a fleet goes the same way under both rules.
pub(super) fn hide_alike(one: &Rules, other: &Rules) -> bool {
    let volleys = |rules: &Rules| rules.has_volleys().then(|| rules.turns());
    one.board() == other.board()
        && one.ships() == other.ships()
        && one.touching() == other.touching()
        && one.reveal() == other.reveal()
        && volleys(one) == volleys(other)
}

/// About how many milliseconds `learner` takes to sink a fleet.
pub(super) fn cost(rules: &Rules) -> f64 {
    let size = rules.board().area() as f64 / 100.0;
    let ships = rules.ships().len() as f64 / 5.0;
    2.0 * size * size.max(1.0) * ships.max(1.0)
}

/// A match of `learner` against some fleets, a game at a time.
#[derive(Debug)]
pub(super) struct Search {
    pub(super) rules: Rules,
    /// Once these run out, the fleets are uniformly random.
    layouts: Vec<Layout>,
    games: usize,
    searched: usize,
    shots: usize,
    /// Held only between the first game and the last.
    learner: Option<Box<Bot>>,
}

impl Search {
    pub(super) fn of(rules: &Rules, layouts: &[Layout]) -> Self {
        Self { layouts: layouts.into(), ..Self::of_random_fleets(rules, layouts.len()) }
    }

    pub(super) fn of_random_fleets(rules: &Rules, games: usize) -> Self {
        let rules = rules.for_practice();
        Self { rules, layouts: Vec::new(), games, searched: 0, shots: 0, learner: None }
    }

    pub(super) fn steps_left(&self) -> usize {
        self.games - self.searched
    }

    pub(super) fn step(&mut self) {
        let mut learner = self.learner.take().unwrap_or_else(|| Box::new(new_learner()));
        let Some(shots) = self.play(&mut learner) else {
            self.games = self.searched;
            return;
        };
        self.searched += 1;
        self.shots += shots;
        if self.steps_left() > 0 {
            self.learner = Some(learner);
        }
    }

    /// The shots of the next game, or `None` if the board is too crowded to deal a random fleet.
    fn play(&self, learner: &mut Bot) -> Option<usize> {
        let layout = match self.layouts.get(self.searched) {
            Some(layout) => layout.clone(),
            None => Layout::random(&self.rules, &mut Dice::new(self.searched as u64)).ok()?,
        };
        let mut game = Game::new(self.rules.clone(), 0);
        game.place_fleet(Player::Two, &layout).expect("the fleet is legal under like rules");
        game.start().expect("the only fleet is placed");
        learner.new_game();
        while game.turn().is_some() {
            let cells = learner.choose_volley(&game, Player::One);
            game.fire_volley(Player::One, &cells).expect("a built-in shooter keeps the rules");
        }
        learner.learn_from(&game, Player::One);
        Some(game.view(Player::One).shots())
    }

    fn mean_shots(&self) -> Option<f64> {
        mean(self.shots as f64, self.searched)
    }
}

/// It is seeded as in a bench with the seed 0, so that such a bench gives the same figure.
fn new_learner() -> Bot {
    let mut learner = Bot::of(ShooterKind::Learner, PlacerKind::Uniform);
    learner.new_match(Dice::stream(0, Purpose::ArenaPlayer, 0).next_seed());
    learner
}
