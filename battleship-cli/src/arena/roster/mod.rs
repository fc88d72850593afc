//! `--roster`: names and players, as a spreadsheet saves them or a person types them.

mod header;
mod headings;
mod rows;

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use battleship_core::Excerpt;
use battleship_core::arena::Contest;

use super::players::Entry;
use crate::shared::options::outside_command;
use crate::shared::outside::PREFIX;
use headings::Header;
use rows::{Rows, has_player, is_player};

/// In characters.
const LONGEST_NAME: usize = 100;

/// `columns` are the headings or numbers of the names' and the players' columns, if they were given.
pub fn read(text: &str, columns: &[String]) -> anyhow::Result<Vec<Entry>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rows = Rows::new(&text);
    let header = header::read(&mut rows, columns)?;
    let header = header.as_ref();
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

fn read_entry(cells: &[String], header: Option<&Header>) -> anyhow::Result<Entry> {
    ensure!(
        has_player(cells) || Header::in_plain_words(cells).is_none(),
        "it is a header, which must come before every player"
    );
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_extras = match header {
        Some(header) => cells.iter().skip(header.width).any(|cell| !cell.is_empty()),
        None => filled > 2,
    };
    ensure!(
        !has_extras,
        "it has {filled} cells; put quotes round a name or command with a separator in it, or \
         give every column a heading, or use --roster-columns"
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

/// The cells under the headings, or with no header the first two that are not empty.
fn name_and_player<'a>(cells: &'a [String], header: Option<&Header>) -> Option<(String, &'a str)> {
    if let Some(header) = header {
        return header.pick(cells);
    }
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    Some((filled.next()?.clone(), filled.next()?))
}
