//! Reading a request's headers and body.

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::{HeaderMap, StatusCode, header};
use battleship_core::session::{Seat, Session, Setup};
use battleship_core::{Level, Player, Preset};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::limits::{CLOCK_SECONDS, KEY_LENGTHS, LARGEST_BODY, LONGEST_SILENCE};
use super::refusal::Refusal;
use crate::shared::names;
use crate::shared::options::RulesOption;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with rules and a name")]
pub struct NewGame {
    rules: Option<String>,
    name: Option<String>,
    /// Only a level, as the strategies beside them may take a second for a move.
    opponent: Option<Level>,
    clock: Option<f64>,
    hints: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a name")]
pub struct Joining {
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an empty object")]
pub struct Nothing {}

impl NewGame {
    pub fn clock(&self) -> Result<Option<u32>, Refusal> {
        let Some(seconds) = self.clock else { return Ok(None) };
        if seconds.fract() == 0.0 && CLOCK_SECONDS.contains(&(seconds as u32)) {
            return Ok(Some(seconds as u32));
        }
        let most = CLOCK_SECONDS.end();
        let message = format!("a clock is a whole number of seconds, from 1 to {most}");
        Err(Refusal::bad_request("bad_clock", message))
    }

    pub fn session(self, seed: u64) -> Result<Session, Refusal> {
        let seat = self.opponent.map_or(Seat::Person, |level| Seat::Computer(level.name().into()));
        let name = checked_name(self.name.as_deref().unwrap_or(seat.usual_name(Player::One)))?;
        let mut setup = Setup::new().against(seat).hints(self.hints.unwrap_or(true));
        let asked = RulesOption { rules: self.rules };
        if let Some(preset) = asked.preset() {
            setup = setup.based_on(preset);
        }
        let rules = Preset::Standard.rules().with(asked.rules.as_deref().unwrap_or_default());
        let rules = rules.map_err(|error| Refusal::bad_request("bad_rules", error))?;
        let session = Session::new(rules, setup, seed);
        let mut session = session.map_err(|error| Refusal::bad_request("bad_rules", error))?;
        session.rename(Player::One, name);
        Ok(session)
    }
}

impl Joining {
    pub fn name(&self) -> Result<String, Refusal> {
        checked_name(self.name.as_deref().unwrap_or(Seat::Person.usual_name(Player::Two)))
    }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    names::check(name).map_err(|why| Refusal::bad_request("bad_name", why))
}

/// A body is JSON whatever its `Content-Type` says, so that `curl -d` needs no header.
pub async fn json<T: DeserializeOwned>(body: Body) -> Result<T, Refusal> {
    let too_large = || {
        let message = format!("a body is at most {LARGEST_BODY} bytes");
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    };
    let too_slow = || Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "the body never came");
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(too_large());
    }
    let read = timeout(LONGEST_SILENCE, to_bytes(body, LARGEST_BODY)).await;
    let bytes = read.map_err(|_| too_slow())?.map_err(|_| too_large())?;
    let text: &[u8] = if bytes.is_empty() { b"{}" } else { &bytes };
    serde_json::from_slice(text).map_err(|error| {
        let fault = if error.is_data() { "the body is wrong" } else { "the body is not JSON" };
        Refusal::bad_request("bad_body", format_args!("{fault}: {error}"))
    })
}

/// What `Authorization` gives as a token. Anything but `Bearer TOKEN` gives one that nobody has.
pub fn token(headers: &HeaderMap) -> Option<&str> {
    let text = headers.get(header::AUTHORIZATION)?.to_str().unwrap_or_default();
    match text.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Some(token.trim()),
        _ => Some(""),
    }
}

/// The `Idempotency-Key` of a move or a rematch. It need only differ from that player's others.
pub fn key(headers: &HeaderMap) -> Result<Option<String>, Refusal> {
    key_of_at_least(1, headers)
}

/// The `Idempotency-Key` of a request that is answered with a token.
pub fn secret_key(headers: &HeaderMap) -> Result<Option<String>, Refusal> {
    key_of_at_least(*KEY_LENGTHS.start(), headers)
}

fn key_of_at_least(least: usize, headers: &HeaderMap) -> Result<Option<String>, Refusal> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    let most = *KEY_LENGTHS.end();
    match value.to_str() {
        Ok(key) if (least..=most).contains(&key.len()) => Ok(Some(key.into())),
        _ => {
            let message =
                format!("an Idempotency-Key is {least} to {most} random ASCII characters");
            Err(Refusal::bad_request("bad_key", message))
        }
    }
}
