"""The two-player game for PettingZoo, placement included."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _rendering
from ._errors import BattleshipError
from ._native import Game, Rules, View
from ._settings import check_options
from ._values import Cell, Mark

__all__ = ["BattleshipAECEnv", "env", "raw_env"]

_Observation = dict[str, NDArray[np.int8]]
_PLAYERS = {"player_1": 1, "player_2": 2}


class BattleshipAECEnv(AECEnv[str, _Observation, SupportsIndex | None]):
    """`player_1` places each ship in fleet order, then `player_2` does, and then they fire.

    With `cell = row * width + column`, the action `cell` fires there, or lays the next ship from
    there to the right; `width * height + cell` lays it downwards. A volley is called a cell a
    step. The mask leaves out any position after which the other ships would not fit, and an
    action outside the mask forfeits. The winner's reward is 1, and the loser's -1.

    An observation has an "action_mask", and an "observation" of four planes: the `Mark`s of the
    agent's shots, those of the opponent's, the agent's ships numbered from 1, and everywhere the
    length of the ship that it is to place next, or 0.
    """

    def __init__(self, rules: Rules | str = "classic", *, render_mode: str | None = None) -> None:
        self.metadata = {
            "name": "battleship_v0",
            "render_modes": _rendering.MODES,
            "render_fps": 4,
            "is_parallelizable": False,
        }
        self.rules = View(rules).rules
        if self.rules.players == 1:
            raise BattleshipError("these rules are for one player; use Battleship-v0")
        # A fleet that can't be placed is a mistake to point out now.
        Game.random(self.rules, seed=0)
        self.render_mode = _rendering.checked_mode(render_mode)
        self.possible_agents = list(_PLAYERS)
        self._area = self.rules.width * self.rules.height
        self.action_spaces = {agent: spaces.Discrete(2 * self._area) for agent in _PLAYERS}
        most = max(int(max(Mark)), len(self.rules.fleet), *self.rules.fleet.values())
        self.observation_spaces = {agent: self._observation_space(most) for agent in _PLAYERS}
        self.state_space = spaces.Box(0, most, (7, *self.rules.shape), np.int8)
        self._seeds = np.random.default_rng()
        self._game: Game | None = None

    def _observation_space(self, most: int) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, most, (4, *self.rules.shape), np.int8),
            action_mask=spaces.Box(0, 1, (2 * self._area,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The same for both agents."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for both agents."""
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """The game itself, with both fleets: for records and reviews, not for an agent."""
        if self._game is None:
            raise ResetNeeded("call reset() first")
        return self._game

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. The seed decides only the toss."""
        check_options(options)
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._game = Game(self.rules, int(self._seeds.integers(2**53)))
        self._called: list[Cell] = []
        self.agents = list(_PLAYERS)
        self.rewards = dict.fromkeys(_PLAYERS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0.0)
        self.terminations = dict.fromkeys(_PLAYERS, False)
        self.truncations = dict.fromkeys(_PLAYERS, False)
        self._await_move()

    def step(self, action: SupportsIndex | None) -> None:
        """Plays for `agent_selection`. Once the game is over, each agent steps with None."""
        game, agent = self.game, self.agent_selection
        if game.winner:
            if self.agents:
                self._was_dead_step(action)
            return
        if action is None or not 0 <= operator.index(action) < 2 * self._area:
            raise BattleshipError(f"an action must be from 0 to {2 * self._area - 1}, not {action}")
        player, move = _PLAYERS[agent], self._moves.get(operator.index(action))
        if move is None:
            game.forfeit(player)
        elif isinstance(move, str):
            game.place(player, game.unplaced(player)[0], move)
            if not any(map(game.unplaced, _PLAYERS.values())):
                game.start()
        else:
            self._called.append(move)
            if len(self._called) == game.volley_size:
                game.fire_volley(player, self._called)
                self._called = []
        if game.winner:
            self.rewards = {it: 1.0 if _PLAYERS[it] == game.winner else -1.0 for it in _PLAYERS}
            self.terminations = dict.fromkeys(_PLAYERS, True)
            self._accumulate_rewards()
        self._await_move()

    def _await_move(self) -> None:
        """Finds who is to act, and the position or the cell that each legal action stands for."""
        game, action_of = self.game, self.rules.action
        self._moves: dict[int, str | Cell] = {}
        if game.phase == "placement":
            player = 1 if game.unplaced(1) else 2
            for start, end in game.legal_positions(player, game.unplaced(player)[0]):
                down = 0 if start.row == end.row else self._area
                self._moves[down + action_of(start)] = f"{start}-{end}"
        else:
            player = game.turn or 1
            self._moves = {action_of(it): it for it in game.legal_shots if it not in self._called}
        self.agent_selection = self.possible_agents[player - 1]
        self.infos = {agent: {"action_mask": self._mask(agent)} for agent in _PLAYERS}
        if self.render_mode == "human":
            self.render()

    def _mask(self, agent: str) -> NDArray[np.int8]:
        mask = np.zeros(2 * self._area, np.int8)
        if agent == self.agent_selection:
            mask[list(self._moves)] = 1
        return mask

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action of `agent_selection`."""
        return self._mask(self.agent_selection).astype(np.bool_)

    def observe(self, agent: str) -> _Observation:
        """What `agent` may know. Its mask is empty unless it is to act."""
        seen = self.game.perspective(_PLAYERS[agent])
        shots, unplaced = seen.view.grid, self.game.unplaced(seen.player)
        if seen.turn == seen.player:
            for cell in self._called:
                shots[cell] = Mark.CALLED
        next_ship = np.full_like(shots, self.rules.fleet[unplaced[0]] if unplaced else 0)
        planes = np.stack([shots, seen.incoming.grid, seen.fleet_grid, next_ship])
        return {"observation": planes, "action_mask": self._mask(agent)}

    def state(self) -> NDArray[np.int8]:
        """The whole game, for a central critic and not for an agent.

        It has seven planes: `player_1`'s shots, ships and next ship as it observes them, the same
        for `player_2`, and everywhere the number of the player to act, or 0 at the end.
        """
        one, two = (self.observe(agent)["observation"][[0, 2, 3]] for agent in _PLAYERS)
        acting = 0 if self.game.winner else _PLAYERS[self.agent_selection]
        return np.concatenate([one, two, np.full_like(one[:1], acting)])

    def render(self) -> Any:
        """Both boards with their fleets, as `render_mode` says."""
        boards = (
            _rendering.own_waters(self.game.perspective(player), f"{agent}'s waters")
            for agent, player in _PLAYERS.items()
        )
        return _rendering.render(self.render_mode, *boards)

    def close(self) -> None:
        """There is nothing to release."""


env = raw_env = BattleshipAECEnv
