//! What a person types to `assist`.

use anyhow::{bail, ensure};
use battleship_core::{Cell, Coordinates, ParseCellError, Rules, Turns};

use crate::shared::input::split_word;

const HELP: &str = "  \
  miss, hit, sunk SHIP   what the shot did (m, h and s for short; `hit SHIP` under reveal=hit)
  B7                     you fired at another cell
  B7 miss                both at once
  undo                   take back the last report
  list                   show the reports, as a file to carry on from or to analyze
  quit";

const VOLLEY_HELP: &str = "
  miss, hit, miss        the results of a volley, in the order called; or give one a line
  B7 C8 D9               you called other cells";

const SALVO_HELP: &str = "
  shots N                you have only N ships afloat, and so N shots a turn";

pub fn help(rules: &Rules, coordinates: Coordinates) -> String {
    let volley = if rules.has_volleys() { VOLLEY_HELP } else { "" };
    let salvo = if has_shrinking_volleys(rules) { SALVO_HELP } else { "" };
    coordinates.rename_cells(&[HELP, volley, salvo].concat())
}

/// Whether the size of a volley depends on the other side's shots, which `assist` is not told of.
pub fn has_shrinking_volleys(rules: &Rules) -> bool {
    rules.has_volleys() && rules.turns() == Turns::Salvo && !rules.is_solo()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    Nothing,
    Aim(Vec<Cell>),
    /// Text for the core to read as one result or more.
    Results(&'a str),
    Shots(usize),
    Undo,
    List,
    Help,
    Quit,
}

impl<'a> Reply<'a> {
    pub fn parse(line: &'a str, rules: &Rules, coordinates: Coordinates) -> anyhow::Result<Self> {
        let line = line.split('#').next().unwrap_or_default().trim();
        let (word, rest) = split_word(line);
        let command = word.trim_end_matches(['.', '!']).to_lowercase();
        match (command.as_str(), rest) {
            ("", "") => Ok(Self::Nothing),
            ("u" | "undo", "") => Ok(Self::Undo),
            ("l" | "list", "") => Ok(Self::List),
            ("?" | "help", "") => Ok(Self::Help),
            ("q" | "quit" | "exit", "") => Ok(Self::Quit),
            ("shots", count) => Self::parse_shots(count, rules),
            _ => Self::parse_cells_or_results(line, rules, coordinates),
        }
    }

    fn parse_shots(count: &str, rules: &Rules) -> anyhow::Result<Self> {
        ensure!(has_shrinking_volleys(rules), "these rules fix the number of shots");
        let ships = rules.ships().len();
        match count.parse() {
            Ok(shots) if (1..=ships).contains(&shots) => Ok(Self::Shots(shots)),
            _ => bail!("write `shots N`, N from 1 to {ships}"),
        }
    }

    fn parse_cells_or_results(
        line: &'a str,
        rules: &Rules,
        coordinates: Coordinates,
    ) -> anyhow::Result<Self> {
        let error = match coordinates.read_cell(line) {
            Ok(cell) => return Ok(Self::Aim(vec![cell])),
            Err(error) => error,
        };
        // `B7 s 1` says that B7 sank ship 1. It is read as two cells only if S1 is on the board.
        if rules.has_volleys()
            && let Ok(cells) = coordinates.read_cells(line)
            && cells.iter().all(|&cell| rules.board().contains(cell))
        {
            return Ok(Self::Aim(cells));
        }
        let is_one_word = !line.contains(char::is_whitespace);
        match error {
            ParseCellError::OutOfRange(_) | ParseCellError::Cyrillic(_) => bail!(error),
            ParseCellError::NotRussian(_) if is_one_word => bail!(error),
            _ => Ok(Self::Results(line)),
        }
    }
}
