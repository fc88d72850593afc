"""Players of your own."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple, Protocol, SupportsIndex

from ._native import Bot, Layout, View

CellLike = str | Sequence[SupportsIndex] | SupportsIndex
LayoutLike = Layout | str | Sequence[str | Sequence[CellLike]]
_METHODS = ("shoot", "volley", "place", "new_match", "new_game", "game_over")


class Debrief(NamedTuple):
    """A finished game as one player saw it, for a player that learns over a match."""

    won: bool
    view: View
    incoming: View
    opponent_layout: Layout | None


class Player(Protocol):
    """A player of your own, for `bench`, `duel` or an environment. It needs only `shoot`.

    It may also have:

    - `volley(view, count)`: the cells to fire together. Without it, `shoot` is asked for each,
      and is shown results for the earlier ones that could be true.
    - `place(rules)`: its `Layout`, or what makes one. Without it, the fleet is uniformly random.
    - `new_match()`: a new opponent is coming, so forget earlier games.
    - `new_game(seed)`: a game begins. Take all chance from `seed`, and a run repeats.
    - `game_over(debrief)`: learn from a `Debrief`.
    """

    def shoot(self, view: View, /) -> CellLike:
        """An untried cell: a name such as "B7", a `(row, column)` or an action."""


AnyPlayer = str | Bot | Player | type[Player] | Callable[[View], CellLike]


def enter(player: Any) -> tuple[str, str | SimpleNamespace]:
    """A player's own name, and the name of a built-in one or the methods to call."""
    if isinstance(player, Bot):
        return player.name, player.name
    if isinstance(player, str):
        return player, player
    name = str(getattr(player, "__name__", type(player).__name__))
    if isinstance(player, type):
        player = player()
    methods = {method: getattr(player, method, None) for method in _METHODS}
    if methods["shoot"] is None:
        if not callable(player):
            raise TypeError(f"a player is a name, a function or has `shoot`; {name} is not")
        methods["shoot"] = player
    if game_over := methods["game_over"]:
        methods["game_over"] = partial(_debrief, game_over)
    return name, SimpleNamespace(**methods)


def shares_memory(players: Iterable[object]) -> bool:
    """Whether an object that follows games is there twice, so that its games would be mixed."""
    # A class is made anew for each place, and a `Bot` stands for its name.
    objects = [it for it in players if not isinstance(it, type | Bot) and _follows_games(it)]
    return len(set(map(id, objects))) < len(objects)


def _follows_games(player: object) -> bool:
    return any(getattr(player, it, None) for it in ("new_match", "new_game", "game_over"))


def _debrief(game_over: Callable[[Debrief], object], *parts: Any) -> None:
    game_over(Debrief(*parts))
