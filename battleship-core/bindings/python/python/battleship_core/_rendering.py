"""The render modes that the environments share."""

import numpy as np
from numpy.typing import NDArray

from . import _drawing
from ._errors import BattleshipError
from ._native import Perspective
from ._values import Picture

MODES = ["ansi", "rgb_array", "human"]
Frame = str | NDArray[np.uint8]


def checked_mode(mode: str | None) -> str | None:
    """The same, unless there is no such mode."""
    if mode is not None and mode not in MODES:
        raise BattleshipError(f"render_mode is one of {MODES} or None, not {mode!r}")
    return mode


def own_waters(seen: Perspective, title: str) -> Picture:
    """A player's fleet, and the shots at it."""
    return _drawing.plain(seen.incoming.grid, title)._replace(ships=seen.fleet_grid)


def render(mode: str | None, *pictures: Picture) -> Frame | None:
    """The frame for `mode`. For "human" it is printed."""
    if mode == "human":
        print(_drawing.text(*pictures), end="\n\n")
    elif mode is not None:
        return _drawing.text(*pictures) if mode == "ansi" else _drawing.image(*pictures)
    return None
