//! Opening a session: from flags, from the menu's choices or from a save.

use std::path::Path;

use anyhow::{Context, ensure};
use battleship_core::session::{Seat, Session, Setup, SetupError};
use battleship_core::{Player, Preset, Record};

use super::args::Args;
use super::names;
use crate::shared::input;
use crate::shared::options::{new_seed, outside_command};

/// `remembering` adds to a setup what is stored about the player of that name.
pub fn from_flags(
    args: &Args,
    remembering: impl FnOnce(Setup, &str) -> Setup,
) -> anyhow::Result<Session> {
    ensure!(args.names.len() <= 2, "--name is given {} times, for two players", args.names.len());
    let mut setup = match &args.opponent {
        Some(opponent) => Setup::new().against(seat(opponent)?),
        None if args.two_players => Setup::new().against(Seat::Person),
        None => Setup::new(),
    };
    setup = match args.seed.seed {
        Some(seed) => setup.seed(seed),
        None => remembering(setup, args.names.first().map_or(names::unnamed(), String::as_str)),
    };
    if args.no_hints {
        setup = setup.hints(false);
    }
    let first_word = args.rules.rules.as_deref().and_then(|text| text.split_whitespace().next());
    if let Some(Ok(preset)) = first_word.map(str::parse) {
        setup = setup.based_on(preset);
    }
    let mut session = match &args.resume {
        Some(path) => resume_file(path, setup)?,
        None => Session::new(args.rules.resolve(Preset::Standard)?, setup, new_seed())?,
    };
    for (player, name) in Player::ALL.into_iter().zip(&args.names) {
        session.rename(player, name);
    }
    Ok(session)
}

fn resume_file(path: &Path, setup: Setup) -> anyhow::Result<Session> {
    resume(&input::read_record(path)?, setup).with_context(|| input::name_of(path))
}

/// Goes on with a saved game, with its names made safe to show.
pub fn resume(record: &Record, setup: Setup) -> anyhow::Result<Session> {
    let mut session = match Session::resume(record, setup, new_seed()) {
        Err(error @ SetupError::NeedsOutsideBot) => {
            return Err(error).context("give --resume, and name the bot again with --opponent");
        }
        session => session?,
    };
    let names = names::read(record, session.names());
    for player in Player::ALL {
        session.rename(player, &names[player]);
    }
    Ok(session)
}

pub fn needs_outside_bot(error: &anyhow::Error) -> bool {
    error.downcast_ref() == Some(&SetupError::NeedsOutsideBot)
}

/// The computer that `--opponent` names. An outside bot is started.
pub fn seat(opponent: &str) -> anyhow::Result<Seat> {
    outside_command(opponent).map_or_else(|| Ok(Seat::Computer(opponent.into())), outside_seat)
}

#[cfg(feature = "arena")]
fn outside_seat(command: &str) -> anyhow::Result<Seat> {
    use crate::shared::outside::{OutsideBot, Supervision};

    Ok(Seat::Outside(Box::new(OutsideBot::start(command, Supervision::default())?)))
}

#[cfg(not(feature = "arena"))]
fn outside_seat(_command: &str) -> anyhow::Result<Seat> {
    anyhow::bail!("this build has no outside bots; they need the `arena` feature")
}
