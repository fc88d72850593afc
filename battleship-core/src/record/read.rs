use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::{FORMAT, Record, RecordError, RecordProblem, note};
use crate::game::{Ending, Game, SetupSeed, StartError};
use crate::placement::read_positions;
use crate::text;
use crate::vocabulary::{
    ByPlayer, Cell, Coordinates, Meaning, ParseCellError, Player, Position, Report, Rules,
    TypedReport,
};

/// Reads any letter case, line ending and spacing, a byte-order mark, blank lines and `#` comments.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut lines = text::lines(text);
        let (mut last_number, first_line) = lines.next().unwrap_or((1, ""));
        check_format(first_line).map_err(|problem| RecordError::new(last_number, problem))?;

        let mut setup = Setup::default();
        let mut notes = BTreeMap::new();
        let mut started: Option<Game> = None;
        for (number, line) in lines {
            last_number = number;
            let here = |problem| RecordError::new(number, problem);
            let (keyword, rest) = text::split_word(line);
            let keyword = keyword.to_ascii_lowercase();
            match (keyword.as_str(), &mut started) {
                ("note", _) => read_note(&mut notes, rest, line).map_err(here)?,
                ("rules" | "first" | "fleet" | "placing", None) => {
                    setup.read(number, &keyword, rest, line).map_err(here)?;
                }
                ("rules" | "first" | "fleet" | "placing", Some(game)) => {
                    if game.concession().is_some() {
                        return Err(here(RecordProblem::AfterEnding(line.into())));
                    }
                    return Err(here(RecordProblem::AfterFirstShot(line.into())));
                }
                (keyword, started) => {
                    let action = Action::read(keyword, rest, line).map_err(here)?;
                    let game = match started {
                        Some(game) => game,
                        None => started.insert(setup.build(number)?),
                    };
                    action.apply(game).map_err(here)?;
                }
            }
        }
        let game = match started {
            Some(game) => game,
            None => setup.build(last_number)?,
        };
        Ok(Self { game, notes })
    }
}

/// Reads a [`Record`] and drops its notes.
impl FromStr for Game {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Record::into_game)
    }
}

/// The lines before the first shot, which may come in any order. Those that can only be checked
/// against the others keep their line numbers.
#[derive(Default)]
struct Setup {
    rules: Option<Rules>,
    seed: Option<SetupSeed>,
    first: Option<(usize, Player)>,
    fleets: ByPlayer<Option<(usize, Vec<Option<Position>>)>>,
}

impl Setup {
    /// Reads `line`, which is `keyword` and then `rest`.
    fn read(
        &mut self,
        number: usize,
        keyword: &str,
        rest: &str,
        line: &str,
    ) -> Result<(), RecordProblem> {
        let is_repeated = match keyword {
            "rules" => self.rules.replace(rest.parse()?).is_some(),
            "first" => {
                let first = read_player(rest, line, "`first 1` or `first 2`")?;
                self.first.replace((number, first)).is_some()
            }
            "fleet" => {
                let (owner, ships) = text::split_word(rest);
                let expected = "`fleet 1` or `fleet 2`, and then the ships' positions";
                let owner = read_player(owner, line, expected)?;
                self.fleets[owner].replace((number, read_fleet(ships)?)).is_some()
            }
            _ => self.seed.replace(read_setup_seed(rest, line)?).is_some(),
        };
        if is_repeated { Err(RecordProblem::Repeated(line.into())) } else { Ok(()) }
    }

    /// The game before its first shot. What is missing is blamed on line `next`.
    fn build(&self, next: usize) -> Result<Game, RecordError> {
        let rules = self.rules.clone().unwrap_or_default();
        let mut game = Game::with_setup_seed(rules.clone(), self.seed.unwrap_or(SetupSeed::new(0)));
        for player in Player::ALL {
            if let Some((number, positions)) = &self.fleets[player] {
                game.restore_fleet(player, positions)
                    .map_err(|error| RecordError::new(*number, error))?;
            }
        }
        // While ships are being placed, no coin has been tossed.
        let toss_winner = if self.seed.is_some() { None } else { self.first };
        let settled_first = rules.settled_first().or(toss_winner.map(|(_, first)| first));
        if let Some((number, first)) = self.first
            && Some(first) != settled_first
        {
            return Err(RecordError::new(number, RecordProblem::WrongFirst(first)));
        }
        if self.seed.is_none() {
            let first = settled_first.ok_or(RecordError::new(next, RecordProblem::MissingFirst))?;
            game.start_with(first).map_err(|error| self.blame(error, next))?;
        }
        Ok(game)
    }

    fn blame(&self, error: StartError, next: usize) -> RecordError {
        match error {
            StartError::Unplaced { player, .. } => match self.fleets[player] {
                Some((number, _)) => RecordError::new(number, error),
                None => RecordError::new(next, RecordProblem::MissingFleet(player)),
            },
            StartError::AlreadyStarted | StartError::GameOver => RecordError::new(next, error),
        }
    }
}

fn check_format(line: &str) -> Result<(), RecordProblem> {
    let (word, format) = text::split_word(line);
    let format = format.parse::<u64>().unwrap_or(0);
    if format == 0 || !word.eq_ignore_ascii_case("battleship") {
        return Err(RecordProblem::NotARecord);
    }
    if format > FORMAT.into() {
        return Err(RecordProblem::NewerFormat(format));
    }
    Ok(())
}

/// Each ship's position, or `None` where a `?` says that it is not placed.
fn read_fleet(text: &str) -> Result<Vec<Option<Position>>, RecordProblem> {
    let mut positions = Vec::new();
    for (index, placed) in text.split('?').enumerate() {
        if index > 0 {
            positions.push(None);
        }
        positions.extend(read_positions(placed, Coordinates::Rows)?.into_iter().map(Some));
    }
    Ok(positions)
}

fn read_player(word: &str, line: &str, expected: &'static str) -> Result<Player, RecordProblem> {
    let player = word.parse().ok().and_then(Player::from_number);
    player.ok_or_else(|| RecordProblem::Malformed { found: line.into(), expected })
}

fn read_setup_seed(rest: &str, line: &str) -> Result<SetupSeed, RecordProblem> {
    if let [seed, one, two] = *text::words(rest).collect::<Vec<_>>()
        && let (Ok(seed), Ok(one), Ok(two)) = (seed.parse(), one.parse(), two.parse())
    {
        Ok(SetupSeed { seed, fills: ByPlayer::new(one, two) })
    } else {
        Err(RecordProblem::Malformed { found: line.into(), expected: "`placing SEED FILLS FILLS`" })
    }
}

fn read_note(
    notes: &mut BTreeMap<String, String>,
    rest: &str,
    line: &str,
) -> Result<(), RecordProblem> {
    let (key, text) = text::split_word(rest);
    if key.is_empty() {
        return Err(RecordProblem::Malformed { found: line.into(), expected: "`note KEY TEXT`" });
    }
    let key = note::unescape_key(key).to_lowercase();
    match notes.insert(key, note::unescape_text(text)) {
        Some(_) => Err(RecordProblem::Repeated(line.into())),
        None => Ok(()),
    }
}

/// A line that plays the game on.
enum Action {
    Fire(WrittenShot),
    Concede(Player, Ending),
}

impl Action {
    fn read(keyword: &str, rest: &str, line: &str) -> Result<Self, RecordProblem> {
        let (ending, expected) = match keyword {
            "resign" => (Ending::Resigned, "`resign 1` or `resign 2`"),
            "forfeit" => (Ending::Forfeit, "`forfeit 1` or `forfeit 2`"),
            _ => return WrittenShot::read(line).map(Self::Fire),
        };
        Ok(Self::Concede(read_player(rest, line, expected)?, ending))
    }

    fn apply(self, game: &mut Game) -> Result<(), RecordProblem> {
        match self {
            Self::Fire(shot) => shot.fire(game),
            Self::Concede(loser, ending) => Ok(game.concede(loser, ending)?),
        }
    }
}

/// A shot's line: its cell, and its result if that is given.
struct WrittenShot {
    cell: Cell,
    report: Option<TypedReport>,
}

impl WrittenShot {
    fn read(line: &str) -> Result<Self, RecordProblem> {
        match (line.parse::<Cell>(), TypedReport::read(line, Coordinates::Rows, None)) {
            (Ok(cell), _) => Ok(Self { cell, report: None }),
            (_, Ok(report)) => Ok(Self { cell: report.cell, report: Some(report) }),
            (Err(error @ (ParseCellError::OutOfRange(_) | ParseCellError::Cyrillic(_))), _) => {
                Err(error.into())
            }
            (_, Err(error)) if starts_like_a_cell(line) => Err(error.into()),
            _ => Err(RecordProblem::UnknownLine(line.into())),
        }
    }

    fn fire(self, game: &mut Game) -> Result<(), RecordProblem> {
        let rules = game.rules().clone();
        let written = self.report.map(|report| report.meaning(&rules)).transpose()?;
        // Outside the battle nobody is to move, and either player's shot is refused with the reason.
        let actual = game.fire(game.turn().unwrap_or(Player::One), self.cell)?;
        let Some(Meaning { outcome, ships }) = written else { return Ok(()) };
        let agrees = match &ships {
            Some(ships) => ships.iter().any(|&ship| outcome.on(Some(ship)) == actual.effect()),
            None => outcome == actual.effect().outcome(),
        };
        if agrees {
            return Ok(());
        }
        let written = Report::new(self.cell, outcome.on(ships.map(|ships| ships[0])));
        Err(RecordProblem::WrongResult {
            written: written.named(&rules),
            actual: actual.named(&rules),
        })
    }
}

/// Tells a mistyped shot, which deserves the report's own error, from some other line.
fn starts_like_a_cell(line: &str) -> bool {
    let tokens = text::tokens(line);
    tokens.get(..2).is_some_and(|cell| {
        !matches!(Cell::from_tokens(cell, line), Err(ParseCellError::Malformed(_)))
    })
}
