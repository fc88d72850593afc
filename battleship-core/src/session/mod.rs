//! The game loop for people: who must act, what they may see, and what came of it.
//!
//! A frontend draws the [`SeatState`] of a [`Session`], and turns what the person does into a
//! [`Move`]. It needs no rule of its own. A [`Room`] plays a session on two screens, and a
//! [`Replay`] gives the same state for a recorded game.
//!
//! ```
//! use battleship_core::Rules;
//! use battleship_core::session::{Move, Seat, Session, Setup, Stage};
//!
//! let setup = Setup::new().against(Seat::Computer("hard".into()));
//! let mut session = Session::new(Rules::classic(), setup, 7)?;
//! session.play(Move::Fill)?;
//! session.play(Move::Ready)?;
//! session.play(Move::Fire(vec!["E5".parse()?]))?;
//! assert_eq!(session.state().stage(), Stage::ComputerTurn);
//! while let Some(event) = session.play_computer() {
//!     println!("{event:?}");
//! }
//!
//! let saved = session.record().to_string();
//! let resumed = Session::resume(&saved.parse()?, Setup::new(), 0)?;
//! assert_eq!(resumed.state(), session.state());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod error;
mod hint;
mod moves;
mod opponent;
mod play;
mod profile;
mod replay;
mod room;
mod save;
mod sentences;
mod setup;
mod start;
mod state;
mod wrecks;

use alloc::string::String;
use alloc::vec::Vec;

/// The first name of [`Hull`].
#[doc(no_inline)]
pub use chart::Hull as Part;
pub use chart::{Chart, Hull, Mark};
pub use error::{HintError, MoveError, RoomError, SetupError};
pub use hint::Hint;
pub use moves::{Event, Move, NamedMove, Stage};
pub use opponent::{Opponent, describe};
pub use profile::{Profile, ProfileError};
pub use replay::Replay;
pub use room::{Room, RoomState};
pub use save::noted_name;
pub use sentences::rules_in_words;
pub use setup::{Seat, Setup};
pub use state::{ComputerSeat, SeatState};
pub use wrecks::Wreck;

use crate::analysis::Analysis;
use crate::game::{Game, Phase};
use crate::vocabulary::{ByPlayer, Player, Preset, Rules, Ship};

/// Games at one screen, with their rematches. Player 1 is a person, and player 2 has any [`Seat`].
#[derive(Debug)]
pub struct Session {
    game: Game,
    seed: u64,
    preset: Option<Preset>,
    names: ByPlayer<String>,
    /// `None` between two people.
    opponent: Option<Opponent>,
    has_hints: bool,
    /// Who has yet to say that their fleet is ready.
    is_placing: ByPlayer<bool>,
    /// The person whose fleet may be shown.
    viewer: Option<Player>,
    is_uncovered: bool,
    /// Why the loser forfeited.
    forfeit: Option<String>,
}

impl Session {
    /// All that the person at the screen may see. It is a copy, so take one after each move.
    pub fn state(&self) -> SeatState {
        self.state_at(self.stage(), self.viewer(), |owner| self.is_open(owner))
    }

    fn state_at(
        &self,
        stage: Stage,
        viewer: Player,
        is_open: impl Fn(Player) -> bool,
    ) -> SeatState {
        let seen = SeatState::new(&self.game, stage, self.names.clone(), is_open);
        SeatState {
            viewer,
            preset: self.preset,
            computer: self.opponent.as_ref().map(Opponent::seat),
            has_hints: self.has_hints,
            forfeit: self.forfeit.clone(),
            ..seen
        }
    }

    /// What the session is waiting for.
    pub fn stage(&self) -> Stage {
        let next = self.next_placer().or(self.game.turn()).unwrap_or(Player::One);
        match self.stage_of(next) {
            Stage::Aiming(player) if !self.is_person(player) => Stage::ComputerTurn,
            Stage::Placing(player) | Stage::Aiming(player) if self.viewer != Some(player) => {
                Stage::HandOver(player)
            }
            stage => stage,
        }
    }

    /// What `player` is to do, wherever they sit.
    fn stage_of(&self, player: Player) -> Stage {
        let awaits_call = self.game.phase() == Phase::Placement && self.next_placer().is_none();
        if self.game.phase() == Phase::Over {
            Stage::Over
        } else if self.is_placing[player] {
            Stage::Placing(player)
        } else if awaits_call && player == Player::One {
            Stage::Toss
        } else if self.game.turn() == Some(player) {
            Stage::Aiming(player)
        } else {
            Stage::Waiting
        }
    }

    /// At one screen, people place in the order of their seats.
    fn next_placer(&self) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.is_placing[player])
    }

    /// The person whose side is on show.
    pub fn viewer(&self) -> Player {
        // In a solo game, whoever hid the fleet has no side once it is placed.
        let seated = self.viewer.filter(|_| !self.rules().is_solo());
        seated.or(self.next_placer()).unwrap_or(Player::One)
    }

    /// `owner`'s board, as far as the person at the screen may see it.
    pub fn chart(&self, owner: Player) -> Chart<'_> {
        if self.is_open(owner) {
            Chart::open(&self.game, owner)
        } else {
            Chart::covered(&self.game, owner)
        }
    }

    fn is_open(&self, owner: Player) -> bool {
        match self.stage() {
            Stage::Over => true,
            Stage::HandOver(_) => false,
            _ => self.viewer == Some(owner) || (self.is_uncovered && !self.is_person(owner)),
        }
    }

    /// The owners of the boards on show, the viewer's first.
    pub fn boards(&self) -> Vec<Player> {
        let viewer = self.viewer();
        let owners = [viewer, viewer.opponent()].into_iter();
        owners.filter(|&owner| self.rules().has_fleet(owner)).collect()
    }

    /// The odds for the viewer's next shot. [`SeatState::hint`] also has the cells to call.
    ///
    /// # Errors
    /// If hints are off, there is no shot to choose, or the analysis gives up.
    pub fn hint(&self) -> Result<Analysis, HintError> {
        match self.stage() {
            _ if !self.has_hints => Err(HintError::TurnedOff),
            Stage::Aiming(_) | Stage::ComputerTurn => {
                Ok(Analysis::of(self.game.view(self.viewer()))?)
            }
            _ => Err(HintError::NoShotToChoose),
        }
    }

    /// Whether hints are given in this session.
    pub fn has_hints(&self) -> bool {
        self.has_hints
    }

    /// The first ship that the person placing has yet to place.
    pub fn next_ship(&self) -> Option<&Ship> {
        self.game.unplaced(self.next_placer()?).next()
    }

    /// Whether someone is placing, and has placed every ship.
    pub fn is_fleet_ready(&self) -> bool {
        matches!(self.stage(), Stage::Placing(_)) && self.next_ship().is_none()
    }

    /// Whether a person sits as `player`.
    pub fn is_person(&self, player: Player) -> bool {
        player == Player::One || self.opponent.is_none()
    }

    /// Whether leaving now would lose a battle. A solo game has nothing to lose before its first shot.
    pub fn is_mid_battle(&self) -> bool {
        let is_untouched = self.rules().is_solo() && self.game.history().len() == 0;
        self.game.phase() == Phase::Battle && !is_untouched
    }

    /// The game. It has both fleets, so draw the [state](Self::state) and not this.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// The preset that the rules were made from, where that is known.
    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// What the players are called. A name from a record may hold any character, so escape it.
    pub fn names(&self) -> &ByPlayer<String> {
        &self.names
    }

    /// Changes what `player` is called.
    pub fn rename(&mut self, player: Player, name: impl Into<String>) {
        self.names[player] = name.into();
    }

    /// The seed that would repeat this game.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The computer that sits as player 2, unless a person does.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.opponent.as_ref()
    }

    /// Why the loser forfeited, if that is how the game ended and the reason is known. Escape it as
    /// you would a name.
    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }
}
