//! A `battleship serve` on loopback, and a plain client for it.

use std::fmt::Display;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Request;

pub const BINARY: &str = env!("CARGO_BIN_EXE_battleship");

/// It is killed outright when this is dropped.
pub struct Club {
    pub process: Child,
    /// Such as `http://127.0.0.1:4000`.
    pub base: String,
}

impl Club {
    pub fn start(data: &Path) -> Self {
        Self::start_by(Command::new(BINARY).args(["serve", "--listen", "127.0.0.1:0"]), data)
    }

    pub fn start_by(command: &mut Command, data: &Path) -> Self {
        command.env("BATTLESHIP_DATA_DIR", data).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let base = line.strip_prefix("listening on ").expect(&line).trim().into();
        Self { process, base }
    }

    /// Player 1 of a new game.
    pub fn create(&self, body: &Value) -> Client {
        let (status, seat) = self.stranger("").post("", body, None);
        assert_eq!(status, 201, "{seat}");
        self.stranger(seat["id"].as_str().unwrap()).holding(&seat["token"])
    }

    /// Both players of a new game.
    pub fn seat_two(&self, body: &Value) -> [Client; 2] {
        let first = self.create(body);
        let second = self.stranger(&first.id);
        let (status, seat) = second.post("/join", &json!({ "name": "Bo" }), None);
        assert_eq!(status, 200, "{seat}");
        [first, second.holding(&seat["token"])]
    }

    /// Someone with no token, at the game `id`.
    pub fn stranger(&self, id: &str) -> Client {
        Client { agent: agent(), base: self.base.clone(), id: id.into(), token: None }
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn agent() -> Agent {
    let config = Agent::config_builder().proxy(None).http_status_as_error(false);
    // Thousands of these run beside the server in its benchmark, so they are kept light.
    let config = config.input_buffer_size(16 << 10).output_buffer_size(4 << 10);
    config.timeout_recv_response(Some(Duration::from_mins(1))).build().new_agent()
}

pub struct Client {
    pub agent: Agent,
    pub base: String,
    pub id: String,
    pub token: Option<String>,
}

impl Client {
    pub fn holding(self, token: &Value) -> Self {
        Self { token: token.as_str().map(String::from), ..self }
    }

    /// The same player on a connection of their own, at a club that may have been started again.
    pub fn at(&self, club: &Club) -> Self {
        Self { token: self.token.clone(), ..club.stranger(&self.id) }
    }

    /// The status and text of the answer. `path` follows the game's own.
    pub fn send(
        &self,
        method: &str,
        path: &str,
        body: &str,
        key: Option<&str>,
    ) -> Result<(u16, String), ureq::Error> {
        let url = format!("{}/api/1/games/{}{path}", self.base, self.id);
        let mut request = Request::builder().method(method).uri(url.trim_end_matches('/'));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if let Some(key) = key {
            request = request.header("Idempotency-Key", key);
        }
        let mut answer = match method {
            "GET" => self.agent.run(request.body(())?)?,
            _ => self.agent.run(request.body(body)?)?,
        };
        Ok((answer.status().as_u16(), answer.body_mut().read_to_string()?))
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        as_json(self.send("GET", path, "", None).unwrap())
    }

    pub fn post(&self, path: &str, body: &Value, key: Option<&str>) -> (u16, Value) {
        as_json(self.send("POST", path, &body.to_string(), key).unwrap())
    }

    pub fn state(&self) -> Value {
        granted(self.get(""))
    }

    /// Makes a move that must be allowed.
    #[track_caller]
    pub fn play(&self, action: &Value) -> Value {
        granted(self.post("/moves", action, None))
    }

    /// Places five ships in the last rows of a 10x10 board.
    pub fn get_ready(&self) -> Value {
        let layout = ["H1-H5", "I1-I4", "J1-J3", "J8-J10", "I9-I10"];
        self.play(&json!({ "type": "place-fleet", "layout": layout }));
        self.play(&json!({ "type": "ready" }))
    }
}

pub fn fire(cell: impl Display) -> Value {
    json!({ "type": "fire", "cells": [cell.to_string()] })
}

fn as_json((status, text): (u16, String)) -> (u16, Value) {
    (status, serde_json::from_str(&text).expect(&text))
}

#[track_caller]
pub fn granted((status, answer): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{answer}");
    answer
}
