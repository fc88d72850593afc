//! Beginning a game or a rematch.

use super::{Opponent, Session, Setup, SetupError, Stage};
use crate::dice::Dice;
use crate::game::{Game, Phase};
use crate::placement::{FillError, Fit};
use crate::strategy::Memory;
use crate::vocabulary::{Board, ByPlayer, Player, Preset, Rules};

impl Session {
    /// A session at the start of its first game. `seed` decides all that is left to chance, unless
    /// `setup` has one.
    ///
    /// # Errors
    /// If there is no such opponent, it can't play, or the fleet does not fit.
    pub fn new(rules: Rules, setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let seed = setup.seed.unwrap_or(seed);
        Self::open(Game::new(rules, seed), setup, seed)
    }

    pub(super) fn open(game: Game, setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let seat = setup.seat.unwrap_or_default();
        let preset = preset_of(game.rules()).or(setup.preset);
        let mut session = Self {
            names: ByPlayer::from_fn(|player| seat.usual_name(player).into()),
            opponent: Opponent::new(seat, game.rules(), preset, seed, &setup.memory)?,
            has_hints: setup.has_hints.unwrap_or(true),
            game: game.clone(),
            seed,
            preset,
            is_placing: ByPlayer::default(),
            viewer: None,
            is_uncovered: false,
            forfeit: None,
        };
        session.announce_game(seed)?;
        session.begin(game)?;
        Ok(session)
    }

    /// Starts another game with the same rules and players, and a seed that follows from the last.
    /// A battle in progress is dropped, so keep its [record](Self::record) first.
    ///
    /// # Errors
    /// If the opponent can't play, in which case the game stands.
    pub fn rematch(&mut self) -> Result<(), SetupError> {
        let seed = self.announce_game(Dice::new(self.seed).next_seed())?;
        self.begin(Game::new(self.rules().clone(), seed))?;
        self.seed = seed;
        self.is_uncovered = false;
        self.forfeit = None;
        Ok(())
    }

    /// Gives an opponent that learns `memory` in place of what it knows; an empty one makes it
    /// forget. That holds from its next shot, and a fleet that it has placed stays.
    pub fn recall(&mut self, memory: &Memory) {
        if let Some(opponent) = &mut self.opponent {
            opponent.recall(memory);
        }
    }

    /// Shows the computer's fleet for the rest of this game: a cheat for testers.
    pub fn uncover(&mut self) {
        self.is_uncovered = true;
    }

    /// Tells the computer that a game is coming, and returns that game's seed.
    fn announce_game(&mut self, offered: u64) -> Result<u64, SetupError> {
        match &mut self.opponent {
            Some(opponent) => opponent.begin_game(self.game.rules(), offered),
            None => Ok(offered),
        }
    }

    fn begin(&mut self, mut game: Game) -> Result<(), SetupError> {
        let fit = |rules: &Rules| Game::new(rules.clone(), 0).remaining_fit(Player::Two);
        match &mut self.opponent {
            Some(opponent) if game.phase() == Phase::Over => opponent.learn_from_saved(&game),
            None if game.phase() == Phase::Over => {}
            Some(opponent) => opponent.join(&mut game)?,
            None if fit(game.rules()) == Fit::No => return Err(FillError::Impossible.into()),
            None => {}
        }
        self.game = game;
        let is_placement = self.game.phase() == Phase::Placement;
        self.is_placing = ByPlayer::from_fn(|player| is_placement && self.places_a_fleet(player));
        self.cover_fleets();
        self.start_if_ready();
        Ok(())
    }

    /// Whether `player` is a person with a fleet to place.
    pub(super) fn places_a_fleet(&self, player: Player) -> bool {
        self.is_person(player) && self.rules().has_fleet(player)
    }

    /// Ends the placement of `player`, whose fleet is whole.
    pub(super) fn set_ready(&mut self, player: Player) {
        self.is_placing[player] = false;
        self.cover_fleets();
        self.start_if_ready();
    }

    /// Between two people, both fleets are covered until one of them takes over.
    fn cover_fleets(&mut self) {
        self.viewer = self.opponent.is_some().then_some(Player::One);
    }

    fn start_if_ready(&mut self) {
        if self.stage_of(Player::One) == Stage::Toss && !self.rules().has_toss() {
            self.game.start().expect("the computer and each person have placed their fleets");
        }
    }
}

/// The preset that has these rules, whatever the size of the board.
pub(super) fn preset_of(rules: &Rules) -> Option<Preset> {
    rules.preset().or_else(|| rules.to_builder().board(Board::STANDARD).build().ok()?.preset())
}
