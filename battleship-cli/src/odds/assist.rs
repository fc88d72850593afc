//! `battleship assist`

use std::io::Write;

use anyhow::{Context, anyhow, bail, ensure};
use battleship_core::{
    Analysis, Cell, Coordinates, Effect, Report, ReportList, ReportListError, Reveal, ShipStatus,
    Shooter, ShooterKind, View,
};

use super::reply::{self, Reply};
use super::{Position, heat_map};
use crate::shared::input::TypedLines;
use crate::shared::options::SeedOption;
use crate::shared::output::{percent, printable};

const NO_ODDS: &str = "No odds, as sampling found no layout; a larger --budget may.";

/// Call your shots in a game on a real board or in another app
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  battleship assist --rules russian --coordinates russian\n  battleship assist --rules volley"
)]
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
    let (position, coordinates) = (&args.position, args.position.cells.coordinates);
    let file = position.file.as_deref();
    ensure!(file.is_none_or(|file| file != "-"), "FILE can't be -, as you type the results there");
    let (list, whose) = position.read()?;
    let (view, analysis) = position.in_file(odds_if_any(position, &list))?;
    let help = reply::help(view.rules(), coordinates);
    let mut assistant = Assistant {
        position,
        coordinates,
        list: list.with_coordinates(coordinates),
        ships_afloat: view.rules().ships().len(),
        view,
        analysis,
        shooter: args.shooter.build(args.seed.resolve_and_show()),
        aims: Vec::new(),
        earlier_aims: Vec::new(),
    };
    let (mut lines, out) = (TypedLines::default(), &mut anstream::stdout().lock());
    if let Some(whose) = whose {
        writeln!(out, "{whose}")?;
    }
    writeln!(out, "Fire where I say, and tell me what happened:\n{help}\n{}", heat_map::KEY)?;
    assistant.advise(out)?;
    loop {
        write!(out, "{}> ", assistant.names_of_aims())?;
        out.flush()?;
        let Some(line) = lines.next_line()? else { return Ok(writeln!(out)?) };
        match assistant.hear(&line) {
            Ok(Reply::Quit) => return Ok(()),
            Ok(Reply::Nothing) => {}
            Ok(Reply::Help) => writeln!(out, "{help}")?,
            Ok(Reply::List) => {
                write!(
                    out,
                    "\n{}",
                    ReportList::from(&assistant.view).with_coordinates(coordinates)
                )?;
            }
            Ok(Reply::Aim(cells)) => {
                let shots = if cells.len() == 1 { "shot" } else { "shots" };
                writeln!(out, "What did the {shots} at {} do?", assistant.names_of_aims())?;
            }
            // The prompt asks for the rest of the volley.
            Ok(Reply::Results(_)) if !assistant.aims.is_empty() => {}
            Ok(Reply::Results(_) | Reply::Undo | Reply::Shots(_)) => assistant.advise(out)?,
            Err(error) => writeln!(out, "Not taken: {}", sentence(&error))?,
        }
    }
}

fn sentence(error: &impl ToString) -> String {
    let text = printable(&error.to_string());
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

/// An analysis that gives up doesn't stop a shooter.
fn odds_if_any(
    position: &Position,
    list: &ReportList,
) -> Result<(View, Option<Analysis>), ReportListError> {
    match position.analyze(list) {
        Err(error) if error.gave_up() => Ok((list.view()?, None)),
        result => result.map(|(view, analysis)| (view, Some(analysis))),
    }
}

struct Assistant<'a> {
    position: &'a Position,
    coordinates: Coordinates,
    list: ReportList,
    view: View,
    analysis: Option<Analysis>,
    shooter: Box<dyn Shooter>,
    /// The person's own, which is the size of a salvo.
    ships_afloat: usize,
    /// The cells whose results are awaited.
    aims: Vec<Cell>,
    /// What `aims` was before each report that was typed.
    earlier_aims: Vec<Vec<Cell>>,
}

impl Assistant<'_> {
    /// Acts on a line, or changes nothing.
    fn hear<'a>(&mut self, line: &'a str) -> anyhow::Result<Reply<'a>> {
        let reply = Reply::parse(line, self.view.rules(), self.coordinates)?;
        match &reply {
            Reply::Results(line) => self.take(line)?,
            Reply::Aim(cells) => {
                // Any cell that could be a miss is one that can be fired at.
                let mut view = self.view.clone();
                let fired =
                    cells.iter().try_for_each(|&it| view.push(Report::new(it, Effect::Miss)));
                fired
                    .map_err(|error| anyhow!(self.coordinates.rename_cells(&error.to_string())))?;
                self.aims.clone_from(cells);
            }
            Reply::Shots(shots) => (self.ships_afloat, self.aims) = (*shots, Vec::new()),
            Reply::Undo => {
                let mut list = self.list.clone();
                list.pop().context("there is no report to take back")?;
                (self.view, self.analysis) = odds_if_any(self.position, &list)?;
                self.list = list;
                let aims = self.earlier_aims.pop().filter(|_| self.view.rules().has_volleys());
                self.aims = aims.unwrap_or_default();
            }
            Reply::Nothing | Reply::List | Reply::Help | Reply::Quit => {}
        }
        Ok(reply)
    }

    fn take(&mut self, line: &str) -> anyhow::Result<()> {
        ensure!(!self.view.is_fleet_sunk(), "the whole fleet is sunk");
        let (mut list, told) = (self.list.clone(), self.view.reports().len());
        list.push(line, &self.aims)?;
        (self.view, self.analysis) = match odds_if_any(self.position, &list) {
            Err(error) if error.is_contradiction() => {
                bail!(
                    "{error}. Type it again, or if an earlier one was wrong, `list` them and `undo`"
                )
            }
            odds => odds?,
        };
        self.list = list;
        for report in &self.view.reports()[told..] {
            self.earlier_aims.push(self.aims.clone());
            // A cell that was not suggested took the place of the next that was.
            self.aims.remove(self.aims.iter().position(|&aim| aim == report.cell()).unwrap_or(0));
        }
        if self.view.is_fleet_sunk() {
            self.aims.clear();
        }
        Ok(())
    }

    fn names_of_aims(&self) -> String {
        self.aims.iter().map(|&aim| self.coordinates.name_of(aim)).collect::<Vec<_>>().join(" ")
    }

    fn choose(&mut self) -> Vec<Cell> {
        let (rules, told) = (self.view.rules(), self.view.reports().len());
        let shots = match rules.first_volley_size() {
            _ if self.view.is_fleet_sunk() => 0,
            _ if reply::has_shrinking_volleys(rules) => self.ships_afloat,
            // A file may end in the middle of a volley.
            size => size - told % size,
        };
        self.shooter.volley(&self.view, shots)
    }

    fn advise(&mut self, out: &mut impl Write) -> std::io::Result<()> {
        if self.aims.is_empty() {
            self.aims = self.choose();
        }
        let (view, analysis) = (&self.view, self.analysis.as_ref());
        let map = analysis.map(|it| heat_map::draw(view, it, &self.aims, self.coordinates));
        writeln!(out, "\n{}\n", map.as_deref().unwrap_or(NO_ODDS))?;
        if let Some(margin) = analysis.and_then(heat_map::margin) {
            writeln!(out, "Margin of this estimate: {margin}.")?;
        }
        let shots = view.reports().len();
        if self.aims.is_empty() {
            return writeln!(
                out,
                "The whole fleet is sunk, with shot {shots}. Type `quit`, or `undo`."
            );
        }
        if view.rules().reveal() == Reveal::Sinking {
            writeln!(out, "Ships sunk: {} of {}", view.sinkings(), view.rules().ships().len())?;
        } else {
            let afloat = view.status().filter(|(_, status)| *status != ShipStatus::Sunk);
            let names: Vec<&str> = afloat.map(|(ship, _)| ship.name()).collect();
            writeln!(out, "Not known to be sunk: {}", names.join(", "))?;
        }
        let odds = analysis.map(|analysis| {
            let about = if analysis.is_exact() { "" } else { "about " };
            let each = self.aims.iter().map(|&aim| percent(analysis.odds(aim), 1) + "%");
            format!(" ({about}{} to hit)", each.collect::<Vec<_>>().join(", "))
        });
        let numbers = match self.aims.len() {
            1 => format!("Shot {}", shots + 1),
            count => format!("Shots {} to {}", shots + 1, shots + count),
        };
        writeln!(out, "{numbers}: fire at {}{}.", self.names_of_aims(), odds.unwrap_or_default())
    }
}
