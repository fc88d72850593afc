"""`Battleship-v0`: sink a fleet, alone or against an opponent."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _drawing, _native, _rendering
from ._errors import BattleshipError
from ._native import Game, Rules, View
from ._odds import Observation
from ._players import AnyPlayer
from ._rendering import Frame
from ._settings import Placer, Settings, check_options, layout_option
from ._values import Mark

__all__ = ["BattleshipEnv", "BattleshipVectorEnv"]

_Array = NDArray[Any]
_Info = dict[str, Any]
_METADATA = {"render_modes": _rendering.MODES, "render_fps": 4}
_NOT_RESET = "call reset() first"


def _render(mode: str | None, grid: NDArray[np.int8], game: Game) -> Frame | None:
    if game.rules.players == 1:
        return _rendering.render(mode, _drawing.plain(grid))
    own = _rendering.own_waters(game.perspective(1), "own waters")
    return _rendering.render(mode, _drawing.plain(grid, "opponent's waters"), own)


def _draw_seed(generator: np.random.Generator, fleet_count: int, index: int = 0) -> int:
    """A seed for a match that begins at fleet `index` of a list."""
    seed = int(generator.integers(2**53))
    return seed + (index - seed) % max(fleet_count, 1)


class BattleshipEnv(gymnasium.Env[_Array, SupportsIndex]):
    """Each step fires at the cell `row * width + column`, or calls it for a volley.

    A repeated cell wastes the step. The untried cells are `info["action_mask"]` and
    `action_masks()`. `reset` with a seed begins a match, over which an opponent or a placer may
    learn, and so does the first `reset` after `np_random` is set. Any other goes on to the next
    game.

    Args:
        rules: A preset, text or `Rules`. Without an opponent they are made solo; points stay.
        placer: Who hides the fleet that the agent fires at: "uniform", or the opponent's own. A
            list of layouts is taken in turn, from the top, or from item `seed % len(placer)`.
        opponent: Who fires back, at a uniformly random fleet: a built-in player's name, a function
            from a `View` to a cell, or a `Player` or its class. An illegal answer forfeits the
            game, with a warning. An exception comes out as itself, and then a reset is needed.
        observation: "grid" for `View.grid`, or "planes" for `View.planes`.
        rewards: Changes to any of "step", "hit", "repeat", "win" and "loss", which add up.
            Alone, a step is -1, and running out of points costs the board's area. Against an
            opponent a win is 1, and a loss or a repeat -1.
        max_steps: When an episode is truncated; by default, four times the board's area.
        render_mode: "ansi" for text, "rgb_array" for an image, or "human" to print each step.
    """

    metadata = _METADATA

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        placer: Placer = None,
        opponent: AnyPlayer | None = None,
        observation: Observation = "grid",
        rewards: Mapping[str, float] | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        settings = Settings(rules, placer, opponent, observation, rewards, max_steps)
        self.rules = settings.rules
        self.render_mode = _rendering.checked_mode(render_mode)
        self.observation_space, actions = settings.spaces()
        self.action_space = actions
        self._native = _native.Single(settings)
        self._opponent = settings.own_opponent(opponent)
        self._has_reset = False
        self._needs_seed = True

    @property
    def np_random(self) -> np.random.Generator:
        """What seeds a match that is given no seed."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random = value
        self._np_random_seed = -1
        self._needs_seed = True

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Array, _Info]:
        """Begins an episode. `options["layout"]` is the fleet to fire at, for this one only."""
        layout = None
        if options:
            check_options(options, "layout")
            layout = layout_option(options, self.rules)
        super().reset(seed=seed)
        if seed is None and self._needs_seed:
            seed = _draw_seed(self.np_random, self._native.fleet_count)
        observation, mask = self._native.reset(seed, layout, self._opponent)
        self._has_reset = True
        self._needs_seed = False
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[_Array, float, bool, bool, _Info]:
        """Fires, and lets any opponent reply. After the episode's end it changes nothing."""
        if not self._has_reset:
            raise ResetNeeded(_NOT_RESET)
        observation, reward, terminated, truncated, mask = self._native.step(action, self._opponent)
        if self.render_mode == "human":
            self.render()
        return observation, reward, terminated, truncated, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that is not a repeat."""
        return np.equal(self._native.grid().ravel(), Mark.UNTRIED)

    @property
    def game(self) -> Game:
        """A copy of the game, with the hidden fleet: for records and reviews, not for the agent."""
        if not self._has_reset:
            raise ResetNeeded(_NOT_RESET)
        return self._native.game()

    @property
    def view(self) -> View:
        """What the agent has been told, for `analyze` or a `Bot`."""
        return self.game.view(1)

    def render(self) -> Any:
        """What the agent knows, as `render_mode` says."""
        return _render(self.render_mode, self._native.grid(), self.game)


class BattleshipVectorEnv(VectorEnv[_Array, ArrayLike, _Array]):
    """`num_envs` of `BattleshipEnv`, whose arguments it takes, stepped in one Rust call.

    An environment whose episode has ended is reset by the next step, which ignores its action.
    `reset(seed=s)` seeds them with `s`, `s + 1` and so on. An opponent's class is made once for
    each environment, and `opponent` may also be a list with a player of your own for each.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = "classic",
        *,
        placer: Placer = None,
        opponent: AnyPlayer | list[AnyPlayer] | None = None,
        observation: Observation = "grid",
        rewards: Mapping[str, float] | None = None,
        max_steps: int | None = None,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        settings = Settings(rules, placer, opponent, observation, rewards, max_steps)
        if max_episode_steps is not None:
            settings.max_steps = min(settings.max_steps, max_episode_steps)
        self._native = _native.Batch(settings, num_envs)
        self.metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs, self.rules = int(num_envs), settings.rules
        self.render_mode = _rendering.checked_mode(render_mode)
        self.single_observation_space, self.single_action_space = settings.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._opponents = settings.own_opponents(opponent, self.num_envs)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._has_reset = False
        self._needs_seed = self._everyone.copy()

    @property
    def np_random(self) -> np.random.Generator:
        """What seeds each match that is given no seed."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random = value
        self._np_random_seed = -1
        self._needs_seed[:] = True

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Array, _Info]:
        """Begins an episode in each, or only where `options["reset_mask"]` is true.

        `options["layout"]` is the fleet to fire at in each of those episodes.
        """
        check_options(options, "layout", "reset_mask")
        layout = layout_option(options, self.rules)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone), np.bool_)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise BattleshipError(f"seeds and a reset_mask must have {self.num_envs} items")
        if not self._has_reset and not chosen.all():
            raise ResetNeeded("the first reset must be of every environment")
        wanted = {index: seeds[index] for index in np.flatnonzero(chosen).tolist()}
        for index in np.flatnonzero(chosen & self._needs_seed).tolist():
            if wanted[index] is None:
                wanted[index] = _draw_seed(self.np_random, self._native.fleet_count, index)
        observations, masks = self._native.reset(wanted, layout, self._opponents)
        self._needs_seed[chosen] = False
        self._has_reset = True
        return observations, self._info(masks)

    def step(self, actions: ArrayLike) -> tuple[_Array, _Array, _Array, _Array, _Info]:
        """Takes an action for each environment."""
        if not self._has_reset:
            raise ResetNeeded(_NOT_RESET)
        actions = np.asarray(actions)
        if actions.ndim != 1 or actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be a flat array of {self.num_envs} integers")
        stepped = self._native.step(np.require(actions, np.int64, ["C", "A"]), self._opponents)
        return *stepped[:4], self._info(stepped[4])

    def _info(self, masks: _Array) -> _Info:
        if self.render_mode == "human":
            self.render()
        return {"action_mask": masks, "_action_mask": self._everyone.copy()}

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, true for each action that is not a repeat."""
        return np.equal(self._native.grids().reshape(self.num_envs, -1), Mark.UNTRIED)

    @property
    def games(self) -> list[Game]:
        """A copy of each game, with its hidden fleet."""
        if not self._has_reset:
            raise ResetNeeded(_NOT_RESET)
        return self._native.games()

    def render(self) -> tuple[Any, ...]:
        """A frame for each environment."""
        pairs = zip(self._native.grids(), self.games, strict=True)
        return tuple(_render(self.render_mode, grid, game) for grid, game in pairs)
