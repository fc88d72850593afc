//! What the tables and charts of a bench and of a duel share.

use battleship_core::arena::Results;

use crate::arena::names;
use crate::shared::output::printable;

/// With more players than this, what there is to say of each pair is left to `--pairs`.
const FEW_PLAYERS: usize = 8;

pub struct Page<'a> {
    pub results: &'a Results,
    pub labels: Vec<String>,
    pub shows_all_pairs: bool,
}

impl<'a> Page<'a> {
    pub fn new(results: &'a Results, shows_all_pairs: bool) -> Self {
        Self { results, labels: names::labels(results.contest().entrants()), shows_all_pairs }
    }

    pub const fn has_few_players(&self) -> bool {
        self.labels.len() <= FEW_PLAYERS
    }

    /// Whether any player is named by a roster.
    pub fn has_names(&self) -> bool {
        self.results.contest().entrants().iter().any(|entrant| entrant.name() != entrant.player())
    }

    /// The two lines above a table or chart.
    pub fn headline(&self) -> [String; 2] {
        let (contest, games) = (self.results.contest(), self.results.games());
        let rules = contest.rules();
        let rules = rules.preset().map_or(rules.to_string(), |preset| preset.to_string());
        let matches = match contest.schedule().match_length() {
            1 => String::new(),
            length => format!(" in matches of {length}"),
        };
        let who = match contest.fleets() {
            Some(fleets) => format!("each{matches}, {} fleets", printable(&fleets.to_string())),
            None => format!("for each pair{matches}"),
        };
        let (plural, seed) = (if games == 1 { "" } else { "s" }, contest.seed());
        [format!("{games} game{plural} {who}, seed {seed}"), format!("Rules: {rules}")]
    }
}
