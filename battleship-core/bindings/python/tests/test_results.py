import types
import typing

import pytest
from helpers import SMALL, played

import battleship_core as bs


def fits(value, hint):
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if typing.is_typeddict(hint):
        hints = typing.get_type_hints(hint)
        assert type(value) is dict and hint.__required_keys__ <= value.keys() <= hints.keys()
        assert [key for key in value if not fits(value[key], hints[key])] == []
        return True
    if origin in (typing.Union, types.UnionType):
        return any(fits(value, part) for part in parts)
    if origin is typing.Literal:
        return value in parts
    if origin in (list, dict):
        items = value.values() if origin is dict else value
        return type(value) is origin and all(fits(item, parts[-1]) for item in items)
    return type(value) is hint


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    "options",
    [
        {"games": 1, "rules": SMALL, "seed": 2**60},
        {"games": 12, "rules": f"{SMALL} turn=shots:2 volley=yes score=30/0/-1", "match_length": 3},
        {"games": 2, "rules": SMALL, "match_length": 5, "hide_fleets": True},
    ],
)
def test_a_runs_results_are_as_typed(options):
    players = ["hunt", "spy-easy", lambda view: "A1"]
    assert fits(bs.bench(players, **options), bs.results.BenchResults)
    for sprt in False, True:
        assert fits(bs.duel(players, sprt=sprt, **options), bs.results.DuelResults)


def test_a_review_is_as_typed():
    assert fits(bs.review(played(SMALL)), bs.results.Review)
