//! The requests of protocol 1.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use battleship_core::Player;
use battleship_core::session::NamedMove;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::game::{Game, Visit, off_thread};
use super::games::{Games, Purpose};
use super::limits::{self, LONGEST_WAIT};
use super::live::Request;
use super::page::Page;
use super::refusal::{Json, Refusal};
use super::request::{self, Joining, NewGame, Nothing};

struct App {
    games: Arc<Games>,
    page: Page,
    /// Places for requests that wait. Watchers have their own, and so can't crowd players out.
    waiting_players: Semaphore,
    waiting_watchers: Semaphore,
}

type Shared = State<Arc<App>>;
type GameId = Result<Path<String>, PathRejection>;

#[derive(Deserialize)]
struct Wanted {
    after: Option<u64>,
}

pub fn router(games: Arc<Games>, page: Page, most_connections: usize) -> Router {
    let places = || Semaphore::new(limits::most_waiting(most_connections));
    let app = App { games, page, waiting_players: places(), waiting_watchers: places() };
    Router::new()
        .route("/", get(show_page))
        .route("/%23join/{id}", get(mend_invitation))
        .route("/api/1/games", post(create))
        .route("/api/1/games/{id}", get(look))
        .route("/api/1/games/{id}/join", post(join))
        .route("/api/1/games/{id}/moves", post(play))
        .route("/api/1/games/{id}/rematch", post(rematch))
        .route("/api/1/games/{id}/record", get(record))
        .fallback(async || {
            let message = "there is nothing at this address; games are under /api/1/games";
            Refusal::new(StatusCode::NOT_FOUND, "no_such_route", message)
        })
        .method_not_allowed_fallback(async || {
            let message = "this address takes another method, as the Allow header says";
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", message)
        })
        .layer(map_response(keep_private))
        .with_state(Arc::new(app))
}

/// No proxy may keep an answer, and no browser may take a name in one for markup.
async fn keep_private(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

impl App {
    fn game(&self, id: GameId) -> Result<Arc<Game>, Refusal> {
        self.games.find(&id.map(|Path(id)| id).unwrap_or_default())
    }

    /// A request that only a player may make.
    fn seat(&self, id: GameId, headers: &HeaderMap) -> Result<(Visit, Player), Refusal> {
        let visit = self.game(id)?.visit(request::token(headers))?;
        let message = "only a player may do that; send the header `Authorization: Bearer TOKEN`";
        let refusal = || Refusal::new(StatusCode::UNAUTHORIZED, "wrong_token", message);
        let player = visit.player.ok_or_else(refusal)?;
        Ok((visit, player))
    }
}

async fn show_page(State(app): Shared) -> Result<Response, Refusal> {
    off_thread(move || Ok(app.page.answer(app.games.purpose()))).await
}

/// Some messengers escape the `#` of a link.
async fn mend_invitation(State(app): Shared, id: GameId) -> Result<Redirect, Refusal> {
    Ok(Redirect::to(&format!("../#join/{}", app.game(id)?.id())))
}

async fn create(
    State(app): Shared,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json), Refusal> {
    let asked: NewGame = request::json(body).await?;
    if app.games.purpose() == Purpose::Host {
        let message = "this server has only its host's game; ask them for the invitation";
        return Err(Refusal::new(StatusCode::FORBIDDEN, "host_only", message));
    }
    let key = request::secret_key(&headers)?;
    let clock = asked.clock()?;
    let game = off_thread(move || app.games.begin(|seed| asked.session(seed), clock, key)).await?;
    let seat = json!({ "id": game.id(), "token": game.token(Player::One) });
    Ok((StatusCode::CREATED, Json::of(&seat)))
}

async fn join(
    State(app): Shared,
    id: GameId,
    headers: HeaderMap,
    body: Body,
) -> Result<Json, Refusal> {
    let game = app.game(id)?;
    let name = request::json::<Joining>(body).await?.name()?;
    let key = request::secret_key(&headers)?;
    let joined = Arc::clone(&game);
    game.run(move |live, now| {
        live.join(&name, key, now)?;
        joined.welcome(Player::Two, now);
        Ok(())
    })
    .await?;
    Ok(Json::of(&json!({ "token": game.token(Player::Two) })))
}

async fn look(
    State(app): Shared,
    id: GameId,
    wanted: Result<Query<Wanted>, QueryRejection>,
    headers: HeaderMap,
) -> Result<Json, Refusal> {
    let visit = app.game(id)?.visit(request::token(&headers))?;
    let bad_query = |_| Refusal::bad_request("bad_query", "`after` is a state's version");
    let Some(known) = wanted.map_err(bad_query)?.after else { return visit.state().await };
    let places = if visit.player.is_some() { &app.waiting_players } else { &app.waiting_watchers };
    let is_full = |_| Refusal::too_many("too many requests are waiting; try again soon");
    let _place = places.try_acquire().map_err(is_full)?;
    visit.state_after(known, LONGEST_WAIT).await
}

async fn play(
    State(app): Shared,
    id: GameId,
    headers: HeaderMap,
    body: Body,
) -> Result<Json, Refusal> {
    let (visit, player) = app.seat(id, &headers)?;
    let named: NamedMove = request::json(body).await?;
    let request = Request { player, key: request::key(&headers)?, text: json!(named).to_string() };
    let answer = visit.game.run(move |live, now| {
        live.answer(request, now, |room, _| {
            let action = named.resolve(room.rules());
            let action = action.map_err(|error| Refusal::bad_request("no_such_ship", error))?;
            room.play(player, action, now).map_err(Refusal::by_the_game)
        })
    });
    answer.await
}

async fn rematch(
    State(app): Shared,
    id: GameId,
    headers: HeaderMap,
    body: Body,
) -> Result<Json, Refusal> {
    let (visit, player) = app.seat(id, &headers)?;
    let Nothing {} = request::json(body).await?;
    let request = Request { player, key: request::key(&headers)?, text: "rematch".into() };
    let game = Arc::clone(&visit.game);
    let answer = visit.game.run(move |live, now| {
        live.answer(request, now, |room, next| {
            let is_agreed = room.ask_rematch(player).map_err(Refusal::by_the_game)?;
            if is_agreed && next.is_none() {
                *next = Some(app.games.begin_rematch(&game, room)?);
            }
            Ok(())
        })
    });
    answer.await
}

async fn record(State(app): Shared, id: GameId) -> Result<String, Refusal> {
    let message = "a game has a record only once there is a winner";
    let refusal = || Refusal::new(StatusCode::CONFLICT, "no_winner", message);
    let record = app.game(id)?.read(|live, _| live.room().record()).await?;
    Ok(record.ok_or_else(refusal)?.to_string())
}
