//! The game loop on two screens.

mod clock;
mod save;
mod state;

use alloc::string::String;
use core::time::Duration;

use clock::Clock;
pub use state::RoomState;

use super::{Event, Move, MoveError, Profile, RoomError, SeatState, Session, SetupError, Stage};
use crate::game::{Coin, FireError, Phase};
use crate::vocabulary::{ByPlayer, Player, Rules};

/// One game on two screens: all that a server needs but its network, its tokens and its disk.
///
/// Both sides place at once. Each is sent its own [`RoomState`], and so are those who watch. Every
/// `now` is the time since a moment of your choice, such as the Unix epoch.
///
/// ```
/// use std::time::Duration;
///
/// use battleship_core::session::{Move, Room, Seat, Session, Setup, Stage};
/// use battleship_core::{Player, Rules};
///
/// let now = Duration::ZERO;
/// let session = Session::new(Rules::classic(), Setup::new().against(Seat::Person), 7)?;
/// let mut room = Room::new(session, Some(60), now)?;
/// room.join("Bo", now)?;
/// room.play(Player::Two, Move::Fill, now)?;
/// room.play(Player::Two, Move::Ready, now)?;
/// assert_eq!(room.state(Some(Player::Two), now).seat().stage(), Stage::Waiting);
///
/// let stored = room.save().to_string();
/// let mut room = Room::restore(&stored.parse()?)?;
/// let later = Duration::from_secs(60);
/// room.tick(later); // player 1 never placed
/// assert_eq!(room.state(None, later).seat().winner(), Some(Player::Two));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Room {
    session: Session,
    version: u64,
    has_joined: bool,
    clock: Option<Clock>,
    coin: Option<Coin>,
    is_called_off: bool,
    is_away: ByPlayer<bool>,
    wants_rematch: ByPlayer<bool>,
    /// Whether the result has entered a profile.
    is_counted: bool,
}

impl Room {
    /// A room for the game of `session`. If player 2 is a person, that seat is free.
    ///
    /// `clock` is the seconds for a move, and placing a whole fleet is one move. It starts once both
    /// seats are taken. The session's seed gives its random fleets away, so draw it from the system.
    ///
    /// # Errors
    /// If the rules are for one player, or player 2 is from outside the library.
    pub fn new(session: Session, clock: Option<u32>, now: Duration) -> Result<Self, SetupError> {
        if session.rules().is_solo() {
            return Err(SetupError::SoloRoom);
        }
        if session.opponent().is_some_and(|opponent| opponent.kind.is_none()) {
            return Err(SetupError::OutsideBotInRoom);
        }
        let mut room = Self {
            has_joined: !session.is_person(Player::Two),
            session,
            version: 1,
            clock: clock.map(|seconds| Clock::started(seconds, now)),
            coin: None,
            is_called_off: false,
            is_away: ByPlayer::default(),
            wants_rematch: ByPlayer::default(),
            is_counted: false,
        };
        room.let_computer_fire();
        Ok(room)
    }

    /// Gives the free seat, which is player 2's, to the person called `name`.
    ///
    /// # Errors
    /// If it is taken, or the game is over.
    pub fn join(&mut self, name: impl Into<String>, now: Duration) -> Result<(), RoomError> {
        if self.has_joined {
            return Err(RoomError::SeatTaken);
        }
        if self.is_over() {
            return Err(RoomError::NobodyJoined);
        }
        self.has_joined = true;
        self.session.rename(Player::Two, name);
        self.restart_clock(now);
        Ok(())
    }

    /// Makes a move for `player`, if it is [in time](Self::tick). A computer answers at once.
    ///
    /// # Errors
    /// If their stage calls for something else, or the rules refuse it.
    pub fn play(&mut self, player: Player, action: Move, now: Duration) -> Result<(), MoveError> {
        self.tick(now);
        if !self.is_seated(player) {
            return Err(MoveError::NotSeated(player));
        }
        if self.is_over() {
            return Err(FireError::GameOver.into());
        }
        if action == Move::CallOff {
            return self.call_off();
        }
        if let Some(Event::Tossed(coin)) = self.session.play_as(player, action)? {
            self.coin = Some(coin);
        }
        self.let_computer_fire();
        if self.session.next_placer().is_none() {
            self.restart_clock(now);
        } else {
            self.note_change();
        }
        Ok(())
    }

    /// Ends the game if the [deadline](Self::deadline) has come. Whoever was to move forfeits, and
    /// if both were, the game is called off. Call it before you send a state.
    pub fn tick(&mut self, now: Duration) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match Player::ALL.map(|player| self.session.stage_of(player) != Stage::Waiting) {
            [true, true] => self.is_called_off = true,
            [true, false] => self.session.impose_forfeit(Player::One, OUT_OF_TIME),
            [false, _] => self.session.impose_forfeit(Player::Two, OUT_OF_TIME),
        }
        self.note_change();
    }

    /// When the time for this move runs out, if a clock is running.
    pub fn deadline(&self) -> Option<Duration> {
        self.running_clock().map(Clock::deadline)
    }

    /// Gives this move its whole time again. Call it after your server was down.
    pub fn restart_clock(&mut self, now: Duration) {
        self.clock = self.clock.map(|clock| Clock::started(clock.seconds, now));
        self.note_change();
    }

    /// Says whether `player` is away, for the others to see. The clock runs either way.
    pub fn set_away(&mut self, player: Player, is_away: bool) {
        if self.is_seated(player) && self.is_away[player] != is_away {
            self.is_away[player] = is_away;
            self.note_change();
        }
    }

    /// Whether `player` is [away](Self::set_away).
    pub fn is_away(&self, player: Player) -> bool {
        self.is_away[player]
    }

    /// Notes that `player` wants a rematch, and returns whether both now do. A computer always does.
    /// Then [`rematch`](Self::rematch) gives its room.
    ///
    /// # Errors
    /// If the game is not over, or nobody joined it.
    pub fn ask_rematch(&mut self, player: Player) -> Result<bool, RoomError> {
        if !self.is_over() {
            return Err(RoomError::NotOver);
        }
        if !self.has_joined {
            return Err(RoomError::NobodyJoined);
        }
        if !self.wants_rematch[player] {
            self.wants_rematch[player] = true;
            self.wants_rematch[Player::Two] |= !self.session.is_person(Player::Two);
            self.note_change();
        }
        Ok(self.wants_rematch == ByPlayer::new(true, true))
    }

    /// Adds the result to player 1's `profile`, if there is one and it has not been added before.
    /// Returns whether it did. The room remembers that, so store the two together.
    pub fn add_to(&mut self, profile: &mut Profile) -> bool {
        if self.is_counted || self.session.game.phase() != Phase::Over {
            return false;
        }
        profile.add(&self.session);
        self.is_counted = true;
        true
    }

    /// What `player` may see, or with `None` what anyone may.
    pub fn state(&self, player: Option<Player>, now: Duration) -> RoomState {
        let game = &self.session.game;
        let has_winner = game.phase() == Phase::Over;
        let stage = match player {
            _ if self.is_over() => Stage::Over,
            Some(player) => self.session.stage_of(player),
            None => Stage::Waiting,
        };
        let is_open = |owner| has_winner || player == Some(owner);
        let seat = self.session.state_at(stage, player.unwrap_or(Player::One), is_open);
        RoomState {
            seat: SeatState { is_called_off: self.is_called_off, ..seat },
            perspective: player.map(|player| game.perspective(player)),
            spectator: player.is_none().then(|| game.spectator()),
            version: self.version,
            has_joined: self.has_joined,
            is_ready: ByPlayer::from_fn(|player| has_winner || !self.session.is_placing[player]),
            is_away: self.is_away,
            wants_rematch: self.wants_rematch,
            clock: self.clock.map(|clock| clock.seconds),
            seconds_left: self.running_clock().map(|clock| clock.seconds_left(now)),
            coin: self.coin,
            record: self.record(),
        }
    }

    /// A number that grows at every change that can be seen.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.session.rules()
    }

    /// Whether there is a winner, or the game was called off.
    pub fn is_over(&self) -> bool {
        self.is_called_off || self.session.game.phase() == Phase::Over
    }

    /// Whether a shot has been fired.
    pub fn has_shots(&self) -> bool {
        self.session.game.history().len() > 0
    }

    fn is_seated(&self, player: Player) -> bool {
        player == Player::One || (self.has_joined && self.session.is_person(player))
    }

    fn running_clock(&self) -> Option<Clock> {
        self.clock.filter(|_| self.has_joined && !self.is_over())
    }

    fn call_off(&mut self) -> Result<(), MoveError> {
        if self.has_shots() {
            return Err(MoveError::TooLateToCallOff);
        }
        self.is_called_off = true;
        self.note_change();
        Ok(())
    }

    fn let_computer_fire(&mut self) {
        while self.session.play_computer().is_some() {}
    }

    fn note_change(&mut self) {
        self.version = self.version.saturating_add(1);
    }
}

const OUT_OF_TIME: &str = "the time for the move ran out";
