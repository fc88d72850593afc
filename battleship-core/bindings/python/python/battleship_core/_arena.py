"""`bench` and `duel`."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from types import SimpleNamespace
from typing import Any, NamedTuple, Protocol, SupportsIndex

from . import _native
from ._native import DEFAULT_GAMES, MAX_PLAYERS, BattleshipError, Bot, Layout, Rules, View
from ._progress import Progress, reporting

_CellLike = str | Sequence[SupportsIndex] | SupportsIndex
_METHODS = ("shoot", "volley", "place", "new_match", "new_game", "game_over")


class Debrief(NamedTuple):
    """A finished game as one player saw it, for a player that learns over a match."""

    won: bool
    view: View
    incoming: View
    opponent_layout: Layout | None


class Player(Protocol):
    """A player of your own, for `bench` and `duel`. It needs only `shoot`, and may have:

    - `volley(view, count)`: the cells to fire together. Without it, `shoot` is asked for each,
      and is shown results for the earlier ones that could be true.
    - `place(rules)`: its `Layout`, or what makes one. Without it, the fleet is uniformly random.
    - `new_match()`: a new opponent is coming, so forget earlier games.
    - `new_game(seed)`: a game begins. Take all chance from `seed`, and a run repeats.
    - `game_over(debrief)`: learn from a `Debrief`.
    """

    def shoot(self, view: View, /) -> _CellLike:
        """An untried cell: a name such as "B7", a `(row, column)` or an action."""


_Entry = str | Bot | Player | type[Player] | Callable[[View], _CellLike]
_Entries = Iterable[_Entry] | Mapping[str, _Entry] | _Entry


def _enter(player: Any) -> tuple[str, object]:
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
        methods["game_over"] = lambda *parts: game_over(Debrief(*parts))
    return name, SimpleNamespace(**methods)


def _entries(players: _Entries) -> list[tuple[str, object]]:
    if isinstance(players, Mapping):
        return [(name, _enter(player)[1]) for name, player in players.items()]
    if isinstance(players, str) or not isinstance(players, Iterable):
        return [_enter(players)]
    listed = list(islice(players, MAX_PLAYERS + 1))
    if len(listed) > MAX_PLAYERS:
        raise BattleshipError(f"a run takes {MAX_PLAYERS} players at most")
    return [_enter(player) for player in listed]


def bench(
    players: _Entries,
    games: int = DEFAULT_GAMES,
    *,
    rules: Rules | str = "classic",
    placer: str | Iterable[Layout | str] = "uniform",
    seed: int | None = None,
    match_length: int = 1,
    threads: int | None = None,
    progress: Progress = False,
) -> dict[str, Any]:
    """The shots that players need to sink the same fleets: `battleship bench --json`, as a dict.

    A player is a built-in one's name, a function from a `View` to a cell, or a `Player` or its
    class. A `Bot` stands for its name, without its seed or its memory. A dict gives players names.
    An illegal answer forfeits that game, with one warning for the run; an exception ends the run.

    `placer` is a built-in one, or layouts to take in order and again from the top. Players keep
    their memory for `match_length` games. A run of built-in players uses all cores, and gives the
    same results on any number of `threads`; any other stays on the calling thread.
    """
    with reporting(progress, "games") as callback:
        options = _entries(players), games, rules, seed, match_length, threads, callback
        results: dict[str, Any] = json.loads(_native.bench(options, placer))
    return results


def duel(
    players: _Entries,
    games: int | None = None,
    *,
    rules: Rules | str = "classic",
    seed: int | None = None,
    match_length: int = 1,
    sprt: bool = False,
    margin: float | None = None,
    threads: int | None = None,
    progress: Progress = False,
) -> dict[str, Any]:
    """A round robin with the first move swapped: `battleship duel --json`, as a dict.

    Each pair plays `games` (10,000 by default), rounded up to an even number. With `sprt` the run
    stops once every pair has a clear winner or is within `margin` Elo points (10 by default), and
    `games` is its limit (1,000,000 by default). The other arguments are those of `bench`.
    """
    if games is None:
        games = _native.DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES
    with reporting(progress, "games") as callback:
        options = _entries(players), games, rules, seed, match_length, threads, callback
        results: dict[str, Any] = json.loads(_native.duel(options, sprt, margin))
    return results
