"""The arguments of the environments, and the options of their resets."""

import math
import warnings
from collections.abc import Iterable, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np
from gymnasium import spaces

from ._errors import BattleshipError
from ._native import Bot, Layout, Rules, View
from ._odds import Observation, check_observation
from ._players import AnyPlayer, LayoutLike, enter, shares_memory
from ._values import Mark

Placer = str | Iterable[LayoutLike] | None


class Settings:
    """The checked arguments of an environment, as the native module reads them."""

    def __init__(
        self,
        rules: Rules | str,
        placer: Placer,
        opponent: object,
        observation: Observation,
        rewards: Mapping[str, float] | None,
        max_steps: int | None,
    ) -> None:
        check_observation(observation)
        self.has_planes = observation == "planes"
        self.rules = View(rules).rules
        cells = self.rules.width * self.rules.height
        self.max_steps = 4 * cells if max_steps is None else max_steps
        self.has_placer = placer is not None
        self.fleets = None if isinstance(placer, str) else placer
        named_placer = placer if isinstance(placer, str) else None
        if opponent is None:
            self.rules = Rules(self.rules, players=1)
            self.enemy = None if named_placer in (None, "uniform") else f"random+{named_placer}"
            usual = {"step": -1, "hit": 0, "repeat": 0, "win": 0, "loss": -cells}
        else:
            if self.rules.players == 1:
                raise BattleshipError("these rules are for one player, so there is no opponent")
            # A built-in player stands in for what one of the user's own leaves out.
            name = str(enter(opponent)[1]) if isinstance(opponent, str | Bot) else "random"
            if placer is not None and "+" in name:
                raise BattleshipError(f"{name!r} has a placer already")
            self.enemy = name if named_placer is None else f"{name}+{named_placer}"
            usual = {"step": 0, "hit": 0, "repeat": -1, "win": 1, "loss": -1}
        self.rewards = {**usual, **(rewards or {})}
        for name, reward in self.rewards.items():
            if name not in usual:
                raise BattleshipError(f"{name!r} is not a reward; they are {', '.join(usual)}")
            if not math.isfinite(reward):
                raise BattleshipError(f"the reward {name!r} must be finite, not {reward}")

    def own_opponent(self, opponent: AnyPlayer | None) -> SimpleNamespace | None:
        """The methods to call, if it is a player of the user's own."""
        methods = None if opponent is None else enter(opponent)[1]
        if not isinstance(methods, SimpleNamespace):
            return None
        if self.has_placer:
            methods.place = None
        return methods

    def own_opponents(
        self, opponent: AnyPlayer | list[AnyPlayer] | None, count: int
    ) -> list[SimpleNamespace]:
        """The same for each of `count` environments, or for none."""
        if isinstance(opponent, list):
            if len(opponent) != count or any(isinstance(it, str | Bot | None) for it in opponent):
                raise BattleshipError(f"a list of opponents must have {count} players of your own")
            given = opponent
        elif isinstance(opponent, str | Bot | None):
            return []
        else:
            given = [opponent] * count
        if shares_memory(given):
            raise BattleshipError(
                "one object can't follow several games at once; give the opponent's class, "
                "or a list with an object for each environment"
            )
        return [methods for it in given if (methods := self.own_opponent(it))]

    def spaces(self) -> tuple[spaces.Box, "spaces.Discrete[np.int64]"]:
        """Those of the observations and of the actions."""
        actions = spaces.Discrete(self.rules.width * self.rules.height)
        if self.has_planes:
            return spaces.Box(0, 1, View(self.rules).planes.shape, np.float32), actions
        return spaces.Box(0, int(max(Mark)), self.rules.shape, np.int8), actions


def check_options(options: Mapping[str, Any] | None, *known: str) -> None:
    """Warns the caller of `reset` of each option that is not `known`."""
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    for name in options or ():
        if name not in known:
            taken = " and ".join(map(repr, known)) or "none"
            warnings.warn(f"reset ignores the option {name!r}; it takes {taken}", stacklevel=3)


def layout_option(options: Mapping[str, Any] | None, rules: Rules) -> Layout | None:
    """The fleet that a reset is asked for, if any."""
    layout = (options or {}).get("layout")
    return None if layout is None else Layout(rules, layout)
