//! `battleship assist`

use std::io::Write;

use anyhow::{bail, ensure};
use battleship_core::{
    Analysis, AnalysisError, Cell, Report, ReportList, ShipStatus, Shooter, ShooterKind, View,
};

use super::reply::{HELP, Reply};
use super::{Position, heat_map};
use crate::input::TypedLines;
use crate::options::SeedOption;
use crate::output::printable;

/// Call your shots in a game on a real board or in another app
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship assist --rules russian")]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// Who calls the shots (see `battleship list`)
    #[arg(long, value_name = "NAME", default_value_t = ShooterKind::Admiral)]
    shooter: ShooterKind,

    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let file = args.position.file.as_deref();
    ensure!(file.is_none_or(|file| file != "-"), "FILE can't be -, as you type the results there");
    let (view, analysis) = args.position.read()?;
    let shooter = args.shooter.build(args.seed.resolve_and_show());
    let mut assistant = Assistant { view, analysis: Some(analysis), shooter, aim: None };
    let (mut lines, out) = (TypedLines::default(), &mut anstream::stdout().lock());
    writeln!(out, "Fire where I say, and tell me what happened:\n  {HELP}\n{}", heat_map::KEY)?;
    assistant.advise(out)?;
    loop {
        write!(out, "{}> ", assistant.aim.map(|cell| cell.to_string()).unwrap_or_default())?;
        out.flush()?;
        let Some(line) = lines.next_line()? else { return Ok(writeln!(out)?) };
        match assistant.hear(&line) {
            Ok(Reply::Quit) => return Ok(()),
            Ok(Reply::Nothing) => {}
            Ok(Reply::Help) => writeln!(out, "  {HELP}")?,
            Ok(Reply::List) => write!(out, "\n{}", ReportList::from(&assistant.view))?,
            Ok(Reply::Aim(cell)) => writeln!(out, "What did the shot at {cell} do?")?,
            Ok(Reply::Report(_) | Reply::Undo) => assistant.advise(out)?,
            Err(error) => writeln!(out, "Not taken: {}.", printable(&error.to_string()))?,
        }
    }
}

struct Assistant {
    view: View,
    /// `None` where the analysis gave up, which doesn't stop a shooter.
    analysis: Option<Analysis>,
    shooter: Box<dyn Shooter>,
    /// The cell whose result is awaited.
    aim: Option<Cell>,
}

impl Assistant {
    /// Acts on a line, or changes nothing.
    fn hear(&mut self, line: &str) -> anyhow::Result<Reply> {
        let reply = Reply::parse(line, self.view.rules(), self.aim)?;
        match reply {
            Reply::Report(report) => self.take(report)?,
            Reply::Aim(cell) => {
                // Any cell that could be a miss is one that can be fired at.
                self.view.clone().push(Report::new(cell, battleship_core::Effect::Miss))?;
                self.aim = Some(cell);
            }
            Reply::Undo => {
                ensure!(self.view.pop().is_some(), "there is no report to take back");
                self.analysis = Analysis::of(&self.view).ok();
            }
            Reply::Nothing | Reply::List | Reply::Help | Reply::Quit => {}
        }
        Ok(reply)
    }

    fn take(&mut self, report: Report) -> anyhow::Result<()> {
        let mut view = self.view.clone();
        view.push(report)?;
        self.analysis = match Analysis::of(&view) {
            Err(AnalysisError::GaveUp) => None,
            Err(error) => bail!(
                "{error}. Type it again, or if an earlier one was wrong, `list` them and `undo`"
            ),
            analysis => analysis.ok(),
        };
        self.view = view;
        Ok(())
    }

    fn advise(&mut self, out: &mut impl Write) -> std::io::Result<()> {
        self.aim = self.shooter.shoot(&self.view);
        writeln!(out)?;
        if let Some(analysis) = &self.analysis {
            writeln!(out, "{}\n", heat_map::draw(&self.view, analysis, self.aim))?;
        }
        let shots = self.view.reports().len();
        let Some(aim) = self.aim else {
            return writeln!(
                out,
                "The whole fleet is sunk, with shot {shots}. Type `quit`, or `undo`."
            );
        };
        let afloat = self.view.status().filter(|(_, status)| *status != ShipStatus::Sunk);
        let names: Vec<&str> = afloat.map(|(ship, _)| ship.name()).collect();
        writeln!(out, "Not known to be sunk: {}", names.join(", "))?;
        let odds = self.analysis.as_ref().map(|analysis| {
            let about = if analysis.is_exact() { "" } else { "about " };
            format!(" ({about}{:.1}% to hit)", 100.0 * analysis.odds(aim))
        });
        writeln!(out, "Shot {}: fire at {aim}{}.", shots + 1, odds.unwrap_or_default())
    }
}
