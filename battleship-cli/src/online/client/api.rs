//! The protocol's requests, each tried once.

use std::io::{self, Read};
use std::time::Duration;

use serde_json::json;
use ureq::http::Response;
use ureq::{Agent, Body, RequestBuilder};

use super::answers::{self, Failure, State};
use super::link::Link;
use super::tls;
use crate::play::Request;

/// For the whole of a request.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How long a server holds a request for a newer state.
const LONGEST_HOLD: Duration = Duration::from_secs(30);

/// In bytes. The last state of the longest game on the largest board is far smaller.
const LARGEST_ANSWER: u64 = 4 << 20;

#[derive(Clone)]
pub struct Api {
    agent: Agent,
    games: String,
    /// A watcher has none.
    token: Option<String>,
}

impl Api {
    /// Goes through the proxy that the environment names, unless the server is on this computer.
    pub fn new(link: &Link) -> anyhow::Result<Self> {
        // A redirect could lead the token to someone else.
        let mut config = Agent::config_builder()
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent(concat!("battleship/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(TIME_LIMIT));
        if link.base.starts_with("https:") {
            config = config.tls_config(tls::config()?);
        }
        if link.is_local {
            config = config.proxy(None);
        }
        let games = format!("{}/api/1/games", link.base);
        Ok(Self { agent: config.build().new_agent(), games, token: None })
    }

    pub fn seated(self, token: String) -> Self {
        Self { token: Some(token), ..self }
    }

    /// Takes the free seat, and returns its token.
    pub fn join(&self, game: &str, name: &str, key: &str) -> Result<String, Failure> {
        answers::token(&self.post(game, "join", &json!({ "name": name }).to_string(), key)?)
    }

    /// The state now, or as soon as it is newer than the version `after`.
    pub fn state(&self, game: &str, after: Option<u64>) -> Result<State, Failure> {
        let mut request = self.signed(self.agent.get(format!("{}/{game}", self.games)));
        if let Some(version) = after {
            let config = request.query("after", version.to_string()).config();
            request = config.timeout_global(Some(LONGEST_HOLD + TIME_LIMIT)).build();
        }
        answers::state(&read(request.call())?, game, self.token.is_some())
    }

    pub fn send(&self, request: &Request, key: &str) -> Result<State, Failure> {
        let (game, path, body) = match request {
            Request::Move(game, action) => (game, "moves", json!(action)),
            Request::Rematch(game) => (game, "rematch", json!({})),
        };
        answers::state(&self.post(game, path, &body.to_string(), key)?, game, true)
    }

    fn post(&self, game: &str, path: &str, body: &str, key: &str) -> Result<Vec<u8>, Failure> {
        let request = self.signed(self.agent.post(format!("{}/{game}/{path}", self.games)));
        read(request.header("Idempotency-Key", key).content_type("application/json").send(body))
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &self.token {
            Some(token) => request.header("Authorization", format!("Bearer {token}")),
            None => request,
        }
    }
}

/// The body of a successful answer.
fn read(response: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>, Failure> {
    let response = response.map_err(unanswered)?;
    let status = response.status();
    let mut body = Vec::new();
    let mut reader = response.into_body().into_reader().take(LARGEST_ANSWER + 1);
    reader.read_to_end(&mut body).map_err(|error| unanswered(error.into()))?;
    if reader.limit() == 0 {
        let limit = LARGEST_ANSWER >> 20;
        return Err(Failure::Unanswered(format!("its answer is over the limit of {limit} MiB")));
    }
    if status.is_success() { Ok(body) } else { Err(answers::failure(status.as_u16(), &body)) }
}

fn unanswered(error: ureq::Error) -> Failure {
    Failure::Unanswered(match error {
        ureq::Error::Timeout(_) => "it does not answer in time".into(),
        ureq::Error::Io(error) => match (error.kind(), error.get_ref()) {
            (io::ErrorKind::ConnectionRefused, _) => "nothing is listening there".into(),
            (_, Some(cause)) if cause.is::<rustls::Error>() => {
                answers::sentence(&format!("the secure connection failed ({cause})"))
            }
            _ => answers::sentence(&error.to_string()),
        },
        other => answers::sentence(&other.to_string()),
    })
}
