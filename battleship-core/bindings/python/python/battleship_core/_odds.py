"""Reviews and data sets."""

import json
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import BattleshipError
from ._native import Game, Rules, View
from ._progress import Progress, reporting
from .results import Review

Observation = Literal["grid", "planes"]


def check_observation(observation: Observation) -> None:
    """Refuses anything but the name of one of a `View`'s arrays."""
    if observation not in ("grid", "planes"):
        raise BattleshipError(f"observation is 'grid' or 'planes', not {observation!r}")


def review(game: Game, *, budget: int | None = None, progress: Progress = False) -> Review:
    """Judges each shot by what its player knew: `battleship review --json`, as a dict.

    Where the odds can't be counted, the positions share `budget`, as `analyze` takes it.
    """
    with reporting(progress, "shots") as callback:
        judged: Review = json.loads(_native.review(game, budget, callback))
    return judged


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Positions and their odds. Each field has an entry for each position."""

    observations: NDArray[Any]
    """`View.grid` or `View.planes`."""
    odds: NDArray[np.float64]
    """`Analysis.odds`."""
    margins: NDArray[np.float64]
    """`Analysis.margin`: 0 where the odds are exact."""
    fleets: NDArray[np.int8]
    """Where the ships truly lay, as `Layout.grid`."""
    views: list[View]
    """The positions themselves, with the order of the shots."""

    def __len__(self) -> int:
        return len(self.views)

    def __repr__(self) -> str:
        return f"<Dataset: observations {self.observations.shape}, odds {self.odds.shape}>"


def dataset(
    count: int,
    rules: Rules | str = "classic",
    *,
    shooter: str = "density",
    placer: str = "uniform",
    observation: Observation = "grid",
    seed: int | None = None,
    budget: int | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> Dataset:
    """`count` positions and their odds, worked out on all cores.

    Each is from a game of its own, in which `shooter` sinks a fleet of `placer`'s, at a turn
    chosen uniformly. A seed gives the same data on any number of `threads`. `budget` is that of
    `analyze`, for each position.
    """
    check_observation(observation)
    with reporting(progress, "positions") as callback:
        found = _native.positions(count, rules, shooter, placer, seed, budget, threads, callback)
    views = [analysis.view for analysis, _ in found]
    return Dataset(
        observations=np.stack([getattr(view, observation) for view in views]),
        odds=np.stack([analysis.odds for analysis, _ in found]),
        margins=np.array([analysis.margin for analysis, _ in found]),
        fleets=np.stack([layout.grid for _, layout in found]),
        views=views,
    )
