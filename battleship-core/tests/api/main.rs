//! What an embedder relies on beyond the rules: old names, threads, search, and calls that never panic.

mod guesses;
mod hostile_views;
mod released_names;
mod threads;

#[test]
fn a_plan_is_refused_before_play_starts() {
    use battleship_core::{ByPlayer, Cell, FireError, Game, Rules};

    let refusal = Game::new(Rules::classic(), 1).fire_planned(ByPlayer::new(&[Cell::A1], &[]));
    assert_eq!(refusal, Err(FireError::NotStarted));
}
