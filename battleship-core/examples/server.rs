//! A server's loop with no network: it keeps each game as JSON, and sends a player only what they
//! may know.
//!
//! `cargo run --example server --features serde`

use std::collections::HashMap;
use std::error::Error;

use battleship_core::{Cell, Density, Game, Perspective, Player, Rules, Shooter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A real one would know the player from their login, and keep the games in a database.
#[derive(Default)]
struct Server {
    games: HashMap<u32, String>,
}

impl Server {
    /// The seed gives both fleets away, so a real one draws it from the system.
    fn create(&mut self, id: u32, rules: Rules, secret_seed: u64) -> Result<()> {
        self.store(id, &Game::random(rules, secret_seed)?)
    }

    fn look(&self, id: u32, player: Player) -> Result<String> {
        Ok(serde_json::to_string(&self.load(id)?.perspective(player))?)
    }

    fn fire(&mut self, id: u32, player: Player, request: &str) -> Result<String> {
        let mut game = self.load(id)?;
        let report = game.fire(player, serde_json::from_str::<Cell>(request)?)?;
        self.store(id, &game)?;
        Ok(serde_json::to_string(&report.named(game.rules()))?)
    }

    fn load(&self, id: u32) -> Result<Game> {
        Ok(serde_json::from_str(self.games.get(&id).ok_or("there is no such game")?)?)
    }

    fn store(&mut self, id: u32, game: &Game) -> Result<()> {
        self.games.insert(id, serde_json::to_string(game)?);
        Ok(())
    }
}

/// Two clients that keep nothing between requests play to the end. Returns the winner.
fn play(server: &mut Server, id: u32) -> Result<Player> {
    loop {
        for player in Player::ALL {
            let seen: Perspective = serde_json::from_str(&server.look(id, player)?)?;
            if let Some(winner) = seen.winner() {
                return Ok(winner);
            }
            if seen.turn() == Some(player) {
                let cell = Density::new(1).shoot(seen.view()).ok_or("no shot")?;
                println!("{player}: {}", server.fire(id, player, &serde_json::to_string(&cell)?)?);
            }
        }
    }
}

fn main() -> Result<()> {
    let mut server = Server::default();
    server.create(1, Rules::classic(), 7)?;
    println!("{} wins", play(&mut server, 1)?);
    Ok(())
}

#[test]
fn a_fleet_is_sent_to_the_opponent_only_once_the_game_is_over() -> Result<()> {
    let mut server = Server::default();
    server.create(1, Rules::classic(), 7)?;
    let fleet = server.load(1)?.layout(Player::Two).ok_or("no fleet")?;
    let carrier = fleet.positions()[0].to_string();
    assert!(!server.look(1, Player::One)?.contains(&carrier));

    let refusal = server.fire(1, Player::Two, r#""A1""#).unwrap_err();
    assert_eq!(refusal.to_string(), "it is not player 2's turn");

    assert_eq!(Some(play(&mut server, 1)?), server.load(1)?.winner());
    assert!(server.look(1, Player::One)?.contains(&carrier));
    Ok(())
}
