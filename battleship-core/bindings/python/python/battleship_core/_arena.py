"""`bench` and `duel`."""

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from . import _native
from ._errors import BattleshipError
from ._native import DEFAULT_GAMES, MAX_PLAYERS, Record, Rules
from ._players import AnyPlayer, LayoutLike, enter, shares_memory
from ._progress import Callback, Progress, reporting
from .results import BenchResults, DuelResults

_Entries = Iterable[AnyPlayer] | Mapping[str, AnyPlayer] | AnyPlayer
_Path = str | os.PathLike[str]
_OnGame = Callable[[Record], object]

# What every lambda and every `functools.partial` is called.
_SHARED_NAMES = ("<lambda>", "partial")


@dataclass
class _Options:
    """The arguments that a bench and a duel share, as the native module reads them."""

    players: list[tuple[str, object]]
    games: int
    rules: Rules | str
    seed: int | None
    match_length: int
    hide_fleets: bool
    checkpoint: _Path | None
    threads: int | None
    on_game: _OnGame | None
    progress: Callback | None = None

    def __post_init__(self) -> None:
        if not all(isinstance(name, str) for name, _ in self.players):
            raise TypeError("players' names must be text")
        if not isinstance(self.hide_fleets, bool):
            raise TypeError(f"hide_fleets must be True or False, not {self.hide_fleets!r}")
        if self.on_game is not None and not callable(self.on_game):
            raise TypeError("on_game must be a function of a Record")
        if not isinstance(self.checkpoint, str | os.PathLike | None):
            raise TypeError(f"checkpoint must be a path, not {type(self.checkpoint).__name__}")
        unnamed = [name for name, _ in self.players if name in _SHARED_NAMES]
        if unnamed and self.checkpoint is not None:
            message = (
                f"a checkpoint knows a player only by its name, so it can't tell one {unnamed[0]} "
                'from another; name yours, as in {"mine": player}'
            )
            warnings.warn(message, RuntimeWarning, stacklevel=4)


def _listed(players: _Entries) -> list[object]:
    if isinstance(players, Mapping):
        return list(players.values())
    if isinstance(players, str) or not isinstance(players, Iterable):
        return [players]
    listed: list[object] = list(islice(players, MAX_PLAYERS + 1))
    if len(listed) > MAX_PLAYERS:
        raise BattleshipError(f"a run takes {MAX_PLAYERS} players at most")
    return listed


def _entries(players: _Entries, *, play_each_other: bool = False) -> list[tuple[str, object]]:
    listed = _listed(players)
    if play_each_other and shares_memory(listed):
        raise BattleshipError(
            "one object can't follow both sides of a game; give the player's class, "
            "or an object for each side"
        )
    if isinstance(players, Mapping):
        return [(name, enter(player)[1]) for name, player in zip(players, listed, strict=True)]
    return [enter(player) for player in listed]


def bench(
    players: _Entries,
    games: int = DEFAULT_GAMES,
    *,
    rules: Rules | str = "classic",
    placer: str | Iterable[LayoutLike] = "uniform",
    seed: int | None = None,
    match_length: int = 1,
    hide_fleets: bool = False,
    checkpoint: _Path | None = None,
    threads: int | None = None,
    on_game: _OnGame | None = None,
    progress: Progress = False,
) -> BenchResults:
    """The shots that players need to sink the same fleets: `battleship bench --json`, as a dict.

    A player is a built-in one's name, a function from a `View` to a cell, or a `Player` or its
    class. A `Bot` stands for its name, without its seed or its memory. A dict gives players names.
    An illegal answer forfeits that game, with one warning for the run; an exception ends the run.

    `placer` is a built-in one, or layouts to take in order and again from the top. Players keep
    their memory for `match_length` games, and with `hide_fleets` are not shown the fleet after one.

    `on_game` is called with each game's `Record` as it ends. Its notes name the players, and
    `source` has the game's index. `checkpoint` is a file that keeps the finished rounds, every
    second and however the run ends. The same call again carries on, with the file's seed unless it
    has one, and plays and hands over again the round that was under way: a match, or in a duel two
    if `match_length` is odd. After a kill, the last second's rounds may come again too. The file
    knows a player of your own only by its name, so give a lambda one.

    Built-in players use all cores, and give the same results on any number of `threads`. A run with
    `on_game` or a player of your own stays on the calling thread.
    """
    options = _Options(
        _entries(players),
        games,
        rules,
        seed,
        match_length,
        hide_fleets,
        checkpoint,
        threads,
        on_game,
    )
    with reporting(progress, "games") as options.progress:
        results: BenchResults = json.loads(_native.bench(options, placer))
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
    hide_fleets: bool = False,
    checkpoint: _Path | None = None,
    threads: int | None = None,
    on_game: _OnGame | None = None,
    progress: Progress = False,
) -> DuelResults:
    """A round robin with the first move swapped: `battleship duel --json`, as a dict.

    Each pair plays `games` (10,000 by default), rounded up to an even number. With `sprt` the run
    stops once every pair has a clear winner or is within `margin` Elo points (10 by default), and
    `games` is its limit (1,000,000 by default). The other arguments are those of `bench`.

    An object with `new_match`, `new_game` or `game_over` can be only one of the players.
    """
    if games is None:
        games = _native.DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES
    options = _Options(
        _entries(players, play_each_other=True),
        games,
        rules,
        seed,
        match_length,
        hide_fleets,
        checkpoint,
        threads,
        on_game,
    )
    with reporting(progress, "games") as options.progress:
        results: DuelResults = json.loads(_native.duel(options, sprt, margin))
    return results
