//! The commands that work on reports alone, with no game.

pub mod analyze;
pub mod assist;
mod heat_map;
mod reply;

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use battleship_core::analysis::{Analysis, ReportList, ReportListError};
use battleship_core::{Player, Record, RecordProblem, Rules, View};

use crate::shared::input;
use crate::shared::options::{CoordinatesOption, RulesOption};
use crate::shared::output::remark;

#[derive(clap::Args)]
struct Position {
    /// A record, or the reports so far, one a line, after an optional `rules` line [default: the
    /// empty board]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// Whose shots to take from a record [default: the player to fire, or else 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    player: Option<u8>,

    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    cells: CoordinatesOption,

    /// Spend about this many milliseconds' work on the odds, for a quicker or a closer answer
    #[arg(long, value_name = "MS")]
    budget: Option<u32>,
}

impl Position {
    /// The reports in the file, under `classic` as the file and then `--rules` change it. For a
    /// record, also a line that says whose they are.
    fn read(&self) -> anyhow::Result<(ReportList, Option<String>)> {
        let text = self.read_text()?;
        match text.parse::<Record>() {
            Err(error) if *error.problem() == RecordProblem::NotARecord => {}
            record => {
                let record = self.in_file(record)?;
                return self.shots_of(&record);
            }
        }
        ensure!(self.player.is_none(), "--player chooses a side of a record, and none was given");
        let list = ReportList::parse_in(&Rules::classic(), &text, self.cells.resolve());
        let list = self.in_file(list)?;
        let rules = self.rules.change(list.rules())?;
        Ok((list.with_rules(rules), None))
    }

    fn read_text(&self) -> anyhow::Result<String> {
        let Some(file) = &self.file else { return Ok(String::new()) };
        let text = input::read_file(file)?;
        if text.trim().is_empty() {
            remark(format_args!("{} is empty, so this is the empty board", input::name_of(file)));
        }
        Ok(text)
    }

    fn shots_of(&self, record: &Record) -> anyhow::Result<(ReportList, Option<String>)> {
        let game = record.game();
        let rules = game.rules();
        ensure!(self.rules.change(rules)? == *rules, "--rules can't change the rules of a record");
        let chosen = self.player.and_then(Player::from_number);
        let player = chosen.or(game.turn()).unwrap_or(Player::One);
        ensure!(player == Player::One || !rules.is_solo(), "only player 1 fires in a solo game");
        let view = game.view(player);
        let mut whose =
            format!("What {player} knows after {} of their shots.", view.reports().len());
        if !rules.is_solo() {
            write!(whose, " For the other side, add --player {}.", player.opponent().number())?;
        }
        Ok((ReportList::from(view), Some(whose)))
    }

    fn analyze(&self, list: &ReportList) -> Result<(View, Analysis), ReportListError> {
        match self.budget {
            Some(budget) => list.analyze_within(budget),
            None => list.analyze(),
        }
    }

    /// Puts the file's name before an error in it.
    fn in_file<T, E>(&self, result: Result<T, E>) -> anyhow::Result<T>
    where
        E: std::error::Error + Send + Sync + 'static,
    {
        match &self.file {
            Some(file) => result.with_context(|| input::name_of(file)),
            None => Ok(result?),
        }
    }
}
