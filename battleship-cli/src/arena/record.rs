//! `--record`: one game of a run, played again by its index.

use std::io::{self, Write};

use anyhow::Context;
use battleship_core::{Player, Record};

use super::args::RunArgs;
use super::contest::{Contest, GameIndex};
use super::setup::Setup;
use crate::notes::{self, contestant_key};
use crate::outside::start_player;

pub fn print<C: Contest>(
    setup: &Setup,
    mut contest: C,
    index: u64,
    args: &RunArgs,
) -> anyhow::Result<()> {
    let lineups = contest.lineups();
    let (lineup, game) = GameIndex { lineups: lineups.len() }.lineup_and_game(index);
    let last = contest.schedule().games() * lineups.len() as u64 - 1;

    let supervision = args.supervision();
    let computers = setup.players.iter().map(|entry| start_player(&entry.name, &supervision));
    let mut computers = computers.collect::<anyhow::Result<Vec<_>>>()?;
    let bout = contest.play(&lineups[lineup], game..game.saturating_add(1), &mut computers).next();
    let bout = bout.with_context(|| {
        format!("--record: this run's indices go from 0 to {last}, not {index}; raise --games")
    })??;

    let mut record = Record::new(bout.game().clone());
    record.set_note("source", format!("{} with seed {}, index {index}", C::NAME, setup.seed));
    for player in Player::ALL {
        let entered =
            lineups[lineup].get(bout.side(player)).map(|&at| setup.players[at].label.clone());
        let name = entered.or(setup.placer.map(|placer| placer.to_string()));
        record.set_note(&contestant_key(player), name.unwrap_or_default());
        if let Some(forfeit) =
            bout.forfeit().filter(|_| bout.side(player) != bout.outcome().winner())
        {
            notes::explain_forfeit(&mut record, player, forfeit);
        }
    }
    Ok(write!(io::stdout(), "{record}")?)
}
