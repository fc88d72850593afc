//! `Game`: the referee.

use battleship_core::{Coin, Excerpt, Fit, Game, Preset, Record, Rules, Ship, ShipId};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments;
use crate::errors::{OrRaise, bad_argument};
use crate::layout::{Fleet, PyLayout, read_layout};
use crate::locks::Locked;
use crate::protocols::{json_methods, public_properties};
use crate::rules::read_rules;
use crate::snapshots::{PyPerspective, PySpectator, both_waters};
use crate::values::{self, Object};
use crate::view::PyView;

/// One game, from empty boards to a winner. The seed decides the random fleets and the toss, and
/// the default rules are "standard". A refused action raises `BattleshipError` and changes nothing.
///
/// It knows both fleets, so give a strategy only its `view`. `str` writes its record.
#[pyclass(name = "Game", module = "battleship_core", frozen, eq)]
#[derive(PartialEq)]
pub struct PyGame(pub Locked<Game>);

json_methods!(PyGame);
public_properties!(PyGame, lock);

impl From<Game> for PyGame {
    fn from(game: Game) -> Self {
        Self(Locked::new(game))
    }
}

impl PyGame {
    fn own_rules(&self) -> Rules {
        self.0.lock().rules().clone()
    }

    fn ship(&self, name: &str) -> PyResult<ShipId> {
        Ok(self.own_rules().ship_named(name).or_raise()?.id())
    }

    fn pictures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = self.0.copy();
        let fleet_of = |owner| Fleet::new(game.rules(), |ship| game.position(owner, ship));
        both_waters(py, &game.spectator(), fleet_of)
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (rules = None, seed = None))]
    fn new(
        py: Python<'_>,
        rules: Option<&Object<'_>>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        Ok(Game::new(read_rules(rules, Preset::Standard)?, arguments::seed(py, seed)?).into())
    }

    /// A game that has started, with uniformly random fleets.
    #[staticmethod]
    #[pyo3(signature = (rules = None, seed = None))]
    fn random(
        py: Python<'_>,
        rules: Option<&Object<'_>>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let (rules, seed) = (read_rules(rules, Preset::Standard)?, arguments::seed(py, seed)?);
        py.detach(|| Game::random(rules, seed)).map(Self::from).or_raise()
    }

    /// Reads a record, and checks every line. `Record.parse` also keeps its notes.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        Ok(text.parse::<Record>().or_raise()?.game_and_forfeit().0.into())
    }

    /// A solo game without points, in which player 1 has fired the shots of `view` at `guess`.
    #[staticmethod]
    fn from_view(view: &PyView, guess: &Object<'_>) -> PyResult<Self> {
        Game::from_view(&view.0, &read_layout(view.0.rules(), guess)?).map(Self::from).or_raise()
    }

    /// The game that `perspective` is of, if the opponent's fleet lies at `guess`.
    #[staticmethod]
    fn from_perspective(perspective: &PyPerspective, guess: &Object<'_>) -> PyResult<Self> {
        let guess = read_layout(perspective.0.rules(), guess)?;
        Game::from_perspective(&perspective.0, &guess).map(Self::from).or_raise()
    }

    /// Places or moves the ship with this name. A position is its two ends: "B3-B7", or a pair of
    /// cells.
    fn place(&self, player: &Object<'_>, ship: &str, position: &Object<'_>) -> PyResult<()> {
        let (player, ship) = (arguments::player(player)?, self.ship(ship)?);
        let position = arguments::position(self.own_rules().board(), position)?;
        self.0.lock().place(player, ship, position).or_raise()
    }

    /// Takes a ship off the board, and returns where it lay.
    fn remove(&self, player: &Object<'_>, ship: &str) -> PyResult<Option<String>> {
        let (player, ship) = (arguments::player(player)?, self.ship(ship)?);
        Ok(self.0.lock().remove(player, ship).or_raise()?.map(|position| position.to_string()))
    }

    /// Places all of `player`'s ships, wherever they lay before.
    fn place_fleet(&self, player: &Object<'_>, layout: &Object<'_>) -> PyResult<()> {
        let layout = read_layout(&self.own_rules(), layout)?;
        let player = arguments::player(player)?;
        self.0.lock().place_fleet(player, &layout).or_raise()
    }

    /// Places at random the ships that `player` has yet to place.
    fn place_randomly(&self, py: Python<'_>, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        py.detach(|| self.0.lock().place_randomly(player)).or_raise()
    }

    /// The names of the ships that `player` has yet to place, in fleet order.
    fn unplaced(&self, player: &Object<'_>) -> PyResult<Vec<String>> {
        let player = arguments::player(player)?;
        Ok(self.0.lock().unplaced(player).map(Ship::name).map(String::from).collect())
    }

    /// Where the ship can be placed so that the rest of the fleet still fits, each position as its
    /// top or left cell and its other end. Only if none is proven to leave room does it give those
    /// for which the search gave up.
    fn legal_positions<'py>(
        &self,
        player: &Object<'py>,
        ship: &str,
    ) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
        let (py, player) = (player.py(), arguments::player(player)?);
        let rules = self.own_rules();
        let ship = rules.ship_named(ship).or_raise()?;
        let mut trial = self.0.copy();
        let (mut proven, mut unsure) = (Vec::new(), Vec::new());
        for position in rules.board().positions(ship.length()) {
            if trial.place(player, ship.id(), position).is_ok() {
                match py.detach(|| trial.remaining_fit(player)) {
                    Fit::Yes => proven.push(position),
                    Fit::GaveUp => unsure.push(position),
                    Fit::No => {}
                }
                py.check_signals()?;
            }
        }
        let legal = if proven.is_empty() { unsure } else { proven };
        legal
            .iter()
            .map(|it| Ok((values::cell(py, it.start())?, values::cell(py, it.end())?)))
            .collect()
    }

    /// Starts the battle. If the rules have a toss, player 1 makes the `call` and fires first if it
    /// is right, and this returns how the coin fell.
    #[pyo3(signature = (call = "heads"))]
    fn start(&self, call: &str) -> PyResult<Option<String>> {
        let mut sides = [Coin::Heads, Coin::Tails].into_iter();
        let call = sides.find(|side| side.to_string() == call).ok_or_else(|| {
            bad_argument(format_args!("a call is heads or tails, not {}", Excerpt::from(call)))
        })?;
        Ok(self.0.lock().start_calling(call).or_raise()?.map(|coin| coin.to_string()))
    }

    /// Fires one shot under any rules, and reports as much as they reveal. The cell is a name such
    /// as "B7", a `(row, column)` counted from 0, or an action.
    fn fire<'py>(&self, player: &Object<'py>, cell: &Object<'py>) -> PyResult<Object<'py>> {
        let rules = self.own_rules();
        let target = arguments::cell(rules.board(), cell)?;
        let player = arguments::player(player)?;
        let report = self.0.lock().fire(player, target).or_raise()?;
        values::report(cell.py(), &rules, report)
    }

    /// Fires `volley_size` cells together, and reports those that landed.
    fn fire_volley<'py>(
        &self,
        player: &Object<'py>,
        cells: &Object<'py>,
    ) -> PyResult<Vec<Object<'py>>> {
        let rules = self.own_rules();
        let targets = arguments::cells(rules.board(), cells)?;
        let player = arguments::player(player)?;
        let reports = self.0.lock().fire_volley(player, &targets).or_raise()?;
        values::reports(cells.py(), &rules, &reports)
    }

    /// Takes back the last shot and returns it. A resignation or forfeit since then goes with it.
    fn undo<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let shot = self.0.lock().undo();
        shot.map(|shot| values::shot(py, &self.own_rules(), shot)).transpose()
    }

    /// Ends the game as a loss for `player`, who gives up.
    fn resign(&self, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        self.0.lock().resign(player).or_raise()
    }

    /// Ends the game as a loss for `player`, as after a timeout or a foul.
    fn forfeit(&self, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        self.0.lock().forfeit(player).or_raise()
    }

    /// Withdraws a resignation or a forfeit, and returns which it was.
    fn reopen(&self) -> Option<String> {
        self.0.lock().reopen().map(|ending| ending.to_string())
    }

    /// Every shot so far, in order.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let game = self.0.copy();
        game.history().map(|shot| values::shot(py, game.rules(), shot)).collect()
    }

    /// The cells that the player to move may fire at; none outside the battle.
    #[getter]
    fn legal_shots<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let cells = self.0.lock().legal_shots();
        values::cells(py, cells)
    }

    /// `player`'s points, if the rules keep them.
    fn score(&self, player: &Object<'_>) -> PyResult<Option<i32>> {
        let player = arguments::player(player)?;
        Ok(self.0.lock().score(player))
    }

    /// How much truly remains of each of `player`'s ships, by name.
    fn status<'py>(&self, player: &Object<'py>) -> PyResult<Bound<'py, PyDict>> {
        let game = self.0.copy();
        values::status(player.py(), game.status(arguments::player(player)?))
    }

    /// Where `player`'s fleet lies, once all of it is placed.
    fn layout(&self, player: &Object<'_>) -> PyResult<Option<PyLayout>> {
        let player = arguments::player(player)?;
        let game = self.0.lock();
        Ok(game.layout(player).map(|it| PyLayout::of(game.rules(), &it)))
    }

    /// What `player` has been told so far about the opponent's waters.
    fn view(&self, player: &Object<'_>) -> PyResult<PyView> {
        let player = arguments::player(player)?;
        Ok(PyView(self.0.lock().view(player).clone()))
    }

    /// All that `player` may know of the game as it stands.
    fn perspective(&self, player: &Object<'_>) -> PyResult<PyPerspective> {
        let player = arguments::player(player)?;
        Ok(PyPerspective(self.0.lock().perspective(player)))
    }

    /// All that anyone may know of the game as it stands.
    fn spectator(&self) -> PySpectator {
        PySpectator(self.0.lock().spectator())
    }

    /// The boards as text, with both fleets.
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "text", self.pictures(py)?)
    }

    fn __str__(&self) -> String {
        self.0.lock().to_string()
    }

    pub fn __repr__(&self) -> String {
        let game = Self(self.0.clone());
        let state = match (game.turn(), game.winner()) {
            (Some(player), _) => format!("player {player} to fire"),
            (_, Some(player)) => format!("player {player} won"),
            _ => game.phase().into(),
        };
        format!("<Game at shot {}: {state}>", game.0.lock().history().len())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "svg", self.pictures(py)?)
    }
}
