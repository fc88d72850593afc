//! The rules once more, as plainly as they can be put: grids, loops and a copy for every undo.
//! It reads the settings from `Rules`, and shares no logic with `Game`.

use battleship_core::{
    Cell, Effect, Ending, First, Player, Position, Report, Reveal, Rules, ShipId, Turns,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    WrongPhase,
    NoFleet,
    NoSuchShip,
    OffBoard,
    WrongLength,
    Overlap,
    Touching,
    Unplaced,
    OutOfTurn,
    AlreadyTried,
    NothingToUndo,
    NothingToReopen,
}

#[derive(Clone, Copy, Default)]
struct Square {
    ship: Option<ShipId>,
    is_shot: bool,
}

#[derive(Clone)]
pub struct Model {
    rules: Rules,
    /// By owner, row and column.
    grids: [Vec<Vec<Square>>; 2],
    points: [Option<i32>; 2],
    has_started: bool,
    pub turn: Option<Player>,
    pub shots_left: Option<usize>,
    pub result: Option<(Player, Ending)>,
    pub history: Vec<(Player, Report)>,
    before_last_shot: Option<std::rc::Rc<Self>>,
    before_concession: Option<std::rc::Rc<Self>>,
}

fn seat(player: Player) -> usize {
    usize::from(player == Player::Two)
}

fn require(holds: bool, otherwise: Refused) -> Result<(), Refused> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Model {
    pub fn new(rules: &Rules) -> Self {
        let grid = vec![vec![Square::default(); rules.board().width()]; rules.board().height()];
        Self {
            rules: rules.clone(),
            grids: [grid.clone(), grid],
            points: [rules.scoring().map(battleship_core::Scoring::start); 2],
            has_started: false,
            turn: None,
            shots_left: None,
            result: None,
            history: Vec::new(),
            before_last_shot: None,
            before_concession: None,
        }
    }

    pub fn points(&self, player: Player) -> Option<i32> {
        self.points[seat(player)]
    }

    fn square(&self, owner: Player, row: usize, column: usize) -> Option<Square> {
        self.grids[seat(owner)].get(row)?.get(column).copied()
    }

    pub fn ship_at(&self, owner: Player, cell: Cell) -> Option<ShipId> {
        self.square(owner, cell.row(), cell.column())?.ship
    }

    pub fn may_fire_at(&self, cell: Cell) -> bool {
        let square = self.turn.and_then(|it| self.square(it.opponent(), cell.row(), cell.column()));
        square.is_some_and(|square| !square.is_shot)
    }

    pub fn cells_not_hit(&self, owner: Player, ship: ShipId) -> usize {
        let squares = self.grids[seat(owner)].iter().flatten();
        squares.filter(|square| square.ship == Some(ship) && !square.is_shot).count()
    }

    fn ships_afloat(&self, owner: Player) -> usize {
        self.rules.ships().iter().filter(|ship| self.cells_not_hit(owner, ship.id()) > 0).count()
    }

    pub fn may_place(&self, player: Player) -> Result<(), Refused> {
        require(!self.has_started && self.result.is_none(), Refused::WrongPhase)?;
        require(player == Player::Two || !self.rules.is_solo(), Refused::NoFleet)
    }

    pub fn remove(&mut self, player: Player, ship: ShipId) -> Result<(), Refused> {
        self.may_place(player)?;
        require(ship.index() < self.rules.ships().len(), Refused::NoSuchShip)?;
        for square in self.grids[seat(player)].iter_mut().flatten() {
            square.ship.take_if(|other| *other == ship);
        }
        Ok(())
    }

    pub fn place(&mut self, player: Player, ship: ShipId, at: Position) -> Result<(), Refused> {
        let mut next = self.clone();
        next.remove(player, ship)?;
        let top = at.start().row();
        let left = at.start().column();
        let bottom = at.end().row();
        let right = at.end().column();
        let has_ship_within = |margin: usize| {
            (top.saturating_sub(margin)..=bottom + margin).any(|row| {
                (left.saturating_sub(margin)..=right + margin).any(|column| {
                    next.square(player, row, column).is_some_and(|it| it.ship.is_some())
                })
            })
        };
        let length = (bottom + 1 - top) * (right + 1 - left);
        require(next.square(player, bottom, right).is_some(), Refused::OffBoard)?;
        require(length == self.rules.ships()[ship.index()].length(), Refused::WrongLength)?;
        require(!has_ship_within(0), Refused::Overlap)?;
        require(self.rules.touching() || !has_ship_within(1), Refused::Touching)?;
        for row in &mut next.grids[seat(player)][top..=bottom] {
            row[left..=right].fill(Square { ship: Some(ship), is_shot: false });
        }
        *self = next;
        Ok(())
    }

    pub fn start(&mut self, toss_winner: Player) -> Result<(), Refused> {
        require(!self.has_started && self.result.is_none(), Refused::WrongPhase)?;
        let is_ready = |player| self.ships_afloat(player) == self.rules.ships().len();
        require(is_ready(Player::One) || self.rules.is_solo(), Refused::Unplaced)?;
        require(is_ready(Player::Two), Refused::Unplaced)?;
        self.has_started = true;
        self.begin_turn(match self.rules.first() {
            _ if self.rules.is_solo() => Player::One,
            First::Player(first) => first,
            _ => toss_winner,
        });
        Ok(())
    }

    fn begin_turn(&mut self, player: Player) {
        self.turn = Some(player);
        self.shots_left = match self.rules.turns() {
            _ if self.rules.is_solo() && !self.rules.has_volleys() => None,
            Turns::Single => Some(1),
            Turns::StreakUpTo(limit) | Turns::Shots(limit) => Some(limit.get().into()),
            Turns::Salvo if self.rules.is_solo() => Some(self.rules.ships().len()),
            Turns::Salvo => Some(self.ships_afloat(player)),
            _ => None,
        };
    }

    pub fn fire(&mut self, player: Player, cell: Cell) -> Result<Report, Refused> {
        let target = player.opponent();
        require(self.turn.ok_or(Refused::WrongPhase)? == player, Refused::OutOfTurn)?;
        let square = self.square(target, cell.row(), cell.column()).ok_or(Refused::OffBoard)?;
        require(!square.is_shot, Refused::AlreadyTried)?;
        self.before_last_shot = Some(self.clone().into());

        self.grids[seat(target)][cell.row()][cell.column()].is_shot = true;
        let effect = match (square.ship, self.rules.reveal()) {
            (None, _) => Effect::Miss,
            (_, Reveal::None) => Effect::Hit(None),
            (Some(ship), Reveal::Sinking) if self.cells_not_hit(target, ship) == 0 => {
                Effect::SunkUnnamed
            }
            (Some(ship), _) if self.cells_not_hit(target, ship) == 0 => Effect::Sunk(ship),
            (ship, Reveal::Hit) => Effect::Hit(ship),
            _ => Effect::Hit(None),
        };
        self.history.push((player, Report::new(cell, effect)));
        if let (Some(points), Some(scoring)) =
            (&mut self.points[seat(player)], self.rules.scoring())
        {
            *points += if square.ship.is_some() { scoring.hit() } else { scoring.miss() };
        }
        self.move_on(player, square.ship.is_some());
        Ok(Report::new(cell, effect))
    }

    /// The cells of a volley that land, if it is legal.
    pub fn fire_volley(&mut self, player: Player, cells: &[Cell]) -> Option<Vec<Report>> {
        let untried = self.grids[seat(player.opponent())].iter().flatten().filter(|it| !it.is_shot);
        let size = if self.rules.has_volleys() { self.shots_left?.min(untried.count()) } else { 1 };
        let is_new = |at: usize| self.may_fire_at(cells[at]) && !cells[..at].contains(&cells[at]);
        let is_legal = self.turn == Some(player) && cells.len() == size && (0..size).all(is_new);
        is_legal.then(|| cells.iter().map_while(|&cell| self.fire(player, cell).ok()).collect())
    }

    fn move_on(&mut self, player: Player, has_hit: bool) {
        self.shots_left = self.shots_left.map(|shots| shots - 1);
        let is_streak = matches!(self.rules.turns(), Turns::Streak | Turns::StreakUpTo(_));
        if self.ships_afloat(player.opponent()) == 0 {
            self.end(player, Ending::Sunk);
        } else if self.points(player).is_some_and(|points| points <= 0) {
            self.end(player.opponent(), Ending::Points);
        } else if !self.rules.is_solo() && (self.shots_left == Some(0) || is_streak && !has_hit) {
            self.begin_turn(player.opponent());
        } else if self.shots_left == Some(0) {
            self.begin_turn(player);
        }
    }

    fn end(&mut self, winner: Player, ending: Ending) {
        self.result = Some((winner, ending));
        self.turn = None;
        self.shots_left = None;
    }

    pub fn concede(&mut self, loser: Player, ending: Ending) -> Result<(), Refused> {
        require(self.result.is_none(), Refused::WrongPhase)?;
        self.before_concession = Some(self.clone().into());
        self.end(loser.opponent(), ending);
        Ok(())
    }

    pub fn reopen(&mut self) -> Result<(), Refused> {
        *self = Self::clone(self.before_concession.as_ref().ok_or(Refused::NothingToReopen)?);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<Report, Refused> {
        let (_, report) = *self.history.last().ok_or(Refused::NothingToUndo)?;
        *self = Self::clone(self.before_last_shot.as_ref().unwrap());
        Ok(report)
    }
}
