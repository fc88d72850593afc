//! The HTTP server. A game's logic is the core's `Room`; this adds the network, tokens and files.

mod file;
mod game;
mod games;
mod limits;
mod live;
mod page;
mod presence;
mod refusal;
mod request;
mod routes;
mod secret;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

pub use games::{Games, Purpose};
pub use page::Page;
pub use secret::Secret;

/// How many connections the system may hold for us to accept.
const BACKLOG: u32 = 4096;

/// The wait after a connection could not be accepted, as when no more files can be opened.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

const SWEEP_PERIOD: Duration = Duration::from_hours(1);

/// A server on threads of its own. It stops when this is dropped.
pub struct Server {
    runtime: Runtime,
    address: SocketAddr,
}

impl Server {
    /// Listens on the first of `addresses` that is free.
    pub fn start(addresses: &[SocketAddr], games: Arc<Games>, page: Page) -> anyhow::Result<Self> {
        let runtime = Runtime::new().context("could not start the server")?;
        let listener = {
            let _inside = runtime.enter();
            listen_on_first(addresses)?
        };
        let address = listener.local_addr()?;
        let most_connections = limits::most_connections();
        let router = routes::router(Arc::clone(&games), page, most_connections);
        runtime.spawn(accept(listener, router, most_connections));
        runtime.spawn(sweep(games));
        Ok(Self { runtime, address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Every change is stored before it is answered, so any signal may end this.
    pub fn run_for_ever(self) -> anyhow::Result<()> {
        self.runtime.block_on(std::future::pending())
    }
}

fn listen_on_first(addresses: &[SocketAddr]) -> anyhow::Result<TcpListener> {
    let (&last, preferred) = addresses.split_last().context("there is no address to listen on")?;
    if let Some(listener) = preferred.iter().find_map(|&address| listen(address).ok()) {
        return Ok(listener);
    }
    listen(last).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "another program has that port".into(),
            ErrorKind::AddrNotAvailable => "this computer has no such address".into(),
            _ => error.to_string(),
        };
        anyhow::anyhow!("could not listen on {last}: {cause}; choose another with --listen")
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // So that a restart can have its port at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// `axum::serve` has no limit on connections, nor on how long one may stay silent.
async fn accept(listener: TcpListener, router: Router, most_connections: usize) {
    let places = Arc::new(Semaphore::new(most_connections));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(ACCEPT_PAUSE).await;
            continue;
        };
        if let Ok(place) = Arc::clone(&places).try_acquire_owned() {
            let router = router.clone();
            tokio::spawn(async move {
                converse(stream, router).await;
                drop(place);
            });
        }
    }
}

/// A connection that fails is its client's concern, so errors are dropped.
async fn converse(stream: TcpStream, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::LONGEST_SILENCE)
            .max_buf_size(limits::LARGEST_BODY)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
    );
    if timeout(limits::LONGEST_CONNECTION, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(2 * limits::LONGEST_WAIT, connection).await;
    }
}

async fn sweep(games: Arc<Games>) {
    loop {
        sleep(SWEEP_PERIOD).await;
        let games = Arc::clone(&games);
        tokio::task::spawn_blocking(move || games.delete_idle());
    }
}
