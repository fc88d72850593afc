//! `battleship serve`

use std::io::{self, Write};
use std::net::Ipv4Addr;

use super::listening::{self, ListenOptions};
use super::server::{Games, Purpose, Server};
use crate::shared::output;

const EXAMPLES: &str = "It listens on this computer alone unless --listen says otherwise.

Examples:
  battleship serve
  battleship serve --listen 0.0.0.0:7654 --page battleship.html";

/// Serve any number of games over HTTP, and keep them in the data folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    listening: ListenOptions,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let page = args.listening.page()?;
    let advice = page.advice();
    let games = Games::open(Purpose::Club)?;
    let address = args.listening.address(Ipv4Addr::LOCALHOST, listening::USUAL_PORT);
    let server = Server::start(&[address], games, page)?;
    writeln!(io::stdout(), "listening on http://{}", server.address())?;
    advice.into_iter().for_each(output::remark);
    server.run_for_ever()
}
