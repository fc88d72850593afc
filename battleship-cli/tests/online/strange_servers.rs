//! Servers that are broken, hostile or something else altogether.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use battleship_core::session::{Room, Seat, Session, Setup};
use battleship_core::{Player, Rules};
use serde_json::{Value, json};

use crate::mock::{CERTIFICATE, ID, Mock, header, reply};
use crate::piped::Piped;
use crate::sandbox::{Sandbox, assert_has, assert_lacks};

const ESCAPE: &str = "\x1b]0;gotcha\x07";

fn state(viewer: Option<Player>) -> Value {
    let session = Session::new(Rules::classic(), Setup::new().against(Seat::Person), 1).unwrap();
    let mut room = Room::new(session, None, Duration::ZERO).unwrap();
    room.join("Bo", Duration::ZERO).unwrap();
    json!(room.state(viewer, Duration::ZERO))
}

/// What a server says that gives a seat, and then never changes nor holds a request back.
fn usual(head: &str) -> String {
    if head.starts_with(&format!("post /club/api/1/games/{ID}/join ")) {
        return reply(200, json!({ "token": "secret" }));
    }
    reply(200, state(head.contains("bearer secret").then_some(Player::Two)))
}

/// Gives a seat, and then answers as `seated` does.
fn once_seated(seated: impl Fn(&str) -> String + Send + 'static) -> Mock {
    Mock::start(move |head| if head.contains("bearer") { seated(head) } else { usual(head) })
}

fn changed(changes: &Value) -> String {
    let mut state = state(Some(Player::Two));
    state.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    reply(200, state)
}

#[test]
fn no_escape_reaches_the_terminal() {
    let mock = once_seated(|head| match head {
        _ if head.starts_with("post") => reply(409, json!({ "kind": "x", "message": ESCAPE })),
        _ => changed(&json!({ "names": [ESCAPE, "B".repeat(9000)], "away": [true, false] })),
    });
    let output = Sandbox::new().run(&["join", &mock.link()], "R\n");
    assert_has(&output, "\u{FFFD}]0;gotcha\u{FFFD} is away");
    assert_has(&output, "\n\u{FFFD}]0;gotcha\u{FFFD}.\n");
    assert_lacks(&output, "\x1b");
    assert_lacks(&output, &"B".repeat(21));
}

#[test]
fn an_answer_that_makes_no_sense_is_a_clear_error() {
    let elsewhere = Mock::start(usual);
    let redirect = format!("HTTP/1.1 307 X\r\nLocation: http://{}/\r\n\r\n", elsewhere.address);
    let cases = [
        (String::new(), "could not reach a game"),
        (reply(200, "<html>"), "not a Battleship server's"),
        (reply(404, ESCAPE), "status 404"),
        (reply(502, ""), "status 502"),
        (reply(200, "[".repeat(9000)), "not a Battleship server's"),
        (reply(200, " ".repeat(5 << 20)), "over the limit of 4 MiB"),
        (reply(401, json!({ "kind": "wrong_token", "message": ESCAPE })), "refuses"),
        (redirect, "redirects"),
        (changed(&json!({ "stage": ESCAPE })), "not a Battleship server's"),
        (changed(&json!({ "stage": "hand-over" })), "not this seat's"),
        (changed(&json!({ "next": "../../elsewhere" })), "not another game's ID"),
        (reply(200, state(None)), "not this seat's"),
    ];
    thread::scope(|scope| {
        for (answer, cause) in cases {
            scope.spawn(move || {
                let mock = once_seated(move |_| answer.clone());
                let error = Sandbox::new().refusal(&["join", &mock.link()], "");
                assert_has(&error, cause);
                assert_lacks(&error, "\x1b");
            });
        }
    });
    assert_eq!(elsewhere.requests(""), [""; 0]);
}

#[test]
fn rematches_that_go_round_in_a_circle_are_not_followed_for_ever() {
    let mock = once_seated(|head| {
        let next = if head.contains(ID) { "f".repeat(32) } else { ID.into() };
        changed(&json!({ "stage": "over", "player": null, "called_off": true, "next": next }))
    });
    assert_has(&Sandbox::new().refusal(&["join", &mock.link()], ""), "more rematches");
}

#[test]
fn a_server_that_holds_nothing_back_is_not_asked_in_a_spin() {
    let mock = Mock::start(usual);
    let sandbox = Sandbox::new();
    let started = Instant::now();
    let mut friend = Piped::join(&sandbox, &mock.link(), &[]);
    friend.wait_for("Bo, place the");
    thread::sleep(Duration::from_millis(500));
    friend.finish();
    assert!(mock.requests("after=").len() as u64 <= 1 + started.elapsed().as_secs());
}

#[test]
fn a_request_is_sent_again_under_its_key_and_the_next_under_another() {
    let posts = AtomicUsize::new(0);
    let mock = Mock::start(move |head| {
        let is_dropped =
            head.starts_with("post") && posts.fetch_add(1, Ordering::Relaxed).is_multiple_of(2);
        if is_dropped { String::new() } else { usual(head) }
    });
    Sandbox::new().run(&["join", &mock.link()], "R\nC\n");
    let posts = mock.requests("post ");
    let mut keys: Vec<_> = posts.iter().map(|it| header(it, "idempotency-key").unwrap()).collect();
    assert_eq!(keys.len(), 6);
    keys.dedup();
    assert_eq!(keys.len(), 3);
}

#[test]
fn a_token_goes_to_no_proxy_and_to_no_other_server() {
    let [server, proxy] = [Mock::start(usual), Mock::start(usual)];
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["join", &server.link()]);
    command.env("ALL_PROXY", format!("http://{}", proxy.address));
    command.env_remove("NO_PROXY").env_remove("no_proxy");
    Piped::start(command).finish();
    assert_eq!(proxy.requests(""), [""; 0]);

    let twin = Mock::start(|head| match head {
        _ if head.starts_with("post") => reply(409, json!({ "kind": "seat_taken", "message": "" })),
        _ => usual(head),
    });
    assert_has(&sandbox.refusal(&["join", &twin.link()], ""), "both seats are taken");
    assert_eq!(twin.requests("secret"), [""; 0]);
    let key = |mock: &Mock| header(&mock.requests("post ")[0], "idempotency-key").map(String::from);
    assert_ne!(key(&twin), key(&server));
}

#[test]
fn an_https_link_needs_a_certificate_that_is_trusted() {
    let mock = Mock::start_secure(usual);
    let sandbox = Sandbox::new();
    let join = |trusted: &str| {
        let mut command = sandbox.command(&["join", &mock.link().replace("http:", "https:")]);
        command.env("SSL_CERT_FILE", trusted);
        Piped::start(command)
    };
    assert_has(&join("").failure(), "the secure connection failed");
    assert_has(&join("missing.pem").failure(), "SSL_CERT_FILE: missing.pem");
    assert_eq!(mock.requests("/api"), [""; 0]);
    assert!(!sandbox.path("data").exists());
    assert_has(&join(CERTIFICATE).finish(), "Bo, place the");
}
