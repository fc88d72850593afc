//! Summing up many games, for each name in them.

mod grading;
mod hiding;
mod summary;
mod task;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

pub use summary::{FleetSummary, MistakeSummary, PlayerSummary};
pub use task::SurveyTask;

use crate::dice::Dice;
use crate::game::{Ending, Game};
use crate::vocabulary::{ByPlayer, Player, Rules};
use grading::{Grading, Side};
use hiding::{Placements, Search, hide_alike};
use task::Work;

/// The most games of one player that are kept to be graded.
const MOST_KEPT: usize = 1_000;

/// The most random fleets in a yardstick. They give it an error of about 1%.
const YARDSTICK_FLEETS: usize = 300;

/// Sums up how each name played over many games: how well it shoots, which mistakes it makes, and
/// where it hides.
///
/// [`add`](Self::add) the games, work through the [`tasks`](Self::tasks), and ask for the
/// [`summaries`](Self::summaries).
///
/// ```
/// use battleship_core::ByPlayer;
/// use battleship_core::review::{Mistake, Survey};
///
/// let game = "
///     battleship 1
///     rules board=4x1 fleet=sloop:2 players=1
///     fleet 2 A1-A2
///     A3
///     A4
/// ".parse()?;
/// let mut survey = Survey::default();
/// survey.add("monday.txt", &game, ByPlayer::new("Ada", "Bo"));
///
/// let mut tasks = survey.tasks(1_000);
/// for task in &mut tasks {
///     while task.steps_left() > 0 {
///         task.step();
///     }
/// }
/// let [ada, bo] = &survey.summaries(&tasks)[..] else { unreachable!() };
/// assert_eq!(ada.mistakes[0].kind, Mistake::NoRoom);
/// assert_eq!(bo.fleets[0].map, [[1.0, 1.0, 0.0, 0.0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Survey {
    games: u64,
    players: BTreeMap<String, Gathered>,
}

/// What is kept of one name's games.
#[derive(Clone, Debug, Default)]
struct Gathered {
    /// Only its counts are filled in.
    counts: PlayerSummary,
    /// By a random lot, so that any number of the first are a fair sample.
    sides: BTreeMap<u64, Side>,
    placements: Vec<Placements>,
}

impl Survey {
    /// Adds a game, which need not be over. Summaries call it by `source`, such as its file's name.
    pub fn add(&mut self, source: &str, game: &Game, names: ByPlayer<&str>) {
        let mut dice = Dice::new(self.games);
        self.games += 1;
        for player in Player::ALL {
            let gathered = self.players.entry(names[player].into()).or_default();
            if player == Player::One || names[Player::One] != names[Player::Two] {
                gathered.counts.games += 1;
            }
            gathered.add_fleet(game, player);
            if game.ending() == Some(Ending::Forfeit) {
                gathered.add_forfeit(source, game.winner() == Some(player));
            } else {
                gathered.add_play(source, game, player, dice.next_seed());
            }
        }
    }

    /// The work to do, the longest first. `budget` is about how many milliseconds of one core it may
    /// take. If that is too little for every game, each name gets a like number, and at least one:
    /// a random sample of its games to grade, and the first of its fleets.
    pub fn tasks(&self, budget: u32) -> Vec<SurveyTask> {
        let budget = f64::from(budget);
        let mut work = self.searches(0.3 * budget);
        work.extend(self.yardsticks(0.05 * budget));
        work.extend(self.gradings(0.65 * budget));
        let mut tasks: Vec<_> = work.into_iter().map(SurveyTask).collect();
        tasks.sort_by_key(|task| Reverse(task.steps_left()));
        tasks
    }

    /// A summary for each name, in order of name. `tasks` are this survey's, in their first order.
    /// They need not be finished: the summaries say how much was done.
    pub fn summaries(&self, tasks: &[SurveyTask]) -> Vec<PlayerSummary> {
        let mut gradings = BTreeMap::<usize, Vec<&Grading>>::new();
        let mut searches = BTreeMap::<usize, Vec<&Search>>::new();
        let mut yardsticks = Vec::new();
        for task in tasks {
            match &task.0 {
                Work::Grade(player, grading) => gradings.entry(*player).or_default().push(grading),
                Work::Search(player, search) => searches.entry(*player).or_default().push(search),
                Work::Yardstick(search) => yardsticks.push(search),
            }
        }
        let mut summaries = Vec::new();
        for (player, (name, gathered)) in self.players.iter().enumerate() {
            let mut summary = PlayerSummary { name: name.clone(), ..gathered.counts.clone() };
            grading::sum_up(&mut summary, gradings.remove(&player).into_iter().flatten());
            let searches = searches.remove(&player).unwrap_or_default();
            for placements in &gathered.placements {
                let own = search_under(&placements.rules, &searches);
                let random = search_under(&placements.rules, &yardsticks);
                summary.fleets.push(placements.summary(own, random));
            }
            summary.fleets.sort_by_key(|fleets| Reverse(fleets.count));
            summaries.push(summary);
        }
        summaries
    }

    fn gradings(&self, budget: f64) -> Vec<Work> {
        let costs = |it: &Gathered| it.sides.values().map(|side| side.cost).collect();
        let turns = affordable_turns(&self.players.values().map(costs).collect::<Vec<_>>(), budget);
        let mut work = Vec::new();
        for (player, gathered) in self.players.values().enumerate() {
            let sides = gathered.sides.values().take(turns);
            work.extend(sides.map(|side| Work::Grade(player, Grading::new(side.clone()))));
        }
        work
    }

    fn searches(&self, budget: f64) -> Vec<Work> {
        let costs = |it: &Placements| vec![hiding::cost(&it.rules); it.layouts.len()];
        let turns = affordable_turns(&self.placements().map(costs).collect::<Vec<_>>(), budget);
        let mut work = Vec::new();
        for (player, gathered) in self.players.values().enumerate() {
            for Placements { rules, layouts, .. } in &gathered.placements {
                let first = &layouts[..turns.min(layouts.len())];
                work.push(Work::Search(player, Search::of(rules, first)));
            }
        }
        work
    }

    fn yardsticks(&self, budget: f64) -> Vec<Work> {
        let mut distinct: Vec<&Rules> = Vec::new();
        for placements in self.placements() {
            if !distinct.iter().any(|rules| hide_alike(rules, &placements.rules)) {
                distinct.push(&placements.rules);
            }
        }
        let costs = |rules: &&Rules| vec![hiding::cost(rules); YARDSTICK_FLEETS];
        let turns = affordable_turns(&distinct.iter().map(costs).collect::<Vec<_>>(), budget);
        let yardstick = |rules| Work::Yardstick(Search::of_random_fleets(rules, turns));
        distinct.into_iter().map(yardstick).collect()
    }

    fn placements(&self) -> impl Iterator<Item = &Placements> {
        self.players.values().flat_map(|gathered| &gathered.placements)
    }
}

impl Gathered {
    fn add_fleet(&mut self, game: &Game, owner: Player) {
        let Some(layout) = game.whole_fleet(owner) else { return };
        let known = self.placements.iter().position(|it| hide_alike(&it.rules, game.rules()));
        let at = known.unwrap_or(self.placements.len());
        if known.is_none() {
            self.placements.push(Placements::new(game.rules()));
        }
        self.placements[at].add(layout);
    }

    fn add_forfeit(&mut self, source: &str, has_won: bool) {
        if has_won {
            self.counts.forfeit_wins += 1;
        } else {
            self.counts.forfeits += 1;
            self.counts.forfeited_game.get_or_insert_with(|| source.into());
        }
    }

    fn add_play(&mut self, source: &str, game: &Game, player: Player, lot: u64) {
        if game.winner() == Some(player) {
            self.counts.wins += 1;
        }
        if game.view(player).shots() == 0 {
            return;
        }
        self.counts.gradable += 1;
        self.sides.insert(lot, Side::new(source, game, player));
        if self.sides.len() > MOST_KEPT {
            self.sides.pop_last();
        }
    }
}

fn search_under<'a>(rules: &Rules, searches: &[&'a Search]) -> Option<&'a Search> {
    searches.iter().copied().find(|search| hide_alike(&search.rules, rules))
}

/// How many turns `budget` pays for, and at least one, if each turn takes the next cost of every
/// queue that has one.
fn affordable_turns(queues: &[Vec<f64>], budget: f64) -> usize {
    let longest = queues.iter().map(Vec::len).max().unwrap_or(0);
    let mut spent = 0.0;
    for turn in 0..longest {
        spent += queues.iter().filter_map(|costs| costs.get(turn)).sum::<f64>();
        if spent > budget {
            return turn.max(1);
        }
    }
    longest
}
