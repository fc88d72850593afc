//! A shooter that searches: it guesses at the hidden fleet many times, tries each of a few shots on
//! a clone of every such game, and plays the clones out.
//!
//! `cargo run --example search_bot`

use std::cmp::Reverse;
use std::error::Error;

use battleship_core::analysis::LayoutSampler;
use battleship_core::strategy::{Density, Shooter};
use battleship_core::{Cell, Dice, Game, Player, View};

const GUESSES: usize = 100;
const CANDIDATES: usize = 3;

struct Search {
    seed: u64,
}

impl Shooter for Search {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        let mut sampler = LayoutSampler::new(view).ok()?;
        let mut dice = Dice::new(self.seed);
        let guess = |_| Game::from_view(view, &sampler.sample(&mut dice)).ok();
        let games: Vec<Game> = (0..GUESSES).map(guess).collect::<Option<_>>()?;

        let hits = |cell| games.iter().filter_map(|game| game.ship_at(Player::Two, cell)).count();
        let mut cells: Vec<Cell> = view.untried().iter().collect();
        cells.sort_by_cached_key(|&cell| Reverse(hits(cell)));
        cells.retain(|&cell| hits(cell) > 0);
        cells.into_iter().take(CANDIDATES).min_by_key(|&cell| {
            games.iter().map(|game| play_out(game.clone(), cell)).sum::<usize>()
        })
    }

    fn new_game(&mut self, seed: u64) {
        self.seed = seed;
    }
}

/// The length of a solo game that goes on with `cell`, and then as a quick shooter would play it.
fn play_out(mut game: Game, cell: Cell) -> usize {
    let mut shooter = Density::new(0);
    let mut next = Some(cell);
    while let Some(cell) = next {
        if game.fire(Player::One, cell).is_err() {
            break;
        }
        next = shooter.shoot(game.view(Player::One));
    }
    game.history().len()
}

fn play(seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::random("classic board=7x7 fleet=4,3,2 players=1".parse()?, seed)?;
    let mut search = Search { seed: 1 };
    while let Some(player) = game.turn() {
        let cell = search.shoot(game.view(player)).ok_or("no shot")?;
        game.fire(player, cell)?;
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", play(7)?);
    Ok(())
}

#[test]
fn it_needs_far_fewer_shots_than_the_45_of_firing_at_random() {
    let shots: usize = (0..4).map(|seed| play(seed).unwrap().history().len()).sum();
    assert!(shots < 4 * 33, "{shots} shots in four games");
}
