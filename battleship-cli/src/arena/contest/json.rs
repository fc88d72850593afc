//! The pieces of JSON that a bench and a duel share.

use battleship_core::arena::{Estimate, Fouls};
use serde_json::{Value, json};

/// An estimate's ends. JSON has `null` for one that is infinite.
pub fn interval_json(estimate: Option<Estimate>) -> Value {
    json!([estimate.map(Estimate::low), estimate.map(Estimate::high)])
}

pub fn fouls_json(fouls: &Fouls) -> Value {
    fouls.by_kind().map(|(foul, count)| (foul.name(), count)).collect()
}
