//! One Gymnasium environment's run of games, a step at a time. The agent is player 1.

use battleship_core::{Cell, Dice, FillError, Game, Player, Rules};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{self, action_of};
use crate::bot::NamedBot;
use crate::errors::{OrRaise, refusal};
use crate::observation::{CALLED, UNTRIED, mark};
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
    /// uniform fleets that don't, which the game deals faster itself.
    enemy: Option<String>,
    pub has_planes: bool,
    rewards: Rewards,
    max_steps: u64,
}

impl Settings {
    /// Reads the `_Settings` of `gymnasium.py`.
    pub fn read(from: &Object<'_>) -> PyResult<Self> {
        Ok(Self {
            rules: from.getattr("rules")?.cast::<PyRules>()?.get().0.clone(),
            enemy: from.getattr("enemy")?.extract()?,
            has_planes: from.getattr("has_planes")?.extract()?,
            rewards: from.getattr("rewards")?.extract()?,
            max_steps: arguments::number("max_steps", &from.getattr("max_steps")?, 1..=u64::MAX)?,
        })
    }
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
            has_ended: true,
        })
    }

    /// Begins the next game, or with a seed a new match, and clears `grid`.
    #[inline(never)]
    pub fn reset(&mut self, seed: Option<u64>, grid: &mut [i8]) -> PyResult<()> {
        let game_seed = seed.unwrap_or(self.next_seed);
        // Neighbouring seeds, as a batch has, must not lead to the same games.
        self.next_seed = seed.map_or(self.next_seed + 1, |it| Dice::new(it).next_seed());
        if let Some(enemy) = &mut self.enemy {
            if seed.is_some() {
                enemy.new_match(self.next_seed);
            } else {
                enemy.learn(&self.game, ENEMY);
                enemy.new_game();
            }
        }
        self.called.clear();
        grid.fill(UNTRIED);
        (self.steps, self.has_ended) = (0, true);
        self.deal(game_seed)?;
        self.has_ended = false;
        self.let_enemy_fire()
    }

    fn deal(&mut self, seed: u64) -> PyResult<()> {
        let game = &mut self.game;
        let Some(enemy) = &mut self.enemy else { return game.reset_random(seed).or_raise() };
        game.reset(seed);
        let mut place = || -> Result<(), FillError> {
            if game.rules().has_fleet(AGENT) {
                game.place_randomly(AGENT)?;
            }
            Ok(game.place_fleet(ENEMY, &enemy.bot.place(game.rules())?)?)
        };
        place().or_raise()?;
        game.start().or_raise()
    }

    #[inline(never)]
    fn let_enemy_fire(&mut self) -> PyResult<()> {
        while let (Some(ENEMY), Some(enemy)) = (self.game.turn(), &mut self.enemy) {
            let cells = enemy.bot.choose_volley(&self.game, ENEMY);
            self.game.fire_volley(ENEMY, &cells).map_err(refusal)?;
        }
        Ok(())
    }

    /// Fires at `cell`, or calls it for a volley, and marks `grid`. After the end it does nothing.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a batch then keeps the outcome in registers")]
    pub fn step(&mut self, settings: &Settings, cell: Cell, grid: &mut [i8]) -> PyResult<Outcome> {
        let (rewards, board) = (&settings.rewards, settings.rules.board());
        let mut reward = 0.0;
        if !self.has_ended {
            self.steps += 1;
            reward = rewards.step;
            let spot = &mut grid[action_of(board, cell)];
            if self.game.turn().is_none() {
                // The enemy won before the agent's first shot.
            } else if *spot != UNTRIED {
                reward += rewards.repeat;
            } else if settings.rules.has_volleys() {
                reward += rewards.hit * self.call(cell, grid)?;
            } else {
                let report = self.game.fire(AGENT, cell).or_raise()?;
                *spot = mark(report);
                reward += rewards.hit * f64::from(report.is_hit());
            }
            if self.enemy.is_some() {
                self.let_enemy_fire()?;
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
