//! `Bot`: a built-in player that can be pickled.

use battleship_core::{Bot, Debrief, Game, Memory, PlacerKind, Player, Preset, UnknownName, View};
use pyo3::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::arguments;
use crate::errors::{OrRaise, refusal};
use crate::game::PyGame;
use crate::layout::PyLayout;
use crate::protocols::pickle_methods;
use crate::rules::read_rules;
use crate::values::{self, Object};
use crate::view::PyView;

/// `evasive` keeps no `Memory`, so a copy is taught the same games again, up to this many.
const MOST_LESSONS: usize = 256;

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
    /// The shots that it took in each game, if its placer is `evasive`.
    lessons: Option<Vec<View>>,
}

impl NamedBot {
    /// A bot in the first game of a match.
    pub fn new(name: &str, seed: u64) -> Result<Self, UnknownName> {
        let placer = name.split_once('+').map(|(_, placer)| placer.parse());
        let lessons = matches!(placer, Some(Ok(PlacerKind::Evasive))).then(Vec::new);
        let state = State { name: name.into(), seed, games_begun: 0, lessons };
        let mut named = Self { bot: name.parse()?, state };
        named.new_match(seed);
        Ok(named)
    }

    pub fn new_match(&mut self, seed: u64) {
        self.bot.new_match(seed);
        (self.state.seed, self.state.games_begun) = (seed, 0);
        self.state.lessons.iter_mut().for_each(Vec::clear);
        self.new_game();
    }

    pub fn new_game(&mut self) {
        self.bot.new_game();
        self.state.games_begun += 1;
    }

    pub fn learn(&mut self, game: &Game, player: Player) {
        let Some(debrief) = Debrief::of(game, player) else { return };
        self.bot.game_over(&debrief);
        if let Some(lessons) = self.state.lessons.as_mut().filter(|it| it.len() <= MOST_LESSONS) {
            lessons.push(debrief.incoming().clone());
        }
    }
}

impl Serialize for NamedBot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.state.lessons.as_ref().is_some_and(|it| it.len() > MOST_LESSONS) {
            return Err(ser::Error::custom(format_args!(
                "`evasive` can't be copied after more than {MOST_LESSONS} games of a match; `adaptive` can"
            )));
        }
        (&self.state, self.bot.memory().map(Memory::to_string)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for NamedBot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (state, memory) = <(State, Option<String>)>::deserialize(deserializer)?;
        let mut bot = Self::new(&state.name, state.seed).map_err(de::Error::custom)?.bot;
        for incoming in state.lessons.iter().flatten() {
            bot.game_over(&Debrief::new(false, incoming, incoming, None));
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
#[pyclass(name = "Bot", module = "battleship_core")]
pub struct PyBot(NamedBot);

pickle_methods!(PyBot);

impl PyBot {
    fn check_fair(&self) -> PyResult<()> {
        if self.0.bot.peeks() {
            return Err(refusal("a spy looks at the fleet, so call `choose` with the game"));
        }
        Ok(())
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
        Ok(Self(named))
    }

    /// The name that it was made with.
    #[getter]
    pub fn name(&self) -> &str {
        &self.0.state.name
    }

    /// Whether it is a spy, which looks at the opponent's fleet.
    #[getter]
    fn peeks(&self) -> bool {
        self.0.bot.peeks()
    }

    /// What it knows of this opponent, as a line of text to give to a new `Bot`; None unless it is
    /// `learner` or places as `adaptive`.
    #[getter]
    fn memory(&self) -> Option<String> {
        self.0.bot.memory().map(Memory::to_string)
    }

    /// Its next shot.
    fn shoot<'py>(&mut self, py: Python<'py>, view: &PyView) -> PyResult<Object<'py>> {
        self.check_fair()?;
        let cell = py.detach(|| self.0.bot.shoot(&view.0));
        values::cell(py, cell.ok_or_else(|| refusal("there is nothing left to fire at"))?)
    }

    /// `count` cells to fire together, or all that are left if there are fewer.
    fn volley<'py>(&mut self, view: &PyView, count: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        self.check_fair()?;
        let (py, count) = (count.py(), arguments::number("count", count, 0..=u16::MAX.into())?);
        values::cells(py, py.detach(|| self.0.bot.volley(&view.0, count as usize)))
    }

    /// The cells for `game.fire_volley`, as the player to move. It serves under any rules, and for
    /// a spy; any other bot is shown only that player's view.
    fn choose<'py>(&mut self, py: Python<'py>, game: &PyGame) -> PyResult<Vec<Object<'py>>> {
        let player = game.0.turn().ok_or_else(|| refusal("it is nobody's turn to fire"))?;
        values::cells(py, py.detach(|| self.0.bot.choose_volley(&game.0, player)))
    }

    /// Its fleet for this game. For another, call `new_game` first.
    fn place(&mut self, rules: &Object<'_>) -> PyResult<PyLayout> {
        let (py, rules) = (rules.py(), read_rules(Some(rules), Preset::Standard)?);
        Ok(PyLayout::of(&rules, &py.detach(|| self.0.bot.place(&rules)).or_raise()?))
    }

    /// Lets it learn from a finished game, which it played as `player`.
    fn learn(&mut self, game: &PyGame, player: &Object<'_>) -> PyResult<()> {
        let player = arguments::player(player)?;
        game.0.winner().ok_or_else(|| refusal("the game is not over"))?;
        self.0.learn(&game.0, player);
        Ok(())
    }

    /// Begins the next game of the match, with new random choices.
    fn new_game(&mut self) {
        self.0.new_game();
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.name(), self.0.state.seed)
    }
}
