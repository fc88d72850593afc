//! Answers in JSON, and the ways of saying no.

use std::fmt::{self, Display};

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::shared::output;

/// The text of an answer in JSON.
pub struct Json(Vec<u8>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        let mut text = serde_json::to_vec(value).expect("every key of an answer is text");
        text.push(b'\n');
        Self(text)
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    status: u16,
    /// It has a `kind` and a `message`.
    body: Box<Value>,
}

impl Refusal {
    pub fn new(status: StatusCode, kind: &str, message: impl Display) -> Self {
        let body = json!({ "kind": kind, "message": message.to_string() });
        Self { status: status.as_u16(), body: body.into() }
    }

    pub fn bad_request(kind: &str, message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, kind, message)
    }

    /// One of the core's errors, which have their own `kind`.
    pub fn by_the_game(error: impl Serialize) -> Self {
        Self { status: StatusCode::CONFLICT.as_u16(), body: json!(error).into() }
    }

    pub fn too_many(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too_many", message)
    }

    /// The server's own failure. Its cause may name a file, so only the operator is told that.
    pub fn trouble(cause: &anyhow::Error) -> Self {
        output::remark(format_args!("error: {cause:#}"));
        let message = "the server could not do or store that, and nothing has changed; try again";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
    }

    /// Whether the same request might succeed with no change in the game.
    pub fn is_passing(&self) -> bool {
        self.status >= StatusCode::TOO_MANY_REQUESTS.as_u16()
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.body["message"].as_str().unwrap_or_default())
    }
}

impl std::error::Error for Refusal {}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::CONFLICT);
        let mut response = (status, Json::of(&self.body)).into_response();
        if status == StatusCode::UNAUTHORIZED {
            let challenge = HeaderValue::from_static("Bearer");
            response.headers_mut().insert(header::WWW_AUTHENTICATE, challenge);
        }
        response
    }
}
