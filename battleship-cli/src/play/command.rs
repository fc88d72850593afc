//! What a typed line means. Both frontends read the same commands.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use battleship_core::session::{Move, SeatState, Stage};
use battleship_core::{Coin, Coordinates};

use super::typed_move::Reader;
use crate::shared::input::split_word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A line with nothing on it.
    Blank,
    /// A line with only a comment on it.
    Comment,
    /// Words that mean nothing at this stage.
    Unknown,
    Help,
    Hint,
    Review,
    /// Make the computer forget the player's earlier games.
    Forget,
    NewGame,
    /// A new game with the computer's ships uncovered.
    Cheat,
    Save(Option<PathBuf>),
    /// Go on with an unfinished battle, counted from 1 for the latest.
    Continue(usize),
    /// In a script, go on only when it is this player's turn or the game is over.
    Wait,
    /// Show the host's invitation.
    Invite,
    Quit,
    /// An answer to a question.
    Confirm(bool),
    Play(Move),
}

/// Reads a line. It is an error only if it was plainly meant as a move, and is not one.
pub fn parse(line: &str, state: &SeatState, coordinates: Coordinates) -> anyhow::Result<Command> {
    let line = line.replace(|c: char| c.is_whitespace() || "\u{FEFF}\u{200B}".contains(c), " ");
    let (word, rest) = split_word(&line);
    if word.eq_ignore_ascii_case("save") {
        return Ok(Command::Save(read_path(rest)?));
    }
    let text = line.split('#').next().unwrap_or_default().trim();
    let reader = Reader { state, coordinates };
    Ok(match (text.to_lowercase().as_str(), state.stage()) {
        ("", _) if word.is_empty() => Command::Blank,
        ("", _) => Command::Comment,
        ("h" | "head" | "heads", Stage::Toss) | ("heads", Stage::Waiting) => {
            Command::Play(Move::Call(Coin::Heads))
        }
        ("t" | "tail" | "tails", Stage::Toss) | ("tails", Stage::Waiting) => {
            Command::Play(Move::Call(Coin::Tails))
        }
        ("h" | "help", _) => Command::Help,
        ("p" | "new" | "rematch", _) => Command::NewGame,
        ("t", _) => Command::Cheat,
        ("q" | "quit" | "exit", _) => Command::Quit,
        ("y" | "yes", _) => Command::Confirm(true),
        ("n" | "no", _) => Command::Confirm(false),
        ("?" | "hint", _) => Command::Hint,
        ("v" | "review", _) => Command::Review,
        ("forget", _) => Command::Forget,
        ("continue", _) => Command::Continue(1),
        _ if word.eq_ignore_ascii_case("continue") => match split_word(text).1.parse() {
            Ok(number) => Command::Continue(number),
            Err(_) => bail!("type `continue`, or `continue 2` for the battle before the latest"),
        },
        ("wait", _) => Command::Wait,
        ("invite" | "link", _) => Command::Invite,
        ("call off" | "call-off" | "calloff", _) => Command::Play(Move::CallOff),
        ("resign" | "surrender", _) => Command::Play(Move::Resign),
        ("r" | "random", Stage::Placing(_)) => Command::Play(Move::Fill),
        ("c" | "clear", Stage::Placing(_)) => Command::Play(Move::Clear),
        ("start" | "go" | "done", Stage::Placing(_)) => Command::Play(Move::Ready),
        (_, Stage::Placing(_)) => reader.placement(text)?.map_or(Command::Unknown, Command::Play),
        _ => reader.shots(text)?.map_or(Command::Unknown, Command::Play),
    })
}

/// The rest of the line, as a shell would have read it: without quotes, and with `~` expanded.
fn read_path(text: &str) -> anyhow::Result<Option<PathBuf>> {
    let unquote = |quote| text.strip_prefix(quote)?.split(quote).next();
    // A `#` in a name is a part of it. Only one that stands alone starts a comment.
    let spaced = format!(" {text} ");
    let uncommented = spaced.split(" # ").next();
    let name = unquote('"').or(unquote('\'')).or(uncommented).unwrap_or_default().trim();
    let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
    ensure!(!name.contains(is_garbled), "that file name is too long, or is not plain text");
    ensure!(name != "-", "a game is saved to a file; `save ./-` names one that is called -");
    Ok(match name.strip_prefix("~/").zip(dirs::home_dir()) {
        Some((rest, home)) => Some(home.join(rest)),
        None => (!name.is_empty()).then(|| name.into()),
    })
}
