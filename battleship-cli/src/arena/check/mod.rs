//! `battleship check`

mod explanation;
mod trials;

use std::io::{self, Write};
use std::thread;

use anyhow::{Context, ensure};
use battleship_core::{Bot, Dice, Layout, Preset, Rules};

use super::args::{BotArgs, PlayerArgs};
use super::players::Entry;
use super::{names, players};
use crate::shared::options::RulesOption;
use crate::shared::output::printable;

/// Try outside bots on the protocol and the rules, and see whether they repeat for a seed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship check 'cmd:python3 bot.py'
  battleship check --roster class.csv --rules volley

The exit status is 0 if every bot keeps the protocol and the rules, and 1 if not.")]
pub struct Args {
    #[command(flatten)]
    players: PlayerArgs,

    #[command(flatten)]
    rules: RulesOption,

    /// Try other games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    bots: BotArgs,
}

/// What is said of one player.
struct Verdict {
    passes: bool,
    summary: String,
    details: Vec<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (rules, entries) = (args.rules.resolve(Preset::Classic)?, args.players.entries()?);
    Layout::random(&rules, &mut Dice::new(0)).context("--rules")?;
    let (labels, mut failed) = (names::labels(&players::entrants(&entries)), Vec::new());
    let (threads, mut out) = (args.bots.threads(), io::stdout());
    for (entries, labels) in entries.chunks(threads).zip(labels.chunks(threads)) {
        let verdicts = thread::scope(|scope| -> anyhow::Result<Vec<_>> {
            let rules = &rules;
            let start = |entry| {
                thread::Builder::new().spawn_scoped(scope, move || judge(entry, rules, args))
            };
            let handles = entries.iter().map(start).collect::<io::Result<Vec<_>>>()?;
            handles
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|it| std::panic::resume_unwind(it)))
                .collect()
        })?;
        for (Verdict { passes, summary, details }, label) in verdicts.iter().zip(labels) {
            writeln!(
                out,
                "{}  {label}: {}",
                if *passes { "ok  " } else { "FAIL" },
                printable(summary)
            )?;
            details.iter().try_for_each(|line| writeln!(out, "      {}", printable(line)))?;
            failed.extend((!passes).then_some(label.as_str()));
        }
    }
    let (count, all) = (failed.len(), entries.len());
    ensure!(failed.is_empty(), "{count} of {all} failed the check: {}", failed.join(", "));
    if all > 1 {
        writeln!(out, "All {all} pass.")?;
    }
    Ok(())
}

fn judge(entry: &Entry, rules: &Rules, args: &Args) -> anyhow::Result<Verdict> {
    let Some(program) = &entry.program else {
        let refusal = entry.entrant.player().parse::<Bot>()?.place(rules).err();
        let summary = refusal.as_ref().map_or("it is built in".into(), ToString::to_string);
        return Ok(Verdict { passes: refusal.is_none(), summary, details: Vec::new() });
    };
    let findings = trials::run(program, rules, args.seed, &args.bots.supervision())?;
    let (summary, mut details) = explanation::of(&findings);
    if program.was_killed() {
        details.push(format!("Warning: it {}.", args.bots.kill_warning()));
    }
    Ok(Verdict { passes: findings.fault.is_none(), summary, details })
}
