//! `battleship host`: a server, and a client that sits at it as player 1.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::ensure;
use battleship_core::session::{Seat, Session, Setup};
use battleship_core::{Player, Preset, Rules};

use super::client::{Client, Link, USUAL_PATIENCE};
use super::hosting::Hosting;
use super::listening::ListenOptions;
use crate::play::{self, Invitation, Snapshot, Venue};
use crate::shared::display::DisplayOptions;
use crate::shared::names;
use crate::shared::options::RulesOption;

const EXAMPLES: &str = "Examples:
  battleship host --name Ada
  battleship host --rules salvo --clock 60";

/// Play a friend at another computer, who gives your link to `battleship join`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,

    /// Your name [default: the one in the menu]
    #[arg(long, value_name = "NAME", value_parser = names::check)]
    name: Option<String>,

    /// Play without the hint
    #[arg(long)]
    no_hints: bool,

    /// The time for a move, or for placing a fleet; whoever runs out forfeits [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    clock: Option<u32>,

    #[command(flatten)]
    listen: ListenOptions,

    #[command(flatten)]
    display: DisplayOptions,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules.resolve(Preset::Standard)?;
    ensure!(!rules.is_solo(), "--rules: these are for one player, and `host` needs two");
    let hosting = Hosting::start(&args.listen, args.clock, |seed| args.new_game(rules, seed))?;
    let played = sit(args, &hosting);
    hosting.close();
    played
}

fn sit(args: &Args, hosting: &Hosting) -> anyhow::Result<()> {
    let link = Link { is_local: true, ..Link::find(&hosting.own_link)? };
    let client = Client::new(&link)?.seated(hosting.token.clone());
    let first = client.latest(&link.game)?;
    let greeting = hosting.is_resumed.then(|| args.going_on(&first));
    // This stays in the terminal when a full screen has come and gone.
    let mut out = io::stdout();
    writeln!(out, "Invitation: {}", hosting.invitation)?;
    for sentence in &hosting.advice {
        writeln!(out, "{sentence}")?;
    }
    let invitation =
        Invitation { link: hosting.invitation.clone(), advice: hosting.advice.clone() };
    let venue = Venue {
        way_back: args.way_back(&link),
        server: link.server,
        greeting,
        invitation: Some(invitation),
        patience: Duration::from_secs(USUAL_PATIENCE.into()),
    };
    play::run_connected(client.connect(first, venue, |_| {})?, args.display)
}

impl Args {
    fn new_game(&self, rules: Rules, seed: u64) -> anyhow::Result<Session> {
        let mut setup = Setup::new().against(Seat::Person).hints(!self.no_hints);
        if let Some(preset) = self.rules.preset() {
            setup = setup.based_on(preset);
        }
        let mut session = Session::new(rules, setup, seed)?;
        if let Some(name) = self.name.clone().or_else(play::last_name) {
            session.rename(Player::One, name);
        }
        Ok(session)
    }

    /// Says that an unfinished game has taken the place of the one that the flags ask for.
    fn going_on(&self, first: &Snapshot) -> String {
        let flags = [
            ("--rules", self.rules.rules.is_some()),
            ("--name", self.name.is_some()),
            ("--no-hints", self.no_hints),
            ("--clock", self.clock.is_some()),
        ];
        let given: Vec<&str> = flags.iter().filter(|flag| flag.1).map(|flag| flag.0).collect();
        let unused = match given[..] {
            [] => String::new(),
            [flag] => format!(", so {flag} is not used"),
            _ => format!(", so {} are not used", given.join(" and ")),
        };
        let ending = if first.room.seat().history().is_empty() { "call off" } else { "resign" };
        format!(
            "Going on with your unfinished game{unused}. \
             To be rid of it, type `{ending}`, quit, and host again."
        )
    }

    /// Without the same flags, a game that was kept to one address would be open to all, and a
    /// friend's browser would have no page.
    fn way_back(&self, own_link: &Link) -> String {
        let is_everywhere = self.listen.address(Ipv4Addr::UNSPECIFIED, 0).ip().is_unspecified();
        let listen = (!is_everywhere).then(|| format!("--listen {}", own_link.server));
        let page = self.listen.page.as_ref().map(|path| format!("--page \"{}\"", path.display()));
        let words: Vec<_> =
            ["battleship host".into()].into_iter().chain(listen).chain(page).collect();
        words.join(" ")
    }
}
