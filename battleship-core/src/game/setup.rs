//! The placement phase.

use alloc::vec::Vec;

use super::state::{Game, State};
use super::{Coin, Phase, SetupSeed, StartError};
use crate::placement::{FillError, Fit, PlaceError};
use crate::vocabulary::{Layout, Player, Position, Ship, ShipId};

/// # Placing the ships
impl Game {
    /// Places one of `player`'s ships, or moves it if it is already placed.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules};
    ///
    /// let mut game = Game::new(Rules::classic(), 7);
    /// let cruiser = game.rules().ship_named("cruiser")?.id();
    /// game.place(Player::One, cruiser, "B2-B4".parse()?)?;
    /// assert_eq!(game.ship_at(Player::One, "B3".parse()?), Some(cruiser));
    /// assert!(game.place(Player::One, cruiser, "B2-B3".parse()?).is_err()); // too short
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the position is off the board, has the wrong length, or overlaps or wrongly touches
    /// another ship; or if play has started.
    pub fn place(
        &mut self,
        player: Player,
        ship: ShipId,
        position: Position,
    ) -> Result<(), PlaceError> {
        self.check_place(player, ship, position)?;
        self.sides[player].fleet.set(ship, position);
        Ok(())
    }

    /// Answers as [`place`](Self::place) would, without placing anything: for a preview.
    ///
    /// # Errors
    /// Those of [`place`](Self::place).
    pub fn check_place(
        &self,
        player: Player,
        ship: ShipId,
        position: Position,
    ) -> Result<(), PlaceError> {
        let ship = self.movable_ship(player, ship)?;
        self.sides[player].fleet.check(self.rules(), ship, position)
    }

    /// Takes one of `player`'s ships off the board, and returns where it lay.
    ///
    /// # Errors
    /// If `player` has no such ship, or play has started.
    pub fn remove(&mut self, player: Player, ship: ShipId) -> Result<Option<Position>, PlaceError> {
        self.movable_ship(player, ship)?;
        Ok(self.sides[player].fleet.remove(ship))
    }

    /// Places all of `player`'s ships, wherever they lay before. Positions that are not in fleet
    /// order go to the ships of their lengths, as in [`Layout::new`].
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules};
    ///
    /// let mut game = Game::new(Rules::classic(), 7);
    /// game.place_fleet(Player::One, &"A1-A5 C1-C4 E1-E3 G1-G3 I1-I2".parse()?)?;
    /// game.place_randomly(Player::Two)?;
    /// game.start()?;
    /// assert_eq!(game.turn(), Some(Player::One));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules don't allow the layout, or play has started.
    pub fn place_fleet(&mut self, player: Player, layout: &Layout) -> Result<(), PlaceError> {
        self.setup_seed_for(player)?;
        let side = &mut *self.sides[player];
        side.fleet.adopt(side.opponent_view.rules(), layout)
    }

    /// Places those of `player`'s ships that are not yet placed, as [`Layout::random`] does.
    ///
    /// # Errors
    /// If they don't fit around the others, the search gave up, or play has started.
    pub fn place_randomly(&mut self, player: Player) -> Result<(), FillError> {
        let mut setup_seed = self.setup_seed_for(player)?;
        let side = &mut *self.sides[player];
        let mut dice = setup_seed.next_fleet_dice(player);
        side.fleet.fill(side.opponent_view.rules(), &mut dice)?;
        self.setup_seed = Some(setup_seed);
        Ok(())
    }

    /// The ships that `player` has yet to place, in fleet order.
    pub fn unplaced(&self, player: Player) -> impl Iterator<Item = &Ship> {
        let has_fleet = self.rules().has_fleet(player);
        self.sides[player].fleet.unplaced(self.rules()).filter(move |_| has_fleet)
    }

    /// Whether the ships that `player` has yet to place still fit around the others.
    pub fn remaining_fit(&self, player: Player) -> Fit {
        if self.rules().has_fleet(player) {
            self.sides[player].fleet.fit(self.rules())
        } else {
            Fit::Yes
        }
    }

    /// Starts the battle. If there is a toss, player 1 calls heads.
    ///
    /// # Errors
    /// If a ship is not placed, or play has started.
    pub fn start(&mut self) -> Result<(), StartError> {
        self.start_calling(Coin::Heads)?;
        Ok(())
    }

    /// Starts the battle with player 1's call, and returns how the coin fell if the rules have a
    /// toss. Player 1 fires first if the call was right.
    ///
    /// # Errors
    /// If a ship is not placed, or play has started.
    pub fn start_calling(&mut self, call: Coin) -> Result<Option<Coin>, StartError> {
        let setup_seed = self.check_ready()?;
        let (first, coin) = self.opening(setup_seed, call);
        self.begin(first);
        Ok(coin)
    }

    /// Places a saved fleet, which has an entry for each ship, on `player`'s empty board. A whole
    /// fleet may be in any order, and one with gaps is in fleet order.
    pub(crate) fn restore_fleet(
        &mut self,
        player: Player,
        positions: &[Option<Position>],
    ) -> Result<(), PlaceError> {
        self.setup_seed_for(player)?;
        if let Some(whole_fleet) = positions.iter().copied().collect::<Option<Vec<_>>>() {
            return self.place_fleet(player, &Layout::new(self.rules(), &whole_fleet)?);
        }
        let expected = self.rules().ships().len();
        if positions.len() != expected {
            return Err(PlaceError::ShipCount { expected, found: positions.len() });
        }
        for (index, &position) in positions.iter().enumerate() {
            if let Some(position) = position {
                self.place(player, ShipId::at(index), position)?;
            }
        }
        Ok(())
    }

    /// Starts the battle as a record says it started, whatever the coin would say.
    pub(crate) fn start_with(&mut self, first: Player) -> Result<(), StartError> {
        self.check_ready()?;
        self.begin(first);
        Ok(())
    }

    /// `None` once play has started.
    #[inline]
    pub(crate) fn setup_seed(&self) -> Option<SetupSeed> {
        self.setup_seed
    }

    /// The setup seed, if `player` may place ships now.
    /// Puts 0 in place of the seed, which a game that ended before play still has.
    pub(crate) fn forget_seed(&mut self) {
        self.setup_seed = self.setup_seed.map(|_| SetupSeed::new(0));
    }

    #[inline]
    fn setup_seed_for(&self, player: Player) -> Result<SetupSeed, PlaceError> {
        let setup_seed = self.setup_seed().ok_or(PlaceError::AlreadyStarted)?;
        if self.phase() == Phase::Over {
            return Err(PlaceError::GameOver);
        }
        if !self.rules().has_fleet(player) {
            return Err(PlaceError::NoFleet(player));
        }
        Ok(setup_seed)
    }

    fn movable_ship(&self, player: Player, ship: ShipId) -> Result<&Ship, PlaceError> {
        self.setup_seed_for(player)?;
        self.rules().ship(ship).ok_or(PlaceError::NoSuchShip(ship))
    }

    /// The setup seed, if play can start now.
    fn check_ready(&self) -> Result<SetupSeed, StartError> {
        let setup_seed = self.setup_seed().ok_or(StartError::AlreadyStarted)?;
        if self.phase() == Phase::Over {
            return Err(StartError::GameOver);
        }
        for player in Player::ALL {
            if let Some(ship) = self.unplaced(player).next() {
                return Err(StartError::Unplaced { player, ship: ship.name().into() });
            }
        }
        Ok(setup_seed)
    }

    /// Who fires first, and the coin if one decided it.
    pub(super) fn opening(&self, setup_seed: SetupSeed, call: Coin) -> (Player, Option<Coin>) {
        if let Some(first) = self.rules().settled_first() {
            return (first, None);
        }
        let coin = setup_seed.coin();
        let first = if coin == call { Player::One } else { Player::Two };
        (first, Some(coin))
    }

    /// Starts the battle. Every ship must be placed.
    pub(super) fn begin(&mut self, first: Player) {
        for player in Player::ALL {
            if self.rules().has_fleet(player) {
                self.sides[player].index_ships();
            }
        }
        self.turns.first = first;
        self.state = State::Battle(first);
        self.setup_seed = None;
    }
}
