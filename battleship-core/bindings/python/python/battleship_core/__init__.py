"""Battleship: rules, opponents, exact odds and an arena, from the Rust library.

>>> import battleship_core as bs
>>> game, bot = bs.Game.random("standard", seed=7), bs.Bot("admiral", seed=1)
>>> while game.turn:
...     report = game.fire(game.turn, bot.shoot(game.view(game.turn)))
>>> game.ending
'sunk'

The environments are in `battleship_core.gymnasium` and `battleship_core.pettingzoo`.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from . import results as results
from ._arena import bench, duel
from ._errors import BattleshipError
from ._layouts import Layouts, Positions, Samples, layouts, sample_layouts
from ._native import (
    LEVELS,
    PLACERS,
    PRESETS,
    SHOOTERS,
    SPIES,
    VERSION,
    Analysis,
    Bot,
    Game,
    Layout,
    Perspective,
    Record,
    Rules,
    Spectator,
    View,
    analyze,
)
from ._odds import Dataset, dataset, review
from ._players import Debrief, Player
from ._values import Cell, Mark, Report, ShipStatus, Shot

__version__ = VERSION
__all__ = [
    "LEVELS",
    "PLACERS",
    "PRESETS",
    "SHOOTERS",
    "SPIES",
    "Analysis",
    "BattleshipError",
    "Bot",
    "Cell",
    "Dataset",
    "Debrief",
    "Game",
    "Layout",
    "Layouts",
    "Mark",
    "Perspective",
    "Player",
    "Positions",
    "Record",
    "Report",
    "Rules",
    "Samples",
    "ShipStatus",
    "Shot",
    "Spectator",
    "View",
    "analyze",
    "bench",
    "dataset",
    "duel",
    "layouts",
    "review",
    "sample_layouts",
]


if TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> ModuleType:
        """Imports the environments when they are asked for, as each needs an extra."""
        if name in ("gymnasium", "pettingzoo"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


if find_spec("gymnasium"):
    # Without wrappers, `make` gives an environment that has `action_masks` and steps faster.
    import_module("gymnasium").register(
        "Battleship-v0",
        entry_point=f"{__name__}.gymnasium:BattleshipEnv",
        vector_entry_point=f"{__name__}.gymnasium:BattleshipVectorEnv",
        order_enforce=False,
        disable_env_checker=True,
    )
