//! One Gymnasium environment's run of games, a step at a time. The agent is player 1.

use battleship_core::arena::{Forfeit, Foul};
use battleship_core::strategy::Debrief;
use battleship_core::{Cell, Dice, Game, Layout, Player, Rules};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{self, action_of};
use crate::bot::NamedBot;
use crate::errors::{OrRaise, warn};
use crate::layout::read_layouts;
use crate::observation::{CALLED, UNTRIED, mark};
use crate::own_player::OwnPlayer;
use crate::rules::PyRules;
use crate::values::Object;

const AGENT: Player = Player::One;
const ENEMY: Player = Player::Two;

#[derive(Clone, Copy, FromPyObject, Serialize, Deserialize)]
#[pyo3(from_item_all)]
pub struct Rewards {
    step: f64,
    hit: f64,
    repeat: f64,
    win: f64,
    loss: f64,
}

/// What the environments of a batch share.
#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    /// The bot that hides the fleet, and fires back unless the rules are solo. There is none for
    /// uniform fleets that don't, which the game deals faster itself. Beside a user's opponent, it deals
    /// the seeds, and places if that one doesn't.
    enemy: Option<String>,
    /// The fleets to take in turn, if the placer is a list.
    pub fleets: Vec<Layout>,
    pub has_planes: bool,
    rewards: Rewards,
    max_steps: u64,
}

impl Settings {
    /// Reads the `_Settings` of `gymnasium.py`.
    pub fn read(from: &Object<'_>) -> PyResult<Self> {
        let rules = from.getattr("rules")?.cast::<PyRules>()?.get().0.clone();
        let fleets = from.getattr("fleets")?;
        Ok(Self {
            fleets: if fleets.is_none() { Vec::new() } else { read_layouts(&rules, &fleets)? },
            rules,
            enemy: from.getattr("enemy")?.extract()?,
            has_planes: from.getattr("has_planes")?.extract()?,
            rewards: from.getattr("rewards")?.extract()?,
            max_steps: arguments::number("max_steps", &from.getattr("max_steps")?, 1..=u64::MAX)?,
        })
    }
}

/// What a user asks of a reset.
#[derive(Clone, Copy, Default)]
pub struct Start<'a> {
    /// It begins a new match.
    pub seed: Option<u64>,
    pub layout: Option<&'a Layout>,
}

pub struct Outcome {
    pub reward: f64,
    pub terminated: bool,
    pub truncated: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Episode {
    pub game: Game,
    enemy: Option<Box<NamedBot>>,
    /// The cells of a volley that is not yet whole.
    called: Vec<Cell>,
    steps: u64,
    next_seed: u64,
    next_fleet: usize,
    /// Whether a step has told of the end.
    pub has_ended: bool,
}

impl Episode {
    /// It must be [reset](Self::reset) with a seed before its first step.
    pub fn new(settings: &Settings) -> PyResult<Self> {
        let enemy = settings.enemy.as_ref().map(|name| NamedBot::new(name, 0).map(Box::new));
        Ok(Self {
            game: Game::new(settings.rules.clone(), 0),
            enemy: enemy.transpose().or_raise()?,
            called: Vec::new(),
            steps: 0,
            next_seed: 0,
            next_fleet: 0,
            has_ended: true,
        })
    }

    /// Begins the next game, or with a seed a new match, and clears `grid`.
    #[inline(never)]
    pub fn reset(
        &mut self,
        settings: &Settings,
        own: Option<&OwnPlayer>,
        start: Start<'_>,
        grid: &mut [i8],
    ) -> PyResult<()> {
        let Start { seed, layout } = start;
        let game_seed = seed.unwrap_or(self.next_seed);
        // Neighbouring seeds, as a batch has, must not lead to the same games.
        self.next_seed = seed.map_or(self.next_seed + 1, |it| Dice::new(it).next_seed());
        if let Some(seed) = seed {
            self.new_match(seed, settings, own);
        } else if let Some(enemy) = &mut self.enemy {
            enemy.learn(&self.game, ENEMY);
            enemy.new_game();
        }
        self.called.clear();
        grid.fill(UNTRIED);
        self.steps = 0;
        self.has_ended = true;
        let layout = layout.or_else(|| self.take_fleet(&settings.fleets));
        if self.enemy.is_none() && layout.is_none() {
            self.game.reset_random(game_seed).or_raise()?;
        } else {
            self.deal(game_seed, own, layout)?;
        }
        self.has_ended = false;
        Ok(())
    }

    fn new_match(&mut self, seed: u64, settings: &Settings, own: Option<&OwnPlayer>) {
        self.next_fleet = seed.checked_rem(settings.fleets.len() as u64).unwrap_or(0) as usize;
        if let Some(enemy) = &mut self.enemy {
            enemy.new_match(self.next_seed);
        }
        if let Some(own) = own {
            own.new_match();
        }
    }

    fn take_fleet<'a>(&mut self, fleets: &'a [Layout]) -> Option<&'a Layout> {
        let layout = fleets.get(self.next_fleet)?;
        self.next_fleet = (self.next_fleet + 1) % fleets.len();
        Some(layout)
    }

    /// Places the fleets, and plays until it is the agent's turn.
    #[inline(never)]
    fn deal(&mut self, seed: u64, own: Option<&OwnPlayer>, given: Option<&Layout>) -> PyResult<()> {
        self.game.reset(seed);
        if self.game.rules().has_fleet(AGENT) {
            self.game.place_randomly(AGENT).or_raise()?;
        }
        let mut layout = given.cloned();
        if let (Some(own), Some(enemy)) = (own, &self.enemy) {
            let mut placed = own.new_game(enemy.bot.game_seed()).map(|()| layout.take());
            if matches!(placed, Ok(None)) {
                placed = own.place(self.game.rules());
            }
            match placed {
                Ok(placed) => layout = placed,
                Err(cause) => return self.penalize(own, &cause),
            }
        }
        if let (None, Some(enemy)) = (&layout, &mut self.enemy) {
            layout = Some(enemy.bot.place(self.game.rules()).or_raise()?);
        }
        if let Some(layout) = layout {
            self.game.place_fleet(ENEMY, &layout).or_raise()?;
        }
        self.game.start().or_raise()?;
        self.let_enemy_fire(own)
    }

    #[inline(never)]
    fn let_enemy_fire(&mut self, own: Option<&OwnPlayer>) -> PyResult<()> {
        if let Some(own) = own {
            return self.let_own_fire(own);
        }
        while let (Some(ENEMY), Some(enemy)) = (self.game.turn(), &mut self.enemy) {
            let cells = enemy.bot.choose_volley(&self.game, ENEMY);
            self.game.fire_volley(ENEMY, &cells).or_raise()?;
        }
        Ok(())
    }

    /// Plays the turn of a user's opponent, and tells it if the game is then over.
    #[cold]
    fn let_own_fire(&mut self, own: &OwnPlayer) -> PyResult<()> {
        while self.game.turn() == Some(ENEMY) {
            let view = self.game.view(ENEMY);
            let cells = if view.rules().has_volleys() {
                own.volley(view, self.game.volley_size())
            } else {
                own.shoot(view).map(|cell| vec![cell])
            };
            let fired = cells.and_then(|cells| {
                self.game.fire_volley(ENEMY, &cells).map_err(|it| Forfeit::new(Foul::Illegal, it))
            });
            if let Err(cause) = fired {
                return self.penalize(own, &cause);
            }
        }
        if let Some(debrief) = Debrief::of(&self.game, ENEMY) {
            own.game_over(&debrief);
        }
        own.raised.check()
    }

    /// Raises the opponent's exception, or ends the game for its illegal answer.
    fn penalize(&mut self, own: &OwnPlayer, cause: &Forfeit) -> PyResult<()> {
        own.raised.check()?;
        self.game.forfeit(ENEMY).or_raise()?;
        Python::attach(|py| warn(py, &format!("the opponent forfeited: {cause}")))
    }

    /// Fires at `cell`, or calls it for a volley, and marks `grid`. After the end it does nothing.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a batch then keeps the outcome in registers")]
    pub fn step(
        &mut self,
        settings: &Settings,
        own: Option<&OwnPlayer>,
        cell: Cell,
        grid: &mut [i8],
    ) -> PyResult<Outcome> {
        let (rewards, board) = (&settings.rewards, settings.rules.board());
        let mut reward = 0.0;
        if !self.has_ended {
            self.steps += 1;
            reward = rewards.step;
            let spot = &mut grid[action_of(board, cell)];
            let is_under_way = self.game.turn().is_some();
            if !is_under_way {
                // The enemy won or forfeited before the agent's first shot.
            } else if *spot != UNTRIED {
                reward += rewards.repeat;
            } else if settings.rules.has_volleys() {
                reward += rewards.hit * self.call(cell, grid)?;
            } else {
                let report = self.game.fire(AGENT, cell).or_raise()?;
                *spot = mark(report);
                reward += rewards.hit * f64::from(report.is_hit());
            }
            if self.enemy.is_some() && is_under_way {
                self.let_enemy_fire(own)?;
            }
            if let Some(winner) = self.game.winner() {
                reward += if winner == AGENT { rewards.win } else { rewards.loss };
            }
        }
        let terminated = self.game.winner().is_some();
        let truncated = !terminated && (self.has_ended || self.steps >= settings.max_steps);
        self.has_ended = terminated || truncated;
        Ok(Outcome { reward, terminated, truncated })
    }

    /// Adds `cell` to the volley, fires that if it is whole, and returns the hits.
    #[inline(never)]
    fn call(&mut self, cell: Cell, grid: &mut [i8]) -> PyResult<f64> {
        let (board, mut hits) = (self.game.rules().board(), 0.0);
        self.called.push(cell);
        grid[action_of(board, cell)] = CALLED;
        if self.called.len() == self.game.volley_size() {
            let reports = self.game.fire_volley(AGENT, &self.called).or_raise()?;
            // Cells after the one that ends the game don't land.
            self.called.drain(..).for_each(|cell| grid[action_of(board, cell)] = UNTRIED);
            for report in reports {
                grid[action_of(board, report.cell())] = mark(report);
                hits += f64::from(report.is_hit());
            }
        }
        Ok(hits)
    }
}
