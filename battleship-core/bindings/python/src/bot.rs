//! `Bot`: a built-in player that can be pickled.

use battleship_core::strategy::{Bot, Debrief, Evasive, Memory, Placer, PlacerKind};
use battleship_core::{Game, Player, Preset, UnknownName};
use pyo3::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::arguments;
use crate::errors::{OrRaise, bad_argument, refusal};
use crate::game::PyGame;
use crate::layout::PyLayout;
use crate::locks::Locked;
use crate::protocols::pickle_methods;
use crate::rules::read_rules;
use crate::values::{self, Object};
use crate::view::PyView;

/// A bot, and what it takes to make the same one again.
pub struct NamedBot {
    pub bot: Bot,
    state: State,
}

#[derive(Clone, Serialize, Deserialize)]
struct State {
    name: String,
    seed: u64,
    games_begun: u64,
    /// If its placer is `evasive`, which keeps no `Memory`, a twin that is taught the same games.
    evasive: Option<Evasive>,
}

impl NamedBot {
    /// A bot in the first game of a match.
    pub fn new(name: &str, seed: u64) -> Result<Self, UnknownName> {
        let placer = name.split_once('+').map(|(_, placer)| placer.parse());
        let evasive = matches!(placer, Some(Ok(PlacerKind::Evasive))).then(Evasive::new);
        let state = State { name: name.into(), seed, games_begun: 0, evasive };
        let mut named = Self { bot: name.parse()?, state };
        named.new_match(seed);
        Ok(named)
    }

    pub fn new_match(&mut self, seed: u64) {
        self.bot.new_match(seed);
        (self.state.seed, self.state.games_begun) = (seed, 0);
        self.state.evasive.iter_mut().for_each(Placer::new_match);
        self.new_game();
    }

    pub fn new_game(&mut self) {
        self.bot.new_game();
        self.state.games_begun += 1;
    }

    /// The bot, for a caller that has only a view.
    fn fair(&mut self) -> PyResult<&mut Bot> {
        if self.bot.peeks() {
            return Err(bad_argument("a spy looks at the fleet, so call `choose` with the game"));
        }
        Ok(&mut self.bot)
    }

    pub fn learn(&mut self, game: &Game, player: Player) {
        let Some(debrief) = Debrief::of(game, player) else { return };
        self.bot.game_over(&debrief);
        if let Some(evasive) = &mut self.state.evasive {
            evasive.game_over(&debrief);
        }
    }
}

impl Serialize for NamedBot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.state, self.bot.memory().map(Memory::to_string)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for NamedBot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (state, memory) = <(State, Option<String>)>::deserialize(deserializer)?;
        let mut bot = Self::new(&state.name, state.seed).map_err(de::Error::custom)?.bot;
        if let Some(evasive) = &state.evasive {
            bot = bot.with_placer(evasive.clone());
        }
        if let Some(memory) = memory {
            bot.recall(&memory.parse().map_err(de::Error::custom)?);
        }
        (1..state.games_begun).for_each(|_| bot.new_game());
        Ok(Self { bot, state })
    }
}

/// A built-in player, ready for its first game: "SHOOTER", "SHOOTER+PLACER" or a level.
///
/// Its shots depend only on the seed and the view, and for one that learns, on its `memory`.
#[pyclass(name = "Bot", module = "battleship_core", frozen)]
pub struct PyBot(Locked<NamedBot>);

pickle_methods!(PyBot);

impl PyBot {
    /// It may be thinking for another thread, so the GIL is let go meanwhile.
    fn with<T: Send>(&self, py: Python<'_>, act: impl FnOnce(&mut NamedBot) -> T + Send) -> T {
        py.detach(|| act(&mut self.0.lock()))
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (name, seed = None, *, memory = None))]
    fn new(
        py: Python<'_>,
        name: &str,
        seed: Option<&Object<'_>>,
        memory: Option<&str>,
    ) -> PyResult<Self> {
        let mut named = NamedBot::new(name, arguments::seed(py, seed)?).or_raise()?;
        if let Some(memory) = memory {
            named.bot.recall(&memory.parse().or_raise()?);
        }
        Ok(Self(Locked::new(named)))
    }

    /// The name that it was made with.
    #[getter]
    fn name(&self, py: Python<'_>) -> String {
        self.with(py, |named| named.state.name.clone())
    }

    /// Whether it is a spy, which looks at the opponent's fleet.
    #[getter]
    fn peeks(&self, py: Python<'_>) -> bool {
        self.with(py, |named| named.bot.peeks())
    }

    /// What it knows of this opponent, as a line of text to give to a new `Bot`; None unless it is
    /// `learner` or places as `adaptive`.
    #[getter]
    fn memory(&self, py: Python<'_>) -> Option<String> {
        self.with(py, |named| named.bot.memory().map(Memory::to_string))
    }

    /// Its next shot.
    fn shoot<'py>(&self, py: Python<'py>, view: &PyView) -> PyResult<Object<'py>> {
        let cell = self.with(py, |named| named.fair().map(|bot| bot.shoot(&view.0)))?;
        values::cell(
            py,
            cell.ok_or_else(|| refusal("game_over", "there is nothing left to fire at"))?,
        )
    }

    /// `count` cells to fire together, or all that are left if there are fewer.
    fn volley<'py>(&self, view: &PyView, count: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        let (py, count) = (count.py(), arguments::number("count", count, 0..=u16::MAX.into())?);
        let cells =
            self.with(py, |named| named.fair().map(|it| it.volley(&view.0, count as usize)));
        values::cells(py, cells?)
    }

    /// The cells for `game.fire_volley`, as the player to move. It serves under any rules, and for
    /// a spy; any other bot is shown only that player's view.
    fn choose<'py>(&self, py: Python<'py>, game: &PyGame) -> PyResult<Vec<Object<'py>>> {
        let game = game.0.copy();
        let Some(player) = game.turn() else {
            let kind = if game.winner().is_some() { "game_over" } else { "not_started" };
            return Err(refusal(kind, "it is nobody's turn to fire"));
        };
        values::cells(py, self.with(py, |named| named.bot.choose_volley(&game, player)))
    }

    /// Its fleet for this game. For another, call `new_game` first.
    fn place(&self, rules: &Object<'_>) -> PyResult<PyLayout> {
        let (py, rules) = (rules.py(), read_rules(Some(rules), Preset::Standard)?);
        Ok(PyLayout::of(&rules, &self.with(py, |named| named.bot.place(&rules)).or_raise()?))
    }

    /// Lets it learn from a finished game, which it played as `player`.
    fn learn(&self, py: Python<'_>, game: &PyGame, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        let game = game.0.copy();
        game.winner().ok_or_else(|| bad_argument("the game is not over"))?;
        self.with(py, |named| named.learn(&game, player));
        Ok(())
    }

    /// Begins the next game of the match, with new random choices.
    fn new_game(&self, py: Python<'_>) {
        self.with(py, NamedBot::new_game);
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.with(py, |named| format!("Bot('{}', seed={})", named.state.name, named.state.seed))
    }
}
