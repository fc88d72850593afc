"""`bench` and `duel`."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from . import _native
from ._errors import BattleshipError
from ._native import DEFAULT_GAMES, MAX_PLAYERS, Record, Rules
from ._players import AnyPlayer, LayoutLike, enter
from ._progress import Callback, Progress, reporting
from .results import BenchResults, DuelResults

_Entries = Iterable[AnyPlayer] | Mapping[str, AnyPlayer] | AnyPlayer
_Path = str | os.PathLike[str]
_OnGame = Callable[[Record], object]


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


def _entries(players: _Entries) -> list[tuple[str, object]]:
    if isinstance(players, Mapping):
        return [(name, enter(player)[1]) for name, player in players.items()]
    if isinstance(players, str) or not isinstance(players, Iterable):
        return [enter(players)]
    listed = list(islice(players, MAX_PLAYERS + 1))
    if len(listed) > MAX_PLAYERS:
        raise BattleshipError(f"a run takes {MAX_PLAYERS} players at most")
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
    has one, and plays and hands over again only the round that was under way: a match, or in a duel
    two if `match_length` is odd. The file knows a player of your own only by its name.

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
    """
    if games is None:
        games = _native.DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES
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
        results: DuelResults = json.loads(_native.duel(options, sprt, margin))
    return results
