//! Telling from their headings which columns hold the names and the players.

use battleship_core::strategy::Bot;

use super::rows::has_player;

/// The words that head the column of names, and that of players. An earlier word is preferred.
const NAME_WORDS: &[&str] = &["name", "student", "team", "author", "entrant", "pupil", "player"];
const PLAYER_WORDS: &[&str] =
    &["command", "cmd", "player", "bot", "program", "strategy", "shooter"];

/// Words that a heading may have besides, as in "Full name" and "Command line".
const OTHER_WORDS: &[&str] = &["full", "line"];

/// The words that head the two parts of a name.
const FIRST_NAME_WORDS: &[&str] = &["first", "given", "forename", "firstname"];
const LAST_NAME_WORDS: &[&str] = &["last", "family", "surname", "lastname"];

/// Which cells of a row hold the name and the player, and how many there may be.
pub struct Header {
    /// A name may be in several parts.
    pub name: Vec<usize>,
    pub player: usize,
    pub width: usize,
}

impl Header {
    /// The header that `cells` are, going by the headings that have only words that we know.
    pub fn in_plain_words(cells: &[String]) -> Option<Self> {
        let headings: Vec<_> = cells.iter().map(|cell| heading_words(cell)).collect();
        let player = player_column(&headings)?;
        let name = find_column(&headings, NAME_WORDS, Some(player))?;
        Some(Self { name: vec![name], player, width: cells.len() })
    }

    /// The header that `cells` seem to be, if a heading may be a phrase, as on a form.
    pub fn in_phrases(cells: &[String]) -> Option<Self> {
        let plain: Vec<_> = cells.iter().map(|cell| heading_words(cell)).collect();
        let phrases: Vec<_> = cells.iter().map(|cell| known_words(cell)).collect();
        let player = player_column(&plain).or_else(|| player_column(&phrases))?;
        let part = |words| find_column(&phrases, words, Some(player));
        let name = match (part(FIRST_NAME_WORDS), part(LAST_NAME_WORDS)) {
            (Some(first), Some(last)) if first != last => vec![first, last],
            _ => vec![find_column(&plain, NAME_WORDS, Some(player)).or_else(|| part(&["name"]))?],
        };
        Some(Self { name, player, width: cells.len() })
    }

    /// The name and the player in a row, unless one is missing.
    pub fn pick<'a>(&self, cells: &'a [String]) -> Option<(String, &'a str)> {
        let parts: Vec<_> = self.name.iter().filter_map(|&at| cells.get(at)).cloned().collect();
        let name = parts.join(" ");
        let player = cells.get(self.player)?;
        if name.trim().is_empty() || player.is_empty() { None } else { Some((name, player)) }
    }
}

/// "Player name" and "Bot name" head the names, so a column with `name` is not the players'.
fn player_column(headings: &[Vec<&str>]) -> Option<usize> {
    find_column(headings, PLAYER_WORDS, find_column(headings, &["name"], None))
}

/// The words of a phrase that we know. A file such as `bot.py` is no word.
fn known_words(cell: &str) -> Vec<&'static str> {
    let phrase = cell.to_lowercase();
    let words: Vec<_> = phrase
        .split([' ', '\n', '_', '-'])
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
        .collect();
    // "First" and "Last" head a name only alone or with `name`, and not in "Last changed".
    let is_name = words.len() == 1 || words.contains(&"name");
    let mut known = [NAME_WORDS, PLAYER_WORDS].concat();
    if is_name {
        known.extend([FIRST_NAME_WORDS, LAST_NAME_WORDS].concat());
    }
    known.retain(|word| words.contains(word));
    known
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
pub fn may_be_header(cells: &[String]) -> bool {
    let [first, second] = cells else { return false };
    if has_player(cells) {
        return false;
    }
    let is_title_like = second.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && second.chars().all(|c| c.is_alphabetic() || c == ' ')
        && second.parse::<Bot>().is_err_and(|error| error.nearest().is_none());
    is_title_like || NAME_WORDS.contains(&first.to_lowercase().as_str())
}
