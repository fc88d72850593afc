//! What line mode asks, and the help that it gives.

use battleship_core::session::{SeatState, Stage};
use battleship_core::{Cell, Coordinates, Direction, Player, Position, Ship};

use crate::shared::wording;

pub const COMMANDS: &str = "\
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
  review             each player's accuracy, luck and worst shots
At any time
  H                  this help
  P                  a new game; `continue` goes back to the battle that it leaves
  resign             give up this game
  forget             make the expert forget your earlier games
  save [FILE]        save the game, to go on with --resume FILE
  Q                  quit
On the boards: . water   ~ proven water   o miss   X hit   # sunk   [====> ship";

/// The commands that matter at this stage, in a line.
pub fn menu(state: &SeatState) -> String {
    let shoot =
        if state.rules().has_volleys() { "B7 C2 H9 a volley" } else { "S r c shoot (or just B7)" };
    let hint = if state.has_hints() { " | ? hint" } else { "" };
    String::from(match state.stage() {
        Stage::Placing(_) => "R random | C clear | start | H help | P new game | Q quit",
        Stage::Toss => "heads | tails | help | P new game | Q quit",
        Stage::HandOver(_) => "Enter go on | H help | P new game | Q quit",
        Stage::Over => "H help | review | P new game | save FILE | Q quit",
        _ => return format!("H help | {shoot}{hint} | save | P new game | Q quit"),
    })
}

pub fn question(state: &SeatState, coordinates: Coordinates) -> String {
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
