//! `battleship replay`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use battleship_core::{Coordinates, Game, Player, Ship, Shot};
use serde_json::{Value, json};

use crate::play::line::boards;
use crate::play::names::{self, Names};
use crate::play::{DisplayOptions, chart, wording};
use crate::shared::input;
use crate::shared::output::printable;

/// Check a game record and show the game, shot by shot on a terminal
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  battleship replay game.txt\n  battleship replay --json - < game.txt"
)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,

    /// Print the shots and the result as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    display: DisplayOptions,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = input::read_record(&args.file)?;
    let names = names::of_record(&record);
    let (game, forfeit) = record.game_and_forfeit();
    #[cfg(feature = "tui")]
    if args.display.is_full_screen() && !args.json {
        return crate::play::screen::replay(game, names, args.display);
    }
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", as_json(&game))?;
    } else {
        write_account(&mut out, &game, &names, forfeit, args.display.cells.coordinates)?;
    }
    Ok(out.flush()?)
}

fn as_json(game: &Game) -> Value {
    let shot = |shot: Shot| {
        let effect = shot.report().effect();
        json!({
            "player": shot.player().number(),
            "cell": shot.report().cell().to_string(),
            "result": effect.word(),
            "ship": effect.ship().and_then(|ship| game.rules().ship(ship)).map(Ship::name),
        })
    };
    json!({
        "shots": game.history().map(shot).collect::<Value>(),
        "scores": game.score(Player::One).zip(game.score(Player::Two)),
        "next": game.turn().map(Player::number),
        "winner": game.winner().map(Player::number),
        "ending": game.ending().map(|ending| ending.to_string()),
    })
}

fn write_account(
    out: &mut impl Write,
    game: &Game,
    names: &Names,
    forfeit: Option<&str>,
    coordinates: Coordinates,
) -> io::Result<()> {
    writeln!(out, "Rules: {}\n", game.rules())?;
    for (number, shot) in (1..).zip(game.history()) {
        writeln!(out, "{number:>4}. {}", wording::shot(game.rules(), names, shot, coordinates))?;
    }
    writeln!(
        out,
        "\n{}\n",
        boards::side_by_side(game, names, &chart::all_open(game), coordinates)
    )?;
    writeln!(out, "{}", wording::standing(game, names))?;
    forfeit.map(|why| writeln!(out, "Why: {}", printable(why))).transpose()?;
    wording::accuracy_lines(game, names).iter().try_for_each(|line| writeln!(out, "{line}"))
}
