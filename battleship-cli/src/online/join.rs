//! `battleship join`

use std::time::Duration;

use anyhow::Context;
use battleship_core::Player;
use battleship_core::session::Seat;

use super::client::{Client, Link, USUAL_PATIENCE};
use super::seats;
use crate::play::{self, Venue};
use crate::shared::display::DisplayOptions;
use crate::shared::{console, names, output};

const EXAMPLES: &str = "Examples:
  battleship join 'http://192.168.1.5:7654/#join/ID' --name Bo
  battleship join 'https://club.example/#join/ID' --watch";

/// Take the free seat in a friend's game, or the one that you had before
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The invitation that the host sent you
    #[arg(required = true)]
    link: Vec<String>,

    /// Only watch
    #[arg(long)]
    watch: bool,

    /// The server has a new address: take the seat that you had in this game at the old one
    #[arg(long, conflicts_with = "watch")]
    moved: bool,

    /// Your name [default: the one in the menu]
    #[arg(long, value_name = "NAME", value_parser = names::check)]
    name: Option<String>,

    /// How long to go on trying when the connection is lost
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_PATIENCE)]
    patience: u32,

    #[command(flatten)]
    display: DisplayOptions,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let link = Link::find(&args.link.join(" "))?;
    if console::is_interactive() {
        output::remark(format_args!("Connecting to {}...", link.server));
    }
    let is_watching = args.watch || link.is_for_watching;
    let mut venue = Venue {
        server: link.server.clone(),
        greeting: None,
        way_back: way_back(&link, is_watching),
        invitation: None,
        patience: Duration::from_secs(args.patience.into()),
    };
    let client = Client::new(&link)?;
    let connection = if is_watching {
        let first = client.latest(&link.game)?;
        client.connect(first, venue, |_| {})?
    } else {
        if args.moved {
            client.find(&link.game)?;
            seats::bring_over(&link)?;
        }
        let (token, game) = take_seat(&client, &link, args.name.as_deref())?;
        let client = client.seated(token);
        let first = client.latest(&game)?;
        let seat = first.room.seat();
        let name = &seat.names()[seat.viewer()];
        if args.name.as_ref().is_some_and(|given| given != name) {
            venue.greeting = Some(format!("You joined as {name}, so --name is not used."));
        }
        // If this fails, the next `join` only has more rematches to follow.
        let note_latest = move |game: &str| drop(seats::amend(&link, |it| it.latest = game.into()));
        note_latest(&first.game);
        client.connect(first, venue, note_latest)?
    };
    play::run_connected(connection, args.display)
}

/// Returns the seat's token, and the latest game that it is known to have played.
fn take_seat(client: &Client, link: &Link, name: Option<&str>) -> anyhow::Result<(String, String)> {
    // A wrong link should leave nothing behind.
    if !seats::is_claimed(link)? {
        client.find(&link.game)?;
    }
    let usual = || play::last_name().unwrap_or_else(|| Seat::Person.usual_name(Player::Two).into());
    let seat = seats::claim(link, &name.map_or_else(usual, String::from))
        .context("no seat was taken, as it could not be kept")?;
    if let Some(token) = seat.token {
        return Ok((token, seat.latest));
    }
    let token = client.join(&link.game, &seat.name, &seat.key)?;
    // The key is stored, and would get the token again.
    if let Err(error) = seats::amend(link, |seat| seat.token = Some(token.clone())) {
        output::remark(format_args!("warning: {error:#}"));
    }
    Ok((token, seat.latest))
}

/// Double quotes hold in every shell, and a link has nothing that one would expand in them.
fn way_back(link: &Link, is_watching: bool) -> String {
    format!("battleship join \"{link}\"{}", if is_watching { " --watch" } else { "" })
}
