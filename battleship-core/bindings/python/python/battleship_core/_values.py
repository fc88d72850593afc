"""The plain values that the native module takes and gives."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Mark(IntEnum):
    """What a grid says of a cell."""

    UNTRIED = 0
    MISS = 1
    HIT = 2
    SUNK = 3
    """The hit at which a sinking was told."""
    CALLED = 4
    """In an environment: called for a volley that has not yet been fired."""


class Cell(NamedTuple):
    """One square, counted from 0 at the top left. It indexes an array; `str` gives "B7"."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Report(NamedTuple):
    """A shot and what the shooter was told. `str` gives "B7 sunk cruiser"."""

    cell: Cell
    result: Literal["miss", "hit", "sunk"]
    ship: str | None = None

    @property
    def is_hit(self) -> bool:
        """Whether a ship was hit, sunk or not."""
        return self.result != "miss"

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


class Shot(NamedTuple):
    """One entry of a game's history."""

    player: int
    report: Report


class ShipStatus(NamedTuple):
    """How much of a ship remains. What the rules don't reveal is None."""

    length: int
    sunk: bool | None
    remaining: int | None


class Picture(NamedTuple):
    """One board to draw."""

    marks: NDArray[np.int8]
    ships: NDArray[np.int8]
    wreckage: NDArray[np.bool_]
    proven_water: NDArray[np.bool_]
    title: str = ""


def rule_keys(keys: Mapping[str, object]) -> str:
    """Keyword arguments as the text of rules."""

    def text(key: str, value: object) -> str:
        if value is None:
            return "off"
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        if isinstance(value, Mapping):
            return ",".join(f"{name}:{length}" for name, length in value.items())
        if isinstance(value, list | tuple | np.ndarray):
            return {"board": "x", "score": "/"}.get(key, ",").join(map(str, value))
        return str(value)

    return " ".join(f"{key}={text(key, value)}" for key, value in keys.items())
