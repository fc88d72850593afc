//! What a person types to `assist`.

use anyhow::{Context, bail, ensure};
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
        Ok(match (word.trim_end_matches(['.', '!']).to_lowercase().as_str(), rest) {
            ("", "") => Self::Nothing,
            ("u" | "undo", "") => Self::Undo,
            ("l" | "list", "") => Self::List,
            ("?" | "help", "") => Self::Help,
            ("q" | "quit" | "exit", "") => Self::Quit,
            ("shots", _) => {
                ensure!(has_shrinking_volleys(rules), "these rules fix the number of shots");
                let ships = rules.ships().len();
                let shots = rest.parse().ok().filter(|shots| (1..=ships).contains(shots));
                Self::Shots(shots.with_context(|| format!("write `shots N`, N from 1 to {ships}"))?)
            }
            _ => match (coordinates.read_cell(line), coordinates.read_cells(line)) {
                (Ok(cell), _) => Self::Aim(vec![cell]),
                // `B7 s 1` is a sinking, unless the board has a row S.
                (_, Ok(cells))
                    if rules.has_volleys()
                        && cells.iter().all(|&it| rules.board().contains(it)) =>
                {
                    Self::Aim(cells)
                }
                (Err(error @ (ParseCellError::OutOfRange(_) | ParseCellError::Cyrillic(_))), _) => {
                    bail!(error)
                }
                (Err(error @ ParseCellError::NotRussian(_)), _) if rest.is_empty() => bail!(error),
                _ => Self::Results(line),
            },
        })
    }
}
