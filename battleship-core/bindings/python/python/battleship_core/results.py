"""The keys of the dicts that `bench`, `duel` and `review` return.

A figure that is unknown or infinite is None. An `interval` is the two ends of a 95% one. Each class
with `total=False` holds the keys that only some runs have.
"""

from typing import Literal, TypedDict

_Interval = list[float | None]


class _Estimate(TypedDict):
    stderr: float | None
    interval: _Interval


class SomeShots(_Estimate):
    """The shots in the first games of matches, or in the later ones."""

    games: int
    mean: float | None


class _ShotsExtras(TypedDict, total=False):
    within_rules_points: float
    mean_volleys: float
    volleys_stderr: float | None
    volleys_interval: _Interval
    first_game: SomeShots
    later_games: SomeShots


class Shots(_Estimate, _ShotsExtras):
    """The shots that one player of a bench needed."""

    player: str
    peeks: bool
    mean: float
    median: int
    p95: int
    max: int
    max_index: int
    within_points: float
    failures: int
    failure_reasons: dict[str, int]
    histogram: list[int]


class Difference(_Estimate):
    """One player's shots less another's, on the same fleets."""

    players: list[str]
    mean: float


class SomeWins(_Estimate):
    """The wins in the first games of matches, or in the later ones."""

    games: int
    wins: list[int]
    win_rate: float | None


class _PairExtras(TypedDict, total=False):
    verdict: Literal["first", "second", "even"] | None
    first_game: SomeWins
    later_games: SomeWins


class Pair(_Estimate, _PairExtras):
    """Two players of a duel. The rate and the Elo points are the first one's."""

    players: list[str]
    peeks: list[bool]
    wins: list[int]
    failures: list[int]
    failure_reasons: list[dict[str, int]]
    win_rate: float
    elo: float | None
    elo_interval: _Interval


class Rating(TypedDict):
    """One player's standing in a duel."""

    player: str
    peeks: bool
    elo: float | None
    interval: _Interval
    rank: int
    wins: int
    losses: int
    failures: int
    forfeit_wins: int


class Timing(TypedDict):
    """The one part that differs between runs with the same seed."""

    seconds: float
    threads: int
    seconds_playing: list[float]
    seconds_per_game: list[float | None]


class _RunExtras(TypedDict, total=False):
    hide_fleets: bool


class _Run(_RunExtras):
    version: str
    games: int
    rules: str
    seed: int | str
    """From 2**53 on, it is text."""
    match: int
    players: list[str]
    interrupted: bool
    timing: Timing


class BenchResults(_Run):
    """What `bench` returns."""

    command: Literal["bench"]
    placer: str
    results: list[Shots]
    differences: list[Difference]


class Sprt(TypedDict):
    """The sequential test of a duel."""

    margin: float


class _DuelExtras(TypedDict, total=False):
    sprt: Sprt


class DuelResults(_Run, _DuelExtras):
    """What `duel` returns."""

    command: Literal["duel"]
    pairs: list[Pair]
    ratings: list[Rating]


class ShotReview(TypedDict):
    """One shot, beside the best that its player could have known of."""

    cell: str
    chance: float
    best: str
    best_chance: float
    grade: str
    number: int
    result: Literal["miss", "hit", "sunk"]
    margin: float


class PlayerReview(TypedDict):
    """One player's shots. `worst` has their numbers."""

    player: int
    accuracy: float
    luck: float
    worst: list[int]
    shots: list[ShotReview]


class Review(TypedDict):
    """What `review` returns."""

    players: list[PlayerReview]
