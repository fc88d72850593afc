//! A server with no network. It keeps each game as text, and nothing else between requests.
//!
//! `cargo run --example server --features serde`

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use battleship_core::session::{Move, NamedMove, Room, RoomState, Seat, Session, Setup, Stage};
use battleship_core::strategy::{Density, Shooter};
use battleship_core::{Coin, Player, Rules};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SECONDS_FOR_A_MOVE: u32 = 60;

/// A real one would know the player from their login, and keep the games in a database.
#[derive(Default)]
struct Server {
    games: HashMap<u32, String>,
    /// A real one would read the system's clock.
    now: Duration,
}

impl Server {
    /// The seed gives random fleets away, so a real one draws it from the system.
    fn create(&mut self, id: u32, rules: Rules, opponent: Seat, secret_seed: u64) -> Result<()> {
        let session = Session::new(rules, Setup::new().against(opponent), secret_seed)?;
        let room = Room::new(session, Some(SECONDS_FOR_A_MOVE), self.now)?;
        self.games.insert(id, room.save().to_string());
        Ok(())
    }

    fn join(&mut self, id: u32, name: &str) -> Result<Value> {
        self.answer(id, |room, now| Ok(json!(room.join(name, now))))
    }

    /// With no `player`, it is the state for those who watch.
    fn look(&mut self, id: u32, player: Option<Player>) -> Result<Value> {
        self.answer(id, |room, now| Ok(json!(room.state(player, now))))
    }

    fn play(&mut self, id: u32, player: Player, request: &str) -> Result<Value> {
        let named: NamedMove = serde_json::from_str(request)?;
        self.answer(id, |room, now| {
            let action = named.resolve(room.rules())?;
            Ok(json!(room.play(player, action, now)))
        })
    }

    fn answer(
        &mut self,
        id: u32,
        act: impl FnOnce(&mut Room, Duration) -> Result<Value>,
    ) -> Result<Value> {
        let stored = self.games.get_mut(&id).ok_or("there is no such game")?;
        let mut room = Room::restore(&stored.parse()?)?;
        room.tick(self.now);
        let answer = act(&mut room, self.now);
        *stored = room.save().to_string();
        answer
    }
}

/// A client that keeps nothing: it looks, and makes one move. Returns whether it had one to make.
fn take_turn(server: &mut Server, id: u32, player: Player) -> Result<bool> {
    let state: RoomState = serde_json::from_value(server.look(id, Some(player))?)?;
    let seat = state.seat();
    let action = match seat.stage() {
        Stage::Placing(_) if seat.is_fleet_ready() => Move::Ready,
        Stage::Placing(_) => Move::Fill,
        Stage::Toss => Move::Call(Coin::Heads),
        Stage::Aiming(_) => {
            Move::Fire(Density::new(1).volley(seat.view(player), seat.volley_size()))
        }
        _ => return Ok(false),
    };
    let answer = server.play(id, player, &json!(action.named(seat.rules())).to_string())?;
    Ok(answer.get("Ok").is_some())
}

fn main() -> Result<()> {
    let mut server = Server::default();

    server.create(1, "volley".parse()?, Seat::Person, 1)?;
    server.join(1, "Bo")?;
    while take_turn(&mut server, 1, Player::One)? || take_turn(&mut server, 1, Player::Two)? {}

    server.create(2, "skirmish".parse()?, Seat::Computer("expert".into()), 2)?;
    while take_turn(&mut server, 2, Player::One)? {}

    // Nobody places in time.
    server.create(3, Rules::classic(), Seat::Person, 3)?;
    server.join(3, "Bo")?;
    server.now += Duration::from_secs(SECONDS_FOR_A_MOVE.into());

    for id in 1..=3 {
        println!("game {id}: {}", server.look(id, None)?["verdict"]);
    }
    Ok(())
}

#[test]
fn a_fleet_is_sent_to_others_only_once_the_game_is_over() -> Result<()> {
    let mut server = Server::default();
    server.create(1, Rules::classic(), Seat::Person, 7)?;
    server.join(1, "Bo")?;
    server.play(1, Player::Two, r#"{"type":"place","ship":"carrier","position":"C2-C6"}"#)?;
    let is_sent = |server: &mut Server| -> Result<_> {
        let answers = [server.look(1, Some(Player::One))?, server.look(1, None)?];
        Ok(answers.map(|answer| answer.to_string().contains("C2-C6")))
    };
    assert_eq!(is_sent(&mut server)?, [false; 2]);
    while take_turn(&mut server, 1, Player::One)? || take_turn(&mut server, 1, Player::Two)? {}
    assert_eq!(is_sent(&mut server)?, [true; 2]);
    Ok(())
}

#[test]
fn a_refusal_is_sent_back() -> Result<()> {
    let mut server = Server::default();
    server.create(1, Rules::classic(), Seat::Computer("easy".into()), 7)?;
    assert_eq!(server.join(1, "Bo")?["Err"]["kind"], "seat_taken");
    assert_eq!(server.play(1, Player::One, r#"{"type":"ready"}"#)?["Err"]["kind"], "awaits_ship");
    Ok(())
}
