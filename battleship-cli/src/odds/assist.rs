//! `battleship assist`

use std::io::{self, Write};

use anyhow::{Context, bail, ensure};
use battleship_core::analysis::{Analysis, ReportList, ReportListError};
use battleship_core::strategy::{Lookahead, Shooter, ShooterKind};
use battleship_core::{Cell, Coordinates, Effect, Report, Reveal, ShipStatus, View};

use super::reply::{self, Reply};
use super::{Position, heat_map};
use crate::shared::input::TypedLines;
use crate::shared::options::SeedOption;
use crate::shared::output::{percent, printable};

const NO_ODDS: &str = "No odds, as sampling found no layout; a larger --budget may.";

/// Call your shots in a game on a real board or in another app
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  battleship assist --rules russian --coordinates russian\n  battleship assist --rules volley\n  battleship assist --shooter lookahead --budget 5000"
)]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// Who calls the shots (see `battleship list`); `lookahead` searches each for up to --budget
    #[arg(long, value_name = "NAME", default_value_t = ShooterKind::Admiral)]
    shooter: ShooterKind,

    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = &args.position;
    let coordinates = position.cells.resolve();
    let file = position.file.as_deref();
    ensure!(file.is_none_or(|file| file != "-"), "FILE can't be -, as you type the results there");
    let (list, whose) = position.read()?;
    let (view, analysis) = position.in_file(odds_if_any(position, &list))?;
    let help = reply::help(view.rules(), coordinates);
    let budget = position.budget.unwrap_or(Lookahead::DEFAULT_BUDGET);
    let mut assistant = Assistant {
        position,
        coordinates,
        list: list.with_coordinates(coordinates),
        ships_afloat: view.rules().ships().len(),
        view,
        analysis,
        shooter: args.shooter.build_within(args.seed.resolve_and_show(), budget),
        aims: Vec::new(),
        earlier_aims: Vec::new(),
    };
    let mut lines = TypedLines::default();
    let out = &mut anstream::stdout().lock();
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
                let list = ReportList::from(&assistant.view).with_coordinates(coordinates);
                write!(out, "\n{list}")?;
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

/// The view, and its odds unless the analysis gives up. A shooter can go on without them.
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
    /// How many ships the person has afloat, which is the size of their salvo.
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
            Reply::Results(line) => self.take_results(line)?,
            Reply::Aim(cells) => self.aim_at(cells)?,
            Reply::Shots(shots) => {
                self.ships_afloat = *shots;
                self.aims.clear();
            }
            Reply::Undo => self.undo()?,
            Reply::Nothing | Reply::List | Reply::Help | Reply::Quit => {}
        }
        Ok(reply)
    }

    fn aim_at(&mut self, cells: &[Cell]) -> anyhow::Result<()> {
        // A cell can be fired at if the view would take a miss there.
        let mut view = self.view.clone();
        for &cell in cells {
            if let Err(error) = view.push(Report::new(cell, Effect::Miss)) {
                bail!(self.coordinates.rename_cells(&error.to_string()));
            }
        }
        self.aims = cells.to_vec();
        Ok(())
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        let mut list = self.list.clone();
        list.pop().context("there is no report to take back")?;
        self.adopt(list)?;
        // A volley was called already, so it stands. A single shot is chosen again.
        self.aims = match self.earlier_aims.pop() {
            Some(aims) if self.view.rules().has_volleys() => aims,
            _ => Vec::new(),
        };
        Ok(())
    }

    fn take_results(&mut self, line: &str) -> anyhow::Result<()> {
        ensure!(!self.view.is_fleet_sunk(), "the whole fleet is sunk");
        let reports_before = self.view.reports().len();
        let mut list = self.list.clone();
        list.push(line, &self.aims)?;
        match self.adopt(list) {
            Err(error) if error.is_contradiction() => {
                bail!(
                    "{error}. Type it again, or if an earlier one was wrong, `list` them and `undo`"
                )
            }
            adopted => adopted?,
        }
        for report in &self.view.reports()[reports_before..] {
            self.earlier_aims.push(self.aims.clone());
            // A report of a cell that was not suggested uses up the first suggestion.
            let answered = self.aims.iter().position(|&aim| aim == report.cell()).unwrap_or(0);
            self.aims.remove(answered);
        }
        if self.view.is_fleet_sunk() {
            self.aims.clear();
        }
        Ok(())
    }

    /// Makes `list` the position, with its view and its odds, or changes nothing.
    fn adopt(&mut self, list: ReportList) -> Result<(), ReportListError> {
        (self.view, self.analysis) = odds_if_any(self.position, &list)?;
        self.list = list;
        Ok(())
    }

    fn names_of_aims(&self) -> String {
        let names: Vec<_> = self.aims.iter().map(|&aim| self.coordinates.name_of(aim)).collect();
        names.join(" ")
    }

    /// How many shots are left to call in this turn.
    fn shots_to_call(&self) -> usize {
        let rules = self.view.rules();
        if self.view.is_fleet_sunk() {
            0
        } else if reply::has_shrinking_volleys(rules) {
            self.ships_afloat
        } else {
            // A file may end in the middle of a volley.
            let size = rules.first_volley_size();
            size - self.view.reports().len() % size
        }
    }

    fn advise(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.aims.is_empty() {
            let shots = self.shots_to_call();
            self.aims = self.shooter.volley(&self.view, shots);
        }
        self.write_map(out)?;
        let fired = self.view.reports().len();
        if self.aims.is_empty() {
            return writeln!(
                out,
                "The whole fleet is sunk, with shot {fired}. Type `quit`, or `undo`."
            );
        }
        self.write_fleet(out)?;
        let numbers = match self.aims.len() {
            1 => format!("Shot {}", fired + 1),
            count => format!("Shots {} to {}", fired + 1, fired + count),
        };
        writeln!(out, "{numbers}: fire at {}{}.", self.names_of_aims(), self.odds_of_aims())
    }

    fn write_map(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(analysis) = &self.analysis else { return writeln!(out, "\n{NO_ODDS}\n") };
        let map = heat_map::draw(&self.view, analysis, &self.aims, self.coordinates);
        writeln!(out, "\n{map}\n")?;
        if let Some(margin) = heat_map::margin(analysis) {
            writeln!(out, "Margin of this estimate: {margin}.")?;
        }
        Ok(())
    }

    fn write_fleet(&self, out: &mut impl Write) -> io::Result<()> {
        let view = &self.view;
        if view.rules().reveal() == Reveal::Sinking {
            let ships = view.rules().ships().len();
            return writeln!(out, "Ships sunk: {} of {ships}", view.sinkings());
        }
        let afloat = view.status().filter(|(_, status)| *status != ShipStatus::Sunk);
        let names: Vec<&str> = afloat.map(|(ship, _)| ship.name()).collect();
        writeln!(out, "Not known to be sunk: {}", names.join(", "))
    }

    /// The odds of the shots in brackets, after a space, or nothing if there are no odds.
    fn odds_of_aims(&self) -> String {
        let Some(analysis) = &self.analysis else { return String::new() };
        let about = if analysis.is_exact() { "" } else { "about " };
        let odds: Vec<_> =
            self.aims.iter().map(|&aim| percent(analysis.odds(aim), 1) + "%").collect();
        format!(" ({about}{} to hit)", odds.join(", "))
    }
}
