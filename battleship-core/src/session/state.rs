use alloc::string::String;
use alloc::vec::Vec;

use super::{Chart, Hint, HintError, Stage, sentences};
use crate::analysis::Analysis;
use crate::game::{self, Ending, FireError, Game, Phase, Shot, View};
use crate::placement::{Fit, PlaceError};
use crate::strategy::Level;
use crate::vocabulary::{ByPlayer, Cell, Player, Position, Preset, Report, Rules, Ship, ShipId};

/// Everything that one seat may see, and nothing else: no hidden fleet, and no seed.
///
/// It is plain data, with a JSON form under the `serde` feature. A frontend draws from it alone. A
/// [`Session`](super::Session) gives one for the person at the screen, a [`Room`](super::Room) for
/// each of its screens, and a [`Replay`](super::Replay) for any moment of a recorded game.
///
/// ```
/// use battleship_core::session::{Move, Session, Setup, Stage};
/// use battleship_core::{Player, Rules};
///
/// let mut session = Session::new(Rules::classic(), Setup::new(), 7)?;
/// session.play(Move::Fill)?;
/// session.play(Move::Ready)?;
///
/// let state = session.state();
/// assert_eq!(state.stage(), Stage::Aiming(Player::One));
/// assert!(state.chart(Player::Two).is_covered());
/// session.play(Move::Fire(state.hint()?.cells().to_vec()))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatState {
    pub(crate) stage: Stage,
    pub(crate) viewer: Player,
    pub(crate) names: ByPlayer<String>,
    pub(crate) preset: Option<Preset>,
    pub(crate) computer: Option<ComputerSeat>,
    pub(crate) has_hints: bool,
    /// Where each ship lies if it is placed, for the fleets that may be seen.
    pub(crate) fleets: ByPlayer<Option<Vec<Option<Position>>>>,
    pub(crate) views: ByPlayer<View>,
    pub(crate) history: Vec<Shot>,
    pub(crate) turn: Option<Player>,
    pub(crate) shots_left: Option<usize>,
    pub(crate) volley_size: usize,
    /// The winner, and why.
    pub(crate) result: Option<(Player, Ending)>,
    pub(crate) forfeit: Option<String>,
    pub(crate) is_called_off: bool,
}

/// What a person is told of the computer that they play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ComputerSeat {
    /// Its level, its shooter, or `an outside bot`.
    pub name: String,
    /// The level that it was chosen by, if it was.
    pub level: Option<Level>,
    /// Whether it looks at the person's fleet. A frontend should say so.
    pub peeks: bool,
    /// How many of the person's games it knew when this one began, if it is one that learns.
    pub games_remembered: Option<usize>,
}

impl SeatState {
    /// `game` between two people, showing the fleets of those for whom `is_open`.
    pub(super) fn new(
        game: &Game,
        stage: Stage,
        names: ByPlayer<String>,
        is_open: impl Fn(Player) -> bool,
    ) -> Self {
        let positions = |owner| {
            let ships = game.rules().ships().iter();
            ships.map(|ship| game.position(owner, ship.id())).collect()
        };
        let is_shown = |owner| is_open(owner) && game.rules().has_fleet(owner);
        Self {
            stage,
            viewer: Player::One,
            names,
            preset: game.rules().preset(),
            computer: None,
            has_hints: false,
            fleets: ByPlayer::from_fn(|owner| is_shown(owner).then(|| positions(owner))),
            views: ByPlayer::from_fn(|player| game.view(player).clone()),
            history: game.history().collect(),
            turn: game.turn(),
            shots_left: game.shots_left(),
            volley_size: game.volley_size(),
            result: game.winner().zip(game.ending()),
            forfeit: None,
            is_called_off: false,
        }
    }

    /// What play is waiting for.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The player whose side is on show.
    pub fn viewer(&self) -> Player {
        self.viewer
    }

    /// The rules being played. [`rules_in_words`](super::rules_in_words) explains them.
    pub fn rules(&self) -> &Rules {
        self.views[Player::One].rules()
    }

    /// The preset that the rules were made from, where that is known.
    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// What the players are called. A name may hold any character, so escape it.
    pub fn names(&self) -> &ByPlayer<String> {
        &self.names
    }

    /// The computer that sits as player 2, unless a person does.
    pub fn computer(&self) -> Option<&ComputerSeat> {
        self.computer.as_ref()
    }

    /// Whether [hints](Self::hint) are given.
    pub fn has_hints(&self) -> bool {
        self.has_hints
    }

    /// `owner`'s board, as far as this seat may see it.
    pub fn chart(&self, owner: Player) -> Chart<'_> {
        let shots = self.view(owner.opponent());
        match &self.fleets[owner] {
            Some(positions) => Chart::showing(owner, shots, |ship| positions[ship.index()]),
            None => Chart::hiding(owner, shots),
        }
    }

    /// The boards to draw, the viewer's first. A solo game has only one.
    pub fn charts(&self) -> Vec<Chart<'_>> {
        let owners = [self.viewer, self.viewer.opponent()].into_iter();
        owners.filter(|&it| self.rules().has_fleet(it)).map(|it| self.chart(it)).collect()
    }

    /// What `player` has been told of their own shots, and with that their score.
    pub fn view(&self, player: Player) -> &View {
        &self.views[player]
    }

    /// Both players' shots, in order.
    pub fn history(&self) -> &[Shot] {
        &self.history
    }

    /// As [`Game::volleys`].
    pub fn volleys(&self, player: Player) -> Vec<&[Report]> {
        game::volleys(self.view(player), player, self.history.iter().copied())
    }

    /// As [`Game::phase`].
    pub fn phase(&self) -> Phase {
        match (self.turn, self.result) {
            (Some(_), _) => Phase::Battle,
            (None, Some(_)) => Phase::Over,
            (None, None) => Phase::Placement,
        }
    }

    /// As [`Game::turn`].
    pub fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// As [`Game::shots_left`].
    pub fn shots_left(&self) -> Option<usize> {
        self.shots_left
    }

    /// As [`Game::volley_size`].
    pub fn volley_size(&self) -> usize {
        self.volley_size
    }

    /// As [`Game::winner`].
    pub fn winner(&self) -> Option<Player> {
        self.result.map(|(winner, _)| winner)
    }

    /// As [`Game::ending`].
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|(_, ending)| ending)
    }

    /// Whether the game was [called off](super::Move::CallOff). Then the stage is [`Stage::Over`],
    /// and all else is as it was.
    pub fn is_called_off(&self) -> bool {
        self.is_called_off
    }

    /// A sentence on who won and why, once the game is over. It has the names, so escape it.
    pub fn verdict(&self) -> Option<String> {
        if self.is_called_off {
            return Some("The game was called off.".into());
        }
        let (winner, ending) = self.result?;
        Some(sentences::verdict(self.rules(), &self.names, winner, ending))
    }

    /// Why the loser forfeited, if they did and the reason is known. Escape it as you would a name.
    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }

    /// The first ship that the viewer has yet to place, while they are placing.
    pub fn next_ship(&self) -> Option<&Ship> {
        let Stage::Placing(player) = self.stage else { return None };
        let positions = self.fleets[player].as_ref()?;
        self.rules().ships().iter().find(|ship| positions[ship.id().index()].is_none())
    }

    /// Whether the viewer is placing, and has placed every ship.
    pub fn is_fleet_ready(&self) -> bool {
        matches!(self.stage, Stage::Placing(_)) && self.next_ship().is_none()
    }

    /// Answers as placing `ship` would, for a preview.
    ///
    /// # Errors
    /// If the rules refuse it, or the viewer is not placing.
    pub fn check_place(&self, ship: ShipId, position: Position) -> Result<(), PlaceError> {
        self.placement()?.check_place(self.viewer, ship, position)
    }

    /// Whether the ships that the viewer has yet to place still fit around the others. It takes a
    /// search, so ask once after each move.
    pub fn remaining_fit(&self) -> Fit {
        self.placement().map_or(Fit::Yes, |game| game.remaining_fit(self.viewer))
    }

    /// A game that has the viewer's ships alone.
    fn placement(&self) -> Result<Game, PlaceError> {
        let (Stage::Placing(_), Some(positions)) = (self.stage, &self.fleets[self.viewer]) else {
            return Err(PlaceError::AlreadyStarted);
        };
        let mut game = Game::new(self.rules().clone(), 0);
        game.restore_fleet(self.viewer, positions)?;
        Ok(game)
    }

    /// Checks the cells of a shot or a volley, or of a part of one, whoever's turn it is.
    ///
    /// # Errors
    /// If one is off the board, is called twice, or has been fired at by the viewer.
    pub fn check_cells(&self, cells: &[Cell]) -> Result<(), FireError> {
        game::check_targets(self.view(self.viewer), cells)
    }

    /// The first of `cells` that the viewer would waste on proven water, while a cell that might
    /// hold a ship goes uncalled. A frontend should ask before firing there.
    pub fn wasted_shot(&self, cells: &[Cell]) -> Option<Cell> {
        let view = self.view(self.viewer);
        let water = view.proven_water();
        let called = cells.iter().copied().collect();
        let better = view.untried() - water - called;
        if better.is_empty() {
            return None;
        }
        cells.iter().copied().find(|&cell| water.contains(cell))
    }

    /// Advice for the viewer's turn, from their reports alone. Beyond five ships or 11x11 it can
    /// take seconds.
    ///
    /// # Errors
    /// If hints are off, the viewer is not aiming, or the analysis gives up.
    pub fn hint(&self) -> Result<Hint, HintError> {
        if !self.has_hints {
            return Err(HintError::TurnedOff);
        }
        let Stage::Aiming(player) = self.stage else { return Err(HintError::NoShotToChoose) };
        let view = self.view(player);
        Ok(Hint::new(view, self.volley_size, Analysis::of(view)?))
    }
}
