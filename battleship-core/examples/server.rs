//! A server's loop with no network: it keeps each game as JSON, and sends a player only what they
//! may know.
//!
//! `cargo run --example server --features serde`

use std::collections::HashMap;
use std::error::Error;

use battleship_core::strategy::{Density, Shooter};
use battleship_core::{Cell, Game, Perspective, Player, Rules};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A real one would know the player from their login, and keep the games in a database.
#[derive(Default)]
struct Server {
    games: HashMap<u32, String>,
}

impl Server {
    /// The seed gives both fleets away, so a real one draws it from the system.
    fn create(&mut self, id: u32, rules: Rules, secret_seed: u64) -> Result<()> {
        let game = Game::random(rules, secret_seed)?;
        self.store(id, &game)
    }

    fn look(&self, id: u32, player: Player) -> Result<Value> {
        Ok(json!(self.load(id)?.perspective(player)))
    }

    fn watch(&self, id: u32) -> Result<Value> {
        Ok(json!(self.load(id)?.spectator()))
    }

    /// A request has all the cells of a volley, or one cell under rules without them.
    fn fire(&mut self, id: u32, player: Player, request: &str) -> Result<Value> {
        let cells: Vec<Cell> = serde_json::from_str(request)?;
        self.change(id, |game| json!(game.fire_volley(player, &cells)))
    }

    fn resign(&mut self, id: u32, player: Player) -> Result<Value> {
        self.change(id, |game| json!(game.resign(player)))
    }

    /// For when the clock of the player to move runs out.
    fn time_out(&mut self, id: u32) -> Result<Value> {
        self.change(id, |game| json!(game.turn().map(|player| game.forfeit(player))))
    }

    /// A refused action leaves the game as it was, so it can be stored either way.
    fn change(&mut self, id: u32, act: impl FnOnce(&mut Game) -> Value) -> Result<Value> {
        let mut game = self.load(id)?;
        let reply = act(&mut game);
        self.store(id, &game)?;
        Ok(reply)
    }

    fn load(&self, id: u32) -> Result<Game> {
        let stored = self.games.get(&id).ok_or("there is no such game")?;
        Ok(serde_json::from_str(stored)?)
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
            let seen: Perspective = serde_json::from_value(server.look(id, player)?)?;
            if let Some(winner) = seen.winner() {
                return Ok(winner);
            }
            if seen.turn() == Some(player) {
                let cells = Density::new(1).volley(seen.view(), seen.volley_size());
                let reply = server.fire(id, player, &json!(cells).to_string())?;
                println!("{player}: {reply}");
            }
        }
    }
}

fn main() -> Result<()> {
    let mut server = Server::default();
    for id in 1..=3 {
        server.create(id, "volley".parse()?, id.into())?;
    }
    println!("game 1: {} wins", play(&mut server, 1)?);
    server.resign(2, Player::Two)?;
    server.time_out(3)?;
    for id in 1..=3 {
        println!("game {id} ended: {}", server.watch(id)?["ending"]);
    }
    Ok(())
}

#[test]
fn a_fleet_is_sent_to_others_only_once_the_game_is_over() -> Result<()> {
    for rules in ["classic", "volley"] {
        let mut server = Server::default();
        server.create(1, rules.parse()?, 7)?;
        let fleet = server.load(1)?.layout(Player::Two).ok_or("no fleet")?;
        let carrier = fleet.positions()[0].to_string();
        let is_sent = |server: &Server| -> Result<_> {
            let replies = [server.look(1, Player::One)?, server.watch(1)?];
            Ok(replies.map(|reply| reply.to_string().contains(&carrier)))
        };
        assert_eq!(is_sent(&server)?, [false; 2]);
        assert_eq!(Some(play(&mut server, 1)?), server.load(1)?.winner());
        assert_eq!(is_sent(&server)?, [true; 2]);
    }
    Ok(())
}

#[test]
fn a_refusal_is_sent_back_and_a_game_can_end_early() -> Result<()> {
    let mut server = Server::default();
    server.create(1, "volley".parse()?, 7)?;
    assert_eq!(server.fire(1, Player::Two, r#"["A1"]"#)?["Err"]["kind"], "out_of_turn");
    assert_eq!(server.fire(1, Player::One, r#"["A1"]"#)?["Err"]["kind"], "volley_size");

    server.time_out(1)?;
    assert_eq!(server.resign(1, Player::Two)?["Err"]["kind"], "game_over");
    let seen = server.watch(1)?;
    assert_eq!([&seen["winner"], &seen["ending"]], [&json!(2), &json!("forfeit")]);
    Ok(())
}
