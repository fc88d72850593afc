use alloc::vec::Vec;

use super::wrecks::{self, Wreck};
use crate::game::{Game, Perspective, Spectator, View};
use crate::vocabulary::{Board, Cell, CellSet, Player, Position, Ship, ShipId, ShipStatus};

/// Which piece of a ship covers a cell. Bows point right or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hull {
    /// The left end of a ship that lies across.
    SternAcross,
    /// A cell between its ends.
    BodyAcross,
    /// Its right end.
    BowAcross,
    /// The top end of a ship that lies down.
    SternDown,
    /// A cell between its ends.
    BodyDown,
    /// Its bottom end.
    BowDown,
    /// The whole of a one-cell ship.
    Boat,
}

impl Hull {
    /// The piece at `cell`, which is one of those of `position`.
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

/// What a [`Chart`] shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// No shot, and no ship that can be seen.
    Water,
    /// No shot, where the reports [prove](View::proven_water) that a hidden fleet has no ship.
    ProvenWater,
    /// A shot that missed.
    Miss,
    /// A hit on a ship that can't be seen.
    Hit,
    /// A piece of a ship that has not been hit there.
    Ship(Hull),
    /// A piece that has been hit, of a ship afloat.
    Damaged(Hull),
    /// A cell that is known to be a sunk ship's.
    Sunk,
}

/// One player's board as someone may see it, ready to draw.
///
/// ```
/// use battleship_core::session::{Chart, Mark};
/// use battleship_core::{Game, Player, Rules};
///
/// let seen = Game::random(Rules::classic(), 7)?.perspective(Player::One);
/// let ship_cells = |owner| {
///     let chart = Chart::of_perspective(&seen, owner);
///     chart.board().cells().iter().filter(|&cell| chart.mark(cell) != Mark::Water).count()
/// };
/// assert_eq!(Player::ALL.map(ship_cells), [17, 0]);
/// # Ok::<(), battleship_core::FillError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart<'a> {
    owner: Player,
    shots: &'a View,
    /// Where each ship lies if it is placed, unless the fleet is covered.
    positions: Option<Vec<Option<Position>>>,
    hits: CellSet,
    wrecks: Vec<Wreck>,
    wreckage: CellSet,
    proven_water: CellSet,
}

impl<'a> Chart<'a> {
    /// `owner`'s board with only what the opponent's reports have told.
    pub fn covered(game: &'a Game, owner: Player) -> Self {
        Self::hiding(owner, game.view(owner.opponent()))
    }

    /// `owner`'s board with everything on it.
    pub fn open(game: &'a Game, owner: Player) -> Self {
        Self::showing(owner, game.view(owner.opponent()), |ship| game.position(owner, ship))
    }

    /// `owner`'s board as the player who has `seen` knows it.
    pub fn of_perspective(seen: &'a Perspective, owner: Player) -> Self {
        if owner == seen.player() {
            Self::showing(owner, seen.incoming(), |ship| seen.position(ship))
        } else {
            Self::of_spectator(&seen.public, owner)
        }
    }

    /// `owner`'s board as those who watch know it.
    pub fn of_spectator(seen: &'a Spectator, owner: Player) -> Self {
        let shots = seen.view(owner.opponent());
        match seen.layout(owner) {
            Some(fleet) => {
                Self::showing(owner, shots, |it| fleet.positions().get(it.index()).copied())
            }
            None => Self::hiding(owner, shots),
        }
    }

    /// The board that `view` fires at, taken to be player 2's, for a game that is played elsewhere.
    pub fn of_view(view: &'a View) -> Self {
        Self::hiding(Player::Two, view)
    }

    pub(super) fn hiding(owner: Player, shots: &'a View) -> Self {
        let wrecks = wrecks::proven(shots);
        Self {
            owner,
            shots,
            positions: None,
            hits: shots.hits(),
            wreckage: shots.wreckage() | cells_of(&wrecks),
            wrecks,
            proven_water: shots.proven_water(),
        }
    }

    pub(super) fn showing(
        owner: Player,
        shots: &'a View,
        position_of: impl Fn(ShipId) -> Option<Position>,
    ) -> Self {
        let hits = shots.hits();
        let ships = shots.rules().ships().iter().map(Ship::id);
        let wreck = |ship| {
            let position = position_of(ship)?;
            let is_sunk = position.cells().all(|cell| hits.contains(cell));
            is_sunk.then_some(Wreck { position, ship: Some(ship) })
        };
        let wrecks: Vec<Wreck> = ships.clone().filter_map(wreck).collect();
        Self {
            owner,
            shots,
            positions: Some(ships.map(position_of).collect()),
            hits,
            wreckage: cells_of(&wrecks),
            wrecks,
            proven_water: CellSet::new(),
        }
    }

    /// Whose board it is.
    pub fn owner(&self) -> Player {
        self.owner
    }

    /// Its size.
    pub fn board(&self) -> Board {
        self.shots.rules().board()
    }

    /// The shots at it.
    pub fn shots(&self) -> &'a View {
        self.shots
    }

    /// Whether the fleet is hidden.
    pub fn is_covered(&self) -> bool {
        self.positions.is_none()
    }

    /// Where a ship lies, if it is placed and may be seen.
    pub fn position(&self, ship: ShipId) -> Option<Position> {
        *self.positions.as_ref()?.get(ship.index())?
    }

    /// The sunk ships whose places are certain. On a covered chart, a ship that the reports let lie
    /// in two ways is left out until they settle it.
    pub fn wrecks(&self) -> &[Wreck] {
        &self.wrecks
    }

    /// Each ship, and what may be known of it.
    pub fn fleet(&self) -> impl ExactSizeIterator<Item = (&'a Ship, ShipStatus)> {
        self.shots.status().map(|(ship, told)| {
            let cells = self.position(ship.id()).into_iter().flat_map(Position::cells);
            let remaining = ship.length() - cells.filter(|&cell| self.hits.contains(cell)).count();
            (ship, if self.is_covered() { told } else { ShipStatus::with_remaining(remaining) })
        })
    }

    /// The ship that can be seen on `cell`, if one can.
    pub fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        let mut ships = self.shots.rules().ships().iter().map(Ship::id);
        ships.find(|&ship| self.position(ship).is_some_and(|it| it.contains(cell)))
    }

    /// What to draw in `cell`.
    pub fn mark(&self, cell: Cell) -> Mark {
        let position = self.ship_at(cell).and_then(|ship| self.position(ship));
        let hull = position.map(|position| Hull::of(position, cell));
        match (hull, self.hits.contains(cell)) {
            _ if self.wreckage.contains(cell) => Mark::Sunk,
            (Some(hull), true) => Mark::Damaged(hull),
            (Some(hull), false) => Mark::Ship(hull),
            (None, true) => Mark::Hit,
            (None, false) if self.proven_water.contains(cell) => Mark::ProvenWater,
            (None, false) if self.shots.is_untried(cell) => Mark::Water,
            (None, false) => Mark::Miss,
        }
    }
}

fn cells_of(wrecks: &[Wreck]) -> CellSet {
    wrecks.iter().flat_map(|wreck| wreck.position.cells()).collect()
}
