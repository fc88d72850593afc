//! What a person types to `assist`.

use anyhow::{Context, bail};
use battleship_core::{Cell, Report, Rules};

pub const HELP: &str = "\
  miss, hit, sunk SHIP   what the shot did (m, h and s for short; `hit SHIP` under reveal=hit)
  B7                     you fired at another cell
  B7 miss                both at once
  undo                   take back the last report
  list                   show the reports, as a file to carry on from or to analyze
  quit";

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    Aim(Cell),
    Report(Report),
    Undo,
    List,
    Help,
    Quit,
}

impl Reply {
    /// Reads a line. A result with no cell is for the shot at `aim`.
    pub fn parse(line: &str, rules: &Rules, aim: Option<Cell>) -> anyhow::Result<Self> {
        let line = line.split('#').next().unwrap_or_default().to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => return Ok(Self::Nothing),
            ["u" | "undo"] => return Ok(Self::Undo),
            ["l" | "list"] => return Ok(Self::List),
            ["?" | "help"] => return Ok(Self::Help),
            ["q" | "quit" | "exit"] => return Ok(Self::Quit),
            _ => {}
        }
        if let Ok(cell) = line.parse() {
            return Ok(Self::Aim(cell));
        }
        // The cell is looked for first, as `h 7 m` starts with a row and not a result.
        let after_cell = (1..words.len()).find_map(|at| {
            Some((words[..at].join(" ").parse().ok()?, result_word(words[at])?, at))
        });
        let (cell, result, at) = match (after_cell, result_word(words[0])) {
            (Some(found), _) => found,
            (None, Some(result)) => (aim.context("the whole fleet is sunk")?, result, 0),
            (None, None) => {
                bail!("that is neither a result nor a cell; type `help` to see what is")
            }
        };
        let report = format!("{cell} {result} {}", words[at + 1..].join(" "));
        Ok(Self::Report(Report::parse(rules, report.trim_end())?))
    }
}

fn result_word(word: &str) -> Option<&'static str> {
    ["miss", "hit", "sunk"].into_iter().find(|result| word == *result || word == &result[..1])
}
