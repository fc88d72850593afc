//! `Game`: the referee.

use battleship_core::{Coin, Excerpt, Fit, Game, Preset, Record, ShipId};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments;
use crate::errors::{OrRaise, refusal};
use crate::layout::{Fleet, PyLayout, read_layout};
use crate::protocols::{json_methods, public_properties};
use crate::rules::read_rules;
use crate::snapshots::{PyPerspective, PySpectator, both_waters};
use crate::values::{self, Object};
use crate::view::PyView;

/// One game, from empty boards to a winner. The seed decides the random fleets and the toss, and
/// the default rules are "standard". A refused action raises `BattleshipError` and changes nothing.
///
/// It knows both fleets, so give a strategy only its `view`. `str` writes its record.
#[pyclass(name = "Game", module = "battleship_core", eq)]
#[derive(PartialEq)]
pub struct PyGame(pub Game);

json_methods!(PyGame);
public_properties!(PyGame);

impl PyGame {
    fn ship(&self, name: &str) -> PyResult<ShipId> {
        Ok(self.0.rules().ship_named(name).or_raise()?.id())
    }

    fn pictures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fleet_of = |owner| Fleet::new(self.0.rules(), |ship| self.0.position(owner, ship));
        both_waters(py, &self.0.spectator(), fleet_of)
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
        Ok(Self(Game::new(read_rules(rules, Preset::Standard)?, arguments::seed(py, seed)?)))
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
        py.detach(|| Game::random(rules, seed)).map(Self).or_raise()
    }

    /// Reads a record, and checks every line. `Record.parse` also keeps its notes.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        Ok(Self(text.parse::<Record>().or_raise()?.game_and_forfeit().0))
    }

    /// A solo game without points, in which player 1 has fired the shots of `view` at `guess`.
    #[staticmethod]
    fn from_view(view: &PyView, guess: &Object<'_>) -> PyResult<Self> {
        Game::from_view(&view.0, &read_layout(view.0.rules(), guess)?).map(Self).or_raise()
    }

    /// The game that `perspective` is of, if the opponent's fleet lies at `guess`.
    #[staticmethod]
    fn from_perspective(perspective: &PyPerspective, guess: &Object<'_>) -> PyResult<Self> {
        let guess = read_layout(perspective.0.rules(), guess)?;
        Game::from_perspective(&perspective.0, &guess).map(Self).or_raise()
    }

    /// Places or moves the ship with this name. A position is its two ends: "B3-B7", or a pair of
    /// cells.
    fn place(&mut self, player: &Object<'_>, ship: &str, position: &Object<'_>) -> PyResult<()> {
        let (player, ship) = (arguments::player(player)?, self.ship(ship)?);
        let position = arguments::position(self.0.rules().board(), position)?;
        self.0.place(player, ship, position).or_raise()
    }

    /// Takes a ship off the board, and returns where it lay.
    fn remove(&mut self, player: &Object<'_>, ship: &str) -> PyResult<Option<String>> {
        let (player, ship) = (arguments::player(player)?, self.ship(ship)?);
        Ok(self.0.remove(player, ship).or_raise()?.map(|position| position.to_string()))
    }

    /// Places all of `player`'s ships, wherever they lay before.
    fn place_fleet(&mut self, player: &Object<'_>, layout: &Object<'_>) -> PyResult<()> {
        let layout = read_layout(self.0.rules(), layout)?;
        self.0.place_fleet(arguments::player(player)?, &layout).or_raise()
    }

    /// Places at random the ships that `player` has yet to place.
    fn place_randomly(&mut self, py: Python<'_>, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        py.detach(|| self.0.place_randomly(player)).or_raise()
    }

    /// The names of the ships that `player` has yet to place, in fleet order.
    fn unplaced(&self, player: &Object<'_>) -> PyResult<Vec<&str>> {
        Ok(self.0.unplaced(arguments::player(player)?).map(battleship_core::Ship::name).collect())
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
        let (ship, mut trial) = (self.0.rules().ship_named(ship).or_raise()?, self.0.clone());
        let (mut proven, mut unsure) = (Vec::new(), Vec::new());
        for position in self.0.rules().board().positions(ship.length()) {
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
    fn start(&mut self, call: &str) -> PyResult<Option<String>> {
        let mut sides = [Coin::Heads, Coin::Tails].into_iter();
        let call = sides.find(|side| side.to_string() == call).ok_or_else(|| {
            refusal(format_args!("a call is heads or tails, not {}", Excerpt::from(call)))
        })?;
        Ok(self.0.start_calling(call).or_raise()?.map(|coin| coin.to_string()))
    }

    /// Fires one shot under any rules, and reports as much as they reveal. The cell is a name such
    /// as "B7", a `(row, column)` counted from 0, or an action.
    fn fire<'py>(&mut self, player: &Object<'py>, cell: &Object<'py>) -> PyResult<Object<'py>> {
        let target = arguments::cell(self.0.rules().board(), cell)?;
        let report = self.0.fire(arguments::player(player)?, target).or_raise()?;
        values::report(cell.py(), self.0.rules(), report)
    }

    /// Fires `volley_size` cells together, and reports those that landed.
    fn fire_volley<'py>(
        &mut self,
        player: &Object<'py>,
        cells: &Object<'py>,
    ) -> PyResult<Vec<Object<'py>>> {
        let targets = arguments::cells(self.0.rules().board(), cells)?;
        let reports = self.0.fire_volley(arguments::player(player)?, &targets).or_raise()?;
        values::reports(cells.py(), self.0.rules(), &reports)
    }

    /// Takes back the last shot and returns it. A resignation or forfeit since then goes with it.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.undo().map(|shot| values::shot(py, self.0.rules(), shot)).transpose()
    }

    /// Ends the game as a loss for `player`, who gives up.
    fn resign(&mut self, player: &Object<'_>) -> PyResult<()> {
        self.0.resign(arguments::player(player)?).or_raise()
    }

    /// Ends the game as a loss for `player`, as after a timeout or a foul.
    fn forfeit(&mut self, player: &Object<'_>) -> PyResult<()> {
        self.0.forfeit(arguments::player(player)?).or_raise()
    }

    /// Withdraws a resignation or a forfeit, and returns which it was.
    fn reopen(&mut self) -> Option<String> {
        self.0.reopen().map(|ending| ending.to_string())
    }

    /// Every shot so far, in order.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.history().map(|shot| values::shot(py, self.0.rules(), shot)).collect()
    }

    /// The cells that the player to move may fire at; none outside the battle.
    #[getter]
    fn legal_shots<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.legal_shots())
    }

    /// `player`'s points, if the rules keep them.
    fn score(&self, player: &Object<'_>) -> PyResult<Option<i32>> {
        Ok(self.0.score(arguments::player(player)?))
    }

    /// How much truly remains of each of `player`'s ships, by name.
    fn status<'py>(&self, player: &Object<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::status(player.py(), self.0.status(arguments::player(player)?))
    }

    /// Where `player`'s fleet lies, once all of it is placed.
    fn layout(&self, player: &Object<'_>) -> PyResult<Option<PyLayout>> {
        Ok(self.0.layout(arguments::player(player)?).map(|it| PyLayout::of(self.0.rules(), &it)))
    }

    /// What `player` has been told so far about the opponent's waters.
    fn view(&self, player: &Object<'_>) -> PyResult<PyView> {
        Ok(PyView(self.0.view(arguments::player(player)?).clone()))
    }

    /// All that `player` may know of the game as it stands.
    fn perspective(&self, player: &Object<'_>) -> PyResult<PyPerspective> {
        Ok(PyPerspective(self.0.perspective(arguments::player(player)?)))
    }

    /// All that anyone may know of the game as it stands.
    fn spectator(&self) -> PySpectator {
        PySpectator(self.0.spectator())
    }

    /// The boards as text, with both fleets.
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "text", self.pictures(py)?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        let state = match (self.0.turn(), self.0.winner()) {
            (Some(player), _) => format!("{player} to fire"),
            (_, Some(player)) => format!("{player} won"),
            _ => self.phase().into(),
        };
        format!("<Game at shot {}: {state}>", self.0.history().len())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "svg", self.pictures(py)?)
    }
}
