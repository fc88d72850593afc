use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::game::{Coin, Ending, Perspective, Shot, Spectator};
use crate::record::Record;
use crate::session::{Event, SeatState, Stage};
use crate::vocabulary::{ByPlayer, Player};

/// What a [`Room`](super::Room) sends to one screen: a seat's state, and how things stand in the
/// room. It has no hidden fleet and no seed, and a JSON form under the `serde` feature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomState {
    pub(crate) seat: SeatState,
    /// A player has this, and a watcher has `spectator`.
    pub(crate) perspective: Option<Perspective>,
    pub(crate) spectator: Option<Spectator>,
    pub(crate) version: u64,
    pub(crate) has_joined: bool,
    pub(crate) is_ready: ByPlayer<bool>,
    pub(crate) is_away: ByPlayer<bool>,
    pub(crate) wants_rematch: ByPlayer<bool>,
    pub(crate) clock: Option<u32>,
    pub(crate) seconds_left: Option<u32>,
    pub(crate) coin: Option<Coin>,
    pub(crate) record: Option<Record>,
}

impl RoomState {
    /// What to draw. A watcher's has player 1 as its viewer, with both fleets covered until there is
    /// a winner.
    pub fn seat(&self) -> &SeatState {
        &self.seat
    }

    /// Whose screen this is for, or `None` if it is a watcher's.
    pub fn player(&self) -> Option<Player> {
        self.perspective.as_ref().map(Perspective::player)
    }

    /// As [`Room::version`](super::Room::version). Of two states of a game, the greater is the later.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Whether player 2's seat is taken.
    pub fn has_joined(&self) -> bool {
        self.has_joined
    }

    /// Whether `player` has finished placing.
    pub fn is_ready(&self, player: Player) -> bool {
        self.is_ready[player]
    }

    /// As [`Room::is_away`](super::Room::is_away).
    pub fn is_away(&self, player: Player) -> bool {
        self.is_away[player]
    }

    /// Whether `player` has asked for a rematch.
    pub fn wants_rematch(&self, player: Player) -> bool {
        self.wants_rematch[player]
    }

    /// The time that was left for this move, rounded up, if a clock is running.
    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left
    }

    /// As [`Room::record`](super::Room::record).
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// What this screen is waiting for, and who is away, in a sentence or two. It has the names, so
    /// escape it.
    pub fn waiting(&self) -> Option<String> {
        let others = Player::ALL.into_iter().filter(|&it| Some(it) != self.player());
        let away = others.filter(|&it| self.is_away[it]);
        let absences = away.map(|it| format!("{} is away.", self.seat.names()[it]));
        let sentences: Vec<String> = self.awaited().into_iter().chain(absences).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn awaited(&self) -> Option<String> {
        if self.seat.stage() == Stage::Over {
            return self.awaited_rematch();
        }
        if !self.has_joined {
            return Some("Waiting for a friend to join.".into());
        }
        if self.seat.stage() != Stage::Waiting {
            return None;
        }
        let names = self.seat.names();
        let first = &names[Player::One];
        let second = &names[Player::Two];
        Some(match (self.seat.turn(), self.is_ready.into_array()) {
            (Some(player), _) => format!("Waiting for {} to fire.", names[player]),
            (None, [true, true]) => format!("Waiting for {first} to call the toss."),
            (None, [true, false]) => format!("Waiting for {second} to place their fleet."),
            (None, [false, true]) => format!("Waiting for {first} to place their fleet."),
            (None, _) => format!("Waiting for {first} and {second} to place their fleets."),
        })
    }

    fn awaited_rematch(&self) -> Option<String> {
        let player = self.player()?;
        let other = &self.seat.names()[player.opponent()];
        match (self.wants_rematch[player], self.wants_rematch[player.opponent()]) {
            (true, false) => Some(format!("Waiting for {other} to agree to a rematch.")),
            (false, true) => Some(format!("{other} wants a rematch.")),
            _ => None,
        }
    }

    /// What has happened since an `earlier` state of the same game, in order.
    pub fn events_since(&self, earlier: &Self) -> Vec<Event> {
        let mut events = Vec::new();
        if earlier.coin.is_none() {
            events.extend(self.coin.map(Event::Tossed));
        }
        let shots = self.seat.history().get(earlier.seat.history().len()..).unwrap_or_default();
        let has_volleys = self.seat.rules().has_volleys();
        let are_one_volley = |one: &Shot, next: &Shot| has_volleys && one.player() == next.player();
        events.extend(shots.chunk_by(are_one_volley).map(|volley| Event::Fired(volley.into())));
        if earlier.seat.stage() != Stage::Over {
            events.extend(self.early_end());
        }
        events
    }

    fn early_end(&self) -> Option<Event> {
        if self.seat.is_called_off() {
            return Some(Event::CalledOff);
        }
        let loser = self.seat.winner()?.opponent();
        self.seat.ending().is_some_and(Ending::is_concession).then_some(Event::Conceded(loser))
    }
}
