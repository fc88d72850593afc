use alloc::string::String;

use super::{Seat, SeatState, Stage, noted_name};
use crate::game::{Game, Phase};
use crate::record::Record;
use crate::review::Reviewer;
use crate::vocabulary::{ByPlayer, Player};

/// A recorded game, to be shown at any moment and reviewed. It shows both fleets.
///
/// ```
/// use battleship_core::Player;
/// use battleship_core::session::Replay;
///
/// let record = "
///     battleship 1
///     rules board=4x1 fleet=sloop:2 players=1 turn=shots:2 volley=yes
///     fleet 2 A1-A2
///     A3
///     A2
/// ";
/// let replay = Replay::new(&record.parse()?);
/// assert_eq!(replay.after(1).history().len(), 1);
///
/// // The second shot was called along with the first, so its player knew of neither.
/// let known = replay.known_at(1).ok_or("no such shot")?;
/// assert!(known.history().is_empty() && known.chart(Player::Two).is_covered());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    names: ByPlayer<String>,
    forfeit: Option<String>,
}

impl Replay {
    /// The game of any record, finished or not, with the names in its notes.
    pub fn new(record: &Record) -> Self {
        let (game, forfeit) = record.game_and_forfeit();
        let name = |player| noted_name(record, player).unwrap_or(Seat::Person.usual_name(player));
        let names = ByPlayer::from_fn(|player| name(player).into());
        Self { game, names, forfeit: forfeit.map(String::from) }
    }

    /// Changes what `player` is called.
    pub fn rename(&mut self, player: Player, name: impl Into<String>) {
        self.names[player] = name.into();
    }

    /// How many shots both players fired.
    pub fn shots(&self) -> usize {
        self.game.history().len()
    }

    /// The game after its first `shots` shots. After the last it has any resignation or forfeit.
    pub fn after(&self, shots: usize) -> SeatState {
        self.state_of(&self.game_after(shots), |_| true)
    }

    /// The game as the record leaves it.
    pub fn end(&self) -> SeatState {
        self.after(self.shots())
    }

    /// What a shot's player knew when they called it, which is what a review judges it by: the game
    /// before its whole volley, with the other fleet covered. `index` is the shot's place in the
    /// history, from 0.
    pub fn known_at(&self, index: usize) -> Option<SeatState> {
        let player = self.game.history().nth(index)?.player();
        let own_index = self.game.history().take(index).filter(|it| it.player() == player).count();
        let mut place_in_volley = own_index;
        for volley in self.game.volleys(player) {
            match place_in_volley.checked_sub(volley.len()) {
                Some(rest) => place_in_volley = rest,
                None => break,
            }
        }
        let state = self.state_of(&self.game_after(index - place_in_volley), |it| it == player);
        Some(SeatState { viewer: player, ..state })
    }

    /// A reviewer at the first shot.
    pub fn reviewer(&self) -> Reviewer {
        Reviewer::new(&self.game)
    }

    fn game_after(&self, shots: usize) -> Game {
        let mut game = self.game.clone();
        for _ in shots..self.shots() {
            game.undo();
        }
        game
    }

    fn state_of(&self, game: &Game, is_open: impl Fn(Player) -> bool) -> SeatState {
        let stage = match game.turn() {
            Some(player) => Stage::Aiming(player),
            None if game.phase() == Phase::Over => Stage::Over,
            None => Stage::Placing(Player::One),
        };
        let seen = SeatState::new(game, stage, self.names.clone(), is_open);
        let forfeit = self.forfeit.clone().filter(|_| stage == Stage::Over);
        SeatState { forfeit, ..seen }
    }
}
