//! What line mode asks, and the help that it gives.

use battleship_core::session::{SeatState, Stage};
use battleship_core::{Cell, Coordinates, Direction, Player, Position, Ship};

use crate::play::table::{RemoteGame, Table};
use crate::shared::wording;

const COMMANDS: &str = "\
Placing
  B3-B7 or B3 down   place the next ship, by its ends or from one end
  cruiser D1-D3      place or move that ship; `remove cruiser` takes it off
  R                  place the rest at random; again for a new layout
  C                  clear the board
  start              begin the battle
Firing
  B7 or S 2 7        shoot at that cell, which is in row 2, column 7
  B7 C2 H9           a volley: all of its cells on one line
  ?                  a hint: each cell's chance of holding a ship
After the game
  review             each player's accuracy, luck and worst shots";

const LOCAL_COMMANDS: &str = "\
At any time
  H                  this help
  P                  a new game; `continue` goes back to the battle that it leaves
  resign             give up this game
  forget             make the expert forget your earlier games
  save [FILE]        save the game, to go on with --resume FILE
  Q                  quit";

const REMOTE_COMMANDS: &str =
    "  P                  ask for a rematch, which begins once both have asked
  save [FILE]        save the game, for `battleship review`
At any time
  H                  this help
  invite             the host's link, until a friend has joined
  call off           end the game with no winner, before the first shot
  resign             give up this game
  wait               in a script, wait for your turn or the end of the game
  Q                  leave; the same command brings you back to your seat";

const LEGEND: &str =
    "On the boards: . water   ~ proven water   o miss   X hit   # sunk   [====> ship";

pub fn help(table: &Table) -> String {
    let more = if table.remote().is_some() { REMOTE_COMMANDS } else { LOCAL_COMMANDS };
    [COMMANDS, more, LEGEND].join("\n")
}

/// The commands that matter at this stage, in a line.
pub fn menu(table: &Table) -> String {
    let state = table.state();
    let shoot =
        if state.rules().has_volleys() { "B7 C2 H9 a volley" } else { "S r c shoot (or just B7)" };
    let hint = if state.has_hints() { " | ? hint" } else { "" };
    let other_game = match table.remote() {
        None => "P new game",
        Some(game) if game.player().is_none() => return "H help | review | Q quit".into(),
        Some(game) if game.can_call_off() => "call off",
        Some(_) if state.stage() == Stage::Over => "P rematch",
        Some(_) => "resign",
    };
    let save = if table.remote().is_none() { " | save" } else { "" };
    match state.stage() {
        Stage::Placing(_) => format!("R random | C clear | start | H help | {other_game} | Q quit"),
        Stage::Toss => format!("heads | tails | help | {other_game} | Q quit"),
        Stage::HandOver(_) => format!("Enter go on | H help | {other_game} | Q quit"),
        Stage::Over => format!("H help | review | {other_game} | save FILE | Q quit"),
        _ => format!("H help | {shoot}{hint}{save} | {other_game} | Q quit"),
    }
}

pub fn question(table: &Table) -> String {
    let waiting = || table.remote().and_then(RemoteGame::waiting);
    let is_watching = table.remote().is_some_and(|game| game.player().is_none());
    match table.question().or_else(waiting) {
        Some(question) => question,
        None if is_watching => "V for a review, Q to quit".into(),
        None => usual_question(table.state(), table.coordinates()),
    }
}

fn usual_question(state: &SeatState, coordinates: Coordinates) -> String {
    let names = state.names();
    match (state.stage(), state.next_ship()) {
        (Stage::HandOver(player), _) => {
            format!("Pass the keyboard to {}, who presses Enter", names[player])
        }
        (Stage::Placing(player), Some(ship)) => {
            let length = wording::count(ship.length(), "cell");
            let example = example(state, ship).map(|it| format!(", such as {it}"));
            let example = coordinates.rename_cells(&example.unwrap_or_default());
            format!("{}, place the {} ({length}{example})", names[player], ship.name())
        }
        (Stage::Placing(_), None) => {
            "Type start, or move a ship by its name and new position".into()
        }
        (Stage::Toss, _) => format!("{}, heads or tails?", names[Player::One]),
        (Stage::Over, _) if state.is_called_off() => "P for a rematch, Q to quit".into(),
        (Stage::Over, _) => "V for a review, P for a rematch, Q to quit".into(),
        _ if state.volley_size() > 1 => {
            wording::turn(state).unwrap_or_default() + ", all on one line"
        }
        _ => wording::turn(state).unwrap_or_default(),
    }
}

/// A legal place for `ship`, to show how one is written.
fn example(state: &SeatState, ship: &Ship) -> Option<Position> {
    let toward = |cell: Cell| {
        [Direction::Right, Direction::Down].map(|way| Position::toward(cell, way, ship.length()))
    };
    let mut positions = state.rules().board().cells().into_iter().flat_map(toward).flatten();
    positions.find(|&at| state.check_place(ship.id(), at).is_ok())
}
