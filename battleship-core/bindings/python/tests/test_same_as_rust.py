"""Compares with `reference.rs`, which uses the Rust library directly."""

import json
import subprocess
from pathlib import Path

import pytest
from helpers import untimed

import battleship_core as bs


@pytest.fixture(scope="module")
def rust():
    command = ["cargo", "run", "--quiet", "--locked", "--example", "reference"]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))


def play(preset, shooter):
    game, bot = bs.Game.random(preset, seed=7), bs.Bot(shooter, seed=1)
    while game.turn:
        game.fire(game.turn, bot.shoot(game.view(game.turn)))
    return game


def test_every_preset_and_shooter_gives_the_same_game(rust):
    presets, shooters, _ = zip(*rust["games"])
    assert set(presets) >= set(bs.PRESETS)
    assert set(shooters) == set(bs.SHOOTERS)
    for preset, shooter, record in rust["games"]:
        assert str(play(preset, shooter)) == record


@pytest.mark.parametrize("threads", [1, 3])
def test_a_bench_and_a_duel_give_the_same_results(rust, threads):
    options = {"games": 30, "match_length": 3, "seed": 4, "threads": threads}
    bench = bs.bench(["density", "expert"], placer="edges", **options)
    assert untimed(bench) == untimed(rust["bench"])
    assert untimed(bs.duel(["density", "expert"], **options)) == untimed(rust["duel"])


def test_the_package_has_the_librarys_version(rust):
    assert bs.__version__ == rust["bench"]["version"]


def test_a_review_is_the_same(rust):
    assert bs.review(play("sploosh", "hunt")) == rust["review"]
