//! What the tables and charts of a bench and of a duel share.

use battleship_core::arena::Results;

use crate::arena::names;
use crate::shared::output::printable;
use crate::shared::summary;

/// With more players than this, the tables compare pairs only under `--pairs`.
const FEW_PLAYERS: usize = 8;

pub struct Page<'a> {
    pub results: &'a Results,
    labels: Vec<String>,
    pub shows_all_pairs: bool,
}

impl<'a> Page<'a> {
    pub fn new(results: &'a Results, shows_all_pairs: bool) -> Self {
        Self { results, labels: names::labels(results.contest().entrants()), shows_all_pairs }
    }

    pub fn label(&self, player: usize) -> &str {
        &self.labels[player]
    }

    pub const fn has_few_players(&self) -> bool {
        self.labels.len() <= FEW_PLAYERS
    }

    pub const fn shows_pairs(&self) -> bool {
        self.shows_all_pairs || self.has_few_players()
    }

    /// Whether any player is named by a roster.
    pub fn has_names(&self) -> bool {
        self.results.contest().entrants().iter().any(|entrant| entrant.name() != entrant.player())
    }

    /// The games of the player or pair that has played the most.
    pub fn most_games(&self) -> u64 {
        let lineups = 0..self.results.contest().lineups();
        lineups.map(|lineup| self.results.games_of(lineup)).max().unwrap_or(0)
    }

    /// The two lines above a table or chart.
    pub fn headline(&self) -> [String; 2] {
        let contest = self.results.contest();
        let games = self.results.games();
        let rules = summary::rules(contest.rules());
        let matches = match contest.schedule().match_length() {
            1 => String::new(),
            length => format!(" in matches of {length}"),
        };
        let who = match contest.fleets() {
            Some(fleets) => format!("each{matches}, {} fleets", printable(&fleets.to_string())),
            None => format!("for each pair{matches}"),
        };
        let count = match self.most_games() {
            most if most > games => {
                format!("Stopped early, so played unequally: {games} to {most} games")
            }
            1 => "1 game".into(),
            _ => format!("{games} games"),
        };
        let seed = contest.seed();
        [format!("{count} {who}, seed {seed}"), format!("Rules: {rules}")]
    }
}
