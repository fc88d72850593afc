//! `battleship check`

mod explanation;
mod trials;

use std::io::{self, Write};
use std::thread;

use anyhow::{Context, ensure};
use battleship_core::strategy::Bot;
use battleship_core::{Dice, Layout, Preset, Rules};

use super::args::{BotArgs, PlayerArgs};
use super::players::Entry;
use super::{names, players};
use crate::shared::options::RulesOption;
use crate::shared::output::printable;
use crate::shared::threads::join;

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

impl Verdict {
    fn write(&self, label: &str, out: &mut impl Write) -> io::Result<()> {
        let mark = if self.passes { "ok  " } else { "FAIL" };
        writeln!(out, "{mark}  {label}: {}", printable(&self.summary))?;
        for line in &self.details {
            writeln!(out, "      {}", printable(line))?;
        }
        Ok(())
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules.resolve(Preset::Classic)?;
    let entries = args.players.entries()?;
    // If the fleet can't be placed, the rules are at fault, and no bot should be blamed.
    Layout::random(&rules, &mut Dice::new(0)).context("--rules")?;
    let labels = names::labels(&players::entrants(&entries));
    let threads = args.bots.threads();
    let mut out = io::stdout();
    let mut failed = Vec::new();
    for (entries, labels) in entries.chunks(threads).zip(labels.chunks(threads)) {
        let verdicts = judge_together(entries, &rules, args)?;
        for (verdict, label) in verdicts.iter().zip(labels) {
            verdict.write(label, &mut out)?;
            if !verdict.passes {
                failed.push(label.as_str());
            }
        }
    }
    let all = entries.len();
    ensure!(failed.is_empty(), "{} of {all} failed the check: {}", failed.len(), failed.join(", "));
    if all > 1 {
        writeln!(out, "All {all} pass.")?;
    }
    Ok(())
}

/// Judges each of `entries` on a thread of its own.
fn judge_together(entries: &[Entry], rules: &Rules, args: &Args) -> anyhow::Result<Vec<Verdict>> {
    thread::scope(|scope| {
        let mut handles = Vec::new();
        for entry in entries {
            let handle =
                thread::Builder::new().spawn_scoped(scope, || judge(entry, rules, args))?;
            handles.push(handle);
        }
        handles.into_iter().map(join).collect()
    })
}

fn judge(entry: &Entry, rules: &Rules, args: &Args) -> anyhow::Result<Verdict> {
    let Some(program) = &entry.program else {
        let mut bot: Bot = entry.entrant.player().parse()?;
        let placed = bot.place(rules);
        let summary = match &placed {
            Ok(_) => "it is built in".into(),
            Err(error) => error.to_string(),
        };
        return Ok(Verdict { passes: placed.is_ok(), summary, details: Vec::new() });
    };
    let findings = trials::run(program, rules, args.seed, &args.bots.supervision())?;
    let (summary, mut details) = explanation::of(&findings);
    if program.was_killed() {
        details.push(format!("Warning: it {}.", args.bots.kill_warning()));
    }
    Ok(Verdict { passes: findings.fault.is_none(), summary, details })
}
