use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::games::{Aim, MOST_SHOTS, aims, choices, coins};
use super::{Action, choose};
use crate::game::Game;
use crate::vocabulary::{Board, Cell, Player, Position, Rules, Ship, ShipId};

/// A new game and the actions to try on it, some of them illegal. [`scripts`] makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    rules: Rules,
    seed: u64,
    actions: Vec<Action>,
}

impl Script {
    /// The game before the first action.
    pub fn new_game(&self) -> Game {
        Game::new(self.rules.clone(), self.seed)
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The game after the last action, which may be in any phase.
    pub fn play(&self) -> Game {
        let mut game = self.new_game();
        for action in &self.actions {
            _ = action.apply(&mut game);
        }
        game
    }
}

/// Action sequences under rules from `rules`. Most get through placement and well into the battle,
/// with illegal actions of every kind on the way.
pub fn scripts(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Script> {
    let placing = vec(prop_oneof![3 => legal_length(), 2 => anything()], 0..12);
    let ending = prop::option::weighted(0.2, concessions());
    let start = prop::option::weighted(0.9, coins());
    let shot = prop_oneof![
        12 => aims().prop_map(Intent::Shoot),
        2 => Just(Intent::Exactly(Action::Undo)),
        1 => Just(Intent::Exactly(Action::Reopen)),
        3 => anything(),
    ];
    let parts = (rules, any::<u64>(), placing, start, vec(shot, 0..=MOST_SHOTS), ending);
    parts.prop_map(|(rules, seed, placing, start, battle, ending)| {
        let [one, two] = Player::ALL.map(Action::PlaceRandomly);
        let start =
            start.into_iter().flat_map(|call| [Action::Reopen, one, two, Action::Start(call)]);
        let intents =
            placing.into_iter().chain(start.map(Intent::Exactly)).chain(battle).chain(ending);
        let mut game = Game::new(rules.clone(), seed);
        let mut actions = Vec::new();
        for intent in intents {
            if let Some(action) = intent.action(&game) {
                // An action that is refused stays in the script.
                _ = action.apply(&mut game);
                actions.push(action);
            }
        }
        Script { rules, seed, actions }
    })
}

/// An action that takes its details from the game, and so keeps its sense as the rules shrink.
#[derive(Clone, Copy, Debug)]
enum Intent {
    Exactly(Action),
    PlaceOnBoard { player: Player, ship: u16, position: u16 },
    PlaceAnyhow { player: Player, ship: u16, end: u16, other_end: u16 },
    Remove { player: Player, ship: u16 },
    Shoot(Aim),
    ShootAnyhow { player: Player, cell: u16 },
}

fn players() -> impl Strategy<Value = Player> + Clone {
    select(&Player::ALL[..])
}

fn concessions() -> impl Strategy<Value = Intent> {
    let actions =
        prop_oneof![players().prop_map(Action::Resign), players().prop_map(Action::Forfeit)];
    actions.prop_map(Intent::Exactly)
}

fn legal_length() -> impl Strategy<Value = Intent> {
    (players(), choices(), choices()).prop_map(|(player, ship, position)| Intent::PlaceOnBoard {
        player,
        ship,
        position,
    })
}

fn anything() -> impl Strategy<Value = Intent> {
    (0..34, players(), coins(), [choices(), choices(), choices()]).prop_map(
        |(kind, player, call, [ship, cell, other_end])| match kind {
            0..4 => Intent::Exactly(Action::Start(call)),
            4..8 => Intent::Exactly(Action::PlaceRandomly(player)),
            8..12 => Intent::Remove { player, ship },
            12..20 => Intent::PlaceAnyhow { player, ship, end: cell, other_end },
            20 => Intent::Exactly(Action::Resign(player)),
            21 => Intent::Exactly(Action::Forfeit(player)),
            _ => Intent::ShootAnyhow { player, cell },
        },
    )
}

impl Intent {
    fn action(self, game: &Game) -> Option<Action> {
        let rules = game.rules();
        let board = rules.board();
        // One ship, row and column more than there are, so that some choices are illegal.
        let ships = (0..=rules.ships().len()).filter_map(ShipId::new);
        let larger = |side: usize| (side + 1).min(Board::MAX_SIDE);
        let cells = Board::new(larger(board.width()), larger(board.height())).ok()?.cells().iter();
        Some(match self {
            Self::Exactly(action) => action,
            Self::PlaceOnBoard { player, ship, position } => {
                let ship: &Ship = choose(rules.ships().iter(), ship)?;
                Action::Place(player, ship.id(), choose(board.positions(ship.length()), position)?)
            }
            Self::PlaceAnyhow { player, ship, end, other_end } => {
                let end: Cell = choose(cells.clone(), end)?;
                let in_line = cells.filter_map(|other_end| Position::new(end, other_end).ok());
                Action::Place(player, choose(ships, ship)?, choose(in_line, other_end)?)
            }
            Self::Remove { player, ship } => Action::Remove(player, choose(ships, ship)?),
            Self::Shoot(aim) => {
                let player = game.turn()?;
                Action::Fire(player, aim.cell(game, player)?)
            }
            Self::ShootAnyhow { player, cell } => Action::Fire(player, choose(cells, cell)?),
        })
    }
}
