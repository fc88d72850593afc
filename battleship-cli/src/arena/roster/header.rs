//! Finding a roster's header, under any title.

use anyhow::{bail, ensure};
use battleship_core::Excerpt;

use super::headings::{Header, may_be_header};
use super::rows::{Row, Rows, has_player};
use crate::shared::options::outside_command;
use crate::shared::output::remark;

/// The most rows above a header.
const MOST_TITLE_ROWS: usize = 10;

/// Passes over the header and any title above it. `columns` are those of `--roster-columns`.
pub fn read(rows: &mut Rows<'_>, columns: &[String]) -> anyhow::Result<Option<Header>> {
    if !columns.is_empty() {
        return read_as_told(rows, columns).map(Some);
    }
    if let Some((header, _)) = find(rows, Header::in_plain_words) {
        return Ok(Some(header));
    }
    if let Some((header, row)) = find(rows, Header::in_phrases) {
        let heading = |&column: &usize| Excerpt::from(row.cells[column].as_str()).to_string();
        let names = header.name.iter().map(heading).collect::<Vec<_>>().join(" and ");
        let players = heading(&header.player);
        remark(format_args!(
            "the roster's names are taken from {names}, its players from {players}"
        ));
        return Ok(Some(header));
    }
    let mut ahead = *rows;
    let Some(first) = ahead.next(has_player) else { return Ok(None) };
    let is_wide = first.cells.iter().filter(|cell| !cell.is_empty()).count() > 2;
    ensure!(
        !is_wide || has_player(&first.cells),
        "line {}: it has no player, and no headings such as `name` and `player`; say which \
         columns hold them, as in --roster-columns 2,3",
        first.line
    );
    if may_be_header(&first.cells) {
        remark_on_skipping(&first, 1);
        *rows = ahead;
    }
    Ok(None)
}

/// Passes over the rows up to the first that `recognize` takes for a header, if there is one.
fn find(
    rows: &mut Rows<'_>,
    recognize: impl Fn(&[String]) -> Option<Header>,
) -> Option<(Header, Row)> {
    let mut ahead = *rows;
    let sensible = |cells: &[String]| has_player(cells) || recognize(cells).is_some();
    let mut titles = 0;
    let mut comments = 0;
    let mut doubtful_line = None;
    while titles <= MOST_TITLE_ROWS {
        let row = if comments <= MOST_TITLE_ROWS {
            ahead.next_or_comment(sensible)?
        } else {
            ahead.next(sensible)?
        };
        let header = if has_player(&row.cells) { None } else { recognize(&row.cells) };
        if let Some(header) = header
            && (!row.is_comment || heads_numbers(&row, &header, ahead))
        {
            if let Some(line) = doubtful_line {
                remark(format_args!(
                    "line {line} of the roster is above the header, so is a title"
                ));
            }
            *rows = ahead;
            return Some((header, row));
        }
        if row.is_comment {
            comments += 1;
            continue;
        }
        // A title may have a word such as "Hard", but a command or a second player is no title.
        if has_player(&row.cells) {
            let has_command = row.cells.iter().any(|cell| outside_command(cell).is_some());
            if has_command || doubtful_line.is_some() {
                return None;
            }
            doubtful_line = Some(row.line);
        }
        titles += 1;
    }
    None
}

/// Whether what looks like a comment is a header whose first heading is `#`.
fn heads_numbers(row: &Row, header: &Header, mut below: Rows<'_>) -> bool {
    let fits = |cells: &[String]| header.pick(cells).is_some();
    row.cells[0] == "#" && below.next(fits).is_some_and(|next| fits(&next.cells))
}

fn read_as_told(rows: &mut Rows<'_>, columns: &[String]) -> anyhow::Result<Header> {
    ensure!(
        columns.len() >= 2,
        "--roster-columns needs the names' column and then the players', as in 2,3"
    );
    ensure!(columns.iter().all(|it| number(it) != Some(0)), "--roster-columns counts from 1");
    let Some(numbered) = header_with(columns, &[]) else {
        let Some((header, _)) = find(rows, |cells| header_with(columns, cells)) else {
            let headings = columns.iter().filter(|column| number(column).is_none());
            let headings: Vec<_> =
                headings.map(|it| Excerpt::from(it.as_str()).to_string()).collect();
            bail!("--roster-columns: no row at the top has {}", headings.join(" and "));
        };
        return Ok(header);
    };
    // Numbers don't say which row the header is, or that there is one.
    let known = find(rows, Header::in_plain_words).or_else(|| find(rows, Header::in_phrases));
    if let Some((known, _)) = known {
        return Ok(Header { width: known.width, ..numbered });
    }
    let mut ahead = *rows;
    let Some(first) = ahead.next(has_player) else { return Ok(numbered) };
    let width = first.cells.len();
    let most = numbered.name.iter().fold(numbered.player, |most, &column| most.max(column)) + 1;
    ensure!(most <= width, "--roster-columns: line {} has no column {most}", first.line);
    if !has_player(&first.cells) {
        remark_on_skipping(&first, numbered.player);
        *rows = ahead;
    }
    Ok(Header { width, ..numbered })
}

/// The header that `cells` are, if they have all the `columns` that are not numbers.
fn header_with(columns: &[String], cells: &[String]) -> Option<Header> {
    let mut found = Vec::new();
    for column in columns {
        let heading = column.trim().to_lowercase();
        found.push(match number(column) {
            Some(number) => number - 1,
            None => cells.iter().position(|cell| cell.to_lowercase() == heading)?,
        });
    }
    let player = found.pop()?;
    Some(Header { name: found, player, width: cells.len() })
}

fn number(column: &str) -> Option<usize> {
    column.trim().parse().ok()
}

fn remark_on_skipping(row: &Row, player_column: usize) {
    let line = row.line;
    let heading = Excerpt::from(row.cells[player_column].as_str());
    remark(format_args!("line {line} of the roster is taken as a header: {heading} is no player"));
}
