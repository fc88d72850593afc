//! One side's waters as someone may see them. Frontends draw charts, so that what is hidden is
//! decided in one place.

use battleship_core::{Board, Cell, CellSet, Game, Player, Position, Ship, ShipStatus, View};

/// Which piece of a ship covers a cell. Bows point right or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    SternAcross,
    BodyAcross,
    BowAcross,
    SternDown,
    BodyDown,
    BowDown,
    /// The whole of a one-cell ship.
    Boat,
}

impl Part {
    pub fn of(position: Position, cell: Cell) -> Self {
        match (position.is_across(), cell == position.start(), cell == position.end()) {
            (_, true, true) => Self::Boat,
            (true, true, false) => Self::SternAcross,
            (true, false, false) => Self::BodyAcross,
            (true, false, true) => Self::BowAcross,
            (false, true, false) => Self::SternDown,
            (false, false, false) => Self::BodyDown,
            (false, false, true) => Self::BowDown,
        }
    }
}

/// What a chart shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    Miss,
    /// A hit on a ship that can't be seen.
    Hit,
    Ship(Part),
    Damaged(Part),
    Sunk,
}

impl Mark {
    /// The mark in three columns.
    pub fn ascii(self) -> [char; 3] {
        match self {
            Self::Water => [' ', '.', ' '],
            Self::Miss => [' ', 'o', ' '],
            Self::Hit => [' ', 'X', ' '],
            Self::Sunk => [' ', '#', ' '],
            Self::Ship(Part::SternAcross) => ['[', '=', '='],
            Self::Ship(Part::BodyAcross) => ['=', '=', '='],
            Self::Ship(Part::BowAcross) => ['=', '=', '>'],
            Self::Ship(Part::SternDown) => ['+', '-', '+'],
            Self::Ship(Part::BodyDown) => ['|', ' ', '|'],
            Self::Ship(Part::BowDown) => ['\\', '_', '/'],
            Self::Ship(Part::Boat) => ['[', '=', '>'],
            Self::Damaged(part) => {
                let [left, _, right] = Self::Ship(part).ascii();
                [left, 'X', right]
            }
        }
    }
}

pub struct Chart<'a> {
    pub owner: Player,
    /// Each ship, and what may be known of it.
    pub fleet: Vec<(&'a Ship, ShipStatus)>,
    /// The shots at these waters.
    shots: &'a View,
    /// Where the ships lie, unless they are covered.
    ships: Option<Vec<Position>>,
    hits: CellSet,
    wreckage: CellSet,
}

impl<'a> Chart<'a> {
    /// Only what the opponent's reports have told.
    pub fn covered(game: &'a Game, owner: Player) -> Self {
        let shots = game.view(owner.opponent());
        let (fleet, wreckage) = (shots.status().collect(), shots.wreckage());
        Self { owner, fleet, shots, ships: None, hits: shots.hits(), wreckage }
    }

    /// Everything, as the owner sees it.
    pub fn open(game: &'a Game, owner: Player) -> Self {
        let shots = game.view(owner.opponent());
        let fleet: Vec<_> = game.status(owner).collect();
        let position = |(ship, _): &(&Ship, ShipStatus)| game.position(owner, ship.id());
        let ships = Some(fleet.iter().filter_map(position).collect());
        let sunk = fleet.iter().filter(|(_, status)| *status == ShipStatus::Sunk);
        let wreckage = sunk.filter_map(position).flat_map(Position::cells).collect();
        Self { owner, fleet, shots, ships, hits: shots.hits(), wreckage }
    }

    /// Every fleet in the game, as a spectator sees it.
    pub fn all_open(game: &'a Game) -> Vec<Self> {
        let owners = Player::ALL.into_iter().filter(|&owner| game.rules().has_fleet(owner));
        owners.map(|owner| Self::open(game, owner)).collect()
    }

    pub fn is_covered(&self) -> bool {
        self.ships.is_none()
    }

    pub fn board(&self) -> Board {
        self.shots.rules().board()
    }

    /// The board's cells, row by row.
    pub fn rows(&self) -> Vec<Vec<Cell>> {
        let cells: Vec<Cell> = self.board().cells().iter().collect();
        cells.chunks(self.board().width()).map(<[Cell]>::to_vec).collect()
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let ship = self.ships.iter().flatten().find(|position| position.contains(cell));
        match (ship.map(|&position| Part::of(position, cell)), self.hits.contains(cell)) {
            _ if self.wreckage.contains(cell) => Mark::Sunk,
            (Some(part), true) => Mark::Damaged(part),
            (Some(part), false) => Mark::Ship(part),
            (None, true) => Mark::Hit,
            (None, false) if self.shots.is_untried(cell) => Mark::Water,
            (None, false) => Mark::Miss,
        }
    }
}
