//! The one reader of reports, as people say them: `B7: miss`, `b7 sank the destroyer!`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::ship_words::ships_meant;
use super::{
    Cell, Coordinates, NamedReport, Outcome, ParseCellError, ParseReportError, Report, Reveal,
    Rules, Ship,
};
use crate::text::{self, Excerpt};

/// The words that are read as each outcome.
const OUTCOMES: [(Outcome, &[&str]); 3] = [
    (Outcome::Miss, &["miss", "m", "missed", "misses", "water", "мимо", "промах"]),
    (Outcome::Hit, &["hit", "h", "hits", "ранил", "ранен", "попал"]),
    (Outcome::Sunk, &["sunk", "s", "sank", "sink", "sinks", "sunken", "убил", "убит", "потопил"]),
];

/// Words that add nothing to a report.
const FILLERS: [&str; 16] = [
    "a", "an", "and", "at", "i", "is", "it", "it's", "it’s", "my", "on", "the", "their", "was",
    "you", "your",
];

impl Outcome {
    fn of(word: &str) -> Option<Self> {
        OUTCOMES.iter().find(|(_, words)| words.contains(&word)).map(|&(outcome, _)| outcome)
    }
}

/// A report whose ship has yet to be looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedReport {
    pub(crate) cell: Cell,
    outcome: Outcome,
    /// What it says of the ship, in lower case.
    ship: Vec<String>,
}

/// What a [`TypedReport`] says under some rules.
pub(crate) struct Meaning<'a> {
    pub(crate) outcome: Outcome,
    /// The ships that it could be about, or `None` if it mentions none.
    pub(crate) ships: Option<Vec<&'a Ship>>,
}

impl TypedReport {
    /// Reads a cell and what the shot there did, in either order. With no cell it is about `aim`.
    pub(crate) fn read(
        line: &str,
        coordinates: Coordinates,
        aim: Option<Cell>,
    ) -> Result<Self, ParseReportError> {
        let malformed = || ParseReportError::Malformed(Excerpt::from(line));
        let (cell, rest) = match split_cell(without_list_mark(line)) {
            Some((cell, rest)) => (Some(cell), rest),
            None => (None, line),
        };
        let words: Vec<String> = words(rest).map(str::to_lowercase).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (outcome, ship) = understand(&words).ok_or_else(malformed)?;
        let cell = match (cell, aim) {
            (Some(cell), _) => coordinates.read_cell(cell)?,
            (None, Some(aim)) => aim,
            (None, None) => {
                return Err(Self::blame_cell(line, coordinates).unwrap_or_else(malformed));
            }
        };
        if outcome == Outcome::Miss && !ship.is_empty() {
            return Err(malformed());
        }
        Ok(Self { cell, outcome, ship: ship.into_iter().map(String::from).collect() })
    }

    /// Why the first word is not a cell, if it has a digit and so was meant as one.
    fn blame_cell(line: &str, coordinates: Coordinates) -> Option<ParseReportError> {
        let word = words(line).next().filter(|word| word.contains(char::is_numeric))?;
        Some(ParseReportError::Cell(coordinates.read_cell(word).err()?))
    }

    /// As [`Self::read`], where the cell may also come last: `miss at B7`. That needs the rules,
    /// because a ship may be called `b7`.
    pub(crate) fn read_under(
        rules: &Rules,
        line: &str,
        coordinates: Coordinates,
        aim: Option<Cell>,
    ) -> Result<Self, ParseReportError> {
        let is_cell = |word: &&str| is_one_word_cell(word) && rules.ship_named(word).is_err();
        match words(line).last().filter(is_cell) {
            Some(last) if split_cell(without_list_mark(line)).is_none() => {
                let before = &line[..offset_of(last, line)];
                let cell = coordinates.read_cell(last)?;
                Self::read(before, coordinates, Some(cell))
                    .map_err(|_| ParseReportError::Malformed(line.into()))
            }
            _ => Self::read(line, coordinates, aim),
        }
    }

    /// Cuts a line that may have the results of a whole volley into one piece for each shot.
    pub(crate) fn split_volley<'a>(rules: &Rules, line: &'a str) -> Vec<&'a str> {
        let mut pieces = Vec::new();
        // Where the current piece starts, and the outcome that it has told so far.
        let mut start = 0;
        let mut outcome = None;
        let mut previous = String::new();
        for word in words(line) {
            let at = offset_of(word, line);
            let word = word.to_lowercase();
            let is_ship = matches!(Outcome::of(&previous), Some(Outcome::Hit | Outcome::Sunk))
                && rules.ship_named(&word).is_ok();
            let is_cell =
                word.starts_with(char::is_alphabetic) && split_cell(&line[at..]).is_some();
            let told = if is_cell || is_ship { None } else { Outcome::of(&word) };
            let is_hit_and_sunk =
                outcome == Some(Outcome::Hit) && previous == "and" && told == Some(Outcome::Sunk);
            let starts_a_report = !is_ship && !is_hit_and_sunk && (is_cell || told.is_some());
            if outcome.is_some() && starts_a_report {
                pieces.push(&line[start..at]);
                start = at;
                outcome = None;
            }
            outcome = told.or(outcome);
            previous = word;
        }
        pieces.push(&line[start..]);
        pieces
    }

    pub(crate) fn meaning<'a>(&self, rules: &'a Rules) -> Result<Meaning<'a>, ParseReportError> {
        let mut outcome = self.outcome;
        let mut words: Vec<&str> = self.ship.iter().map(String::as_str).collect();
        // One word after the outcome was read as a ship's name. If the rules have no such ship, it
        // may be a filler, as in `sank it`. A single letter stays, as it may start a ship's name.
        if let [word] = words[..]
            && word.len() > 1
            && rules.ship_named(word).is_err()
            && let Some(plain) = understand_loosely(&[outcome.word(), word])
        {
            (outcome, words) = plain;
        }
        let ships = if words.is_empty() { None } else { Some(ships_meant(rules, &words)?) };
        Ok(Meaning { outcome, ships })
    }

    /// The error for when any of `ships` could be meant.
    pub(crate) fn ambiguous(&self, ships: &[&Ship]) -> ParseReportError {
        let choices = text::join(ships.iter().map(|ship| ship.name()), ", ").to_string();
        ParseReportError::AmbiguousShip { cell: self.cell, choices }
    }

    /// The report as it is written, with its cell named in `coordinates`.
    pub(crate) fn written(&self, coordinates: Coordinates) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{} {}", coordinates.name_of(self.cell), self.outcome.word())?;
            self.ship.iter().try_for_each(|word| write!(f, " {word}"))
        })
    }
}

impl From<NamedReport> for TypedReport {
    fn from(report: NamedReport) -> Self {
        let NamedReport { cell, outcome, ship } = report;
        Self { cell, outcome, ship: ship.into_iter().collect() }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c| text::is_blank(c) || text::is_punctuation(c) || "=>→|/".contains(c);
    let words = text.split(separates).map(|word| word.trim_start_matches(text::is_dash));
    words.filter(|word| !word.is_empty())
}

/// Where `part`, which is a slice of `text`, starts in it.
fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `line` without the bullet or number of a list, as in `3. B7 miss`.
fn without_list_mark(line: &str) -> &str {
    let (mark, rest) = text::split_word(line);
    let is_number = mark.strip_suffix(['.', ')', ':']).is_some_and(|it| it.parse::<u16>().is_ok());
    let is_mark = ["-", "*", "•"].contains(&mark) || is_number;
    if is_mark && words(rest).next().is_some_and(is_one_word_cell) { rest } else { line }
}

fn is_one_word_cell(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && matches!(split_cell(word), Some((_, "")))
}

/// What has the shape of a cell at the start of `line`, and what follows it.
fn split_cell(line: &str) -> Option<(&str, &str)> {
    // A cell is two runs, each of letters or of digits.
    let end_of_run = |from: usize| {
        let start = from + line[from..].find(char::is_alphanumeric)?;
        let is_number = line[start..].starts_with(char::is_numeric);
        let ends = |c: char| !c.is_alphanumeric() || c.is_numeric() != is_number;
        Some(line[start..].find(ends).map_or(line.len(), |length| start + length))
    };
    let first_end = end_of_run(0)?;
    let (cell, rest) = line.split_at(end_of_run(first_end)?);
    let is_malformed = matches!(cell.parse::<Cell>(), Err(ParseCellError::Malformed(_)));
    (!is_malformed && !rest.starts_with(char::is_numeric)).then_some((cell, rest))
}

/// The outcome that `words` tell, and those of them that are about its ship.
fn understand<'a>(words: &[&'a str]) -> Option<(Outcome, Vec<&'a str>)> {
    if let [first, ship] = *words
        && Ship::is_name(ship)
        && let Some(outcome @ (Outcome::Hit | Outcome::Sunk)) = Outcome::of(first)
    {
        return Some((outcome, [ship].into()));
    }
    understand_loosely(words)
}

/// As [`understand`], for words in any order, with fillers among them.
fn understand_loosely<'a>(words: &[&'a str]) -> Option<(Outcome, Vec<&'a str>)> {
    let words = words.iter().copied().filter(|word| !FILLERS.contains(word));
    // A number before the outcome is more likely a slip in the cell than a ship's length.
    let first = words.clone().next()?;
    if first.contains(char::is_numeric) && !Ship::is_name(first) {
        return None;
    }
    let told: Vec<_> = words.clone().filter_map(Outcome::of).collect();
    let ([outcome] | [Outcome::Hit, outcome @ Outcome::Sunk]) = *told else { return None };
    Some((outcome, words.filter(|word| Outcome::of(word).is_none()).collect()))
}

impl Report {
    /// Reads a report such as `B7 hit cruiser`, `B7: miss` or `b7 sank the aircraft carrier!`.
    /// A [`ReportList`](crate::ReportList) also uses the earlier reports to tell which ship is meant.
    ///
    /// # Errors
    /// If the text is not a report, its words fit no ship of `rules` or several, or it is a
    /// sinking without the name that they give it.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, ParseReportError> {
        let typed = TypedReport::read_under(rules, text, Coordinates::Rows, None)?;
        let Meaning { outcome, ships } = typed.meaning(rules)?;
        let ship = match (ships.as_deref(), outcome, rules.reveal()) {
            (Some(&[ship]), ..) => Some(ship),
            (Some(ships), ..) => return Err(typed.ambiguous(ships)),
            (None, Outcome::Sunk, Reveal::Hit | Reveal::Sunk) => {
                return Err(ParseReportError::NoShip(typed.cell));
            }
            (None, ..) => None,
        };
        Ok(Self::new(typed.cell, outcome.on(ship)))
    }
}

/// A name of several words is joined with hyphens.
impl FromStr for NamedReport {
    type Err = ParseReportError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let TypedReport { cell, outcome, ship } = TypedReport::read(text, Coordinates::Rows, None)?;
        let ship = (!ship.is_empty()).then(|| ship.join("-"));
        if !ship.as_deref().is_none_or(Ship::is_name) {
            return Err(ParseReportError::Malformed(text.into()));
        }
        Ok(Self { cell, outcome, ship })
    }
}
