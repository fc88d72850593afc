//! `--roster`: names and players, as a spreadsheet saves them or a person types them.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use battleship_core::Excerpt;
use battleship_core::arena::Contest;
use battleship_core::strategy::Bot;

use super::players::Entry;
use crate::shared::options::outside_command;
use crate::shared::output::remark;
use crate::shared::outside::PREFIX;

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// In characters.
const LONGEST_NAME: usize = 100;

/// The most rows above a header.
const MOST_TITLE_ROWS: usize = 10;

/// The words that head the column of names, and that of players. An earlier word is preferred.
const NAME_WORDS: &[&str] = &["name", "student", "team", "author", "entrant", "pupil", "player"];
const PLAYER_WORDS: &[&str] =
    &["command", "cmd", "player", "bot", "program", "strategy", "shooter"];

/// Words that a heading may have besides, as in "Full name" and "Command line".
const OTHER_WORDS: &[&str] = &["full", "line"];

/// Which cells of a row hold the name and the player, and how many there may be.
#[derive(Clone, Copy)]
struct Header {
    name: usize,
    player: usize,
    width: usize,
}

pub fn read(text: &str) -> anyhow::Result<Vec<Entry>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = Rows { rest: &text, line: 1 };
    let header = rows.read_header();
    let has_player_in_place = |cells: &[String]| {
        name_and_player(cells, header).is_some_and(|(_, player)| is_player(player))
    };
    let mut entries = Vec::new();
    let mut lines_by_name = HashMap::new();
    while let Some(row) = rows.next(has_player_in_place) {
        let line = row.line;
        let entry = read_entry(&row.cells, header).with_context(|| format!("line {line}"))?;
        let name = entry.entrant.name();
        if let Some(earlier) = lines_by_name.insert(name.to_string(), line) {
            bail!("line {line}: the name {} is already on line {earlier}", Excerpt::from(name));
        }
        let most = Contest::MAX_PLAYERS;
        ensure!(entries.len() < most, "line {line}: a roster names {most} players at most");
        entries.push(entry);
    }
    ensure!(
        !entries.is_empty(),
        "it names no player; write lines such as `Ann,{PREFIX}python3 ann.py`"
    );
    Ok(entries)
}

fn read_entry(cells: &[String], header: Option<Header>) -> anyhow::Result<Entry> {
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_extras = match header {
        Some(header) => cells.iter().skip(header.width).any(|cell| !cell.is_empty()),
        None => filled > 2,
    };
    ensure!(
        !has_extras,
        "it has {filled} cells; put quotes round a name or command with a separator in it, or \
         give every column a heading, with `name` and `player` among them"
    );
    let Some((name, player)) = name_and_player(cells, header) else {
        let cell = cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        let cell = Excerpt::from(cell);
        bail!("{cell} needs both a name and a player, with `,`, `;` or a tab between");
    };
    // A name may be wrapped over lines, but if it also holds a quote, it has swallowed other rows.
    let runs_on = player.contains('\n') || (name.contains('\n') && name.contains('"'));
    ensure!(!runs_on, "a quote is not closed, or the player runs over several lines");
    let has_stray_bytes = name.contains('\u{FFFD}') || player.contains('\u{FFFD}');
    ensure!(!has_stray_bytes, "it is not UTF-8 text; save the file as \"CSV UTF-8\"");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(name.chars().count() <= LONGEST_NAME, "a name has {LONGEST_NAME} characters at most");
    let entry = match outside_command(player) {
        Some(command) => Entry::read(&format!("{PREFIX}{command}"))?,
        None if !is_player(player) && player.contains(['.', '/', '\\']) => {
            bail!(
                "{} is no built-in player; a program needs `{PREFIX}` before it",
                Excerpt::from(player)
            )
        }
        None => Entry::read(player)?,
    };
    Ok(Entry { entrant: entry.entrant.named(&name), is_on_roster: true, ..entry })
}

/// The cells under the two headings, or with no header the first two that are not empty.
fn name_and_player(cells: &[String], header: Option<Header>) -> Option<(&str, &str)> {
    let Some(header) = header else {
        let mut filled = cells.iter().filter(|cell| !cell.is_empty());
        return Some((filled.next()?, filled.next()?));
    };
    let name = cells.get(header.name)?;
    let player = cells.get(header.player)?;
    if name.is_empty() || player.is_empty() { None } else { Some((name, player)) }
}

fn is_player(cell: &str) -> bool {
    outside_command(cell).is_some() || cell.parse::<Bot>().is_ok()
}

fn has_player(cells: &[String]) -> bool {
    cells.iter().any(|cell| is_player(cell))
}

/// The header that `cells` are, if their words say so.
fn header_of(cells: &[String]) -> Option<Header> {
    if has_player(cells) {
        return None;
    }
    let headings: Vec<_> = cells.iter().map(|cell| heading_words(cell)).collect();
    // "Player name" and "Bot name" head the names, so a column with `name` is not the players'.
    let with_name = find_column(&headings, &["name"], None);
    let player = find_column(&headings, PLAYER_WORDS, with_name)?;
    let name = find_column(&headings, NAME_WORDS, Some(player))?;
    Some(Header { name, player, width: cells.len() })
}

/// The words of a heading, in lower case and singular. One with an unknown word gives none.
fn heading_words(cell: &str) -> Vec<&'static str> {
    let known = [NAME_WORDS, PLAYER_WORDS, OTHER_WORDS].concat();
    let mut words = Vec::new();
    for word in cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let word = word.to_lowercase();
        match known.iter().find(|&&known| known == word.trim_end_matches('s')) {
            Some(&word) => words.push(word),
            None => return Vec::new(),
        }
    }
    words
}

/// The column, other than `taken`, whose heading has the earliest of the `wanted` words.
fn find_column(headings: &[Vec<&str>], wanted: &[&str], taken: Option<usize>) -> Option<usize> {
    for word in wanted {
        for (column, heading) in headings.iter().enumerate() {
            if Some(column) != taken && heading.contains(word) {
                return Some(column);
            }
        }
    }
    None
}

/// Whether two cells read as headings in other words, and not as a line with a mistake in it.
fn may_be_header(cells: &[String]) -> bool {
    let [first, second] = cells else { return false };
    if has_player(cells) {
        return false;
    }
    let is_title_like = second.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && second.chars().all(|c| c.is_alphabetic() || c == ' ')
        && second.parse::<Bot>().is_err_and(|error| error.nearest().is_none());
    is_title_like || NAME_WORDS.contains(&first.to_lowercase().as_str())
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

/// The rows that say something. Each may have its own separator, as in a file that was typed.
#[derive(Clone, Copy)]
struct Rows<'a> {
    rest: &'a str,
    line: usize,
}

impl Rows<'_> {
    /// Passes over the header and any title above it.
    fn read_header(&mut self) -> Option<Header> {
        let mut ahead = *self;
        for _ in 0..=MOST_TITLE_ROWS {
            let row = ahead.next(|cells| has_player(cells) || header_of(cells).is_some());
            let Some(row) = row else { break };
            if has_player(&row.cells) {
                break;
            }
            if let Some(header) = header_of(&row.cells) {
                *self = ahead;
                return Some(header);
            }
        }
        self.skip_unknown_header();
        None
    }

    /// Passes over a first row that seems to be a header in words that we don't know, and says so.
    fn skip_unknown_header(&mut self) {
        let mut ahead = *self;
        if let Some(Row { line, cells }) = ahead.next(has_player)
            && may_be_header(&cells)
        {
            let heading = Excerpt::from(cells[1].as_str());
            remark(format_args!(
                "line {line} of the roster is taken as a header: {heading} is no player"
            ));
            *self = ahead;
        }
    }

    /// The next row, split at the separator that makes it `sensible`, or else into the most cells.
    fn next(&mut self, sensible: impl Fn(&[String]) -> bool) -> Option<Row> {
        loop {
            let line = self.rest.split_inclusive('\n').next()?;
            if !says_nothing(line) {
                break;
            }
            self.advance(line.len());
        }
        let readings = SEPARATORS.map(|separator| split(self.rest, separator));
        let merit = |cells: &[String]| if sensible(cells) { usize::MAX } else { cells.len() };
        // Of equally good readings, this takes the one by the earliest separator.
        let (cells, length) =
            readings.into_iter().min_by_key(|(cells, _)| Reverse(merit(cells)))?;
        let row = Row { line: self.line, cells };
        self.advance(length);
        Some(row)
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.matches('\n').count();
        self.rest = rest;
    }
}

/// Whether a line is empty, a comment, or Excel's note of the separator.
fn says_nothing(line: &str) -> bool {
    let is_empty = line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    // A name may start with `#`, so a comment needs a space after it.
    let is_comment = line.split_whitespace().next() == Some("#");
    is_empty || is_comment || line.trim_start_matches('"').starts_with("sep=")
}

/// The cells of the first row of `text`, and its length in bytes.
fn split(text: &str, separator: u8) -> (Vec<String>, usize) {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .from_reader(text.as_bytes());
    // Text in memory can't fail to be read.
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    (record.iter().map(tidy).collect(), reader.position().byte() as usize)
}

/// A cell without the spaces round it. A player also loses its quotes, which are still there if
/// a space came before them, or if it was copied from a command line.
fn tidy(cell: &str) -> String {
    let trimmed =
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
    for quote in ['"', '\''] {
        if let Some(rest) = trimmed.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
            && is_player(inside)
        {
            return inside.into();
        }
    }
    trimmed.into()
}
