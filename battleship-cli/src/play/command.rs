//! What a typed line means. Both frontends read the same commands.

use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};
use battleship_core::session::{Event, Move, MoveError, Session, Stage};
use battleship_core::{
    Cell, Coin, Direction, Layout, ParseCellError, Position, PositionError, Rules, Ship,
};

use crate::input::split_word;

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
    NewGame,
    /// A new game with the computer's ships uncovered.
    Cheat,
    Save(Option<PathBuf>),
    /// Go on with an unfinished battle, counted from 1 for the latest.
    Continue(usize),
    Quit,
    Play(Move),
}

/// Reads a line. It is an error only if it was plainly meant as a move, and is not one.
pub fn parse(line: &str, session: &Session) -> anyhow::Result<Command> {
    let line = line.replace(|c: char| c.is_whitespace() || "\u{FEFF}\u{200B}".contains(c), " ");
    let (word, rest) = split_word(&line);
    if word.eq_ignore_ascii_case("save") {
        return Ok(Command::Save(read_path(rest)?));
    }
    let text = line.split('#').next().unwrap_or_default().trim();
    let stage = session.stage();
    Ok(match (text.to_lowercase().as_str(), stage) {
        ("", _) if word.is_empty() => Command::Blank,
        ("", _) => Command::Comment,
        ("h" | "head" | "heads", Stage::Toss) => Command::Play(Move::Call(Coin::Heads)),
        ("t" | "tail" | "tails", Stage::Toss) => Command::Play(Move::Call(Coin::Tails)),
        ("h" | "help", _) => Command::Help,
        ("p" | "new" | "rematch", _) => Command::NewGame,
        ("t", _) if session.opponent().is_some() => Command::Cheat,
        ("q" | "quit" | "exit", _) => Command::Quit,
        ("?" | "hint", _) => Command::Hint,
        ("continue", _) => Command::Continue(1),
        _ if word.eq_ignore_ascii_case("continue") => match split_word(text).1.parse() {
            Ok(number) => Command::Continue(number),
            Err(_) => bail!("type `continue`, or `continue 2` for the battle before the latest"),
        },
        ("resign" | "surrender", _) => Command::Play(Move::Resign),
        ("r" | "random", Stage::Placing(_)) => Command::Play(Move::Fill),
        ("c" | "clear", Stage::Placing(_)) => Command::Play(Move::Clear),
        ("start" | "go" | "done", Stage::Placing(_)) => Command::Play(Move::Ready),
        (_, Stage::Placing(_)) => read_placement(text, session)?,
        _ => read_shot(text, session.rules())?,
    })
}

/// Makes a move. A refusal is put in the terms of the keyboard.
pub fn play(session: &mut Session, action: Move) -> anyhow::Result<Option<Event>> {
    session.play(action).map_err(|error| match error {
        MoveError::AwaitsHandOver(player) => {
            anyhow!("{} must take over first", session.names()[player])
        }
        MoveError::AwaitsShip(_) => anyhow!("{error}, or type R to place at random"),
        _ => error.into(),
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

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn is_shoot(word: &str) -> bool {
    ["s", "shoot", "fire"].contains(&word.to_lowercase().as_str())
}

fn read_shot(text: &str, rules: &Rules) -> anyhow::Result<Command> {
    let (word, rest) = split_word(text);
    let cell = match text.parse::<Cell>() {
        // `S 3` is a cell only on a board with a row S.
        Ok(cell) if !is_shoot(word) || cell.row() < rules.board().height() => cell,
        _ if is_shoot(word) => match rest.parse() {
            Err(ParseCellError::Malformed(_)) => {
                bail!("to shoot, give a row and a column: S 2 7, or just B7")
            }
            other => other?,
        },
        Err(error) if has_digit(text) => bail!(error),
        _ => return Ok(Command::Unknown),
    };
    Ok(Command::Play(Move::Fire(cell)))
}

fn read_placement(text: &str, session: &Session) -> anyhow::Result<Command> {
    let rules = session.rules();
    let (word, rest) = split_word(text);
    let action = match (word.to_lowercase().as_str(), rules.ship_named(word)) {
        ("remove", _) if !rest.is_empty() => Move::Remove(rules.ship_named(rest)?.id()),
        ("move" | "place", _) if !rest.is_empty() => {
            let (name, position) = split_word(rest);
            place(rules.ship_named(name)?, position)?
        }
        // A ship may be called `b3`, so a line that is a position by itself names no ship.
        (_, Ok(ship)) if text.parse::<Position>().is_err() => place(ship, rest)?,
        (_, Err(unknown)) if is_misspelt_ship(word, rest) => bail!(unknown),
        _ if has_digit(text) => return read_unnamed_placement(text, session),
        _ => return Ok(Command::Unknown),
    };
    Ok(Command::Play(action))
}

fn is_misspelt_ship(word: &str, rest: &str) -> bool {
    word.chars().take_while(|c| c.is_alphabetic()).count() > 2 && !is_shoot(word) && has_digit(rest)
}

fn read_unnamed_placement(text: &str, session: &Session) -> anyhow::Result<Command> {
    let rules = session.rules();
    let action = match (text.parse::<Position>(), session.next_ship()) {
        (Err(_), _)
            if is_shoot(split_word(text).0) && !text.contains('-') && is_shot(text, rules) =>
        {
            return read_shot(text, rules);
        }
        (Err(PositionError::Malformed(_)), _) if text.parse::<Layout>().is_ok() => {
            Move::PlaceFleet(Layout::parse(rules, text)?.into())
        }
        (_, Some(ship)) => place(ship, text)?,
        (Ok(position), None) if position.length() == 1 => return read_shot(text, rules),
        (position, None) => {
            let position = position?;
            let mut ships = rules.ships().iter().filter(|ship| ship.length() == position.length());
            match (ships.next(), ships.next()) {
                (Some(ship), None) => Move::Place(ship.id(), position),
                (ship, _) => {
                    let name = ship.unwrap_or(&rules.ships()[0]).name();
                    bail!("every ship is placed; to move one, name it: {name} {position}")
                }
            }
        }
    };
    Ok(Command::Play(action))
}

fn is_shot(text: &str, rules: &Rules) -> bool {
    matches!(read_shot(text, rules), Ok(Command::Play(_)))
}

/// Reads where `ship` is to lie: its two ends, or one end and a direction.
fn place(ship: &Ship, text: &str) -> anyhow::Result<Move> {
    ensure!(!text.is_empty(), "say where the {0} is to lie: {0} B3 down", ship.name());
    let (end, last_word) = text.rsplit_once(' ').unwrap_or_default();
    let direction = match last_word.to_lowercase().as_str() {
        "across" | "right" => Direction::Right,
        "down" => Direction::Down,
        "left" => Direction::Left,
        "up" => Direction::Up,
        _ => return Ok(Move::Place(ship.id(), text.parse()?)),
    };
    let Ok(position) = Position::toward(end.parse()?, direction, ship.length()) else {
        bail!("the {} would run off the board", ship.name());
    };
    Ok(Move::Place(ship.id(), position))
}
