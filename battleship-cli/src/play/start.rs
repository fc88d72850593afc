//! Opening a session: from flags, from the menu's choices or from a save.

use anyhow::{Context, ensure};
use battleship_core::session::{Seat, Session, Setup, SetupError};
use battleship_core::{Coordinates, Player, Preset, Record};

use super::args::Args;
use crate::shared::options::{CoordinatesOption, new_seed, outside_command};
use crate::shared::{input, names, notes};

/// A session, with what the terminal keeps beside it.
pub struct OpenGame {
    pub session: Session,
    pub coordinates: Coordinates,
    /// What was wrong with the save that it came from.
    pub warning: Option<String>,
}

impl OpenGame {
    pub fn new(session: Session, coordinates: Coordinates) -> Self {
        Self { session, coordinates, warning: None }
    }

    pub fn record(&self) -> Record {
        let mut record = self.session.record();
        notes::set_coordinates(&mut record, self.coordinates);
        record
    }
}

/// `remembering` adds to a setup what is stored about the player of that name.
pub fn from_flags(
    args: &Args,
    remembering: impl FnOnce(Setup, &str) -> Setup,
) -> anyhow::Result<OpenGame> {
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
    if let Some(preset) = args.rules.preset() {
        setup = setup.based_on(preset);
    }
    let mut game = if let Some(path) = &args.resume {
        let record = input::read_record(path)?;
        resume(&record, setup, args.display.cells).with_context(|| input::name_of(path))?
    } else {
        let session = Session::new(args.rules.resolve(Preset::Standard)?, setup, new_seed())?;
        OpenGame::new(session, args.display.cells.resolve())
    };
    for (player, name) in Player::ALL.into_iter().zip(&args.names) {
        game.session.rename(player, name);
    }
    Ok(game)
}

/// Goes on with a saved game, with its names made safe to show.
pub fn resume(record: &Record, setup: Setup, cells: CoordinatesOption) -> anyhow::Result<OpenGame> {
    let mut session = match Session::resume(record, setup, new_seed()) {
        Err(error @ SetupError::NeedsOutsideBot) => {
            return Err(error).context("give --resume, and name the bot again with --opponent");
        }
        session => session?,
    };
    for player in Player::ALL {
        session.rename(player, names::made_safe(&session.names()[player]));
    }
    let coordinates = cells.resolve_for(record);
    Ok(OpenGame { session, coordinates, warning: names::unreadable(record) })
}

pub fn needs_outside_bot(error: &anyhow::Error) -> bool {
    error.downcast_ref() == Some(&SetupError::NeedsOutsideBot)
}

/// The computer that `--opponent` names. An outside bot is started.
pub fn seat(opponent: &str) -> anyhow::Result<Seat> {
    match outside_command(opponent) {
        Some(command) => outside_seat(command),
        None => Ok(Seat::Computer(opponent.into())),
    }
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
