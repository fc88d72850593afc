//! `--roster`: names and players, as a spreadsheet saves them or a person types them.

use anyhow::{Context, bail, ensure};
use battleship_core::arena::Contest;
use battleship_core::{Bot, Excerpt};

use super::players::Entry;
use crate::shared::options::outside_command;
use crate::shared::output::remark;
use crate::shared::outside::PREFIX;

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// In characters.
const LONGEST_NAME: usize = 100;

/// The most rows above a header.
const MOST_TITLE_ROWS: usize = 10;

/// The words of the two columns' headings, the surest first.
const NAME_WORDS: &[&str] = &["name", "student", "team", "author", "entrant", "pupil", "player"];
const PLAYER_WORDS: &[&str] =
    &["command", "cmd", "player", "bot", "program", "strategy", "shooter"];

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
    let (mut entries, mut lines) = (Vec::<Entry>::new(), Vec::new());
    while let Some(row) =
        rows.next(|cells| name_and_player(cells, header).is_some_and(|(_, it)| is_player(it)))
    {
        let line = row.line;
        let entry = read_entry(&row.cells, header).with_context(|| format!("line {line}"))?;
        let name = entry.entrant.name();
        if let Some(earlier) = entries.iter().position(|it| it.entrant.name() == name) {
            bail!(
                "line {line}: the name {} is already on line {}",
                Excerpt::from(name),
                lines[earlier]
            );
        }
        let most = Contest::MAX_PLAYERS;
        ensure!(entries.len() < most, "line {line}: a roster names {most} players at most");
        entries.push(entry);
        lines.push(line);
    }
    ensure!(
        !entries.is_empty(),
        "it names no player; write lines such as `Ann,{PREFIX}python3 ann.py`"
    );
    Ok(entries)
}

fn read_entry(cells: &[String], header: Option<Header>) -> anyhow::Result<Entry> {
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_extras =
        header.map_or(filled > 2, |it| cells.iter().skip(it.width).any(|it| !it.is_empty()));
    ensure!(
        !has_extras,
        "it has {filled} cells; put quotes round a name or command with a separator in it, or \
         give every column a heading, with `name` and `player` among them"
    );
    let (name, player) = name_and_player(cells, header).with_context(|| {
        let cell = cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        format!(
            "{} needs both a name and a player, with `,`, `;` or a tab between",
            Excerpt::from(cell)
        )
    })?;
    ensure!(
        !(player.contains('\n') || name.contains('\n') && name.contains('"')),
        "a quote is not closed, or the player runs over several lines"
    );
    ensure!(
        ![name, player].iter().any(|cell| cell.contains('\u{FFFD}')),
        "it is not UTF-8 text; save the file as \"CSV UTF-8\""
    );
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

fn name_and_player(cells: &[String], header: Option<Header>) -> Option<(&str, &str)> {
    let is_filled = |cell: &&String| !cell.is_empty();
    let (name, player) = if let Some(Header { name, player, .. }) = header {
        cells.get(name).filter(is_filled).zip(cells.get(player).filter(is_filled))?
    } else {
        let mut filled = cells.iter().filter(is_filled);
        filled.next().zip(filled.next())?
    };
    Some((name, player))
}

fn is_player(cell: &str) -> bool {
    outside_command(cell).is_some() || cell.parse::<Bot>().is_ok()
}

/// The header that `cells` are, if their words say so.
fn header_of(cells: &[String]) -> Option<Header> {
    let words = |cell: &str| -> Vec<String> {
        let words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(|word| word.to_lowercase().trim_end_matches('s').into()).collect()
    };
    let is_known = |word: &String| {
        [NAME_WORDS, PLAYER_WORDS, &["full", "line"]].concat().contains(&word.as_str())
    };
    let find = |wanted: &[&str], taken: Option<usize>| {
        let headings = cells.iter().map(|cell| words(cell)).enumerate();
        let headings: Vec<_> = headings
            .filter(|(at, words)| Some(*at) != taken && words.iter().all(is_known))
            .collect();
        let has =
            |word: &&str| headings.iter().find(|(_, words)| words.iter().any(|it| it == word));
        wanted.iter().find_map(has).map(|(at, _)| *at)
    };
    // In "Player name" or "Bot name", it is the word `name` that counts.
    let player = find(PLAYER_WORDS, find(&NAME_WORDS[..1], None))?;
    let name = find(NAME_WORDS, Some(player))?;
    (!cells.iter().any(|cell| is_player(cell))).then_some(Header {
        name,
        player,
        width: cells.len(),
    })
}

/// Whether two cells read as headings in other words, and not as a line with a mistake in it.
fn may_be_header(cells: &[String]) -> bool {
    let [first, second] = cells else { return false };
    let is_title_like = second.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && second.chars().all(|c| c.is_alphabetic() || c == ' ')
        && second.parse::<Bot>().is_err_and(|error| error.nearest().is_none());
    !is_player(first)
        && !is_player(second)
        && (is_title_like || NAME_WORDS.contains(&first.to_lowercase().as_str()))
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
        let has_player = |cells: &[String]| cells.iter().any(|cell| is_player(cell));
        let mut ahead = *self;
        for _ in 0..=MOST_TITLE_ROWS {
            let row = ahead.next(|cells| has_player(cells) || header_of(cells).is_some());
            let Some(row) = row.filter(|row| !has_player(&row.cells)) else { break };
            if let Some(header) = header_of(&row.cells) {
                *self = ahead;
                return Some(header);
            }
        }
        let mut ahead = *self;
        let row = ahead.next(has_player).filter(|row| may_be_header(&row.cells))?;
        let (line, heading) = (row.line, Excerpt::from(row.cells[1].as_str()));
        remark(format_args!(
            "line {line} of the roster is taken as a header: {heading} is no player"
        ));
        *self = ahead;
        None
    }

    /// The next row, split at the separator that makes it `sensible`, or else into the most cells.
    fn next(&mut self, sensible: impl Fn(&[String]) -> bool) -> Option<Row> {
        loop {
            let line = self.rest.split_inclusive('\n').next()?;
            let is_empty = line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
            // A name may start with `#`, so a comment needs a space after it.
            let is_comment = line.split_whitespace().next() == Some("#");
            if !(is_empty || is_comment || line.trim_start_matches('"').starts_with("sep=")) {
                break;
            }
            self.advance(line.len());
        }
        let readings = SEPARATORS.map(|separator| split(self.rest, separator));
        let best = readings
            .into_iter()
            .rev()
            .max_by_key(|(cells, _)| if sensible(cells) { usize::MAX } else { cells.len() });
        let (line, (cells, length)) = (self.line, best?);
        self.advance(length);
        Some(Row { line, cells })
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        (self.line, self.rest) = (self.line + passed.matches('\n').count(), rest);
    }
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

/// A cell without spaces round it, or the quotes that follow a space or come from a command line.
fn tidy(cell: &str) -> String {
    let trimmed =
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
    let inside = trimmed.strip_prefix(['"', '\'']).and_then(|it| it.strip_suffix(&trimmed[..1]));
    inside.filter(|inside| is_player(inside)).unwrap_or(trimmed).into()
}
