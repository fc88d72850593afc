//! Typed shots and placements. A line is an error only if it was plainly meant as one.

use anyhow::{bail, ensure};
use battleship_core::session::{Move, SeatState};
use battleship_core::{
    Coordinates, Direction, ParseCellError, ParseLayoutError, Position, PositionError, Ship,
};

use crate::shared::input::split_word;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub state: &'a SeatState,
    pub coordinates: Coordinates,
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn is_shoot(word: &str) -> bool {
    ["s", "shoot", "fire"].contains(&word.to_lowercase().as_str())
}

fn is_misspelt_ship(word: &str, rest: &str) -> bool {
    word.chars().take_while(|c| c.is_alphabetic()).count() > 2 && !is_shoot(word) && has_digit(rest)
}

impl Reader<'_> {
    /// A cell, or the cells of a volley.
    pub fn shots(self, text: &str) -> anyhow::Result<Option<Move>> {
        let (word, rest) = split_word(text);
        let board = self.state.rules().board();
        let cells = match self.coordinates.read_cells(text) {
            // `S 3` is a cell only on a board that has it.
            Ok(cells) if !is_shoot(word) || board.contains(cells[0]) => cells,
            _ if is_shoot(word) => match self.coordinates.read_cells(rest) {
                Err(ParseCellError::Malformed(_)) => {
                    bail!("to shoot, give a row and a column: S 2 7, or just B7")
                }
                other => other?,
            },
            Err(error) if has_digit(text) => bail!(error),
            _ => return Ok(None),
        };
        Ok(Some(Move::Fire(cells)))
    }

    pub fn placement(self, text: &str) -> anyhow::Result<Option<Move>> {
        let rules = self.state.rules();
        let (word, rest) = split_word(text);
        Ok(Some(match (word.to_lowercase().as_str(), rules.ship_named(word)) {
            ("remove", _) if !rest.is_empty() => Move::Remove(rules.ship_named(rest)?.id()),
            ("move" | "place", _) if !rest.is_empty() => {
                let (name, position) = split_word(rest);
                self.place(rules.ship_named(name)?, position)?
            }
            // A ship may be called `b3`, so a line that is a position by itself names no ship.
            (_, Ok(ship)) if self.coordinates.read_position(text).is_err() => {
                self.place(ship, rest)?
            }
            (_, Err(unknown)) if is_misspelt_ship(word, rest) => bail!(unknown),
            _ if has_digit(text) => return self.unnamed_placement(text),
            _ => return Ok(None),
        }))
    }

    /// Cells with no ship's name: the next ship, a whole layout, or the first shot or volley.
    fn unnamed_placement(self, text: &str) -> anyhow::Result<Option<Move>> {
        let rules = self.state.rules();
        let next_ship = self.state.next_ship();
        let layout = self.coordinates.read_layout(rules, text);
        let is_shot = || !text.contains('-') && matches!(self.shots(text), Ok(Some(_)));
        let is_volley = || {
            let size = self.coordinates.read_cells(text).map(|cells| cells.len());
            rules.has_volleys()
                && next_ship.is_none()
                && layout.is_err()
                && size == Ok(rules.first_volley_size())
        };
        Ok(Some(match (self.coordinates.read_position(text), next_ship) {
            (Err(_), _) if is_shoot(split_word(text).0) && is_shot() => return self.shots(text),
            _ if is_volley() && is_shot() => return self.shots(text),
            (Err(PositionError::Malformed(_)), _)
                if !matches!(layout, Err(ParseLayoutError::Position(_))) =>
            {
                Move::PlaceFleet(layout?.into())
            }
            (_, Some(ship)) => self.place(ship, text)?,
            (Ok(position), None) if position.length() == 1 => return self.shots(text),
            (position, None) => self.move_by_length(position?)?,
        }))
    }

    /// With every ship placed, a position moves the ship of its length, if only one has that.
    fn move_by_length(self, position: Position) -> anyhow::Result<Move> {
        let fleet = self.state.rules().ships();
        let ships: Vec<&Ship> =
            fleet.iter().filter(|it| it.length() == position.length()).collect();
        if let [ship] = ships[..] {
            return Ok(Move::Place(ship.id(), position));
        }
        let name = ships.first().map_or(fleet[0].name(), |ship| ship.name());
        bail!("every ship is placed; to move one, name it: {name} {position}")
    }

    /// Reads where `ship` is to lie: its two ends, or one end and a direction.
    fn place(self, ship: &Ship, text: &str) -> anyhow::Result<Move> {
        ensure!(!text.is_empty(), "say where the {0} is to lie: {0} B3 down", ship.name());
        let (end, last_word) = text.rsplit_once(' ').unwrap_or_default();
        let direction = match last_word.to_lowercase().as_str() {
            "across" | "right" => Direction::Right,
            "down" => Direction::Down,
            "left" => Direction::Left,
            "up" => Direction::Up,
            _ => return Ok(Move::Place(ship.id(), self.coordinates.read_position(text)?)),
        };
        let Ok(position) =
            Position::toward(self.coordinates.read_cell(end)?, direction, ship.length())
        else {
            bail!("the {} would run off the board", ship.name());
        };
        Ok(Move::Place(ship.id(), position))
    }
}
