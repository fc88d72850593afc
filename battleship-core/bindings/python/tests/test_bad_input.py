"""A Rust panic is not an `Exception`, so it would get past these tests' `except`."""

import inspect
import itertools
import pickle

import numpy as np
import pytest
from helpers import SMALL, played

import battleship_core as bs

TINY = "board=1x1 fleet=1"


def subjects():
    game = played(SMALL, turns=5)
    yield from (bs.Game(SMALL), game, played(TINY), played("sploosh", turns=2))
    yield from (game.rules, game.view(1), game.perspective(1), game.spectator())
    yield from (bs.Bot(name, 1) for name in [*bs.SHOOTERS, "expert", "spy-hard+evasive"])


def arguments():
    game, over = played(SMALL, turns=5), played(TINY)
    plain = [None, -1, 0, 1, 2, 2**15, 2**64, 1.5, "", "A1", "Z26", "\ud800", "sloop", "A1-A2"]
    plain += ["A1-A3 C1-C2", "{}", TINY, [], (1, 99), range(10**12), np.zeros((2, 2))]
    impossible = bs.View("board=2x2 fleet=2", ["A1 miss", "B2 miss"])
    views = [game.view(1), over.view(1), impossible, game.perspective(2)]
    return [*plain, *views, game, over, bs.Game(SMALL), over.layout(1)]


def call_with_everything(function, values):
    try:
        count = len(inspect.signature(function).parameters)
    except ValueError:
        count = 2
    for given in itertools.product(values, repeat=min(count, 3)):
        try:
            function(*given)
        except (TypeError, ValueError):
            pass


@pytest.mark.parametrize("subject", list(subjects()), ids=repr)
def test_no_method_panics(subject):
    values = arguments()
    for name in dir(subject):
        if not name.startswith("_") and callable(member := getattr(subject, name)):
            call_with_everything(member, values)


@pytest.mark.parametrize("function", [bs.Rules, bs.View, bs.Game, bs.Layout, bs.Record])
def test_no_constructor_panics(function):
    call_with_everything(function, arguments())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bs.Game.random(seed=-1), "seed must be from 0"),
        (lambda: bs.Rules("clasic"), "classic"),
        (lambda: bs.Rules(bord="8x8"), "board"),
        (lambda: bs.Game.parse("battleship 1\nB7"), "line 2"),
        (lambda: bs.Game.from_json("[" * 10**5), "line 1"),
        (lambda: bs.Game.random("board=3x3 fleet=3,2,2,2 touching=no"), "fit"),
        (lambda: bs.Bot("spy-easy").shoot(bs.View()), "choose"),
        (lambda: bs.sample_layouts(bs.View(), 10**15), "count must be from 0"),
        (lambda: bs.dataset(10**15), "count must be from 1"),
        (lambda: bs.dataset(1, threads=0), "threads must be from 1"),
        (lambda: bs.dataset(9, placer="quadrants"), "four"),
        (lambda: bs.duel(["hunt", "hunt"], sprt=True, margin=float("nan")), "margin"),
    ],
)
def test_the_message_names_the_cause(call, message):
    with pytest.raises(bs.BattleshipError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (lambda: bs.Game().fire(1, "A1"), "not_started"),
        (lambda: played().fire(1, "A1"), "game_over"),
        (lambda: bs.Bot("hunt").choose(played()), "game_over"),
        (lambda: played(turns=0).fire(2, "A1"), "out_of_turn"),
        (lambda: (game := played(turns=2)).fire(1, game.view(1).reports[0].cell), "already_tried"),
        (lambda: played(turns=0).fire(1, "K1"), "off_board"),
        (lambda: played(turns=0).fire(1, (0, 10)), "off_board"),
        (lambda: played(turns=0).fire(1, 100), "off_board"),
        (lambda: played(turns=0).fire(1, "?"), "unreadable"),
        (lambda: bs.Layout(SMALL, "A1-A3 A1-B1"), "overlap"),
        (lambda: bs.Layout(SMALL, ["A1-A3", "A1-B1"]), "overlap"),
        (lambda: bs.Game().start(), "unplaced"),
        (lambda: bs.Game.from_view(bs.View(SMALL, ["A1 miss"]), "A1-A3 B1-B2"), "impossible"),
        (lambda: bs.analyze(bs.View("board=2x2 fleet=2", ["A1 miss", "B2 miss"])), "impossible"),
        (lambda: bs.bench("hunt", placer="quadrants"), "unsuitable"),
        (lambda: bs.Rules("clasic"), "invalid_rules"),
        (lambda: bs.View("classic", ["A1 splash?"]), "invalid_report"),
        (lambda: bs.Bot("densty"), "unknown_name"),
        (lambda: bs.Game.from_json("{"), "unreadable"),
        (lambda: bs.Game(seed=-1), "invalid_argument"),
        (lambda: bs.dataset(1, observation="pixels"), "invalid_argument"),
    ],
)
def test_an_error_has_a_kind_that_survives_a_pickle(call, kind):
    with pytest.raises(bs.BattleshipError) as caught:
        call()
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (caught.value.kind, twin.kind, twin.args) == (kind, kind, (str(caught.value),))
    assert f'"{kind}"' in bs.BattleshipError.__doc__


def test_a_placer_of_the_wrong_type_is_named():
    with pytest.raises(TypeError, match="placer, unless it is a name, must be a list"):
        bs.bench(["hunt"], placer=len)
