//! `battleship replay`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use battleship_core::session::SeatState;
use battleship_core::{ByPlayer, Coordinates, Player, Ship, Shot};
use serde_json::{Value, json};

use crate::shared::display::DisplayOptions;
use crate::shared::output::{self, printable};
use crate::shared::{boards, input, names, wording};

/// Check a game record and show the game, shot by shot on a terminal
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  battleship replay game.txt\n  battleship replay --json - < game.txt"
)]
pub struct ReplayArgs {
    /// The record, or - for standard input
    file: PathBuf,

    /// Print the shots and the result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    display: DisplayOptions,
}

pub fn replay(args: &ReplayArgs) -> anyhow::Result<()> {
    let record = input::read_record(&args.file)?;
    #[cfg(feature = "tui")]
    if args.display.is_full_screen() && !args.json {
        return super::screen::show(&record, args.display);
    }
    let end = names::replay(&record).end();
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", as_json(&end))?;
    } else {
        if let Some(warning) = names::unreadable(&record) {
            output::remark(warning);
        }
        write_account(&mut out, &end, args.display.cells.resolve_for(&record))?;
    }
    Ok(out.flush()?)
}

fn as_json(end: &SeatState) -> Value {
    let shot = |shot: &Shot| {
        let effect = shot.report().effect();
        json!({
            "player": shot.player().number(),
            "cell": shot.report().cell().to_string(),
            "result": effect.word(),
            "ship": effect.ship().and_then(|ship| end.rules().ship(ship)).map(Ship::name),
        })
    };
    json!({
        "shots": end.history().iter().map(shot).collect::<Value>(),
        "scores": end.view(Player::One).score().zip(end.view(Player::Two).score()),
        "next": end.turn().map(Player::number),
        "winner": end.winner().map(Player::number),
        "ending": end.ending().map(|ending| ending.to_string()),
    })
}

fn write_account(
    out: &mut impl Write,
    end: &SeatState,
    coordinates: Coordinates,
) -> io::Result<()> {
    writeln!(out, "Rules: {}\n", end.rules())?;
    let mut fired = ByPlayer::new(0, 0);
    for &shot in end.history() {
        fired[shot.player()] += 1;
        writeln!(out, "{:>4}. {}", fired[shot.player()], wording::shot(end, shot, coordinates))?;
    }
    writeln!(out, "\n{}\n", boards::side_by_side(end, coordinates))?;
    writeln!(out, "{}", wording::standing(end))?;
    if let Some(why) = end.forfeit() {
        writeln!(out, "Why: {}", printable(why))?;
    }
    for line in wording::tallies(end) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
