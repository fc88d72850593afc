//! The game loop that line mode and the full screen share: a stage says who must act, and a move
//! leads to the next stage.

use anyhow::{Context, bail, ensure};
use battleship_core::{
    Cell, Coin, Dice, FillError, FireError, Fit, Game, Layout, Phase, PlaceError, Player, Position,
    Rules, Ship, ShipId, Shot,
};

use super::chart::Chart;
use super::computer::Computer;
use super::names::Names;
use super::setup::{Opponent, Setup};

/// What the session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The boards must stay covered until this player has the keyboard.
    HandOver(Player),
    Placing(Player),
    /// Player 1 calls the coin.
    Toss,
    Aiming(Player),
    ComputerTurn,
    Over,
}

/// Something that a person does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    TakeKeyboard,
    Place(ShipId, Position),
    PlaceFleet(Box<Layout>),
    Remove(ShipId),
    Clear,
    /// Places the remaining ships at random, or all of them afresh if none remains.
    Fill,
    /// Ends this player's placement.
    Ready,
    Call(Coin),
    Fire(Cell),
}

/// What came of a move, where there is something to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Tossed(Coin),
    Fired(Shot),
}

pub struct Session {
    setup: Setup,
    game: Game,
    seed: u64,
    computer: Option<Computer>,
    /// The person who has yet to say that their fleet is ready.
    placing: Option<Player>,
    /// The person whose fleet may be shown.
    viewer: Option<Player>,
    /// Whether the cheat code has uncovered the computer's fleet.
    uncovered: bool,
    /// Why the computer could not play on.
    forfeit: Option<String>,
}

impl Session {
    pub fn new(setup: Setup, seed: u64) -> anyhow::Result<Self> {
        let game = Game::new(setup.rules.clone(), seed);
        Self::resume(setup, seed, game, false)
    }

    /// Goes on with `game`, in which the computer's choices come from `seed`.
    pub fn resume(setup: Setup, seed: u64, game: Game, uncovered: bool) -> anyhow::Result<Self> {
        let computer = match &setup.opponent {
            Opponent::Computer(choice) => Some(Computer::new(choice, &setup, seed)?),
            Opponent::Person => None,
        };
        let (placing, viewer, forfeit) = (None, None, None);
        let mut session =
            Self { setup, game: game.clone(), seed, computer, placing, viewer, uncovered, forfeit };
        session.announce_game(seed)?;
        session.begin(game)?;
        Ok(session)
    }

    /// Starts another game with the same rules and players. If that fails, this one stands.
    pub fn rematch(&mut self, uncovered: bool) -> anyhow::Result<()> {
        let seed = self.announce_game(Dice::new(self.seed).next_seed())?;
        self.begin(Game::new(self.setup.rules.clone(), seed))?;
        (self.seed, self.uncovered) = (seed, uncovered);
        Ok(())
    }

    /// Tells the computer that a game is coming, and returns that game's seed.
    fn announce_game(&mut self, offered: u64) -> anyhow::Result<u64> {
        let Some(computer) = &mut self.computer else { return Ok(offered) };
        computer.begin_game(&self.setup.rules, offered).context("the opponent can't play")
    }

    fn begin(&mut self, mut game: Game) -> anyhow::Result<()> {
        let rules = &self.setup.rules;
        match (&mut self.computer, game.layout(Player::Two)) {
            (Some(computer), None) => {
                let layout = computer.place(rules).context("the computer's fleet")?;
                game.place_fleet(Player::Two, &layout)?;
            }
            (Some(computer), Some(_)) => {
                computer.catch_up(&game).context("the opponent can't play")?;
            }
            (None, _) => {
                let fit = Game::new(rules.clone(), 0).remaining_fit(Player::Two);
                ensure!(fit != Fit::No, FillError::Impossible);
            }
        }
        (self.game, self.placing, self.forfeit) = (game, None, None);
        self.leave_keyboard();
        if self.game.phase() == Phase::Placement {
            self.call_next_placer()?;
        }
        Ok(())
    }

    /// Between two people, covers both fleets until one of them takes the keyboard.
    fn leave_keyboard(&mut self) {
        self.viewer = self.computer.is_some().then_some(Player::One);
    }

    /// Moves on to the next person with a fleet to place, or else to the toss or the battle.
    fn call_next_placer(&mut self) -> anyhow::Result<()> {
        self.placing = Player::ALL.into_iter().find(|&player| {
            Some(player) > self.placing && self.is_person(player) && self.rules().has_fleet(player)
        });
        if self.placing.is_none() && !self.rules().has_toss() {
            self.game.start()?;
        }
        Ok(())
    }

    pub fn stage(&self) -> Stage {
        match (self.placing, self.game.turn()) {
            _ if self.forfeit.is_some() || self.game.phase() == Phase::Over => Stage::Over,
            (None, None) => Stage::Toss,
            (None, Some(player)) if !self.is_person(player) => Stage::ComputerTurn,
            (Some(player), _) | (None, Some(player)) if self.viewer != Some(player) => {
                Stage::HandOver(player)
            }
            (Some(player), _) => Stage::Placing(player),
            (None, Some(player)) => Stage::Aiming(player),
        }
    }

    /// Makes a person's move. One that is refused changes nothing.
    pub fn play(&mut self, action: Move) -> anyhow::Result<Option<Event>> {
        match (self.stage(), action) {
            (Stage::HandOver(player), Move::TakeKeyboard) => self.viewer = Some(player),
            (Stage::Placing(player), action) => self.arrange(player, action)?,
            (Stage::Toss, Move::Call(call)) => {
                return Ok(self.game.start_calling(call)?.map(Event::Tossed));
            }
            (Stage::Aiming(player), Move::Fire(cell)) => return Ok(self.fire(player, cell)?),
            (Stage::Aiming(_), _) => bail!(PlaceError::AlreadyStarted),
            (Stage::HandOver(player), _) => bail!("{} must take over first", self.names()[player]),
            (Stage::Toss, _) => bail!("call heads or tails first"),
            (Stage::ComputerTurn, _) => bail!("it is the computer's turn"),
            (Stage::Over, _) => bail!(FireError::GameOver),
        }
        Ok(None)
    }

    fn arrange(&mut self, player: Player, action: Move) -> anyhow::Result<()> {
        let next_ship = self.next_ship().map(|ship| ship.name().to_owned());
        match (action, next_ship) {
            (Move::Place(ship, position), _) => self.game.place(player, ship, position)?,
            (Move::PlaceFleet(layout), _) => self.game.place_fleet(player, &layout)?,
            (Move::Remove(ship), _) => drop(self.game.remove(player, ship)?),
            (Move::Clear, _) => self.game = self.without_fleet(player)?,
            (Move::Fill, Some(_)) => self.game.place_randomly(player)?,
            (Move::Fill, None) => {
                let mut game = self.without_fleet(player)?;
                game.place_randomly(player)?;
                self.game = game;
            }
            (Move::Ready, None) => {
                self.call_next_placer()?;
                self.leave_keyboard();
            }
            (_, Some(ship)) => bail!("place the {ship} first, or type R to place at random"),
            (_, None) => bail!(FireError::NotStarted),
        }
        Ok(())
    }

    fn without_fleet(&self, player: Player) -> Result<Game, PlaceError> {
        let mut game = self.game.clone();
        for ship in self.rules().ships() {
            game.remove(player, ship.id())?;
        }
        Ok(game)
    }

    /// Fires the computer's next shot. If it has no legal one to give, it forfeits.
    pub fn play_computer(&mut self) -> Option<Event> {
        if self.stage() != Stage::ComputerTurn {
            return None;
        }
        let choice = self.computer.as_mut()?.choose(&self.game).map_err(anyhow::Error::from);
        let event = choice.and_then(|cell| self.fire(Player::Two, cell).context("illegal shot"));
        event.inspect_err(|error| self.forfeit = Some(format!("{error:#}"))).ok()?
    }

    fn fire(&mut self, player: Player, cell: Cell) -> Result<Option<Event>, FireError> {
        self.game.fire(player, cell)?;
        if let Some(computer) = &mut self.computer {
            computer.review(&self.game);
        }
        Ok(self.game.history().last().map(Event::Fired))
    }

    /// The person whose side of the table is on show.
    pub fn viewer(&self) -> Player {
        self.viewer.filter(|_| !self.rules().is_solo()).or(self.placing).unwrap_or(Player::One)
    }

    /// `owner`'s waters, as far as the person at the keyboard may see them.
    pub fn chart(&self, owner: Player) -> Chart<'_> {
        let is_open = self.viewer == Some(owner)
            || (self.uncovered && !self.is_person(owner))
            || self.stage() == Stage::Over;
        if is_open { Chart::open(&self.game, owner) } else { Chart::covered(&self.game, owner) }
    }

    /// The owners of the boards on show, from left to right.
    pub fn boards(&self) -> Vec<Player> {
        let viewer = self.viewer();
        let owners = [viewer, viewer.opponent()].into_iter();
        owners.filter(|&owner| self.rules().has_fleet(owner)).collect()
    }

    /// The first ship that the person placing has yet to place.
    pub fn next_ship(&self) -> Option<&Ship> {
        self.game.unplaced(self.placing?).next()
    }

    /// Whether the person placing has placed every ship.
    pub fn is_fleet_ready(&self) -> bool {
        matches!(self.stage(), Stage::Placing(_)) && self.next_ship().is_none()
    }

    /// Checks a shot that is given before its turn, so that nothing is hurried on for a bad one.
    pub fn check_early_shot(&self, cell: Cell) -> Result<(), FireError> {
        let board = self.rules().board();
        if board.contains(cell) { Ok(()) } else { Err(FireError::OffBoard { cell, board }) }
    }

    pub fn is_person(&self, player: Player) -> bool {
        player == Player::One || self.computer.is_none()
    }

    /// Whether leaving now would lose a battle in progress.
    pub fn is_mid_battle(&self) -> bool {
        self.game.phase() == Phase::Battle && self.forfeit.is_none()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn names(&self) -> &Names {
        &self.setup.names
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn computer(&self) -> Option<&Computer> {
        self.computer.as_ref()
    }

    pub fn is_uncovered(&self) -> bool {
        self.uncovered
    }

    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }
}
