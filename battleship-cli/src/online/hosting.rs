//! The server behind `battleship host`: one game and its rematches, under one link.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use battleship_core::Player;
use battleship_core::session::Session;
use serde::{Deserialize, Serialize};

use super::listening::{ListenOptions, USUAL_PORT};
use super::server::{Games, Purpose, Secret, Server};
use crate::shared::{folder, input};

const FORMAT: u32 = 1;

/// How long a host who leaves waits for the friend to be sent the last state.
const LONGEST_GOODBYE: Duration = Duration::from_secs(2);
const GOODBYE_PAUSE: Duration = Duration::from_millis(20);

/// What the last invitation said.
#[derive(Serialize, Deserialize)]
struct LastInvitation {
    format: u32,
    game: Secret,
    port: u16,
}

/// A running server, and the host's seat at it.
pub struct Hosting {
    /// The link for the friend.
    pub invitation: String,
    /// The link by which this computer reaches the game that is now on.
    pub own_link: String,
    /// Player 1's.
    pub token: String,
    /// Whether this is the unfinished game of an earlier run.
    pub is_resumed: bool,
    /// Sentences on who can reach the server, and with what.
    pub advice: Vec<String>,
    games: Arc<Games>,
    first_game: Secret,
    _server: Server,
}

impl Hosting {
    /// Goes on with the unfinished game, or else begins `new_game`, which is given a secret seed.
    pub fn start(
        options: &ListenOptions,
        clock: Option<u32>,
        new_game: impl FnOnce(u64) -> anyhow::Result<Session>,
    ) -> anyhow::Result<Self> {
        let page = options.page()?;
        let page_advice = page.advice();
        let games = Games::open(Purpose::Host)?;
        let path = games.folder().join("invitation.json");
        let is_unfinished = |last: &LastInvitation| {
            games.latest_rematch(last.game).is_some_and(|game| !game.is_over())
        };
        let last = read_invitation(&path)?;
        let last_port = last.as_ref().map(|last| last.port);
        let last = last.filter(is_unfinished);

        let asked =
            options.address(Ipv4Addr::UNSPECIFIED, last.as_ref().map_or(USUAL_PORT, |it| it.port));
        let addresses = addresses_to_try(asked, last_port);
        let server = Server::start(&addresses, Arc::clone(&games), page)?;
        let address = server.address();
        let first_game = match &last {
            Some(last) => last.game,
            None => games.begin(new_game, clock, None)?.id(),
        };
        let kept = LastInvitation { format: FORMAT, game: first_game, port: address.port() };
        folder::write_whole(&path, &serde_json::to_string(&kept)?)?;

        let game = games.latest_rematch(first_game).context("the hosted game is gone")?;
        let link = |ip, id| format!("http://{}/#join/{id}", SocketAddr::new(ip, address.port()));
        let reachable = reachable_ips(address.ip());
        Ok(Self {
            invitation: link(reachable[0], first_game),
            own_link: link(own_ip(address.ip()), game.id()),
            token: game.token(Player::One).to_string(),
            is_resumed: last.is_some(),
            advice: reach(address, &reachable).into_iter().chain(page_advice).collect(),
            games,
            first_game,
            _server: server,
        })
    }

    /// Stops the server, once the friend has the last state or has had time to fetch it.
    pub fn close(self) {
        let Some(game) = self.games.latest_rematch(self.first_game) else { return };
        let started = Instant::now();
        while game.is_behind(Player::Two) && started.elapsed() < LONGEST_GOODBYE {
            thread::sleep(GOODBYE_PAUSE);
        }
    }
}

fn read_invitation(path: &Path) -> anyhow::Result<Option<LastInvitation>> {
    if !path.exists() {
        return Ok(None);
    }
    let name = path.display();
    let last: LastInvitation = serde_json::from_str(&input::read_file(path)?)
        .with_context(|| format!("{name} is damaged; delete it to host a new game"))?;
    ensure!(last.format <= FORMAT, "{name} needs a newer version of battleship");
    Ok(Some(last))
}

/// Where any port will do, the last one comes first, so that earlier links still work.
fn addresses_to_try(asked: SocketAddr, last_port: Option<u16>) -> Vec<SocketAddr> {
    match last_port {
        Some(port) if asked.port() == 0 => vec![SocketAddr::new(asked.ip(), port), asked],
        _ => vec![asked],
    }
}

fn own_ip(listening: IpAddr) -> IpAddr {
    match listening {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    }
}

/// The addresses that a friend might use, the likeliest first. There is at least one.
fn reachable_ips(listening: IpAddr) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let ips = interfaces.iter().map(if_addrs::Interface::ip);
    let is_usable = |ip: &IpAddr| !ip.is_loopback() && ip.is_ipv4() == listening.is_ipv4();
    let mut ips: Vec<IpAddr> = ips.filter(is_usable).collect();
    ips.sort_by_key(|&ip| unlikeliness(ip));
    if ips.is_empty() {
        ips.push(own_ip(listening));
    }
    ips
}

/// Home networks use 192.168, and containers' private networks 172.
fn unlikeliness(ip: IpAddr) -> u8 {
    let IpAddr::V4(ip) = ip else { return 1 };
    match ip.octets() {
        [192, 168, ..] => 0,
        [172, ..] => 2,
        _ => 1,
    }
}

/// Who can reach a server at `address`.
fn reach(address: SocketAddr, reachable: &[IpAddr]) -> Option<String> {
    if address.ip().is_loopback() {
        return Some(format!("Listening on {address}, which only this computer can reach."));
    }
    if !address.ip().is_unspecified() {
        return None;
    }
    let port = address.port();
    let listening = format!("Listening on every address of this computer, port {port}.");
    let others: Vec<String> = reachable.iter().skip(1).map(IpAddr::to_string).collect();
    if others.is_empty() {
        return Some(listening);
    }
    Some(format!("{listening} If the link fails, try it with {}.", others.join(" or ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_on_every_address_says_so_and_offers_its_home_network_first() {
        let mut ips = ["172.17.0.1", "10.1.2.3", "192.168.1.5"].map(|ip| ip.parse().unwrap());
        ips.sort_by_key(|&ip| unlikeliness(ip));
        assert_eq!(
            reach(ListenOptions::default().address(Ipv4Addr::UNSPECIFIED, USUAL_PORT), &ips)
                .unwrap(),
            "Listening on every address of this computer, port 7654. \
             If the link fails, try it with 10.1.2.3 or 172.17.0.1."
        );
    }
}
